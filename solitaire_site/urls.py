from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("admin/", admin.site.urls),
    path("", include("frontend.urls")),
    path("", include("games.urls")),
]

handler400 = "games.common.pages.bad_request"
handler403 = "games.common.pages.forbidden"
handler404 = "games.common.pages.not_found"
handler500 = "games.common.pages.server_error"
