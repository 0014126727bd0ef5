import asyncio
import subprocess
import sys

import pytest
import torch

import tiny
from roledrift.engines.edits import Edit, register
from roledrift.engines.messages import Message, Request
from roledrift.engines.pump import Pump
from roledrift.engines.sampling import choose
from roledrift.errors import UserError

HELLO = (Message("user", "Hello."),)


def test_a_reply_names_the_edits_that_ran_and_averages_their_records():
    def count(h, step):
        step.record(two=torch.full((len(h),), 2.0))
        return h

    edit = register(Edit("count", 1, count))
    (reply,) = tiny.engine().generate([Request("a", HELLO, (edit.id,), max_tokens=4)])
    assert (reply.applied, reply.records) == (("count",), {"two": 2.0})


@pytest.mark.parametrize("path", tiny.PATHS)
@pytest.mark.parametrize(
    ("apply", "error"),
    [
        (lambda h, _: 1 / 0, ZeroDivisionError),
        (lambda h, _: h[0], ValueError),
        (lambda h, _: h * torch.nan, FloatingPointError),
    ],
)
def test_a_faulty_edit_fails_its_own_row_only(apply, error, path):
    engine, edit = tiny.engine(**path), register(Edit(f"faulty {error}", 1, apply))
    good = Request("good", HELLO, max_tokens=6)
    jobs = engine.submit(Request("bad", HELLO, (edit.id,))), engine.submit(good)
    while engine.busy:
        engine.step()
    with pytest.raises(error):
        jobs[0].result()
    (in_its_pages,) = engine.generate([Request("next", HELLO, max_tokens=6)])
    assert jobs[1].result().tokens == in_its_pages.tokens == tiny.engine().generate([good])[0].tokens


def test_what_cannot_run_is_refused_before_it_is_queued():
    engine, deep = tiny.engine(memory=450_000), tiny.push(1, layer=3)
    with pytest.raises(LookupError):
        engine.submit(Request("a", HELLO, ("never made",)))
    with pytest.raises(UserError, match="blocks 0 to 2"):
        engine.submit(Request("a", HELLO, (deep.id,)))
    with pytest.raises(UserError, match="memory budget"):
        engine.submit(Request("a", HELLO, max_tokens=1000))
    with pytest.raises(UserError, match="context of 16384"):
        engine.submit(Request("a", HELLO, max_tokens=20_000))
    assert not engine.busy


def test_a_prompt_longer_than_one_pass_is_read_in_parts():
    request = Request("a", (Message("user", "word " * 300),), max_tokens=1)
    engine = tiny.engine()
    ids = torch.tensor([[token for token, _ in engine.chat.encode(request.messages)]])
    assert engine.generate([request])[0].tokens == (tiny.model()(ids).logits[0, -1].argmax().item(),)


def test_sampling_follows_the_softmax_at_its_temperature():
    logits, draws = torch.tensor([1.0, -torch.inf, 0.0, 2.0]), [n / 1000 for n in range(1000)]
    counts = torch.tensor(choose(logits.expand(1000, 4), [0.5] * 1000, draws)).bincount(minlength=4)
    torch.testing.assert_close(counts / 1000, (logits / 0.5).softmax(0), atol=0.002, rtol=0)


def test_a_cancelled_call_leaves_the_others_running():
    engine = tiny.engine()

    async def race():
        pump = Pump(engine)
        slow, quick = (
            asyncio.create_task(pump.generate(Request(name, HELLO, max_tokens=count, min_tokens=count)))
            for name, count in (("slow", 5000), ("quick", 5))
        )
        reply = await quick
        slow.cancel()
        await asyncio.gather(slow, return_exceptions=True)
        return reply

    assert len(asyncio.run(race()).tokens) == 5
    assert not engine.busy


def test_the_engine_and_steering_import_without_inspect():
    code = "import sys, roledrift.engines.pump, roledrift.steering.loading; sys.exit('inspect_ai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
