from django.urls import path

from games.hints import views

urlpatterns = [
    path("api/games/<code>/advice", views.hint),
    path("api/games/<code>/review", views.review_game),
]
