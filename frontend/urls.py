"""Files that browsers and crawlers look for at the site's root."""

from django.templatetags.static import static
from django.urls import path
from django.views.generic import RedirectView, TemplateView

urlpatterns = [
    path(
        "robots.txt",
        TemplateView.as_view(template_name="common/robots.txt", content_type="text/plain"),
    ),
    path(
        "manifest.webmanifest",
        TemplateView.as_view(
            template_name="common/manifest.webmanifest", content_type="application/manifest+json"
        ),
        name="manifest",
    ),
    path("favicon.ico", RedirectView.as_view(url=static("art/icon-192.png"))),
]
