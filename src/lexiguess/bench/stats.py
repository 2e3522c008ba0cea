"""Seeded samples, and 95% confidence intervals."""

import math
import random
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from lexiguess._base import caps
from lexiguess._base.checks import check_range

Item = TypeVar("Item")

_Z = NormalDist().inv_cdf(0.975)


class Interval(NamedTuple):
    low: float
    high: float


def draw(items: Sequence[Item], size: int, seed: int) -> list[Item]:
    """A seeded sample, with no item twice unless there are too few."""
    check_range("sample", size, caps.SAMPLE)
    generator = random.Random(seed)
    return generator.sample(items, size) if size <= len(items) else generator.choices(items, k=size)


def share_interval(successes: int, trials: int) -> Interval:
    """Wilson's interval, which holds near 0 and 1 too."""
    middle = (successes + _Z**2 / 2) / (trials + _Z**2)
    margin = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return Interval(max(middle - margin, 0.0), min(middle + margin, 1.0))


def mean_interval(values: ArrayLike) -> Interval | None:
    """By the normal approximation; None for a single value. For a paired comparison, give the differences."""
    sample = np.asarray(values, float)
    if len(sample) < 2:
        return None
    mean, margin = float(sample.mean()), _Z * float(sample.std(ddof=1)) / math.sqrt(len(sample))
    return Interval(mean - margin, mean + margin)
