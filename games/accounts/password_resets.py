"""Reset links by mail. Nothing that the asker sees depends on whether the address is known."""

import logging
from contextlib import suppress
from hashlib import sha256

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core.cache import cache
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language, gettext_noop, override
from django.utils.translation import gettext as _
from redis import RedisError

from games.common import context
from games.common.rate_limits import HourlyLimit
from games.models.codes import read_code
from games.players import preferences

logger = logging.getLogger(__name__)

RESETS_FROM_ADDRESS = HourlyLimit(gettext_noop("Too many reset mails from this address"), 100)
RESETS_TO_MAILBOX = HourlyLimit(gettext_noop("Too many reset mails to that mailbox"), 3)
_MOST_LINKS = 20
_RESEND_SECONDS = 30


def send_links(email: str, address: str, origin: str, form_id: str) -> None:
    """One mail, with a link for each account that gave this address."""
    RESETS_FROM_ADDRESS.spend(address)
    if form_id and _was_just_sent(email, form_id):
        return
    RESETS_TO_MAILBOX.spend(email.casefold())
    users = User.objects.filter(email__iexact=email, is_active=True, player__isnull=False)
    # A database may fold case more loosely than a mail server: a dotless i is not an i.
    owners = [
        user
        for user in users.select_related("player").order_by("pk")[:_MOST_LINKS]
        if user.email.lower() == email.lower()
    ]
    if not owners:
        return
    links = [(user.player.name, (settings.SITE_URL or origin) + _path(user)) for user in owners]
    with override(_language_for(owners)):
        body = render_to_string("accounts/reset_mail.txt", {"links": links})
        mail = EmailMessage(_("Reset your Patience Hall password"), body, to=[owners[0].email])
    # In the request's own thread, a slow mail server would show that the address is known.
    context.current().mail_thread.submit(_deliver, mail)


def owner_of_link(code: str, token: str) -> User | None:
    user = User.objects.filter(player__code=read_code(code), is_active=True).first()
    return user if default_token_generator.check_token(user, token) else None


def _language_for(owners: list[User]) -> str | None:
    """The first that one of the accounts has chosen, or else the asker's."""
    chosen = (preferences.language_of(user.player) for user in owners)
    return next(filter(None, chosen), get_language())


def _was_just_sent(email: str, form_id: str) -> bool:
    key = "reset:" + sha256(f"{email}:{form_id}".encode()).hexdigest()
    with suppress(RedisError):
        return not cache.add(key, True, _RESEND_SECONDS)
    return False


def _path(user: User) -> str:
    token = default_token_generator.make_token(user)
    return reverse("reset-link", kwargs={"code": user.player.code, "token": token})


def _deliver(mail: EmailMessage) -> None:
    try:
        mail.send()
    except (OSError, ValueError) as error:
        logger.error("Cannot send a reset mail. Check EMAIL_URL and EMAIL_FROM: %s", error)
