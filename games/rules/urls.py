from django.urls import path

from games.rules import views

urlpatterns = [
    path("rules", views.rules, name="rules"),
    path("rules/<variant>", views.rules, name="rules"),
]
