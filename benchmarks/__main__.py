"""Every socket benchmark, on both stores: python -m benchmarks"""

from benchmarks import hints, long_game, many_players, throughput, tournament
from benchmarks.site import STORES

for store in STORES:
    throughput.measure(store, socket_count=100, rounds=3)
    many_players.run(store)
    tournament.run(store)
    long_game.run(store)
    hints.run(store)
