"""Word sets: reading a list, making its link, playing its entries, and collecting the results. Only games are kept."""

import secrets
from typing import Annotated, NotRequired, TypedDict

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.messages import tr
from lexiguess.api.operation import Operation
from lexiguess.api.requests import Json, choice, flag, group, items, keyed, picked, text, whole
from lexiguess.api.service import Service
from lexiguess.api.settings import WORDS
from lexiguess.play.names import one_line
from lexiguess.play.sets.gradebook import Gradebook, Pupil, Remark, WordTally
from lexiguess.play.sets.qr_code import qr_rows
from lexiguess.play.sets.results import ATTEMPT_BYTES, result_text
from lexiguess.play.sets.word_set import GAMES, LIVES, Entry, Kind, WordSet, doubt_about, judged
from lexiguess.play.view import GameView
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import described_languages
from lexiguess.words.reading.vocabulary_lists import SPLITS, VocabularyList, file_text, parse_vocabulary

_CELL = 2 * caps.CLUE_CHARACTERS  # more than an entry may have, so that its own row can be told what is wrong
_SET = text("A token from POST /sets.", caps.SET_TOKEN_CHARACTERS, required=True)
_ENTRY = group({"word": text("Or phrase.", _CELL, required=True), "clue": text("Such as a translation.", _CELL)})
_OUTCOME = {
    "won": flag(required=True),
    "misses": whole(range(LIVES + 1), required=True),
    "hinted": flag(required=True),
    "learned": flag("It was missed, and then won when played again."),
}

_FILE = {"name": text("The file's, for messages.")}
_READ = {
    "text": text("Words or phrases, each perhaps with a clue.", caps.PASTED_CHARACTERS, required=True),
    "split": choice(SPLITS, "Where a clue begins. With line, each line is an entry; with all, each word."),
}
_CHECK = {
    "entries": items(_ENTRY, "In the order in which results list them.", caps.SET_ROWS, required=True),
    "lang": text("The words' language: any code, whether or not it has a dictionary here.", required=True),
    "accents": WORDS["accents"],
    "games": choice(GAMES, "Default: wordle. What Wordle cannot play goes to Hangman."),
    "clues": flag("Whether pupils see them. If not, they are left out of the set. Default: true."),
}
_MAKE = {
    **_CHECK,
    "title": text("Pupils see it, and their results have it.", caps.SET_TITLE_CHARACTERS),
    "hints": flag("Whether a pupil may ask for a letter. Default: true."),
}
_QR = {"link": text("A page's address, with a set's token.", 2 * caps.SET_TOKEN_CHARACTERS, required=True)}
_GAME = {"set": _SET, "entry": whole(range(caps.SET_ENTRIES), "Counted from 0.", required=True)}
_RESULT = {
    "set": _SET,
    "attempt": text("From POST /sets/open.", required=True),
    "name": text("The pupil's.", caps.PUPIL_CHARACTERS, required=True),
    "outcomes": keyed("(?:0|[1-9][0-9]?)", group(_OUTCOME), "By entry: that of its first game, if it was played."),
}
_COLLECT = {
    "set": _SET,
    "kept": items(text("", caps.RESULT_CHARACTERS), "The pupils' codes from the last reply.", caps.SET_RESULTS),
    "text": text("Any text that has further results in it, such as a chat.", caps.SET_CHAT_CHARACTERS),
}


class FileText(TypedDict):
    text: str
    notes: Annotated[list[str], "How it was read, if there was a choice."]


class SetLanguages(TypedDict):
    languages: Annotated[list[str], "Those whose letters and keyboards are known."]


class EntryVerdict(TypedDict):
    kind: Annotated[NotRequired[Kind], "The game that it goes to."]
    doubt: Annotated[NotRequired[str], "With it: what the maker should look at, or nothing."]
    problem: Annotated[NotRequired[str], "Or else why it cannot be in the set."]


class CheckedEntries(TypedDict):
    entries: list[EntryVerdict]


class SetSummary(TypedDict):
    """It has none of the words."""

    id: str
    token: str
    title: str
    lang: str
    size: Annotated[int, "How many entries it has."]


class NewAttempt(TypedDict):
    attempt: Annotated[str, "To keep, for the result."]
    order: Annotated[list[int], "The entries, shuffled."]


class QrCode(TypedDict):
    rows: Annotated[list[str], "From the top, with 1 for each dark square. The white margin is included."]


class PupilResult(TypedDict):
    text: Annotated[str, "One line, to send to the set's maker."]


class CollectedResults(TypedDict):
    added: Annotated[int, "Pupils that the text brought."]
    remarks: list[Remark]
    pupils: list[Pupil]
    words: Annotated[list[WordTally], "By entry."]
    hardest: Annotated[list[int], "A few entries, the hardest first."]
    csv: str


def read_list_file(service: Service, request: Json) -> FileText:
    """Get the text of a list's file: text in any encoding, or an .xlsx workbook."""
    content, notes = file_text(request.get("name") or tr("the file"), request["file"], service.load_readers)
    return FileText(text=content, notes=notes)


def read_list(service: Service, request: Json) -> Json:
    """Read a vocabulary list as a table, for its maker to correct."""
    return {**parse_vocabulary(**request), **SetLanguages(languages=list(described_languages()))}


def check_entries(service: Service, request: Json) -> CheckedEntries:
    """Say which game each entry would go to, or what is wrong with it."""
    alphabet = Alphabet.of_bundle(**picked(request, "lang", "accents"))
    entries = _entries(request)
    verdicts = zip(entries, judged(entries, alphabet, request.get("games", WordSet.games)), strict=True)
    return CheckedEntries(
        entries=[
            {"kind": kind, "doubt": doubt_about(entry, alphabet)} if kind else {"problem": problem}
            for entry, (kind, problem) in verdicts
        ]
    )


def make_set(service: Service, request: Json) -> SetSummary:
    """Make a word set. Its token holds all of it, and opens on any server or site."""
    choices = picked(request, "accents", "games", "hints")
    title, lang = one_line(request.get("title", "")), Alphabet(request["lang"]).lang
    return _summary(WordSet(entries=_entries(request), lang=lang, title=title, **choices))


def draw_qr_code(service: Service, request: Json) -> QrCode:
    """Draw a link as a QR code."""
    return QrCode(rows=qr_rows(request["link"]))


def open_set(service: Service, request: Json) -> Json:
    """Begin a pupil's attempt at a set."""
    word_set = WordSet.of_token(request["set"])
    order = secrets.SystemRandom().sample(range(size := len(word_set.entries)), size)
    return {**_summary(word_set), **NewAttempt(attempt=secrets.token_hex(ATTEMPT_BYTES), order=order)}


def start_entry(service: Service, request: Json) -> GameView:
    """Start the game of one entry. It is played as any other, and counts in no record."""
    service.store.add(game := WordSet.of_token(request["set"]).new_game(request["entry"]))
    return service.games.view(game)


def write_result(service: Service, request: Json) -> PupilResult:
    """Write the result that a pupil sends back."""
    word_set, outcomes = WordSet.of_token(request["set"]), request.get("outcomes", {})
    entries = range(len(word_set.entries))
    for index in outcomes:
        check_range("entry", int(index), entries)
    return PupilResult(
        text=result_text(word_set, request["attempt"], request["name"], [outcomes.get(str(at)) for at in entries])
    )


def collect_results(service: Service, request: Json) -> CollectedResults:
    """Add results to those kept, and get the table of pupils by words."""
    book = Gradebook(WordSet.of_token(request["set"]), request.get("kept", ()))
    before, remarks = len(book), book.add(request.get("text", ""))
    return CollectedResults(
        added=len(book) - before,
        remarks=remarks,
        pupils=book.pupils(),
        words=book.words(),
        hardest=book.hardest(),
        csv=book.csv(),
    )


def _entries(request: Json) -> tuple[Entry, ...]:
    has_clues = request.get("clues", True)
    return tuple(
        Entry(one_line(each["word"]), one_line(each.get("clue", "")) * has_clues) for each in request["entries"]
    )


def _summary(word_set: WordSet) -> SetSummary:
    return SetSummary(
        id=word_set.id, token=word_set.token(), title=word_set.title, lang=word_set.lang, size=len(word_set.entries)
    )


OPERATIONS = [
    Operation(
        "POST",
        "/sets/file",
        read_list_file,
        FileText,
        query=_FILE,
        takes_file=True,
        body_bytes=caps.SET_FILE_BYTES,
        searches=True,
    ),
    Operation("POST", "/sets/read", read_list, (VocabularyList, SetLanguages), body=_READ, searches=True),
    Operation("POST", "/sets/check", check_entries, CheckedEntries, body=_CHECK, searches=True),
    Operation("POST", "/sets", make_set, SetSummary, body=_MAKE),
    Operation("POST", "/sets/qr", draw_qr_code, QrCode, body=_QR, searches=True),
    Operation("POST", "/sets/open", open_set, (SetSummary, NewAttempt), body={"set": _SET}),
    Operation("POST", "/sets/games", start_entry, GameView, body=_GAME, status=201),
    Operation("POST", "/sets/result", write_result, PupilResult, body=_RESULT),
    Operation(
        "POST",
        "/sets/results",
        collect_results,
        CollectedResults,
        body=_COLLECT,
        body_bytes=caps.SET_FILE_BYTES,
        searches=True,
    ),
]
