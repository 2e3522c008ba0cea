import re

from lexiguess.site.archives import files_in
from lexiguess.site.folder import read_record
from tests.static_host import build_site, copy_of


def test_a_rebuild_keeps_the_seed_and_every_byte_and_a_new_seed_leaves_the_downloads(site, tmp_path):
    seeded = files_in(build_site(copy_of(site, tmp_path / "site"), seed="class 4B"))
    changed = {name for name, _ in seeded.items() - files_in(site).items()}
    assert changed == {"index.html", "service-worker.js", "lexiguess-site.json"}
    assert files_in(build_site(tmp_path / "site")) == seeded
    assert read_record(tmp_path / "site").seed == "class 4B"


def test_the_page_names_only_files_of_the_site_and_the_licences_are_there(site):
    files = files_in(site)
    named = set(re.findall(r'(?:href|src)="([^"]+)"', files["index.html"].decode()))
    assert len(named) > 4
    assert named <= files.keys()
    licences = files["licenses.txt"].decode()
    for holder in (
        "MIT License",
        "Mozilla Public License",
        "PYTHON SOFTWARE",
        "NumPy Developers",
        "Speer",
        "Open Font",
    ):
        assert holder in licences


def test_the_downloads_leave_room_for_the_page_in_7_mb_in_english_and_8_mb_in_any_language(site):
    engine, words = ([path.stat().st_size for path in (site / folder).iterdir()] for folder in ("engine", "words"))
    assert sum(engine) + max(words) < 7_500_000
    assert sum(engine) + next((site / "words").glob("en-*")).stat().st_size < 6_500_000
