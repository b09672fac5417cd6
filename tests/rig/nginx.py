"""A real nginx on loopback, with the configuration that we ship."""

import re
import ssl
import subprocess
from pathlib import Path

import httpx

from tests.rig.processes import Process, program

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"


def make_certificate(folder):
    """One for loopback, with `key.pem` beside it."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=box -keyout key.pem -out cert.pem"
    subprocess.run(
        [program("openssl"), *request.split(), "-addext", "subjectAltName=IP:127.0.0.1,IP:::1"],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    return folder / "cert.pem"


class Nginx(Process):
    """Only addresses and file paths are changed. `start` takes the instances.

    `without` names a line to leave out, as an operator might, and `login` a `name:password`
    that nginx asks every browser for.
    """

    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"https://127.0.0.1:{self.port}/games/box"
        self.certificate = make_certificate(self.folder)

    def start(self, servers, without="", login=""):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {self.folder};" for kind in kinds)
        text = re.sub(
            r"(?: +server shutbox-\d:8000 (.*\n))+",
            lambda named: "".join(f"server 127.0.0.1:{it.port} {named[1]}" for it in servers),
            SHIPPED.read_text(),
        )
        changes = {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]:443": f"listen [::1]:{self.port}",
            without: "",
            "/etc/nginx/tls": str(self.folder),
            "\nhttp {": "\nhttp {" + scratch,
        }
        if login:
            (self.folder / "logins").write_text(login.replace(":", ":{PLAIN}"))
            asking = f"auth_basic Games; auth_basic_user_file {self.folder}/logins;"
            changes["server_tokens off;"] = f"server_tokens off; {asking}"
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        (self.folder / "nginx.conf").write_text(text)
        return super().start()

    def trust(self):
        return ssl.create_default_context(cafile=self.certificate)

    def client(self):
        return httpx.AsyncClient(verify=self.trust(), timeout=20, trust_env=False)

    def command(self):
        alone = f"daemon off; master_process off; pid {self.folder}/pid; error_log stderr;"
        return [program("nginx"), "-e", "stderr", "-c", self.folder / "nginx.conf", "-g", alone]
