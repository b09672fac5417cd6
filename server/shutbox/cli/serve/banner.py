"""What the terminal says once the server is up."""

import io
import logging
import sys

import click
import segno

from shutbox.cli.open_files import FileBudget
from shutbox.cli.serve.network import Place

log = logging.getLogger("shutbox")


def show(place: Place, public_url: str | None, cap: FileBudget | None, log_format: str) -> None:
    """`cap` is the limit on open files, if that allows fewer sockets than --max-sockets does."""
    lines = [f"Shutbox is ready at {place.local_url}"]
    if cap:
        lines += [
            f"A process takes up to {cap.sockets} sockets, because it may open {cap.files} files. "
            "For more, raise ulimit -n."
        ]
    if log_format == "json":
        log.info("%s", " ".join(lines))
        return
    if public_url:
        lines += [f"Friends can join at {public_url}", _qr_code(public_url)]
    elif place.is_loopback:
        lines += [
            "Only this computer can open that link. For everyone on your network, run:",
            "  shutbox serve --lan        (in a checkout: make run ARGS=--lan)",
        ]
    else:
        lines += ["Invites use the address that the page was opened at. --public-url sets one."]
    click.echo("\n".join([*lines, "Press Ctrl+C to stop."]))


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return "(This terminal can't draw the QR code. The page shows one.)"
    rows = drawing.getvalue().splitlines()
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in rows)
