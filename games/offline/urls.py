from django.urls import path

from games.offline import api, views

urlpatterns = [
    path("service-worker.js", views.service_worker),
    path("kept/<release>/<language>/<path:name>", views.kept_page, name="kept-page"),
    path("offline", views.home, name="offline"),
    path("offline/<variant>", views.table, name="offline-table"),
    path("offline/<variant>/<number>/<key>", views.table),
    *api.urlpatterns,
]
