"""Starting and ending a browser's login, and what becomes of its guest."""

from django.contrib import auth, messages
from django.contrib.auth.models import User
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.accounts import merging
from games.accounts.form_pages import next_path
from games.models import Player
from games.players import identity, sessions


def log_in(request: HttpRequest, user: User, greeting: str) -> HttpResponse:
    replaced = welcome_guest(request.session, user)
    auth.login(request, user)
    if identity.current_guest(request.session):
        return ask_about_guest(request)
    return go_on(request, greeting, replaced)


def welcome_guest(session: SessionBase, user: User) -> dict[str, str]:
    """Merges the browser's guest, unless that has a cost. The guest then stays in the session.

    Call this before Django's `login`: if it fails, the guest's cookie must still work.
    """
    guest, account = identity.current_guest(session), Player.objects.filter(user=user).first()
    if guest and account and merging.costs(guest, account):
        # Django's `login` ends the session that it finds. The guest's own must go on working,
        # as the browser still has only that cookie if the form was sent twice.
        session.create()
        return {}
    return merge_guest(session, user)


def merge_guest(session: SessionBase, user: User) -> dict[str, str]:
    guest = identity.current_guest(session)
    replaced = merging.merge(guest, user) if guest else {}
    identity.get_or_create_for_user(user)
    identity.forget_guest(session)
    return replaced


def ask_about_guest(request: HttpRequest) -> HttpResponse:
    path = next_path(request)
    return redirect(reverse("merge", query={"next": path} if path else None))


def go_on(request: HttpRequest, greeting: str, replaced: dict[str, str]) -> HttpResponse:
    """Leads back to where the visitor came from, or to the game that has replaced that one."""
    if path := next_path(request):
        return redirect(replaced.get(path, path))
    messages.success(request, greeting)  # Only the account pages show messages.
    return redirect("account")


def log_out(request: HttpRequest) -> None:
    """A guest that was kept apart from the account gets the browser back."""
    session = request.session
    player_id = identity.player_id(session)
    has_guest = request.user.is_authenticated and identity.current_guest(session)
    # Django's own keys, the login's among them, begin with an underscore.
    kept = {key: value for key, value in session.items() if not key.startswith("_")}
    auth.logout(request)
    if has_guest:
        session.update(kept)
    sessions.recheck_sockets(player_id)
