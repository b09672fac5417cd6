"""`make run-redis`."""

import os
import re
import signal
import subprocess
import sys

import pytest
import redis

from tests.rig.checkouts import ROOT
from tests.rig.processes import Server, clean_environment, eventually


@pytest.mark.slow
async def test_two_instances_serve_from_a_redis_that_stops_on_ctrl_c_and_keeps_its_data(
    tmp_path, visitors
):
    site, home = Server(tmp_path), {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    script = [sys.executable, ROOT / "scripts/run_redis.py", "--port", str(site.port)]
    site.command, site.environment = lambda: ["setsid", *script], home
    codes = []
    for run in (1, 2):
        site.start()
        try:
            await eventually(lambda run=run: site.log().count("Ctrl+C") == run, 60)
            with redis.Redis.from_url(re.findall(r"unix://\S+", site.log())[-1]) as store:
                assert store.zcard("shutbox:instances") == 2
                assert store.config_get("appendfsync") == {"appendfsync": "always"}
                redis_pid = store.info("server")["process_id"]
            codes.append(await visitors.create(site))
            for code in codes:
                assert (await visitors.get(site, f"/api/tables/{code}")).status_code == 200
            second = subprocess.run(script, env=clean_environment(**home), capture_output=True)
            assert second.returncode == 1 and b"already running" in second.stderr
        finally:
            os.killpg(site.process.pid, signal.SIGINT)
            assert site.process.wait(30) == 0
        assert not site.is_listening()
        with pytest.raises(ProcessLookupError):
            os.kill(redis_pid, 0)
    assert not re.search("Traceback|unavailable", site.log())
