"""What the terminal says once the server is up."""

import io
import logging
import sys

import click
import segno

from shutbox.cli.open_files import FileBudget
from shutbox.cli.serve.network import Place
from shutbox.settings import Settings, default_store

log = logging.getLogger("shutbox")


def show(place: Place, settings: Settings, cap: FileBudget | None, log_format: str) -> None:
    """`cap` is the limit on open files, if that allows fewer sockets than --max-sockets does."""
    lines = [f"Shutbox is ready at {place.local_url}"]
    if cap:
        lines += [
            f"A process takes up to {cap.sockets} sockets, because it may open {cap.files} files. "
            "For more, raise ulimit -n."
        ]
    if folder := settings.backups_path:
        lines += [f"A backup is written each day to {folder}"]
    elif settings.backups:
        lines += ["No backup is made. For one each day, add --backups FOLDER."]
    if log_format == "json":
        log.info("%s", " ".join(lines))
        return
    if public_url := settings.public_url:
        lines += [f"Friends can join at {public_url}", _qr_code(public_url)]
    elif place.is_loopback:
        lines += [
            "Only this computer can open that link. For everyone on your network, run:",
            "  shutbox serve --lan        (in a checkout: make run ARGS=--lan)",
        ]
    else:
        lines += ["Invites use the address that the page was opened at. --public-url sets one."]
    click.echo("\n".join([*lines, _admin_line(place, settings), "Press Ctrl+C to stop."]))


def _admin_line(place: Place, settings: Settings) -> str:
    command = f"shutbox admin --public-url {settings.public_url or place.local_url}"
    # A store's URL may hold a password, so it is not repeated.
    store = "" if settings.store == default_store() else " with the same --store"
    return f"For a link to the admin's page, run{store}: {command}"


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return "(This terminal can't draw the QR code. The page shows one.)"
    rows = drawing.getvalue().splitlines()
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in rows)
