"""Keeps the computed styles of a page and its margins from one document to the next."""

from typing import Any

from weasyprint.layout.page import set_page_type_computed_styles

_MOST_REMEMBERED = 100

# A page's style under the key None, and those of its margins under their names.
_pages: dict[tuple[object, ...], dict[str | None, object]] = {}


def style_the_page(page_type: object, html: Any, styles: Any) -> None:
    """As WeasyPrint's `set_page_type_computed_styles`. A page inherits from the root element."""
    root_style = styles(html.etree_element)  # The page's style keeps it, and so its id.
    key = (page_type, id(root_style), *styles._sheets)
    computed = styles.get_computed_styles()
    if key not in _pages:
        if len(_pages) >= _MOST_REMEMBERED:
            _pages.clear()
        set_page_type_computed_styles(page_type, html, styles)
        _pages[key] = {
            margin: style for (owner, margin), style in computed.items() if owner == page_type
        }
    for margin, style in _pages[key].items():
        computed[page_type, margin] = style
