"""Long forms that can be saved more than once: the unit editor, and an army's details.

A save can succeed while its answer is lost. The player then saves again, perhaps after typing on.
So the server remembers what each visit to such a form has saved, and a later save builds on that.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django_htmx.http import HttpResponseClientRedirect

from creations.access.htmx import HtmxRequest
from creations.access.keys import device_of, digest, new_key
from creations.access.once import FIELD
from creations.models import FormVisit

_KEPT_FOR = timedelta(days=14)  # As long as drafts.js keeps a draft.


@contextmanager
def visit_to(form_name: str, request: HttpRequest) -> Iterator[FormVisit]:
    """The visit that the form's `{% once %}` token names, locked until the block ends."""
    token = request.POST.get(FIELD) or new_key()
    key = digest(repr((device_of(request).key, form_name, token)))
    with transaction.atomic():
        visit, _ = FormVisit.objects.select_for_update().get_or_create(digest=key)
        yield visit
        if visit.saved:
            visit.save()
        else:
            visit.delete()
        FormVisit.objects.filter(created_at__lt=timezone.now() - _KEPT_FOR).delete()


def leave_form(request: HtmxRequest, next_url: str, form_url: str) -> HttpResponse:
    """The answer to a save. A script also learns where the saved thing is edited, for Back."""
    if not request.htmx:
        return HttpResponseRedirect(next_url)
    response = HttpResponseClientRedirect(next_url)
    response["Content-Location"] = form_url
    return response
