import pytest

from tests.creations.ldraw.survey.surveys import only_minifig, survey_of
from tests.ldraw_models import (
    horse,
    horse_with_rider,
    minifig,
    place,
    shift,
    stack,
    turn,
    wagon,
    wagon_with_driver,
)


@pytest.mark.parametrize("at", [shift(), turn("z", 70)], ids=["level", "banked"])
def test_a_driver_sits_in_the_wagon(at):
    driver = only_minifig(wagon_with_driver(at))
    assert driver.carrier == 0
    assert driver.is_seated


def test_a_rider_is_on_the_horse_and_not_in_the_cart_behind():
    found = survey_of(wagon() + horse_with_rider(shift(z=-160)))
    assert found.things[found.minifigs[0].carrier].is_steed
    assert found.minifigs[0].is_seated


def test_a_sentry_stands_on_the_wall():
    sentry = only_minifig(stack("3001", 3) + minifig(shift(y=-72)))
    assert sentry.carrier == 0
    assert not sentry.is_seated


@pytest.mark.parametrize(
    "surroundings",
    [
        stack("3001", 5, shift(z=30)),
        place("3811") + stack("3001", 5, shift(z=30)),
        place("3031"),
        horse(shift(z=80)),
    ],
    ids=["by a wall", "on a baseplate", "on a plate", "under a horse's nose"],
)
def test_a_figure_on_the_ground_has_no_carrier(surroundings):
    assert only_minifig(surroundings + minifig()).carrier is None
