"""Binds rendered pages and cards into one PDF with pikepdf. This runs in a worker."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from pikepdf import Array, Dictionary, Name, Object, Pdf

from cards.printing.guides import over_the_cards, under_the_cards
from cards.printing.sheets import MARGIN, Sheet


@dataclass(frozen=True)
class Binding:
    title: str
    documents: tuple[Path, ...]  # Whole pages that come first, such as the roster.
    sheets: tuple[Sheet, ...]
    cards: tuple[Path, ...]  # What each leaf's `source` counts in.
    strip: Path | None
    scale: float


def bind(binding: Binding, target: Path) -> None:
    with Pdf.new() as pdf:
        for path in binding.documents:
            with Pdf.open(path) as document:
                _rename_fonts(document, path.name)
                pdf.pages.extend(document.pages)
        faces = [_forms(pdf, path) for path in binding.cards]
        strip = _forms(pdf, binding.strip) if binding.strip else []
        for sheet in binding.sheets:
            _add_sheet(pdf, sheet, faces, strip[0], binding.scale)
        pdf.docinfo[Name.Title] = binding.title
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
        pdf.save(target, min_version="1.7", deterministic_id=True)


def _forms(pdf: Pdf, path: Path) -> list[Object]:
    """Each page of a file as a drawing that sheets can place any number of times."""
    with Pdf.open(path) as source:
        _rename_fonts(source, path.name)
        return [pdf.copy_foreign(page.as_form_xobject()) for page in source.pages]


def _rename_fonts(source: Pdf, seed: str) -> None:
    """Each file has its own subset of a font under one name, and printers cache fonts by name."""
    tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(seed.encode()).digest()[:6])
    for font in source.pages[0].Resources.get("/Font", Dictionary()).values():
        name = Name(f"/{tag}{str(font.BaseFont)[7:]}")
        font.BaseFont = name
        for descendant in font.get("/DescendantFonts", Array()).as_list():
            descendant.BaseFont = descendant.FontDescriptor.FontName = name


def _add_sheet(
    pdf: Pdf, sheet: Sheet, faces: list[list[Object]], strip: Object, scale: float
) -> None:
    forms = {"/Strip": strip}
    drawing = [under_the_cards(sheet), _place("/Strip", MARGIN, MARGIN, 1)]
    for card in sheet.cards:
        for position, page in enumerate(card.leaf.pages):
            name = f"/Face{card.leaf.source}_{page}"
            forms[name] = faces[card.leaf.source][page]
            left = card.box.left + position * card.box.width / 2
            drawing.append(_place(name, left, card.box.bottom, scale))
    drawing.append(over_the_cards(sheet))
    paper = pdf.add_blank_page(page_size=sheet.size)
    paper.obj.Resources = Dictionary(XObject=Dictionary(forms))
    paper.obj.Contents = pdf.make_stream("".join(drawing).encode())


def _place(name: str, left: float, bottom: float, scale: float) -> str:
    return f"q {scale} 0 0 {scale} {left:.3f} {bottom:.3f} cm {name} Do Q\n"
