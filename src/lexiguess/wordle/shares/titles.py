"""Finding the title line of a shared result among other text, and what it tells: `Wordle 1,234 3/6*`.

How each game signs its results is in its language's reading.json, under `games`.
"""

import datetime
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from lexiguess._base import caps
from lexiguess.wordle.named import GAMES
from lexiguess.wordle.rules import MODES
from lexiguess.words.reading.dates import Written, dates_in, named_day
from lexiguess.words.reading.terms import language_codes, plain, readings

_LOST = "[Xx💀-]"
_SCORE = re.compile(
    rf"(?P<star>\*)?(?<![\d/:])(?P<scores>(?:[1-9]\d?\d?|{_LOST})(?:&(?:[1-9]|{_LOST})){{0,7}})"
    r"/(?P<turns>[1-9]\d?\d?|∞)(?![\d/])(?P<stars>\*{0,2})"
)
_TIME = re.compile(r",? (?:at )?\d\d?[:.]\d\d")
_NUMBER = re.compile(r"(?<!\d)\d{1,3}(?:[,.'\s]\d{3}){1,2}(?!\d)|\d{1,9}")
_NUMBER_NEXT = re.compile(rf"\s*+#?({_NUMBER.pattern})(?!\u20e3)")  # not a board's score, which is a keycap
_YEAR = re.compile(r"20\d\d|\d[-/.]\d\d?[-/.]\d\d")  # most lines are spared the search for a date
_LETTERS = re.compile(r"[^\W\d_]+")
_OURS = re.compile(r"lexiguess(?: (?P<game>[a-z]\S*))? (?P<lang>[A-Z]{2,3})\b")
_ADDRESS = re.compile(r"(?<!\S)[\w:/-]++(?:\.[\w-]++)++\S*+")
_ADDRESS_LANGUAGE = re.compile(r"wordle\.global/([a-z]{2,3})\b")
_QUALIFIER = re.compile(r"[^\W\d_]+|[\U0001f1e6-\U0001f1ff]{2}")  # a word, or a flag


@dataclass(frozen=True)
class Title:
    game: str | None = None
    borrowed: bool = False
    """Other games go by the same name, so it does not tell the language."""
    lang: str | None = None
    number: int | None = None
    scores: tuple[int | None, ...] = ()
    """The guesses of the game, or of each board. None is a loss."""
    turns: int | None = None
    mode: str = "normal"
    squares: str | None = None
    """The game's own grey, yellow and green."""
    ours: bool = False
    """It is signed lexiguess."""
    date: str | None = None
    """The day that is written on its line, or alone on one under it."""
    start: int = 0
    """Where its line begins in the text."""
    below: str = ""
    """The text from here to the next title."""

    @property
    def boards(self) -> int:
        """As far as the title tells."""
        return max(len(self.scores), GAMES[self.game].boards if self.game else 1)


class _Sign(NamedTuple):
    game: str
    pattern: re.Pattern[str]
    borrowed: bool
    squares: str | None


_Name = tuple[_Sign, re.Match[str]]


class _Found(NamedTuple):
    title: Title
    certainty: int  # 3: a name with a number, a date or a score; 2: a score alone; 1: a name alone
    end: int


def titles(text: str) -> list[Title]:
    """The lines that are most surely titles. A remark may name a game or have a "50/50" too, but seldom both."""
    every = [found for line in re.finditer(r"[^\r\n]+", text) if (found := _title(line[0], line.start()))]
    surest = max((found.certainty for found in every), default=0)
    every = [found for found in every if found.certainty == surest][: None if surest > 1 else 1]
    ends = [*(found.title.start for found in every[1:]), len(text)]
    return [_with_below(found.title, text[found.end : end]) for found, end in zip(every, ends, strict=False)]


def _title(line: str, start: int) -> _Found | None:
    ours, names = _OURS.search(line), _names(line)
    score = _score(line, ours.end() if ours else names[0][1].end() if names else None)
    if ours:
        game = ours["game"] if ours["game"] in GAMES else None
        title, name_end = Title(game, lang=ours["lang"].lower(), ours=True), ours.end()
    elif names:
        title, name_end = _named(line, names, score)
    elif score:
        title, name_end = Title(), 0
    else:
        return None
    date, undated = _dated(line)
    if score:
        between = undated[name_end : score.start()]
        numbers = _NUMBER.findall(between) if name_end or "#" in between or line[0].isalpha() else []
        title = _scored(title, score)
    else:
        numbers = _number_after(undated, name_end)
        title = replace(title, turns=GAMES[title.game].turns if title.game else None)
    title = replace(title, number=int(re.sub(r"\D", "", numbers[-1])) if numbers else None, date=date, start=start)
    certainty = 3 if name_end and (score or numbers or date) else 2 if score else 1
    return _Found(title, certainty, start + (score.end() if score else name_end))


def _named(line: str, names: list[_Name], score: re.Match[str] | None) -> tuple[Title, int]:
    """Of the games that a line names, the one just before its score or its number; and where that name ends."""
    told = [name for name in names if (name[1].end() <= score.start() if score else _number_after(line, name[1].end()))]
    sign, name = told[-1] if told else names[0]
    title = _signed(Title(), sign)
    lang = _language_in(line[name.end() : score.start() if score else name.end() + 20]) if sign.borrowed else None
    return _in_language(title, lang) if lang else title, name.end()


def _names(line: str) -> list[_Name]:
    """The games that a line names, from left to right. Where two overlap, the first of `_signs` has it."""
    names: list[_Name] = []
    for sign in _signs():
        if sign.pattern.search(line):
            taken = {place for _, name in names for place in range(*name.span())}
            names += [(sign, name) for name in sign.pattern.finditer(line) if taken.isdisjoint(range(*name.span()))]
    return sorted(names, key=lambda name: name[1].start())


def _score(line: str, name_end: int | None) -> re.Match[str] | None:
    """After a game's name, the first; with no name before it, only one that is unlike a date or "50/50"."""
    for score in _SCORE.finditer(line):
        turns = 0 if score["turns"] == "∞" else int(score["turns"])
        if turns not in caps.TURNS or any(guesses and 0 < turns < guesses for guesses in _guesses(score)):
            continue
        if name_end is not None and score.start() >= name_end and score[0] != "50/50":
            return score
        is_usual = turns == 0 or turns - 5 == len(_guesses(score))
        if name_end is None and (is_usual or "#" in line[: score.start()]) and not _TIME.match(line, score.end()):
            return score
    return None


def _guesses(score: re.Match[str]) -> tuple[int | None, ...]:
    return tuple(int(each) if each.isdecimal() else None for each in score["scores"].split("&"))


def _number_after(line: str, place: int) -> list[str]:
    found = _NUMBER_NEXT.match(line, place)
    return [found[1]] if found else []


def _scored(title: Title, score: re.Match[str]) -> Title:
    """We write a star for hard and two for ultra. Another game's star is its own hard mode."""
    starred = GAMES[title.game].hard if title.game else "hard"
    mode = MODES[len(score["stars"])] if title.ours else starred if score["star"] or score["stars"] else "normal"
    turns = 0 if score["turns"] == "∞" else int(score["turns"])
    return replace(title, scores=_guesses(score), turns=turns, mode=mode)


def _with_below(title: Title, below: str) -> Title:
    """A link under the title may tell the game, or the language, more exactly; and a line of its own, the day."""
    for address in _ADDRESS.findall(below) if title.lang is None else ():
        for sign, _ in _names(address):
            current = next((each for each in _signs() if each.game == title.game), None)
            may_refine = title.game is None or title.borrowed or GAMES[sign.game].lang == GAMES[title.game].lang
            if may_refine and (current is None or _signs().index(sign) < _signs().index(current)):
                title = _signed(title, sign)
        if title.borrowed and (found := _ADDRESS_LANGUAGE.search(address)):
            title = _in_language(title, found[1])
    dated = map(_dated, below.splitlines()[1:])
    alone = (day for day, rest in dated if day and all(map(named_day, _LETTERS.findall(plain(rest)))))
    return replace(title, below=below, date=title.date or next(alone, None))


def _dated(line: str) -> tuple[str | None, str]:
    """The line's last whole date, if it can be read in only one way; and the line with spaces for its dates."""
    days: dict[int, str | None] = {}
    while _YEAR.search(line) and (whole := [each for each in dates_in(plain(line)) if each[1].year and each[1].day]):
        for found, written in whole:
            days[found.start()] = _only_day(written)
            line = line[: found.start()] + " " * len(found[0]) + line[found.end() :]
    return days[max(days)] if days else None, line


def _only_day(written: Written) -> str | None:
    year, month, day = (part or 0 for part in written[:3])
    days = set()
    for order in [(month, day), (day, month)][: 1 + written.either_way]:
        with suppress(ValueError):
            days.add(datetime.date(year, *order).isoformat())
    return days.pop() if len(days) == 1 else None


def _signed(title: Title, sign: _Sign) -> Title:
    return replace(title, game=sign.game, borrowed=sign.borrowed, squares=sign.squares)


def _in_language(title: Title, lang: str) -> Title:
    """A Wordle in another language is not the named game."""
    return replace(title, lang=lang, game=title.game if title.game and GAMES[title.game].lang == lang else None)


def _language_in(text: str) -> str | None:
    """As in "Wordle Español", "Wordle (RO)", "wordle.ro" and "Wordle 🇷🇴"."""
    for word in (found[0] for found in _QUALIFIER.finditer(text)):
        marked = next((code for code, reading in readings().items() if word in reading.get("marks", ())), None)
        is_code = word.isupper() or f"({word})" in text or f".{word}" in text
        if lang := marked or language_codes().get(plain(word)):
            return lang
        if is_code and word.lower() in language_codes().values():
            return word.lower()
    return None


@cache
def _signs() -> list[_Sign]:
    """In each language's own order, but a borrowed name last: other games' titles may hold it too."""
    signs = [
        _Sign(game, re.compile(sign["title"], re.IGNORECASE), sign.get("borrowed", False), sign.get("squares"))
        for reading in readings().values()
        for game, sign in reading.get("games", {}).items()
        if game in GAMES
    ]
    return sorted(signs, key=lambda sign: sign.borrowed)
