from django.urls import path

from games.tournaments import api, views

urlpatterns = [
    path("tournaments", views.tournaments_page, name="tournaments"),
    path("tournament/<code>", views.tournament_page, name="tournament"),
    path("tournament/<code>/play", views.play_page, name="tournament-play"),
    path("tournament/<code>/standings.csv", views.standings_file, name="tournament-file"),
    path("api/tournaments", api.create),
    path("api/tournaments/<code>", api.tournament),
    path("api/tournaments/<code>/join", api.join),
    path("api/tournaments/<code>/close", api.close),
    path("api/tournaments/<code>/play", api.play),
]
