"""The Django admin. Games are read-only, and sealed deals stay sealed even here."""

from typing import Any

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django_tasks_db.models import DBTaskResult

from games.accounts import deletion
from games.models import Deal, Event, Game, Player, Race, Racer, Rating
from games.players import names

admin.site.unregister(DBTaskResult)  # A job shows how deep a player is in a sealed stock.


class BaseAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    view_on_site = False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # No one may delete an event or a rating alone, but they go with their game or player.
        deleted, counts, needed, protected = super().get_deleted_objects(objs, request)
        dependent = {Event._meta.verbose_name, Rating._meta.verbose_name}
        return deleted, counts, needed - dependent, protected


class ReadOnlyAdmin(BaseAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(Player)
class PlayerAdmin(BaseAdmin):
    list_display = ("name", "has_account", "is_name_hidden", "created_at")
    list_filter = ("is_name_hidden", ("user", admin.EmptyFieldListFilter))
    fields = ("name", "is_name_hidden", "code", "user", "created_at")
    readonly_fields = ("code", "user", "created_at")
    search_fields = ("name", "=code", "=user__email")
    actions = ("hide_names",)

    @admin.display(boolean=True, description="account")
    def has_account(self, player: Player) -> bool:
        return player.user_id is not None

    @admin.action(description="Hide the selected names", permissions=["change"])
    def hide_names(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        self.message_user(request, f"Names hidden: {names.hide_names(queryset)}.")

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        deletion.delete_player(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            deletion.delete_player(player)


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


class RacerInline(admin.TabularInline):  # type: ignore[type-arg]
    model = Racer
    fields = ("player", "rating_change")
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
