"""A player's own page: name, mail address, password, and their data."""

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.models import User
from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from games.accounts import credentials, deletion
from games.accounts.export import EXPORTS, personal_data
from games.accounts.form_pages import form_page, posted, refusals_on, render_form
from games.accounts.forms import (
    ChangePasswordForm,
    DeleteAccountForm,
    DeleteGuestForm,
    EmailForm,
    RenameForm,
)
from games.common.pages import page
from games.common.rate_limits import address_of
from games.models import Player
from games.players import identity, names


@form_page
def account(request: HttpRequest) -> HttpResponse:
    """Each of its forms posts here, and names itself in `change`."""
    player = identity.current_player(request.session)
    if player is None:
        return render(request, "accounts/visitor.html")
    change = request.POST.get("change", "")
    forms = _forms(request, player, change)
    form = forms.get(change, Form())
    if form.is_valid():
        with refusals_on(form, "name" if change == "name" else "password"):
            messages.success(request, _apply(request, player, form))
            return redirect("account")
    return render_form(request, "account", form, forms=forms, sends_mail=settings.SENDS_MAIL)


@page
def export(request: HttpRequest) -> HttpResponse:
    player = identity.current_player(request.session)
    if player is None:
        return redirect("account")
    EXPORTS.spend(player.pk)
    disposition = f'attachment; filename="patience-hall-{player.code}.json"'
    return JsonResponse(
        personal_data(player),
        json_dumps_params={"ensure_ascii": False},
        headers={"Content-Disposition": disposition},
    )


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
            deletion.delete_player(player)
            auth.logout(request)
            messages.success(request, "Your name and your games are deleted.")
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
        return "Your name is saved."
    user = request.user
    assert isinstance(user, User)
    credentials.confirm_password(user, typed["password"], address_of(request))
    if isinstance(form, EmailForm):
        credentials.set_email(user, typed["email"])
        return "Your mail address is saved." if typed["email"] else "Your mail address is removed."
    credentials.set_password(user, typed["new_password"])
    auth.update_session_auth_hash(request, user)
    return "Your password is changed. Other browsers are logged out."
