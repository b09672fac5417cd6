"""The codes of tables, parties, challenges and lobbies, and the links that hold them."""

import re
import secrets
import unicodedata
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote, urlsplit

from shutbox_protocol.complaints import quoted

# No vowels, so no words, and none of the look-alikes 0, 1, 8, G, L, S and Z.
CODE_ALPHABET = "BCDFHJKMNPQRTVWX2345679"
CODE_LENGTH = 8
# Input is cut to these lengths, since normalising a run of accents takes quadratic time.
_MOST_TYPED = 200
_MOST_PASTED = 1000

# What people type for a code's characters: Latin, Cyrillic and Greek look-alikes, and a long
# vowel mark, which is what the hyphen's key gives on a Japanese keyboard.
LOOK_ALIKES = str.maketrans(
    "ZSG8" + "ВСНЈКМРТХЅЗБ" + "ΒΗΚΜΝΡΤΧΖ" + "ー",  # noqa: RUF001
    "256B" + "BCHJKMPTX536" + "BHKMNPTX2" + "-",
)
_IN_A_WORD = "0-9A-Z\u00c0-\u052f"
_HALF = f"([{CODE_ALPHABET}]{{{CODE_LENGTH // 2}}})"
_AMONG_WORDS = re.compile(rf"(?<![{_IN_A_WORD}]){_HALF}[\W_]*{_HALF}(?![{_IN_A_WORD}])")
_ROOM_PATH = re.compile(
    r"(\S*|.*?)/([tpc])/([^/]+)(?:/(?:(?:replay|screen|host|report)\b|\W|$).*| .*)?", re.IGNORECASE
)
_HAS_A_ROOM = re.compile(rf"/[tp]/|/c/{_HALF}", re.IGNORECASE)
_SITE_PAGE = re.compile(
    rf"""(?P<server>.*?[^/])
    (?: /l/(?P<lobby>[^/]+) (?:/[a-z]+)?
      | /daily (?:/(?P<day>\d[^/]*))?
      | /(?:me|watch|privacy|admin(?:/[a-z]+)?)
      | /[tpc]/{_HALF}-?{_HALF} (?:/[a-z]+)?
    )? /*""",
    re.IGNORECASE | re.VERBOSE,
)
# A link ends at a space, or in Markdown at the end of its label.
_FULL_LINK = re.compile(r"https?://\S+?(?=\]\(| |$)", re.IGNORECASE)
_LINK_WITHOUT_SCHEME = re.compile(r"(?<![^ (<\"'])[\w-]+(?:[.:][\w-]+)+\S*")

# What a sentence leaves at the end of a link.
_CLOSING = frozenset(".,;:!*'\"<>)]}…‘’“”«»。、，！？ \u00a0\u202f")  # noqa: RUF001
_OPENERS = {")": "(", "]": "[", "}": "{"}
_MOST_CLOSING_MARKS = 10

_FRONT_PAGE_LOBBY = "main"


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    """The code that someone meant, whatever their keyboard, and whatever they put around it."""
    text = unicodedata.normalize("NFKC", typed[:_MOST_TYPED]).upper().translate(LOOK_ALIKES)
    found = _AMONG_WORDS.search(text)
    return found[1] + found[2] if found else re.sub(r"[\W_]", "", text)


def without_closing_marks(text: str) -> str:
    """A link without the punctuation after it. A bracket that the link itself opened stays."""
    for _ in range(_MOST_CLOSING_MARKS):
        mark = text[-1:]
        is_paired = mark in _OPENERS and text.count(_OPENERS[mark]) >= text.count(mark)
        if mark not in _CLOSING or is_paired:
            break
        text = text[:-1]
    return text


def _without_words_before(text: str) -> str:
    if "://" in text:
        pieces = re.split(r"(?i)(?=https?://)", text)
        return next(filter(_HAS_A_ROOM.search, pieces), text)
    host = re.search(r"(?:^|[ (<\"'])([\w-]+(?:[.:][\w-]+)+/)", text)
    return f"http://{text[host.start(1) if host else 0 :]}"


class Link(NamedTuple):
    """A server's address, with no final slash, and the code of a table on it."""

    server: str
    code: str

    @staticmethod
    def parse(link: str) -> "Link":
        """Read a table's, party's or challenge's link, even among words, or raise `ValueError`."""
        text = " ".join(link.strip()[:_MOST_PASTED].split())
        try:
            url = urlsplit(_without_words_before(text))
            valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
            valid = valid and url.netloc.isprintable() and " " not in url.netloc
        except ValueError:
            valid = False
        found = valid and _ROOM_PATH.fullmatch(url.path)
        if not found or not (code := tidy_code(unquote(found[3]))):
            raise ValueError(
                f"{quoted(text)} is not a table's link, a party's or a challenge's. "
                "One looks like http://localhost:8000/t/BCDF2345."
            )
        folder = quote(found[1], safe="/%:@!$&'()*+,;=")
        kind = {"t": Link, "p": PartyLink, "c": ChallengeLink}[found[2].lower()]
        return kind(f"{url.scheme}://{url.netloc}{folder}", quote(code))

    @property
    def rooms(self) -> str:
        return "tables"

    @property
    def page(self) -> str:
        return f"{self.server}/t/{self.code}"

    @property
    def api(self) -> str:
        return f"{self.server}/api/{self.rooms}/{self.code}"

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/ws/{self.rooms}/{self.code}"


class PartyLink(Link):
    """A server's address, and the code of a party on it."""

    @property
    def rooms(self) -> str:
        return "parties"

    @property
    def page(self) -> str:
        return f"{self.server}/p/{self.code}"


class ChallengeLink(Link):
    """A server's address, and the code of a challenge on it. Only its goes have sockets."""

    @property
    def rooms(self) -> str:
        return "challenges"

    @property
    def page(self) -> str:
        return f"{self.server}/c/{self.code}"


def lobby_code_in(link: str) -> str:
    """The code that ends a link into a private lobby, or else ""."""
    fragment = link.strip()[:_MOST_PASTED].partition("#code=")[2]
    return tidy_code(unquote(fragment))


class SiteLink(NamedTuple):
    """A server's address, and the lobby, lobby's code or day that a link names, or else ""."""

    server: str
    lobby: str
    lobby_code: str
    day: str

    @staticmethod
    def parse(link: str, lobby: str | None = None) -> "SiteLink":
        """Read a server's address or a link to a page, even among words, or raise `ValueError`.

        `lobby` replaces the lobby that the link names.
        """
        address, _, fragment = without_closing_marks(_link_among_words(link)).partition("#")
        if not (page := _SITE_PAGE.fullmatch(address.partition("?")[0])):
            raise _not_an_address(link)
        return SiteLink(
            server=server_in(page["server"]),
            lobby=lobby or unquote(page["lobby"] or ""),
            lobby_code=tidy_code(parse_qs(fragment).get("code", [""])[0]),
            day=page["day"] or "",
        )

    @property
    def lobby_api(self) -> str:
        return f"{self.server}/api/{self._lobby_path}"

    @property
    def lobby_socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/ws/{self._lobby_path}"

    @property
    def _lobby_path(self) -> str:
        return f"lobbies/{quote(self.lobby or _FRONT_PAGE_LOBBY, safe='')}"


def _link_among_words(text: str) -> str:
    text = " ".join(text.strip()[:_MOST_PASTED].split())
    found = _FULL_LINK.search(text) or _LINK_WITHOUT_SCHEME.search(text)
    # Someone who types a lobby's address may put spaces in its name, as in /l/Room 4B.
    is_typed_lobby = found and found.start() == 0 and "/l/" in found[0]
    return found[0] if found and not is_typed_lobby else text


def server_in(address: str) -> str:
    """A server's address as people type it, with no final slash, or else a `ValueError`."""
    try:
        return Link.parse(f"{address.strip().rstrip('/')}/t/X").server
    except ValueError:
        raise _not_an_address(address) from None


def _not_an_address(text: str) -> ValueError:
    return ValueError(
        f"{quoted(text)} is not a server's address. One looks like http://localhost:8000."
    )
