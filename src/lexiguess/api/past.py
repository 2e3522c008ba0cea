"""Reading a pasted list of past answers, so that a player can see what was taken before saving it."""

import datetime
from dataclasses import replace
from typing import Annotated, NotRequired, TypedDict

from lexiguess._base import caps
from lexiguess._base.messages import tr
from lexiguess.api.operation import Operation
from lexiguess.api.requests import Json, day, text
from lexiguess.api.service import Service
from lexiguess.api.settings import SETTINGS, WORDS, pasted_text
from lexiguess.wordle.setup import Settings
from lexiguess.words.past import PastAnswers
from lexiguess.words.reading.past_lists import parse_past

_SKIPPED_LISTED = 20

_READ = {
    "lang": WORDS["lang"],
    "game": SETTINGS["game"],
    "text": text("As copied from a web page, or as a file has it.", caps.PASTED_CHARACTERS, required=True),
    "date": day("The player's today, which tells what Yesterday means. Default: the server's."),
}


class PastedAnswers(TypedDict):
    entries: Annotated[list[str], "To keep, and to send as `past`."]
    words: Annotated[list[str], "To show: each once, and none that is today's or later."]
    count: Annotated[int, "Of the entries."]
    later: Annotated[int, "The entries that do not count yet, since their day, or their month, is not over."]
    first: Annotated[NotRequired[str], "The earliest date."]
    last: NotRequired[str]
    skipped: Annotated[list[str], "The first of the lines that gave no answer."]
    skipped_count: int
    notes: Annotated[list[str], "How it was read, if there was a choice."]


def read_pasted_answers(service: Service, request: Json) -> PastedAnswers:
    """Read a pasted list of past answers, with their dates or numbers."""
    settings = Settings(lang=request.get("lang"), game=request.get("game"))
    alphabet = replace(settings, lang=settings.language(service.lexicons.default_lang)[0]).alphabet()
    today = request.get("date", datetime.date.today())
    read = parse_past(pasted_text(request), tr("pasted text"), alphabet, today)
    past = replace(PastAnswers.of(read.answers), day_zero=settings.day_zero)
    known, words = past.before(today.isoformat(), alphabet), dict[str, str]()
    dates = sorted(filter(None, (answer.date for answer in past.answers)))
    folding = replace(alphabet, accents="fold")
    for answer in known:
        words.setdefault(folding.fold(answer.word), answer.word)
    reply = PastedAnswers(
        entries=list(map(str, past.answers)),
        words=list(words.values()),
        count=len(past.answers),
        later=len(dates) - sum(bool(answer.date) for answer in known),
        skipped=[entry.text for entry in read.skipped[:_SKIPPED_LISTED]],
        skipped_count=len(read.skipped),
        notes=[note.fact for note in read.notes],
    )
    if dates:
        reply["first"], reply["last"] = dates[0], dates[-1]
    return reply


OPERATIONS = [Operation("POST", "/past-answers/read", read_pasted_answers, PastedAnswers, body=_READ, searches=True)]
