from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from games.accounts.forms import AdminLoginForm


class AdminSite(admin.AdminSite):
    """Django's admin, with the site's own login. It is in English, as the site's part of it is."""

    site_header = site_title = "Patience Hall admin"
    login_form = AdminLoginForm

    def has_permission(self, request: HttpRequest) -> bool:
        """Every view but the login begins with this."""
        translation.activate("en")
        return super().has_permission(request)

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        translation.activate("en")
        return super().login(request, extra_context)
