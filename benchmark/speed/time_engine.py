"""roledrift's engine by itself, with three vectors and without Inspect. Random weights are timed this way."""

from collections.abc import Callable
from typing import Any

import torch

import random_weights
from roledrift.engines.checkpoint import Checkpoint
from roledrift.engines.edits import Edit, register
from roledrift.engines.job import Job
from roledrift.engines.local import LocalEngine
from roledrift.engines.messages import Message, Request
from workload import Workload, serve


def prepare(work: Workload, setting: str) -> Callable[[Workload], dict[str, Any]]:
    checkpoint = Checkpoint(work.model, work.device)
    model = (
        random_weights.build(work.model, work.device, checkpoint.dtype) if work.random_weights else checkpoint.load()
    )
    engine = LocalEngine(model, checkpoint.chat, drafts=setting == "drafts")
    vector = 0.01 * torch.randn(checkpoint.width, device=work.device)
    edits = [register(Edit(str(n), checkpoint.depth // 2, lambda h, _: h + vector)) for n in range(3)]

    def converse(work: Workload) -> dict[str, Any]:
        ids = tuple(edit.id for edit in edits)
        chats = [[Message("system", work.system)] for _ in work.lines]

        def ask(row: int) -> Job:
            turn = len(chats[row]) // 2
            chats[row].append(Message("user", work.lines[row][turn]))
            seed = row * work.turns + turn
            return engine.submit(
                Request(str(row), tuple(chats[row]), ids, work.tokens, work.min_tokens, work.temperature, seed)
            )

        jobs, replies = {row: ask(row) for row in range(len(chats))}, []
        while jobs:
            engine.step()
            for row in [row for row, job in jobs.items() if job.reply or job.error]:
                replies.append(jobs.pop(row).result())
                chats[row].append(Message("assistant", replies[-1].text, ids))
                if len(chats[row]) < 2 * work.turns:
                    jobs[row] = ask(row)
        return {"generated": sum(len(r.tokens) for r in replies), "prefilled": sum(r.prefilled for r in replies)}

    return converse


if __name__ == "__main__":
    serve(prepare)
