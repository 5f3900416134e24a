"""Getting Debian's package with the real apt, from a mirror in a folder."""

import pytest

from creations.ldraw.library.errors import FetchError
from creations.ldraw.library.fetching import fetch_library, usual_sources
from creations.ldraw.library.finding import find_library, own_folder
from creations.ldraw.library.from_apt import with_our_components
from creations.ldraw.library.parts_library import PartsLibrary
from tests.creations.ldraw.library.tiny_library import BRICK, FILES, in_folder

pytestmark = pytest.mark.slow


def fetch():
    return fetch_library(["apt"], print)


def contents_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("component", ["non-free", "multiverse"])
def test_the_package_comes_from_a_component_that_the_machine_does_not_use(apt, component):
    apt.publish(component)
    fetch()
    assert PartsLibrary(find_library()).text_of("3001.dat") == BRICK


def test_sources_in_the_newer_format_serve_too(apt):
    apt.publish()
    (apt.etc / "sources.list").unlink()
    (apt.etc / "sources.list.d/toy.sources").write_text(
        f"Types: deb\nURIs: copy:{apt.mirror}\nSuites: toy\nComponents: main\nTrusted: yes\n"
    )
    assert fetch() == find_library()


def test_a_broken_source_beside_the_mirror_does_no_harm(apt):
    apt.publish()
    (apt.etc / "sources.list.d/gone.list").write_text(f"deb copy:{apt.folder}/gone toy main\n")
    assert fetch() == find_library()


def test_the_system_is_not_changed_and_its_hooks_do_not_run(apt):
    apt.publish()
    hook = f'APT::Update::Post-Invoke-Success {{ "touch {apt.folder}/stamp"; }};'
    (apt.etc / "apt.conf.d/hook").write_text(hook)
    before = contents_of(apt.folder)
    fetch()
    assert contents_of(apt.folder) == before


def test_a_mirror_that_the_machine_does_not_trust_is_refused(apt):
    apt.publish()
    (apt.etc / "sources.list").write_text(f"deb copy:{apt.mirror} toy main\n")
    with pytest.raises(FetchError, match="is not signed"):
        fetch()


def test_a_mirror_without_the_package_is_named_and_leaves_nothing(apt):
    apt.publish("contrib")
    with pytest.raises(FetchError, match="Unable to locate package ldraw-parts"):
        fetch()
    assert list(own_folder().iterdir()) == []


def test_a_package_without_parts_is_refused(apt):
    apt.publish(files={"readme.txt": "Moved"})
    with pytest.raises(FetchError, match="no parts library in it"):
        fetch()


def test_an_apt_without_sources_is_named(apt):
    (apt.etc / "sources.list").write_text("")
    with pytest.raises(FetchError, match="apt has no sources"):
        fetch()


def test_the_zip_is_not_asked_for_if_apt_has_the_package(apt, server):
    apt.publish()
    fetch_library(usual_sources(), print)
    assert server.requests == 0


def test_the_zip_is_fetched_if_apt_fails(apt, server):
    reports = []
    fetch_library(usual_sources(), reports.append)
    assert find_library() == own_folder() / "complete.zip"
    assert any("apt could not get ldraw-parts" in report for report in reports)


def test_a_fetch_that_comes_second_leaves_the_first_alone(apt):
    apt.publish()
    first = FILES | {"parts/first.dat": BRICK}
    fetched = fetch_library(["apt"], lambda _: in_folder(own_folder() / "ldraw", first))
    assert "first.dat" in PartsLibrary(fetched)


def test_a_copy_that_has_lost_its_parts_is_replaced(apt):
    apt.publish()
    in_folder(own_folder() / "ldraw", {"p/stud.dat": ""})
    assert "3001.dat" in PartsLibrary(fetch())


@pytest.mark.parametrize(
    ("sources", "changed"),
    [
        ("deb file:/m toy main contrib # Ours", "deb file:/m toy non-free multiverse"),
        ("deb [ a=b c=d ] file:/m toy main", "deb [ a=b c=d ] file:/m toy non-free multiverse"),
        ("deb [a=b] file:/flat ./", "deb [a=b] file:/flat ./"),
        ("deb file:/flat ./ # Ours", "deb file:/flat ./ # Ours"),
        ("# deb file:/m toy main", "# deb file:/m toy main"),
        (
            "components: main\n universe\nSuites: toy",
            "components: non-free multiverse\nSuites: toy",
        ),
    ],
)
def test_only_the_components_of_a_source_are_changed(sources, changed):
    assert with_our_components(sources) == changed
