from django.urls import path

from games.puzzles import api, views

urlpatterns = [
    path("puzzles", views.puzzles, name="puzzles"),
    path("puzzles/<code>", views.puzzle),
    path("api/puzzles", api.summary),
    path("api/puzzles/next", api.next_puzzle),
    path("api/puzzles/<code>", api.state),
    path("api/puzzles/<code>/moves", api.play),
    path("api/puzzles/<code>/give-up", api.give_up),
    path("api/puzzles/<code>/solution", api.solution),
]
