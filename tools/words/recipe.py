"""How a language's words are built and its models fitted: `recipe/recipe.toml` in its folder of data."""

import argparse
import tomllib
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from lexiguess.words.languages import DATA
from tools.words.sources import Package


@dataclass(frozen=True)
class RealList:
    """A real game's words, in a file that is not ours to bundle."""

    file: str
    lengths: tuple[int, ...] = (5,)
    accented: bool = False
    """The game picks only words with an accent."""
    most_share: float = 1
    """Of the words that the game might pick, the list has at most this share. A small sample can't show its own."""
    days: tuple[date, date] | None = None
    """Of a table with the columns `date` and `word`, the first and the last day that count."""


@dataclass(frozen=True)
class Fitting:
    five_letters: list[RealList]
    """The answers that the weights of five-letter words are fitted on."""
    accepted: RealList
    probe_chance: float
    familiar_chance: float
    common_share: float = 0.9
    """The common words of five letters hold this share of the weight."""
    secret_zipf: float = 0
    """The least Zipf frequency of our own secrets."""
    other_lengths: list[RealList] = field(default_factory=list)
    """With none, every length has the five-letter model."""
    five_letter_flags: list[str] = field(default_factory=list)
    """Flags that only words of five letters were given, so that the models for every length must do without them."""


@dataclass(frozen=True)
class Recipe:
    lang: str
    packages: dict[str, Package]
    steps: list[dict[str, Any]]
    """Each names a function of `build.STEPS` under `do`. Its other keys are that function's arguments."""
    fit: Fitting
    cuss_files: list[str] = field(default_factory=list)
    respell: dict[str, str] = field(default_factory=dict)
    """Letters that are replaced in every source, before words are put in lower case."""
    lemmas_have_capitals: bool = False
    """Ordinary words are written with a capital, so simplemma's are not all names."""
    credit: str = ""
    """For what a step takes from a library, rather than from one of `packages`."""


def folder(lang: str) -> Path:
    return DATA / lang / "recipe"


def parser(description: str) -> argparse.ArgumentParser:
    """For a tool that takes `langs`: any of the languages that have a recipe, and by default all."""
    languages = sorted(path.parents[1].name for path in DATA.glob("*/recipe/recipe.toml"))

    def with_recipe(lang: str) -> str:
        if lang not in languages:
            raise argparse.ArgumentTypeError(f"there is no {folder(lang) / 'recipe.toml'}")
        return lang

    found, listed = argparse.ArgumentParser(description=description), f"any of {', '.join(languages)}; all by default"
    found.add_argument("langs", nargs="*", type=with_recipe, default=languages, metavar="LANG", help=listed)
    return found


@cache
def of(lang: str) -> Recipe:
    fields = tomllib.loads((folder(lang) / "recipe.toml").read_text("utf-8"))
    packages = {name: Package(name=name, **package) for name, package in fields.pop("packages").items()}
    fit = fields.pop("fit")
    lists = {key: [RealList(**each) for each in fit.get(key, ())] for key in ("five_letters", "other_lengths")}
    return Recipe(lang, packages, fit=Fitting(**fit | lists | {"accepted": RealList(**fit["accepted"])}), **fields)
