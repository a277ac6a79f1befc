"""A player's own page: name, mail address, password, and their data."""

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.models import User
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext_noop

from games.accounts import credentials, deletion, logins
from games.accounts.export import EXPORTS, download
from games.accounts.form_pages import form_page, posted, refusals_on, render_form
from games.accounts.forms import (
    ChangePasswordForm,
    DeleteAccountForm,
    DeleteGuestForm,
    EmailForm,
    LoginForm,
    RenameForm,
)
from games.common.pages import page
from games.common.rate_limits import address_of
from games.models import Player
from games.players import identity, names, removal

_PASSWORD_CHANGED = gettext_noop("Your password is changed. Other browsers are logged out.")


@form_page
def account(request: HttpRequest) -> HttpResponse:
    """Each of its forms posts here, and names itself in `change`."""
    player = identity.current_player(request.session)
    change = request.POST.get("change", "")
    if player is None:
        if change == "password" and (user := _sender_of_new_password(request)):
            return logins.log_in(request, user, _PASSWORD_CHANGED)
        return render_form(request, "visitor", Form())
    forms = _forms(request, player, change)
    form = forms.get(change, Form())
    if form.is_valid():
        with refusals_on(form, "name" if change == "name" else "password"):
            messages.success(request, _apply(request, player, form))
            return redirect("account")
    guest = identity.current_guest(request.session) if player.user_id else None
    return render_form(
        request, "account", form, forms=forms, guest=guest, sends_mail=settings.SENDS_MAIL
    )


def _sender_of_new_password(request: HttpRequest) -> User | None:
    """The change ends the session that it was sent with."""
    typed = LoginForm(
        {"name": request.POST.get("name"), "password": request.POST.get("new_password")}
    )
    if not typed.is_valid():
        return None
    name, password = typed.cleaned_data["name"], typed.cleaned_data["password"]
    return credentials.sender_of_resent_form(name, password, address_of(request))


@page
def export(request: HttpRequest) -> HttpResponseBase:
    player = identity.current_player(request.session)
    if player is None:
        return redirect("account")
    EXPORTS.spend(player.pk)
    return download(player, may_compress="gzip" in request.headers.get("Accept-Encoding", ""))


@form_page
def delete(request: HttpRequest) -> HttpResponse:
    player = identity.current_player(request.session)
    if player is None:
        return redirect("account")
    user = player.user
    form = (DeleteAccountForm if user else DeleteGuestForm)(posted(request))
    if form.is_valid():
        with refusals_on(form, "password"):
            if user:
                credentials.confirm_password(
                    user, form.cleaned_data["password"], address_of(request)
                )
            deletion.close(player)
            logins.log_out(request)
            removal.remove(player.pk)
            messages.success(request, gettext_noop("Your name and your games are deleted."))
            return redirect("account")
    return render_form(request, "delete", form)


def _forms(request: HttpRequest, player: Player, change: str) -> dict[str, Form]:
    data = {change: request.POST}
    name = "" if player.is_name_hidden else player.name
    forms: dict[str, Form] = {"name": RenameForm(data.get("name"), initial={"name": name})}
    if user := player.user:
        forms["email"] = EmailForm(
            data.get("email"), initial={"email": user.email}, auto_id="email-%s"
        )
        forms["password"] = ChangePasswordForm(user, data.get("password"))
    return forms


def _apply(request: HttpRequest, player: Player, form: Form) -> str:
    """Makes the change, and says so."""
    typed = form.cleaned_data
    if isinstance(form, RenameForm):
        names.rename(player, typed["name"])
        return gettext_noop("Your name is saved.")
    user = request.user
    assert isinstance(user, User)
    if isinstance(form, EmailForm):
        credentials.confirm_password(user, typed["password"], address_of(request))
        credentials.set_email(user, typed["email"])
        if typed["email"]:
            return gettext_noop("Your mail address is saved.")
        return gettext_noop("Your mail address is removed.")
    credentials.change_password(user, typed["password"], typed["new_password"], address_of(request))
    auth.update_session_auth_hash(request, user)
    return _PASSWORD_CHANGED
