"""Answers that a browser saves as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from armies.pages.file_names import file_name


def download(content: bytes, content_type: str, title: str, extension: str) -> HttpResponse:
    name = file_name(title, extension)
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
