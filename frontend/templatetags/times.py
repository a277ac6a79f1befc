"""Moments, which `js/common/local_times.js` shows in the reader's time zone."""

from datetime import UTC, datetime

from django import template
from django.utils.dateformat import format as format_date
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def local_time(moment: datetime) -> str:
    utc = moment.astimezone(UTC)
    stamp, text = utc.isoformat(timespec="seconds"), format_date(utc, "D j M, H:i")
    return format_html('<time datetime="{}" data-local>{} UTC</time>', stamp, text)
