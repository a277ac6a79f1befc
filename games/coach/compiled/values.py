"""Values the positions of a search, from the sums that are cached for each pile."""

from games.coach.compiled import features, network
from games.coach.compiled.table import Table
from games.coach.compiled.workspace import Workspace
from games.solver.compiled.jit import Array, Record, compiled
from games.solver.compiled.moves import wanted_by
from games.solver.compiled.piles import UNKNOWN

_STOCK, _NODE, _CHILD = range(3)


@compiled
def _size(work: Workspace) -> int:
    return int(work.network.width * work.network.lanes)


@compiled
def _flush_features(work: Workspace, sums: Array) -> None:
    network.add_features(work.network, sums, work.features, work.feature_count)
    work.feature_count = 0


@compiled
def set_stock(work: Workspace, table: Table) -> None:
    work.feature_count = 0
    network.clear(work.sums[_STOCK], _size(work))
    features.add_stock_features(work, table)
    _flush_features(work, work.sums[_STOCK])


@compiled
def _sum_pile(work: Workspace, number: int) -> None:
    pile = work.piles[number]
    if pile.costed_at == UNKNOWN:
        pile.costed_at = 0
        network.clear(work.pile_sums[number], _size(work))
        features.add_pile_features(work, pile)
        _flush_features(work, work.pile_sums[number])


@compiled
def set_parent(work: Workspace, node: Record) -> None:
    size, sums = _size(work), work.sums[_NODE]
    network.fill(sums, work.sums[_STOCK], size)
    for pile in range(work.rules.piles):
        _sum_pile(work, node.row[pile])
        network.add_to(sums, 0, work.pile_sums[node.row[pile]], 0, size)


@compiled
def add_position_features(work: Workspace, node: Record) -> None:
    wanted = wanted_by(work, node.row, work.rules.columns + 1, work.rules.piles)
    features.add_position_features(work, node, wanted)


@compiled
def value_of(work: Workspace, parent: Record, child: Record) -> float:
    """The expected final score if the next move is a draw. Call `set_parent` first."""
    size, sums = _size(work), work.sums[_CHILD]
    network.fill(sums, work.sums[_NODE], size)
    for pile in range(work.rules.piles):
        old, new = parent.row[pile], child.row[pile]
        if old != new:
            _sum_pile(work, new)
            network.swap(sums, work.pile_sums[old], work.pile_sums[new], size)
    add_position_features(work, child)
    _flush_features(work, sums)
    work.progress.effort += 1
    share = network.share_to_come(work.network, sums, work.pooled, work.second)
    return float(child.score + (work.card_count - child.score) * share)
