"""What a sign-in key looks like. Its last character checks the rest, so a slip is told apart."""

import hashlib
import re
import secrets
import unicodedata

from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import CODE_ALPHABET, LOOK_ALIKES

ONE_TIME_LENGTH = 12
LASTING_LENGTH = 20
_GROUP = 4
_MOST_TYPED = 200


def new_key(*, is_lasting: bool) -> str:
    """In groups, as it is shown."""
    length = LASTING_LENGTH if is_lasting else ONE_TIME_LENGTH
    drawn = "".join(secrets.choice(CODE_ALPHABET) for _ in range(length - 1))
    key = drawn + _check_of(drawn)
    return "-".join(key[first : first + _GROUP] for first in range(0, length, _GROUP))


def new_link_key() -> str:
    """For an invitation, which is only ever opened as a link, and never typed."""
    return secrets.token_urlsafe(16)


def digest_of(typed: str) -> str:
    """The same for any case, gaps and look-alikes. Refuses what can't be a key."""
    text = unicodedata.normalize("NFKC", typed[:_MOST_TYPED]).upper().translate(LOOK_ALIKES)
    key = re.sub(r"[\W_]", "", text)
    if len(key) not in (ONE_TIME_LENGTH, LASTING_LENGTH):
        lengths = f"{ONE_TIME_LENGTH} or {LASTING_LENGTH} characters"
        raise _mistyped(f"A key has {lengths}, and that has {len(key)}.")
    if not set(key) <= set(CODE_ALPHABET) or key[-1] != _check_of(key[:-1]):
        raise _mistyped("One of its characters is wrong.")
    return hashlib.sha256(f"shutbox key:{key}".encode()).hexdigest()[:32]


def _mistyped(detail: str) -> Refusal:
    return Refusal("not_allowed", f"That key is mistyped. {detail}", "mistyped")


def _check_of(drawn: str) -> str:
    """The alphabet's size is prime, so this shows any one wrong character, and any two swapped."""
    weighted = sum(place * CODE_ALPHABET.index(each) for place, each in enumerate(drawn, 1))
    return CODE_ALPHABET[weighted % len(CODE_ALPHABET)]
