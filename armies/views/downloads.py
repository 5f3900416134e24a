from functools import cached_property
from io import BytesIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from armies.file_names import file_name


class _FileInMemory(HttpResponse):
    """Has what Django looks for to give the server a file, in place of a string of bytes.

    Waitress copies a string of over 1 MB to the temporary folder, and hangs if that is full.
    """

    block_size = 64 * 1024

    @cached_property
    def file_to_stream(self) -> BytesIO:
        return BytesIO(self.content)


def download(content: bytes, content_type: str, title: str, extension: str) -> HttpResponse:
    disposition = content_disposition_header(True, file_name(title, extension))
    return _FileInMemory(content, content_type, headers={"Content-Disposition": disposition})
