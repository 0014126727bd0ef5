"""Linear layers, the gated feed-forward layer and RMS norm, compiled by numba for this processor's vectors.

Each rounds where transformers does, and a row's arithmetic is the same whatever else is in the batch.
"""

from typing import Any

import numba
import numpy as np
from numba import float32 as f32

from roledrift.engines.kernel_parts import OPTIONS, TILE, array_at, exp, store_tile, total
from roledrift.engines.simd import LANES, dot_add, load, narrow, per_lane, prefetch_line, widen, zeros


@numba.njit(**OPTIONS)
def _product_share(x: Any, panels: Any, bias: Any, out: Any, thread: Any, threads: Any) -> None:
    """One thread's stretch of the (panel, tile of rows) pairs. A panel's tiles fetch the next panel between them."""
    (rows, width), size, pair = x.shape, panels[0].size, per_lane(panels)
    tiles, sums = -(-rows // TILE), np.empty((TILE, LANES), np.float32)
    stride = -(-LANES * pair // tiles)
    for piece in range(len(panels) * tiles * thread // threads, len(panels) * tiles * (thread + 1) // threads):
        panel, tile = divmod(piece, tiles)
        first, last = tile * TILE * width, (rows - 1) * width
        second, third, fourth = min(first + width, last), min(first + 2 * width, last), min(first + 3 * width, last)
        a, b, c, d = zeros(), zeros(), zeros(), zeros()
        ahead = (panel + 1) * size + tile * size // tiles
        for j in range(0, width, pair):
            prefetch_line(panels, ahead)
            if tiles < 4:
                prefetch_line(panels, ahead + stride // 2)
            if tiles < 2:
                prefetch_line(panels, ahead + stride // 4)
                prefetch_line(panels, ahead + 3 * stride // 4)
            ahead += stride
            row = load(panels, panel * size + j * LANES)
            a, b = dot_add(x, first + j, row, a), dot_add(x, second + j, row, b)
            c, d = dot_add(x, third + j, row, c), dot_add(x, fourth + j, row, d)
        store_tile(sums, 0, (a, b, c, d))
        shift = bias[panel * LANES : (panel + 1) * LANES]
        for i in range(min(TILE, rows - tile * TILE)):
            result = out[tile * TILE + i, panel * LANES : (panel + 1) * LANES]
            for j in range(len(result)):
                result[j] = narrow(sums[i, j] + shift[j], out)


@numba.njit(parallel=True, **OPTIONS)
def _product(x: Any, panels: Any, bias: Any, out: Any, threads: int) -> None:
    for thread in numba.prange(threads):
        _product_share(x, panels, bias, out, np.intp(thread), threads)


@numba.njit(**OPTIONS)
def linear(source: int, target: int, rows: int, panels: Any, bias: Any, threads: int) -> None:
    """target = source W' + bias. panels: [ceil(outputs / LANES), inputs / n, LANES, n], where a lane holds n numbers"""
    x = array_at(source, (rows, panels[0].size // LANES), panels)
    _product(x, panels, bias, array_at(target, (rows, len(bias)), panels), threads)


@numba.njit(**OPTIONS)
def _gate_row(gate: Any, up: Any, out: Any) -> None:
    for j in range(len(out)):
        value = widen(gate[j])
        e = exp(-abs(value))
        active = widen(narrow((value if value > 0 else value * e) / (f32(1.0) + e), out))
        out[j] = narrow(active * widen(up[j]), out)


@numba.njit(parallel=True, **OPTIONS)
def feed_forward(
    source: int, target: int, rows: int, opening: Any, opening_bias: Any, down: Any, down_bias: Any, threads: int
) -> None:
    """target = down(silu(gate(source)) * up(source)). `opening` has gate's outputs and then up's."""
    inner, width = len(opening_bias) // 2, len(down_bias)
    both, gated = np.empty((rows, 2 * inner), down.dtype), np.empty((rows, inner), down.dtype)
    _product(array_at(source, (rows, width), down), opening, opening_bias, both, threads)
    for row in numba.prange(rows):
        _gate_row(both[row, :inner], both[row, inner:], gated[row])
    _product(gated, down, down_bias, array_at(target, (rows, width), down), threads)


@numba.njit(**OPTIONS)
def rms_norm(source: int, target: int, rows: int, weight: Any, epsilon: float, rounds_early: bool) -> None:
    """With `rounds_early`, a number is rounded before its weight is applied, as well as after."""
    width = len(weight)
    x, out = array_at(source, (rows, width), weight), array_at(target, (rows, width), weight)
    squares = np.zeros(-(-width // LANES) * LANES, np.float32)
    for i in range(rows):
        for j in range(width):
            squares[j] = widen(x[i, j]) * widen(x[i, j])
        scale = f32(1.0) / np.sqrt(total(squares) / f32(width) + f32(epsilon))
        for j in range(width):
            scaled = widen(x[i, j]) * scale
            out[i, j] = narrow(widen(weight[j]) * (widen(narrow(scaled, x)) if rounds_early else scaled), x)
