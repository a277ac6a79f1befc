from django.contrib import admin

from games.accounts.forms import AdminLoginForm


class AdminSite(admin.AdminSite):
    """Django's admin, with the site's own login."""

    site_header = site_title = "Patience Hall admin"
    login_form = AdminLoginForm
