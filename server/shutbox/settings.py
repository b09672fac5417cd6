"""What an operator can choose. `docs/reference.md` explains each setting."""

import ipaddress
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from urllib.parse import quote, urlsplit

import platformdirs

from shutbox.store import file_of

MAX_BOT_PAUSE = 3600
MAX_KEEP_DAYS = 36_500
MAX_SITE_NAME_LENGTH = 60
MAX_CONTACT_LENGTH = 120
BACKUPS_KEPT = 7


def default_store() -> str:
    path = platformdirs.user_data_path("shutbox", appauthor=False) / "shutbox.db"
    return f"sqlite:///{quote(path.as_posix(), safe='/: ')}"


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Raises `ValueError` for a value that can't work."""

    store: str = field(default_factory=default_store, repr=False)  # It may hold a password.
    public_url: str | None = None
    bot_pause: float = 1.0
    keep_days: float = 7
    rate_limits: bool = True
    max_sockets: int = 20_000
    trusted_proxies: tuple[str, ...] = ("127.0.0.0/8", "::1")
    main_lobby: bool = True
    lobby_days: float = 400
    masked_words: tuple[str, ...] = field(default=(), repr=False)
    replicas: int | None = None
    disposable_store: bool = False
    hosts: Literal["anyone", "invited"] = "anyone"
    site_name: str = ""
    contact: str = ""
    backups: bool = True
    backups_folder: Path | str | None = None

    def __post_init__(self) -> None:
        if self.public_url is not None:
            object.__setattr__(self, "public_url", _tidy_public_url(self.public_url))
        site_name = _tidy_line("--site-name", self.site_name, MAX_SITE_NAME_LENGTH)
        object.__setattr__(self, "site_name", site_name)
        contact = _tidy_line("--contact", self.contact, MAX_CONTACT_LENGTH)
        object.__setattr__(self, "contact", contact)
        if not 0 <= self.bot_pause <= MAX_BOT_PAUSE:
            raise ValueError(f"--bot-pause must be 0 to {MAX_BOT_PAUSE} seconds.")
        for flag, days in (("--keep-days", self.keep_days), ("--lobby-days", self.lobby_days)):
            if not 0 < days <= MAX_KEEP_DAYS:
                raise ValueError(f"{flag} must be more than 0, and at most {MAX_KEEP_DAYS}.")
        if isinstance(self.masked_words, str):
            raise ValueError("masked_words takes a tuple of words, not one string.")
        if self.hosts not in ("anyone", "invited"):
            raise ValueError("--hosts must be anyone or invited.")
        if (self.replicas or 0) < 0:
            raise ValueError("--replicas must be 0 or more.")
        if self.max_sockets < 1:
            raise ValueError("--max-sockets must be 1 or more.")
        for proxy in self.trusted_proxies:
            try:
                ipaddress.ip_network(proxy)
            except ValueError:
                raise ValueError(
                    f"--trusted-proxies takes addresses or networks, such as "
                    f"127.0.0.1,10.0.0.0/8. {proxy!r} is neither."
                ) from None

    @property
    def keep_ms(self) -> int:
        return _in_ms(self.keep_days)

    @property
    def lobby_ms(self) -> int:
        return _in_ms(self.lobby_days)

    @property
    def backups_path(self) -> Path | None:
        """The folder of the daily backups, or None if none are made."""
        if not self.backups:
            return None
        if self.backups_folder:
            return Path(self.backups_folder).expanduser().absolute()
        file = file_of(self.store)
        return file and file.parent / "backups"


def _in_ms(days: float) -> int:
    return max(1, int(days * 86_400_000))


def _tidy_line(flag: str, typed: str, longest: int) -> str:
    text = " ".join(typed.split())
    if len(text) > longest:
        raise ValueError(f"{flag} can have up to {longest} characters, and this has {len(text)}.")
    # A byte that is not UTF-8 comes from the command line as a surrogate, which no page can hold.
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        raise ValueError(f"{flag} must be plain text in UTF-8, with no control characters.")
    return text


def _tidy_public_url(typed: str) -> str:
    text = typed.strip()
    try:
        url = urlsplit(text)
        is_valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or re.search(r'[\s?#@<>"\\]', text) or not text.isprintable():
        raise ValueError(
            "--public-url must be the address that players open, "
            "such as https://example.com/games/box/."
        )
    return f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}/"
