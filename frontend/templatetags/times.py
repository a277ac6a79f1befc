"""Dates, and moments, which `js/common/local_times.js` shows in the reader's time zone."""

from datetime import UTC, datetime

from django import template
from django.utils.html import format_html

from frontend.formats import local_date

register = template.Library()
register.filter(local_date)


@register.simple_tag
def local_time(moment: datetime) -> str:
    utc = moment.astimezone(UTC)
    stamp, text = utc.isoformat(timespec="seconds"), local_date(utc, "moment")
    return format_html('<time datetime="{}" data-local>{} UTC</time>', stamp, text)
