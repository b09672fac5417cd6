"""Table codes and the links that hold them."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from shutbox_protocol.complaints import quoted

# No vowels, so no words, and none of the look-alikes 0, 1, 8, G, L, S and Z.
CODE_ALPHABET = "BCDFHJKMNPQRTVWX2345679"
CODE_LENGTH = 8


def tidy_code(typed: str) -> str:
    """A code as someone typed it, in capitals and without spaces or any kind of hyphen."""
    return re.sub(r"[\s\-\u2010-\u2015]", "", typed).upper()


class Link(NamedTuple):
    """A server's address, with no final slash, and the code of a table on it."""

    server: str
    code: str

    @classmethod
    def parse(cls, link: str) -> "Link":
        """Read an invite or replay link, or raise `ValueError`."""
        text = link.strip()
        try:
            url = urlsplit(text if "://" in text else f"http://{text}")
            valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
            valid = valid and url.netloc.isprintable() and " " not in url.netloc
        except ValueError:
            valid = False
        found = valid and re.fullmatch(r"(.*)/t/([^/]+)(/replay)?/?", url.path)
        if not found:
            raise ValueError(
                f"{quoted(text)} is not a table's link. "
                "One looks like http://localhost:8000/t/BCDF2345."
            )
        folder = quote(found[1], safe="/%:@!$&'()*+,;=")
        return cls(f"{url.scheme}://{url.netloc}{folder}", quote(tidy_code(unquote(found[2]))))

    @property
    def api(self) -> str:
        return f"{self.server}/api/tables/{self.code}"

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/ws/tables/{self.code}"
