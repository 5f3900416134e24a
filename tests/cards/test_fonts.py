"""What is printed does not depend on the computer, except in scripts that we have no font for."""

import subprocess
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageChops

from cards.folders import PACKAGE, STATIC
from cards.printing.font_advice import missing_characters_notice
from scripts.harness.program import run
from tests.builders import army_file, built, hero, minifig, weapon
from tests.paper import chars_of, pictures_of

EMOJI = "🐉 ⚔️ ❤ 👍🏽 👨‍👩‍👧 🇳🇴 1️⃣ ©️"
WORDING_FILES = (
    "armies/reference/*.py",
    "armies/rules/deck.py",
    "cards/layout/*.py",
    "armies/rules/scenarios.json",
    "creations/rules/card/*.py",
    "creations/rules/prices.py",
    "creations/rules/unit.py",
    "creations/rulesets/*/arms.py",
    "creations/rulesets/*/card.py",
    "creations/rulesets/*/card/*.py",
    "creations/rulesets/*/catalogue.py",
    "creations/rulesets/*/currency.py",
    "creations/rulesets/*/pricing.py",
    "creations/rulesets/*/reference/*.py",
    "creations/rulesets/*/specialties.py",
    "creations/rulesets/*/warnings.py",
    "creations/values/points.py",
    "templates/armies/nights/first_page*.html",
    "templates/armies/printing/roster*.html",
    "templates/armies/reference/*.html",
    "templates/cards/**/*.html",
)
# A player's own rule, which puts a favourite in place of every font and changes its digits.
MEDDLING_RULES = """
<match target="pattern">
  <edit name="family" mode="prepend_first" binding="strong"><string>Noto Sans CJK JP</string></edit>
</match>
<match target="font">
  <edit name="fontfeatures" mode="append"><string>onum on</string></edit>
</match>
"""


def installed(family):
    """The file of a font that desktops have, and that scripts/test installs."""
    listed = subprocess.check_output(["fc-list", "--format=%{file}\n", family], text=True)
    assert listed, f"These tests need the font {family}."
    return Path(min(listed.splitlines()))


def our_symbols():
    """Every character beyond ASCII in the code and templates that word what is printed."""
    sources = []
    for pattern in WORDING_FILES:
        files = list(PACKAGE.parent.glob(pattern))
        assert files, pattern
        sources += [file.read_text("utf-8") for file in files]
    found = {c for source in sources for c in source if not c.isascii() and c.isprintable()}
    return " ".join(sorted(found))


def printed_on(computer, rules, army):
    """The program's PDF and its warnings, on a computer with these Fontconfig rules."""
    computer.mkdir(exist_ok=True)
    config = computer / "fonts.conf"
    config.write_text(f"<fontconfig>{rules}<cachedir>{computer}/fc</cachedir></fontconfig>")
    (computer / "army.json").write_bytes(army)
    parts = ("--parts", "roster,cards,reference")
    result = run(computer, "print", "army.json", "-o", "out.pdf", *parts, FONTCONFIG_FILE=config)
    assert result.returncode == 0, result.stderr
    return (computer / "out.pdf").read_bytes(), result.stderr


def desktop_rules():
    installed("Noto Color Emoji")
    installed("Noto Sans CJK JP")
    return "<include>/etc/fonts/fonts.conf</include>"


def newer_source_sans(folder):
    """Rules that install a later version of our text font, in which every digit is a Q."""
    folder.mkdir()
    for weight in ("Regular", "Bold"):
        with TTFont(STATIC / f"cards/fonts/SourceSans3-{weight}.ttf") as font:
            font["head"].fontRevision += 5
            for table in font["cmap"].tables:
                table.cmap.update({ord(digit): table.cmap[ord("Q")] for digit in "0123456789"})
            font.save(folder / f"{weight}.ttf")
    return f"<dir>{folder}</dir>"


@pytest.fixture(scope="module")
def army():
    text = f"0123456789 #* • {EMOJI} {our_symbols()} Łódź Владимир Ωμέγα"
    cry = {"kind": "custom", "name": "Roar 🐉", "cost": 1, "text": text}
    tank = built(5, 2, name="Tank 31 🐉", move={"ground": 10}, weapons=[weapon("gun", 3)])
    captain = {"design": hero("shield", notes=text, specialties=[cry]), "squad": "First 🐉"}
    return army_file(tank, captain, name="Host 7 🐉", player="Kim 9 🐉", notes=text)


@pytest.fixture(scope="module")
def without_fonts(army, tmp_path_factory):
    pdf, warnings = printed_on(tmp_path_factory.mktemp("bare"), "", army)
    assert "shows boxes" not in warnings
    return pictures_of(pdf)


@pytest.mark.slow
@pytest.mark.parametrize("computer", ["desktop", "newer Source Sans", "meddling rules"])
def test_a_pdf_has_the_same_pixels_as_with_no_font_installed(
    army, without_fonts, tmp_path, computer
):
    rules = desktop_rules()
    if computer == "newer Source Sans":
        rules = newer_source_sans(tmp_path / "fonts")
    if computer == "meddling rules":
        rules += MEDDLING_RULES
    pdf, _ = printed_on(tmp_path, rules, army)
    pairs = zip(pictures_of(pdf), without_fonts, strict=True)
    differences = [ImageChops.difference(one, other).getbbox() for one, other in pairs]
    assert differences == [None] * len(without_fonts)


@pytest.mark.slow
def test_only_the_scripts_that_we_lack_come_from_the_computers_fonts(tmp_path):
    army = army_file(minifig(name="侍 31 🐉", notes="侍1d10侍 2+2"), name="軍 7", player="侍 9")
    pdf, _ = printed_on(tmp_path, desktop_rules() + MEDDLING_RULES, army)
    drawn = chars_of(pdf)
    ours = {char["text"] for char in drawn if "Brikwars" in char["fontname"]}
    others = {char["text"] for char in drawn if "Brikwars" not in char["fontname"]}
    assert ours >= set("0123456789🐉")
    assert others == {"侍", "軍"}


@pytest.mark.slow
def test_a_box_becomes_its_character_once_a_font_is_installed(tmp_path):
    army = army_file(minifig(name="侍"))
    boxed, warnings = printed_on(tmp_path, "", army)
    assert "侍 (U+4F8D)" in warnings
    assert "fonts-noto-cjk" in warnings
    mended, warnings = printed_on(tmp_path, desktop_rules(), army)
    assert "侍" not in warnings
    assert pictures_of(mended)[-1] != pictures_of(boxed)[-1]


@pytest.mark.parametrize(
    ("characters", "advice"),
    [
        ("กข", "Install a font for Thai (fonts-noto-core on Debian) on"),
        ("ש", "Install a font for Hebrew (fonts-noto-core on Debian) on"),
        (
            "。あ侍한",
            "Install a font for Chinese, Japanese and Korean (fonts-noto-cjk on Debian) on",
        ),
        ("ก侍", "for Thai (fonts-noto-core on Debian) and a font for Chinese"),
        ("⌬", "Install a font for symbols"),
        ("\U000f0123", "Use other characters."),
    ],
)
def test_the_advice_suits_the_script(characters, advice):
    assert advice in missing_characters_notice(characters)
