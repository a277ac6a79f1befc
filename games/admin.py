"""The Django admin. Games are read-only, and sealed deals stay sealed even here."""

from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.utils.html import format_html

from games.models import Deal, Event, Game, Player


class BaseAdmin(admin.ModelAdmin[Any]):
    view_on_site = False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # No one may delete an event alone, but a game takes its log with it.
        deleted, counts, needed, protected = super().get_deleted_objects(objs, request)
        return deleted, counts, needed - {Event._meta.verbose_name}, protected


class ReadOnlyAdmin(BaseAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(Player)
class PlayerAdmin(BaseAdmin):
    list_display = ("name", "created_at")
    search_fields = ("name",)


@admin.register(Deal)
class DealAdmin(ReadOnlyAdmin):
    fields = list_display = ("code", "variant", "sealed", "number", "created_at")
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
