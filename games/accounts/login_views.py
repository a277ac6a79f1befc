"""Signing up, logging in and out, and resetting a password."""

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from games.accounts import credentials, password_resets
from games.accounts.form_pages import form_page, posted, refusals_on, render_form
from games.accounts.forms import LoginForm, NewPasswordForm, ResetForm, SignUpForm
from games.common.pages import origin_of
from games.common.rate_limits import address_of
from games.players import identity, sessions

_MAX_NEXT_LENGTH = 500


@form_page
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return _redirect_to_next(request)
    guest = identity.current_guest(request.session)
    name = guest.name if guest and not guest.is_name_hidden else ""
    form = SignUpForm(posted(request), initial={"name": name})
    if form.is_valid():
        with refusals_on(form, "name"):
            user = credentials.sign_up(request.session, address_of(request), **form.cleaned_data)
            return _log_in_and_redirect(request, user, "Your account is ready.")
    return render_form(
        request, "sign_up", form, next=_next(request), sends_mail=settings.SENDS_MAIL
    )


@form_page
def log_in(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return _redirect_to_next(request)
    form = LoginForm(posted(request))
    if form.is_valid():
        name, password = form.cleaned_data["name"], form.cleaned_data["password"]
        with refusals_on(form):
            user = credentials.authenticate(name, password, address_of(request))
            return _log_in_and_redirect(request, user, "You are logged in.")
    return render_form(request, "log_in", form, next=_next(request))


@form_page
def log_out(request: HttpRequest) -> HttpResponse:
    # A guest has no way back in, so a stale "Log out" button must not end their session.
    if request.method != "POST" or not request.user.is_authenticated:
        return redirect("account")
    player_id = identity.player_id(request.session)
    auth.logout(request)
    sessions.recheck_sockets(player_id)
    return redirect("home")


@form_page
def ask_for_reset(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        return render(request, "accounts/no_mail.html")
    form = ResetForm(posted(request))
    if form.is_valid():
        origin = origin_of(request)
        with refusals_on(form):
            password_resets.send_links(form.cleaned_data["email"], address_of(request), origin)
            messages.success(
                request, "If an account has that address, a link is on its way. It lasts an hour."
            )
            return redirect("reset")
    return render_form(request, "ask_for_reset", form)


@form_page
def reset(request: HttpRequest, code: str, token: str) -> HttpResponse:
    user = password_resets.owner_of_link(code, token)
    if user is None:
        return render(request, "accounts/dead_link.html", status=404)
    form = NewPasswordForm(user, posted(request))
    if form.is_valid():
        credentials.set_password(user, form.cleaned_data["new_password"])
        with refusals_on(form):
            return _log_in_and_redirect(
                request, user, "Your password is changed, and you are logged in."
            )
    return render_form(request, "reset", form, owner=user.player)


def _log_in_and_redirect(request: HttpRequest, user: User, greeting: str) -> HttpResponse:
    credentials.merge_guest(request.session, user)
    auth.login(request, user)
    if not _next(request):  # Only the account pages show messages.
        messages.success(request, greeting)
    return _redirect_to_next(request)


def _redirect_to_next(request: HttpRequest) -> HttpResponse:
    return redirect(_next(request) or "account")


def _next(request: HttpRequest) -> str:
    """The path on this site that the visitor came from, or ""."""
    path = request.POST.get("next") or request.GET.get("next", "")
    is_path = path.startswith("/") and path.isprintable() and len(path) <= _MAX_NEXT_LENGTH
    return path if is_path and url_has_allowed_host_and_scheme(path, allowed_hosts=None) else ""
