"""Keeps computed styles from one document to the next, since all cards are much alike.

WeasyPrint shares a style only between equal siblings. Here two elements share one if the same
rules and attributes apply to them and to all their ancestors. Neither @layer nor viewport units
work with this, and our stylesheets do without them.
"""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.css import InitialStyle, StyleFor, declaration_precedence, find_style_attributes
from weasyprint.css.validation import preprocess_declarations

from cards.printing.tuning.matching import Place, Rule, place_of
from cards.printing.tuning.styles import QuickStyle

_MOST_REMEMBERED = 1000  # Kinds of element. A dozen cards have about 150.
# Those that WeasyPrint turns into declarations, apart from `style`.
_ATTRIBUTES = ("lang", "id", "name", "width", "height")
_NOT_INHERITED = re.compile(r"(?<![\w-])(height|min-height|background-[a-z]+):[^;]*")
_NO_LAYER = float("inf")  # How WeasyPrint ranks a rule that is in no @layer.

# An element's style under the key None, and those of its pseudo-elements under their names.
Styles = dict[str | None, Any]


class _Kind(NamedTuple):
    """All that an element's style depends on, apart from its parent."""

    tag: str
    rules: tuple[object, ...]
    attributes: tuple[str | None, ...]
    inline_style: str

    @property
    def as_a_parent(self) -> "_Kind":
        """Without its height and background, which vary, and which its children do not inherit.

        One that asks to, as `.glory` does, needs the army's colour in its own `style` too.
        """
        return self._replace(inline_style=_NOT_INHERITED.sub("", self.inline_style))


@dataclass
class _Children:
    """What is remembered of the children of one kind of element."""

    styles: dict[_Kind, Styles] = field(default_factory=dict)
    children: dict[_Kind, "_Children"] = field(default_factory=dict)


@dataclass
class _Memory:
    roots: _Children = field(default_factory=_Children)
    # The rules of each remembered kind. While they are kept here, nothing else can get their ids.
    rules: list[list[Rule]] = field(default_factory=list)


class RememberedStyles(StyleFor):  # type: ignore[misc]
    """The styles of one document's elements."""

    _memory = _Memory()

    def __init__(self, html: Any, sheets: Any, _hints: bool, fonts: object, links: Any) -> None:
        if len(self._memory.rules) > _MOST_REMEMBERED:
            RememberedStyles._memory = _Memory()
        self._html = html
        self._links = links
        # StyleFor's own methods use these.
        self._cascaded_styles: dict[object, object] = {}
        self._computed_styles: dict[object, Any] = {}
        self._sheets = sheets
        self.font_config = fonts
        self.initial_page_sizes = {"box": None, "area": None}
        root = place_of(html.wrapper_element, sheets, parent=None, previous=None)
        self._visit(html.wrapper_element, root, None, self._memory.roots)

    def _visit(self, wrapper: Any, place: Place, parent_style: Any, siblings: _Children) -> None:
        """Finds the styles of an element, and of all within it."""
        element = wrapper.etree_element
        kind = _kind_of(element, place)
        if kind not in siblings.styles:
            siblings.styles[kind] = self._new_styles(element, place.rules, parent_style)
            self._memory.rules.append(place.rules)
        styles = siblings.styles[kind]
        for pseudo_element, style in styles.items():
            self._computed_styles[element, pseudo_element] = style
        if anchor := styles[None]["anchor"]:
            self._links.collect_anchor(anchor)
        if len(element):
            children = siblings.children.setdefault(kind.as_a_parent, _Children())
            child_place = None
            for child in wrapper.iter_children():
                child_place = place_of(child, self._sheets, place, previous=child_place)
                self._visit(child, child_place, styles[None], children)

    def _new_styles(self, element: Element, rules: list[Rule], parent_style: Any) -> Styles:
        cascades = _cascades([*_own_rules(element, self._html.base_url), *rules])
        style = self._style(parent_style, cascades.pop(None), None)
        styles: Styles = {None: style}
        for pseudo_element, cascaded in cascades.items():
            styles[pseudo_element] = self._style(style, cascaded, pseudo_element)
        return styles

    def _style(self, parent_style: Any, cascaded: object, pseudo_element: str | None) -> object:
        root_style = self._computed_styles.get((self._html.etree_element, None))
        if root_style is None:
            root_style = InitialStyle(self.font_config)
        style = QuickStyle(
            parent_style,
            cascaded,
            pseudo_element,
            root_style,
            self._html.base_url,
            self.font_config,
            self.initial_page_sizes,
        )
        style.is_final = True
        return style


def _kind_of(element: Element, place: Place) -> _Kind:
    return _Kind(
        tag=element.tag,
        rules=place.rule_ids,
        attributes=tuple(map(element.get, _ATTRIBUTES)),
        inline_style=element.get("style", ""),
    )


def _own_rules(element: Element, base_url: str) -> list[Rule]:
    """Those that its attributes make."""
    without_children = Element(element.tag, element.attrib)
    return [
        Rule("author", specificity, None, preprocess_declarations(base_url, tokens))
        for specificity, _, tokens, _ in find_style_attributes(without_children, False, base_url)
    ]


def _cascades(rules: list[Rule]) -> dict[str | None, dict[str, Any]]:
    """Each property's winning value and its weight, for the element and each pseudo-element."""
    cascades: dict[str | None, dict[str, Any]] = {None: {}}
    for rule in rules:
        winners = cascades.setdefault(rule.pseudo_element, {})
        for name, value, is_important in rule.declarations:
            precedence = declaration_precedence(rule.origin, is_important)
            weight = (precedence, _NO_LAYER, rule.specificity)
            _, weight_so_far = winners.get(name, (None, weight))
            if weight >= weight_so_far:
                winners[name] = (value, weight)
    return cascades
