"""A browser merges its library while its other tabs go on saving, through a real server."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from scripts.harness.caller import Caller
from scripts.harness.program import serving

pytestmark = pytest.mark.slow

ROUNDS = 8


def recovery_path(caller):
    return caller.post("/recovery/").find(r'value="https?://[^/]+(/recover/[^"]+)')


def at_once(url, *requests):
    """Each is a caller and a path to post to, from a tab of its own."""
    start = threading.Barrier(len(requests))

    def send(request):
        caller, path = request
        tab = caller.new_tab(url)
        start.wait()
        return tab.post(path)

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))


def test_no_army_is_lost_and_no_request_fails(tmp_path, database):
    with serving(tmp_path, **database) as server:
        owner = Caller(server.url)
        owner.start()
        link = recovery_path(owner)
        for _ in range(ROUNDS):
            browser = Caller(server.url)
            army = browser.start(sample="castle")
            merges = [link, link]
            saves = ["/armies/new/", f"{army}duplicate/"] * 3
            answers = at_once(server.url, *[(browser, path) for path in merges + saves])
            assert {answer.status for answer in answers} == {302}
            made = [answer.headers["Location"] for answer in answers[len(merges) :]]
            assert all(re.fullmatch(r"/armies/\d+/", path) for path in made)
            assert {owner.get(path).status for path in [army, *made]} == {200}


def test_two_libraries_that_merge_into_each_other_become_one(tmp_path, database):
    with serving(tmp_path, **database) as server:
        for _ in range(ROUNDS):
            one = Caller(server.url)
            two = Caller(server.url)
            armies = [one.start(), two.start()]
            answers = at_once(server.url, (one, recovery_path(two)), (two, recovery_path(one)))
            assert {answer.status for answer in answers} == {302}
            assert {who.get(army).status for who in (one, two) for army in armies} == {200}
