def test_the_word_list_leads_page_by_page_to_every_word_that_it_counts(ask):
    hint = f"/games/{ask('/games')['id']}/hint"
    query = {"level": "list", "strategy": "letter-entropy", "candidates": "5000"}
    pages = [ask(hint, {**query, "offset": str(offset)}) for offset in (0, 5000, 10000, 15000)]
    words = [word for page in pages for word in page["candidates"]]
    assert len({word["word"] for word in words}) == len(words) == pages[0]["remaining"] > 5000
    figures = [round(word[pages[0]["order"]], 9) for word in words]
    assert figures == sorted(figures, reverse=True)


def test_hangmans_list_has_pages_too(asking):
    ask = asking(["bat", "cat", "hat", "mat"])
    hint = f"/games/{ask('/games', kind='hangman')['id']}/hint"
    whole, page = (ask(hint, {"level": "list", **query}) for query in ({}, {"offset": "1", "candidates": "2"}))
    assert (len(whole["candidates"]), page["candidates"]) == (4, whole["candidates"][1:3])


def test_the_coach_of_a_game_answers_as_the_assistants_does_and_is_counted(asking):
    ask = asking(["batch", "latch", "match", "blimp"])
    game = f"/games/{ask('/games')['id']}"
    assert ask(f"{game}/coach", guess="blimp") == {**ask("/wordle/coach", guess="blimp"), "hints": 1}
    assert ask(game, {})["hints"] == 1


def test_absurdle_counts_only_the_words_that_its_host_holds(ask):
    game = f"/games/{ask('/games', game='absurdle')['id']}"
    rows = ask(f"{game}/guesses", guess="crane")["rows"]
    hint = ask(f"{game}/hint", {"level": "list", "strategy": "entropy", "candidates": "5000"})
    ordinary = ask("/wordle/suggest", rows=rows, strategy="common")
    assert hint["remaining"] == hint["common"] == len(hint["candidates"]) <= ordinary["common"] < ordinary["remaining"]
    best = hint["suggestions"][0]
    ask(f"{game}/guesses", guess=best["word"])
    assert ask(f"{game}/hint", {"level": "count"})["remaining"] == best["worst_remaining"]
