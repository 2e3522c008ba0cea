"""Boards that are cut, covered or dimmed, what is no board, and the cause that each refusal names."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from lexiguess import LexiguessError
from lexiguess.screenshots.reading import Unsure
from tests.screenshots.test_reading import ROWS, TWO_BOARDS, against, read, rows_of
from tools.letters.boards import KEYBOARD, STYLES, behind_dialog, draw_game, over_phone_keys

UNSOLVED = ROWS[:3]
SOME_STYLES = ["light", "dark", "teal", "navy"]


def at(place, style="light"):
    """The pixel that is so many tiles into a board, as `draw_game` draws it unless told otherwise."""
    return round(20 + 40 * (place + int(place) * STYLES[style].gap))


def cropped(image, left=0, top=0, right=None, bottom=None):
    return image.crop((left, top, right or image.width, bottom or image.height))


def refusal(image):
    with pytest.raises(LexiguessError) as raised:
        read(image)
    return raised.value


@pytest.mark.parametrize("style", SOME_STYLES)
@pytest.mark.parametrize("share", [0.15, 0.5])
def test_a_row_that_the_edge_cuts_is_told_of_and_the_rest_are_read(style, share):
    image = draw_game(UNSOLVED, STYLES[style])
    top, bottom = read(cropped(image, top=at(1 - share, style))), read(cropped(image, bottom=at(2 + share, style)))
    assert (rows_of(top), top.cut) == (UNSOLVED[1:], ("top",))
    assert (rows_of(bottom), bottom.cut) == (UNSOLVED[:2], ("bottom",))


def test_a_row_that_is_scrolled_wholly_out_of_sight_is_told_of():
    assert read(cropped(draw_game(UNSOLVED), top=at(1) - 1)).cut == ("top",)


def test_letters_that_the_edge_touches_are_read_but_in_doubt():
    screenshot = read(cropped(draw_game(ROWS), top=at(0.33)))
    assert (rows_of(screenshot), screenshot.cut) == (ROWS, ("top",))
    assert {Unsure(0, column, None, "letter") for column in range(5)} <= set(screenshot.unsure)


@pytest.mark.parametrize("style", SOME_STYLES)
def test_a_cut_through_empty_rows_or_a_close_crop_loses_nothing(style):
    image = draw_game(UNSOLVED, STYLES[style])
    for whole in (cropped(image, bottom=at(3.3, style)), draw_game(UNSOLVED, STYLES[style], turns=3, margin=0)):
        assert (rows_of(read(whole)), read(whole).cut) == (UNSOLVED, ())


@pytest.mark.parametrize(
    ("box", "words"),
    [
        ({"right": at(4.3)}, "CRAN…, JUMP…, TIGE…"),
        ({"left": at(1) - 1}, "…RANE, …UMPY, …IGER"),
        ({"left": at(0.7)}, "…RANE, …UMPY, …IGER"),
        ({"left": at(0.7), "right": at(4.3)}, "…RAN…, …UMP…, …IGE…"),
    ],
)
def test_a_board_without_one_of_its_columns_is_no_game_of_shorter_words(box, words):
    error = refusal(cropped(draw_game(UNSOLVED), **box))
    assert (error.code, words in error.message) == ("board_cut", True)


def test_short_words_that_end_right_at_one_edge_may_be_cut_even_if_they_are_listed():
    assert read(cropped(draw_game(against("OFFER", "PLANT", "HEART")), right=at(4) - 1)).cut == ("right",)


def test_a_board_that_is_cut_off_beside_or_below_a_whole_one_is_told_of():
    rows = ["CRANE=-Y--Y,GG-Y-", "TIGER=---GG,----Y"]
    beside = read(cropped(draw_game(rows), right=at(7)))
    below = read(cropped(draw_game(rows, turns=3, across=1), bottom=at(4.5)))
    assert [(each.boards, each.cut) for each in (beside, below)] == [(1, ("right",)), (1, ("bottom",))]
    assert read(draw_game(TWO_BOARDS)).cut == ()


@pytest.mark.parametrize("style", SOME_STYLES)
@pytest.mark.parametrize(("veil", "opacity"), [("black", 0.5), ("black", 0.8), ("white", 0.6), ("#6b7280", 0.75)])
def test_a_dimmed_board_is_read(style, veil, opacity):
    box = (10, at(4.2, style), at(5, style), at(6, style))
    screenshot = read(behind_dialog(draw_game(ROWS, STYLES[style]), veil, opacity, box))
    assert (rows_of(screenshot), screenshot.cut) == (ROWS, ())


@pytest.mark.parametrize("box", [(10, at(2), 240, 290), (at(1), at(2), at(4), 290), (10, 0, 240, at(1))])
def test_rows_under_a_dialog_are_told_of(box):
    screenshot = read(behind_dialog(draw_game(ROWS), "black", 0.5, box))
    assert screenshot.cut
    assert set(rows_of(screenshot)) < set(ROWS)


def test_a_dialog_in_the_pages_own_colour_is_told_by_the_row_that_it_half_covers():
    assert read(behind_dialog(draw_game(ROWS), "white", 0, (10, at(2.8), 240, 290))).cut == ("bottom",)


@pytest.mark.parametrize("style", ["dark", "red and blue"])
def test_a_row_whose_outer_tiles_alone_show_beside_a_dialog_is_no_empty_row(style):
    rows, box = [*ROWS[:2], ROWS[-1]], (at(0.8, style), at(2.06, style), at(4.2, style), 290)
    screenshot = read(behind_dialog(draw_game(rows, STYLES[style]), "black", 0.3, box, STYLES[style].page))
    assert (rows_of(screenshot), screenshot.cut) == (ROWS[:2], ("bottom",))


@pytest.mark.parametrize(("box", "side"), [((at(0.2), 0, at(4.8), at(2) - 2), "top"), ((0, at(2), 260, 290), "bottom")])
def test_a_dialog_that_is_nearly_the_pages_colour_is_told_of(box, side):
    assert read(behind_dialog(draw_game(ROWS), "white", 0, box, "#f6f6f6")).cut == (side,)


def test_a_row_that_a_dialog_leaves_half_lettered_does_not_end_the_board():
    image = draw_game([*ROWS[:2], "TIGE =ttttt"], turns=3).crop((0, 0, 260, 300))
    ImageDraw.Draw(image).rectangle((0, at(3) - 2, 260, 300), "white")
    assert read(image).cut == ()
    assert read(behind_dialog(image, "white", 0, (10, at(3) - 2, 240, 290), "navy")).cut == ("bottom",)


def test_a_logo_or_a_bar_right_above_a_short_board_hides_nothing():
    board = draw_game(UNSOLVED, turns=4, margin=1)
    with_logo, with_bar = board.copy(), board.copy()
    with_logo.paste(draw_game(["WORDLE=GY-GYG"], tile=28, turns=1, margin=0), (55, 6))
    ImageDraw.Draw(with_bar).rectangle((0, 0, board.width, 34), "navy")
    assert [(rows_of(each), each.cut) for each in map(read, (with_logo, with_bar))] == [(UNSOLVED, ())] * 2


def test_a_board_that_does_not_fit_the_others_is_told_of():
    image = Image.new("RGB", (560, 300), "white")
    image.paste(draw_game(UNSOLVED))
    image.paste(draw_game(["HOUSE=-Y--Y"]), (290, 0))
    assert (rows_of(read(image)), read(image).cut) == (UNSOLVED, ("right",))


@pytest.mark.parametrize("last", [("OTHER", "OFFER"), ("OFFER",)])
def test_rows_under_a_dialog_between_others_are_told_of_even_in_a_won_game(last):
    rows = against("OFFER", "CRANE", "JUMPY", "TIGER", "BLIMP", *last)
    assert "bottom" in read(behind_dialog(draw_game(rows), "black", 0.5, (10, at(2) - 1, 240, at(4) - 2))).cut


def test_a_row_of_unfilled_tiles_that_ends_under_a_dialog_is_told_of():
    rows = against("OFFER", "CRANE", "JUMPY", "OFFER")
    image = behind_dialog(draw_game(rows, STYLES["unfilled"]), "white", 0, (10, at(1.4, "unfilled"), 240, 290), "navy")
    assert read(image).cut == ("bottom",)


@pytest.mark.parametrize("turns", [3, 6])
@pytest.mark.parametrize("words", ["ABCDE FGHIJ KLMNO", "AAAAA EEEEE XXXXX", "QWERT ASDFG RRFOO"])
def test_rows_that_are_no_words_are_read_as_they_stand(words, turns):
    rows = against("OFFER", *words.split())
    screenshot = read(draw_game(rows, STYLES["dark"], turns=turns))
    assert (rows_of(screenshot), screenshot.other_lang) == (rows, None)


@pytest.mark.parametrize("keys", [KEYBOARD, ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"), ("ЙЦУКЕНГШЩЗХ", "ФЫВАПРОЛДЖЭ")])
def test_a_phones_keyboard_is_never_the_board(keys):
    def phone(image):
        return over_phone_keys(image, keys)

    assert rows_of(read(phone(draw_game(ROWS[:1], tile=24, turns=1, margin=6)))) == ROWS[:1]
    assert "shows a keyboard" in refusal(phone(Image.new("RGB", (400, 100), "white"))).message


def help_page():
    image = Image.new("RGB", (260, 260), "white")
    for place, row in enumerate(["WATER=Gtttt", "PLUMS=tYttt", "NIGHT=ttt-t"]):
        image.paste(draw_game([row], turns=1), (0, 80 * place))
    return image


def scribbled():
    image = draw_game(["     =GY--G", "     =GGGGG"])
    for row, column in np.ndindex(2, 5):
        ImageDraw.Draw(image).text((at(column + 0.5), at(row + 0.5)), "245679"[row + column], font_size=26, anchor="mm")
    return image


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: Image.new("RGB", (300, 300), "white"), "No grid of tiles"),
        (lambda: Image.new("RGB", (1, 1)), "No grid of tiles"),
        (lambda: Image.fromarray(np.random.default_rng(0).integers(0, 256, (200, 200, 3), np.uint8)), "like a photo"),
        (lambda: cropped(draw_game(ROWS, keyboard=KEYBOARD), top=280), "shows a keyboard"),
        (lambda: draw_game([], keyboard=KEYBOARD, logo="GAMES"), "No row has been played"),
        (lambda: draw_game([], typed="HOUSE", keyboard=KEYBOARD), "No row has been played"),
        (lambda: draw_game(["     =GY--G", "     =GGGGG"]), "colours but no letters"),
        (lambda: behind_dialog(draw_game(ROWS, keyboard=KEYBOARD), "black", 0.5, (10, 10, 240, 280)), "dialog"),
        (help_page, "dialog"),
        (scribbled, "letters cannot be read"),
        (lambda: draw_game(["CAT=G-Y", "COT=G-Y"]), "have 3 tiles"),
        (lambda: draw_game(["INTERNATIONAL=G-Y-------G--"]), "have 13 tiles"),
        (lambda: draw_game(["WRDLX=GGYYY"], turns=1), "look like a logo"),
        (lambda: draw_game(ROWS, margin=2).rotate(12, Image.Resampling.BICUBIC, fillcolor="white"), "like a photo"),
    ],
)
def test_a_refusal_names_its_cause(draw, cause):
    error = refusal(draw())
    assert (error.code, cause in error.message) == ("no_board", True), error.message


def test_a_cut_column_whose_grey_tiles_are_like_the_page_is_told_by_a_coloured_one():
    style = replace(STYLES["dark"], grey="#161618")
    image = draw_game(against("MUSEUM", "SCRAWL", "NELSON", "THWART", "MUSEUM"), style)
    assert refusal(cropped(image, right=at(5.2, "dark"))).code == "board_cut"
