import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import ANDROID, DESKTOP, PHONE


def key_colours(player, letters):
    return "".join(player.find(f".key[data-key={letter}]").get_attribute("data-colour") or " " for letter in letters)


def figures(player):
    """Played, won, streak, best streak."""
    expect(player.find(".result")).to_be_visible()
    return player.settled().find(".panel .figures dd").all_text_contents()


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_whole_game_is_won_shared_counted_once_and_reviewed(visit, game_of, size):
    player = visit(game_of("those"), size=size).enter("GEESE", "SHOUT")
    assert player.rows() == ["GEESE=---GG", "SHOUT=YGG-Y"]
    expect(player.find(".key[data-key=T]")).to_have_attribute("data-colour", "Y")
    assert key_colours(player, "GESHTZ") == "-GGGY "
    assert "THOSE" not in player.page.content() + player.page.url + str(player.page.context.storage_state())

    player.enter("THOSE")
    expect(player.find(".result")).to_contain_text("Solved in 3 guesses")
    assert re.search("3/6.*[⬛⬜]{3}🟩🟩\n🟨🟩🟩[⬛⬜]🟨\n🟩{5}", player.click("Share").clipboard(), re.DOTALL)
    player.page.reload()
    assert figures(player) == ["1", "100%", "1", "1"]
    expect(player.find(".bars .highlight")).to_have_text("31")

    player.find(".result a").click()
    expect(player.find(".turn")).to_have_count(3)


@pytest.mark.quick
def test_a_lost_game_shows_its_secret_and_leads_to_a_new_one(visit, game_of):
    player = visit(game_of("those", turns=2)).enter("CRANE", "SPLIT")
    expect(player.find(".result")).to_contain_text("The word wasTHOSE")
    assert figures(player) == ["1", "0%", "0", "0"]
    expect(player.find(".definitions a")).to_have_attribute(
        "href", "https://en.wiktionary.org/w/index.php?search=those"
    )
    player.click("New game")
    expect(player.find(".keyboard")).to_be_visible()
    assert player.rows() == []


def test_an_unlimited_game_goes_on_until_the_player_gives_up(visit, game_of):
    player = visit(game_of("those", turns=0), size=DESKTOP)
    # No waiting between guesses: a quick typist loses none.
    player.page.keyboard.type("crane\nsplit\nmound\nfuzzy\nquick\nvivid\nberry\n")
    expect(player.find(".row:has([data-colour])")).to_have_count(7)
    assert player.sees(".row.current")
    player.click("More").click("Give up").click("Give up")
    expect(player.find(".result")).to_contain_text("THOSE")


def test_a_refused_guess_costs_no_turn_and_the_message_says_why(visit, game_of):
    player = visit(game_of("sleep", mode="hard"), size=DESKTOP).enter("EERIE")
    for word, reason in [("SLE", "5 letters"), ("QXZJV", "QXZJV"), ("BLEND", "second E")]:
        player.enter(word).is_told(reason)
        assert (player.rows(), player.typed()) == (["EERIE=YY---"], word)
        for _ in word:
            player.page.keyboard.press("Backspace")
    assert len(player.enter("STEEL").rows()) == 2


def test_enter_plays_the_typed_word_after_a_click_elsewhere(visit, game_of):
    player = visit(game_of("those"), size=DESKTOP)
    player.type("CRANE")
    assert player.click("Hints").enter("").rows() == ["CRANE=----G"]


def test_a_word_typed_without_accents_is_drawn_with_them(visit, game_of):
    assert visit(game_of("limão", lang="pt")).enter("ACOES", "IRMAO").rows() == ["AÇÕES=Y-Y--", "IRMÃO=Y-GGG"]


def test_hints_come_one_step_at_a_time_or_as_the_whole_list(visit, game_of):
    player = visit(game_of("those")).enter("GEESE")
    expect(player.find(".panel")).to_be_empty()
    player.click("Hints").click("How many words are left?")
    expect(player.find(".panel .note")).to_have_text(re.compile(r"\d+ words left"))
    player.click("Show one letter")
    expect(player.find(".panel .note").last).to_have_text("Letter 1 is T")
    player.click("Suggest a word").find(".take").click()
    assert player.typed() == player.find(".suggestion").get_attribute("data-word")


def listed(player):
    """Each word of the list, with its figure."""
    words = player.find(".candidate strong").all_text_contents()
    figures = [float(re.search(r"[\d.]+", text)[0]) for text in player.find(".candidate .figure").all_text_contents()]
    return dict(zip(words, figures, strict=True))


def test_the_word_list_follows_the_strategy_and_stars_only_the_best_cards_word(visit, game_of):
    player = visit(game_of("those")).enter("CRANE").click("Hints").click("Word list", "radio")
    lists = {}
    for strategy in ("entropy", "letter-entropy"):
        player.page.get_by_label("Strategy").select_option(strategy)
        lists[strategy] = words = listed(player.settled())
        best = player.find(".suggestion.best").get_attribute("data-word")
        assert player.find(".candidate:has(.star) strong").all_text_contents() == [best] * (best in words)
    assert (next(iter(words)), list(words.values())) == (best, sorted(words.values(), reverse=True))
    assert lists["entropy"] != lists["letter-entropy"]


def test_more_words_adds_as_many_as_it_says_beyond_300(visit):
    player = visit("#/play?lang=en").click("Hints").click("Word list", "radio")
    player.page.get_by_label("Strategy").select_option("common")
    while (shown := player.settled().find(".candidate").count()) <= 300:
        more = player.find(".candidates > button")
        promised = int(re.search(r"\d+", more.text_content())[0])
        more.click()
        assert len(set(player.settled().find(".candidate strong").all_text_contents())) == shown + promised


def shared_heading(player):
    expect(player.find(".result")).to_be_visible()
    return player.click("Share").clipboard().splitlines()[0]


@pytest.mark.parametrize(
    ("kind", "start"), [("Word list", "Show the words that fit"), ("Coach", "Coach me in this game")]
)
def test_help_left_open_counts_only_in_a_game_where_it_is_asked_for(visit, game_of, kind, start):
    player = visit(game_of("those"), size=DESKTOP).click("Hints").click(kind, "radio")
    assert "💡" not in shared_heading(player.open(game_of("light")).enter("CRANE", "LIGHT"))

    player.open(game_of("money")).enter("CRANE").click(start).type("MOUSE")
    expect(player.find(".candidate, .coach-card").first).to_be_visible()
    assert "💡" in shared_heading(player.settled().enter("").enter("MONEY"))


def test_the_coach_weighs_a_word_before_it_is_played_and_can_be_asked_again_after_a_failure(visit, game_of):
    player = visit(game_of("those")).enter("GEESE", "SHOUT").click("Hints").click("Coach", "radio")
    player.page.route("**/coach", lambda route: route.fulfill(status=500, body="Oops"), times=1)
    player.type("CRANE")
    expect(player.click("Try again").find(".coach-card")).to_contain_text("Skill")
    assert "THOSE" not in player.page.content()
    assert len(player.rows()) == 2


@pytest.mark.on_site_too
def test_reload_back_and_a_second_tab_show_the_same_game(visit, game_of):
    challenge = game_of("those")
    player = visit(challenge).enter("CRANE")
    player.page.reload()
    assert player.settled().rows() == ["CRANE=----G"]
    player.click("Assistant", "link").page.go_back()
    expect(player.find(".game")).to_be_visible()
    assert player.rows() == ["CRANE=----G"]

    assert player.second_tab().open(challenge).rows() == ["CRANE=----G"]
    player.second_tab().open("#/play").enter("THOSE")
    assert figures(player)[0] == "1"
    assert player.rows() == ["CRANE=----G", "THOSE=GGGGG"]


def test_a_turn_taken_on_another_device_is_shown_and_not_doubled(visit, game_of, server):
    player = visit(game_of("those"))
    server.post(f"/api/v1/games/{player.page.url.split('id=')[1]}/guesses", {"guess": "crane"})
    player.enter("SPLIT").is_told("CRANE")
    assert (player.settled().rows(), player.typed()) == (["CRANE=----G"], "SPLIT")


@pytest.mark.on_site_too
def test_a_challenge_link_hides_its_word(visit):
    player = visit("#/play").click("More").click("Challenge a friend")
    player.page.get_by_label("Secret word").fill("qxzjv")
    expect(player.click("Make the link").find("dialog [role=alert]")).to_contain_text("QXZJV")
    player.page.get_by_label("Secret word").fill("planet")
    link = player.click("Make the link").page.get_by_label("Send this link").input_value()
    assert "planet" not in link.lower()
    assert visit(link.removeprefix(player.site)).enter("PLANET").rows() == ["PLANET=GGGGGG"]

    player.click("Close").click("More").click("Challenge a friend").page.get_by_label("Secret word").fill(
        "those, crane"
    )
    link = player.click("Make the link").page.get_by_label("Send this link").input_value()
    expect(player.open(link.removeprefix(player.site)).find(".turn-count")).to_have_text("1/7")


def test_a_challenge_is_shared_as_itself_and_ones_own_does_not_count(visit):
    player = visit("#/play", size=DESKTOP).click("More").click("Challenge a friend")
    player.page.get_by_label("Secret word").fill("those")
    link = player.click("Make the link").page.get_by_label("Send this link").input_value()
    route = link.removeprefix(player.site)
    assert figures(player.click("Close").open(route).enter("THOSE"))[0] == "0"
    expect(player.find(".panel")).to_contain_text("You made this challenge")
    player.find(".result a").click()
    expect(player.find(".turn")).to_have_count(1)
    expect(player.open("#/history").find(".past-games li")).to_have_count(0)

    friend = visit(route, size=DESKTOP).enter("THOSE")
    assert figures(friend)[0] == "1"
    assert friend.click("Share").clipboard().split()[-1] == link


# A phone's share sheet that stays open.
_SHARE_SHEET = """() => {
    navigator.share = ({ text }) => new Promise((_, refuse) => {
        if (window.shared) refuse(new DOMException("An earlier share has not yet completed.", "InvalidStateError"));
        window.shared = text;
    });
}"""


def test_a_double_tap_on_enter_does_not_skip_the_result_and_one_on_share_opens_only_the_share_sheet(visit, game_of):
    player = visit(game_of("those"), size=ANDROID)
    player.type("THOSE")
    address = player.page.url
    player.double_tap(player.find(".key.enter"))
    assert (player.find(".result h2").text_content(), player.page.url) == ("Mind reader!", address)

    player.settled().page.evaluate(_SHARE_SHEET)
    player.double_tap(player.page.get_by_role("button", name="Share"))
    assert ("🟩" in player.page.evaluate("window.shared"), player.find("dialog").count()) == (True, 0)


def test_four_boards_are_played_to_the_end_on_a_phone(visit, game_of):
    player = visit(game_of("those,crane,light,money")).enter("CRANE", "LIGHT")
    assert player.rows(0) == ["CRANE=----G", "LIGHT=---YY"]
    assert player.rows(1) == ["CRANE=GGGGG"]
    expect(player.find(".turn-count")).to_have_text("3/9")
    expect(player.find(".key[data-key=H] i").first).to_have_attribute("data-colour", "Y")
    player.enter("MONEY", "THOSE")
    expect(player.find(".result")).to_contain_text("Solved in 4 guesses")
    player.find(".result a").click()
    expect(player.find(".turn")).to_have_count(4)


def test_absurdle_dodges_until_the_hints_corner_it(visit):
    player = visit("#/play")
    player.find(".setup-button").click()
    player.click("Absurdle", "radio").click("Start")
    expect(player.find(".setup-button")).to_contain_text("Absurdle")
    player.enter("CRANE", "SPLIT").click("Hints").click("Word list", "radio")
    while not player.rows()[-1].endswith("GGGGG"):
        assert len(player.rows()) < 8
        player.find(".take").click()
        player.click("Enter").settled()
    expect(player.find(".result")).to_contain_text("Solved in")
    expect(player.find(".panel")).to_contain_text("Absurdle · English")


def test_absurdle_counts_the_words_that_its_host_holds(visit):
    player = visit("#/play?game=absurdle", size=DESKTOP).enter("CRANE").click("Hints").click("Word list", "radio")
    most = int(re.search(r"\d+", player.find(".suggestion .why").text_content())[0])
    player.find(".take").click()
    player.enter("")
    expect(player.find(".panel h2")).to_have_text(re.compile(f"^{most} words? left"))


def test_a_link_to_no_game_says_so_and_offers_a_way_on(visit):
    player = visit("#/play?id=gone")
    expect(player.find("main")).to_contain_text("no such game")
    player.click("Start afresh", "link")
    expect(player.find(".keyboard")).to_be_visible()


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "flip"), ("reduce", "none")])
def test_tiles_flip_unless_motion_is_reduced(visit, game_of, motion, animation):
    player = visit(game_of("those"), reduced_motion=motion).enter("CRANE")
    expect(player.find(".row .tile").first).to_have_css("animation-name", animation)


def test_one_guess_that_solves_two_boards_gets_a_headline(visit, game_of):
    expect(visit(game_of("llama,llama")).enter("LLAMA").find(".result h2")).to_have_text("Mind reader!")


def test_a_challenge_made_from_sutom_gives_its_first_letter(visit):
    player = visit("#/play?game=sutom").click("More").click("Challenge a friend")
    player.page.get_by_label("Secret word").fill("musique")
    link = player.click("Make the link").page.get_by_label("Send this link").input_value()
    friend = visit(link.removeprefix(player.site))
    expect(friend.find(".prompt")).to_have_text("Every guess starts with M.")
    assert friend.enter("USIQUE").rows() == ["MUSIQUE=GGGGGGG"]


def test_a_guess_that_was_not_played_is_not_reported_over_the_next_game(visit, game_of):
    player = visit(game_of("those"), size=DESKTOP)
    player.page.route("**/guesses", lambda route: route.abort())
    player.enter("THOSE", "GLYPH").page.unroute_all(behavior="wait")
    player.is_told("GLYPH was not played")
    assert "GLYPH" not in player.click("New game").find("#notices").text_content()


def test_showing_a_game_again_stores_nothing(visit, game_of):
    player = visit(game_of("those"), size=DESKTOP).enter("CRANE").open(game_of("light")).enter("LIGHT")
    before = player.page.evaluate("({ ...localStorage })")
    assert player.back().rows() == ["CRANE=----G"]
    player.page.reload()
    player.settled().page.go_forward()
    assert (figures(player)[0], player.page.evaluate("({ ...localStorage })")) == ("1", before)
