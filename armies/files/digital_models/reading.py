"""Reads a digital model, and makes an army of it for those who have no preview."""

import io
from dataclasses import dataclass
from typing import IO

from armies.files.army_file import ArmyFile
from armies.files.digital_models.choices import Choices
from armies.files.digital_models.guesses import guesses, omissions
from armies.files.digital_models.naming import title_of
from armies.files.digital_models.units import FoundArmy
from armies.files.errors import ArmyFileError
from armies.rules.army import MAX_ENTRIES, Army
from armies.rules.heading import Heading
from creations.ldraw.errors import ModelError
from creations.ldraw.library.finding import find_library
from creations.ldraw.limits import MAX_BYTES
from creations.ldraw.reading.bundle import is_a_model
from creations.ldraw.survey.found import Survey
from creations.ldraw.workers import ModelFile
from creations.rulesets import DEFAULT_RULESET
from creations.values.photos import digest_of


@dataclass(frozen=True)
class SurveyedModel:
    file: ModelFile
    survey: Survey


def read_digital_model(source: IO[bytes]) -> SurveyedModel:
    data = source.read(MAX_BYTES + 1)
    if not data.strip():
        raise ArmyFileError("The file is empty.")
    if len(data) <= MAX_BYTES and not is_a_model(io.BytesIO(data)):
        raise ArmyFileError("This is not a digital model. Use an .io, .ldr, .mpd or .dat file.")
    file = ModelFile(data, find_library())
    try:
        return SurveyedModel(file, file.survey())
    except ModelError as error:
        raise ArmyFileError(str(error), http_status=error.http_status) from None


def army_of(model: SurveyedModel, file_name: str, ruleset: str, with_pictures: bool) -> ArmyFile:
    """By the default choices. Its notices say what those were."""
    title = title_of(model.survey, file_name)
    heading = Heading(name=title, ruleset=ruleset or DEFAULT_RULESET)
    found = FoundArmy(model.survey, title, heading, Choices(), poses={})
    sittings = {unit.picture_name: unit.sitting for unit in found.kept} if with_pictures else {}
    try:
        drawn = model.file.draw_all(sittings)
    except ModelError as error:
        raise ArmyFileError(str(error)) from None
    digests = {name: digest_of(picture.photo) for name, picture in drawn.items()}
    photos = {digests[name]: picture.photo for name, picture in drawn.items()}
    army = found.army(digests)
    check_length(army)
    return ArmyFile(army, photos, (*omissions(found), *guesses(found)))


def check_length(army: Army) -> None:
    if len(army.entries) > MAX_ENTRIES:
        entries = f"That makes {len(army.entries)} entries"
        raise ArmyFileError(f"{entries}, and an army holds at most {MAX_ENTRIES}. Leave some out.")
