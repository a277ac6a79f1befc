from django.urls import path

from games.play import api, views

urlpatterns = [
    path("play/<variant>", views.play, name="play"),
    path("play/<variant>/daily", views.play_daily, name="play-daily"),
    path("play/<variant>/<number>", views.play, name="play-number"),
    path("deal/<code>/play", views.play_deal, name="play-deal"),
    path("game/<code>", views.game, name="game"),
    path("api/games", api.start_game),
    path("api/games/<code>", api.game_state),
    path("api/variants/<variant>", api.variant_rules),
]
