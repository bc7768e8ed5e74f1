"""Loads the catalogue, the units and the drugs, so that no request pays for it."""

from historian_record import units
from historian_record.catalogue import markers_named, mentions
from historian_record.drugs import ingredient_of


def warm_up() -> None:
    units.warm_up()
    markers_named("glucose")
    mentions("glucose")
    ingredient_of("aspirin")
