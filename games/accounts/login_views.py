"""Signing up, logging in and out, and resetting a password."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_noop

from games.accounts import credentials, logins, merging, password_resets
from games.accounts.form_pages import (
    form_page,
    next_path,
    posted,
    refusals_on,
    render_form,
    unless_done,
)
from games.accounts.forms import LoginForm, NewPasswordForm, ResetForm, SignUpForm
from games.common.pages import origin_of
from games.common.rate_limits import address_of
from games.models import Player
from games.models.codes import read_code
from games.players import identity

_LOGGED_IN = gettext_noop("You are logged in.")
_WAS_RESET = gettext_noop("Your password is changed, and you are logged in.")


def _already_logged_in(request: HttpRequest) -> HttpResponse | None:
    if not isinstance(user := request.user, User):
        return None
    if request.method != "POST":
        return redirect(next_path(request) or "account")
    if not credentials.answers_to(user, request.POST.get("name", "").replace("\0", "").strip()):
        messages.warning(
            request, gettext_noop("You are already logged in. To use another account, log out.")
        )
        return redirect("account")
    if identity.current_guest(request.session):
        return logins.ask_about_guest(request)
    return logins.go_on(request, _LOGGED_IN, {})


@form_page
@unless_done(_already_logged_in)
def sign_up(request: HttpRequest) -> HttpResponse:
    guest = identity.current_guest(request.session)
    name = guest.name if guest and not guest.is_name_hidden else ""
    form = SignUpForm(posted(request), initial={"name": name})
    if form.is_valid():
        with refusals_on(form, "name"):
            user = credentials.sign_up(request.session, address_of(request), **form.cleaned_data)
            return logins.log_in(request, user, gettext_noop("Your account is ready."))
    return render_form(request, "sign_up", form, sends_mail=settings.SENDS_MAIL)


@form_page
@unless_done(_already_logged_in)
def log_in(request: HttpRequest) -> HttpResponse:
    form = LoginForm(posted(request))
    if form.is_valid():
        name, password = form.cleaned_data["name"], form.cleaned_data["password"]
        with refusals_on(form):
            user = credentials.authenticate(name, password, address_of(request))
            return logins.log_in(request, user, _LOGGED_IN)
    return render_form(request, "log_in", form)


@form_page
def merge(request: HttpRequest) -> HttpResponse:
    """Asks about a guest that a login has kept apart."""
    user, guest = request.user, identity.current_guest(request.session)
    if not isinstance(user, User) or guest is None:
        return redirect(next_path(request) or "account")
    if request.method == "POST":
        replaced = logins.merge_guest(request.session, user)
        return logins.go_on(
            request, gettext_noop("This browser’s games have joined your account."), replaced
        )
    costs = merging.costs(guest, identity.get_or_create_for_user(user))
    return render_form(request, "merge", Form(), guest=guest, costs=costs)


@form_page
def log_out(request: HttpRequest) -> HttpResponse:
    # A guest has no way back in, so a stale "Log out" button must not end their session.
    if request.method != "POST" or not request.user.is_authenticated:
        return redirect("account")
    logins.log_out(request)
    return redirect("home")


@form_page
def ask_for_reset(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        return render(request, "accounts/no_mail.html")
    form = ResetForm(posted(request))
    if form.is_valid():
        # Django masks the token anew for each page, so it tells one form from the next.
        form_id, origin = request.POST.get("csrfmiddlewaretoken", ""), origin_of(request)
        with refusals_on(form):
            email = form.cleaned_data["email"]
            password_resets.send_links(email, address_of(request), origin, form_id)
            messages.success(
                request,
                gettext_noop(
                    "If an account has that address, a link is on its way. It lasts an hour."
                ),
            )
            return redirect("reset")
    return render_form(request, "ask_for_reset", form)


def _already_reset(request: HttpRequest, code: str, token: str) -> HttpResponse | None:
    if request.method != "POST" or password_resets.owner_of_link(code, token):
        return None
    player = identity.current_player(request.session)
    is_owner = player and player.user_id and player.code == read_code(code)
    return logins.go_on(request, _LOGGED_IN, {}) if is_owner else None


@form_page
@unless_done(_already_reset)
def reset(request: HttpRequest, code: str, token: str) -> HttpResponse:
    user = password_resets.owner_of_link(code, token)
    if user is None:
        owner = Player.objects.filter(code=read_code(code)).first()
        if owner and (password := request.POST.get("new_password")):
            user = credentials.sender_of_resent_form(owner.name, password, address_of(request))
        if user:
            return logins.log_in(request, user, _WAS_RESET)
        return render(request, "accounts/dead_link.html", status=404)
    form = NewPasswordForm(user, posted(request))
    if form.is_valid():
        credentials.set_password(user, form.cleaned_data["new_password"])
        with refusals_on(form):
            return logins.log_in(request, user, _WAS_RESET)
    return render_form(request, "reset", form, owner=user.player)
