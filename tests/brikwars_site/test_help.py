"""The Help pages. Nothing here depends on how the docs are worded."""

import tomllib
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from django.urls import reverse

from brikwars_site.help_pages import TOPICS, from_markdown, help_page

CHECKOUT = Path(__file__).parents[2]


def body_of(markdown):
    return from_markdown(f"# Title\n\n{markdown}", "/help/").body


@pytest.mark.parametrize("address", ["/", "/library/", "/nowhere/"])
def test_pages_link_to_help(player, address):
    assert player.get(address).soup.select("header a[href='/help/']")


def test_help_has_the_guides_title_and_lists_its_sections(player):
    lines = (CHECKOUT / "docs" / "guide.md").read_text(encoding="utf-8").splitlines()
    sections = [line.removeprefix("## ") for line in lines if line.startswith("## ")]
    soup = player.get(reverse("help")).soup
    assert [heading.text for heading in soup.select("h1")] == [lines[0].removeprefix("# ")]
    assert [link.text for link in soup.select(".contents a")] == sections


@pytest.mark.parametrize("topic", TOPICS)
def test_every_link_leads_to_a_page_and_to_one_place_on_it(player, topic):
    url = help_page(topic).url
    links = [urljoin(url, link["href"]) for link in player.get(url).soup.select("main a")]
    own_links = [urlsplit(link) for link in links if link.startswith("/")]
    assert own_links
    for link in own_links:
        target = player.get(link.path)
        assert target.status == 200, link
        if link.fragment:
            assert len(target.soup.find_all(id=link.fragment)) == 1, link


@pytest.mark.parametrize("topic", ["architecture", "nothing", ".."])
def test_other_topics_are_not_found(player, topic):
    assert player.get(f"/help/{topic}/").status == 404


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("guide.md", "/help/"),
        ("./rules.md#armies", "/help/rules/#armies"),
        ("#print", "#print"),
        ("https://example.org/rules.md", "https://example.org/rules.md"),
    ],
)
def test_a_link_gets_its_address_on_the_site(link, address):
    assert body_of(f"[See]({link})") == f'<p><a href="{address}">See</a></p>\n'


@pytest.mark.parametrize("link", ["architecture.md", "../README.md", "../armies/rules"])
def test_a_link_to_a_file_that_is_not_served_becomes_text(link):
    body = body_of(f"[*One*]({link}) and [two](#two)")
    assert body == '<p><em>One</em> and <a href="#two">two</a></p>\n'


def test_a_heading_has_the_anchor_that_github_gives_it():
    assert 'id="dice--odds-14-in-price"' in body_of("### Dice & odds (1.4) in `price`")


def test_what_looks_like_html_stays_text():
    assert body_of("Type <name>") == "<p>Type &lt;name&gt;</p>\n"


def test_docker_is_given_every_folder_that_the_wheel_bundles():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    bundled = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    ignored = (CHECKOUT / ".dockerignore").read_text(encoding="utf-8").split()
    assert "docs" in bundled
    assert set(bundled).isdisjoint(pattern.strip("/") for pattern in ignored)
