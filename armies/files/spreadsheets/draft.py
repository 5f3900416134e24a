"""A spreadsheet while the player checks it. It waits outside any library, like any upload."""

from pydantic import BaseModel

from armies.files import staging
from armies.files.spreadsheets.corrections import Corrections
from armies.files.spreadsheets.worksheet import Book


class Draft(BaseModel):
    book: Book
    corrections: Corrections = Corrections(guesses_slips=True)


def find_draft(ticket: staging.Ticket) -> Draft | None:
    waiting = staging.staged_rows(ticket).filter(contents__has_key="book").first()
    return Draft.model_validate(waiting.contents) if waiting else None


def update_draft(ticket: staging.Ticket, draft: Draft) -> None:
    staging.staged_rows(ticket).update(contents=draft.model_dump(mode="json"))
