"""A digital model while the player looks it over. It waits outside any library, like any upload.

Its file and its pictures are rows of their own, so that a change of mind rewrites neither.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from django.db import transaction
from django.db.models import F, QuerySet
from pydantic import BaseModel

from armies.files import staging
from armies.files.digital_models.choices import Choices, Pose
from armies.files.digital_models.reading import SurveyedModel
from armies.models import StagedFile, StagedImport
from creations.ldraw.survey.found import Survey
from creations.ldraw.workers import ModelFile
from creations.refusals import SaveRefusedError

_MODEL_FILE = "model"
GONE = "It waited too long, or was cancelled. Choose the file again."


class Draft(BaseModel):
    survey: Survey
    file_name: str
    library: Path | None
    choices: Choices
    is_for_one_design: bool = False  # Then the editor shows it, and takes one picture from it.
    poses: dict[str, Pose] = {}  # By the keys of finds.
    failures: dict[str, str] = {}  # Why a picture could not be drawn, by its name.
    added_to: str = ""  # The id of the army that its units last went to.


def stage_model(device: str, model: SurveyedModel, draft: Draft) -> str:
    return staging.stage(device, draft, files={_MODEL_FILE: model.file.data})


def _rows(ticket: staging.Ticket) -> QuerySet[StagedImport]:
    return staging.staged_rows(ticket).filter(contents__has_key="survey")


def find_draft(ticket: staging.Ticket) -> Draft | None:
    waiting = _rows(ticket).first()
    return Draft.model_validate(waiting.contents) if waiting else None


@contextmanager
def changing(ticket: staging.Ticket) -> Iterator[Draft]:
    """The draft, locked until the block ends, and then saved."""
    with transaction.atomic():
        waiting = _rows(ticket).select_for_update().first()
        if waiting is None:
            raise SaveRefusedError(f"That model is gone. {GONE}", status=410)
        draft = Draft.model_validate(waiting.contents)
        yield draft
        waiting.contents = draft.model_dump(mode="json")
        waiting.save(update_fields=["contents"])


def _files(ticket: staging.Ticket) -> QuerySet[StagedFile]:
    return StagedFile.objects.filter(staged__device=ticket.device, staged__token=ticket.token)


def file_names(ticket: staging.Ticket) -> set[str]:
    return set(_files(ticket).values_list("name", flat=True))


def file_named(ticket: staging.Ticket, name: str) -> bytes | None:
    content = _files(ticket).filter(name=name).values_list("content", flat=True).first()
    return None if content is None else bytes(content)


@transaction.atomic
def keep_files(ticket: staging.Ticket, files: Mapping[str, bytes]) -> None:
    """Another tab may have drawn the same, or cancelled it all."""
    waiting = staging.staged_rows(ticket).defer("contents").select_for_update().first()
    if waiting is None:
        return
    for name in files.keys() - file_names(ticket):
        waiting.files.create(name=name, content=files[name])
        staging.staged_rows(ticket).update(size=F("size") + len(files[name]))


def model_file(ticket: staging.Ticket, draft: Draft) -> ModelFile | None:
    data = file_named(ticket, _MODEL_FILE)
    return None if data is None else ModelFile(data, draft.library)


def has_model_file(ticket: staging.Ticket) -> bool:
    return _files(ticket).filter(name=_MODEL_FILE).exists()


def forget_model_file(ticket: staging.Ticket) -> None:
    """Its pictures stay for a while, so that Back still leads to the page."""
    _files(ticket).filter(name=_MODEL_FILE).delete()
