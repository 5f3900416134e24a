"""Links within the library page: to a design, and to the other pages of a shelf."""

from dataclasses import dataclass

from django.urls import reverse

from armies.library.shelves import Shelf, page_showing
from creations.models import SavedDesign


@dataclass(frozen=True)
class PageLink:
    label: str
    url: str = ""  # A gap between page numbers has none.
    is_current: bool = False


@dataclass(frozen=True)
class Pager:
    previous_url: str
    links: list[PageLink]
    next_url: str


def url_showing(design: SavedDesign) -> str:
    page = page_showing(design)
    query = {"designs": page} if page > 1 else {}
    return reverse("library", query=query, fragment=f"design-{design.pk}")


def pager_for(shelf: Shelf, place: dict[str, str]) -> Pager | None:
    """The links to a shelf's other pages, or None if it has only one."""
    page = shelf.page
    if not page.has_other_pages():
        return None

    def url(number: object) -> str:
        return reverse("library", query=place | {shelf.name: str(number)}, fragment=shelf.name)

    links = []
    for number in page.paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1):
        if isinstance(number, int):
            links.append(PageLink(str(number), url(number), is_current=number == page.number))
        else:
            links.append(PageLink("…"))
    return Pager(
        previous_url=url(page.number - 1) if page.has_previous() else "",
        links=links,
        next_url=url(page.number + 1) if page.has_next() else "",
    )
