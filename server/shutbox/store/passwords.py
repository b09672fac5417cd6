"""Finding a password that was put in a Redis URL without escapes."""

import re
from urllib.parse import urlsplit

from shutbox.store.contracts import CannotOpen

_HOST_THEN_OPTIONS = re.compile(r"[^/?#]*(/\d*/?)?\?\w+=")


def check_password(scheme: str, rest: str) -> None:
    """`rest` follows the `://`. A parser would take part of such a password for the host."""
    if _is_cut_short(_login(scheme, rest)) or re.search(r"[?&]password=[^&]*#", rest):
        raise CannotOpen(
            "That is not a Redis URL: its password or user name has a character that must be "
            "escaped. Write %23 for #, %2F for /, %3F for ?, %5B for [, %5D for ] and %25 for %, "
            "and escape any character outside ASCII."
        )


def _login(scheme: str, rest: str) -> str:
    """What the writer meant as `user:password`. A path or an option may hold an @ too."""
    if scheme == "unix":
        return "" if rest.startswith("/") or "@/" not in rest else rest.partition("@/")[0]
    if options := _HOST_THEN_OPTIONS.match(rest):
        host = re.split("[/?]", options[0])[0].rpartition("@")[2]
        if re.fullmatch(r"(\[.*\]|[^:]+)(:\d+)?", host):
            rest = options[0]
    return rest.rpartition("@")[0]


def _is_cut_short(login: str) -> bool:
    try:
        return urlsplit(f"//{login}@host").hostname != "host"
    except ValueError:
        return True
