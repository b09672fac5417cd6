"""The unit, the image and the compose files. No test has systemd or a Docker engine to run them."""

import json
import re
import shutil
import subprocess
import sys
from ipaddress import ip_network
from pathlib import Path

import pytest

from tests.cli.manual import ROOT, block, run, serving
from tests.rig.processes import clean_environment, program, shutbox

DEPLOY = ROOT / "deploy"
COMPOSE_FILES = ["compose.yaml", *sorted(f"deploy/{it.name}" for it in DEPLOY.glob("compose*"))]
SHUTBOX = Path(sys.executable).with_name("shutbox")


def moved(name, places):
    """A file of ours, with a test's places instead of the system's."""
    text = (DEPLOY / name).read_text()
    for old, new in places.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


def test_systemd_finds_no_fault_in_the_unit_or_in_what_we_add_to_caddys(tmp_path):
    units = {
        "shutbox.service": moved("shutbox.service", {"/opt/shutbox/bin/shutbox": SHUTBOX}),
        "caddy.service": moved("caddy-drop-in.conf", {"/usr/bin/caddy": program("caddy")}),
    }
    for name, text in units.items():
        (tmp_path / name).write_text(text)
    verify = [program("systemd-analyze"), "verify", *(tmp_path / name for name in units)]
    done = subprocess.run(verify, capture_output=True, text=True)
    # A misspelt setting is only a warning, and the machine's own units may have some.
    assert done.returncode == 0 and str(tmp_path) not in done.stderr, done.stderr


async def test_the_installed_command_gives_an_admins_link_to_the_service(tmp_path, visitors):
    settings = tmp_path / "shutbox.env"
    settings.write_text(
        moved("shutbox.env", {"/var/lib/shutbox": tmp_path, "#SHUTBOX_": "SHUTBOX_"})
        + "SHUTBOX_CONTACT=Ask at Ada's $desk"
    )
    places = {
        "/etc/shutbox.env": settings,
        "/var/lib/shutbox": tmp_path,
        "runuser -u shutbox -- /opt/shutbox/bin/shutbox": SHUTBOX,
    }
    (tmp_path / "shutbox").write_text(moved("shutbox.sh", places))
    line = block("operating.md", "With systemd").splitlines()[-1]
    async with serving("sh shutbox serve", tmp_path) as server:
        said = await run(line.replace("sudo", "sh"), tmp_path)
        (key,) = re.findall(r"(?m)^https://example\.com/admin#(.+)", said)
        assert (await visitors.post(server, "/api/admins", json={"key": key})).is_success
        page = (await visitors.get(server, "/")).text
    assert '"Hill School"' in page and "$desk" in page
    assert (tmp_path / "shutbox.db").exists() and "--public-url" not in said


def test_an_admins_link_says_when_its_address_is_a_guess(server):
    done = shutbox("admin", "--store", server.store)
    assert done.stdout.startswith("http://127.0.0.1:8000/admin#") and "--public-url" in done.stderr
    assert f"same --store: shutbox admin --public-url {server.url}/\n" in server.log()
    assert "'--port'" in shutbox("admin", "--store", server.store, "--port", 80000).stderr


def test_the_image_has_the_newest_python_that_is_tested():
    (newest,) = re.findall(r"(?m)^NEWEST_PYTHON := (.*)", (ROOT / "Makefile").read_text())
    images = re.findall(r"(?m)^FROM (\S+)", (ROOT / "Dockerfile").read_text())
    assert set(images) == {f"python:{newest}-slim"}


@pytest.fixture
def clone(tmp_path):
    """A copy, since a developer may have a `.env` of their own."""
    shutil.copytree(DEPLOY, tmp_path / "box/deploy", ignore=shutil.ignore_patterns("tls"))
    shutil.copy(ROOT / "compose.yaml", tmp_path / "box")
    return tmp_path / "box"


def compose(clone, *flags):
    plugin = subprocess.run("docker compose version", shell=True, capture_output=True)
    command = [program("docker-compose")] if plugin.returncode else ["docker", "compose"]
    command += [*flags, "config", "--format", "json"]
    return subprocess.run(
        command, cwd=clone, env=clean_environment(), capture_output=True, text=True
    )


def composed(clone, *flags):
    done = compose(clone, *flags)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.mark.parametrize("file", COMPOSE_FILES)
def test_compose_finds_our_files_and_only_the_proxy_meets_visitors(clone, file):
    (clone / ".env").write_text("SHUTBOX_DOMAIN=box.example.com")
    (clone / "deploy/tls").mkdir()
    config = composed(clone, "-f", file)
    services, networks = config["services"].values(), config["networks"]

    (proxy,) = [each for each in services if "ports" in each]
    assert networks["visitors"]["enable_ipv6"]
    assert [each for each in services if "visitors" in each["networks"]] == [proxy]
    assert all(Path(it["source"]).exists() for it in proxy["volumes"] if it["type"] == "bind")

    instances = [each for each in services if "build" in each]
    assert {each["build"]["context"] for each in instances} == {str(clone)}
    for instance in instances:
        (shared,) = instance["networks"]
        fixed = (proxy["networks"][shared] or {}).get("ipv4_address")
        proxy_at = ip_network(fixed or networks[shared]["ipam"]["config"][0]["subnet"])
        assert ip_network(instance["environment"]["SHUTBOX_TRUSTED_PROXIES"]) == proxy_at


async def test_the_manuals_settings_reach_the_container(clone):
    await run(block("operating.md", "With Docker").splitlines()[0], clone)
    await run("echo SHUTBOX_HOSTS=invited >> .env", clone)
    services = composed(clone)["services"]
    settings = services["shutbox"]["environment"]
    assert services["caddy"]["environment"]["SHUTBOX_DOMAIN"] == "box.example.com"
    assert settings["SHUTBOX_PUBLIC_URL"] == "https://box.example.com/"
    assert settings["SHUTBOX_HOSTS"] == "invited"
    (volume,) = services["shutbox"]["volumes"]
    assert settings["SHUTBOX_STORE"].startswith(f"sqlite:///{volume['target']}/")


def test_whoever_ran_redis_from_the_root_file_is_stopped_and_keeps_their_volume(clone):
    (clone / ".env").write_text("SHUTBOX_PUBLIC_URL=https://example.com/games/box/")
    refused = compose(clone)
    assert refused.returncode and "deploy/compose.redis.yaml" in refused.stderr
    (flags,) = re.findall(r"`docker compose (.*?) up", (ROOT / "CHANGELOG.md").read_text("utf-8"))
    config = composed(clone, *flags.replace("NAME", clone.name).split())
    assert config["volumes"]["redis"]["name"] == "box_redis"
