"""Filling the board from a screenshot."""

import re

import numpy as np
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from lexiguess._base import caps
from tests.browser.player import DESKTOP, SMALL_PHONE, STATIC
from tests.browser.screenshots import choose, copy, drop, opened, read, screenshot_of, share
from tests.browser.test_site import await_offline, forgive
from tools.letters.boards import draw_game, encoded

GEESE = ["GEESE=---GG", "HOUSE=YY-GG"]
DORDLE = ["CRANE=----G,-----", "THOSE=GGGGG,YY---", "NIGHT=,-GGGG"]
TERMO = ["FALAR=-----", "NOITE=-G--Y", "JOVEM=-GYG-"]
BEFORE = "#/assistant?row=SALET=..y.g&lang=en"


def route(rows, lang="en", boards=1):
    return f"#/assistant?{'&'.join(f'row={row}' for row in rows)}&lang={lang}&boards={boards}"


@pytest.fixture(scope="module")
def images(browser, server):
    page = f"http://127.0.0.1:{server.port}/"
    return {
        "geese": screenshot_of(browser, page + route(GEESE)),
        "dordle": screenshot_of(browser, page + route(DORDLE, boards=2), DESKTOP, theme="dark"),
        "termo": screenshot_of(browser, page + route(TERMO, "pt")),
        "empty": screenshot_of(browser, f"{page}#/play?lang=en"),
    }


def doubting(player, rows, unsure, boards=1):
    """Have the next screenshot read so."""
    tiles = [dict(zip(("row", "column", "board"), tile, strict=True)) for tile in unsure]
    played = [dict(zip(("guess", "feedback"), row.split("="), strict=True)) for row in rows]
    reply = {"rows": played, "length": 5, "boards": boards, "unsure": tiles, "other_lang": None, "cut": []}
    player.page.route("**/wordle/screenshot*", lambda route: route.fulfill(json=reply), times=1)
    return choose(player, b"any")


def marked(player):
    return player.find(".tile.unsure").evaluate_all("(tiles) => tiles.map((tile) => tile.ariaLabel)")


@pytest.mark.on_site_too
def test_a_chosen_pasted_or_dropped_screenshot_fills_the_board_and_can_be_undone(visit, images):
    player = choose(visit(f"{BEFORE}&coach=1", size=DESKTOP), images["geese"])
    assert player.rows() == GEESE
    expect(player.find(".coach")).to_be_visible()
    assert not re.search("THOSE|WHOSE", player.find("body").text_content())
    assert player.click("Undo").rows() == ["SALET=--Y-G"]

    copy(player, images["dordle"]).page.keyboard.press("Control+V")
    expect(player.find(".board")).to_have_count(2)
    assert [read(player).rows(0), player.rows(1)[-1]] == [["CRANE=----G", "THOSE=GGGGG"], "NIGHT=-GGGG"]
    assert drop(player, images["geese"]).rows() == GEESE
    expect(player.back().find(".board")).to_have_count(2)


@pytest.mark.on_site_too
def test_an_image_that_is_turned_transparent_or_very_large_is_read(visit, images):
    image, exif = opened(images["geese"]).convert("RGB"), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    pixels = np.array(image.convert("RGBA"))
    pixels[(pixels == pixels[len(pixels) // 5, 0]).all(axis=-1)] = 0
    player = visit(BEFORE)
    for content in (
        encoded(image.rotate(90, expand=True), "JPEG", exif=exif),
        encoded(Image.fromarray(pixels), "WEBP", lossless=True, method=0),
        encoded(image.resize((image.width * 2, image.height * 2)), "JPEG"),
    ):
        assert choose(player, content).rows() == GEESE
        player.back()


@pytest.mark.on_site_too
def test_a_file_that_gives_no_board_gets_its_reason_and_changes_nothing(visit, images):
    whole = images["geese"]
    start = whole.index(b"IDAT") + 4
    player = visit(BEFORE)
    address = player.page.url
    for content, kind, reason in (
        (images["empty"], "png", "No row has been played"),
        (b"GIF89a", "gif", "This file is GIF"),
        (b"", "png", "is empty"),
        (whole[: len(whole) // 2], "png", "cut short"),
        (whole[:start] + bytes(100) + whole[start + 100 :], "png", "damaged"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "heic", "HEIC"),
        (encoded(Image.new("1", (5_000, 5_000))), "png", "5,000 by 5,000"),
        (whole + bytes(caps.IMAGE_BYTES), "png", "over 16 MB"),
    ):
        expect(choose(player, content, kind=kind).find(".banner")).to_have_text(re.compile(reason))
        assert (player.page.url, player.rows()) == (address, ["SALET=--Y-G"])
    expect(player.click("Close").find(".banner")).to_have_count(0)


@pytest.mark.on_site_too
def test_a_cut_board_is_said_to_be_cut(visit):
    image = draw_game(["CRANE=----G", *GEESE])
    player = choose(visit(BEFORE, size=SMALL_PHONE), encoded(image.crop((0, 45, *image.size))))
    assert player.rows() == GEESE
    expect(player.find(".reading.doubted")).to_contain_text("is cut off")
    player.page.reload()
    expect(player.find(".reading.doubted")).to_contain_text("is cut off")
    expect(player.click("All correct").find(".reading.doubted")).to_have_count(0)
    choose(player, encoded(image.crop((0, 0, 203, image.height))))
    expect(player.find(".banner")).to_contain_text("not whole: CRAN…, GEES…, HOUS…")


def test_the_page_has_the_servers_limit_of_bytes():
    source = (STATIC / "js/screenshots/reading.js").read_text(encoding="utf-8")
    assert int(re.search(r"IMAGE_BYTES = (\d+) \* 2 \*\* 20;", source)[1]) * 2**20 == caps.IMAGE_BYTES


@pytest.mark.on_site_too
def test_words_of_another_language_get_an_offer_to_switch(visit, images):
    player = choose(visit(BEFORE), images["termo"])
    assert player.back().rows() == ["SALET=--Y-G"]
    choose(player, images["termo"]).click("Keep English")
    assert (player.rows(), "lang=en" in player.page.url) == (TERMO, True)
    choose(player, images["termo"]).click("Switch to Português")
    assert (player.rows(), "lang=pt" in player.page.url) == (TERMO, True)


def test_on_the_first_screen_a_screenshot_chooses_the_language(visit, images):
    player = choose(visit(), images["termo"])
    assert (player.rows(), "lang=pt" in player.page.url) == (TERMO, True)


def test_doubtful_tiles_are_marked_until_they_are_corrected_or_confirmed(visit):
    rows = ["CRANE=----G", *GEESE]
    player = doubting(visit(BEFORE, size=SMALL_PHONE), rows, [(0, 0, None), (1, 0, None), (2, 1, 0), (2, 2, 0)])
    letter, colour = "the letter may be misread", "the colour may be misread"
    assert marked(player)[1:3] == [f"G, not in the word, {letter}", f"O, elsewhere in the word, {colour}"]
    assert any(f"Row 3, O, {colour}." in said for said in player.announcements())
    assert (player.sees(".tile.unsure, .reading"), player.sideways(), player.violations()) == (True, [], [])

    def letters():
        return "".join(label[0] for label in marked(player))

    player.click("Edit row 1").click("Remove row").page.reload()
    player.settled()
    assert letters() == "GOU"
    player.colour(1, "YG-GG")
    assert letters() == "GU"
    player.click("Edit row 1").page.get_by_label("Word", exact=True).fill("cease")
    player.click("Save")
    assert letters() == "U"
    expect(player.click("All correct").find(".unsure, .reading p")).to_have_count(0)


def test_review_takes_a_screenshot_from_before_the_end_and_then_the_last_guess(visit, images):
    player = copy(visit("#/review?lang=en"), images["geese"]).click("Paste a screenshot")
    expect(player.find(".reading")).to_be_visible()
    assert player.rows() == GEESE
    expect(player.enter("THOSE").click("Review this game").find("h1")).to_have_text("Solved in 3 guesses")
    expect(player.find(".report > .note")).to_have_count(0)


def test_in_review_the_words_and_colours_of_several_boards_can_be_corrected(visit):
    rows = ["THOSE=GGGGG,YY---", "NIGHT=,GGGGY"]
    player = doubting(visit("#/review?lang=en"), rows, [(1, 0, None), (1, 4, 1)], boards=2)
    player.colour(1, "GGGGG", board=1).click("NIGHT, Edit row 2").page.get_by_label("Word", exact=True).fill("light")
    assert marked(player.click("Save")) == []
    expect(player.click("Review this game").find("h1")).to_have_text("Solved in 2 guesses")
    expect(player.find(".report > .note")).to_have_count(0)


def test_a_reading_that_is_cancelled_changes_nothing_and_a_hosts_refusal_is_explained(visit, images):
    player, held = visit(BEFORE), []
    player.page.route("**/wordle/screenshot*", lambda route: held.append(route), times=1)
    with player.page.expect_event("requestfailed"):
        with player.page.expect_request("**/wordle/screenshot*"):
            player.find("[type=file]").set_input_files({"name": "a", "mimeType": "", "buffer": images["geese"]})
        player.click("Cancel")
    assert read(player).rows() == ["SALET=--Y-G"]
    player.page.route("**/wordle/screenshot*", lambda route: route.fulfill(status=413, body="Too large"))
    choose(player, images["geese"]).is_told("too large for the server's host")


def test_offline_the_site_reads_its_first_screenshot_from_the_share_sheet_and_keeps_nothing(visit, host, images):
    def kept():
        return player.page.evaluate("""async () => {
            const each = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
            return each.flat().map(({ url }) => url).filter((url) => !url.endsWith("?unpacked"));
        }""")

    player = visit(BEFORE)
    await_offline(player)
    host.stop()
    before = kept()
    share(player, images["geese"])
    expect(player.find(".reading")).to_be_visible()
    assert (read(player).rows(), "shared" in player.page.url, kept()) == (GEESE, False, before)

    assert choose(player, images["termo"]).rows() == TERMO
    player.open("?shared#/assistant").is_told("No image arrived")
    host.start()
    forgive(player)


def test_on_the_first_screen_the_coach_can_be_chosen_before_a_screenshot(visit):
    player = visit()
    player.page.get_by_label("Coach").check()
    expect(doubting(player, GEESE, []).find(".coach")).to_be_visible()
    assert not re.search("THOSE|WHOSE", player.find("body").text_content())


def test_a_solved_screenshots_answer_is_remembered_and_back_and_forward_keep_the_one_before(visit):
    def remembered():
        return re.findall("PLANT|THOSE", player.page.evaluate("localStorage['lexiguess.pastAnswers']"))

    player = visit(f"{BEFORE}&typed=PLANT").click("That was the answer")
    doubting(player, ["THOSE=GGGGG"], []).back()
    assert remembered() == ["PLANT"]
    player.page.go_forward()
    assert (player.settled().rows(), remembered()) == (["THOSE=GGGGG"], ["PLANT", "THOSE"])
