"""The scenarios that a host can pick."""

import pytest

from armies.rules.scenario import Scenario, our_scenarios


def test_there_are_ten_with_different_names():
    assert len({scenario.name for scenario in our_scenarios().values()}) == 10


@pytest.mark.parametrize("scenario", our_scenarios().values(), ids=our_scenarios())
def test_each_is_whole_and_comes_back_from_its_json(scenario):
    assert set(scenario.as_json()) == set(Scenario.model_fields)
    assert Scenario.model_validate(scenario.as_json()) == scenario
