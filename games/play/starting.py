"""Starting or resuming a player's game on a deal."""

from django.db import transaction

from games.deals import challenges
from games.engine.game import Status
from games.fair_play import access, clean
from games.models import Deal, Game, Player
from games.records import lookups


@transaction.atomic
def start_or_resume(player: Player, deal: Deal) -> Game:
    lookups.lock_player(player.pk)  # So that two requests at once share one game.
    playing = Game.objects.filter(player=player, deal=deal, status=Status.PLAYING)
    if resumed := playing.order_by("pk").last():
        return resumed
    access.require_playable(deal)
    is_clean, challenge = clean.starts_clean(player, deal), challenges.carried_over(player, deal)
    return Game.objects.create(player=player, deal=deal, is_clean=is_clean, **challenge)
