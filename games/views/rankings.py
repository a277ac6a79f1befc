"""Leaderboards, as pages and as JSON."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.engine.variants import SIXTY_THIEVES, find_variant
from games.services import deals, leaderboards, players
from games.services.public import Json
from games.views.errors import page
from games.views.json_endpoint import json_endpoint


@page
def variant_leaderboard(request: HttpRequest, variant: str = SIXTY_THIEVES.id) -> HttpResponse:
    chosen = find_variant(variant)
    board = leaderboards.variant_leaderboard(chosen, players.player_id(request.session))
    return render(request, "leaderboards.html", {"variant": chosen, "board": board})


@json_endpoint("GET")
def deal_leaderboard(request: HttpRequest, code: str) -> Json:
    board = leaderboards.deal_leaderboard(
        deals.find_deal(code), players.player_id(request.session), clean_only=wants_clean(request)
    )
    entries = [
        {
            "rank": rank,
            "player": game.player.shown_name,
            "score": game.score,
            "moves": game.moves,
            "seconds": game.seconds,
            "clean": game.is_clean,
            "game": game.code,
            "status": game.status,
            "mine": is_mine,
        }
        for rank, game, is_mine in board.rows
    ]
    return {"entries": entries, "players": board.players}


def wants_clean(request: HttpRequest) -> bool:
    return request.GET.get("clean", "").strip().lower() in ("1", "true", "yes", "on")
