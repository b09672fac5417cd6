"""The codes of tables, parties and lobbies, and the links that hold them."""

import re
import secrets
import unicodedata
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote, urlsplit

from shutbox_protocol.complaints import quoted

# No vowels, so no words, and none of the look-alikes 0, 1, 8, G, L, S and Z.
CODE_ALPHABET = "BCDFHJKMNPQRTVWX2345679"
CODE_LENGTH = 8
# Normalising takes time with the square of a run of accents.
_MOST_TYPED = 200
_MOST_PASTED = 1000

# What people type for a code's characters: Latin, Cyrillic and Greek look-alikes, and a long
# vowel mark, which is what the hyphen's key gives on a Japanese keyboard.
_LOOK_ALIKES = str.maketrans(
    "ZSG8" + "ВСНЈКМРТХЅЗБ" + "ΒΗΚΜΝΡΤΧΖ" + "ー",  # noqa: RUF001
    "256B" + "BCHJKMPTX536" + "BHKMNPTX2" + "-",
)
_IN_A_WORD = "0-9A-Z\u00c0-\u052f"
_HALF = f"([{CODE_ALPHABET}]{{{CODE_LENGTH // 2}}})"
_AMONG_WORDS = re.compile(rf"(?<![{_IN_A_WORD}]){_HALF}[\W_]*{_HALF}(?![{_IN_A_WORD}])")
_ROOM_PATH = re.compile(
    r"(\S*|.*?)/([tp])/([^/]+)(?:/(?:(?:replay|screen|host|report)\b|\W|$).*| .*)?", re.IGNORECASE
)
_LOBBY_PATH = re.compile(r"(.*)/l/([^/]+)(?:/.*)?")


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    """The code that someone meant, whatever their keyboard, and whatever they put around it."""
    text = unicodedata.normalize("NFKC", typed[:_MOST_TYPED]).upper().translate(_LOOK_ALIKES)
    found = _AMONG_WORDS.search(text)
    return found[1] + found[2] if found else re.sub(r"[\W_]", "", text)


def _without_words_before(text: str) -> str:
    if "://" in text:
        pieces = re.split(r"(?i)(?=https?://)", text)
        return next((piece for piece in pieces if re.search("(?i)/[tp]/", piece)), text)
    host = re.search(r"(?:^|[ (<\"'])([\w-]+(?:[.:][\w-]+)+/)", text)
    return f"http://{text[host.start(1) if host else 0 :]}"


class Link(NamedTuple):
    """A server's address, with no final slash, and the code of a table on it."""

    server: str
    code: str

    @staticmethod
    def parse(link: str) -> "Link":
        """Read a link to any page of a table or party, even among words, or raise `ValueError`."""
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
                f"{quoted(text)} is not a table's link, or a party's. "
                "One looks like http://localhost:8000/t/BCDF2345."
            )
        folder = quote(found[1], safe="/%:@!$&'()*+,;=")
        kind = PartyLink if found[2].lower() == "p" else Link
        return kind(f"{url.scheme}://{url.netloc}{folder}", quote(code))

    @property
    def rooms(self) -> str:
        return "tables"

    @property
    def api(self) -> str:
        return f"{self.server}/api/{self.rooms}/{self.code}"

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/ws/{self.rooms}/{self.code}"


class PartyLink(Link):
    """The same, for a party."""

    @property
    def rooms(self) -> str:
        return "parties"


class LobbyLink(NamedTuple):
    """A server's address, and the name and code of a lobby on it. Either of those may be empty."""

    server: str
    name: str
    code: str

    @staticmethod
    def parse(link: str) -> "LobbyLink":
        """Read a link to any page of a lobby, or only a server's address, or raise `ValueError`."""
        address, _, fragment = link.strip()[:_MOST_PASTED].partition("#")
        found = _LOBBY_PATH.fullmatch(address := address.partition("?")[0])
        server, name = found.groups() if found else (address, "")
        return LobbyLink(server_in(server), unquote(name), parse_qs(fragment).get("code", [""])[0])


def server_in(address: str) -> str:
    """A server's address as people type it, with no final slash, or else a `ValueError`."""
    try:
        return Link.parse(f"{address.strip().rstrip('/')}/t/X").server
    except ValueError:
        raise ValueError(
            f"{quoted(address)} is not a server's address. One looks like http://localhost:8000."
        ) from None
