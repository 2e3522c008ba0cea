from datetime import UTC, date, datetime, timedelta

from lexiguess.site.archives import files_in
from lexiguess.web import create_app
from lexiguess.words.lexicon import bundled
from tests.browser.test_site_agreement import OF_A_SERVER, compare, rows
from tests.static_host import copy_of


def test_a_site_carries_only_the_days_that_have_ended_and_advises_as_the_server_does(cli, visit, site, host, tmp_path):
    words = bundled().vocabulary(5).spellings[:900].tolist()
    lines = [f"{date(2022, 1, 1) + timedelta(day)},{word}" for day, word in enumerate(words)]
    unended = (datetime.now(UTC) - timedelta(hours=11)).date()
    past = tmp_path / "past.csv"
    past.write_text("\n".join([*lines, f"{unended},qwzkx", "qwzkx", f"{unended + timedelta(1)},xkzwq"]))
    host.folder = copy_of(site, tmp_path / "site")
    assert "900 past answers" in cli("site", host.folder, "--past", past).err

    files = files_in(host.folder)
    assert not [name for name, content in files.items() if b"QWZKX" in content or b"XKZWQ" in content]
    # A daily rebuild must not make every player download the engine or the words again.
    assert not [name for name in files.keys() - files_in(site).keys() if name.startswith(("engine", "words"))]

    def script(ask):
        assert ask("/lexicons", hidden=OF_A_SERVER)["past"]["count"] == 900
        assert ask("/wordle/suggest", {"count": 5})["past"]["estimated"]
        ask("/wordle/suggest", {"rows": rows("trace=..y.."), "past": ["sandy"], "date": "2023-01-01"}, "ro")
        ask("/wordle/review", {"guesses": ["trace", words[0]], "secret": words[0]})
        ask("/past-answers/read", {"text": "Hoy: TITÁN\n5 de marzo: nieve", "lang": "es", "date": "2026-04-01"})

    compare(script, visit(), create_app(database=tmp_path / "games.db", past=past))
