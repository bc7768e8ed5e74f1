"""Where heart rate, breathing and vagal tone head, given the hormones."""

from historian_physio.constants import HORMONES, Constants, Rate
from historian_physio.hormones import Levels


def intercept(constants: Constants, rate: Rate) -> float:
    """The rate with no hormones at all."""
    hormones = constants.hormones
    return (
        rate.rest
        - rate.adrenaline * hormones["adrenaline"].mean
        - rate.noradrenaline * hormones["noradrenaline"].mean
        - rate.gaba * hormones["gaba"].mean
    )


def steady_rate(constants: Constants, rate: Rate, levels: Levels) -> float:
    level = dict(zip(HORMONES, levels, strict=True))
    return (
        intercept(constants, rate)
        + rate.adrenaline * level["adrenaline"]
        + rate.noradrenaline * level["noradrenaline"]
        + rate.gaba * level["gaba"]
    )


def steady_tone(constants: Constants, breath: float) -> float:
    return 1 / (1 + (breath / constants.vagus.half_at) ** 4)
