"""Backpropagation through the value network."""

import numpy as np

from benchmarks.coach.self_play import random_below
from games.coach.compiled import network as net
from games.coach.compiled.features import LANE_BITS, SHARED
from games.coach.compiled.network import MAX_INPUTS, NETWORK, SECOND_LAYER
from games.solver.compiled.jit import Array, Record, compiled, entry_point, inlined, struct

LEARNER = struct(
    card_count=np.int64,
    error=np.float64,  # A running mean of its square, in cards.
    current=NETWORK,
    gradient=NETWORK,
    sums=(np.float32, MAX_INPUTS),
    pooled=(np.float32, MAX_INPUTS),
    second=(np.float32, SECOND_LAYER),
    sum_errors=(np.float32, MAX_INPUTS),
    pooled_errors=(np.float32, MAX_INPUTS),
)


@entry_point
def find_gradient(session_array: Array, learner_array: Array, samples: Array, batch: int) -> None:
    """Add to the learner's gradient of the cross-entropy, for samples picked at random."""
    session, learner = session_array[0], learner_array[0]
    network = learner.current
    for _ in range(batch):
        sample = samples[random_below(session, min(session.samples, len(samples)))]
        net.clear(learner.sums, network.width * network.lanes)
        net.add_features(network, learner.sums, sample.features, sample.count)
        share = net.share_to_come(network, learner.sums, learner.pooled, learner.second)
        left = learner.card_count - sample.score
        error = sample.score + left * share - sample.target
        learner.error += (error**2 - learner.error) / 100_000
        _backpropagate(learner, sample, error / max(1, left))


@inlined
def _add_scaled(target: Array, source: Array, factor: float, count: int) -> None:
    for index in range(count):
        target[index] += np.float32(factor) * source[index]


@compiled
def _backpropagate(learner: Record, sample: Record, error: float) -> None:
    network, gradient, width = learner.current, learner.gradient, learner.current.width
    inputs = width if network.lanes == 1 else 2 * width
    net.clear(learner.pooled_errors, inputs)
    for unit in range(SECOND_LAYER):
        if unit == 0 or learner.second[unit] > 0:
            unit_error = error * network.third[unit]
            gradient.third[unit] += error * learner.second[unit]
            gradient.biases[unit] += unit_error
            _add_scaled(gradient.second[unit], learner.pooled, unit_error, inputs)
            _add_scaled(learner.pooled_errors, network.second[unit], unit_error, inputs)
    for lane in range(network.lanes):
        for index in range(width):
            pooled_error = learner.pooled_errors[index + (lane == SHARED) * width]
            at = lane * width + index
            learner.sum_errors[at] = pooled_error * (learner.sums[at] > 0)
    for index in range(sample.count):
        feature = sample.features[index]
        start = net.lane_start(network, feature)
        net.add_to(gradient.first, (feature >> LANE_BITS) * width, learner.sum_errors, start, width)
