"""What the kernels for attention and for layers share.

numba notices a change only in a kernel's own file. A commit that changes this file, simd.py or the page's size must
change every file of kernels too, or a checkout goes on with what it compiled before.
"""

from typing import Any

import numba
import numpy as np
from numba import float32 as f32

from roledrift.engines.simd import LANES, add, add_lanes, load, multiply_add, pointer, power_of_two, store, zeros

TILE = 4  # rows that share one read of the cache or of the weights

# No fastmath: numba then gives one result when freshly compiled and another from its cache.
OPTIONS = {"cache": True, "error_model": "numpy", "nogil": True}


@numba.njit(inline="always", **OPTIONS)
def exp(x: Any) -> Any:
    """exp(x) for x <= 0 to float32 precision, in a form that LLVM turns into vector code."""
    y = max(x * f32(1.4426950408889634), f32(-126.0))
    whole = np.floor(y + f32(0.5))
    r = (y - whole) * f32(0.6931471805599453)
    series = multiply_add(r, multiply_add(r, f32(1 / 720), f32(1 / 120)), f32(1 / 24))
    series = multiply_add(r, multiply_add(r, series, f32(1 / 6)), f32(0.5))
    return multiply_add(r, multiply_add(r, series, f32(1.0)), f32(1.0)) * power_of_two(whole)


@numba.njit(**OPTIONS)
def total(values: Any) -> Any:
    """The sum of whole vectors, in an order that no compiler may change."""
    sums = zeros()
    for start in range(0, len(values), LANES):
        sums = add(load(values, start), sums)
    return add_lanes(sums)


@numba.njit(inline="always", **OPTIONS)
def store_tile(target: Any, start: Any, sums: Any) -> None:
    width = target.shape[1]
    store(target, start, sums[0])
    store(target, start + width, sums[1])
    store(target, start + 2 * width, sums[2])
    store(target, start + 3 * width, sums[3])


@numba.njit(inline="always", **OPTIONS)
def array_at(address: int, shape: Any, like: Any) -> Any:
    """A contiguous tensor comes as its address, since making an array of it takes as long as a small product does."""
    return numba.carray(pointer(address, like), shape)
