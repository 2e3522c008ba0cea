"""The named games that have rules of their own."""

import pytest

from lexiguess import IllegalGuessError, InputError, Lexicon, suggest
from lexiguess.play.lexicons import Lexicons
from lexiguess.play.options import Options
from lexiguess.play.saved_games import SavedGames
from lexiguess.storage.store import MemoryStore
from lexiguess.wordle.setup import Settings

FRENCH = ["maison", "raison", "saison", "manger", "marins", "écoles", "enfant", "matinée"]
SUTOM = Settings(game="sutom")


@pytest.fixture
def french():
    return Lexicon(FRENCH, lang="fr")


@pytest.fixture
def sutom(cli, tmp_path):
    (path := tmp_path / "words.txt").write_text("\n".join(FRENCH), encoding="utf-8")
    return lambda *arguments, **typed: cli(*arguments, "--game", "sutom", "--words", path, **typed)


def test_sutoms_advice_keeps_to_the_letter_of_the_pattern_or_of_the_rows(french):
    for position in (SUTOM.position(french, pattern="m_____"), SUTOM.position(french, ["manger=ggy..."])):
        advice = suggest(position, "entropy", count=10, probes="all")
        assert {each.word[0] for each in advice.suggestions} == {"M"}
    assert set(SUTOM.position(french, pattern="e_____").candidates) == {"ÉCOLES", "ENFANT"}
    assert SUTOM.position(french, pattern="m______").candidates == ("MATINÉE",)


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({}, "no_first_letter"),
        ({"pattern": "_a____"}, "no_first_letter"),
        ({"pattern": "z_____"}, "no_words"),
        ({"rows": ["manger=ggy...", "raison=.ggggg"]}, "first_letter"),
        ({"rows": ["manger=ggy..."], "pattern": "r_____"}, "first_letter"),
    ],
)
def test_sutom_says_what_is_wrong_with_the_first_letter(french, asked, code):
    with pytest.raises((InputError, IllegalGuessError)) as refused:
        SUTOM.position(french, **asked)
    assert refused.value.code == code


def test_sutom_has_one_board(french):
    with pytest.raises(InputError, match="SUTOM has one board"):
        Settings(game="sutom", boards=2).rules(french)


def test_a_hosted_sutom_shows_its_letter_and_refuses_any_other_for_free(french):
    games = SavedGames(MemoryStore(), Lexicons(french))
    game = games.start(Options(), challenge=games.create_challenge(Options(game="sutom"), "écoles"))
    assert (games.view(game)["first"], games.hint(game.id, "count")["remaining"]) == ("E", 2)
    with pytest.raises(IllegalGuessError, match="every guess starts with E"):
        games.guess(game.id, "maison")
    assert [row["guess"] for row in games.guess(game.id, "ecoles").rows] == ["ÉCOLES"]


def test_a_bench_of_sutom_gives_each_secret_its_own_letter(sutom):
    report = sutom("bench", "--review", "--json").json
    assert (report["games"], report["histogram"]["1"]) == (7, 4)
    assert sutom("bench", "--opener", "manger", "--json").json["games"] == 3


def test_sutom_is_reviewed_solved_and_played_in_the_terminal(sutom, tmp_path):
    assert sutom("review", "manger", "maison", "--json").json["turns"][0]["best"][0] == "M"
    assert sutom("solve", "--opener", "manger", "--json").json["answers"] == 3
    assert "Every guess starts with M." in sutom("play", "--length", 7, "--database", tmp_path / "games.db").out


def test_woerdl_spells_out_umlauts_and_has_a_record_of_its_own():
    german = Lexicon(["bär", "süß", "übel", "glück", "waren"], lang="de")
    assert sorted(Settings(game="woerdl").position(german).candidates) == ["SUESS", "UEBEL", "WAREN"]
    games = SavedGames(MemoryStore(), Lexicons(german))
    game = games.start(Options(), challenge=games.create_challenge(Options(game="woerdl"), "übel"))
    view = games.view(games.guess(game.id, "süß"))
    assert (view["rows"], view["series"]) == ([{"guess": "SUESS", "feedback": "-YY--"}], "random/de/5/1/woerdl")


def test_termos_hard_mode_obeys_every_clue():
    assert Settings(game="termo", mode="hard").rules(Lexicon(["termo"])).mode == "ultra"
    assert Settings(game="wordle", mode="hard").rules(Lexicon(["crane"])).mode == "hard"


def test_woerdls_words_are_the_german_ones_spelled_out_with_their_weights_and_labels():
    german, woerdl = Settings(lang="de").lexicon(), Settings(game="woerdl").lexicon()
    spelled = {woerdl.alphabet.key(word) for length in (3, 4, 5) for word in german.vocabulary(length).spellings}
    words, four = woerdl.vocabulary(5), german.vocabulary(4)
    assert set(map(words.key, range(len(words)))) == {word for word in spelled if len(word) == 5}
    assert ("spaß" in german, "ẞ" in german.alphabet.letters) == (True, False)
    weight = four.weights[four.find("übel")]
    assert words.weights[words.find("uebel")] == weight

    rude = next(filter(lambda word: len(word) == 5, map(woerdl.alphabet.spell, four.spellings[four.offensive])))
    own = Settings(game="woerdl").lexicon(["uebel", rude]).vocabulary(5)
    assert (own.weights[0], own.offensive.tolist()) == (weight, [False, True])
