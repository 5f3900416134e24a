"""Reads HTML with Lexbor, which follows the same standard as WeasyPrint's parser, but is in C."""

from typing import TextIO
from xml.etree.ElementTree import Element, TreeBuilder

from selectolax.lexbor import LexborHTMLParser, LexborNode

_SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"


def parse(file: TextIO, **_options: object) -> Element:
    """The tree that WeasyPrint's parser would give, without its comments."""
    root = LexborHTMLParser(file.read()).root
    assert root
    builder = TreeBuilder()
    _build(builder, root, namespace="")
    return builder.close()


def _build(builder: TreeBuilder, node: LexborNode, namespace: str) -> None:
    if node.tag == "svg":
        namespace = _SVG_NAMESPACE
    tag = f"{namespace}{node.tag}"
    builder.start(tag, {name: value or "" for name, value in node.attributes.items()})
    for child in node.iter(include_text=True):
        if child.is_element_node:
            _build(builder, child, namespace)
        elif text := child.text_content:
            builder.data(text)
    builder.end(tag)
