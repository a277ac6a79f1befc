"""Making deals."""

import secrets

from games.engine.variants import Variant
from games.models import Deal

_SEED_BITS = 160


def new_sealed_deal(variant: Variant) -> Deal:
    return Deal.objects.create(variant=variant.id, **sealed_fields(variant))


def sealed_fields(variant: Variant) -> dict[str, object]:
    seed, cards = sealed_shuffle(variant)
    return {"sealed": True, "seed": seed, "cards": cards}


def sealed_shuffle(variant: Variant) -> tuple[str, str]:
    """A secret seed and its cards."""
    seed = 1 << _SEED_BITS | secrets.randbits(_SEED_BITS)  # The top bit keeps it above any number.
    return str(seed), _cards(variant, seed)


def get_or_create_numbered(variant: Variant, number: int) -> Deal:
    deal, _ = Deal.objects.get_or_create(
        variant=variant.id,
        sealed=False,
        seed=str(number),
        defaults={"cards": _cards(variant, number)},
    )
    return deal


def _cards(variant: Variant, seed: int) -> str:
    return " ".join(variant.shuffled(seed))
