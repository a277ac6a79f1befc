from django.urls import path

from games.home import views

urlpatterns = [
    path("", views.home, name="home"),
    path("play", views.play_number, name="number-form"),
    path("api/games/<code>/resign", views.resign),
]
