from django.urls import path

from games.languages import views

urlpatterns = [
    path("api/language", views.language),
    path("catalogues/<release>/<code>.js", views.script_catalogue, name="script-catalogue"),
]
