"""Counts for the metrics page. Plain numbers, because they are kept on the path of every move."""

from collections import Counter

open_sockets: Counter[str] = Counter()  # By kind: "game", "race" or "deal".
commands: Counter[str] = Counter()  # By outcome: "ok", or a refusal's code.
