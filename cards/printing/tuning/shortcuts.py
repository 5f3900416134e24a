"""Quicker ways to the same answers, for small functions that WeasyPrint calls for every box."""

from collections.abc import Iterable
from typing import Any

from weasyprint.layout.float import avoid_collisions
from weasyprint.layout.page import make_margin_boxes
from weasyprint.matrix import Matrix


def is_in_normal_flow(box: Any) -> bool:
    style = box.style
    return style["float"] == "none" and style["position"] in ("static", "relative", "sticky")


def collapse_margin(margins: list[float]) -> float:
    with_zero = [0, *margins]
    return max(with_zero) + min(with_zero)


def room_for_a_line(context: Any, line: Any, block: Any, outer: bool) -> Any:
    """As `avoid_collisions`: its left, its top and its width. Few lines have a float to avoid."""
    if context.excluded_shapes or block.style["direction"] == "rtl":
        return avoid_collisions(context, line, block, outer)
    return block.content_box_x(), line.position_y, block.width


def matrix_product(rows: Any, other: Any) -> Any:
    columns = list(zip(*other, strict=True))
    return Matrix(matrix=[[x * a + y * b + z * c for a, b, c in columns] for x, y, z in rows])


def margin_boxes(context: object, page: Any, state: object) -> Iterable[object]:
    """WeasyPrint makes sixteen empty ones even for a card, which has no margins."""
    if page.margin_top == page.margin_bottom == page.margin_left == page.margin_right == 0:
        return ()
    boxes: Iterable[object] = make_margin_boxes(context, page, state)
    return boxes


def no_named_pages(box: object) -> tuple[str, str]:
    """As `page_values`, which searches all of a box's children. Our pages have no names."""
    return "", ""


def no_metadata(html: object) -> dict[str, object]:
    """Only pages are taken from these PDFs, and the one that they are bound into has its own."""
    return {}


def no_stylesheets(*_: object) -> tuple[()]:
    """A manuscript names its stylesheets, so its HTML need not be searched for any."""
    return ()
