"""The games, as pages list and group them."""

from collections.abc import Iterable

from games.engine.variants import VARIANTS, Variant


def main_games() -> list[Variant]:
    return [variant for variant in VARIANTS.values() if variant.is_main]


def families() -> dict[str, list[Variant]]:
    return _by_family(VARIANTS.values())


def other_families() -> dict[str, list[Variant]]:
    """The families without the main games, which every list puts first."""
    return _by_family(variant for variant in VARIANTS.values() if not variant.is_main)


def daily_games() -> list[Variant]:
    return [variant for variant in VARIANTS.values() if variant.has_daily]


def _by_family(variants: Iterable[Variant]) -> dict[str, list[Variant]]:
    found: dict[str, list[Variant]] = {}
    for variant in variants:
        found.setdefault(variant.family, []).append(variant)
    return found
