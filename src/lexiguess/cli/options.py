"""The contract's options, in the groups that commands take them in."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from lexiguess._base.files import check_writable
from lexiguess._base.limit import Limit
from lexiguess._base.messages import plural
from lexiguess.bench.charts import Charts
from lexiguess.cli import output
from lexiguess.wordle.rules import RowLike
from lexiguess.wordle.setup import Settings

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position
    from lexiguess.words.alphabet import Alphabet
    from lexiguess.words.lexicon import Lexicon

_WORDS, _GAME, SEARCH, _BENCH = "Words", "Game", "Search", "Bench"


def option(name: str, metavar: str, text: str, panel: str | None = None) -> object:
    return Option(name, metavar=metavar, help=text, rich_help_panel=panel, show_default=False)


Json = Annotated[bool, Option("--json", help="Print one JSON object.")]
Rows = Annotated[
    list[str] | None,
    Argument(metavar="ROW...", help="WORD=FEEDBACK, as in crane=..y.g: . grey, y yellow, g green.", show_default=False),
]
Lang = Annotated[str | None, option("--lang", "LANG", "en (default), es, pt or ro; with --words, any.", _WORDS)]
Accents = Annotated[str | None, option("--accents", "HOW", "fold (default): É counts as E; or exact.", _WORDS)]
Length = Annotated[int | None, option("--length", "N", "Letters in a word.", _WORDS)]
Opener = Annotated[str | None, option("--opener", "WORD", "The first guess.", SEARCH)]


@dataclass(frozen=True)
class WordOptions:
    lang: Lang = None
    words: Annotated[Path | None, option("--words", "FILE", "The words that the game accepts.", _WORDS)] = None
    answers: Annotated[Path | None, option("--answers", "FILE", "A closed list of secrets.", _WORDS)] = None
    accents: Accents = None

    def lexicon(self) -> "Lexicon":
        lexicon = Settings(lang=self.lang, accents=self.accents).lexicon(self.words, self.answers)
        warn_of_skipped(lexicon.skipped)
        return lexicon


@dataclass(frozen=True)
class WordleOptions(WordOptions):
    length: Length = None
    game: Annotated[str | None, option("--game", "NAME", "A named game, such as termo or quordle.", _GAME)] = None
    mode: Annotated[str | None, option("--mode", "MODE", "normal (default), hard or ultra.", _GAME)] = None
    turns: Annotated[int | None, option("--turns", "N", "Default 6, or boards + 5; 0 is unlimited.", _GAME)] = None
    boards: Annotated[int | None, option("--boards", "N", "Secrets at once, 1 to 8.", _GAME)] = None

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

    def lexicon(self) -> "Lexicon":
        lexicon = self.settings.lexicon(self.words, self.answers)
        warn_of_skipped([*lexicon.skipped, *lexicon.skipped_phrases])
        return lexicon


@dataclass(frozen=True)
class PositionOptions(WordleOptions):
    used: Annotated[
        list[str] | None, option("--used", "WORD", "Not the secret, but may be a probe. Repeatable, or @FILE.", _GAME)
    ] = None
    refused: Annotated[
        list[str] | None, option("--refused", "WORD", "Never suggested. Repeatable, or @FILE.", _GAME)
    ] = None

    def position(
        self,
        rows: Sequence[RowLike] | None = None,
        like: str | None = None,
        lexicon: "Lexicon | None" = None,
        boards: int = 1,
    ) -> "Position":
        """The game after `rows`. With none, a word `like` the game's tells their length."""
        lexicon = lexicon or self.lexicon()
        used, refused = self.marked(lexicon.alphabet)
        return self.settings.position(lexicon, rows or (), used=used, refused=refused, like=like, boards=boards)

    def marked(self, alphabet: "Alphabet") -> tuple[list[str], list[str]]:
        """The used words and the refused ones."""
        return marked_words(self.used, alphabet), marked_words(self.refused, alphabet)


@dataclass(frozen=True)
class LimitOptions:
    threads: Annotated[int | None, option("--threads", "N", "Default: one for each core.", SEARCH)] = None
    seconds: Annotated[float | None, option("--seconds", "S", "Stop searching after this long.", SEARCH)] = None

    def limit(self, memory: int | None = None) -> Limit:
        return Limit(seconds=self.seconds, threads=self.threads, memory=memory)


@dataclass(frozen=True)
class BenchOptions:
    secrets: Annotated[Path | None, option("--secrets", "FILE", "The secrets to play.", _BENCH)] = None
    sample: Annotated[int | None, option("--sample", "N", "Play N games, drawn at random.", _BENCH)] = None
    seed: Annotated[int, option("--seed", "S", "For --sample. Default 0.", _BENCH)] = 0
    csv: Annotated[Path | None, option("--csv", "FILE", "Write every game.", _BENCH)] = None
    charts: Annotated[Path | None, option("--charts", "DIR", "Draw charts.", _BENCH)] = None
    chart_format: Annotated[str, option("--chart-format", "KIND", "png (default) or svg.", _BENCH)] = "png"

    def prepare(self) -> Charts | None:
        """Refuse, before any game is played, the outputs that could not be written."""
        charts = Charts(self.charts, self.chart_format) if self.charts else None
        if self.csv:
            check_writable(self.csv)
        return charts

    def read_secrets(self, alphabet: "Alphabet") -> Sequence[str] | None:
        from lexiguess.words.files import read_words

        if self.secrets is None:
            return None
        secrets = read_words(self.secrets, alphabet)
        warn_of_skipped(secrets.skipped)
        return secrets.entries


def warn_of_skipped(skipped: Sequence[object]) -> None:
    if skipped:
        message = plural(
            len(skipped),
            "{count} entry was skipped. `lexiguess words --words FILE` says which, and why.",
            "{count} entries were skipped. `lexiguess words --words FILE` says which, and why.",
        )
        output.warn(message)


def marked_words(values: list[str] | None, alphabet: "Alphabet") -> list[str]:
    from lexiguess.words.files import read_words

    words: list[str] = []
    for value in values or ():
        words += read_words(value[1:], alphabet).entries if value.startswith("@") else value.split(",")
    return words
