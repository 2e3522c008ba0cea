"""`WordleSolver`: the engine for a short script, as one object that changes as the game goes."""

from collections.abc import Iterable

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.wordle.advice.splits import affordable, splits
from lexiguess.wordle.clues import Clues
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.rules import Row, Rules, spell_guess
from lexiguess.words.alphabet import Alphabet, is_letter
from lexiguess.words.languages import DEFAULT_LANG
from lexiguess.words.lexicon import Lexicon


class WordleSolver:
    """Words come back as they were given, and letters in lower case. Neither case nor accents count.

    >>> solver = WordleSolver(["gato", "luta", "Anta", "pata"], word_length=4)
    >>> solver.process_feedback("pato", "_?+_")
    >>> solver.filter_words()
    ['luta', 'Anta']
    """

    def __init__(self, word_list: Iterable[str], word_length: int = 5, *, lang: str = DEFAULT_LANG) -> None:
        self._rules, self._alphabet = Rules(word_length), Alphabet(lang)
        keyed = ((word, self._alphabet.key(word.strip())) for word in word_list)
        self._keys = {word: key for word, key in keyed if len(key) == word_length and all(map(is_letter, key))}
        keys = list(dict.fromkeys(self._keys.values()))
        self._lexicon = Lexicon(keys, keys, lang=lang) if keys else None
        self.reset()

    def reset(self) -> None:
        """Forget the rows and the used words."""
        self._rows: list[Row] = []
        self._used: set[str] = set()

    def process_feedback(self, word: str, feedback: str) -> None:
        """Add a row: `_` grey, `?` yellow, `+` green. A wrong symbol or length raises ValueError."""
        guess = spell_guess(word, self._alphabet, self._rules.length)
        if rest := feedback.lstrip("_?+"):
            message = tr(
                "{symbol} is not a colour. Write _ for grey, ? for yellow and + for green.", symbol=quoted(rest[0])
            )
            raise InputError("bad_feedback_symbol", message)
        row = Row(guess, Feedback.parse(feedback, self._rules.length))
        self._position([*self._rows, row])
        self._rows.append(row)

    def mark_word_as_used(self, word: str) -> None:
        self._used.add(word)

    def filter_words(self) -> list[str]:
        """The words that fit and are not used, in the order given."""
        position = self._position(self._rows)
        fitting = set(position.candidates if position else ())
        return [word for word, key in self._keys.items() if key in fitting]

    def get_suggested_words(self) -> list[str]:
        """The same words, the most informative first, and any slur last."""
        position = self._position(self._rows)
        if not position or not position.candidates:
            return []
        ids = affordable(position, position.candidate_ids)
        bits = dict(zip(map(position.vocabulary.word, ids), splits(position, ids).bits.round(9), strict=True))
        vocabulary = position.vocabulary
        slurs = set(vocabulary.spellings[vocabulary.offensive].tolist())
        return sorted(self.filter_words(), key=lambda word: (self._keys[word] in slurs, -bits.get(self._keys[word], 0)))

    @property
    def used_words(self) -> set[str]:
        return set(self._used)

    @property
    def required_letters(self) -> set[str]:
        return {letter.lower() for clues in self._clues() for letter in clues.at_least}

    @property
    def excluded_letters(self) -> set[str]:
        """The letters that the secret lacks. A grey copy of a coloured letter is not among them."""
        return {letter.lower() for clues in self._clues() for letter, most in clues.at_most.items() if not most}

    @property
    def position_constraints(self) -> dict[int, str | set[str]]:
        """By index from 0: the green letter, or the letters of the secret that are not there."""
        banned: dict[int, set[str]] = {}
        greens: dict[int, str] = {}
        for clues in self._clues():
            greens |= {place: letter.lower() for place, letter in clues.greens.items()}
            for place, letter in clues.banned.items():
                if clues.at_least[letter]:
                    banned.setdefault(place, set()).add(letter.lower())
        return {**banned, **greens}

    def _clues(self) -> list[Clues]:
        return [Clues.of(row, self._alphabet) for row in self._rows]

    def _position(self, rows: list[Row]) -> Wordle | None:
        return Wordle(self._lexicon, self._rules, rows, used=self._used) if self._lexicon else None
