"""The site behind nginx and TLS on loopback, with the settings that docs/server.md gives."""

import re
import shlex
import socket
import ssl
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
import trustme

from grader.web.address import DEFAULT_PORT
from tests.support import ROOT, tool
from tests.web.hosting import serving, until

MANUAL = ROOT / "docs/server.md"
MANUALS_HOST = "ml.example.edu"
HOST = "course.localhost"
"""Browsers take it to be loopback. To the site it is a name like any other."""

# What a system's own nginx.conf gives, but in one process and one folder, so that any user can run it.
MAIN_CONF = """\
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include mlgrade.conf;
}
"""


@dataclass
class Deployment:
    port: int
    plain_port: int
    authority: trustme.CA

    @property
    def url(self):
        return f"https://{HOST}:{self.port}"

    def client(self, address="127.0.0.1"):
        """A client at this loopback address, which checks the certificate and looks up no name."""
        trust = ssl.create_default_context(cadata=self.authority.cert_pem.bytes().decode())
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}",
            headers={"host": f"{HOST}:{self.port}"},
            transport=httpx.HTTPTransport(verify=trust, local_address=address),
            event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=HOST)]},
            timeout=90,
        )


def _from_manual(pattern, changes):
    [text] = re.findall(pattern, MANUAL.read_text(encoding="utf-8"), re.S)
    for old, new in changes.items():
        assert old in text, f"The manual no longer has `{old}`."
        text = text.replace(old, new)
    return text


def _serve_options(site):
    return shlex.split(_from_manual(r"ExecStart=\S+/grade --course \S+ serve(.*?)\n", _address(site)))


def _address(site):
    return {f"https://{MANUALS_HOST}": site.url}


def _nginx_settings(site, folder, upstream):
    changes = {
        f"/etc/letsencrypt/live/{MANUALS_HOST}": str(folder),
        **_address(site),
        MANUALS_HOST: HOST,
        "listen 443 ": f"listen 127.0.0.1:{site.port} ",
        "listen 80;": f"listen 127.0.0.1:{site.plain_port};",
        f"http://127.0.0.1:{DEFAULT_PORT}": upstream,
    }
    return _from_manual(r"```nginx\n(.*?)```", changes)


@contextmanager
def _reserved_port():
    """Nothing is given this port by chance meanwhile, but nginx can listen on it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@contextmanager
def deployed(root, folder):
    """Serves the course at `root`, keeping nginx's files in `folder`."""
    command = [tool("nginx"), "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with _reserved_port() as port, _reserved_port() as plain_port:
        site = Deployment(port, plain_port, trustme.CA())
        certificate = site.authority.issue_cert(HOST)
        certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
        certificate.private_key_pem.write_to_path(folder / "privkey.pem")
        (folder / "nginx.conf").write_text(MAIN_CONF)
        with serving(root, *_serve_options(site)) as (_, upstream):
            (folder / "mlgrade.conf").write_text(_nginx_settings(site, folder, upstream))
            with subprocess.Popen(command) as nginx:
                try:
                    until(lambda: nginx.poll() is not None or (folder / "nginx.pid").exists())
                    assert nginx.poll() is None, "nginx refused the manual's settings."
                    yield site
                finally:
                    nginx.terminate()
