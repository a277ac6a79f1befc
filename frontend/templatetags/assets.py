"""Template helpers."""

from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from frontend.assets import module_graph

register = template.Library()
_FORMER_PLAYER = {"colour": "#7d837e", "pattern": "ring", "emblem": "nobody"}


@register.simple_tag
def module(entry: str) -> str:
    imports = ((static(name),) for name in module_graph(entry)[1:])
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', imports)
    return format_html('{}<script type="module" src="{}"></script>', preloads, static(entry))


@register.simple_tag
def icon(name: str) -> str:
    sheet = static("art/icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sheet, name
    )


@register.simple_tag
def avatar(player: Any, size: str = "") -> str:
    """Takes a player, the value of a player's `avatar`, or None for a former player.

    The size is "small", "large" or "huge". `js/players/avatar.js` draws the same picture.
    """
    parts = getattr(player, "avatar", player) or _FORMER_PLAYER
    return format_html(
        '<svg class="avatar {size}" viewBox="0 0 40 40" aria-hidden="true">'
        '<rect width="40" height="40" fill="{colour}"/>'
        '<use href="{sheet}#pattern-{pattern}"/><use href="{sheet}#emblem-{emblem}"/></svg>',
        size=size,
        sheet=static("art/icons.svg"),
        **parts,
    )


@register.filter
def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
