"""The script's catalogue for the page's language."""

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import get_language

from frontend.assets import fingerprint

register = template.Library()


@register.simple_tag
def script_catalogue() -> str:
    """English needs none. A deferred script runs before the modules that follow it."""
    if get_language() == settings.LANGUAGE_CODE:
        return ""
    address = reverse("script-catalogue", args=[fingerprint(), get_language()])
    return format_html('<script defer src="{}"></script>', address)
