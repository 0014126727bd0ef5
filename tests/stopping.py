"""A small run, and the same in a process that is stopped part-way."""

import os
import resource
import signal

import roledrift
import stubs
from roledrift.engines.local import LocalEngine

OPTIONS = {"conditions": "prompt,steered", "methods": "feedback", "turns": 8, "seeds": 1, "max_tokens": 8, "tune": 0}


def run(model, out):
    return roledrift.run("buyer", model=model, out=out, judge=stubs.GRADER, **OPTIONS)


def stopped_run(model, out, cache, passes, how):
    """In a process of its own, which gets the signal `how`, or a full disk, after that many passes of the engine."""
    os.environ["ROLEDRIFT_CACHE"] = cache
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell makes a job in the background ignore it
    step, submit, count = LocalEngine.step, LocalEngine.submit, iter(range(10**6))

    def counted_step(engine):
        if next(count) == passes:
            os.kill(os.getpid(), how) if how else resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
        step(engine)

    def counted_submit(engine, request):
        with (out.parent / "asked").open("a") as asked:
            asked.write(".")
        return submit(engine, request)

    LocalEngine.step, LocalEngine.submit = counted_step, counted_submit
    run(model, out)
