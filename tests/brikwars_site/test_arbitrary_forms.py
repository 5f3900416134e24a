"""Seeded nonsense in any form of the site gets a message, never a crash."""

import re
from dataclasses import dataclass
from urllib.parse import urldefrag, urlsplit

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.armies.nights.evening import hand_in, host_a_night, troopers
from tests.builders import example
from tests.player import button_fields, form_fields, share
from tests.strategies import awkward_texts

pytestmark = pytest.mark.slow

LINKS_OF_THE_ARMY_PAGE = (
    "Squad, aboard",
    "Edit",
    "Details",
    "Cards",
    "Print",
    "Share",
    "Play",
    "Library",
    "Odds",
    "Recovery",
)
OTHER_ROUTES = ("home", "import", "charge", "new-design")


@dataclass(frozen=True)
class Submission:
    """What a browser sends when one button of an untouched form is pressed."""

    method: str
    url: str
    fields: dict

    @property
    def kind(self):
        """The same for buttons that differ only in their row or their value."""
        return (self.method, re.sub(r"\d", "", self.url), tuple(self.fields))


def pages_with_forms(player, example_name):
    army_page = player.owning(example(example_name))
    new_battle = army_page.follow("Play").follow("Start a battle")
    pages = [new_battle, new_battle.press("Start"), player.get(share(army_page))]
    pages += [army_page.follow(label) for label in LINKS_OF_THE_ARMY_PAGE]
    pages += [player.get(reverse(name)) for name in OTHER_ROUTES]
    return pages


def submissions_on(page):
    for form in page.soup.select("form:not([method=dialog])"):
        method = form.get("method", "get")
        action = form.get("action", "")
        fields = form_fields(form)
        buttons = form.select("button:not([form])")
        if form.get("id"):
            buttons += page.soup.find_all("button", form=form["id"])
        if not buttons:
            yield Submission(method, target(page, action), fields)
        for button in buttons:
            url = target(page, button.get("formaction") or action)
            yield Submission(method, url, fields | button_fields(button))


def target(page, action):
    return urldefrag(action).url or urlsplit(page.url).path


def one_submission_of_each_kind(pages):
    by_kind = {}
    for page in pages:
        for submission in submissions_on(page):
            by_kind.setdefault(submission.kind, submission)
    return list(by_kind.values())


def send_with_nonsense(player, submission):
    """Spoils up to three fields at a time. One name in four gets an index that it should lack."""
    names = sorted(set(submission.fields) - {"csrfmiddlewaretoken"})
    spoilt_names = st.sampled_from(names or ["x"]).flatmap(
        lambda name: st.sampled_from([name, name, name, f"{name}.0"])
    )
    send = player.client.post if submission.method == "post" else player.client.get

    @settings(max_examples=min(30, 2 + 2 * len(names)))
    @given(st.dictionaries(spoilt_names, awkward_texts, min_size=1, max_size=3))
    def is_answered(nonsense):
        assert send(submission.url, submission.fields | nonsense).status_code < 500

    is_answered()


@pytest.mark.parametrize("example_name", ["house-rules", "quikwars"])
def test_no_form_answers_500(player, example_name):
    submissions = one_submission_of_each_kind(pages_with_forms(player, example_name))
    assert len(submissions) > 25
    for submission in submissions:
        send_with_nonsense(player, submission)


@pytest.mark.slow
def test_no_form_of_a_night_answers_500(player):
    night = host_a_night(player)
    for guest in (None, None, player):
        hand_in(night, troopers(1), guest=guest)
    night = player.get(night.url)
    pages = [night.follow(label) for label in ("Change the terms", "Add an army", "Sides and")]
    pages += [night.follow("See what they see"), player.get(reverse("new-night"))]
    submissions = one_submission_of_each_kind(pages)
    assert len(submissions) > 10
    for submission in submissions:
        if "/pdf/" not in submission.url:
            send_with_nonsense(player, submission)
