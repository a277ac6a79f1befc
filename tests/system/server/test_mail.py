"""Reset mail, through a real SMTP server that demands STARTTLS and a login."""

import asyncio
import email
import email.policy
import re
import secrets
import ssl
from queue import Queue

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.processes.process import free_port
from tests.support.processes.server import NO_WORKER, Server
from tests.support.visitors import NEW_PASSWORD, PASSWORD
from tests.support.waiting import until

LOGIN = (b"hall@example.org", b"p/w secret")
LOGIN_IN_URL = "hall%40example.org:p%2Fw%20secret"


class Mailbox:
    """`fault` is how the server treats the next mail."""

    def __init__(self):
        self.inbox, self.fault = Queue(), None

    def check_login(self, server, session, envelope, mechanism, login):
        is_right = tuple(login) == LOGIN and self.fault != "login"
        return AuthResult(success=is_right, handled=False)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.fault == "silence":
            await asyncio.Event().wait()  # Cancelled when the site hangs up.
        if self.fault == "refusal":
            return "554 No mail from you"
        self.inbox.put(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


@pytest.fixture(scope="module")
def mailbox():
    return Mailbox()


@pytest.fixture(scope="module")
def site(mailbox):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    smtp = Controller(
        mailbox,
        hostname="127.0.0.1",
        port=free_port(),
        tls_context=tls,
        require_starttls=True,
        auth_required=True,
        authenticator=mailbox.check_login,
    )
    smtp.start()
    with authority.cert_pem.tempfile() as trusted:
        env = {
            "EMAIL_URL": f"smtp+tls://{LOGIN_IN_URL}@127.0.0.1:{smtp.port}",
            "EMAIL_FROM": "hall@example.org",
            "SSL_CERT_FILE": trusted,
        }
        try:
            with Server(NO_WORKER | env) as server:
                yield server
        finally:
            smtp.stop()


async def sign_up(bot, name):
    address = f"{secrets.token_hex(4)}@example.org"
    await bot.request(
        "POST", "/signup", data={"name": name, "password": PASSWORD, "email": address}
    )
    return address


async def ask_for_reset(bot, address):
    answer = await bot.request("POST", "/account/reset", data={"email": address})
    assert (answer.status_code, answer.headers["location"]) == (302, "/account/reset")


async def test_the_real_site_mails_a_working_link(site, mailbox, new_bot):
    address, bot = await sign_up(new_bot(site), "李雷"), new_bot(site)
    await ask_for_reset(bot, address)
    mail = mailbox.inbox.get(timeout=20)
    assert (mail["From"], mail["To"]) == ("hall@example.org", address)
    (link,) = re.findall(r"http\S+", mail.get_content())
    assert link.startswith(f"{site.url}/")
    await bot.request("POST", link, data={"new_password": NEW_PASSWORD})
    assert (await bot.get("/api/me")).json()["player"] == "李雷"


@pytest.mark.parametrize(
    ("fault", "logged"),
    [("login", "535"), ("refusal", "No mail from you"), ("silence", "timed out")],
)
async def test_a_failure_is_logged_and_the_next_mail_goes(site, mailbox, new_bot, fault, logged):
    address, bot = await sign_up(new_bot(site), fault), new_bot(site)
    mailbox.fault = fault
    await ask_for_reset(bot, address)
    await until(lambda: re.search(f"Cannot send a reset mail.*{logged}", site.log))
    assert LOGIN[1].decode() not in site.log
    mailbox.fault = None
    await ask_for_reset(bot, address)
    assert mailbox.inbox.get(timeout=20)["To"] == address
