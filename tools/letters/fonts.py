"""The fonts that tiles are drawn in. fonts.tsv pins the npm packages, and names the licence of each."""

import csv
import io
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from tools.words.sources import Package, Sources

DOWNLOADS = Path("build/packages")
CAPITAL = 48
"""The height of a capital in a letter's picture, which is a square of `SIDE` with the letter in its middle."""
SIDE = 2 * CAPITAL

_FILE = re.compile(r"files/.*-(?:latin|latin-ext|cyrillic)-([3-9]00)-normal\.woff")
_UNASSIGNED = "\u0378"


class Font:
    """One weight of a family. Each of its files has some of the letters."""

    def __init__(self, name: str, files: list[bytes]) -> None:
        self.name = name
        self._files = files
        self._pictures: dict[str, Image.Image | None] = {}
        self._faces: list[ImageFont.FreeTypeFont] = []

    def picture(self, text: str) -> Image.Image | None:
        """A letter, or a short text, in white on black. None if the font lacks it."""
        if text not in self._pictures:
            faces = (face for face in self._sized_faces() if _has(face, text[0]))
            self._pictures[text] = next((_drawn(face, text) for face in faces), None)
        return self._pictures[text]

    def has(self, letters: str) -> bool:
        return all(map(self.picture, letters))

    def _sized_faces(self) -> list[ImageFont.FreeTypeFont]:
        if not self._faces:
            faces = [
                ImageFont.truetype(io.BytesIO(file), 100, layout_engine=ImageFont.Layout.BASIC) for file in self._files
            ]
            latin = next(face for face in faces if _has(face, "H"))
            size = 100 * CAPITAL / -latin.getbbox("H", anchor="ls")[1]
            self._faces = [face.font_variant(size=size) for face in faces]
        return self._faces


@cache
def families(use: Literal["training", "held out"], downloads: Path = DOWNLOADS) -> list[list[Font]]:
    """Each family's weights, from light to black."""
    (downloads / "@fontsource").mkdir(parents=True, exist_ok=True)
    with Path(__file__).with_name("fonts.tsv").open(encoding="utf-8") as table:
        pins = [row for row in csv.DictReader(table, delimiter="\t") if row["use"] == use]
    packages = [
        Package("npm", pin["package"], pin["version"], pin["licence"], "LICENSE", pin["sha256"]) for pin in pins
    ]
    return [_weights(package, downloads) for package in packages]


def _weights(package: Package, downloads: Path) -> list[Font]:
    files = defaultdict(list)
    for path, content in sorted(Sources({package.name: package}, downloads).files(package.name).items()):
        if found := _FILE.fullmatch(path):
            files[found[1]].append(content)
    return [Font(f"{package.name} {weight}", files[weight]) for weight in sorted(files)]


def _drawn(face: ImageFont.FreeTypeFont, text: str) -> Image.Image:
    picture = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(picture).text((SIDE / 2, (SIDE + CAPITAL) / 2), text, fill=255, font=face, anchor="ms")
    return picture


def _has(face: ImageFont.FreeTypeFont, letter: str) -> bool:
    """A face draws the same box, or nothing, for every letter that it lacks."""
    drawn = bytes(face.getmask(letter))
    return any(drawn) and drawn != bytes(face.getmask(_UNASSIGNED))
