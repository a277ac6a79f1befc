"""The beam search, for games that go once through a stock and hide nothing else."""

from games.engine.variants import Variant


def fits(variant: Variant) -> bool:
    return variant.is_plain and not any(build.alternate_colours for build in variant.columns)
