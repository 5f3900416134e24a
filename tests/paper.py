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
    return print_pdf(print_job(priced, PrintOptions(**options), lambda _: photos)).pdf


def pictures_of(pdf, dpi=144):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(dpi / 72).to_pil().convert("RGB") for page in document]


def squeezed(text):
    """Text without the spaces and line breaks that layout decides."""
    return re.sub(r"\s+", "", text)


def text_of(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return squeezed("".join(c["text"] for page in document.pages for c in page.chars))


@dataclass
class PrintedFace:
    page: int
    left: float
    bottom: float
    right: float
    top: float
    up: tuple[int, int]  # Where the top of the face points on the page.
    chars: list

    @property
    def size(self):
        across, along = self.right - self.left, self.top - self.bottom
        return (across, along) if self.up[0] == 0 else (along, across)

    @property
    def text(self):
        return squeezed("".join(char["text"] for char in self.chars))

    def holds(self, char, inset=0):
        x, y = (char["x0"] + char["x1"]) / 2, (char["y0"] + char["y1"]) / 2
        return (
            self.left + inset < x < self.right - inset
            and self.bottom + inset < y < self.top - inset
        )


def page_sizes(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        return [(float(page.mediabox[2]), float(page.mediabox[3])) for page in document.pages]


def faces_in(pdf):
    """Each placed face, with the characters that are drawn as part of it."""
    faces = []
    with pikepdf.open(io.BytesIO(pdf)) as document, pdfplumber.open(io.BytesIO(pdf)) as text:
        for number, page in enumerate(document.pages):
            drawn = [item for item in text.pages[number].layout if hasattr(item, "matrix")]
            figures = [item for item in drawn if getattr(item, "name", "").startswith("Face")]
            for (matrix, box), figure in zip(_placements(page), figures, strict=True):
                box = matrix.transform(pikepdf.Rectangle(box))
                up = tuple((v > 0.01) - (v < -0.01) for v in (matrix.c, matrix.d))
                chars = list(_chars(figure))
                faces.append(PrintedFace(number, box.llx, box.lly, box.urx, box.ury, up, chars))
    return faces


def _chars(figure):
    for item in figure:
        if hasattr(item, "fontname") and item.get_text().strip():
            yield {k: getattr(item, k) for k in ("x0", "x1", "y0", "y1", "size")} | {
                "text": item.get_text()
            }
        elif hasattr(item, "__iter__"):
            yield from _chars(item)


def _placements(page):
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
