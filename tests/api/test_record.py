def test_results_are_added_to_a_record_and_the_reply_can_be_sent_back(ask):
    before = {"played": 9, "streak": 2, "best_streak": 2, "histogram": {"4": 7}, "day": 10}
    record = ask("/record", record=before, results=[{"won": True, "guesses": 3, "day": 11}], today="2026-01-12")
    assert record == {
        "played": 10,
        "won": 8,
        "streak": 3,
        "best_streak": 3,
        "histogram": {"3": 1, "4": 7},
        "day": 11,
        "current_streak": 3,
    }
    assert ask("/record", record=record, today="2026-01-13") == {**record, "current_streak": 0}
