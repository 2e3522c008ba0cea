"""From a user's options, any of which may be left out, to a lexicon, rules and a position."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

from lexiguess._base import caps
from lexiguess._base.checks import check_choice
from lexiguess._base.messages import plural, quoted, tr
from lexiguess.errors import InputError
from lexiguess.wordle.clues import pattern_places
from lexiguess.wordle.named import GAMES, NamedGame
from lexiguess.wordle.rules import RowLike, Rules, check_row_count, split_row
from lexiguess.words.alphabet import Alphabet, is_letter
from lexiguess.words.languages import DEFAULT_LANG, STANDARD

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position
    from lexiguess.wordle.past import Day
    from lexiguess.words.lexicon import Lexicon
    from lexiguess.words.past import PastAnswers
    from lexiguess.words.user_list import Source

Value = TypeVar("Value")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """What was asked for. An option wins over the named game, and that over what the rows or the words show."""

    lang: str | None = None
    length: int | None = None
    accents: str | None = None
    mode: str | None = None
    turns: int | None = None
    boards: int | None = None
    game: str | None = None

    @property
    def named(self) -> NamedGame | None:
        if self.game is None:
            return None
        check_choice("game", self.game.lower(), GAMES)
        return GAMES[self.game.lower()]

    @property
    def gives_first(self) -> bool:
        return bool(self.named and self.named.gives_first)

    @property
    def day_zero(self) -> str | None:
        return self.named.day_zero if self.named else None

    def language(self, default: str = DEFAULT_LANG) -> tuple[str, str]:
        """The words' language, and how accents count."""
        game = self.named
        lang, accents = (game.lang, game.accents) if game else (default, "fold")
        return _given(self.lang, lang), _given(self.accents, accents)

    def alphabet(self) -> Alphabet:
        lang, accents = self.language()
        return Alphabet(lang, accents, self._spelling(Alphabet(lang).lang))

    def lexicon(
        self,
        words: "Source | None" = None,
        answers: "Source | None" = None,
        column: str | None = None,
        weights: str | None = None,
    ) -> "Lexicon":
        from lexiguess.words.lexicon import Lexicon, bundled

        lang, accents = self.language()
        if words is None and answers is None:
            return self.secrets_of(bundled(lang, accents))
        return self.secrets_of(Lexicon(words, answers, lang=lang, accents=accents, column=column, weights=weights))

    def secrets_of(self, lexicon: "Lexicon") -> "Lexicon":
        """The lexicon as the named game spells it, with only the secrets that it allows."""
        if (spelling := self._spelling(lexicon.lang)) != STANDARD:
            lexicon = lexicon.with_spelling(spelling)
        return lexicon.accented() if self.named and self.named.accented else lexicon

    def rules(self, lexicon: "Lexicon", like: str | None = None, boards: int = 1) -> Rules:
        """`like` is a word of the game, and `boards` the number of them, as far as the user's input shows."""
        game = self.named
        boards = _given(self.boards, game.boards if game else boards)
        turns = _given(self.turns, game.turns if game and game.boards == boards else None)
        absurdle = bool(game and game.absurdle)
        mode = game.hard if game and self.mode == "hard" else _given(self.mode, "normal")
        rules = Rules(self._length(lexicon, like), mode, turns, boards, absurdle)
        if game and game.gives_first and rules.boards > 1:
            raise InputError("bad_boards", tr("{game} has one board.", game=game.title))
        return rules

    def position(
        self,
        lexicon: "Lexicon",
        rows: Sequence[RowLike] = (),
        *,
        used: Iterable[str] = (),
        refused: Iterable[str] = (),
        pattern: str = "",
        has: str = "",
        lacks: str = "",
        past: "PastAnswers | None" = None,
        date: "Day | None" = None,
        like: str | None = None,
        boards: int = 1,
        any_first: bool = False,
    ) -> "Position":
        """`any_first` keeps the words of every first letter, for whoever will give each game its own."""
        from lexiguess.wordle.boards import Boards
        from lexiguess.wordle.position import Wordle

        check_row_count(len(rows))
        lexicon = self.secrets_of(lexicon)
        places = pattern_places(pattern, lexicon.alphabet)
        if rows:
            like, feedback = split_row(rows[0])
            boards = feedback.count(",") + 1
        start = places if is_letter(places[:1]) else like or ""
        if not rows and len(places) in caps.WORDLE_LENGTHS:
            like = "A" * len(places)
        rules = self.rules(lexicon, like, boards)
        lexicon = lexicon if any_first else self._starting_like(lexicon, start)
        past = past and replace(past, day_zero=self.day_zero)
        known: dict[str, Any] = {"used": used, "refused": refused, "past": past, "date": date}
        if rules.boards == 1:
            return Wordle(lexicon, rules, rows, pattern=pattern, has=has, lacks=lacks, **known)
        if pattern or has or lacks:
            raise InputError("bad_boards", tr("Clues without rows are for a game of one board."))
        return Boards(lexicon, rules, rows, **known)

    def _starting_like(self, lexicon: "Lexicon", start: str) -> "Lexicon":
        """All, unless the game gives the first letter: then those that begin as a secret, guess or pattern does."""
        if not (self.named and self.gives_first):
            return lexicon
        first = lexicon.alphabet.key(start).strip()[:1]
        if not is_letter(first):
            message = tr(
                "{game} gives the first letter. Say which, with a row or with a pattern such as {pattern}.",
                game=self.named.title,
                pattern=lexicon.alphabet.letters[0].ljust(self.length or self.named.length, "_"),
            )
            raise InputError("no_first_letter", message)
        return lexicon.starting_with(first)

    def _spelling(self, lang: str) -> str:
        """A game's spelling is one of its own language's, so it is dropped when another is asked for."""
        return self.named.spelling if self.named and self.named.lang == lang else STANDARD

    def _length(self, lexicon: "Lexicon", like: str | None) -> int:
        if self.length is not None:
            return self.length
        shown = None if like is None else word_length(lexicon.alphabet.word(like))
        if game := self.named:
            return shown if shown is not None and shown in game.lengths else game.lengths[0]
        if shown:
            return shown
        playable = [length for length in lexicon.lengths if length in caps.WORDLE_LENGTHS]
        return playable[0] if len(playable) == 1 else 5


def word_length(word: str) -> int:
    """The word's length, if Wordle can be played with it."""
    if len(word) not in caps.WORDLE_LENGTHS:
        message = plural(
            len(word),
            "{word} has {count} letter, but Wordle's words have {least} to {most}.",
            "{word} has {count} letters, but Wordle's words have {least} to {most}.",
            word=quoted(word),
            least=caps.WORDLE_LENGTHS[0],
            most=caps.WORDLE_LENGTHS[-1],
        )
        raise InputError("bad_length", message)
    return len(word)


def _given(value: Value | None, default: Value) -> Value:
    return default if value is None else value
