"""Binds rendered pages and cards into one PDF with pikepdf. This runs in a worker."""

import io
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from string import ascii_uppercase

from pikepdf import Array, Dictionary, Matrix, Name, Object, Page, Pdf, Rectangle

from cards.printing.guides import EdgeColors, bleed_around, over_the_cards, under_the_cards
from cards.printing.sheets import MARGIN, MM, Box, Sheet
from cards.sizes import CardSize

_TAG_LETTERS = 6  # The name of a font's subset is like "/ABCDEF+Family".


@dataclass(frozen=True)
class CardFile:
    path: Path  # A PDF with a page for each face.
    bleed_colors: EdgeColors | None


@dataclass(frozen=True)
class Binding:
    title: str
    documents: tuple[Path, ...]  # Whole pages that come first, such as the roster.
    sheets: tuple[Sheet, ...]
    cards: tuple[CardFile, ...]  # A leaf's `card_index` points into these.
    strip: Path | None  # None if there are no sheets.
    size: CardSize
    duplex: bool


def bind(*bindings: Binding) -> bytes:
    """One PDF of them all, with the first one's title.

    It is made in memory, since a killed worker would leave a file behind.
    """
    first = bindings[0]
    with Pdf.new() as pdf:
        for binding in bindings:
            _add_documents(pdf, binding)
            if binding.sheets:
                _add_sheets(pdf, binding)
        pdf.docinfo[Name.Title] = first.title
        pdf.Root.ViewerPreferences = Dictionary(
            PrintScaling=Name("/None"),
            Duplex=Name.DuplexFlipLongEdge if first.duplex else Name.Simplex,
            DisplayDocTitle=True,
        )
        bound = io.BytesIO()
        pdf.save(bound, min_version="1.7", deterministic_id=True)
    return bound.getvalue()


def _add_documents(pdf: Pdf, binding: Binding) -> None:
    _start_a_fresh_sheet(pdf, binding)  # Or one player's roster would be on the back of another's.
    for path in binding.documents:
        with Pdf.open(path) as document:
            _rename_fonts(document, path.name)
            pdf.pages.extend(document.pages)


def _start_a_fresh_sheet(pdf: Pdf, binding: Binding) -> None:
    if binding.duplex and len(pdf.pages) % 2:
        last = Rectangle(pdf.pages[-1].mediabox)
        pdf.add_blank_page(page_size=(last.width, last.height))


def _add_sheets(pdf: Pdf, binding: Binding) -> None:
    assert binding.strip
    _start_a_fresh_sheet(pdf, binding)  # Or the first fronts would land on the back of the roster.
    faces = [_forms(pdf, card.path) for card in binding.cards]
    _share_font_files([card[0] for card in faces])
    strip = _forms(pdf, binding.strip)[0]
    for sheet in binding.sheets:
        _add_sheet(pdf, sheet, faces, strip, binding)


def _forms(pdf: Pdf, path: Path) -> list[Object]:
    """Each page of a file as a drawing that sheets can place any number of times."""
    with Pdf.open(path) as source:
        _rename_fonts(source, path.name)
        return [pdf.copy_foreign(_as_a_form(page)) for page in source.pages]


def _as_a_form(page: Page) -> Object:
    """Its one content stream, still compressed. `as_form_xobject` would have it packed anew."""
    form = page.obj.Contents
    form.Type = Name.XObject
    form.Subtype = Name.Form
    form.BBox = page.obj.MediaBox
    form.Resources = page.obj.Resources
    return form


def _rename_fonts(source: Pdf, seed: str) -> None:
    """Gives the file's fonts names of their own.

    Files can have different subsets of a font under one name, and printers cache fonts by name.
    """
    digest = sha256(seed.encode()).digest()
    tag = "".join(ascii_uppercase[byte % 26] for byte in digest[:_TAG_LETTERS])
    for font in source.pages[0].Resources.get("/Font", Dictionary()).values():
        _, _, family = str(font.BaseFont).partition("+")
        name = Name(f"/{tag}+{family}")
        font.BaseFont = name
        for descendant in font.get("/DescendantFonts", Array()).as_list():
            descendant.BaseFont = name
            descendant.FontDescriptor.FontName = name


def _share_font_files(forms: list[Object]) -> None:
    """Most cards bring the same subset of a font, and one copy of its file serves them all."""
    files: dict[bytes, Object] = {}
    for form in forms:
        for font in form.Resources.Font.values():
            for descendant in font.get("/DescendantFonts", Array()).as_list():
                descriptor = descendant.FontDescriptor
                if file := descriptor.get("/FontFile2"):
                    descriptor.FontFile2 = files.setdefault(file.read_raw_bytes(), file)


def _add_sheet(
    pdf: Pdf, sheet: Sheet, faces: list[list[Object]], strip: Object, binding: Binding
) -> None:
    forms = {"/Strip": strip}
    bleeds = ""
    cards = ""
    for card in sheet.cards:
        index = card.leaf.card_index
        bleed_colors = binding.cards[index].bleed_colors
        for position, page in enumerate(card.leaf.pages):
            name = f"/Face{index}_{page}"
            forms[name] = faces[index][page]
            matrix = _face_matrix(sheet, card.box, position, binding.size.scale)
            cards += _at(matrix, f"{name} Do")
            if sheet.bleed and bleed_colors:
                bleeds += _at(matrix, bleed_around(binding.size, sheet.bleed, bleed_colors))
    if sheet.is_back:  # Guides on a back would show wherever the printer is off.
        drawing = bleeds + cards
    else:
        drawing = bleeds + under_the_cards(sheet) + cards + over_the_cards(sheet)
        drawing += _at(Matrix().translated(MARGIN, MARGIN), "/Strip Do")
    _add_page(pdf, sheet, drawing, forms)


def _face_matrix(sheet: Sheet, box: Box, position: int, scale: float) -> Matrix:
    """Moves a face into its box. `position` is 1 for a back beside its front, and otherwise 0."""
    if sheet.is_back and sheet.is_turned:  # The flip turns it head over heels.
        return Matrix(-scale, 0, 0, -scale, box.right, box.top)
    return Matrix(scale, 0, 0, scale, box.left + position * box.width / 2, box.bottom)


def _page_size(sheet: Sheet) -> tuple[float, float]:
    if sheet.is_turned:
        return sheet.height, sheet.width
    return sheet.width, sheet.height


def _add_page(pdf: Pdf, sheet: Sheet, drawing: str, forms: dict[str, Object]) -> None:
    if sheet.is_turned:
        quarter_turn = Matrix(0, 1, -1, 0, sheet.height, 0)
        drawing = _at(quarter_turn, drawing)
    shift = Matrix().translated(sheet.offset.right * MM, -sheet.offset.down * MM)
    drawing = _at(shift, drawing)
    page = pdf.add_blank_page(page_size=_page_size(sheet))
    page.obj.Resources = Dictionary(XObject=Dictionary(forms))
    page.obj.Contents = pdf.make_stream(drawing.encode())


def _at(matrix: Matrix, drawing: str) -> str:
    return f"q {matrix.encode().decode()} cm {drawing} Q\n"
