"""Small random endgames, and a search of them that knows only the engine."""

from collections import Counter
from dataclasses import replace

from games.engine import moves
from games.engine.builds import EMPTY, Build
from games.engine.cards import DECK, RANKS, shift
from games.engine.position import Position
from games.engine.variants import Variant


def invented_variant(rng):
    """One or two decks, a few columns, and any mix of rules."""
    decks, by_suit = rng.choice((1, 2)), rng.random() < 0.5

    def column():
        direction = rng.choice(("up", "down"))
        ends_with = rng.choice((None, "A" if direction == "down" else "K", rng.choice(RANKS)))
        starts_with = rng.choice((None, None, None, "K"))
        return Build(direction, by_suit != (rng.random() < 0.2), starts_with, ends_with)

    def foundation():
        direction, first = rng.choice(("up", "down")), rng.choice("AAK5")
        last = shift(first, -1 if direction == "up" else 1)
        return Build(direction, by_suit, first, rng.choice((last, last, None)))

    columns = (column(),) * rng.randint(1, 3) + (column(),) * rng.randint(0, 1)
    foundations = (foundation(),) * 4
    if decks == 2:
        foundations += rng.choice((foundations, (foundation(),) * 4))
    return Variant("invented", "Invented", decks, 1, columns, foundations)


def invented_relative(rng):
    """An invented game whose columns alternate colours, lift runs, or do both."""
    variant = invented_variant(rng)
    alternates, lifts = rng.choice(((True, "card"), (True, "run"), (False, "run")))
    columns = [replace(build, alternate_colours=alternates) for build in variant.columns]
    if lifts == "run":
        columns = [replace(columns[0], ends_with=columns[0].ends_with or "A")] * len(columns)
    return replace(variant, columns=tuple(columns), lifts=lifts)


def endgame(variant, cards_left, rng):
    """Foundations filled by their rules, and the other cards anywhere."""
    piles, homed = [[] for _ in variant.pile_names], []
    left = Counter(DECK * variant.decks)
    while options := [
        (pile, card)
        for pile in variant.foundation_piles
        for card in sorted(variant.takes(pile, piles[pile][-1] if piles[pile] else EMPTY))
        if left[card]
    ]:
        pile, card = rng.choice(options)
        piles[pile].append(card)
        homed.append(pile)
        left[card] -= 1
    cards = [*left.elements(), *(piles[pile].pop() for pile in homed[: -cards_left - 1 : -1])]

    # The less they are mixed, the deeper lie the cards that are needed first.
    mixing = rng.choice((10, 30, 1000))
    order = sorted(range(len(cards)), key=lambda index: index + rng.uniform(0, mixing))
    cards = [cards[index] for index in order]
    stock = [cards.pop() for _ in range(rng.randint(0, cards_left // 2))][::-1]
    # With a deep waste and one card to a column, the solver's pruning has no slack.
    in_waste = rng.choice((rng.randint(0, len(cards) // 2), len(cards) - len(variant.columns)))
    piles[0] = [cards.pop() for _ in range(in_waste)]
    for index, card in enumerate(reversed(cards)):
        piles[1 + index % len(variant.columns)].append(card)
    return Position(variant, tuple(map(tuple, piles)), tuple(stock))


def can_be_won(start, most_positions):
    """Tries every legal move. None if there are too many positions to tell."""
    variant = start.variant
    rules = [0, *map(list(variant.builds.values()).index, variant.builds.values())]
    on_table = range(variant.column_piles.stop)

    def key(position):
        piles = (
            (pile == 0, pile in on_table, rules[pile], cards if pile in on_table else cards[-1:])
            for pile, cards in enumerate(position.piles)
        )
        return position.drawn, *sorted(piles)

    seen, waiting = {key(start)}, [start]
    while waiting and len(seen) < most_positions:
        position = waiting.pop()
        if position.score == variant.goal:
            return True
        for move in sorted(moves.legal_moves(position), key=lambda move: "-f" in move):
            reached = moves.make(position, move)
            if (reached_key := key(reached)) not in seen:
                seen.add(reached_key)
                waiting.append(reached)
    return None if waiting else False
