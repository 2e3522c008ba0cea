"""Handing NumPy arrays to the core, which trusts every type and size."""

import math
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

_ALIGNMENT = 64  # `Arena::kAlignment`


def address(array: NDArray[Any], dtype: DTypeLike, *shape: int) -> int:
    """Where the array's items start, if it is contiguous and of this type and shape. The caller keeps it alive."""
    if array.dtype != dtype or array.shape != shape or not array.flags.c_contiguous:
        raise TypeError(f"The core needs a contiguous {np.dtype(dtype)} {shape}, not {array.dtype} {array.shape}")
    return array.ctypes.data


def aligned(dtype: DTypeLike, *shape: int) -> NDArray[Any]:
    """An array that starts on a cache line, with anything in it."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    memory = np.empty(size + _ALIGNMENT, np.uint8)
    return memory[-memory.ctypes.data % _ALIGNMENT :][:size].view(dtype).reshape(shape)
