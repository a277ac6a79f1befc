"""Injects faults while people play, and fails if a move is lost or doubled or a server is silent.

    python -m benchmarks.faults [--faults 1000] [--seed 1] [--stores sqlite postgres]

`--plant` puts a defect into the servers, to show that the campaign catches it.
"""

import argparse
import asyncio
import sys

from benchmarks.faults import campaign
from benchmarks.faults.kinds import FAULTS
from benchmarks.site import STORES


async def main(arguments: argparse.Namespace) -> bool:
    """The stores run at the same time. Each gets as many faults of a kind as the other."""
    kinds = {store: len(FAULTS[store]) for store in arguments.stores}
    counts = {
        store: round(arguments.faults * n / sum(kinds.values())) for store, n in kinds.items()
    }
    runs = (campaign.run(store, n, arguments.seed, arguments.plant) for store, n in counts.items())
    reports = await asyncio.gather(*runs)
    for store, report in zip(counts, reports, strict=True):
        print(f"{STORES[store]}: {report.faults.total()} faults, seed {arguments.seed}")
        for name, count in sorted(report.faults.items()):
            print(f"  {name}: {count}, longest silence {report.silences[name]:.1f} s")
        for error in report.errors:
            print(f"  {error}")
        print(
            f"  {report.answered:,} moves answered after {report.resent:,} resends: "
            f"{report.lost} lost, {report.doubled} doubled, "
            f"longest silence {report.longest_silence:.1f} s. "
            + ("Passed." if report.has_passed else "FAILED.")
        )
    return all(report.has_passed for report in reports)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=list(STORES))
    parser.add_argument("--plant", choices=campaign.PLANTS)
    sys.exit(not asyncio.run(main(parser.parse_args())))
