import json
import shutil

import pytest

from lexiguess.errors import InputError
from lexiguess.site import folder
from lexiguess.site.archives import files_in
from tests.support import ROOT

OLD = {"index.html": b"old", "page-1/js/main.js": b"1"}
NEW = {"index.html": b"new", "page-2/js/main.js": b"2"}


def test_a_rebuild_replaces_our_files_and_keeps_the_owners_and_the_seed(tmp_path):
    folder.write(tmp_path, OLD, "seed")
    (tmp_path / "CNAME").write_text("words.example.org")
    assert folder.read_record(tmp_path).seed == "seed"
    folder.write(tmp_path, NEW, "seed")
    assert files_in(tmp_path).items() >= NEW.items()
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "page-2", "CNAME", folder.RECORD}


@pytest.mark.parametrize(("version", "kept"), [(1, {}), (2, {"2027-01-09 hangman lang=en": "Q09NRVQ="})])
def test_each_version_of_the_record_opens(tmp_path, version, kept):
    shutil.copy(ROOT / f"tests/samples/site-folder-{version}.json", tmp_path / folder.RECORD)
    assert folder.read_record(tmp_path) == ("class 4B", ["index.html", "page-1/js/main.js"], kept)


@pytest.mark.parametrize("name", ["index.html", "notes.txt", ".hidden", folder.RECORD])
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match="not empty"):
        folder.write(tmp_path, NEW, "seed")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


def test_an_owners_file_with_a_name_that_we_now_need_is_left_alone(tmp_path):
    folder.write(tmp_path, OLD, "seed")
    (tmp_path / "icon.svg").write_text("mine")
    with pytest.raises(InputError, match=r"icon\.svg"):
        folder.write(tmp_path, NEW | {"icon.svg": b"ours"}, "seed")
    assert (tmp_path / "index.html").read_bytes() == b"old"


def test_a_record_cannot_have_a_file_outside_the_folder_removed(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside.txt"
    site.mkdir()
    outside.write_text("mine")
    (site / folder.RECORD).write_text(json.dumps({"version": 1, "seed": "", "files": ["../outside.txt", str(outside)]}))
    folder.write(site, NEW, "seed")
    assert outside.exists()


def test_the_command_refuses_a_file_or_a_used_folder_before_it_fetches_anything(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (tmp_path / "notes.txt").write_text("mine")
    for target, reason in ((tmp_path, "not empty"), (tmp_path / "notes.txt", "Cannot write")):
        outcome = cli("site", target)
        assert (outcome.status, reason in outcome.err) == (2, True)
    assert "needs Node.js" in cli("site", tmp_path / "new").err
    assert not (tmp_path / "new").exists()
