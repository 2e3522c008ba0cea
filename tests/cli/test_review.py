def test_a_review_has_the_contracts_keys(cli):
    turns = cli("review", "crane", "crown", "--secret", "crown", "--json").json["turns"]
    assert [(turn["guess"], turn["feedback"]) for turn in turns] == [("CRANE", "GG-Y-"), ("CROWN", "GGGGG")]
    assert all({"remaining", "best", "skill", "luck"} <= turn.keys() for turn in turns)


def test_a_review_names_ignored_clues_and_ends_with_the_best_play(cli):
    out = cli("review", "crane", "fuzzy", "crown").out
    assert "It ignores a clue: The first letter is C." in out
    assert out.rstrip().endswith("C  R  O  W  N   GGGGG")


def test_several_secrets_are_several_boards(cli):
    turns = cli("review", "speed", "abide", "dense", "--secret", "abide", "--secret", "dense", "--json").json["turns"]
    assert [turn["feedback"] for turn in turns] == ["--Y-Y,Y-YYY", "GGGGG,---YG", ",GGGGG"]


def test_the_coach_shows_no_candidate(cli):
    out = cli("coach", "fuzzy", "crane=gg.y.", "round=yy.y.").out
    assert "FUZZY: skill 0" in out
    assert "CROWN" not in out
