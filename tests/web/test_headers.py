"""Safari 15 doesn't count a socket as 'self', and isn't here to run, so these read the policy."""

import pytest


async def connect_sources(visitors, url, **headers):
    policy = (await visitors.http.get(url, headers=headers)).headers["content-security-policy"]
    [sources] = [part.split()[1:] for part in policy.split("; ") if part.startswith("connect-src")]
    return sources


@pytest.mark.parametrize("host", ["box.test", "192.168.1.5:8000", "xn--caf-dma.test:8443"])
async def test_the_policy_names_the_pages_own_socket_and_no_other(server, visitors, host):
    sources = await connect_sources(visitors, server.url, host=host)
    assert sources == ["'self'", f"ws://{host}", f"wss://{host}"]


@pytest.mark.parametrize("host", ["*", "*.test", "a.test; script-src *", "a.test b.test", "[::1]"])
async def test_a_host_that_is_no_plain_name_stays_out_of_the_policy(server, visitors, host):
    assert await connect_sources(visitors, server.url, host=host) == ["'self'"]


async def test_the_policy_names_the_public_socket_when_a_proxy_rewrites_the_host(serve, visitors):
    server = serve("--public-url", "https://school.test:8443/games/box/")
    assert "wss://school.test:8443" in await connect_sources(visitors, server.url, host="upstream")
