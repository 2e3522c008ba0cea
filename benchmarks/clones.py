"""Screenshots of made-up games, for `benchmarks.screenshots`: pages at random, which Chromium draws.

They share no code with the pictures that the letter model is trained on. The fonts are those of Debian's packages
fonts-averia-gwf, -bebas-neue, -cabin, -cantarell, -comic-neue, -crosextra-carlito, -dejavu, -firacode, -freefont-ttf,
-hack, -humor-sans, -inter, -jura, -karla, -lato, -league-spartan, -liberation, -lobster, -open-sans, -play, -quicksand,
-roboto-unhinted, -sil-andika, -tomsontalks, -tuffy, -unifont, -urw-base35 and -yanone-kaffeesatz.
"""

import io
import json
import random
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from lexiguess.wordle.feedback import score
from lexiguess.words.keyboard import keyboard
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import bundled
from tests.browser.conftest import CHROMIUM_FLAGS
from tests.engines.drivers import program

KINDS = (
    *["plain", "odd tiles", "home-made"] * 2,
    *["odd font", "several boards", "dialog", "cut", "phone's keyboard", "no words", "nothing played"],
)
FONTS = (
    "Liberation Sans,Liberation Sans,Nimbus Sans,Nimbus Sans,Roboto,Roboto,Inter,Open Sans,Lato,Cantarell,Carlito,"
    "Cabin,Karla,Quicksand,League Spartan,URW Gothic,Play,Andika,Comic Neue,Roboto Condensed,DejaVu Sans,"
    "DejaVu Sans Mono,Liberation Mono,Nimbus Mono PS,Hack,Fira Code,Liberation Serif,C059"
)
ODD_FONTS = (
    "Humor Sans,Tomson Talks,Bebas Neue,Yanone Kaffeesatz,Jura,Unifont,Averia GWF,Lobster Two,Tuffy,FreeMono,"
    "URW Bookman,P052"
)
PALETTE_PARTS = ("page", "text", "empty", "line", "grey", "yellow", "green", "on-grey", "on-colour")
PALETTES = [
    "#fff #000 #fff #d3d6da #787c7e #c9b458 #6aaa64 #fff #fff",
    "#121213 #fff #121213 #3a3a3c #3a3a3c #b59f3b #538d4e #fff #fff",
    "#121213 #fff #121213 #565758 #3a3a3c #85c0f9 #f5793a #fff #fff",
    "#fff #000 #fff #e2e8f0 #94a3b8 #eab308 #22c55e #fff #fff",
    "#0f172a #fff #0f172a #475569 #334155 #06b6d4 #f97316 #fff #fff",
    "#fff #000 #fff #000 gray yellow green #fff #fff",
    "#fff #000 #fff #888 lightgray gold lightgreen #000 #000",
    "#f0f0f0 #000 #fff #aaa darkgray orange green #000 #000",
    "#000 #fff #000 #fff #555 #ff0 #0f0 #fff #000",
    "#282c34 #fff #3b4048 #3b4048 #1b1d23 #e5c07b #98c379 #fff #000",
    "#eee #000 #eee #999 #a2a2a2 #e9c601 #57ac78 #fff #fff",
    "#fffbfe #1c1b1f #e7e0ec #e7e0ec #607d8b #ffc107 #4caf50 #fff #fff",
    "#303030 #fff #424242 #424242 #757575 #ff9800 #009688 #fff #fff",
    "#2e3440 #eceff4 #3b4252 #4c566a #4c566a #ebcb8b #a3be8c #eceff4 #2e3440",
    "#282a36 #f8f8f2 #282a36 #6272a4 #44475a #f1fa8c #50fa7b #f8f8f2 #282a36",
    "#fdf6e3 #333 #eee8d5 #ccc5b0 #93a1a1 #b58900 #859900 #fff #fff",
    "#fff #222 #f8f9fa #ced4da #6c757d #ffc107 #198754 #fff #fff",
    "#fff #222 #fff #ccc #dc3545 #ffc107 #28a745 #fff #fff",
    "#1a1a2e #fff #16213e #0f3460 #533483 #f0a500 #00b894 #fff #fff",
    "#add8e6 #000 #fff #fff #808080 #dbc33b #3c9d4e #fff #fff",
    "#fce4ec #444 #fff #f8bbd0 #cfd8dc #fff59d #a5d6a7 #444 #444",
    "#fff #000 #fff #333 #fff #ffd54f #66bb6a #000 #000",
    "#18181b #fff #27272a #27272a #111 #820458 #398874 #fff #fff",
    "#2b2b2b #fff #0077c7 #fff #0077c7 #ffbd00 #e7002a #fff #fff",
    "#fff #111 #fff #bbb #e0e0e0 #f4a261 #2a9d8f #111 #fff",
    "#0b3d5c #fff #14567f #14567f #082b41 #f9a825 #43a047 #fff #fff",
]
RED_AND_BLUE = "#e7002a"  # such games draw yellow as a circle on the blue
ODD_TILES = (
    ".t {border-radius: 50%}",
    ".t {background-image: linear-gradient(#fff3, #0003)}",
    ".t {box-shadow: inset 0 -.14em #0004; border: 0}",
    ".t {box-shadow: 0 .1em .25em #0008; border: 0}",
    ".t {border: .1em outset #aaa}",
    ".t {text-shadow: .04em .04em .08em #000}",
    ".t {border: 1px solid var(--text)} .board, .row {gap: 0}",
    ".t {border: 0} .board, .row {gap: 0}",
    ".t {border: 0} .row {gap: 0}",
    ".t {width: calc(var(--tile) * 1.7)}",
    ".t {width: calc(var(--tile) * .72)}",
    ".board {gap: calc(var(--tile) * .55)}",
    ".board, .row {gap: calc(var(--tile) * .4)}",
    ".board {padding: .4em; background: #8883; border-radius: .3em}",
    "body {background-image: linear-gradient(160deg, #f0f4, #0af4)}",
    ".t {align-items: start; line-height: 1.15}",
)
_BARE = "main .t {border: 0; background: none; color: var(--text)} "
_CELLS = "main .t {border: 0; border-radius: 0; font: 18px Hack; height: 21px} .board, .row {gap: 0} "
HOME_MADE = (
    "main {font-size: calc(var(--tile) * .28)}",
    "main {font-size: calc(var(--tile) * .98)}",
    "main .t {font-weight: 200}",
    "main .t {font-style: italic}",
    "main .t {justify-content: start; align-items: start; padding: .1em}",
    "main .t {align-items: end}",
    "main .t {width: calc(var(--tile) * 1.7); height: calc(var(--tile) * .6); font-size: calc(var(--tile) * .45)}",
    "main .t {border: .16em solid var(--text) !important}",
    "main .t {border-width: 0 0 3px; border-radius: 0}",
    "main .t {width: auto; min-width: 1.2em; padding: 0 .45em}",
    "main .t {-webkit-text-stroke: 1px #000}",
    "main .row:has(.A)::after {content: '128 left'; font-size: 13px; position: absolute; translate: var(--half) 1em}",
    "main .row {counter-increment: row} main .row::before {content: counter(row); align-self: center; width: .8em}",
    ".keys {--key: var(--tile); gap: var(--gap); --gap: inherit; font-size: var(--letter)}"
    ".keys .t {height: var(--tile)}",
    "body {background-image: repeating-conic-gradient(#8884 0 9deg, #0000 0 20deg)}",
    "body {background-image: var(--noise)}",
    "body::before {content: var(--code); position: fixed; left: 0; right: calc(50% + var(--half)); height: 100%;"
    " background: #1e1e1e; color: #9cdcfe; font: 14px/1.5 Hack; white-space: pre; overflow: hidden}",
    "main .t:is(.A, .Y, .G) {box-shadow: 0 0 .4em var(--yellow)}",
    "main .t:is(.A, .Y, .G) {background-image: radial-gradient(#fff5, #0000 70%)}",
    _BARE + "main .t {border: 3px solid var(--grey) !important} .Y {--grey: var(--yellow)} .G {--grey: var(--green)}",
    _BARE + "main .t {border: 1px solid #888 !important} main .Y {color: var(--yellow)} main .G {color: var(--green)}",
    _BARE + "main .Y {color: var(--yellow)} main .G {color: var(--green)}",
    _CELLS + "main .t {width: 33px}",
    _CELLS + "main .t {width: 33px} .board {gap: 21px} .row {gap: 11px}",
    _CELLS + "main .t {width: 11px} .row {gap: 11px}",
    _CELLS + "main .t {width: 33px} main .A {background: none; color: var(--text)}",
)
SCREENS = ((390, 844, 2), (360, 740, 2), (412, 800, 1), (375, 667, 2), (1280, 720, 1), (1536, 860, 1), (600, 800, 1))
_CSS = """
* {box-sizing: border-box} body {margin: 0; height: 100vh; display: flex; flex-direction: column; overflow: hidden;
align-items: center; gap: 12px; background-color: var(--page); color: var(--text); font-family: var(--font)}
body > * {flex: none} .bar {align-self: stretch; display: flex; justify-content: space-between; padding: 6px 14px}
.grey {background: #dee1e6; color: #222; font: 13px Roboto} h1 {margin: 0; font-size: 26px}
main {display: grid; gap: calc(var(--tile) * .45); font-size: var(--letter)}
.board, .row {display: flex; gap: var(--gap); justify-content: center}
.board {flex-flow: column; justify-content: start}
.t {width: var(--tile); height: var(--tile); display: flex; align-items: center; justify-content: center;
background-color: var(--empty); border: var(--border) solid var(--line); border-radius: var(--radius);
font-weight: var(--weight); line-height: 1}
.A {background-color: var(--grey); color: var(--on-grey)} .Y {background-color: var(--yellow); color: var(--on-colour)}
.G {background-color: var(--green); color: var(--on-colour)} .typed {border-color: #878a8c}
.keys, .phone {display: grid; gap: 6px; --gap: 5px; font-size: 15px} .keys .t, .phone .t {border: 0; border-radius: 4px}
.keys .t {width: var(--key); height: 46px} .keys .K {background-color: #8888}
.phone {position: fixed; inset: auto 0 0; padding: 44px 0 60px; font: 22px Roboto; --weight: 400}
.phone .t {width: var(--key); height: 43px; box-shadow: 0 1px #0006}
.veil {position: fixed; inset: 0} .over {position: fixed; left: 50%; translate: -50%; text-align: center; padding: 12px;
border-radius: 8px; overflow: hidden} p {font-size: 14px}
"""
_NOISE = (
    """url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'><filter id='f'>"""
    """<feTurbulence baseFrequency='.03' numOctaves='4'/></filter>"""
    """<rect width='200' height='200' filter='url(%23f)'/></svg>")"""
)
_CODE = "'" + r"def score(GUESS, secret):\a    return [a == b for a, b in zip(x, y)]\a\a " * 15 + "'"
_STATISTICS = "<h1>You won!</h1><p>STATISTICS<p>12 Played &nbsp; 92 Win % &nbsp; 3 Streak<p><button>PLAY AGAIN</button>"
_BOXES = """(selector) => [...document.querySelectorAll(selector)].map((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [left, top, right, bottom];
})"""


class Case(NamedTuple):
    name: str
    group: str
    image: bytes
    lang: str
    rows: list[str]
    is_cut: bool = False
    """Whether some played tile is partly out of sight."""


def clones(seeds: range, folder: Path) -> Iterator[Case]:
    """Each is drawn once, and kept in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    if missing := [seed for seed in seeds if not (folder / f"{seed}.json").exists()]:
        chromium = program("chromium", "chromium-browser")
        with sync_playwright() as driver, driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS) as app:
            pages = {scale: app.new_page(device_scale_factor=scale) for scale in (1, 2)}
            for seed in missing:
                case = _Clone(seed).shot(pages)
                (folder / f"{seed}.image").write_bytes(case.image)
                (folder / f"{seed}.json").write_text(json.dumps(case._replace(image=None)._asdict()))
    for seed in seeds:
        label = json.loads((folder / f"{seed}.json").read_bytes())
        yield Case(**label | {"image": (folder / f"{seed}.image").read_bytes()})


def _played(rng: random.Random, lang: str, length: int, boards: int, has_words: bool) -> tuple[list[str], str]:
    """The rows of a game, and another word, to be typed."""
    words = bundled(lang).vocabulary(length)
    keys = "".join(keyboard(words.alphabet)["rows"])

    def word(among: int) -> str:
        return words.alphabet.fold(words.word(rng.randrange(min(among, len(words)))))

    unsolved = [word(1_500) for _ in range(boards)]
    guesses = [word(6_000) for _ in range(rng.randint(1, 5))]
    if not has_words:
        junk = ("".join(rng.choices(keys, k=length)), rng.choice(keys) * length, keys[rng.randrange(12) :][:length])
        guesses = [rng.choice([*junk, junk[0][::-1], guess]) for guess in guesses]
    rows = []
    for guess in guesses + rng.sample(unsolved, rng.randint(0, boards)):
        if any(unsolved):
            rows.append(f"{guess}={','.join(secret and str(score(guess, secret)) for secret in unsolved)}")
            unsolved = ["" if secret == guess else secret for secret in unsolved]
    return rows, word(6_000)[: rng.choice([0, 0, 0, 2, length - 1, length])]


class _Clone:
    def __init__(self, seed: int) -> None:
        rng = self.rng = random.Random(seed)
        self.seed, self.kind = seed, KINDS[seed % len(KINDS)]
        self.lang = rng.choice(["en", rng.choice(bundled_languages())])
        self.keys = keyboard(bundled(self.lang).alphabet)["rows"]
        self.boards = rng.choice([2, 2, 4, 4, 8]) if self.kind == "several boards" else 1
        self.length = rng.choice([5, 5, 5, 6, rng.randint(4, 11)]) if self.boards == 1 else 5
        self.rows, self.typed = _played(rng, self.lang, self.length, self.boards, self.kind != "no words")
        screens = SCREENS[:4] if self.kind == "phone's keyboard" else SCREENS[4:6] if self.boards == 8 else SCREENS
        self.screen = rng.choice(screens)
        self.font = rng.choice((ODD_FONTS if self.kind == "odd font" else FONTS).split(","))
        self.is_lower_case = rng.random() < 0.15
        self.oddity = rng.choice({"odd tiles": ODD_TILES, "home-made": HOME_MADE}.get(self.kind, [""]))
        self.palette = dict(zip(PALETTE_PARTS, rng.choice(PALETTES).split(), strict=True))
        if self.palette["green"] == RED_AND_BLUE:  # the first letter may be given, with dots after it
            self.typed = rng.choice([self.typed, self.rows[0][0].ljust(self.length, ".")])
        elif rng.random() < 0.3:
            for name, hues in (("yellow", (36, 62)), ("green", (80, 165))):
                self.palette[name] = f"hsl({rng.randint(*hues)} {rng.randint(35, 100)}% {rng.randint(30, 75)}%)"
        if self.kind == "nothing played":
            self.rows = []
        self.turns = max(rng.choice([self.boards + 5] * 5 + [1]), len(self.rows) + bool(self.typed))

    def shot(self, pages: dict[int, Page]) -> Case:
        rng, (width, height, scale) = self.rng, self.screen
        page = pages[scale]
        page.set_viewport_size({"width": width, "height": height})
        page.set_content(f"<!doctype html><meta charset=utf-8><style>{self._css()}</style><body>{self._body()}")
        selectors = ("main :is(.A, .Y, .G)", ".cover", "main", "main .t")
        tiles, covers, [main], [first, *_] = (page.evaluate(_BOXES, selector) for selector in selectors)
        left, top, right, bottom = crop = self._crop(tiles, main)
        is_cropped = any(x0 < left or y0 < top or x1 > right or y1 > bottom for x0, y0, x1, y1 in tiles)
        is_covered = any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a in tiles for b in covers)

        image = Image.open(io.BytesIO(page.screenshot())).convert("RGB").crop([round(scale * end) for end in crop])
        if rng.random() < 0.35:
            zoom = rng.uniform(min(1, max(0.3, 22 / scale / (first[3] - first[1]))), 1.3)
            image = image.resize([round(side * zoom) for side in image.size], Image.Resampling.LANCZOS)
        if rng.random() < 0.05:  # as a frame of a GIF is
            image = image.quantize(palette=image.quantize(64)).convert("RGB")
        file, kind = io.BytesIO(), rng.choice(["PNG", "PNG", "JPEG"])
        image.save(file, kind, quality=rng.randint(50, 90), compress_level=1)
        name = f"{self.seed}: {self.font}, {kind}, {self.oddity}"
        return Case(name, self.kind, file.getvalue(), self.lang, self.rows, is_cropped or is_covered)

    def _crop(self, tiles: list[list[float]], main: list[float]) -> list[float]:
        rng, crop = self.rng, [0, 0, *self.screen[:2]]
        if self.kind not in ("dialog", "phone's keyboard") and rng.random() < 0.4:
            room = rng.choice([4, 20, 80])
            crop = [end + sign * rng.uniform(0, room) for end, sign in zip(main, (-1, -1, 1, 1), strict=True)]
        if self.kind == "cut":
            side = rng.choice([0, 1, 1, 2, 3, 3] if len(self.rows) > 1 else [0, 2])
            tile = tiles[0 if side < 2 else -1]
            crop[side] = rng.uniform(tile[side % 2], tile[side % 2 + 2])
        return [min(max(end, 0), self.screen[side % 2]) for side, end in enumerate(crop)]

    def _css(self) -> str:
        rng, (width, height, _) = self.rng, self.screen
        across = min(self.boards, 2 if width < 700 else rng.choice([2, 4] if self.boards < 8 else [4, 8]))
        stretch = 1.9 if "1.7" in self.oddity else 1.45 if "* .4)" in self.oddity else 1.12
        fitting = (width - 20) / across / (self.length + 0.5) / stretch
        tile = min(rng.uniform(38, 68), fitting, (height - 170) * across / self.turns / self.boards / 1.25)
        lengths = {
            "tile": tile,
            "letter": tile * rng.uniform(0.38 if tile > 36 else 0.55, 0.72),
            "gap": max(1, round(tile * rng.uniform(0.03, 0.16))),
            "border": rng.choice([1, 2, 2]),
            "radius": tile * rng.choice([0, 0, 0.06, 0.1, 0.22]),
            "half": tile * self.length * 0.58 + 36,
            "key": min(width / max(map(len, self.keys)) - 6, 42),
        }
        variables = self.palette | {name: f"{length:.1f}px" for name, length in lengths.items()}
        variables |= {"font": f"'{self.font}'", "weight": rng.choice([400, 700, 700]), "code": _CODE, "noise": _NOISE}
        css = f"body {{{';'.join(f'--{name}: {value}' for name, value in variables.items())}}} {_CSS}"
        css += f"main {{grid-template-columns: repeat({across}, auto)}} {self.oddity}"
        if self.palette["green"] == RED_AND_BLUE:
            css += "main .Y {background: radial-gradient(closest-side, var(--yellow) 97%, var(--grey))}"
        elif self.palette["grey"] != self.palette["empty"] and rng.random() < 0.7:
            css += ".t.A, .t.Y, .t.G {border-color: transparent; background-origin: border-box}"
        return css

    def _body(self) -> str:
        marks = {letter: colour for row in self.rows for letter, colour in zip(*row.split("="), strict=False)}
        keys = "".join(self._row(row, [marks.get(key, "K") for key in row]) for row in self.keys)
        logo = f"<div style='--tile: 28px; --gap: 3px; font-size: 17px'>{self._row('WORDLY', 'GY-GYG')}</div>"
        advert = "<h1 style='background: linear-gradient(90deg, #e33, #fc0); padding: 14px 40px'>SALE 50% OFF</h1>"
        covers = {"dialog": [self._dialog(_STATISTICS)], "nothing played": ["", "", self._dialog(self._help())]}
        choices = [
            ["", "<div class=bar><b>9:41</b><span>5G ▮▮▮ 87%</span></div>"],
            ["", "<div class='bar grey'><span>← → ⟳</span><span>example.org/play</span>⋮</div>"],
            ["<div class=bar>☰<h1>Word Game</h1>⚙</div>", "<h1 style='letter-spacing: .2em'>WORDLE</h1>", logo],
            [f"<main>{''.join(map(self._board, range(self.boards)))}</main>"],
            ["", "", "<div>Guess the word in six tries. <button>New game</button></div>"],
            [self._phone_keys()] if self.kind == "phone's keyboard" else ["", *[f"<div class=keys>{keys}</div>"] * 2],
            ["", "", advert],
            covers.get(self.kind, [""] * 7 + [self._toast()]),
        ]
        return "".join(map(self.rng.choice, choices))

    def _row(self, letters: str, states: Sequence[str]) -> str:
        if self.is_lower_case:
            letters = (letters.replace("I", "ı").replace("İ", "i") if self.lang == "tr" else letters).lower()
        tiles = zip_longest(letters, [state.replace("-", "A") for state in states], fillvalue="")
        drawn = "".join(f"<div class='t {state}'>{letter}</div>" for letter, state in tiles)
        return f"<div class=row>{drawn}</div>"

    def _board(self, number: int) -> str:
        shown = [(guess, colours.split(",")[number]) for guess, colours in (row.split("=") for row in self.rows)]
        shown = [row for row in shown if row[1]]
        if not shown or set(shown[-1][1]) != {"G"}:
            shown.append((self.typed.ljust(self.length), ["typed"] * len(self.typed)))
        shown += [(" " * self.length, "")] * self.turns
        return f"<div class=board>{''.join(self._row(*row) for row in shown[: self.turns])}</div>"

    def _phone_keys(self) -> str:
        back, face, ink = self.rng.choice(["#d1d4da #fff #000", "#202124 #46484b #fff", "#eee #eee #333"]).split()
        rows = "".join(self._row(row, "") for row in self.keys)
        return f"<div class='phone cover' style='background: {back}; --empty: {face}; color: {ink}'>{rows}</div>"

    def _toast(self) -> str:
        style = f"top: {self.rng.randint(30, 110)}px; background: var(--text); color: var(--page)"
        return f"<b class='over cover' style='{style}'>{self.rng.choice(['Splendid', 'Not in word list'])}</b>"

    def _help(self) -> str:
        examples = (("WATER", "G"), ("PLUMS", " Y"), ("NIGHT", "   -"))
        rows = "".join(f"{self._row(*example)}<p>This is what the colour means.</p>" for example in examples)
        return f"<h1>How to play</h1><div style='--tile: 38px; font-size: 20px'>{rows}</div>"

    def _dialog(self, content: str) -> str:
        rng, is_help = self.rng, self.kind == "nothing played"
        veil = rng.choice(["#0008", "#0008", "#0005", "#000b", "#fff8", "#6b7280bf", "#0000"])
        colours = "var(--page)" if is_help else rng.choice(["#fff; color: #000", "var(--page)", "#2b2b30; color: #fff"])
        box = f"top: {rng.randint(15, 60)}vh; width: {rng.randint(200, 380)}px; height: {rng.randint(110, 300)}px"
        edge = rng.choice(["", "box-shadow: 0 4px 23px #0004", "border: 1px solid #888"])
        style = f"{'top: 10vh; width: 330px' if is_help else box}; background: {colours}; {edge}"
        dialog = f"<div class='over cover' style='{style}'>{content}</div>"
        return f"<div class=veil style='background: {veil}'></div>{dialog}"
