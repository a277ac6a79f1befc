from django.urls import path

from games.views import rankings

urlpatterns = [
    path("leaderboards", rankings.variant_leaderboard, name="leaderboards"),
    path("leaderboards/<variant>", rankings.variant_leaderboard, name="leaderboards"),
    path("api/deals/<code>/leaderboard", rankings.deal_leaderboard),
]
