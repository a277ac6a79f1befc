"""Chooses a player's next puzzle."""

import random
from datetime import timedelta

from django.db import transaction

from games.models import Player
from games.puzzles import attempts, collection, ratings
from games.puzzles.collection import Puzzle
from games.records import open_days

NEAREST = 12
DAYS_KEPT_BACK = 10  # So that the coming days' puzzles are new to the player.


@transaction.atomic
def next_puzzle(player: Player) -> Puzzle:
    """The same one until it is settled, so that a hard puzzle cannot be skipped."""
    attempts.lock_player(player)
    if waiting := attempts.unfinished(player):
        return collection.find(waiting[0].puzzle)
    puzzles = list(collection.by_code().values())
    tried = set(player.puzzle_attempts.values_list("puzzle", flat=True))
    new = [each for each in puzzles if each.code not in tried]
    if not new:
        return random.choice(puzzles)
    days = (open_days.oldest() + timedelta(days=ahead) for ahead in range(DAYS_KEPT_BACK))
    dailies = {collection.of_day(day).code for day in days}
    own, points = ratings.points(ratings.of_player(player)), ratings.points_of_puzzles(new)
    choices = [each for each in new if each.code not in dailies] or new
    choices.sort(key=lambda each: abs(points[each.code] - own))
    chosen = random.choice(choices[:NEAREST])
    player.puzzle_attempts.create(puzzle=chosen.code)
    return chosen
