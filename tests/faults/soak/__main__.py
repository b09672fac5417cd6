"""`make soak`: plays through a long run of faults, on each store in turn."""

import argparse
import asyncio
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from tests.faults.soak.run import Soak
from tests.faults.soak.stores import STORES

DEFAULTS = {"seed": 1, "faults": 300, "moves": 250_000, "tables": 12, "think": 0.05}


def run(store, options):
    soak, began, folder = Soak(store, **options), time.monotonic(), tempfile.mkdtemp()

    def report():
        done = f"{soak.faults.total()} faults and {soak.tally['moves']} moves"
        print(f"{store}: {done} in {time.monotonic() - began:.0f} s", flush=True)

    print(f"If it fails, the logs are in {folder}.")
    asyncio.run(soak.run(Path(folder), report))
    shutil.rmtree(folder)
    report()
    for fault, waits in sorted(soak.recoveries.items()):
        times = f"{statistics.median(waits):.1f} s, and {max(waits):.1f} s at worst"
        print(f"  {fault}, {len(waits)} times: full speed after {times}")
    print(f"None lost or doubled: {dict(soak.tally)}")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--store", action="append", choices=STORES)
for name, default in DEFAULTS.items():
    parser.add_argument(f"--{name}", type=type(default), default=default)
options = vars(parser.parse_args())
for store in options.pop("store") or STORES:
    run(store, options)
