"""Draws screenshots of games, for the tests and the benchmark. The model is not trained on these."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw

from tools.letters.fonts import Font
from tools.letters.samples import stamp


@dataclass(frozen=True)
class Style:
    """Colours are as in CSS. Lengths are in tile heights."""

    page: str
    grey: str
    yellow: str
    green: str
    ink: str
    """On a played tile."""
    text: str
    """On the page, and on a typed tile."""
    line: str | None
    """The outline of a tile that has the page's colour."""
    empty: str | None = None
    """The face of an empty tile, if it is not the page's."""
    bright_ink: str | None = None
    """On yellow and green, if it is not `ink`."""
    width: float = 1
    gap: float = 0.08
    board_gap: float = 0.5
    radius: float = 0
    yellow_radius: float | None = None
    capital: float = 0.38
    is_lower_case: bool = False


_LIGHT = Style("#ffffff", "#787c7e", "#c9b458", "#6aaa64", "#ffffff", "#000000", "#d3d6da")
_DARK = Style("#121213", "#3a3a3c", "#b59f3b", "#538d4e", "#f8f8f8", "#f8f8f8", "#3a3a3c")
_TEAL = Style("#6e5c62", "#312a2c", "#d3ad69", "#3aa394", "#fafaff", "#fafaff", "#4c4347", "#615458", radius=0.1)
_WIDE = Style("#1a1b1d", "#555f55", "#ffdd66", "#00bb33", "#eeeeee", "#eeeeee", None, "#3a4339", "#222222", 1.6, 0.14)
_UNFILLED = Style("#ffffff", "#ffffff", "#ffc530", "#00c88c", "#000000", "#000000", "#222222", gap=0.05, board_gap=0.16)
STYLES = {
    "light": _LIGHT,
    "dark": _DARK,
    "light contrast": replace(_LIGHT, yellow="#85c0f9", green="#f5793a"),
    "dark contrast": replace(_DARK, yellow="#85c0f9", green="#f5793a"),
    "teal": replace(_TEAL, capital=0.42),
    "wide": replace(_WIDE, radius=0.12, capital=0.56),
    "unfilled": replace(_UNFILLED, capital=0.5, radius=0.06),
    "slate": Style("#0f172a", "#334155", "#eab308", "#22c55e", "#ffffff", "#ffffff", "#475569", radius=0.08),
    "pastel": Style("#fbfcff", "#a4aec4", "#f3c237", "#79b851", "#ffffff", "#393e4c", "#dee1e9", radius=0.1),
    "bright": Style("#111827", "#3f3f46", "#ffcc00", "#00cc88", "#ffffff", "#ffffff", None, "#1f2937", "#000000", 1.2),
    "round": Style(
        "#f5f0e6", "#aca496", "#fbcd50", "#3fa877", "#22222a", "#22222a", "#d9d0bf", radius=0.17, yellow_radius=0.5
    ),
    "named colours": Style("white", "lightgray", "yellow", "limegreen", "black", "black", "gray", gap=0.16),
    "white on yellow": Style("white", "gray", "yellow", "green", "white", "black", "lightgray", gap=0.1, capital=0.42),
    "neon": Style("black", "#444444", "#ffee33", "#33ee55", "white", "white", "#777777", radius=0.15, capital=0.45),
    "material": Style("#fafafa", "#9e9e9e", "#ffeb3b", "#4caf50", "white", "#212121", None, "#e0e0e0", radius=0.12),
    "navy": Style("#1d2951", "#5c677d", "gold", "#2ecc71", "white", "white", None, "#33415c", gap=0.2, radius=0.2),
    "red and blue": Style(
        "#2b2b2b", "#0077c7", "#ffbd00", "#e7002a", "white", "white", "white", gap=0.04, yellow_radius=0.5
    ),
}
KEYBOARD = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")


@cache
def plain_font() -> Font:
    """DejaVu Sans Bold, which comes with Matplotlib, so that nothing need be fetched."""
    folder = Path(find_spec("matplotlib").origin).parent
    return Font("DejaVu Sans Bold", [(folder / "mpl-data/fonts/ttf/DejaVuSans-Bold.ttf").read_bytes()])


def draw_game(
    rows: Sequence[str],
    style: Style = _LIGHT,
    *,
    tile: int = 40,
    turns: int = 6,
    typed: str = "",
    across: int = 4,
    keyboard: Sequence[str] = (),
    logo: str = "",
    margin: float = 0.5,
) -> Image.Image:
    """`rows` are such as `CRANE=-Y--G`, with commas for several boards, of which `across` stand side by side."""
    painter = _Painter(style)
    guesses = [row.partition("=")[0] for row in rows]
    boards = list(zip(*(row.partition("=")[2].split(",") for row in rows), strict=True)) or [()]
    length, turns, across = (
        len(guesses[0]) if rows else 5,
        max(turns, len(rows) + bool(typed)),
        min(across, len(boards)),
    )
    step_x, step_y = tile * (style.width + style.gap), tile * (1 + style.gap)
    between, edge = tile * (style.board_gap - style.gap), tile * margin
    board_width, board_height = length * step_x + between, turns * step_y + between
    width = across * board_width - tile * style.board_gap
    top = edge + 1.4 * tile * bool(logo)
    bottom = top + -(-len(boards) // across) * board_height - tile * style.board_gap
    key = min(width / 10.4, 1.1 * tile)
    image = Image.new(
        "RGB",
        (round(width + 2 * edge), round(bottom + 1.5 * key * len(keyboard) + 0.3 * tile * bool(keyboard) + edge)),
        style.page,
    )

    for place, letter in enumerate(logo):
        left = edge + width / 2 + (place - len(logo) / 2) * 0.66 * tile
        painter.tile(image, (left, edge, 0.6 * tile, 0.6 * tile), letter, "GY"[2 * place // len(logo)])
    for number, feedbacks in enumerate(boards):
        shown = [(guess, colours) for guess, colours in zip(guesses, feedbacks, strict=True) if colours]
        if not shown or set(shown[-1][1]) != {"G"}:
            shown.append((typed, "t" * len(typed)))
        for row, (word, colours) in enumerate((shown + [("", "")] * turns)[:turns]):
            for column in range(length):
                left = edge + number % across * board_width + column * step_x
                box = (left, top + number // across * board_height + row * step_y, tile * style.width, tile)
                painter.tile(image, box, word[column : column + 1], colours[column : column + 1])
    marks = {
        letter: colour
        for guess, colours in zip(guesses, boards[0], strict=True)
        for letter, colour in zip(guess, colours, strict=False)
    }
    for row, letters in enumerate(keyboard):
        pitch = 10 * key / max(map(len, keyboard))
        for place, letter in enumerate(letters):
            left = edge + width / 2 + (place - len(letters) / 2) * pitch
            painter.tile(
                image,
                (left, bottom + 0.4 * tile + 1.4 * key * row, 0.88 * pitch, 1.25 * key),
                letter,
                marks.get(letter, "k"),
                0.3,
            )
    return image


def behind_dialog(
    image: Image.Image, veil: str, opacity: float, box: tuple[float, float, float, float] | None, colour: str = "white"
) -> Image.Image:
    """Dimmed, with a dialog in the box, if there is one."""
    image = Image.blend(image, Image.new("RGB", image.size, veil), opacity)
    if box:
        (left, top, right, bottom), draw = box, ImageDraw.Draw(image)
        draw.rounded_rectangle(box, (right - left) / 30, colour)
        ink = "black" if ImageColor.getcolor(colour, "L") > 128 else "white"
        centre, size = ((left + right) / 2, (top + bottom) / 2), max(8, (right - left) / 14)
        draw.text(centre, "You won!\nPlay again", ink, anchor="mm", font_size=size)
    return image


def over_phone_keys(image: Image.Image, keys: Sequence[str]) -> Image.Image:
    """With a phone's own keyboard below it."""
    pitch = image.width / max(map(len, keys))
    phone = Image.new("RGB", (image.width, round(image.height + 1.4 * pitch * (len(keys) + 1))), "#d1d4da")
    phone.paste(image)
    for row, letters in enumerate(keys):
        for place, letter in enumerate(letters):
            x, y = image.width / 2 + (place + 0.5 - len(letters) / 2) * pitch, image.height + 1.4 * pitch * (row + 0.6)
            corners = (x - 0.43 * pitch, y - 0.56 * pitch, x + 0.43 * pitch, y + 0.56 * pitch)
            ImageDraw.Draw(phone).rounded_rectangle(corners, pitch / 8, "white")
            stamp(phone, plain_font().picture(letter), (x, y), 0.42 * pitch, (0, 0, 0))
    return phone


def encoded(image: Image.Image, kind: str = "PNG", **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **({"compress_level": 1} if kind == "PNG" else {}), **options)
    return file.getvalue()


@dataclass(frozen=True)
class _Painter:
    style: Style

    def tile(self, image: Image.Image, box: tuple[float, ...], letter: str, state: str, capital: float = 0) -> None:
        """The state is a colour of feedback, `t` for typed, `k` for an unused key, or nothing."""
        style, (left, top, width, height) = self.style, box
        bright = style.bright_ink or style.ink
        face, ink = {
            "G": (style.green, bright),
            "Y": (style.yellow, bright),
            "-": (style.grey, style.ink),
            "t": (style.page if style.line else style.empty, style.text),
            "k": ("#8c8e90", "#ffffff"),
            "": (style.empty or style.page, style.text),
        }[state]
        radius = (state == "Y" and style.yellow_radius) or style.radius
        corners = (round(left), round(top), round(left + width) - 1, round(top + height) - 1)
        outline = style.line if face == style.page else None
        ImageDraw.Draw(image).rounded_rectangle(
            corners, radius * min(width, height), face, outline, max(1, round(height / 32))
        )
        if letter.strip():
            letter = letter.lower() if style.is_lower_case else letter
            centre, size = (left + width / 2, top + height / 2), (capital or style.capital) * height
            stamp(image, plain_font().picture(letter), centre, size, ImageColor.getrgb(ink))
