import json
import os
import shutil
import subprocess
import sys

import pytest

from lexiguess import InputError, Lexicon
from lexiguess._base.messages import LANGUAGES
from lexiguess.words import languages
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import archive
from lexiguess.words.languages import DATA, bundled_languages, described_languages, language

NEW_LANGUAGE = {
    "version": 1,
    "name": "Esperanto",
    "letters": "ABCĈDEFGĜHIJKLMNOPRSŜTUŬVZ",
    "spellings": {"x": {"Ĉ": "CX", "Ĝ": "GX", "Ŝ": "SX"}},
    "keyboard": ["ŜĜERTŬUIOP", "ASDFGHJKL", "ZĈCVBNM"],
    "code_pages": ["iso8859_3"],
}
NEW_WORDS = ["ĈEFO", "ĈAMBRO", "ŜTONO", "STONO", "LIBRO", "TABLO", "ĜARDO"]
USING_IT = """
import json, pathlib, sys
opened = set()
sys.addaudithook(lambda event, arguments: event == "open" and opened.add(pathlib.Path(str(arguments[0]))))
from lexiguess import Lexicon, Wordle, api, suggest
from lexiguess.storage.store import MemoryStore
found = {"left": suggest(Wordle(Lexicon(lang="eo"), rows=["stono=.gggg"])).suggestions[0].word}
found["folders"] = sorted({path.parent.name for path in opened if path.parent.parent.name == "data"})
found["file"] = list(Lexicon("latin3.txt", lang="eo"))
ask = lambda method, path, **body: api.handle(service, method, path, {}, json.dumps(body))[1]
service = api.Service(MemoryStore())
found["keys"] = {each["lang"]: each["keyboards"]["fold"]["rows"] for each in ask("GET", "/lexicons")["lexicons"]}["eo"]
found["game"] = ask("POST", "/wordle/suggest", game="vortlo", pattern="c____")["candidates"][0]["word"]
found["secret"] = ask("POST", f"/games/{ask('POST', '/games', kind='hangman', lang='eo')['id']}/resign")["secret"]
print(json.dumps(found))
"""


def package_with_a_new_folder(top):
    """The installed package, as links, but for the list of its languages' folders."""
    source, copy = DATA.parents[2], top / "lexiguess"
    for folder in (".", "words", "words/bundled", "words/bundled/data"):
        (copy / folder).mkdir()
        for entry in (source / folder).iterdir():
            if entry not in (DATA, *DATA.parents):
                (copy / folder / entry.name).symlink_to(entry)
    (new := copy / "words/bundled/data/eo").mkdir()
    return new


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_new_folder_alone_adds_a_language_and_using_it_opens_no_others(tmp_path):
    folder = package_with_a_new_folder(tmp_path)
    (folder / "language.json").write_text(json.dumps(NEW_LANGUAGE))
    games = [{"name": "vortlo", "title": "Vortlo", "spelling": "x"}]
    (folder / "games.json").write_text(json.dumps({"version": 1, "games": games}))
    archive.write(folder / "words.zip", Alphabet(accents="exact"), {word: ["lemma"] for word in NEW_WORDS})
    archive.write(folder / "labels.zip", Alphabet(), {})
    shutil.copy(DATA / "ro/model.json", folder)
    (tmp_path / "latin3.txt").write_bytes("ŝtono\n".encode("iso8859_3"))

    environment = os.environ | {"PYTHONPATH": str(tmp_path), "LEXIGUESS_CACHE": str(tmp_path / "cache")}
    done = subprocess.run([sys.executable, "-c", USING_IT], cwd=tmp_path, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    found = json.loads(done.stdout)
    assert found.pop("secret") in NEW_WORDS
    keys = NEW_LANGUAGE["keyboard"]
    assert found == {"left": "ŜTONO", "folders": ["eo"], "file": ["ŜTONO"], "keys": keys, "game": "CXEFO"}


@pytest.mark.parametrize("code", described_languages())
def test_each_description_agrees_with_itself(code):
    described, exact, folding = language(code), Alphabet(code, "exact"), Alphabet(code)
    assert described.name
    assert exact.spell(described.letters) == described.letters == "".join(dict.fromkeys(described.letters))
    assert set(described.letters) - set(folding.letters) == set(described.accented)
    assert set(folding.fold(described.letters)) == set(folding.letters)
    assert len(keys := "".join(described.keyboard).replace(" ", "")) == len(set(keys))
    assert all(b"a".decode(page) == "a" for page in described.code_pages)
    assert not described.greeting or described.greeting in Lexicon([described.greeting], lang=code)


def test_the_interfaces_languages_come_first_and_the_rest_by_their_codes():
    assert described_languages()[:11] == (*LANGUAGES, "ar", "az")
    assert bundled_languages() == LANGUAGES


def test_a_description_may_amend_another():
    assert (language("no").letters, language("no").wordfreq) == (language("nb").letters, "nb")
    assert (language("sr").wordfreq, language("sr").code_pages) == ("sh", ("cp1251",))


@pytest.mark.parametrize("text", ['{"version": 2}', '{"version": 1, "leters": "AB"}', "[", "[]"])
def test_a_description_that_cannot_be_read_is_named(text, tmp_path, monkeypatch):
    (tmp_path / "eo").mkdir()
    (tmp_path / "eo/language.json").write_text(text)
    monkeypatch.setattr(languages, "DATA", tmp_path)
    monkeypatch.setattr(languages, "described_languages", lambda: ("eo",))
    with pytest.raises(InputError, match=r"language\.json. is damaged"):
        language("eo")


@pytest.mark.parametrize(
    ("options", "guess", "secret", "feedback"),
    [
        ("--lang tr", "sahin", "şahin", "-GGGG"),
        ("--lang tr", "kâğıt", "kağıt", "GGGGG"),
        ("--lang tr", "millî", "milli", "GGGGG"),
        ("--lang he", "כלבים", "שמירה", "---YY"),
        ("--lang fi", "saari", "sääri", "G--GG"),
        ("--lang ru", "ёжики", "ежики", "GGGGG"),
        ("--lang ru", "войны", "воины", "GG-GG"),
        ("--lang fr", "cœur", "coeur", "GGGGG"),
        ("--lang nl", "ĳzer", "ijzer", "GGGGG"),
        ("--lang de", "waren", "wären", "G-GGG"),
        ("--game woerdl", "süß", "suess", "GGGGG"),
        ("--game woerdl --lang fi", "sääri", "saari", "G--GG"),
    ],
)
def test_letters_follow_the_language(cli, options, guess, secret, feedback):
    assert cli("score", *options.split(), guess, secret).out == f"{feedback}\n"
