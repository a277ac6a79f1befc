from django.urls import path

from games.ratings import views

urlpatterns = [path("api/games/<code>/rating", views.game_rating)]
