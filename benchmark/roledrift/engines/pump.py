"""Serving concurrent coroutines from one engine."""

import asyncio

from roledrift.engines.job import Job
from roledrift.engines.local import LocalEngine
from roledrift.engines.messages import Reply, Request

_SETTLE = 40  # turns of the event loop in which a dialogue that has its reply can ask for the next


class Pump:
    """Steps the engine on the event loop. A thread of its own would fight the loop for the GIL at every operation."""

    def __init__(self, engine: LocalEngine) -> None:
        self._engine = engine
        self._waiting: dict[Job, asyncio.Future[None]] = {}
        self._task: asyncio.Task[None] | None = None

    async def generate(self, request: Request) -> Reply:
        job = self._engine.submit(request)
        self._waiting[job] = asyncio.get_running_loop().create_future()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())
        try:
            await self._waiting[job]
        finally:
            del self._waiting[job]
            self._engine.cancel(job)
        return job.result()

    async def _run(self) -> None:
        pause = _SETTLE
        while self._waiting:
            for _ in range(pause):
                await asyncio.sleep(0)
            try:
                if self._engine.busy:
                    self._engine.step()
            except Exception as error:  # a failed pass, such as one out of memory, fails all that waited on it
                for job in self._waiting:
                    job.error = error
            ended = [done for job, done in self._waiting.items() if (job.reply or job.error) and not done.done()]
            for done in ended:
                done.set_result(None)
            pause = _SETTLE if ended else 1
