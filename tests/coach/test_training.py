import pytest

from benchmarks.coach import train
from games.engine.variants import PENTA


@pytest.mark.slow
def test_training_is_repeatable_and_learns(tmp_path, capsys):
    paths = [tmp_path / name for name in ("a.npz", "b.npz", "c.npz")]
    for path in paths[:2]:
        train.train(PENTA, 64, 1, path)
    assert paths[0].read_bytes() == paths[1].read_bytes()
    capsys.readouterr()
    train.train(PENTA, 2560, 1, paths[2])
    lines = capsys.readouterr().out.splitlines()
    means = [float(line.split("mean ")[1].split(",")[0]) for line in lines]
    assert sum(means[-4:]) / 4 > means[0] + 4
