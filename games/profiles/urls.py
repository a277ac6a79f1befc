from django.urls import path

from games.profiles import views

urlpatterns = [
    path("player/<code>", views.profile, name="profile"),
]
