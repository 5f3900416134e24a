"""Where a player is in the library page: a search, and a page of each shelf.

Buttons there pass it on in their addresses, so that their views can lead back to it.
"""

from django.http import HttpRequest
from django.urls import reverse

# Each shelf's name is also the parameter that holds its page number.
PAGE_SIZES = {"armies": 12, "designs": 36, "nights": 5, "battles": 10, "bin": 10}
_MAX_QUERY = 200


def place_of(request: HttpRequest) -> dict[str, str]:
    """The search and the page numbers in a request's address."""
    names = ("q", *PAGE_SIZES)
    return {name: request.GET[name][:_MAX_QUERY] for name in names if request.GET.get(name)}


def url_of_place(request: HttpRequest) -> str:
    return reverse("library", query=place_of(request))
