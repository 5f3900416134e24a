from concurrent.futures import ThreadPoolExecutor
from copy import copy

from armies.files.army_file import read_army
from tests.builders import army_file, minifig
from tests.caller import Caller
from tests.libraries import photo_url
from tests.program import serving


def test_two_servers_with_no_shared_disk_serve_one_database(tmp_path_factory, database):
    with (
        serving(tmp_path_factory.mktemp("one"), **database) as one,
        serving(tmp_path_factory.mktemp("two"), **database) as two,
    ):
        first = Caller(one.url)
        army = first.start()
        entry = (
            first.post(f"{army}units/add/", {"design": "armoury:crew"})
            .headers["Location"]
            .split("-")[-1]
        )
        (second := copy(first)).connect(two.url)

        def on_both(path, fields, times):
            with ThreadPoolExecutor(2) as threads:
                work = threads.map(
                    lambda c: [c.post(path, fields).status for _ in range(times)], (first, second)
                )
                assert {status for statuses in work for status in statuses} == {302}

        on_both(f"{army}units/{entry}/count/", {"step": "more"}, 20)
        assert second.total(army) == str(41 * 4)
        on_both(f"{army}units/{entry}/duplicate/", {"once": "same"}, 2)
        link = first.share(army)
        stranger = Caller(two.url)
        assert stranger.total(link) == str(82 * 4)
        first.post(f"{army}units/{entry}/count/", {"step": "more"})
        assert stranger.total(link) == str(83 * 4)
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
