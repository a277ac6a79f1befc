"""Short runs of the campaign. How long a silence lasts is the full benchmark's to judge."""

import pytest

from benchmarks.faults import campaign
from benchmarks.faults.cluster import RECOVERY_SECONDS
from benchmarks.faults.kinds import FAULTS


@pytest.mark.parametrize("store", FAULTS)
async def test_every_kind_of_fault_loses_nothing_and_leaves_no_server_stuck(store):
    report = await campaign.run(store, len(FAULTS[store]), seed=1)
    assert (report.lost, report.doubled, report.errors) == (0, 0, [])
    assert len(report.faults) == len(FAULTS[store])
    assert report.answered > report.faults.total()
    assert report.resent > 0
    assert report.longest_silence < RECOVERY_SECONDS


async def test_a_move_that_is_answered_and_not_stored_is_caught():
    report = await campaign.run("sqlite", 1, seed=1, plant="lost-move")
    assert report.lost > 0
    assert not report.has_passed
