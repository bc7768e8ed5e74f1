"""A state in a few words."""

import math

from historian_contracts.body import Qualia
from historian_physio.constants import Constants, Feeling
from historian_physio.matrix import Dimensions, distance


def qualia_of(constants: Constants, matrix: Dimensions, resting: Dimensions) -> Qualia:
    words = constants.qualia
    intensity = round(distance(constants, matrix, resting), 4)
    if intensity < words.faint:
        return Qualia(intensity=intensity, tone=words.rest.tone, texture=words.rest.texture)

    def nearness(feeling: Feeling) -> float:
        direction = feeling.direction
        along = sum([(matrix[name] - resting[name]) * way for name, way in direction.items()])
        return along / math.hypot(*direction.values())

    feeling, is_strong = max(words.feelings, key=nearness), intensity >= words.strong
    return Qualia(
        intensity=intensity, tone=feeling.tone[is_strong], texture=feeling.texture[is_strong]
    )
