import math
import random
from collections import Counter

import numpy as np
import pytest
from pydantic import TypeAdapter

from creations.ldraw.survey.found import Survey
from creations.ldraw.survey.sizes import length_without
from creations.ldraw.survey.surveying import survey
from tests import ldraw_models as models
from tests.creations.ldraw.survey.surveys import survey_of
from tests.ldraw_models import mpd, place, shift, turn
from tests.parts_library import model_of

SURVEYS = TypeAdapter(Survey)
TRIANGLE = "3 4 0 0 0 50 0 0 0 0 30\n"
INGREDIENTS = [
    TRIANGLE,
    "3 4 0 0 0 0 0 0 0 0 0\n",
    place("3865"),
    place("973") + place("3626b", shift(y=-24)),
    models.minifig(right=models.SWORD, seated=True),
    models.horse(),
    models.wagon(),
    models.stack("3005", 3),
]


@pytest.fixture(scope="module")
def castle():
    return survey_of(models.castle())


def test_the_castle_has_four_kinds_of_minifig(castle):
    assert Counter(minifig.items for minifig in castle.minifigs) == {
        ("Bow",): 4,
        ("Spear",): 3,
        ("Shield", "Sword"): 3,
        ("Lance", "Shield"): 2,
    }


def test_the_castle_has_a_keep_and_two_horses(castle):
    assert [thing.name for thing in castle.things] == ["Keep", "Horse", "Horse"]
    assert castle.things[0].length == 560


def test_a_survey_survives_json(castle):
    assert SURVEYS.validate_json(SURVEYS.dump_json(castle, warnings="error")) == castle


def test_it_passes_on_what_was_wrong_with_the_file():
    found = survey(model_of(place("3001") + place("nowhere") * 2 + "1 4 oops\n"))
    assert found.missing == {"nowhere.dat": 2}
    assert found.bad_lines == 1
    assert found.extent == (80, 28, 40)


def test_one_triangle_is_a_thing():
    assert survey_of(TRIANGLE).things[0].length == 50


def odd_place(chance):
    """Turned, and perhaps flattened, mirrored, sheared or blown up."""
    matrix = turn(chance.choice("xyz"), chance.choice([0, 45, 90, chance.uniform(0, 360)]))
    for _ in range(chance.choice([0, 0, 1, 3, 9])):
        matrix[chance.randrange(3), chance.randrange(3)] = chance.choice([0, 0, 0, -1, 0.001, 20])
    if chance.random() < 0.1:
        matrix[:3, :3] = 0
    return shift(*(chance.choice([0, chance.uniform(-150, 150)]) for _ in range(3))) @ matrix


def odd_model(seed):
    chance = random.Random(seed)
    files = {f"{number}.ldr": chance.choice(INGREDIENTS) for number in range(3)}
    for name in ("inner.ldr", "outer.ldr"):
        uses = chance.choices(list(files), k=chance.randint(1, 5))
        files = {name: "".join(place(used, odd_place(chance)) for used in uses), **files}
    return mpd(files)


@pytest.mark.parametrize("seed", [*range(25), 533])
def test_any_model_is_shared_out_whole_and_measured(seed):
    found = survey_of(odd_model(seed))
    finds = [*found.minifigs, *found.things]
    assert sorted(part for find in finds for part in find.parts) == list(range(found.part_count))
    for find in finds:
        assert np.linalg.det(find.facing) == pytest.approx(1)
    for thing in found.things:
        assert math.isfinite(thing.length)
        assert length_without(thing, []) == pytest.approx(thing.length, abs=0.2)
    assert SURVEYS.validate_json(SURVEYS.dump_json(found, warnings="error")) == found
