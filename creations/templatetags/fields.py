"""Form fields with their label, hint and error. Each takes a `FormNode`."""

import secrets
from typing import Any

from django import template
from django.utils.html import format_html

from creations.access.once import FIELD
from creations.rules.choices import Choice
from creations.values.form_data import FormNode

register = template.Library()


@register.inclusion_tag("creations/field.html")
def field(node: FormNode, label: str, widget: str = "text", **options: Any) -> dict[str, Any]:
    """`widget` is text, whole, points (any other short figure), textarea or checkbox."""
    return {"node": node, "label": label, "widget": widget, **options}


@register.inclusion_tag("creations/field.html")
def select(node: FormNode, label: str, choices: list[Choice], **options: Any) -> dict[str, Any]:
    chosen = next((choice for choice in choices if choice.value == str(node)), choices[0])
    context = {"node": node, "label": label, "widget": "select", "choices": choices}
    return context | {"chosen": chosen, "hint": chosen.hint, **options}


@register.inclusion_tag("creations/editor/stepper.html", takes_context=True)
def stepper(context: template.Context, node: FormNode, what: str) -> dict[str, Any]:
    """The field and its two buttons. The page gives it a label, and a `-help` to describe it."""
    return {"node": node, "what": what, "limits": context["steppers"][node.html_name]}


@register.filter
def part(node: FormNode, key: str) -> FormNode:
    """`form|part:key` is like `form.name`, for a name that is in a variable."""
    return node.child(key)


@register.simple_tag
def once() -> str:
    """A token by which the server knows a form that is sent twice."""
    return format_html('<input type="hidden" name="{}" value="{}">', FIELD, secrets.token_hex(12))
