"""`shutbox serve`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from shutbox.cli.open_files import file_budget
from shutbox.cli.options import MAX_PORT, PORT, replicas_option, setting, store_option
from shutbox.cli.serve import banner, network
from shutbox.cli.serve.process import Process
from shutbox.cli.serve.workers import Workers
from shutbox.cli.text_file import read_text
from shutbox.settings import Settings

MAX_WORKERS = 256
MAX_WORD_FILE_BYTES = 1_000_000


@click.command()
@setting("--host", help="The address to listen on.", show_default="127.0.0.1")
@setting("--port", type=PORT, default=8000, help="The port to listen on. 0 takes any free one.")
@setting("--lan", is_flag=True, help="Let everyone on your home network play.")
@setting("--public-url", metavar="URL", help="The address that invite links use.")
@store_option
@replicas_option
@setting(
    "--disposable-store",
    is_flag=True,
    help="Serve from a Redis that has no append-only log, or that may evict keys.",
)
@setting(
    "--workers",
    type=click.IntRange(1, MAX_WORKERS),
    default=1,
    help="Processes to serve with, one for each core. More than 1 needs Redis.",
)
@setting(
    "--bot-pause",
    metavar="SECONDS",
    default=Settings.bot_pause,
    help="How long bots and stand-ins wait before each move.",
)
@setting(
    "--keep-days",
    type=float,
    default=Settings.keep_days,
    help="How long a game is kept after its last change.",
)
@setting(
    "--lobby-days",
    type=float,
    default=Settings.lobby_days,
    help="How long a hosted lobby is kept after its last use.",
)
@setting("--no-rate-limits", is_flag=True, help="Lift the limits for each address and socket.")
@setting("--max-sockets", default=Settings.max_sockets, help="The most sockets for a process.")
@setting(
    "--trusted-proxies",
    metavar="ADDRESSES",
    default=",".join(Settings.trusted_proxies),
    help="Addresses or networks, with commas between, whose X-Forwarded-For is believed.",
)
@setting("--no-main-lobby", is_flag=True, help="List no public games or lobbies.")
@setting(
    "--masked-words",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file of more words to mask in public names, one on each line.",
)
@setting(
    "--hosts",
    type=click.Choice(["anyone", "invited"], case_sensitive=False),
    default=Settings.hosts,
    help="Who may start lobbies, parties and challenges, and list public games.",
)
@setting("--site-name", metavar="TEXT", help="Who runs this server, for its pages and /privacy.")
@setting("--contact", metavar="TEXT", help="How to reach them, such as an e-mail address.")
@setting(
    "--backups",
    metavar="FOLDER",
    type=click.Path(file_okay=False, readable=False, path_type=Path),
    show_default="backups/ beside a SQLite file",
    help="Where to write a backup each day. The last seven are kept.",
)
@setting("--no-backups", is_flag=True, help="Write no daily backup.")
@setting("--log-format", type=click.Choice(["text", "json"], case_sensitive=False), default="text")
@setting("--metrics-port", type=PORT, help="Serve Prometheus metrics on this port.")
@setting("--metrics-host", default="127.0.0.1", help="The address for the metrics port.")
def serve(**options: Any) -> None:
    """Serve the game."""
    budget = file_budget()
    try:
        settings = Settings(
            store=options["store"],
            replicas=options["replicas"],
            disposable_store=options["disposable_store"],
            public_url=options["public_url"],
            bot_pause=options["bot_pause"],
            keep_days=options["keep_days"],
            lobby_days=options["lobby_days"],
            rate_limits=not options["no_rate_limits"],
            max_sockets=min(options["max_sockets"], budget.sockets),
            trusted_proxies=tuple(options["trusted_proxies"].replace(",", " ").split()),
            main_lobby=not options["no_main_lobby"],
            masked_words=words_in(options["masked_words"]) if options["masked_words"] else (),
            hosts=options["hosts"],
            site_name=options["site_name"] or "",
            contact=options["contact"] or "",
            backups=not options["no_backups"],
            backups_folder=options["backups"],
        )
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if (options["metrics_port"] or 0) + options["workers"] - 1 > MAX_PORT:
        raise click.UsageError("Each worker needs the next metrics port. Choose a lower one.")
    host = (options["host"] or "").strip() or ("0.0.0.0" if options["lan"] else "127.0.0.1")
    with network.listen(host, options["port"]) as listener:
        place = network.place_of(listener, options["lan"])
        settings = replace(settings, public_url=settings.public_url or place.network_url)
        metrics_at = options["metrics_host"], options["metrics_port"]
        process = Process(settings, options["log_format"], *metrics_at)
        runner = process if options["workers"] == 1 else Workers(process, options["workers"])
        cap = budget if budget.sockets < options["max_sockets"] else None
        runner.run(listener, lambda: banner.show(place, settings, cap, options["log_format"]))


def words_in(path: Path) -> tuple[str, ...]:
    """What a --masked-words file lists. Raises a `ValueError` that says what to change."""
    try:
        text = read_text(path, MAX_WORD_FILE_BYTES)
    except OSError as error:
        raise ValueError(f"--masked-words: can't read {path}: {error.strerror}.") from None
    except ValueError as error:
        raise ValueError(f"--masked-words: {error}") from None
    words: list[str] = []
    for line in text.splitlines():
        # A spreadsheet's file may begin by naming its separator.
        if not line.lstrip().startswith(("#", "sep=")):
            words += (" ".join(cell.replace('"', " ").split()) for cell in re.split("[,;\t]", line))
    return tuple(filter(None, words))
