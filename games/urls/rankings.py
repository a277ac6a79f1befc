from django.urls import path

from games.views import daily, profiles, rankings

urlpatterns = [
    path("daily", daily.today, name="daily"),
    path("daily/<day>", daily.archived, name="daily-archive"),
    path("leaderboards", rankings.variant_leaderboard, name="leaderboards"),
    path("leaderboards/<variant>", rankings.variant_leaderboard, name="leaderboards"),
    path("player/<code>", profiles.profile, name="profile"),
    path("api/deals/<code>/leaderboard", rankings.deal_leaderboard),
    path("api/games/<code>/daily-line", daily.result_line),
    path("api/leaderboards/<variant>", rankings.variant_standings),
]
