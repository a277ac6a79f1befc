"""Template helpers for a link that is passed on to others."""

import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag(takes_context=True)
def full_url(context: template.RequestContext, path: str) -> str:
    return context.request.build_absolute_uri(path)


@register.simple_tag
def qr_code(url: str) -> SafeString:
    """Black on white in either theme, because some cameras cannot read the reverse."""
    drawing = segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff")
    return mark_safe(drawing)  # It holds only squares, and none of the text.
