"""From the logits of one pass to each job's next tokens."""

from collections.abc import Collection, Sequence

import torch
from torch import Tensor

from roledrift.engines.edits import Pass
from roledrift.engines.job import Job
from roledrift.engines.sampling import choose

Slot = tuple[Job, int, int]
"""A row of logits: its job, the place in the reply that it is for, and the token of the pass that gave it."""


def next_tokens(logits: Tensor, slots: Sequence[Slot], work: Pass, ends: Collection[int]) -> list[int]:
    """Guidance comes first, then edits of the logits, then the draw. Twins get the same row, and so the same token."""
    rows = {job: row for row, (job, _, _) in enumerate(slots)}
    guided = [(row, rows[job.twin], job.request.guidance) for job, row in rows.items() if job.twin]
    if guided or ("logits", 0) in work.chains:
        logits = logits.float()
    for row, other, guidance in guided:
        if guidance:
            plain = logits[other].log_softmax(0)
            logits[row] = plain + guidance.weight * (logits[row].log_softmax(0) - plain)
    work.edit("logits", 0, logits, [token for _, _, token in slots])
    for row, other, guidance in guided:
        if guidance:
            logits[other] = logits[row]
    if early := [row for row, (job, place, _) in enumerate(slots) if place < job.request.min_tokens]:
        logits[torch.tensor(early)[:, None], list(ends)] = -torch.inf
    temperatures = [job.request.temperature for job, _, _ in slots]
    chosen = choose(logits, temperatures, [job.draws[place] for job, place, _ in slots])
    for row, (job, place, token) in enumerate(slots):
        if job.forced:
            chosen[row] = job.forced[place]
            work.records[token]["surprise"] = -float(logits[row].float().log_softmax(0)[chosen[row]])
    return chosen
