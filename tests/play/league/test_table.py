import base64
import csv
import json
import zlib

import pytest

from lexiguess import InputError, api, league
from lexiguess.play.league.chat import Chat, Result, Series
from lexiguess.storage.store import MemoryStore
from tests.play.league.exports import post, result, whatsapp
from tests.support import ROOT

# Puzzle 1230 is of 31 October 2024. Cy plays only the easy days.
GUESSES = {
    "Ana": {1229: 2, 1230: 6, 1231: 3, 1232: 5, 1233: 4},
    "Bo": {1229: 3, 1230: None, 1231: 3, 1232: 6},
    "Cy": {1229: 4, 1231: 3},
}
POSTS = sorted(post(name, number, guesses) for name, own in GUESSES.items() for number, guesses in own.items())
CHAT = whatsapp([*POSTS, post("Ana", 1230, 1)]).encode()


def column(made, field):
    return {player.name: getattr(player, field) for player in made.players}


def test_the_first_result_counts_and_a_loss_costs_one_more_than_the_limit():
    made = league(CHAT)
    assert [(each.name, each.played, each.won, each.mean, each.rank) for each in made.players] == [
        ("Cy", 2, 2, 3.5, 1),
        ("Ana", 5, 5, 4, 2),
        ("Bo", 4, 3, 4.75, 3),
    ]
    assert (made.repeated, column(made, "histogram")["Bo"]) == (1, {"3": 2, "6": 1})


def test_skipping_the_hard_days_does_not_help_against_the_others():
    made = league(CHAT)
    assert column(made, "relative") == {"Ana": (-1.5 - 1 + 0 - 1) / 4, "Bo": 2 / 4, "Cy": 1.5 / 2}
    assert column(made, "relative_rank") == {"Ana": 1, "Bo": 2, "Cy": 3}


def test_a_loss_or_a_missed_puzzle_ends_a_streak():
    made = league(CHAT)
    assert column(made, "best_streak") == {"Ana": 5, "Bo": 2, "Cy": 1}
    assert column(made, "streak") == {"Ana": 5, "Bo": 2, "Cy": 0}  # Bo may still play today's


def test_a_month_has_its_own_puzzles_whenever_they_were_posted():
    late = whatsapp([*POSTS, (POSTS[-1][0], "Cy", result(1230, 6))]).encode()
    made = league(late, month="2024-10")
    assert (column(made, "mean"), column(made, "rank")) == ({"Ana": 4, "Bo": 5, "Cy": 5}, {"Ana": 1, "Bo": 2, "Cy": 2})
    assert (made.months, made.periods) == (["2024-10", "2024-11"], ["2024-10-30", "2024-10-31"])
    assert column(league(CHAT), "trend") == {"Ana": [4, 4], "Bo": [5, 4.5], "Cy": [4, 3]}


def test_a_made_up_puzzle_number_adds_no_month():
    made = league(whatsapp([(POSTS[0][0], "Bo", result(99_999, 1)), *POSTS]).encode())
    assert (made.months, column(made, "streak")["Ana"]) == (["2024-10", "2024-11"], 5)


def test_head_to_head_and_the_hardest_days():
    made = league(CHAT, player="ana").to_json()
    assert made["head_to_head"] == [
        {"name": "Cy", "won": 1, "drawn": 1, "lost": 0},
        {"name": "Bo", "won": 3, "drawn": 1, "lost": 0},
    ]
    assert made["hardest"][0] == {"number": 1230, "date": "2024-10-31", "played": 2, "won": 1, "mean": 6.5}
    assert [puzzle["number"] for puzzle in made["hardest"]] == [1230, 1232, 1229, 1231]


@pytest.mark.parametrize("merge", [{"Cy": "Bo"}, [("Cy", "Bo")], ["cy=Bo"], "Cy=Bo", ["Bo=Cy", "Cy=Bo", "Cy=Bo"]])
def test_merged_names_are_one_player_with_one_first_result(merge):
    made = league(CHAT, merge=merge)
    assert ([(each.played, each.mean) for each in made.players], made.repeated) == ([(5, 4), (4, 4.75)], 3)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "termo"}, "one of wordle"),
        ({"month": "10/2024"}, "YYYY-MM"),
        ({"month": "2023-01"}, "from 2024-10 to 2024-11"),
        ({"merge": ["Ana"]}, "two names"),
        ({"merge": {"Ana": "Anna"}}, "There are: Ana, Bo, Cy"),
        ({"player": "Di"}, "No player is called"),
    ],
)
def test_an_option_that_the_chat_cannot_meet_says_why(options, cause):
    with pytest.raises(InputError, match=cause):
        league(CHAT, **options)


def test_the_text_to_post_back_is_no_result_in_the_next_export():
    text = league(CHAT).share
    assert text.splitlines()[:3] == ["🏆 Wordle · all time", "Mean guesses:", "🥇 Cy: 3.50 (2 games)"]
    assert "Best on the same puzzles: Ana (-0.88)" in text
    read = league(whatsapp([*POSTS, (POSTS[-1][0], "Ana", text)]).encode()).read
    assert (read["results"], read["unreadable"]) == (len(POSTS), 0)


def test_the_command_prints_names_as_text(cli, tmp_path):
    names = ["=SUM(1)", "[red]Bo\x1b[2J", "+40 700 000 000"]
    (tmp_path / "chat.txt").write_text(whatsapp([post(name, 1230, 2 + at) for at, name in enumerate(names)]), "utf-8")
    arguments = ["league", tmp_path / "chat.txt", "--csv", tmp_path / "t.csv", "--player", "=SUM(1)"]
    printed = cli(*arguments).out
    assert ("[red]Bo[2J" in printed, "\x1b" in printed, "Messages read: 3" in printed) == (True, False, True)
    written = list(csv.DictReader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines()))
    assert [row["name"] for row in written] == ["'=SUM(1)", "[red]Bo[2J", "'+40 700 000 000"]
    assert (written[0]["relative"], written[0]["won_in_2"], written[0]["lost"]) == ("-1.5", "1", "0")
    merged = cli(*arguments, "--merge", f"=SUM(1)={names[2]}", "--json").json
    assert [(each["name"], each["mean"]) for each in merged["players"]] == [(names[2], 2), ("[red]Bo[2J", 3)]


def test_the_command_reads_standard_input_and_names_a_missing_file(cli, tmp_path):
    assert cli("league", "-", "--share", typed=CHAT.decode()).out == league(CHAT).share + "\n"
    for path, cause in (tmp_path / "none.txt", "no such file"), (tmp_path, "it is a folder"):
        outcome = cli("league", path)
        assert (outcome.status, cause in outcome.err) == (2, True)


def ask(path, body):
    sent = body if isinstance(body, bytes) else json.dumps(body)
    return api.handle(api.Service(MemoryStore()), "POST", f"/league/{path}", {}, sent)


def test_the_api_gives_the_librarys_table_from_results_that_hold_no_text():
    read = ask("read", CHAT + b"a secret remark")[1]
    assert b"secret" not in zlib.decompress(base64.b64decode(read["chat"]))
    options = {"month": "2024-11", "merge": [["Cy", "Bo"]], "player": "Cy", "game": "wordle"}
    made = league(CHAT, **options)
    assert ask("table", {"chat": read["chat"], **options})[1] | {"read": read["read"]} == {
        **made.to_json(),
        "csv": made.to_csv(),
    }
    [game] = ask("results", {"chat": read["chat"], "player": "Bo"})[1]["games"]
    assert (game["game"], len(game["results"])) == ("wordle", 4)
    assert game["results"][1] == {"number": 1230, "date": "2024-10-31", "guesses": 6, "won": False}


def test_results_that_a_browser_has_kept_still_open():
    kept = json.loads((ROOT / "tests/samples/league-1.json").read_bytes())["lexiguess.league"]["data"]
    made = ask("table", {"chat": kept["reading"]["chat"], "merge": kept["merges"]})[1]
    assert made["share"] == league(CHAT, merge=kept["merges"]).share


def test_two_accounts_with_one_long_name_give_results_that_open():
    name, text = "a" * 89 + " b", result(1234, 3)
    posts = [{"from": name, "from_id": each, "date": "2024-11-04", "text": text} for each in ("user1", "user2")]
    chat = ask("read", json.dumps({"messages": posts}).encode())[1]["chat"]
    assert len(ask("table", {"chat": chat})[1]["players"]) == 2


def test_results_with_days_in_any_order_or_number_give_a_chart_of_bounded_size():
    series = Series("", "wordle", "en", 5, 1, 6, True)
    results = [Result(0, player, day, 100 * day + player, 3, True) for day in range(1, 200) for player in (0, 1)]
    made = ask("table", {"chat": Chat(["Ana", "Bo"], [series], results).packed()})[1]
    assert (len(made["periods"]), made["players"][0]["played"]) == (60, 199)


def test_damaged_results_are_refused():
    whole = zlib.decompress(base64.b64decode(ask("read", CHAT)[1]["chat"]))
    damaged = [whole[:-1], whole[:-24], whole.replace(b', "Cy"', b""), whole.replace(b"6", b'"6"', 1), b"[1,[],[]]\n"]
    for chat in ["", "é", *(base64.b64encode(zlib.compress(each)).decode() for each in damaged)]:
        assert ask("table", {"chat": chat})[1]["error"]["code"] == "bad_chat"
