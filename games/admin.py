"""The Django admin. Games are read-only, and sealed deals stay sealed even here."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import User
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django_tasks_db.models import DBTaskResult

from games.accounts import deletion
from games.models import (
    Club,
    ClubEvent,
    Deal,
    Event,
    Game,
    Player,
    Race,
    Racer,
    Rating,
    Suspicion,
    Tournament,
)
from games.players import names
from games.suspect_play import checks

admin.site.unregister(DBTaskResult)  # A job shows how deep a player is in a sealed stock.


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    view_on_site = False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # No one may delete an event or a suspicion alone, but it goes with its game.
        deleted, counts, needed, protected = super().get_deleted_objects(objs, request)
        parts = {Event._meta.verbose_name, Suspicion._meta.verbose_name}
        return deleted, counts, needed - parts, protected

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class PersonAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Deletes in batches. Django would list every move, and remove them in one transaction."""

    def players(self, rows: Any) -> QuerySet[Player]:
        raise NotImplementedError

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        players = self.players(objs)
        games = Game.objects.filter(player__in=players).count()
        counts = {"players": players.count(), "games": games}
        may_delete_games = not games or request.user.has_perm("games.delete_game")
        return list(map(str, objs)), counts, set() if may_delete_games else {"game"}, []

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        # Django's own is this call inside a transaction. The admin site checks the CSRF token.
        return self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined, no-any-return]

    def delete_model(self, request: HttpRequest, obj: Model) -> None:
        self.delete_queryset(request, self.model.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        chosen = self.model.objects.filter(pk__in=[row.pk for row in queryset])
        for player in self.players(chosen):
            deletion.delete_player(player)
        chosen.delete()


admin.site.unregister(User)


@admin.register(User)
class UserAdmin(PersonAdmin, auth_admin.UserAdmin):  # type: ignore[type-arg]
    def players(self, rows: Any) -> QuerySet[Player]:
        return Player.objects.filter(user__in=[row.pk for row in rows])


@admin.register(Player)
class PlayerAdmin(PersonAdmin):
    view_on_site = False
    list_display = ("name", "has_account", "is_name_hidden", "created_at")
    list_filter = ("is_name_hidden", ("user", admin.EmptyFieldListFilter))
    fields = ("name", "is_name_hidden", "code", "user", "created_at")
    readonly_fields = ("code", "user", "created_at")
    search_fields = ("name", "=code", "=user__email")
    actions = ("hide_names",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).filter(computer=None)

    @admin.display(boolean=True, description="account")
    def has_account(self, player: Player) -> bool:
        return player.user_id is not None

    @admin.action(description="Hide the selected names", permissions=["change"])
    def hide_names(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        self.message_user(request, f"Names hidden: {names.hide_names(queryset)}.")

    def players(self, rows: Any) -> QuerySet[Player]:
        return Player.objects.filter(pk__in=[row.pk for row in rows])


@admin.register(Deal)
class DealAdmin(ReadOnlyAdmin):
    fields = list_display = ("code", "variant", "sealed", "number", "difficulty", "created_at")
    list_filter = ("variant", "sealed")
    search_fields = ("=code",)

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        # A filter such as ?cards__startswith= would spell out a stock card by card.
        is_secret = lookup.startswith(("seed", "cards"))
        return not is_secret and super().lookup_allowed(lookup, value, request)


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ("code", "player", "deal", "status", "score", "moves", "is_clean", "moved_at")
    fields = (*list_display, "seconds", "created_at", "move_log")
    list_filter = ("status", "deal__variant", "is_clean")
    list_select_related = ("player", "deal")
    search_fields = ("=code", "=deal__code", "player__name")

    def delete_model(self, request: HttpRequest, obj: Game) -> None:
        deletion.delete_game(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        for game in queryset:
            deletion.delete_game(game)

    def move_log(self, game: Game) -> str:
        return format_html(
            '<a href="/admin/games/event/?game={}">{} events</a>', game.pk, game.version
        )


@admin.register(Event)
class EventAdmin(ReadOnlyAdmin):
    list_display = ("game", "version", "action", "auto", "at")
    list_select_related = ("game",)
    search_fields = ("=game__code",)
    show_full_result_count = False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(Suspicion)
class SuspicionAdmin(ReadOnlyAdmin):
    list_display = ("game", "player", "result", "follows_solver", "is_too_fast", "cleared_at")
    fields = (
        *("game", "player", "result", "look_at"),
        *("follows_solver", "unexpected_turns", "shared_turns"),
        *("is_too_fast", "seconds", "least_seconds"),
        *("created_at", "cleared_at"),
    )
    list_filter = (("cleared_at", admin.EmptyFieldListFilter), "follows_solver", "is_too_fast")
    list_select_related = ("game__player", "game__deal")
    search_fields = ("=game__code", "game__player__name")
    actions = ("clear",)

    def player(self, suspicion: Suspicion) -> Player:
        return suspicion.game.player

    def result(self, suspicion: Suspicion) -> str:
        game = suspicion.game
        return f"{game.score} in {game.moves} moves at {game.deal}"

    def look_at(self, suspicion: Suspicion) -> str:
        return format_html(
            '<a href="/admin/games/event/?game={}">The move log</a>, '
            '<a href="/game/{}/replay">the replay</a>',
            suspicion.game_id,
            suspicion.game.code,
        )

    @admin.action(description="Clear the selected games", permissions=["clear"])
    def clear(self, request: HttpRequest, queryset: QuerySet[Suspicion]) -> None:
        cleared = [each for each in queryset if checks.clear(each)]
        for each in cleared:
            self.log_change(request, each, "Cleared.")
        self.message_user(request, f"Games cleared: {len(cleared)}.")

    def has_clear_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_suspicion")

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class RacerInline(admin.TabularInline):  # type: ignore[type-arg]
    model = Racer
    fields = ("player", "rank", "score", "rating_change")
    view_on_site = False


@admin.register(Race)
class RaceAdmin(ReadOnlyAdmin):
    list_display = ("code", "variant", "status", "host", "minutes", "is_public", "starts_at")
    fields = (*list_display, "finished_at", "deal", "rematch", "created_at")
    list_filter = ("status", "variant", "is_public")
    list_select_related = ("host",)
    search_fields = ("=code",)
    inlines = (RacerInline,)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(Rating)
class RatingAdmin(ReadOnlyAdmin):
    list_display = ("player", "variant", "points", "races")
    fields = (*list_display, "mu", "sigma")
    list_filter = ("variant",)
    list_select_related = ("player",)
    search_fields = ("player__name",)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class NamedAdmin(ReadOnlyAdmin):
    """Only the name can be changed, so that an offensive one can be replaced."""

    search_fields = ("name", "=code")

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> list[str]:
        return [str(name) for name in self.list_display if name != "name"]

    def get_fields(self, request: HttpRequest, obj: Model | None = None) -> Any:
        return self.list_display

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        obj.save(update_fields=["name"])  # The rest may have changed since it was read.

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return admin.ModelAdmin.has_change_permission(self, request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(Tournament)
class TournamentAdmin(NamedAdmin):
    list_display = ("name", "code", "variant", "status", "host", "club", "opens_at", "closes_at")
    list_filter = ("status", "variant")
    list_select_related = ("host", "club")


@admin.register(Club)
class ClubAdmin(NamedAdmin):
    list_display = ("name", "code", "organiser", "is_private", "time_zone", "created_at")
    list_select_related = ("organiser",)


@admin.register(ClubEvent)
class ClubEventAdmin(NamedAdmin):
    list_display = ("name", "code", "club", "variant", "due_at")
    list_select_related = ("club",)
