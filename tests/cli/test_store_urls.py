from urllib.parse import quote

import pytest

from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen
from tests.rig.processes import Redis


@pytest.mark.parametrize(
    "form", ["redis://:{}@db:6379/0", "rediss://box:{}@db", "unix://:{}@/run/redis.sock"]
)
@pytest.mark.parametrize(
    "password", ["hunter2#x", "12#hunter2", "hunter2/x", "hunter2?x=1", "[hunter2]", "hunter2＃"]
)
def test_a_password_that_needs_escapes_is_named_as_the_cause_and_not_repeated(form, password):
    with pytest.raises(CannotOpen, match=r"password .* must be escaped") as refusal:
        store_at(form.format(password), 1)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "url",
    [
        "redis://:a@b:c@db:6379/0",
        "redis://[::1]:6379/0?password=a@b",
        "redis://box:pw@db?password=a/b@c",
        "unix:///run/redis@main/redis.sock",
        "unix://:pw@/run/redis@main/redis.sock",
        "unix://box:pw@localhost/run/redis.sock",
        "unix://localhost/run/redis.sock?password=a@b",
        "rediss://:pw@db:6379/0#insecure",
        "redis+sentinel://:pw@db/primary#1",
    ],
)
def test_an_at_sign_or_a_hash_that_confuses_no_parser_is_left_alone(url):
    assert store_at(url, 1).is_shared


async def test_a_password_that_is_escaped_as_advised_works(tmp_path, serve, visitors):
    redis = Redis(tmp_path, "--requirepass", password := "a#b/c?d[e]%41").start()
    try:
        server = serve(store=f"redis://:{quote(password, safe='')}@127.0.0.1:{redis.port}")
        assert (await visitors.get(server, "/readyz")).status_code == 200
    finally:
        redis.kill()
