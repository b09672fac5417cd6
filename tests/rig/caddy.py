"""A real Caddy on loopback, with the Caddyfile that we ship."""

import ssl
from pathlib import Path

import httpx

from tests.rig.processes import Process, free_port, program

SHIPPED = Path(__file__).parents[2] / "deploy" / "Caddyfile"


class Caddy(Process):
    """Only global options are added. It signs its own certificate, which only the test trusts."""

    def __init__(self, folder):
        super().__init__(folder)
        self.domain = f"127.0.0.1:{self.port}"
        self.url = f"https://{self.domain}"
        self.http_port = free_port()
        self.certificate = self.folder / "caddy/pki/authorities/local/root.crt"

    def start(self, servers):
        ports = f"http_port {self.http_port}\nhttps_port {self.port}"
        local = f"{ports}\ndefault_bind 127.0.0.1\nlocal_certs"
        text = SHIPPED.read_text()
        assert "\tadmin off\n" in text and "\tskip_install_trust\n" in text
        (self.folder / "Caddyfile").write_text(text.replace("admin off", f"admin off\n{local}"))
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        self.environment = homes | {
            "SHUTBOX_DOMAIN": self.domain,
            "SHUTBOX_PORT": str(servers[0].port),
            "SHUTBOX_OTHER_INSTANCES": " ".join(f"127.0.0.1:{it.port}" for it in servers[1:]),
        }
        return super().start()

    def client(self, at="127.0.0.1"):
        """An HTTP client with that address, which trusts this Caddy."""
        trust = ssl.create_default_context(cafile=self.certificate)
        transport = httpx.AsyncHTTPTransport(verify=trust, local_address=at)
        return httpx.AsyncClient(transport=transport, timeout=20, trust_env=False)

    def command(self):
        return [program("caddy"), "run", "--config", "Caddyfile"]

    def is_ready(self):
        """It listens before it has a certificate."""
        try:
            return bool(ssl.get_server_certificate(("127.0.0.1", self.port), timeout=5))
        except OSError:
            return False
