"""The type of a request that has passed django-htmx's middleware, as all of ours have."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails  # True if a script sent it.
