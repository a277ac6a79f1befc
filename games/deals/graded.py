"""Deals of a chosen difficulty. If the pool has none, a numbered one saves the wait."""

import secrets

from django.utils.translation import gettext as _

from games.coach import grades
from games.deals import deals, graded_list, pool
from games.engine.difficulty import EASY
from games.engine.errors import MalformedInputError
from games.engine.variants import Variant
from games.models import Deal, Game


def bounds(variant: Variant) -> grades.Bounds | None:
    """None for a game whose deals have not been graded."""
    return grades.bounds(variant) if graded_list.efforts(variant, EASY) else None


def require_grades(variant: Variant) -> None:
    if not bounds(variant):
        message = _("The deals of %(game)s have no difficulty to choose")
        raise MalformedInputError(message % {"game": variant.title})


def is_newcomer(variant: Variant, player_id: int | None) -> bool:
    return not Game.objects.begun().filter(player=player_id, deal__variant=variant.id).exists()


def take(variant: Variant, grade: str, player_id: int) -> Deal:
    """A newcomer's easy deal is one that a beginner can win."""
    if grade == EASY and is_newcomer(variant, player_id):
        return _numbered(variant, graded_list.FIRST, grade, player_id)
    return pool.take_graded(variant, grade) or _numbered(variant, grade, grade, player_id)


def _numbered(variant: Variant, list_name: str, grade: str, player_id: int) -> Deal:
    """One that the player has not been dealt before, for as long as there is one."""
    efforts = graded_list.efforts(variant, list_name)
    games = Game.objects.filter(player=player_id, deal__variant=variant.id, deal__seed__in=efforts)
    fresh = efforts.keys() - set(games.values_list("deal__seed", flat=True))
    number = secrets.choice(list(fresh or efforts))
    deal = deals.get_or_create_numbered(variant, int(number))
    if not deal.grade:
        deal.grade, deal.effort = grade, efforts[number]
        deal.save(update_fields=("grade", "effort"))
    return deal
