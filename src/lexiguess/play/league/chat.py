"""What a league keeps of a chat: who posted which result. None of its text is kept."""

import base64
import json
import re
import struct
import zlib
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from lexiguess._base import caps
from lexiguess._base.messages import plural, tr
from lexiguess.errors import InputError
from lexiguess.play.names import is_plain, one_line
from lexiguess.wordle.named import GAMES
from lexiguess.wordle.rules import USUAL_LENGTH

OURS = "lexiguess"

_VERSION = 1
_PACKED_BYTES = 8 * 2**20


class Series(NamedTuple):
    """The puzzles that share a table."""

    name: str  # as its results are signed; empty for a named game
    game: str
    lang: str
    length: int
    boards: int
    turns: int  # 0 is unlimited
    numbered: bool  # or else a puzzle is the day on which its result was posted

    @property
    def is_ours(self) -> bool:
        return self.name == OURS

    @property
    def id(self) -> str:
        """Such as `wordle`, `wordle-ro` or `lexiguess-en-6-letters`."""
        parts = [*self._names, *(f"{count} {what}" for what, count in self._oddities.items())]
        return "-".join(re.findall(r"[^\W_]+", " ".join([*parts, "" if self.numbered else "by day"]).lower()))

    @property
    def title(self) -> str:
        odd = self._oddities
        parts = [
            " ".join(GAMES[name].title if name == self.game else name for name in self._names),
            "letters" in odd and plural(self.length, "{count} letter", "{count} letters"),
            "boards" in odd and plural(self.boards, "{count} board", "{count} boards"),
            "guesses" in odd and plural(self.turns, "{count} guess", "{count} guesses") if self.turns else "",
            not self.numbered and tr("by day"),
        ]
        return ", ".join(part for part in parts if part)

    @property
    def _names(self) -> list[str]:
        says_lang = self.game or self.lang in re.findall(r"\w+", self.name.lower())
        return [name for name in (self.name, self.game, "" if says_lang else self.lang.upper()) if name]

    @property
    def _oddities(self) -> dict[str, int]:
        game = GAMES.get(self.game)
        usual = (game.length, game.boards, game.turns) if game else (USUAL_LENGTH, 1, 5 + self.boards)
        own = {"letters": self.length, "boards": self.boards, "guesses": self.turns}
        return {what: count for (what, count), other in zip(own.items(), usual, strict=True) if count != other}


class Result(NamedTuple):
    series: int  # its place in `Chat.series`
    player: int  # in `Chat.names`
    puzzle: int
    day: int  # the ordinal of the puzzle's date, or 0 if that is unknown
    guesses: int
    won: bool


@dataclass(frozen=True)
class Chat:
    names: list[str]
    series: list[Series]
    results: list[Result]
    """In the order of their posting, repeats too, since a merge of names changes which is the first."""

    def packed(self) -> str:
        """A few bytes for each result. Numbers that are alike stand together, and so compress well."""
        numbers = [number for column in zip(*self.results, strict=True) for number in column]
        head = json.dumps([_VERSION, self.names, self.series], ensure_ascii=False).encode()
        return base64.b64encode(zlib.compress(head + b"\n" + struct.pack(f"<{len(numbers)}i", *numbers))).decode()

    @classmethod
    def unpacked(cls, text: str) -> "Chat":
        try:
            unpacker = zlib.decompressobj()
            head, _, body = unpacker.decompress(base64.b64decode(text), _PACKED_BYTES).partition(b"\n")
            version, names, listed = json.loads(head[: 2**21])
            series, count = [Series(*each) for each in listed], len(body) // (4 * len(Result._fields))
            columns = list(struct.iter_unpack(f"<{count}i", body))
            allowed = [len(series), len(names), 2**31, date.max.toordinal() + 1, caps.ROWS + 1, 2]
            if (
                unpacker.eof
                and version == _VERSION
                and type(names) is list
                and all(is_plain(name) and len(name) <= caps.LISTED_CHARACTERS for name in names)
                and all(map(_is_sound, series))
                and all(min(column) >= 0 and max(column) < end for column, end in zip(columns, allowed, strict=True))
            ):
                return cls(names, series, list(map(Result._make, zip(*columns, strict=True))))
        except (ValueError, TypeError, RecursionError, zlib.error, struct.error):
            pass
        raise InputError("bad_chat", tr("These results are damaged. Read the chat again."))


def as_date(day: int) -> str | None:
    return date.fromordinal(day).isoformat() if day else None


def clean_name(name: str) -> str:
    """WhatsApp puts "~" before a name that is not among the contacts."""
    return one_line(name).lstrip("~ ")[: caps.LISTED_CHARACTERS].rstrip()


def _is_sound(series: Series) -> bool:
    kinds = list(map(type, series)) == [str, str, str, int, int, int, bool] and is_plain(series.name + series.lang)
    return kinds and series.game in ("", *GAMES) and series.turns in caps.TURNS and series.boards in caps.BOARDS
