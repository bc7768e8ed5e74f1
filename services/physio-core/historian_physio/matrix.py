"""The 9D matrix: a weighted read of the hormones."""

import math
from collections.abc import Mapping

from historian_physio.body import Body
from historian_physio.constants import HORMONES, Constants

Dimensions = Mapping[str, float]


def read_matrix(constants: Constants, body: Body) -> Dimensions:
    """Each value is strictly between 0 and 1, so there is always room to move."""
    share = constants.matrix.habituation.share
    signals = {}
    for name, felt, usual in zip(HORMONES, body.felt, body.usual, strict=True):
        mean = constants.hormones[name].mean
        signals[name] = felt - mean - share * (usual - mean)
    matrix = {}
    for name, read in constants.matrix.dimensions.items():
        push = sum([weight * signals[hormone] for hormone, weight in read.weights.items()])
        matrix[name] = read.rest / (read.rest + (1 - read.rest) * math.exp(-push))
    return matrix


def distance(constants: Constants, one: Dimensions, other: Dimensions) -> float:
    """From 0 to 1."""
    squares = sum([(value - other[name]) ** 2 for name, value in one.items()])
    return math.tanh(math.sqrt(squares / len(one)) / constants.matrix.far)
