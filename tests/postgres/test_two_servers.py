"""Several servers can share one PostgreSQL database, and nothing else."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from armies.files.army_file import read_army
from scripts.harness.caller import Caller
from scripts.harness.program import serving
from tests.builders import army_file, minifig
from tests.libraries import photo_url

pytestmark = pytest.mark.slow

CREW_PRICE = 4


def post_from_each_at_once(callers, path, fields, times):
    def post_repeatedly(caller):
        return {caller.post(path, fields).status for _ in range(times)}

    with ThreadPoolExecutor(len(callers)) as threads:
        for statuses in threads.map(post_repeatedly, callers):
            assert statuses == {302}


def test_two_servers_with_no_shared_disk_serve_one_database(tmp_path_factory, database):
    with (
        serving(tmp_path_factory.mktemp("one"), **database) as one,
        serving(tmp_path_factory.mktemp("two"), **database) as two,
    ):
        first = Caller(one.url)
        army = first.start()
        entry = f"{army}units/{first.add_unit(army, 'crew')}/"
        second = first.new_tab(two.url)

        post_from_each_at_once([first, second], f"{entry}count/", {"step": "more"}, times=20)
        assert second.total(army) == str(41 * CREW_PRICE)
        post_from_each_at_once([first, second], f"{entry}duplicate/", {"once": "same"}, times=2)
        link = first.share(army)
        stranger = Caller(two.url)
        assert stranger.total(link) == str(42 * CREW_PRICE)
        first.post(f"{entry}count/", {"step": "more"})
        assert stranger.total(link) == str(43 * CREW_PRICE)
        assert stranger.post(f"{link}pdf/").raw.startswith(b"%PDF")
        assert stranger.get(f"{link}preview.jpg").status == 200


def test_an_import_is_previewed_on_one_server_and_added_on_another(tmp_path_factory, database):
    data = army_file(minifig(photo=photo_url(1)))
    [digest] = read_army(data).photos
    with (
        serving(tmp_path_factory.mktemp("one"), **database) as one,
        serving(tmp_path_factory.mktemp("two"), **database) as two,
    ):
        caller = Caller(one.url)
        token = caller.post("/import/", {"pasted": data}).find(r'name="staged" value="([^"]+)')
        caller.connect(two.url)
        army = caller.post("/import/", {"staged": token}).headers["Location"]
        assert caller.total(army) == "4"
        assert caller.get(f"/photos/{digest}.jpg").status == 200
