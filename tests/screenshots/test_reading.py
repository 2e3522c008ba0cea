import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from lexiguess import Boards, Lexicon, Wordle, read_screenshot
from lexiguess.screenshots.reading import Unsure, read_pixels
from lexiguess.wordle.feedback import score
from lexiguess.words.lexicon import bundled
from tests.support import shared_file
from tools.letters.boards import KEYBOARD, STYLES, draw_game, encoded, plain_font
from tools.letters.samples import stamp

ROWS = ["CRANE=-Y--Y", "JUMPY=-----", "TIGER=---GG", "OFFER=GGGGG"]
TWO_BOARDS = ["CRANE=-Y--Y,GG-Y-", "CROWN=-YY--,GGGGG", "OFFER=GGGGG,"]


def against(secret, *guesses):
    return [f"{guess}={score(guess, secret)}" for guess in guesses]


def read(image, lang="en"):
    return read_screenshot(encoded(image), lang)


def rows_of(screenshot):
    return list(map(str, screenshot.rows))


@pytest.mark.parametrize("style", STYLES)
def test_a_board_is_read_beside_its_keyboard_and_logo_in_every_style(style):
    screenshot = read(draw_game(ROWS, STYLES[style], keyboard=KEYBOARD, logo="GAMES"))
    assert (rows_of(screenshot), screenshot.unsure, screenshot.other_lang) == (ROWS, (), None)


@pytest.mark.parametrize(
    ("lang", "words"), [("en", "LIGHT JUMPY CROWS"), ("en", "FILTH"), ("es", "ÁRBOL NIÑOS"), ("ru", "ЖИЗНЬ БУКВА")]
)
def test_small_letters_are_read_as_capitals(lang, words):
    keys = bundled(lang).alphabet.key(words).split()
    rows = [f"{word}={score(key, keys[-1])}" for word, key in zip(words.split(), keys, strict=True)]
    style = replace(STYLES["dark"], is_lower_case=True)
    assert rows_of(read(draw_game(rows, style, keyboard=KEYBOARD), lang)) == rows


def test_a_small_recompressed_image_is_read():
    image = draw_game(ROWS, STYLES["dark"], tile=60, keyboard=KEYBOARD).reduce(2)
    assert rows_of(read_screenshot(encoded(image, "JPEG", quality=40))) == ROWS


def test_tiles_that_the_crop_cuts_are_read():
    assert rows_of(read(draw_game(ROWS, turns=4, margin=-0.22))) == ROWS


@pytest.mark.parametrize("words", [("MAZE", "QUIZ"), ("INFORMATION", "DEVELOPMENT")])
def test_the_length_is_found(words):
    rows = against(words[-1], *words)
    screenshot = read(draw_game(rows, tile=30), Lexicon(words))
    assert (rows_of(screenshot), screenshot.length) == (rows, len(words[0]))


@pytest.mark.parametrize(("across", "board_gap"), [(2, 0.5), (1, 0.5), (2, 0.08), (1, 0.08)])
def test_boards_are_read_side_by_side_or_stacked_or_with_no_gap(across, board_gap):
    screenshot = read(draw_game(TWO_BOARDS, replace(STYLES["light"], board_gap=board_gap), turns=3, across=across))
    assert (rows_of(screenshot), screenshot.boards) == (TWO_BOARDS, 2)


def test_eight_boards_come_in_reading_order():
    secrets = ["CRANE", "OFFER", "CROWN", "PLANT", "NERVE", "ACORN", "BLIMP", "TRACE"]
    rows = ["CANOE=" + ",".join(str(score("CANOE", secret)) for secret in secrets)]
    assert rows_of(read(draw_game(rows, STYLES["wide"], tile=24, turns=2))) == rows


def test_rows_far_apart_are_one_board():
    image = Image.new("RGB", (260, 360), "white")
    for place, row in enumerate(ROWS):
        image.paste(draw_game([row], turns=1), (0, 90 * place))
    assert rows_of(read(image)) == ROWS


def test_tiles_with_no_gaps_are_found_by_their_letters():
    rows = against("OFFER", "JUMPY", "OFFER")
    assert rows_of(read(draw_game(rows, replace(STYLES["dark"], gap=0, line=None)))) == rows


@pytest.mark.parametrize("across", [1, 2])
def test_boards_close_together_do_not_take_each_others_tiles(across):
    image = draw_game(TWO_BOARDS, replace(STYLES["light"], board_gap=0.16), tile=50, turns=3, across=across)
    assert rows_of(read(image)) == TWO_BOARDS


def test_the_rows_make_a_position():
    assert Wordle(rows=read(draw_game(ROWS)).rows).solved
    assert Boards(rows=read(draw_game(TWO_BOARDS)).rows).solved


@pytest.mark.parametrize("typed", ["HOUSE", "HOUS"])
@pytest.mark.parametrize("style", ["light", "teal", "wide"])
def test_a_typed_row_is_not_a_row(style, typed):
    screenshot = read(draw_game(ROWS[:2], STYLES[style], typed=typed))
    assert (rows_of(screenshot), screenshot.unsure) == (ROWS[:2], ())


def test_a_first_word_that_is_played_or_typed_again_starts_no_new_board():
    assert rows_of(read(draw_game(ROWS[:1] * 2, typed="CRANE"))) == ROWS[:1] * 2


def test_a_first_row_that_is_all_grey_is_a_row():
    assert rows_of(read(draw_game(["JUMPY=-----"], STYLES["dark"]))) == ["JUMPY=-----"]


def test_where_grey_tiles_look_like_typed_ones_a_last_row_is_in_doubt_unless_it_cannot_be_grey():
    screenshot = read(draw_game(ROWS[:2], STYLES["unfilled"]))
    assert rows_of(screenshot) == ROWS[:2]
    assert screenshot.unsure == tuple(Unsure(1, column, 0, "colour") for column in range(5))
    screenshot = read(draw_game(ROWS[:1], STYLES["unfilled"], typed="HOUSE"))
    assert (rows_of(screenshot), screenshot.unsure) == (ROWS[:1], ())


def test_a_last_row_in_a_bluish_grey_is_a_row():
    style = replace(STYLES["navy"], page="#0b3d5c", grey="#082b41", empty="#14567f")
    assert rows_of(read(draw_game(ROWS[:2], style))) == ROWS[:2]


@pytest.mark.parametrize("rows", [ROWS[:1], against("TOTEM", "TALIA"), against("TOTEM", "TALIA", "TOTEM")])
def test_the_blue_that_empty_tiles_have_too_means_absent(rows):
    screenshot = read(draw_game(rows, replace(STYLES["red and blue"], empty="#0077c7")))
    assert (rows_of(screenshot), screenshot.cut) == (rows, ())


@pytest.mark.parametrize("part", ["letter", "outline"])
def test_colours_are_read_from_letters_or_outlines_where_the_faces_have_none(part):
    image = Image.new("RGB", (260, 220), "black")
    for row, text in enumerate(ROWS):
        for column, (letter, colour) in enumerate(zip(*text.split("="), strict=True)):
            x, y, mark = 34 + 48 * column, 34 + 48 * row, {"-": "silver", "Y": "gold", "G": "limegreen"}[colour]
            ink, line = (mark, "gray") if part == "letter" else ("white", mark)
            ImageDraw.Draw(image).rectangle((x - 21, y - 21, x + 21, y + 21), outline=line, width=2)
            stamp(image, plain_font().picture(letter), (x, y), 18, ink)
    assert rows_of(read(image)) == ROWS


def test_rows_with_no_colour_at_all_are_in_doubt():
    assert len(read(draw_game(against("PIZZA", "CROWN", "THEME", "BULKY"))).unsure) == 15


def test_a_covered_tile_is_filled_in_from_the_word_and_marked():
    image = draw_game(ROWS)
    ImageDraw.Draw(image).rectangle((62, 10, 104, 60), "black")
    screenshot = read(image)
    assert rows_of(screenshot) == ROWS
    assert set(screenshot.unsure) == {Unsure(0, 1, None, "letter"), Unsure(0, 1, 0, "colour")}


def test_a_message_over_an_empty_row_between_stacked_boards_is_no_row():
    image = draw_game(TWO_BOARDS, replace(STYLES["light"], board_gap=0.08), turns=4, across=1)
    ImageDraw.Draw(image).rectangle((60, 156, 232, 178), "black")
    assert rows_of(read(image)) == TWO_BOARDS


def test_a_word_that_the_list_lacks_is_not_changed_into_one_that_it_has():
    rows = against("OFFER", "CRANX", "OFFER")
    assert rows_of(read(draw_game(rows))) == rows


def test_a_colour_that_no_secret_gives_is_kept_and_marked():
    rows = ["CRANE=-Y-YY", *ROWS[1:]]
    screenshot = read(draw_game(rows))
    assert (rows_of(screenshot), screenshot.unsure) == (rows, (Unsure(0, 3, 0, "colour"),))


def test_a_vivid_colour_is_not_taken_for_grey_in_silence():
    screenshot = read(draw_game(rows := against("TOTEM", "TALIA", "TOTEM"), STYLES["red and blue"]), "ro")
    assert rows_of(screenshot) == rows or screenshot.unsure


def test_a_winning_row_settles_which_of_two_odd_colours_is_green():
    assert rows_of(read(draw_game(ROWS, replace(STYLES["light"], green="#9333ea", yellow="#db2777")))) == ROWS


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("es", "CAÑÓN ÁRBOL"),
        ("pt", "AÇÕES AVIÃO"),
        ("ro", "ȚĂRAN CÂINE"),
        ("fr", "ÉLÈVE FORÊT"),
        ("de", "GRÖẞE BÄREN"),
        ("ru", "ЖИЗНЬ РАЙОН"),
        ("tr", "IŞIĞI ÇİÇEK"),
    ],
)
def test_letters_are_read_as_the_tiles_show_them(lang, words):
    lexicon = Lexicon(words.split(), lang=lang)
    first, secret = words.split()
    rows = [f"{first}={score(lexicon.alphabet.key(first), lexicon.alphabet.key(secret))}", f"{secret}=GGGGG"]
    assert rows_of(read(draw_game(rows), lexicon)) == rows


def test_words_of_another_language_are_read_in_it_and_it_is_named():
    pixels = np.asarray(draw_game(rows := against("MUJER", "PERRO", "HUEVO", "MUJER")))
    screenshot = read_pixels(pixels, bundled("en"), lambda guesses: [bundled("es"), bundled("pt")])
    assert (rows_of(screenshot), screenshot.lang, screenshot.other_lang) == (rows, "en", "es")


def test_a_letter_that_one_language_alone_has_names_it_without_its_words():
    pixels = np.asarray(draw_game(against("SUEÑO", "NIÑOS", "SUEÑO")))
    assert read_pixels(pixels, bundled("en"), lambda guesses: []).other_lang == "es"


def test_real_screenshots_are_read():
    labels = shared_file("screenshots/labels.json")
    for label in json.loads(labels.read_bytes())[1::12]:
        if label["rows"]:
            screenshot = read_screenshot(labels.with_name(label["file"]), label["lang"])
            assert rows_of(screenshot) == label["rows"], label["file"]
