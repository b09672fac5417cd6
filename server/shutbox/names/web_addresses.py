"""Finds web addresses in a name or a title, however they are typed."""

import re

# Not every ending that exists: "Mr.Fox" and "Dr.No" would be addresses.
_ENDINGS = (
    "com|net|org|edu|gov|info|biz|app|dev|xyz|top|site|online|shop|store|link|live|club|click|chat"
    "|adult|cam|porn|sex|xxx|ai|cc|co|gg|io|ly|me|tk|to|tv|ws"
    "|ar|at|au|be|br|ca|ch|cl|cn|de|es|eu|fr|ie|it|lu|mx|nl|nz|pl|pt|ru|uk|us"
)
_TITLES = "mr|mrs|ms|dr|st|hr|sr|sra|mme|dhr|mevr"
_LABEL = r"[^\W_][\w-]*+"
_ADDRESS = re.compile(
    rf"""
    (?<![^\W_]) (?: [a-z]{{2,10}}:// | www\. ) \S+
    | (?<![\d.]) \d{{1,3}} (?:\.\d{{1,3}}){{3}} (?!\.?\d) (?:[:/]\S+)?
    | (?<![^\W_]) (?! (?:{_TITLES}|\w) \. (?!com\b) \w+ (?![\w./]) )  # "J.de Vries" is a person
      (?:{_LABEL}[.@]){{0,8}} {_LABEL}
      (?: \.(?:{_ENDINGS}) (?![\w'’])
        | \.(?-i:[a-z]{{2,}}) (?=/\w)
        | \s? (?: [(\[](?:\.|dot)[)\]] | \s(?:\.|dot\s|punkt\s|punto\s|point\s|punt\s) | \.\s )
          \s? (?:com|org|(?<!\.\s)net) \b
      )
      (?:[:/?\#]\S+)?
    """,  # noqa: RUF001
    re.IGNORECASE | re.VERBOSE,
)
# Looking for this first is several times as quick, and few names have it.
_ANY_SIGN_OF_ONE = re.compile(r"\.|://|dot|pu[nk]+t|point", re.IGNORECASE)


def addresses_in(plain_text: str) -> list[tuple[int, int]]:
    """Where each begins and ends."""
    if not _ANY_SIGN_OF_ONE.search(plain_text):
        return []
    return [found.span() for found in _ADDRESS.finditer(plain_text)]
