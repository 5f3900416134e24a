"""Measures real PDFs, by what they draw and not by what our layout code meant."""

import io
import re
from dataclasses import dataclass

import pdfplumber
import pikepdf
import pypdfium2

from armies.printing.job import PrintOptions, print_job
from cards.printing.press import print_pdf

MM = 72 / 25.4


def pdf_of(priced, photos=None, **options):
    job = print_job(priced, PrintOptions(**options), lambda digests: photos)
    return print_pdf(job).pdf


def pictures_of(pdf, dpi=144):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(dpi / 72).to_pil().convert("RGB") for page in document]


def squeezed(text):
    """Text without the spaces and line breaks that layout decides."""
    return re.sub(r"\s+", "", text)


def chars_of(pdf):
    """Every character that shows, as pdfplumber describes it."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [char for page in document.pages for char in page.chars if char["text"].strip()]


def text_of(pdf):
    return squeezed("".join(char["text"] for char in chars_of(pdf)))


@dataclass
class Direction:
    x: int
    y: int


@dataclass
class PrintedFace:
    page: int
    left: float
    bottom: float
    right: float
    top: float
    up: Direction  # Where the top of the face points on the page.
    chars: list

    @property
    def size(self):
        """Its own width and height, however it lies."""
        across = self.right - self.left
        along = self.top - self.bottom
        return (along, across) if self.is_turned else (across, along)

    @property
    def is_turned(self):
        return self.up.x != 0

    @property
    def text(self):
        return squeezed("".join(char["text"] for char in self.chars))

    def holds(self, char, inset=0):
        x = (char["x0"] + char["x1"]) / 2
        y = (char["y0"] + char["y1"]) / 2
        return (
            self.left + inset < x < self.right - inset
            and self.bottom + inset < y < self.top - inset
        )


def page_sizes(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        boxes = [pikepdf.Rectangle(page.mediabox) for page in document.pages]
    return [(box.width, box.height) for box in boxes]


def faces_in(pdf):
    """Each placed face, with the characters that are drawn as part of it."""
    faces = []
    with pikepdf.open(io.BytesIO(pdf)) as document, pdfplumber.open(io.BytesIO(pdf)) as text:
        for number, page in enumerate(document.pages):
            drawn = [item for item in text.pages[number].layout if hasattr(item, "matrix")]
            figures = [item for item in drawn if getattr(item, "name", "").startswith("Face")]
            for (matrix, own_box), figure in zip(_placements(page), figures, strict=True):
                box = matrix.transform(pikepdf.Rectangle(own_box))
                face = PrintedFace(
                    page=number,
                    left=box.llx,
                    bottom=box.lly,
                    right=box.urx,
                    top=box.ury,
                    up=Direction(_sign(matrix.c), _sign(matrix.d)),
                    chars=list(_chars(figure)),
                )
                faces.append(face)
    return faces


def _sign(number):
    if abs(number) <= 0.01:
        return 0
    return 1 if number > 0 else -1


def _chars(figure):
    for item in figure:
        if hasattr(item, "fontname") and item.get_text().strip():
            char = {name: getattr(item, name) for name in ("x0", "x1", "y0", "y1", "size")}
            yield {"text": item.get_text(), **char}
        elif hasattr(item, "__iter__"):
            yield from _chars(item)


def _placements(page):
    """For each face that the page draws: the matrix in force, and the face's own box."""
    stack = [pikepdf.Matrix()]
    for operands, operator in pikepdf.parse_content_stream(page, "q Q cm Do"):
        match str(operator):
            case "q":
                stack.append(stack[-1])
            case "Q":
                stack.pop()
            case "cm":
                stack[-1] = pikepdf.Matrix(*operands) @ stack[-1]
            case "Do" if str(operands[0]).startswith("/Face"):
                yield stack[-1], page.Resources.XObject[operands[0]].BBox
