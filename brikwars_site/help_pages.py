"""The Help pages, which are the players' part of docs/ turned into HTML.

The docs are written to be read in the repository, so their links and pictures get new addresses.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from PIL import Image

from cards.folders import DOCS

GUIDE = "guide"
# Each is a file in docs/. A link to any other file of the repository becomes plain text.
TOPICS = (
    GUIDE,
    "game-night",
    "rules",
    "rules-2020",
    "reference-sheet",
    "spreadsheets",
    "digital-models",
    "army-file",
    "hosting",
)

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Section:
    anchor: str
    title: str


@dataclass(frozen=True)
class HelpPage:
    url: str
    title: str
    sections: list[Section]
    body: SafeString  # All that follows the title.


@cache
def help_page(topic: str) -> HelpPage:
    return from_markdown((DOCS / f"{topic}.md").read_text(encoding="utf-8"), _url_of(topic))


def from_markdown(text: str, url: str) -> HelpPage:
    """The text must start with its title, as a heading."""
    title, *blocks = SyntaxTreeNode(_MARKDOWN.parse(text)).children
    return HelpPage(
        url=url,
        title=_words_of(title),
        sections=[_section(block) for block in blocks if block.tag == "h2"],
        body=SafeString("".join(_html_of(block) for block in blocks)),
    )


def _url_of(topic: str) -> str:
    return reverse("help") if topic == GUIDE else reverse("help-topic", args=[topic])


def _words_of(node: SyntaxTreeNode) -> str:
    return "".join(part.content for part in node.walk() if part.type in ("text", "code_inline"))


def _section(heading: SyntaxTreeNode) -> Section:
    """Its anchor is the one that GitHub gives it, so that a link works in both places."""
    title = _words_of(heading)
    anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
    return Section(anchor, title)


def _html_of(block: SyntaxTreeNode) -> str:
    tokens = block.to_tokens()
    if block.type == "heading":
        tokens[0].attrSet("id", _section(block).anchor)
    for token in tokens:
        if token.children:
            token.children = _with_new_addresses(token.children)
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    if block.type == "table":  # A wide one scrolls by itself, also by keyboard.
        return f'<div class="table" tabindex="0">{html}</div>'
    return html


def _with_new_addresses(tokens: list[Token]) -> list[Token]:
    """The pieces of one paragraph, cell or heading."""
    is_dead_link = False
    kept = []
    for token in tokens:
        if token.type == "image":
            _point_at_static_file(token)
        if token.type == "link_open":
            address = _address_on_the_site(str(token.attrs["href"]))
            is_dead_link = address is None
            token.attrSet("href", address or "")
        if not (is_dead_link and token.type in ("link_open", "link_close")):
            kept.append(token)
    return kept


def _address_on_the_site(link: str) -> str | None:
    parts = urlsplit(link)
    if parts.scheme or not parts.path:  # Another site, or a place on this page.
        return link
    topic = str(PurePosixPath(parts.path)).removesuffix(".md")
    if topic not in TOPICS:
        return None
    return parts._replace(path=_url_of(topic)).geturl()


def _point_at_static_file(picture: Token) -> None:
    """Also gives it its size, so that a link to a section below it lands in the right place."""
    path = str(picture.attrs["src"])
    with Image.open(DOCS / path) as image:
        picture.attrSet("width", image.width)
        picture.attrSet("height", image.height)
    picture.attrSet("src", static(f"docs/{path}"))
    picture.attrSet("loading", "lazy")
