"""What this server offers, and the reading of pasted words."""

from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Annotated, NotRequired, TypedDict

from lexiguess._base import caps
from lexiguess._base.messages import tr
from lexiguess.api.operation import Operation
from lexiguess.api.owners_past import OfferedPast
from lexiguess.api.requests import Json, text, whole
from lexiguess.api.service import Service
from lexiguess.api.settings import SETTINGS, WORDS, asked_for, pasted_text
from lexiguess.hangman import rules as hangman
from lexiguess.play.lexicons import Lexicons, is_short_list, playable_lengths
from lexiguess.wordle.advice.strategies import DEFAULT, STRATEGIES
from lexiguess.wordle.named import GAMES, NamedGame
from lexiguess.words.alphabet import ACCENTS, is_letter
from lexiguess.words.keyboard import Keyboard, keyboard_of
from lexiguess.words.languages import STANDARD
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.reading.choices import NO_WEIGHTS, Choice
from lexiguess.words.reading.files import parse_words

_READ = {
    **WORDS,
    "game": SETTINGS["game"],
    "text": text("Words in any form that a word file may have.", caps.PASTED_CHARACTERS, required=True),
    "column": text("The column of words, by name or number; or all, or line.", caps.TEXT_CHARACTERS),
    "length": whole(caps.WORDLE_LENGTHS, "Take only words of this length. Default: any that Wordle has."),
}


class OfferedWords(TypedDict):
    lang: str
    lengths: Annotated[list[int], "Those of Wordle."]
    hangman_lengths: list[int]
    keyboards: Annotated[dict[str, Keyboard], "For fold and for exact: the keys, and how they are typed."]
    greeting: Annotated[str, "A word to show beside the language's name, or none."]
    from_wordfreq: Annotated[bool, "They are words seen in use, names among them, and no secret is drawn from them."]
    custom: Annotated[bool, "It is the owner's own list."]
    short: Annotated[
        bool, "And one such as a class's: a game of Wordle that asks for no length gets any of its lengths."
    ]


@dataclass(frozen=True)
class Offer:
    lexicons: list[OfferedWords]
    other_languages: Annotated[list[OfferedWords], "Those that only the assistant has."]
    games: list[NamedGame]
    game_keyboards: Annotated[dict[str, Keyboard], "By name, of the games that have a spelling of their own."]
    strategies: Annotated[dict[str, list[str]], "Their names, by kind of game; the default first."]
    hangman_rounds: Annotated[
        dict[str, int], "The strategies that can finish rounds in time, each with the most rounds."
    ]
    default_lang: str
    default_accents: str
    ready: Annotated[bool, "False while the default words are being loaded."]
    past: Annotated[OfferedPast | None, "The owner's list of past answers, if there is one."] = None


class PastedWords(TypedDict):
    words: Annotated[list[str], "Each once, in their order."]
    count: int
    skipped: Annotated[int, "The entries that are no such word; repeats are not counted."]
    notes: Annotated[NotRequired[list[str]], "How it was read, if there was a choice, such as which column."]


def list_offer(service: Service, request: Json) -> Json:
    """List the languages, named games and strategies."""
    lexicons = service.lexicons
    offered = {*lexicons.languages, *lexicons.other_languages}
    games = [game for game in GAMES.values() if game.lang in offered]
    offer = Offer(
        ready=service.prepare(),
        lexicons=[_described(lexicons.get(lang)) for lang in lexicons.languages],
        other_languages=[_described(lexicons.get(lang)) for lang in lexicons.other_languages],
        games=games,
        game_keyboards=_game_keyboards(lexicons, games),
        strategies={"wordle": list(dict.fromkeys([DEFAULT, *STRATEGIES])), "hangman": list(hangman.STRATEGIES)},
        hangman_rounds=hangman.MOST_ROUNDS,
        default_lang=lexicons.default_lang,
        default_accents=lexicons.get().accents,
        past=service.past.offer() if service.past else None,
    )
    return {name: value for name, value in vars(offer).items() if value is not None} | {
        "games": list(map(asdict, offer.games))
    }


def read_pasted_words(service: Service, request: Json) -> PastedWords:
    """Read pasted words, such as a list of those that a game refuses."""
    alphabet = asked_for(service.lexicons, request)[1].alphabet
    lengths = [request["length"]] if "length" in request else caps.WORDLE_LENGTHS
    read = parse_words(pasted_text(request), tr("pasted text"), alphabet, Choice.of(request.get("column"), NO_WEIGHTS))
    given = [word for entry in read.entries for word in entry.split()]  # Wordle has no phrases
    fitting = [word for word in given if len(word) in lengths and all(map(is_letter, word))]
    words: dict[str, str] = {}
    for word in fitting:
        words.setdefault(alphabet.key(word), word)
    skipped = len(given) - len(fitting) + sum(entry.reason != "duplicate" for entry in read.skipped)
    reply = PastedWords(words=list(words.values()), count=len(words), skipped=skipped)
    if read.notes:
        reply["notes"] = [note.fact for note in read.notes]
    return reply


@lru_cache(maxsize=128)  # each visit to the page asks for every language
def _described(lexicon: Lexicon) -> OfferedWords:
    return OfferedWords(
        lang=lexicon.lang,
        lengths=playable_lengths(lexicon),
        hangman_lengths=list(lexicon.phrase_lengths),
        keyboards=_keyboards(lexicon),
        greeting=lexicon.alphabet.language.greeting,
        from_wordfreq=lexicon.from_wordfreq,
        custom=not lexicon.bundled,
        short=is_short_list(lexicon),
    )


def _keyboards(lexicon: Lexicon) -> dict[str, Keyboard]:
    return {accents: keyboard_of(lexicon.with_accents(accents)) for accents in ACCENTS}


def _game_keyboards(lexicons: Lexicons, games: list[NamedGame]) -> dict[str, Keyboard]:
    spelled = [game for game in games if game.spelling != STANDARD]
    return {game.name: keyboard_of(asked_for(lexicons, {"game": game.name})[1]) for game in spelled}


OPERATIONS = [
    Operation("GET", "/lexicons", list_offer, Offer),
    Operation("POST", "/words/read", read_pasted_words, PastedWords, body=_READ, searches=True),
]
