from django.urls import path

from games.rankings import views

urlpatterns = [
    path("leaderboards", views.variant_leaderboard, name="leaderboards"),
    path("leaderboards/<variant>", views.variant_leaderboard, name="leaderboards"),
    path("api/deals/<code>/leaderboard", views.deal_leaderboard),
    path("api/deals/<code>/standing", views.standing),
    path("api/leaderboards/<variant>", views.variant_standings),
]
