"""Listening on a port, and finding this machine's address without sending anything."""

import errno
import ipaddress
import re
import socket
from collections.abc import Iterable
from typing import NamedTuple

import click
import ifaddr

BACKLOG = 4096
# The kernel would otherwise keep megabytes for a reader that has stopped.
SEND_BUFFER_BYTES = 64 * 1024
STALLED_PEER_MS = 60_000

_VIRTUAL = re.compile(
    r"docker|podman|br-|bridge|virbr|veth|vmnet|vmware|vbox|virtual|lx[cd]|cni|u?tun|tap|wg|zt"
    r"|tailscale",
    re.IGNORECASE,
)


class Place(NamedTuple):
    """Where a server can be opened."""

    local_url: str
    network_url: str | None
    is_loopback: bool


def listen(host: str, port: int, flag: str = "--port") -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda info: info[0] != socket.AF_INET)
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Choose another with {flag}."
        elif number == errno.EACCES:
            problem = f"You may not use port {port}. Choose one above 1023 with {flag}."
        else:
            problem = (
                f"{host!r} is not an address of this machine. "
                f"Choose one with {flag.replace('port', 'host')}, such as 127.0.0.1."
            )
        raise click.ClickException(problem) from None
    # Accepted sockets inherit both options.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_PEER_MS)
    return listener


def place_of(listener: socket.socket, lan: bool) -> Place:
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    url = f"http://[{host}]:{port}/" if address.version == 6 else f"http://{host}:{port}/"
    if address.is_loopback:
        if lan:
            raise click.UsageError(f"With --host {host}, --lan can't work. Leave --host out.")
        return Place(url, None, is_loopback=True)
    if not address.is_unspecified:
        return Place(url, url, is_loopback=False)
    # Without --lan this may be a container, whose own address is of no use to players.
    network_url = f"http://{_own_home_address()}:{port}/" if lan else None
    # The same address as without --lan, since a browser keeps a separate player for each address.
    return Place(f"http://127.0.0.1:{port}/", network_url, is_loopback=False)


def home_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of these (name, IPv4 address) pairs, the address that a phone at home can best reach."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, text = interface
        address = ipaddress.IPv4Address(text)
        is_virtual = bool(_VIRTUAL.search(name))
        return address.is_link_local, is_virtual, not address.is_private, text[:8] != "192.168."

    usable = [pair for pair in interfaces if not ipaddress.IPv4Address(pair[1]).is_loopback]
    return min(usable, key=unlikeliness)[1] if usable else None


def _own_home_address() -> str:
    address = home_address(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
    if address is None:
        raise click.ClickException("This computer is on no network. Join one, or leave --lan out.")
    return address
