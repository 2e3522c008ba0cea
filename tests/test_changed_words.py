"""The bundled words can change freely: every sample still opens in a copy of the package that has other ones."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import archive
from lexiguess.words.languages import DATA, DESCRIPTION, MODEL
from tests.support import ROOT
from tools.words.released import keeping_released_words

TESTS_OF_SAMPLES = ["tests/wordle/test_samples.py", "tests/play/test_samples.py"]

ADDED = ["BRANY", "GATCH", "MUDGY"]
DROPPED = ["DRANK", "FIGHT", "GRAND", "PUDGY"]  # an answer, an opener, a used word, and a tree's only answer
DROPPED += ["EATER", "FOIST"]  # the secrets of saved games
SHOW = "from lexiguess import Lexicon; words = Lexicon(); print([word in words for word in ('brany', 'drank')])"


def members_of(path):
    with zipfile.ZipFile(path) as file:
        return {name: file.read(name) for name in file.namelist()}


def change_english_words(folder):
    """Of five letters, as the tool that builds the words would. One flag is renamed, and one word loses its flags."""
    stored = archive.read(folder / "words.zip", 5)
    kinds = [[flag.replace("plural", "several") for flag in kind] for kind in stored.kinds]
    flags = dict(zip(stored.spellings.tolist(), (kinds[kind] for kind in stored.kind_ids), strict=True))
    flags |= dict.fromkeys(ADDED, flags["CRANE"]) | {"TRAIN": []}
    archive.write(folder / "five.zip", Alphabet(), {word: flags[word] for word in flags.keys() - DROPPED})
    members = members_of(folder / "words.zip") | members_of(folder / "five.zip")
    with keeping_released_words(folder, folder), zipfile.ZipFile(folder / "words.zip", "w") as changed:
        for name, member in members.items():
            changed.writestr(name, member)


def change_weights(path):
    model = json.loads(path.read_text("utf-8"))
    for name in ("five_letters", "other_lengths", "unlisted"):
        model[name]["zipf"] += 0.25
    path.write_text(json.dumps(model), "utf-8")


def withdraw(path):
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"wordfreq": ""}), "utf-8")


def test_every_sample_opens_after_words_flags_and_weights_have_changed(tmp_path):
    package = ROOT / "src" / "lexiguess"
    shutil.copytree(package, tmp_path / "lexiguess", ignore=shutil.ignore_patterns("recipe"))
    data = tmp_path / "lexiguess" / DATA.relative_to(package)
    change_english_words(data / "en")
    withdraw(data / "vi" / DESCRIPTION)
    change_weights(data / "en" / MODEL)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run([sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True)

    assert run("-c", SHOW).stdout == "[True, False]\n"
    tests = run("-m", "pytest", "-n0", "-q", "--tb=short", f"--basetemp={tmp_path / 'tests'}", *TESTS_OF_SAMPLES)
    assert tests.returncode == 0, tests.stdout
