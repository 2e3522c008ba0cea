"""Word sets, from a list to the table of results. Each `ask` is another service, which has kept nothing."""

import base64
import csv
import io
import json
import random
import textwrap
from urllib.parse import unquote

import numpy as np
import pytest

from lexiguess import api
from lexiguess._base import caps
from lexiguess.play import sealing
from lexiguess.site.store import BrowserStore
from tests.support import ROOT

ANIMALS = {"Katze": "cat", "der Hund": "dog", "Kuh": "cow", "Zwölk": "not in any dictionary", "Pferd": "horse"}
WON, MISSED = {"won": True, "misses": 1, "hinted": False}, {"won": False, "misses": 6, "hinted": False}


def listed(words):
    return [{"word": word, "clue": clue} for word, clue in words.items()]


@pytest.fixture
def make(asking):
    def token(words=ANIMALS, lang="de", **choices):
        return asking()("/sets", entries=listed(words), lang=lang, **choices)["token"]

    return token


def play(ask, token, entry, *guesses):
    game = ask("/sets/games", set=token, entry=entry)
    for guess in guesses:
        game = ask(f"/games/{game['id']}/guesses", guess=guess)
    return game


def code_of(reply):
    return reply["error"]["code"]


@pytest.mark.parametrize(
    ("games", "kinds"),
    [("wordle", "WHHWW"), ("hangman", "HHHHH"), ("both", "WHHHW")],
)
def test_what_wordle_cannot_play_goes_to_hangman(ask, make, games, kinds):
    checked = ask("/sets/check", entries=listed(ANIMALS), lang="de", games=games)["entries"]
    played = [play(ask, make(games=games), entry) for entry in range(len(ANIMALS))]
    assert ["".join(each["kind"][0].upper() for each in way) for way in (checked, played)] == [kinds] * 2


def test_each_faulty_entry_is_told_its_fault_and_no_set_is_made(ask):
    entries = listed({"gato": "", "GATO ": "", "a_b": "", "12": "", "casa": "x" * 201, "papá": "", "papa": ""})
    problems = [each.get("problem", "") for each in ask("/sets/check", entries=entries, lang="es")["entries"]]
    causes = ["", "already in the set", "not a letter", "at least one letter", "at most 200", "", ""]
    assert [(cause in problem, bool(problem)) for cause, problem in zip(causes, problems, strict=True)] == [
        (True, bool(cause)) for cause in causes
    ]
    assert ask("/sets", entries=entries, lang="es")["error"]["message"].startswith("Entry 2: ")


def test_a_letter_that_the_language_lacks_is_pointed_out(ask):
    doubts = [
        ask("/sets/check", entries=listed({"niño": "", "nińo": ""}), lang=lang)["entries"] for lang in ("es", "la")
    ]
    assert [[each["doubt"][:1] for each in entries] for entries in doubts] == [["", "Ń"], ["", ""]]


def random_words(count, clue_length=8):
    chance = random.Random(1)
    text = lambda length: "".join(chance.choices("abcdefghilmnoprstu", k=length))  # noqa: E731
    return {text(7): text(clue_length) for _ in range(count)}


@pytest.mark.parametrize("count", [0, caps.SET_ENTRIES + 1])
def test_a_set_has_from_one_to_a_hundred_entries(ask, count):
    assert "from 1 to 100" in ask("/sets", entries=listed(random_words(count)), lang="en")["error"]["message"]


def test_neither_a_link_nor_an_open_game_shows_a_word(ask, make):
    token = make()
    shown = [token, base64.urlsafe_b64decode(token + "=="), ask("/sets/open", set=token), play(ask, token, 0, "Tisch")]
    assert [word for word in ("katze", "hund", "pferd") if word in str(shown).lower()] == []


def test_every_attempt_has_each_entry_once_in_an_order_of_its_own(ask, make):
    token = make(random_words(30), "en")
    orders = [tuple(ask("/sets/open", set=token)["order"]) for _ in range(28)]
    assert (len(set(orders)), {tuple(sorted(order)) for order in orders}) == (28, {tuple(range(30))})


@pytest.mark.parametrize(
    ("token", "code"),
    [
        (lambda whole: whole[:-3], "bad_set_link"),
        (lambda whole: whole.swapcase(), "bad_set_link"),
        (lambda _: "", "bad_set_link"),
        (lambda _: "é", "bad_set_link"),
        (lambda _: sealing.sealed(["", "en", "fold", "both", True, ["a\n"], [""]], 1, ""), "bad_set_link"),
        (lambda _: sealing.sealed(["", "en", "fold", "both", True, [5], [""]], 1, ""), "bad_set_link"),
        (lambda _: sealing.sealed(["", "en", "fold", "both", True, ["_"], [""]], 1, ""), "bad_set"),
        (lambda _: sealing.sealed({}, 2, ""), "newer_set"),
    ],
)
def test_a_link_that_is_not_whole_is_refused(ask, make, token, code):
    assert code_of(ask("/sets/open", set=token(make()))) == code


def test_a_sets_words_are_accepted_whatever_the_dictionary_has(ask, make):
    token = make()
    assert play(ask, token, 0, "zwölk", "Tisch")["rows"][0]["guess"] == "ZWÖLK"
    assert play(ask, token, 3, "Katze", "zwölk")["status"] == "won"
    assert code_of(play(ask, token, 0, "qxzjv")) == "unknown_word"


@pytest.mark.parametrize(("lang", "word"), [("la", "canis"), ("it", "gatto"), ("el", "σκύλος"), ("und", "кошка")])
def test_with_no_dictionary_any_letters_are_a_guess_and_the_keys_can_write_the_word(ask, make, lang, word):
    game = play(ask, make({word: ""}, lang), 0, word[::-1], word)
    keys = "".join(game["keyboard"]["rows"])
    assert game["status"] == "won"
    assert [letter for letter in game["secret"] if game["keyboard"]["folds"].get(letter, letter) not in keys] == []


def test_an_owners_short_list_is_no_dictionary_for_a_set(asking, make):
    assert play(asking(["batch", "latch"]), make({"crane": ""}, "en"), 0, "slate", "crane")["status"] == "won"


def test_an_ended_game_has_its_word_as_written_and_its_outcome_and_counts_in_no_record(ask, make):
    wordle, hangman = play(ask, make(), 0, "Tisch", "Katze"), play(ask, make(), 1, "x", "z", "der hund")
    assert [(game["entry"]["word"], game["entry"]["outcome"], game["counts"]) for game in (wordle, hangman)] == [
        ("Katze", WON, False),
        ("der Hund", WON | {"misses": 2}, False),
    ]


def test_clues_that_do_not_show_are_not_in_the_link(ask, make):
    assert [play(ask, make(clues=clues), 0)["entry"]["clue"] for clues in (True, False)] == ["cat", ""]
    assert make(clues=False) == make(dict.fromkeys(ANIMALS, ""))


@pytest.mark.parametrize(("entry", "letter"), [(0, "K"), (1, "D")])
def test_a_hint_is_a_letter_if_the_maker_allows_it(ask, make, entry, letter):
    allowed, forbidden = (f"/games/{play(ask, make(hints=hints), entry)['id']}" for hints in (True, False))
    refused = [
        ask(f"{forbidden}/hint", {"level": "letter"}),
        ask(f"{allowed}/hint", {"level": "list"}),
        ask(f"{allowed}/coach", guess="Tisch"),
    ]
    assert list(map(code_of, refused)) == ["no_hints"] * 3
    assert ask(f"{allowed}/hint", {"level": "letter"})["letter"] == letter
    assert [ask(f"{game}/resign")["entry"]["outcome"]["hinted"] for game in (allowed, forbidden)] == [True, False]


@pytest.mark.parametrize("count", [5, 100])
def test_the_qr_code_scans_as_the_link(ask, make, count):
    zxingcpp = pytest.importorskip("zxingcpp")
    link = f"https://example.org/words/#/sets/play?set={make(random_words(count), 'en')}"
    squares = np.array([[square == "0" for square in row] for row in ask("/sets/qr", link=link)["rows"]])
    [scanned] = zxingcpp.read_barcodes((255 * squares).astype(np.uint8).repeat(3, 0).repeat(3, 1))
    assert scanned.text == link


def test_a_link_too_long_for_a_qr_code_still_opens(ask, make):
    token = make(random_words(100, clue_length=60), "en")
    assert code_of(ask("/sets/qr", link=token)) == "too_long_for_qr"
    assert ask("/sets/open", set=token)["size"] == 100
    assert len(ask("/sets/qr", link="x" * caps.QR_BYTES)["rows"]) == 177 + 8


@pytest.fixture
def result(ask, make):
    def text(name, *outcomes, token=None, attempt=None):
        token, given = token or make(title="Tiere"), {str(at): each for at, each in enumerate(outcomes) if each}
        attempt = attempt or ask("/sets/open", set=token)["attempt"]
        return ask("/sets/result", set=token, attempt=attempt, name=name, outcomes=given)["text"]

    return text


@pytest.fixture
def collect(asking, make):
    return lambda text, kept=(): asking()("/sets/results", set=make(title="Tiere"), text=text, kept=list(kept))


def statuses(pupil):
    return [mark["status"] for mark in pupil["marks"]]


def test_a_result_is_one_short_line(result, make):
    text = result(" Ana\n", WON, MISSED, WON)
    assert (text.startswith("Ana · Tiere · 2/5 · LEX1-"), len(text) <= 64) == (True, True)
    longest = result("😀" * 40, *[WON] * 100, token=make(random_words(100), "en")).split()[-1]
    assert len(longest) <= caps.RESULT_CHARACTERS


def test_a_name_cannot_turn_round_the_line_that_it_stands_in(ask, make):
    reply = ask("/sets/result", set=make(), attempt="0a1b2c3d", name="\u202eAna\tMar\0ía")
    assert reply["text"].startswith("Ana María · ")


def test_a_result_needs_a_name(ask, make):
    assert code_of(ask("/sets/result", set=make(), attempt="0" * 8, name=" \ud83d")) == "no_name"


@pytest.mark.parametrize(
    "sent",
    [
        lambda text: f"[05/03/2026, 14:02:11] Mum: here it is _{text}_ thanks",
        lambda text: f'{{"from": "x", "text": "{text}\\nbye"}}',
        lambda text: text.split()[-1].lower(),
        lambda text: text.replace("-", "–"),
        lambda text: text[:-20] + text[-20:].replace("O", "0").replace("I", "1").replace("-", " "),
        lambda text: "\r\n> ".join(textwrap.wrap(text, 24)) + "\r\nBest wishes",
        lambda text: f"{text[:-8]}\n{text[-8:]}",
    ],
)
def test_a_result_is_found_however_it_was_sent(result, collect, sent):
    reply = collect(sent(result("Zoë O'Neil", WON, MISSED | {"learned": True}, None, MISSED)))
    [pupil] = reply["pupils"]
    assert (pupil["name"], reply["remarks"]) == ("Zoë O'Neil", [])
    assert statuses(pupil) == ["won", "learned", "unplayed", "missed", "unplayed"]


def test_a_result_of_another_set_a_damaged_one_and_a_repeated_one_are_each_named(result, collect, make):
    ana, bo, cy = (result(name, WON) for name in ("Ana", "Bo", "Cy"))
    changed = bo[:-9] + "AB"[bo[-9] == "A"] + bo[-8:]
    lines = [ana, "see you 12/13 LEX", result("Di", WON, token=make()), changed, cy[:-4], ana, cy.partition("LEX")[0]]
    reply = collect("\n".join([*lines, ana.replace("LEX1", "LEX2")]))
    expected = [(3, "other_set", "Di"), (4, "damaged", "Bo"), (5, "damaged", "Cy"), (6, "repeated", "Ana")]
    expected += [(7, "damaged", "Cy"), (8, "damaged", "newer version")]
    assert [(remark["line"], remark["fate"]) for remark in reply["remarks"]] == [each[:2] for each in expected]
    assert all(named in remark["message"] for remark, (*_, named) in zip(reply["remarks"], expected, strict=True))
    assert (reply["added"], [pupil["name"] for pupil in reply["pupils"]]) == (1, ["Ana"])


def test_results_add_up_one_by_one_and_an_attempts_first_games_stand(result, collect):
    early = result("Ana", MISSED, attempt="0" * 8)
    late = result("ana", MISSED | {"learned": True}, WON, attempt="0" * 8)
    others = [early, result("Ana", WON, attempt="0" * 8), result("Bo", MISSED, attempt="0" * 8), result("Ana", WON)]
    kept, fates = [], []
    for text in (early, late, *others):
        reply = collect(text, kept)
        kept = [pupil["code"] for pupil in reply["pupils"]]
        fates += [remark["fate"] for remark in reply["remarks"]]
    assert fates == ["updated", "repeated", "repeated", "renamed", "namesake"]
    assert [(pupil["name"], statuses(pupil)[:2]) for pupil in reply["pupils"]] == [
        ("Ana", ["learned", "won"]),
        ("Ana (2)", ["won", "unplayed"]),
    ]


def test_a_class_gives_a_table_its_hardest_words_and_csv(result, collect):
    easy = WON | {"misses": 0}
    texts = [
        result(f"Pupil {n:02}", easy, MISSED if n % 4 else WON, WON, MISSED if n < 7 else WON, WON | {"hinted": True})
        for n in range(28)
    ]
    reply = collect("\n".join(reversed(texts)))
    assert [(word["word"], word["missed"], word["played"]) for word in reply["words"]][1] == ("der Hund", 21, 28)
    assert reply["hardest"] == [1, 3, 4, 2]
    header, first, second, *others = csv.reader(io.StringIO(reply["csv"]))
    assert (header, len(others)) == (["Pupil", "Found", "Missed", "Found later", "With a hint", *ANIMALS], 26)
    assert (first[0], second) == ("Pupil 00", ["Pupil 01", "3", "2", "0", "1", "0", "missed", "1", "missed", "1"])


def test_a_word_that_one_pupil_reached_and_missed_is_not_the_hardest(result, collect):
    texts = [result("Ana", MISSED, WON), *(result(f"Pupil {n}", None, MISSED) for n in range(5))]
    assert collect("\n".join(texts))["hardest"] == [1, 0]


def test_no_name_or_word_is_a_formula_in_the_csv(ask, make, result):
    token = make({"-ito": "", "+SUM(A)": ""})
    table = ask("/sets/results", set=token, text=result("=1+1", WON, token=token))["csv"]
    header, row = csv.reader(io.StringIO(table))
    assert (header[-2:], row[0]) == (["'-ito", "'+SUM(A)"], "'=1+1")


def test_a_years_chat_is_read_and_too_many_results_are_refused(collect, result, make, monkeypatch):
    ana, chat = result("Ana", WON), f"{result('Bo', WON, token=make())} {'and so on ' * 50}\n" * 1_200
    assert collect(chat + ana)["added"] == 1
    monkeypatch.setattr(caps, "SET_RESULTS", 1)
    too_many = "LEX1-A\n" * (caps.SET_REMARKS + 1), f"{ana}\n{result('Bo', WON)}"
    assert [code_of(collect(text)) for text in too_many] == ["too_many_results"] * 2


def test_the_link_the_results_and_a_game_of_version_1_go_on(ask):
    sample = json.loads((ROOT / "tests/samples/word-sets-1.json").read_bytes())
    token = unquote(sample["link"].partition("set=")[2])
    reply = ask("/sets/results", set=token, text="\n".join(sample["results"]))
    assert [word["kind"] for word in reply["words"]] == ["wordle", "hangman", "hangman", "wordle"]
    assert (reply["csv"].splitlines(), reply["remarks"]) == (sample["csv"], [])
    saved = sample["site_game"]
    games = api.Service(BrowserStore({saved["id"]: saved})).games
    assert games.view(games.guess(saved["id"], "gato"))["entry"]["outcome"] == WON
