"""What Docker would provide for the Compose file: its DNS, and the proxy's container."""

import ipaddress
import os
import socket
import socketserver
import ssl
import struct
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.processes.process import Process, free_port
from tests.support.processes.programs import find_caddy
from tests.support.processes.server import ROOT

# Caddy asks no public authority about this name, even if it had no certificate for it.
DOMAIN = "localhost"


@contextmanager
def name_server(addresses):
    """Answers every question for an IPv4 address with these. Yields its port."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            query, channel = self.request
            question = query[12 : query.index(0, 12) + 5]
            found = addresses if question[-4:-2] == b"\0\1" else []
            head = query[:2] + struct.pack("!5H", 0x8180, 1, len(found), 0, 0)
            record = struct.pack("!3HIH", 0xC00C, 1, 1, 0, 4)
            answers = b"".join(record + ipaddress.ip_address(each).packed for each in found)
            channel.sendto(head + question + answers, self.client_address)

    with socketserver.UDPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


class Proxy(Process):
    """The service's own command and Caddyfile, on loopback."""

    def __init__(self, service, web_port, dns_port, *, tls):
        self._program = find_caddy()
        super().__init__()
        self._arguments = service["command"][1:]
        self.http_port = free_port()
        self.url = f"https://{DOMAIN}:{self.port}" if tls else f"http://127.0.0.1:{self.port}"
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "PROXY_SITE": f":{self.port}",
            **service.get("environment", {}),
            "PROXY_BIND": "bind 127.0.0.1",
            "PROXY_HTTP_PORT": str(self.http_port),
            "PROXY_HTTPS_PORT": str(self.port if tls else free_port()),
            "PROXY_RESOLVERS": f"resolvers udp/127.0.0.1:{dns_port}",
            "PROXY_WEB_PORT": str(web_port),
        }
        if tls:
            self.env["PROXY_TLS"] = "tls certificate.pem certificate.pem"
            _write_certificate(self.folder / "certificate.pem")
            self.trust = ssl.create_default_context(cafile=self.folder / "certificate.pem")

    def command(self):
        words = (word.replace("/etc/caddy", str(ROOT / "deploy")) for word in self._arguments)
        return [self._program, *words]

    def options(self):
        return {**super().options(), "env": self.env}

    def is_ready(self):
        return "serving initial configuration" in self.log


def is_listening(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


def _write_certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, DOMAIN)])
    draft = x509.CertificateBuilder(
        name, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=90)
    )
    names = x509.SubjectAlternativeName([x509.DNSName(DOMAIN)])
    certificate = draft.add_extension(names, critical=False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(certificate.public_bytes(pem) + private)
