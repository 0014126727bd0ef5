"""Attention over pages, compiled by numba.

Decoding is bound by reading the cache, which torch's CPU attention does at a fraction of the memory's speed. Here each
query's arithmetic is the same whatever else is in the batch, so results do not depend on how dialogues were grouped.
"""

from typing import Any

import numba
import numpy as np
from numba import float32 as f32

from roledrift.engines.kernel_parts import OPTIONS, TILE, array_at, exp, store_tile, total
from roledrift.engines.pages import PAGE
from roledrift.engines.simd import LANES, dot_add, larger, largest_lane, load, narrow, per_lane, prefetch_line, zeros

BLOCK = 32  # queries in one piece of a thread's work


@numba.njit(**OPTIONS)
def _largest(values: Any) -> Any:
    if len(values) < LANES:
        return values.max()
    top = load(values, len(values) - LANES)
    for start in range(0, len(values) - LANES, LANES):
        top = larger(load(values, start), top)
    return largest_lane(top)


@numba.njit(**OPTIONS)
def _exponentiate(scores: Any, scale: Any, cap: Any) -> None:
    """The numerators of a softmax, in place."""
    if cap:
        for i in range(len(scores)):
            e = exp(f32(-2.0) * abs(scores[i] * scale) / cap)
            scores[i] = np.copysign(cap * (f32(1.0) - e) / (f32(1.0) + e), scores[i])
        scale = f32(1.0)
    top = _largest(scores)
    for i in range(len(scores)):
        scores[i] = exp((scores[i] - top) * scale)


@numba.njit(**OPTIONS)
def _round(source: Any, target: Any) -> None:
    for i in range(len(source)):
        target[i] = narrow(source[i], target)


@numba.njit(inline="always", **OPTIONS)
def _accumulate(sums: Any, left: Any, start: Any, right: Any, at: Any, ahead: Any, count: Any) -> Any:
    """sums[i] += left[i, start + j] * (row j of the LANES-wide matrix at `at`), while fetching the one at `ahead`."""
    a, b, c, d = sums
    width = left.shape[1]
    for j in range(0, count, per_lane(right)):
        for line in range(0, LANES, 16):
            prefetch_line(right, ahead + j * LANES + line * per_lane(right))
        row = load(right, at + j * LANES)
        a = dot_add(left, start + j, row, a)
        b = dot_add(left, start + j + width, row, b)
        c = dot_add(left, start + j + 2 * width, row, c)
        d = dot_add(left, start + j + 3 * width, row, d)
    return a, b, c, d


@numba.njit(**OPTIONS)
def _attend_block(
    q: Any, out: Any, keys: Any, values: Any, pages: Any, row: Any, head: Any, first: Any, settings: Any, scratch: Any
) -> None:
    """Up to BLOCK queries of one row on one key head. Query n is token n // group, head n % group of that group."""
    offset, count, past = row[0], row[1], row[2]
    scale, cap, window = settings
    queries, scores, weights, mixed, totals = scratch
    heads, width = keys.shape[1], q.shape[2]
    group = q.shape[1] // heads
    key_size, value_size = keys[0, 0].size, values[0, 0].size
    for tile in range(first, min(first + BLOCK, count * group), TILE):
        size = min(TILE, count * group - tile)
        low = max(0, past + tile // group + 1 - window)
        high = past + (tile + size - 1) // group + 1
        low_page, last_page = low // PAGE, (high - 1) // PAGE
        for i in range(size):
            query = q[offset + (tile + i) // group, head * group + (tile + i) % group]
            for j in range(width):
                queries[i, j] = query[j]

        for page in range(low_page, last_page + 1):
            at = (pages[page] * heads + head) * key_size
            ahead = (pages[min(page + 1, last_page)] * heads + head) * key_size
            for place in range(0, PAGE, LANES):
                sums, skip = (zeros(), zeros(), zeros(), zeros()), place * width
                sums = _accumulate(sums, queries, 0, keys, at + skip, ahead + skip, width)
                store_tile(scores, page * PAGE + place, sums)

        for i in range(size):
            end = past + (tile + i) // group + 1
            start = max(0, end - window)
            _exponentiate(scores[i, start:end], scale, cap)
            scores[i, low_page * PAGE : start] = 0
            scores[i, end : (last_page + 1) * PAGE] = 0
            seen = slice(low_page * PAGE, (last_page + 1) * PAGE)
            totals[i] = total(scores[i, seen])
            _round(scores[i, seen], weights[i, seen])

        for part in range(values.shape[2]):
            sums = (zeros(), zeros(), zeros(), zeros())
            for page in range(low_page, last_page + 1):
                at = (pages[page] * heads + head) * value_size + part * PAGE * LANES
                ahead = (pages[min(page + 1, last_page)] * heads + head) * value_size + part * PAGE * LANES
                sums = _accumulate(sums, weights, page * PAGE, values, at, ahead, min(PAGE, high - page * PAGE))
            store_tile(mixed, part * LANES, sums)

        for i in range(size):
            result = out[offset + (tile + i) // group, head * group + (tile + i) % group]
            for j in range(width):
                result[j] = narrow(mixed[i, j] / totals[i], out)


@numba.njit(**OPTIONS)
def _write(k: Any, v: Any, keys: Any, values: Any, slots: Any, first: Any, last: Any) -> None:
    pair = per_lane(keys)
    for token in range(first, last):
        page, place = divmod(slots[token], PAGE)
        for head in range(k.shape[1]):
            for j in range(k.shape[2]):
                keys[page, head, place // LANES, j // pair, place % LANES, j % pair] = k[token, head, j]
                values[page, head, j // LANES, place // pair, j % LANES, place % pair] = v[token, head, j]


@numba.njit(**OPTIONS)
def _attend_share(
    q: Any, out: Any, keys: Any, values: Any, table: Any, rows: Any, settings: Any, thread: Any, threads: Any
) -> None:
    """Every `threads`-th block, which spreads long and short rows evenly."""
    scratch = (
        np.zeros((TILE, q.shape[2]), q.dtype),
        np.zeros((TILE, table.shape[1] * PAGE + 16), np.float32),
        np.zeros((TILE, table.shape[1] * PAGE + 32), q.dtype),
        np.empty((TILE, values.shape[2] * LANES), np.float32),
        np.empty(TILE, np.float32),
    )
    heads, piece = keys.shape[1], 0
    for row in range(len(rows)):
        for head in range(heads):
            for first in range(0, rows[row, 1] * (q.shape[1] // heads), BLOCK):
                if piece % threads == thread:
                    _attend_block(q, out, keys, values, table[row], rows[row], head, first, settings, scratch)
                piece += 1


@numba.njit(parallel=True, **OPTIONS)
def attend(
    tensors: Any, shape: Any, keys: Any, values: Any, slots: Any, table: Any, rows: Any, settings: Any, threads: int
) -> None:
    """Store new keys and values, then attend causally within each row. `settings` are the scale, cap and window.

    tensors: the addresses of q and out, of `shape` [tokens, heads, d], and of k and v, [tokens, key heads, d]
    keys: [pages, key heads, PAGE / LANES, d / n, LANES, n], where a lane holds n numbers
    values: [pages, key heads, ceil(d / LANES), PAGE / n, LANES, n]
    slots: [tokens], page * PAGE + place
    table: [rows, pages]; rows: [rows, (first token, tokens, tokens already cached)]
    """
    tokens, narrower = shape[0], (shape[0], keys.shape[1], shape[2])
    q, out = array_at(tensors[0], shape, keys), array_at(tensors[1], shape, keys)
    k, v = array_at(tensors[2], narrower, keys), array_at(tensors[3], narrower, keys)
    scale, cap, window = f32(settings[0]), f32(settings[1]), settings[2]
    for thread in numba.prange(threads):
        _write(k, v, keys, values, slots, tokens * np.intp(thread) // threads, tokens * np.intp(thread + 1) // threads)
    for thread in numba.prange(threads):
        _attend_share(q, out, keys, values, table, rows, (scale, cap, window), np.intp(thread), threads)
