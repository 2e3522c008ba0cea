from lexiguess import Boards, Lexicon, Rules, Wordle, evaluate

TRAP = Lexicon(["blimp"], ["batch", "latch", "match", "patch"])


def test_fixed_guesses_are_played_until_one_wins_and_the_strategy_is_not_asked():
    asked = []

    def first(position):
        asked.append(len(position.rows))
        return position.candidates[0]

    report = evaluate(Wordle(TRAP), first, opener="match,blimp")
    assert [game.guesses for game in report.played[1:3]] == [("MATCH", "BLIMP", "LATCH"), ("MATCH",)]
    assert set(asked) == {2}
    assert "opener" not in report.to_json()


def test_in_hard_mode_the_strategy_takes_over_from_a_forbidden_guess():
    report = evaluate(Wordle(TRAP, Rules(mode="hard")), opener="match,blimp")
    assert report.histogram == {1: 1, 2: 1, 3: 1, 4: 1}


def test_several_boards_take_fixed_guesses_too():
    report = evaluate(Boards(TRAP, Rules(boards=2)), opener="blimp,match", sample=5)
    assert {game.guesses[:2] for game in report.played} == {("BLIMP", "MATCH")}


def test_several_openers_are_compared_on_the_same_games():
    report = evaluate(Wordle(TRAP), opener=["match,blimp", "blimp"])
    assert (report.total, [each.opener for each in report.strategies]) == (10, ["MATCH,BLIMP", "BLIMP"])
    assert [each["difference"] for each in report.to_json()["strategies"]] == [0, -0.5]
