import email
import email.policy
import re
import socketserver
import threading
from queue import Queue

import pytest

from tests.support.processes.server import Server
from tests.support.visitors import NEW_PASSWORD, PASSWORD


class SmtpHandler(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"QUIT"):
                self.wfile.write(b"221 bye\r\n")
                return
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                raw = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.inbox.put(email.message_from_bytes(raw, policy=email.policy.default))
            self.wfile.write(b"250 ok\r\n")


@pytest.fixture
def smtp():
    with socketserver.TCPServer(("127.0.0.1", 0), SmtpHandler) as server:
        server.inbox = Queue()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


async def test_the_real_site_mails_a_working_link(smtp, new_bot):
    env = {"EMAIL_URL": f"smtp://127.0.0.1:{smtp.server_address[1]}", "EMAIL_FROM": "h@example.org"}
    with Server(env) as server:
        form = {"name": "李雷", "password": PASSWORD, "email": "li@example.org"}
        await new_bot(server).request("POST", "/signup", data=form)
        bot = new_bot(server)
        await bot.request("POST", "/account/reset", data=form)
        mail = smtp.inbox.get(timeout=20)
        assert (mail["From"], mail["To"]) == ("h@example.org", "li@example.org")
        (link,) = re.findall(r"http\S+", mail.get_content())
        assert link.startswith(f"{server.url}/")
        await bot.request("POST", link, data={"new_password": NEW_PASSWORD})
        assert (await bot.get("/api/me")).json()["player"] == "李雷"
