"""A player's own page: name, mail address, password, and their data."""

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.models import User
from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from games.models import Player
from games.services import accounts, erasure, personal_data, players
from games.views.account_forms import (
    ChangePasswordForm,
    DeleteAccountForm,
    DeleteGuestForm,
    EmailForm,
    RenameForm,
)
from games.views.errors import page
from games.views.form_page import form_page, posted, refusals_on, show
from games.views.visitors import address_of


@form_page
def account(request: HttpRequest) -> HttpResponse:
    """Each of its forms posts here, and names itself in `change`."""
    player = players.current_player(request.session)
    if player is None:
        return render(request, "accounts/visitor.html")
    change = request.POST.get("change", "")
    forms = _forms(request, player, change)
    form = forms.get(change, Form())
    if form.is_valid():
        with refusals_on(form, "name" if change == "name" else "password"):
            messages.success(request, _apply(request, player, form))
            return redirect("account")
    return show(request, "account", form, forms=forms, sends_mail=settings.SENDS_MAIL)


@page
def export(request: HttpRequest) -> HttpResponse:
    player = players.current_player(request.session)
    if player is None:
        return redirect("account")
    disposition = f'attachment; filename="patience-hall-{player.code}.json"'
    return JsonResponse(
        personal_data.export(player),
        json_dumps_params={"ensure_ascii": False},
        headers={"Content-Disposition": disposition},
    )


@form_page
def delete(request: HttpRequest) -> HttpResponse:
    player = players.current_player(request.session)
    if player is None:
        return redirect("account")
    user = player.user
    form = (DeleteAccountForm if user else DeleteGuestForm)(posted(request))
    if form.is_valid():
        with refusals_on(form, "password"):
            if user:
                accounts.confirm_password(user, form.cleaned_data["password"], address_of(request))
            erasure.erase(player)
            auth.logout(request)
            messages.success(request, "Your name and your games are deleted.")
            return redirect("account")
    return show(request, "delete", form)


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
        players.rename(player, typed["name"])
        return "Your name is saved."
    user = request.user
    assert isinstance(user, User)
    accounts.confirm_password(user, typed["password"], address_of(request))
    if isinstance(form, EmailForm):
        accounts.set_email(user, typed["email"])
        return "Your mail address is saved." if typed["email"] else "Your mail address is removed."
    accounts.set_password(user, typed["new_password"])
    auth.update_session_auth_hash(request, user)
    return "Your password is changed. Other browsers are logged out."
