"""Telling the titles, headers and footers of a list from its entries, which they often might be."""

import re
from collections.abc import Callable, Sequence
from itertools import islice, takewhile
from pathlib import PurePath

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.words.reading.choices import EVERY_CELL, WHOLE_LINES, Choice, Note
from lexiguess.words.reading.tables import SAMPLE, Table, cell, is_sorted, share, usual
from lexiguess.words.reading.terms import case_of, is_column_name, mentions, plain

_RULE = re.compile(r"[-=_*]{3,}")
_DATES, _TOPICS = ("months", "days", "recent"), ("topics", "words")
_TITLES = 5  # lines at either end of a list
_DOUBTFUL, _TITLE, _MARKED = 1, 2, 20  # the signs that make a line worth a remark; a title; one that no flag keeps


def without_titles(table: Table, words: int | None, choice: Choice) -> tuple[Table, list[Note]]:
    """Less the lines that are unlike the rest in two ways, and with a remark on one that is so in only one."""
    least, remarks = _MARKED if choice.column in (WHOLE_LINES, EVERY_CELL) else _TITLE, list[Note]()
    titles = dict.fromkeys(_inner_titles(table) if least == _TITLE else (), _TITLE)
    for end in (table.rows, reversed(table.rows)):
        places = [at for at in islice(end, SAMPLE) if at not in titles and cell(table.rows[at], words or 0)]
        texts = {at: table.rows[at][:SAMPLE] if words is None else [table.rows[at][words]] for at in places}
        for index, place in enumerate(places[:-1][:_TITLES], 1):
            line, below = " ".join(texts[place]), [texts[at][0] for at in places[index:]]
            may_head = end is table.rows and (line.endswith(":") or line.isdecimal() or not table.is_dressed(place))
            is_marked = may_head and (choice.is_named_in([line]) or _is_marked(line, below))
            signs = _MARKED if is_marked else _signs(table, texts, place, places[index:])
            titles |= {place: signs} if signs >= least else {}
            if signs == _DOUBTFUL and least == _TITLE and any(map(str.isalpha, line)):
                fact = tr("{text} is unlike the rest, but is taken as an entry.", text=quoted(line))
                remarks.append(Note(fact, tr("To leave it out, start its line with #.")))
            if signs < least or line.isalnum():  # nothing stands between a header and its words
                break
    if min(titles.values(), default=_MARKED) < _MARKED and words is None and not table.notes:
        remarks.append(Note("", tr("--column line takes every line.")))
    return table.without(titles), remarks


def _inner_titles(table: Table) -> list[int]:
    """A preamble of prose above single words; and the few lines in another case that begin a list's groups."""
    top = {place: table.written(place) for place in islice(table.rows, SAMPLE)}
    preamble = list(takewhile(lambda at: " " in top[at] and at - 1 in (0, *top), top))
    below = [line for at, line in top.items() if at not in preamble]
    is_apart = len(preamble) > 1 < len(below) and (preamble[-1] + 1 not in top or _RULE.fullmatch(below[0]))
    titles = preamble if is_apart and share(lambda line: " " in line, below) < 0.05 else []
    bare = [at for at in top if not table.is_dressed(at)]  # among bullets, a capital and a space make a title
    if len(bare) < len(top) / 2 and len(table.columns) == 1:
        titles += [at for at in bare if " " in top[at] and top[at][0].isupper()]
    words = [row[0] for row in table.sample if row[0].isalpha() and not mentions(row[0], *_DATES)]
    if len(words) < max(2, len(table.sample) / 3):
        return titles
    case, heads = usual(map(case_of, words)), dict[int, bool]()
    lengths = {len(word) for word in words if case_of(word) == case}
    for at, (word, *others) in islice(table.rows.items(), caps.PAST_ANSWERS):
        is_odd, is_longer = not others and word[:1].isupper() and case_of(word) != case, len(word) not in lengths
        is_bare = (is_odd or is_longer) and not table.is_dressed(at)
        if len(lengths) == 1 and is_odd + is_longer + (is_bare and mentions(word, *_DATES)) > 1:
            titles.append(at)
        elif is_odd and is_bare:
            is_named = not word[1:] or mentions(word, *_TOPICS)
            heads[at] = (at + 1 in table.rows or " " in word) and (at - 1 not in table.rows or is_named)
    return titles + list(heads) * (len(heads) > 1 and all(heads.values()))


def _is_marked(line: str, rest: Sequence[str]) -> bool:
    """By a colon, a rule or a header under it; or by being WORDS, and unlike the rest in case, order or length."""
    if line.endswith(":") or line.isdecimal() or any(map(_RULE.fullmatch, (line, rest[0]))):
        return True
    if not line.isalpha():
        return " " in line and len(rest) > 1 and rest[0].isalpha() and _is_marked(rest[0], rest[1:])
    in_order = is_sorted([line, *rest], 2) and (len(line) in map(len, rest) or line[0] == rest[0][0])
    is_alike = in_order or (share(lambda word: len(word) == len(line), rest) > 0.5 and not is_sorted(rest, 8))
    return mentions(line, "words") and not (is_alike and case_of(line) in map(case_of, rest))


def _signs(table: Table, texts: dict[int, Sequence[str]], place: int, others: list[int]) -> int:
    """In how many ways a line is unlike the others. The next of those, and the last, may be titles too."""
    line, is_first = " ".join(texts[place]), place < others[-1]
    is_apart = abs(others[0] - place) > 1 < len(others) > abs(others[-1] - others[0])
    ends = [at for at, least in ((others[0], 4), (others[-1], 2)) if len(others) > least and " " in " ".join(texts[at])]
    rest = [text for at in others if at not in ends or len(others) > 20 for text in texts[at]][:SAMPLE]
    lengths, enough, is_phrase = set(map(len, rest)), len(rest) > 2, " " in line
    is_longer, file = enough and len(lengths) == 1, PurePath(table.origin.name).stem

    def differs(feature: Callable[[str], object]) -> bool:
        return len(rest) > 1 and share(lambda text: feature(text) == feature(line), rest) < 0.05

    if len(texts[place]) > 1 and " " not in texts[place][0]:  # spaces may have cut a title up
        alike = share(lambda word: len(word) in lengths, texts[place]) if len(lengths) == 1 else 1
        is_odd = alike < 0.5 or (alike == 0.5 and differs(lambda text: case_of(text.partition(" ")[0])))
        is_prose = mentions(line, "little", "words", "titles") and not any(mentions(word, "little") for word in rest)
        return _TITLE * (table.written(place) == line and (is_odd or (is_prose and len(lengths) > 1)))
    if table.is_dressed(place):
        return (is_first and not table.header and mentions(line, *_TOPICS)) * (1 + differs(case_of))
    is_bare = len(others) > 1 and all(map(table.is_dressed, others[: max(len(others) - 1, 2)]))
    is_odd = is_bare or (differs(case_of) and not (is_phrase and line.islower()))
    is_named = is_column_name(line) or mentions(line, "topics", "titles", "totals")
    if is_phrase:
        is_alone, has_digits = differs(lambda text: " " in text), differs(lambda text: not re.search(r"\d", text))
        signs = (enough and (is_alone or has_digits)) + (is_longer and (is_first or line.count(" ") > 1))
        is_telling = is_named and (is_alone or any(map(str.isdigit, line)))
        return signs + _TITLE * (is_apart or is_telling or (is_odd and (enough or is_alone or is_bare)))
    is_early = is_first and is_sorted(rest) and line.lower() > rest[0].lower()  # for its place in the alphabet
    if not is_first or lengths == {len(line)} or is_sorted([line, *rest]):
        return (is_odd or is_early) + _MARKED * (is_first and is_apart and mentions(line, "words"))
    is_plural = enough and line[-1] in "sS" and differs(lambda word: not re.search("[^su]s$", word.lower()))
    signs = is_odd + is_named + is_longer + is_early + is_plural + (plain(line) == plain(file))
    return signs + (signs > 0 and (is_apart or (is_odd and line[0].isupper() and len(line) > 2)))
