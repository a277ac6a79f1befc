"""The deals that a browser keeps. Their numbers are reserved, so none is anyone's ranked game."""

import secrets
from collections.abc import Collection

from games.common.api import Json
from games.deals import deals
from games.engine.variants import Variant
from games.fair_play.reserved import OFFLINE_NUMBERS
from games.fair_play.visible import all_cards
from games.models import Deal, Player
from games.offline import winnable

MOST_A_GAME = 5
_RECENT_GAMES, _RECENT_VARIANTS = 100, 5


def issue(player: Player, variant: Variant, count: int, held: Collection[str]) -> list[Json]:
    """Deals that are new to the player, and winnable while the list lasts. It stores nothing."""
    listed = winnable.efforts(variant)
    played = player.games.filter(deal__variant=variant.id, deal__seed__in=listed)
    fresh = listed.keys() - held - set(played.values_list("deal__seed", flat=True))
    random = secrets.SystemRandom()
    numbers = random.sample(list(fresh), min(count, len(fresh)))
    numbers += map(str, random.sample(OFFLINE_NUMBERS, count - len(numbers)))
    return [_view(variant, number, listed.get(number)) for number in numbers]


def recent_variants(player: Player) -> list[str]:
    """Latest first."""
    latest = player.games.order_by("-pk").values_list("deal__variant", flat=True)[:_RECENT_GAMES]
    return list(dict.fromkeys(latest))[:_RECENT_VARIANTS]


def get_or_create(variant: Variant, number: int) -> Deal:
    """With the difficulty that it had on the device."""
    deal = deals.get_or_create_numbered(variant, number)
    if deal.effort is None and (effort := winnable.efforts(variant).get(deal.seed)) is not None:
        deal.effort = effort
        deal.save(update_fields=("effort",))
    return deal


def _view(variant: Variant, number: str, effort: int | None) -> Json:
    dealt = " ".join(variant.shuffled(int(number)))
    deal = Deal(variant=variant.id, sealed=False, seed=number, cards=dealt, effort=effort)
    cards = all_cards(deal)
    about = {"variant": variant.id, "number": number, "difficulty": deal.difficulty or None}
    return {**about, "opening": cards.as_json(), **cards.revealed_json()}
