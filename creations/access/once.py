"""Makes a resent form, or the second half of a double click, do nothing new."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.db import transaction
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils import timezone

from creations.access.keys import device_of, digest
from creations.models import Receipt

P = ParamSpec("P")
R = TypeVar("R", bound=HttpResponseBase)
FIELD = "once"
_KEPT_FOR = timedelta(days=2)


def once(
    view: Callable[Concatenate[HttpRequest, P], R],
) -> Callable[Concatenate[HttpRequest, P], R | HttpResponseRedirect]:
    """For a view that redirects when it has acted. Its form holds `{% once %}`."""

    @wraps(view)
    def wrapper(
        request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs
    ) -> R | HttpResponseRedirect:
        if FIELD not in request.POST:
            return view(request, *args, **kwargs)
        with transaction.atomic():
            receipt, is_first = Receipt.objects.get_or_create(digest=_digest(request))
            if not is_first:
                return HttpResponseRedirect(receipt.location)
            response = view(request, *args, **kwargs)
            _settle(receipt, response)
            return response

    return wrapper


def _digest(request: HttpRequest) -> str:
    """Names one sending of a form. One that was changed after Back counts as a new one."""
    fields = dict(request.POST.lists())
    fields.pop("csrfmiddlewaretoken", None)
    content = sorted(fields.items())
    return digest(repr((device_of(request).key, request.get_full_path(), content)))


def _settle(receipt: Receipt, response: HttpResponseBase) -> None:
    """Keeps the receipt only if the view has acted, so that a refused form can be sent again."""
    if response.status_code != 302:
        receipt.delete()
        return
    receipt.location = response["Location"]
    receipt.save()
    Receipt.objects.filter(created_at__lt=timezone.now() - _KEPT_FOR).delete()
