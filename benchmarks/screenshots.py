"""How rightly and how quickly screenshots are read: real ones, and those of `benchmarks.clones`, which needs Chromium.

An image is right if every row, letter, accent and colour is; or, where part of the board is out of sight, if the
reading says so and marks each row that was not played. It is silently wrong if it is not right, yet gives rows with no
tile in doubt and no word of a cut.
"""

import json
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from benchmarks.clones import KINDS, Case, clones
from benchmarks.harness import LEXIGUESS, Report, measure, options, timings
from lexiguess import LexiguessError, read_screenshot
from lexiguess._base import caps
from tools.letters.boards import KEYBOARD, STYLES, draw_game, encoded

MAIN_GAMES = ("wordle", "termo", "palabra")


class Outcome(NamedTuple):
    is_right: bool
    has_doubt: bool
    """A tile is marked, the board is said to be cut, or there is an error in place of rows."""


def real_cases(folder: Path) -> Iterator[Case]:
    for label in json.loads((folder / "labels.json").read_bytes()):
        group = "main" if label["kind"] in MAIN_GAMES else "others" if label["rows"] else "no board"
        yield Case(label["file"], group, (folder / label["file"]).read_bytes(), label["lang"], label["rows"])


def outcome(case: Case) -> Outcome:
    try:
        screenshot = read_screenshot(case.image, case.lang)
    except LexiguessError as error:
        rows, has_doubt, is_cut = [], bool(case.rows), error.code == "board_cut"
    else:
        rows, has_doubt = list(map(str, screenshot.rows)), bool(screenshot.unsure or screenshot.cut)
        doubted = {tile.row for tile in screenshot.unsure}
        is_cut = bool(screenshot.cut) and all(row in case.rows or at in doubted for at, row in enumerate(rows))
    is_right = rows == case.rows or (case.is_cut and is_cut)
    if not is_right:
        print(f"  {'wrong' if has_doubt else 'SILENTLY WRONG'}, {case.name}: {rows} for {case.rows}", file=sys.stderr)
    return Outcome(is_right, has_doubt and not (is_right and case.is_cut))


def accuracy(report: Report, title: str, cases: Iterable[Case], targets: dict[str, float]) -> None:
    groups = defaultdict(list)
    for case in cases:
        groups[case.group].append(outcome(case))
    for group, outcomes in sorted(groups.items()):
        right = 100 * statistics.mean(each.is_right for each in outcomes)
        report.figure(f"{title}, {group}: right, of {len(outcomes)}", right, "%", at_least=targets.get(group))
    outcomes = [each for group in groups.values() for each in group]
    report.figure(f"{title}: right, of {len(outcomes)}", sum(each.is_right for each in outcomes))
    report.figure(f"{title}: right, but with a doubt", sum(map(all, outcomes)))
    report.figure(f"{title}: silently wrong", sum(not any(each) for each in outcomes), at_most=0)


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
    parser.add_argument("--drawn", type=int, default=390, help="how many screenshots to draw")
    parser.add_argument("--seed", type=int, default=50_000, help="that of the first")
    parser.add_argument("--folder", type=Path, default=Path("build/clones"), help="where they are kept")
    asked, report = parser.parse_args(), Report()
    accuracy(report, "Real", real_cases(asked.data / "screenshots"), {"main": 96, "others": 80, "no board": 100})
    if asked.drawn:
        drawn = clones(range(asked.seed, asked.seed + asked.drawn), asked.folder)
        accuracy(report, "Drawn", drawn, dict.fromkeys(KINDS, 75))
    speed_and_memory(report)
    report.finish()


if __name__ == "__main__":
    main()
