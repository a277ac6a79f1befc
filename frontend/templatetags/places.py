"""The `ordinal` filter."""

from django import template

from frontend.formats import ordinal

register = template.Library()
register.filter(ordinal)
