"""A state as a point in Oklab, where distance is the difference that an eye sees."""

from historian_contracts.body import Color
from historian_physio.constants import Constants, Weighted
from historian_physio.matrix import Dimensions


def color_of(constants: Constants, matrix: Dimensions) -> Color:
    dimensions, palette = constants.matrix.dimensions, constants.color

    def along(axis: Weighted) -> float:
        moves = [w * (matrix[name] - dimensions[name].rest) for name, w in axis.weights.items()]
        return round(axis.rest + sum(moves), 4)

    lightness, a, b = along(palette.lightness), along(palette.a), along(palette.b)
    return Color(lightness=lightness, a=a, b=b, hex=to_hex(lightness, a, b))


def to_hex(lightness: float, a: float, b: float) -> str:
    """As sRGB, by the matrices that define Oklab. What a screen can't show is clipped."""
    long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3
    medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3
    short = (lightness - 0.0894841775 * a - 1.2914855480 * b) ** 3
    red = 4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short
    green = -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short
    blue = -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short
    return "#" + bytes(map(_channel, (red, green, blue))).hex()


def _channel(linear: float) -> int:
    linear = min(max(linear, 0), 1)
    curved = 12.92 * linear if linear <= 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055
    return round(255 * curved)
