"""The options, in the groups that commands take them in."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, ClassVar

from lexiguess._base.limit import Limit
from lexiguess._base.messages import tr
from lexiguess.cli import destination, output
from lexiguess.cli.file_notes import read_past_answers, warn_of_reading
from lexiguess.cli.parameters import Argument, Option, flag
from lexiguess.wordle.rules import RowLike
from lexiguess.wordle.setup import Settings

if TYPE_CHECKING:
    from lexiguess.bench.charts import Charts
    from lexiguess.wordle.boards import Position
    from lexiguess.words.alphabet import Alphabet
    from lexiguess.words.lexicon import Lexicon
    from lexiguess.words.past import PastAnswers

_WORDS, _GAME, SEARCH, _BENCH = "Words", "Game", "Search", "Bench"
_CLUES = "Clues without rows"


Json = Annotated[bool, flag("--json", "Print the result as JSON.")]
Rows = Annotated[
    list[str] | None, Argument("ROW", "A guess and its colours, as in crane=..y.g (. grey, y yellow, g green).")
]
Lang = Annotated[str | None, Option("--lang", "LANG", "The language of the words, such as fr.", _WORDS, "en")]
Accents = Annotated[str | None, Option("--accents", "fold|exact", "With fold, É counts as E.", _WORDS, "fold")]
Length = Annotated[int | None, Option("--length", "N", "Letters in a word.", _WORDS)]
Opener = Annotated[str | None, Option("--opener", "WORD", "The first guess.", SEARCH)]
Probes = Annotated[str, Option("--probes", "familiar|all", "The words that may be played.", SEARCH)]
Database = Annotated[
    str | None,
    Option(
        "--database", "ADDRESS", "Where games are kept: a file, or postgresql://HOST/NAME.", envvar="LEXIGUESS_DATABASE"
    ),
]
Past = Annotated[Path | None, Option("--past", "FILE", "The game's past answers, which are less likely.", _GAME)]
Date = Annotated[
    str | None, Option("--date", "YYYY-MM-DD", "The puzzle's day, if not today. Only answers before it count.", _GAME)
]
Game = Annotated[str | None, Option("--game", "NAME", "A known game, such as termo or quordle.", _GAME)]
Top = Annotated[int, Option("--top", "N", "Suggestions to show.")]
Interactive = Annotated[bool, flag("--interactive -i", "Go on turn by turn.")]


@dataclass(frozen=True)
class WordOptions:
    _PLAYS_PHRASES: ClassVar[bool] = True  # Hangman does, and Wordle skips them

    lang: Lang = None
    words: Annotated[Path | None, Option("--words", "FILE", "The words that the game accepts.", _WORDS)] = None
    answers: Annotated[Path | None, Option("--answers", "FILE", "The only words that can be the secret.", _WORDS)] = (
        None
    )
    accents: Accents = None
    column: Annotated[
        str | None,
        Option("--column", "COLUMN", "A file's column of words, by name or number; or all, or line.", _WORDS),
    ] = None
    weights: Annotated[str | None, Option("--weights", "COLUMN", "Its column of weights; or none.", _WORDS)] = None

    @property
    def settings(self) -> Settings:
        return Settings(lang=self.lang, accents=self.accents)

    def lexicon(self) -> "Lexicon":
        lexicon = self.unreported_lexicon()
        warn_of_reading(lexicon.notes, lexicon.skipped + (() if self._PLAYS_PHRASES else lexicon.skipped_phrases))
        return lexicon

    def unreported_lexicon(self) -> "Lexicon":
        return self.settings.lexicon(self.words, self.answers, self.column, self.weights)

    def read(self, path: Path | str, alphabet: "Alphabet") -> Sequence[str]:
        """The entries of another option's file, whose weights do not count."""
        from lexiguess.words.alphabet import is_letter
        from lexiguess.words.reading.choices import NO_WEIGHTS, Choice
        from lexiguess.words.reading.files import read_words

        read = read_words(path, alphabet, Choice.of(self.column, NO_WEIGHTS))
        warn_of_reading(read.notes, read.skipped + (() if self._PLAYS_PHRASES else read.phrases))
        return [entry for entry in read.entries if self._PLAYS_PHRASES or all(map(is_letter, entry))]

    def marked_words(self, values: list[str] | None, alphabet: "Alphabet") -> list[str]:
        """Of an option that takes words between commas, or @FILE."""
        given = (
            self.read(value[1:], alphabet) if value.startswith("@") else value.split(",") for value in values or ()
        )
        return [word for words in given for word in words]


@dataclass(frozen=True)
class WordleOptions(WordOptions):
    _PLAYS_PHRASES: ClassVar[bool] = False

    length: Length = None
    game: Game = None
    mode: Annotated[str | None, Option("--mode", "normal|hard|ultra", "", _GAME, "normal")] = None
    turns: Annotated[
        int | None, Option("--turns", "N", "Guesses allowed, if not 5 more than the boards. 0 is no limit.", _GAME)
    ] = None
    boards: Annotated[int | None, Option("--boards", "N", "Boards played at once, up to 8.", _GAME)] = None

    @property
    def settings(self) -> Settings:
        return Settings(
            lang=self.lang,
            length=self.length,
            accents=self.accents,
            mode=self.mode,
            turns=self.turns,
            boards=self.boards,
            game=self.game,
        )


@dataclass(frozen=True)
class ClueOptions:
    pattern: Annotated[str, Option("--pattern", "PATTERN", "Letters whose place you know, as in _a__e.", _CLUES)] = ""
    has: Annotated[str, Option("--has", "LETTERS", "In the word. Give a letter twice if it has two.", _CLUES)] = ""
    lacks: Annotated[str, Option("--lacks", "LETTERS", "Not in the word.", _CLUES)] = ""


@dataclass(frozen=True)
class PositionOptions(WordleOptions):
    used: Annotated[list[str] | None, Option("--used", "WORD", "Cannot be the secret. Or @FILE.", _GAME)] = None
    refused: Annotated[list[str] | None, Option("--refused", "WORD", "Is never suggested. Or @FILE.", _GAME)] = None
    past: Past = None
    date: Date = None

    def position(
        self,
        rows: Sequence[RowLike] | None = None,
        like: str | None = None,
        lexicon: "Lexicon | None" = None,
        boards: int = 1,
        clues: ClueOptions | None = None,
        any_first: bool = False,
    ) -> "Position":
        """The game after `rows`. With none, a word `like` the game's tells their length."""
        lexicon = lexicon or self.lexicon()
        used, refused = self.marked(lexicon.alphabet)
        given = dict(vars(clues or ClueOptions()))
        given.update(past=self.past_answers(lexicon.alphabet), date=self.date)
        return self.settings.position(
            lexicon, rows or (), used=used, refused=refused, like=like, boards=boards, any_first=any_first, **given
        )

    def past_answers(self, alphabet: "Alphabet") -> "PastAnswers":
        from lexiguess.words.past import PastAnswers

        answers = read_past_answers(self.past, alphabet) if self.past else []
        if self.date and answers and not any(each.date or (self.settings.day_zero and each.number) for each in answers):
            output.warn(tr("The past answers have no dates, so they all count, whatever the puzzle's day."))
        return PastAnswers.of(answers)

    def marked(self, alphabet: "Alphabet") -> tuple[list[str], list[str]]:
        """The used words and the refused ones."""
        return self.marked_words(self.used, alphabet), self.marked_words(self.refused, alphabet)


@dataclass(frozen=True)
class OwnersPastOptions:
    past: Past = None
    date: Date = None

    def answers(self, words: WordOptions) -> "PastAnswers | None":
        from lexiguess.words.past import PastAnswers, as_day

        as_day(self.date)  # a slip in it is refused even without a list
        return PastAnswers.of(read_past_answers(self.past, words.settings.alphabet())) if self.past else None


@dataclass(frozen=True)
class LimitOptions:
    threads: Annotated[int | None, Option("--threads", "N", "The most cores to use.", SEARCH)] = None
    seconds: Annotated[float | None, Option("--seconds", "N", "Stop searching after this long.", SEARCH)] = None

    def limit(self, memory: int | None = None) -> Limit:
        return Limit(seconds=self.seconds, threads=self.threads, memory=memory)


@dataclass(frozen=True)
class BenchOptions:
    secrets: Annotated[Path | None, Option("--secrets", "FILE", "The secrets to play.", _BENCH)] = None
    sample: Annotated[int | None, Option("--sample", "N", "Play N games, drawn at random.", _BENCH)] = None
    seed: Annotated[int, Option("--seed", "N", "Decides the draw.", _BENCH)] = 0
    csv: Annotated[Path | None, Option("--csv", "FILE", "Write the results as CSV.", _BENCH)] = None
    charts: Annotated[Path | None, Option("--charts", "FOLDER", "Draw charts there.", _BENCH)] = None
    chart_format: Annotated[str, Option("--chart-format", "png|svg", "", _BENCH)] = "png"

    def prepare(self) -> "Charts | None":
        """Refuse, before any game is played, the outputs that could not be written."""
        from lexiguess.bench.charts import Charts

        charts = Charts(self.charts, self.chart_format) if self.charts else None
        destination.check(self.csv)
        return charts

    def read_secrets(self, words: WordOptions, alphabet: "Alphabet") -> Sequence[str] | None:
        return None if self.secrets is None else words.read(self.secrets, alphabet)
