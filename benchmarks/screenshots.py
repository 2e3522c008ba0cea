"""How rightly and how quickly screenshots are read: real ones, and others drawn here in fonts held out of training.

An image is right if every row, letter, accent and colour is. It is silently wrong if it is not, yet gives rows with no
tile in doubt. Drawing needs npm, to fetch the fonts.
"""

import json
import random
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from benchmarks.harness import LEXIGUESS, Report, measure, options, timings
from lexiguess import LexiguessError, read_screenshot
from lexiguess._base import caps
from lexiguess.wordle.feedback import score
from lexiguess.words.keyboard import keyboard
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import bundled
from tools.letters.boards import KEYBOARD, STYLES, draw_game, encoded
from tools.letters.fonts import Font, families

MAIN_GAMES = ("wordle", "termo", "palabra")


class Case(NamedTuple):
    name: str
    group: str
    image: bytes
    lang: str
    rows: list[str]


class Outcome(NamedTuple):
    is_right: bool
    has_doubt: bool
    """A tile is marked, or there is an error in place of rows."""


def real_cases(folder: Path) -> Iterator[Case]:
    for label in json.loads((folder / "labels.json").read_bytes()):
        group = "main" if label["kind"] in MAIN_GAMES else "others" if label["rows"] else "no board"
        yield Case(label["file"], group, (folder / label["file"]).read_bytes(), label["lang"], label["rows"])


def played_rows(rng: random.Random, lang: str, length: int, boards: int) -> tuple[list[str], str]:
    """Rows of words at random, among which some secrets; and another word, to be typed."""
    words = bundled(lang).vocabulary(length)
    secrets = [words.word(rng.randrange(min(1_500, len(words)))) for _ in range(boards)]
    typed, *guesses = (words.word(rng.randrange(min(6_000, len(words)))) for _ in range(rng.randint(2, 6)))
    guesses += rng.sample(secrets, rng.randint(0, boards))
    if rng.random() < 0.5:  # many games show no accents
        guesses = [words.alphabet.fold(guess) for guess in guesses]
    rows, unsolved = [], [words.alphabet.fold(secret) for secret in secrets]
    for guess in guesses:
        if any(unsolved):
            key = words.alphabet.fold(guess)
            rows.append(f"{guess}={','.join(secret and str(score(key, secret)) for secret in unsolved)}")
            unsolved = ["" if secret == key else secret for secret in unsolved]
    return rows, typed


def drawn_case(seed: int, fonts: list[list[Font]]) -> Case:
    rng = random.Random(seed)
    lang, name = rng.choice(bundled_languages()), rng.choice(list(STYLES))
    boards = rng.choice([1] * 12 + [2, 2, 4, 8])
    length = rng.choice([5, 5, rng.choice(caps.WORDLE_LENGTHS)]) if boards == 1 else 5
    rows, typed = played_rows(rng, lang, length, boards)
    if rng.random() < 0.05:
        rows, typed, boards = [], typed[:5], 1
    keys = keyboard(bundled(lang).alphabet)["rows"]
    letters = typed + "".join(keys) + "".join(row.partition("=")[0] for row in rows)
    font = rng.choice(rng.choice([family for family in fonts if family[0].has(letters)]))
    style = STYLES[name]
    style = replace(style, gap=style.gap * rng.uniform(0.7, 1.5), capital=style.capital * rng.uniform(0.85, 1.15))
    tile = round(26 * (6 if boards == 1 else 2.5) ** rng.random())
    image = draw_game(
        rows,
        style,
        font,
        tile=tile,
        turns=rng.choice([boards + 5] * 3 + [len(rows) or 6]),
        typed=typed[: rng.choice([0, 0, 0, 3, length])],
        across=rng.choice([2, 4]),
        keyboard=rng.choice([keys, ()]),
        logo=rng.choice(["", "", "WORDLE", "GAMES"]),
        margin=rng.choice([-0.08, 0, 0.2, 1, 2]),
    )
    if rng.random() < 0.1:  # behind a dialog
        image = Image.blend(image, Image.new("RGB", image.size, rng.choice(["black", style.page])), 0.45)
    if rng.random() < 0.1:  # under a message
        x = image.width / 2
        ImageDraw.Draw(image).rectangle((x - 0.8 * tile, 0, x + 0.8 * tile, 0.7 * tile), style.text)
        ImageDraw.Draw(image).text((x, 0.35 * tile), "Splendid", style.page, anchor="mm", font_size=tile / 4)
    if rng.random() < 0.3:
        image = _on_desktop(rng, image)
    if rng.random() < 0.4:
        scale = rng.uniform(max(0.5, 24 / tile), 1.2)
        image = image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.BICUBIC)
    kind, quality = rng.choice(["PNG", "PNG", "JPEG", "JPEG", "WEBP"]), rng.randint(35, 90)
    file = encoded(image) if kind == "PNG" else encoded(image, kind, quality=quality, method=0)
    group = "no board" if not rows else "one board" if boards == 1 else "several boards"
    return Case(f"{seed}: {name}, {font.name}, tiles of {tile}, {kind} {quality}", group, file, lang, rows)


def _on_desktop(rng: random.Random, window: Image.Image) -> Image.Image:
    """Among other windows, with text."""
    image = Image.new("RGB", (window.width + 500, window.height + 200), "#56789a")
    draw = ImageDraw.Draw(image)
    for _ in range(8):
        x, y, grey = rng.randrange(image.width), rng.randrange(image.height), rng.randrange(256)
        draw.rectangle((x - 150, y - 90, x + 150, y + 90), (grey,) * 3)
        draw.text((x - 140, y - 80), "FILE EDIT VIEW\nSome other window", ((grey + 128) % 256,) * 3, font_size=18)
    image.paste(window, (rng.randrange(500), rng.randrange(200)))
    return image


def outcome(case: Case) -> Outcome:
    try:
        screenshot = read_screenshot(case.image, case.lang)
    except LexiguessError:
        rows, has_doubt = [], bool(case.rows)
    else:
        rows, has_doubt = list(map(str, screenshot.rows)), bool(screenshot.unsure)
    if rows != case.rows:
        print(f"  {'wrong' if has_doubt else 'SILENTLY WRONG'}, {case.name}: {rows} for {case.rows}", file=sys.stderr)
    return Outcome(rows == case.rows, has_doubt)


def accuracy(report: Report, title: str, cases: Iterable[Case], targets: dict[str, float]) -> None:
    groups = defaultdict(list)
    for case in cases:
        groups[case.group].append(outcome(case))
    for group, outcomes in sorted(groups.items()):
        right = 100 * statistics.mean(each.is_right for each in outcomes)
        report.figure(f"{title}, {group}: right, of {len(outcomes)}", right, "%", at_least=targets.get(group))
    outcomes = [each for group in groups.values() for each in group]
    silent = 100 * statistics.mean(not (each.is_right or each.has_doubt) for each in outcomes)
    report.figure(f"{title}: silently wrong, of {len(outcomes)}", silent, "%", at_most=2)
    report.figure(f"{title}: right, but with a tile in doubt", 100 * statistics.mean(map(all, outcomes)), "%")


def speed_and_memory(report: Report) -> None:
    rows = ["CRANE=-Y--Y", "TIRED=--YY-", "ROUSE=YY--G", "OMBRE=Y--YG"]
    phone = Image.new("RGB", (1290, 2796), STYLES["dark"].page)
    phone.paste(draw_game(rows, STYLES["dark"], tile=200, keyboard=KEYBOARD, logo="WORDLE"), (13, 300))
    for kind in ("PNG", "JPEG"):
        file = encoded(phone, kind)
        seconds = statistics.median(timings(lambda file=file: read_screenshot(file)))
        report.figure(f"A {kind} of 1290 by 2796, read", seconds, "s", at_most=0.5)
    images = {"That PNG": encoded(phone)}
    for kind, most in (("PNG", caps.IMAGE_PIXELS), ("WEBP", caps.WEBP_PIXELS)):
        images[f"The largest {kind}"] = encoded(phone.resize((int(most**0.5),) * 2, 0), kind, method=0)
    with tempfile.TemporaryDirectory() as folder:
        for name, file in images.items():
            Path(folder, "image").write_bytes(file)
            run = measure([*LEXIGUESS, "read", Path(folder, "image")])
            report.figure(f"{name}: the whole command", run.seconds, "s")
            report.figure(f"{name}: its memory", run.megabytes, "MB")


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--drawn", type=int, default=300, help="how many screenshots to draw")
    parser.add_argument("--seed", type=int, default=40_000, help="that of the first")
    asked, report = parser.parse_args(), Report()
    accuracy(report, "Real", real_cases(asked.data / "screenshots"), {"main": 96, "others": 80, "no board": 100})
    if asked.drawn:
        fonts = families("held out")
        accuracy(report, "Drawn", (drawn_case(asked.seed + number, fonts) for number in range(asked.drawn)), {})
    speed_and_memory(report)
    report.finish()


if __name__ == "__main__":
    main()
