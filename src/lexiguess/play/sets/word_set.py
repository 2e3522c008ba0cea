"""A word set, the game that each of its entries is played in, and its link."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import cycle
from typing import Literal, NamedTuple

from lexiguess._base import caps
from lexiguess._base.checks import check_choice, check_range
from lexiguess._base.messages import number, quoted, tr
from lexiguess.errors import InputError
from lexiguess.hangman.rules import phrase
from lexiguess.play import sealing
from lexiguess.play.names import is_plain
from lexiguess.storage.saved_game import SavedGame
from lexiguess.storage.settings import GameSettings, HangmanSettings, SetEntry, WordleSettings
from lexiguess.storage.store import new_id
from lexiguess.wordle.rules import Rules
from lexiguess.words.alphabet import Alphabet, is_letter

VERSION = 1
GAMES = ("wordle", "hangman", "both")
ID_BYTES = 4
TURNS = LIVES = 6
"""The same in every set, so that a win has from 0 to 5 misses."""

Kind = Literal["wordle", "hangman"]

_USUAL_TEXT = {1: '"hangman",false,"exact","both",true,["","","en","fold","wordle",true,["'}


class Entry(NamedTuple):
    word: str
    """Or phrase, as the maker wrote it."""
    clue: str = ""


class Verdict(NamedTuple):
    """The game that an entry goes to, or else why it can be in none."""

    kind: Kind | None
    problem: str = ""


def judged(entries: Sequence[Entry], alphabet: Alphabet, games: str) -> list[Verdict]:
    """With both games, the words that Wordle can play take turns. So every pupil has a word in the same game."""
    check_choice("games", games, GAMES)
    turns: tuple[Kind, ...] = ("wordle", "hangman")
    kinds, seen, verdicts = cycle(kind for kind in turns if games in (kind, "both")), set[str](), []
    for entry in entries:
        try:
            spelling = _spelled(entry, alphabet, seen)
        except InputError as error:
            verdicts.append(Verdict(None, error.message))
        else:
            seen.add(spelling)
            verdicts.append(Verdict(next(kinds) if _suits_wordle(spelling) else "hangman"))
    return verdicts


def doubt_about(entry: Entry, alphabet: Alphabet) -> str:
    """A foreign letter is allowed, but more often the language is wrong or a file's accents were misread."""
    known = alphabet.language
    foreign = [
        each for each in alphabet.spell(entry.word) if is_letter(each) and each not in (*known.letters, *known.folds)
    ]
    return tr("{letter} is not a letter of the chosen language.", letter=foreign[0]) if foreign and known.name else ""


def _suits_wordle(spelling: str) -> bool:
    return len(spelling) in caps.WORDLE_LENGTHS and all(map(is_letter, spelling))


def _spelled(entry: Entry, alphabet: Alphabet, earlier: set[str]) -> str:
    spelling = phrase(alphabet, entry.word)
    if spelling in earlier:
        raise InputError("bad_set", tr("{word} is already in the set.", word=quoted(entry.word)))
    if len(entry.clue) > (limit := caps.CLUE_CHARACTERS):
        raise InputError("bad_set", tr("A clue has at most {limit} characters.", limit=limit))
    return spelling


@dataclass(frozen=True, kw_only=True)
class WordSet:
    """
    >>> animals = WordSet(entries=(Entry("gato", "cat"), Entry("el perro", "dog")), lang="es")
    >>> WordSet.of_token(animals.token()).kinds
    ('wordle', 'hangman')
    """

    entries: tuple[Entry, ...]
    lang: str
    accents: str = "fold"
    title: str = ""
    games: str = "wordle"
    hints: bool = True

    def __post_init__(self) -> None:
        if not 0 < len(self.entries) <= caps.SET_ENTRIES:
            message = tr("A set has from 1 to {limit} entries.", limit=caps.SET_ENTRIES)
            raise InputError("bad_set", message)
        for place, verdict in enumerate(self._verdicts, 1):
            if verdict.problem:
                raise InputError("bad_set", tr("Entry {place}: {problem}", place=place, problem=verdict.problem))
        if len(self.letters) > (limit := caps.SET_LETTERS):
            message = tr("These words have more than {limit} different letters, too many for a keyboard.", limit=limit)
            raise InputError("bad_set", message)

    @cached_property
    def alphabet(self) -> Alphabet:
        return Alphabet.of_bundle(self.lang, self.accents)

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        return tuple(phrase(self.alphabet, entry.word) for entry in self.entries)

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(verdict.kind for verdict in self._verdicts if verdict.kind)

    @cached_property
    def letters(self) -> str:
        """Those that its words are written with."""
        return "".join(sorted(filter(is_letter, set("".join(self.spellings)))))

    @cached_property
    def id(self) -> str:
        """Results name their set by this. The same set has the same, wherever it was made."""
        return hashlib.sha256(json.dumps(self._fields()).encode()).digest()[:ID_BYTES].hex()

    def new_game(self, index: int) -> SavedGame:
        check_range("entry", index, range(len(self.entries)))
        (word, clue), secret, alphabet = self.entries[index], self.spellings[index], self.alphabet
        is_wordle = self.kinds[index] == "wordle"
        entry = SetEntry(
            set=self.id,
            index=index,
            word=word,
            clue=clue,
            hints=self.hints,
            letters=self.letters,
            accepted=tuple(
                each for each in self.spellings if is_wordle and len(each) == len(secret) and _suits_wordle(each)
            ),
        )
        settings: GameSettings = HangmanSettings(alphabet=alphabet, lives=LIVES, entry=entry)
        if is_wordle:
            settings = WordleSettings(alphabet=alphabet, rules=Rules(length=len(secret), turns=TURNS), entry=entry)
        return SavedGame(settings=settings, secret=secret, id=new_id())

    def token(self) -> str:
        token = sealing.sealed(self._fields(), VERSION, _USUAL_TEXT[VERSION])
        if len(token) > (limit := caps.SET_TOKEN_CHARACTERS):
            message = tr(
                "This set's link would be over {limit} characters long. Shorten its clues.", limit=number(limit)
            )
            raise InputError("bad_set", message)
        return token

    @staticmethod
    @lru_cache(maxsize=16)  # a class asks for one set at every word
    def of_token(token: str) -> "WordSet":
        """Anyone can make a token, so its fields are checked as a request's are."""
        match sealing.unsealed(token, _USUAL_TEXT):
            case 1, [str(title), str(lang), str(accents), str(games), bool(hints), list(words), list(clues)]:
                if len(words) == len(clues) and all(map(is_plain, (title, *words, *clues))):
                    entries, title = tuple(map(Entry, words, clues)), title[: caps.SET_TITLE_CHARACTERS]
                    return WordSet(entries=entries, lang=lang, accents=accents, title=title, games=games, hints=hints)
            case int(version), _ if version > VERSION:
                raise InputError("newer_set", tr("This set was made by a newer version. Reload the page to play it."))
        raise InputError("bad_set_link", tr("This link to a word set is cut short or changed. Ask for it again."))

    @cached_property
    def _verdicts(self) -> list[Verdict]:
        return judged(self.entries, self.alphabet, self.games)

    def _fields(self) -> list[object]:
        """Words stand with words, and clues with clues, as that deflates better."""
        words, clues = zip(*self.entries, strict=True)
        return [self.title, self.lang, self.accents, self.games, self.hints, words, clues]
