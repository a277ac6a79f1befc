"""The games, as pages list and group them."""

from games.engine.variants import VARIANTS, Variant


def main_games() -> list[Variant]:
    return [variant for variant in VARIANTS.values() if variant.is_main]


def other_families() -> dict[str, list[Variant]]:
    """Without the main games, which every list puts first. Their relatives come last."""
    shown = {variant.family for variant in main_games()}
    others = (variant for variant in VARIANTS.values() if not variant.is_main)
    found: dict[str, list[Variant]] = {}
    for variant in sorted(others, key=lambda variant: variant.family in shown):
        found.setdefault(variant.family, []).append(variant)
    return found


def all_games() -> list[Variant]:
    return main_games() + [variant for family in other_families().values() for variant in family]


def daily_games() -> list[Variant]:
    return [variant for variant in all_games() if variant.has_daily]
