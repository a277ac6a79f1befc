"""Template helpers."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from frontend.assets import module_graph

register = template.Library()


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


@register.filter
def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
