from django.urls import path

from games.views import api, health, pages, preview, solver, table

urlpatterns = [
    path("", pages.home, name="home"),
    path("play", pages.play_number, name="number-form"),
    path("play/<variant>", table.play, name="play"),
    path("play/<variant>/daily", table.play_daily, name="play-daily"),
    path("play/<variant>/<number>", table.play, name="play-number"),
    path("game/<code>", table.game, name="game"),
    path("deal/<code>", pages.deal, name="deal"),
    path("deal/<code>/play", table.play_deal, name="play-deal"),
    path("deal/<code>/preview.png", preview.deal_preview, name="deal-preview"),
    path("rules", pages.rules, name="rules"),
    path("rules/<variant>", pages.rules, name="rules"),
    path("healthz", health.healthz),
    path("api/games", api.start_game),
    path("api/games/<code>", api.game_state),
    path("api/games/<code>/advice", solver.advise),
    path("api/games/<code>/review", solver.review_game),
    path("api/pool/<variant>", solver.pool_progress),
    path("api/variants/<variant>", api.variant_rules),
    path("api/me", api.me),
]
