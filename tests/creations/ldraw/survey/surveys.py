"""Surveys of small models, for the tests of this folder."""

from creations.ldraw.survey.surveying import survey
from tests.parts_library import model_of


def survey_of(text):
    found = survey(model_of(text))
    assert not found.missing
    return found


def only_minifig(text):
    (minifig,) = survey_of(text).minifigs
    return minifig


def only_thing(text):
    (thing,) = survey_of(text).things
    return thing


def line_count(text):
    return len(text.splitlines())
