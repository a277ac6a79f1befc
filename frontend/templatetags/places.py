"""Django's `ordinal` filter, without installing its app."""

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal

register = template.Library()
register.filter(ordinal)
