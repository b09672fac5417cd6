"""The garbage collector seldom runs, so what it alone could free would pile up."""

import re
import signal
import sys

import pytest

from tests.rig.club import Club
from tests.rig.processes import Server, eventually

COUNTING = """
import gc, signal
from shutbox.cli import main

def count(*_):
    gc.disable()
    before = len(gc.get_objects())
    gc.collect()
    print(f"{before - len(gc.get_objects())} freed", flush=True)

signal.signal(signal.SIGUSR1, count)
main()
"""


@pytest.mark.slow
async def test_sockets_that_have_gone_leave_nothing_for_the_collector(tmp_path, visitors, parties):
    server = Server(tmp_path, executable=(sys.executable, "-c", COUNTING)).start()

    async def garbage():
        await eventually(
            lambda: not server.metric("shutbox_sockets") + server.metric("shutbox_tables")
        )
        counts = len(re.findall("freed", server.log()))
        server.process.send_signal(signal.SIGUSR1)
        return int(
            (await eventually(lambda: re.findall(r"(-?\d+) freed", server.log())[counts:]))[0]
        )

    try:
        club = await Club(visitors, server).set()
        table, party = await visitors.create(server), await parties.create(server)
        await garbage()
        for number in range(30):
            wires = [await visitors.watch(server, table), await parties.watch(server, party)]
            for wire in (*wires, await club.attend()):
                wire.socket.transport.abort() if number % 2 else await wire.close()
        assert await garbage() < 90 * 5  # Each socket is over a hundred objects.
    finally:
        server.kill()
    assert "Traceback" not in server.log()
