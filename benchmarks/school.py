"""The start of a lesson in 20 classes on one address, at a child's pace."""

import asyncio
import random
from tempfile import TemporaryDirectory
from time import monotonic

import click

from shutbox.cli.open_files import allow_many_sockets
from tests.rig.processes import Server
from tests.rig.school import FLAGS, School, lessons


async def _run(server: Server, arrivals: float, thought: float) -> None:
    async with School(server) as school:
        began = monotonic()
        await lessons(
            school,
            arriving=lambda: asyncio.sleep(random.uniform(0, arrivals)),
            thinking=lambda: asyncio.sleep(random.uniform(thought / 3, thought * 5 / 3)),
        )
        click.echo(f"seconds {monotonic() - began:.0f}")
        await school.finish()


@click.command(help=__doc__)
@click.option("--arrivals", default=120.0, help="Seconds within which everyone opens their link.")
@click.option("--thought", default=6.0, help="The mean of the seconds that a choice takes.")
def main(arrivals: float, thought: float) -> None:
    allow_many_sockets()
    with TemporaryDirectory() as folder:
        server = Server(folder, *FLAGS).start()
        try:
            asyncio.run(_run(server, arrivals, thought))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
