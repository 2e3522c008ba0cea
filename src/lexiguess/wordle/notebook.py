"""Wordle's boards, advice and reviews, as a notebook shows them."""

from collections.abc import Iterable

from lexiguess._base.messages import masked, number, past_mark, percent, tr
from lexiguess._notebook import (
    Html,
    Json,
    advised,
    advised_words,
    display,
    notes,
    shown,
    side_by_side,
    table,
    tag,
    tiles,
)
from lexiguess.wordle.rules import Row
from lexiguess.words.vocabulary import Vocabulary


def board_html(rows: Iterable[Row], vocabulary: Vocabulary, below: str = "") -> Html:
    played = [tiles(shown(row.guess, vocabulary), str(row.feedback)) for row in rows]
    return tag("div", *played or [tiles("\u00a0" * vocabulary.length)], below, style="max-width:32em")


def advice_html(advice: Json) -> str:
    suggestions = advice.get("suggestions", ())
    columns = {
        tr("Guess"): list(map(advised, suggestions)),
        tr("Is the answer"): [percent(each["probability"]) if each["candidate"] else tr("no") for each in suggestions],
        tr("Bits"): [number(each["bits"], 2) for each in suggestions],
        tr("Guesses"): [number(each["expected_guesses"], 3) for each in suggestions if "expected_guesses" in each],
    }
    filled = {heading: cells for heading, cells in columns.items() if cells}
    guesses = table(list(filled), zip(*filled.values(), strict=True)) if filled else ""
    is_unproven = advice.get("proven") is False and len(suggestions) > 1
    remark = tr("The order is not proven: only the most promising guesses were searched.") if is_unproven else ""
    return display(*notes(advice), *advised_words(advice.get("boards", [advice])), guesses, remark)


def review_html(review: Json) -> str:
    def word(text: str) -> str:
        return masked(text, text in review["offensive"])

    def mark(text: str) -> str:
        return past_mark(text in review.get("past_words", ()))

    def row(played: Json) -> Html:
        boards = [tiles(word(played["guess"]), colours) for colours in played["feedback"].split(",") if colours]
        return side_by_side([*boards, *(tag("small", each) for each in [mark(played["guess"])] if each)])

    def scores(of: Json) -> list[object]:
        return [of["skill"], "" if of["luck"] is None else of["luck"]]

    headings = [tr("Guess"), tr("Words left"), tr("Skill"), tr("Luck"), tr("Best"), tr("Guesses lost"), ""]
    turns = [
        [
            row(turn),
            number(turn["remaining"]),
            *scores(turn),
            word(turn["best"]) + mark(turn["best"]),
            number(turn["gain"], 2),
            " ".join([turn["reason"]["message"], *turn["ignored"]]),
        ]
        for turn in review["turns"]
    ]
    lost = number(sum(turn["gain"] for turn in review["turns"]), 2)
    whole = [tag("b", tr("The whole game")), "", *scores(review), "", lost, ""]
    return display(
        *notes(review), table(headings, [*turns, whole]), tr("The best play:"), *map(row, review["best_game"])
    )
