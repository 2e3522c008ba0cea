"""Search the openers of the bundled lists, and write each language's book, which `best` reads.

    python -m tools.build_book [--lang en] [--length 5] [--data DIR]

Run it whenever the bundled words or their weights change. The pages of other lengths are kept, if their words
are unchanged.
"""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lexiguess._base import caps
from lexiguess._base.files import write_atomically
from lexiguess.wordle.advice import book
from lexiguess.wordle.advice.breadths import BY_FLOOR, Breadth
from lexiguess.wordle.advice.limited_search import LimitedSearch
from lexiguess.wordle.named import GAMES
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.rules import MODES, PROBES, Rules
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import STANDARD, bundled_languages
from lexiguess.words.lexicon import bundled
from lexiguess.words.reading.files import read_words
from tools.words import recipe

OPENERS = 12

# Five letters in normal mode is the game that most people play, so it gets every word and the widest search.
WIDEST = Breadth(secrets=20_000, pairs=400_000_000, openings=OPENERS, width=6, heats=((48, BY_FLOOR),))
SHORT = Breadth(secrets=4_000, pairs=80_000_000, openings=OPENERS, width=2, heats=((32, BY_FLOOR),))
LONG = Breadth(secrets=4_000, pairs=8_000_000, openings=OPENERS, width=2)


def positions(lang: str) -> list[Wordle]:
    """Every empty board that a language's book covers."""
    modes = [(length, mode) for length in caps.WORDLE_LENGTHS for mode in MODES if length <= 5 or mode == "normal"]
    rules = [Rules(length, mode, turns) for length, mode in modes for turns in (6, 0)]
    boards = [Wordle(bundled(lang), each) for each in rules]
    for game in GAMES.values():
        if game.lang == lang and game.spelling != STANDARD:  # Such a game has other words, so other openers.
            respelled = bundled(lang).with_spelling(game.spelling)
            boards += [Wordle(respelled, each) for each in rules if each.length in game.lengths]
    return [board.with_probes(kind) for board in boards for kind in PROBES]


def page(position: Wordle) -> book.Page:
    rules, start = position.rules, time.thread_time()
    breadth = WIDEST if (rules.length, rules.mode) == (5, "normal") else SHORT if rules.length <= 5 else LONG
    found = book.page_of(position, LimitedSearch(position, breadth).ranking(OPENERS))
    rounded = {word: [round(figure, 6) for figure in outlook] for word, outlook in found.items()}
    leaders = ", ".join(f"{word} {guesses:.4f}" for word, (guesses, _) in list(found.items())[:4])
    name = f"{position.lexicon.lang} {rules.length} {rules.mode} {rules.turns} {position.probes}"
    seconds = time.thread_time() - start
    print(f"{name}: {leaders} ({seconds:.0f} s)", flush=True)
    return rounded


def accepted_only(found: book.Page, position: Wordle, data: Path) -> book.Page:
    """An opener is played in every game, so it is not enough that the real game is likely to accept it."""
    lang, alphabet = position.lexicon.lang, position.lexicon.alphabet
    real = recipe.of(lang).fit.accepted
    if position.rules.length not in real.lengths or alphabet != Alphabet.of_bundle(lang):
        return found
    accepted = set(map(alphabet.key, read_words(data / lang / real.file, alphabet).entries))
    return {word: outlook for word, outlook in found.items() if alphabet.key(word) in accepted}


def write_book(lang: str, length: int | None, threads: int, data: Path | None) -> None:
    every = {book.page_name(position): position for position in positions(lang)}
    chosen = {name: position for name, position in every.items() if length in (None, position.rules.length)}
    with ThreadPoolExecutor(threads) as pool:
        pages = book.bundled(lang) | dict(zip(chosen, pool.map(page, chosen.values()), strict=True))
    if data:
        pages |= {name: accepted_only(pages[name], position, data) for name, position in chosen.items()}
    lines = [f' "{name}": {json.dumps(pages[name], ensure_ascii=False)}' for name in every if name in pages]
    write_atomically(book.path_of(lang), f'{{"version": {book.VERSION}, "pages": {{\n' + ",\n".join(lines) + "\n}}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lang", choices=bundled_languages())
    parser.add_argument("--length", type=int, choices=caps.WORDLE_LENGTHS)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--data", type=Path, help="the real games' lists, to leave out openers that they refuse")
    asked = parser.parse_args()
    for lang in [asked.lang] if asked.lang else bundled_languages():
        write_book(lang, asked.length, asked.threads, asked.data)


if __name__ == "__main__":
    main()
