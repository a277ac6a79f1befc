"""The links in the header, which show what part of the site a page is in, and links onward."""

from urllib.parse import quote

from django import template
from django.urls import reverse
from django.utils.html import format_html

register = template.Library()

# From the first part of a page's path to the link that the page comes under.
_SECTIONS = {
    "": "/",
    "deal": "/",
    "games": "/games",
    "rules": "/games",
    "daily": "/daily",
    "puzzles": "/puzzles",
    "races": "/races",
    "race": "/races",
    "tournaments": "/tournaments",
    "tournament": "/tournaments",
    "clubs": "/clubs",
    "club": "/clubs",
    "friends": "/friends",
    "leaderboards": "/leaderboards",
}


@register.simple_tag(takes_context=True)
def site_link(context: template.Context, address: str, label: str) -> str:
    request = context.get("request")  # An error page has none.
    if request is None or _SECTIONS.get(request.path.split("/")[1]) != address:
        return format_html('<a href="{}">{}</a>', address, label)
    current = "page" if request.path == address else "true"
    return format_html('<a href="{}" aria-current="{}">{}</a>', address, current, label)


@register.simple_tag(takes_context=True)
def url_with_next(context: template.Context, route: str) -> str:
    """Passes on the page's `next`, the path that the visitor is to end up at."""
    path = context.get("next")
    return f"{reverse(route)}?next={quote(path)}" if path else reverse(route)
