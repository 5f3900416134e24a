import pytest

from armies.views.downloads import file_name
from tests.builders import army, example, minifig
from tests.paper import page_sizes, text_of
from tests.player import share


def test_an_opponent_sees_cards_price_lines_and_departures_from_the_book(player, stranger):
    page = stranger.get(share(player.owning(example("house-rules"))))
    top = page.text_of(".disclosure")
    for told in (
        "Officer costs 7 CP",
        "rounded up",
        "Missing an arm, −1½ CP",
        "Crypt",
        "Heavy Weapon",
    ):
        assert told in top
    assert "Crankiness §6.2 −3½" in page.text_of(".ledger")
    assert len(page.soup.select(".card.front")) >= 5
    assert '"/armies/' not in page.response.text


def test_a_live_link_follows_edits(player, stranger):
    page = player.owning(army(minifig()))
    url = share(page)
    page.press("One more")
    assert stranger.get(url).text_of("#total") == "8"


def test_an_opponent_can_print(player, stranger):
    response = stranger.get(share(player.owning(army(minifig())))).press("Download PDF").response
    assert response["Content-Disposition"] == 'attachment; filename="Test-army.pdf"'
    assert "TROOPER" in text_of(response.content)


def test_paper_follows_the_locale_and_then_the_last_choice(player):
    url = player.owning(army(minifig())).url

    def chosen(language):
        return player.get(url, Accept_Language=language).press("Download PDF")

    assert page_sizes(chosen("en-US,en;q=0.9").response.content)[0] == (612, 792)
    assert page_sizes(chosen("de-DE").response.content)[0] == (612, 792)
    player.client.cookies.pop("brikwars_paper")
    assert page_sizes(chosen("en-GB").response.content)[0] == pytest.approx(
        (595.28, 841.89), abs=0.01
    )


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('A/B? #1 & 50%: "x"', "A-B-1-50-x.pdf"),
        ("The Lion's Host", "The-Lions-Host.pdf"),
        ("Łódź 🐉", "Łódź.pdf"),
        ("../🐉", "army.pdf"),
        ("CON", "army-CON.pdf"),
    ],
)
def test_file_names_are_sane(title, name):
    assert file_name(title, "pdf") == name
