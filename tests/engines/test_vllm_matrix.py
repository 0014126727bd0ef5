"""Each architecture, and each kind of parallelism, on a real vLLM server with a tiny random model."""

import contextlib

import pytest
import torch

import peers
import tiny
from roledrift.engines.edits import Edit, register
from roledrift.engines.hooks import Reading
from roledrift.engines.messages import Message, Request
from roledrift.engines.model import open_model
from roledrift.engines.operators import Add, Recorded
from roledrift.engines.remote.model import ServedModel

pytestmark = pytest.mark.vllm_matrix

SHAPE = {
    "hidden_size": 128,
    "num_attention_heads": 4,
    "head_dim": 32,
    "num_hidden_layers": 4,
    "initializer_range": 0.05,
}
CASES = [(name, "") for name in ("mistral", "qwen2", "qwen3", "gemma2", "gemma3_text", "olmo2")]
CASES += [("llama", f"--{kind}-parallel-size=2") for kind in ("tensor", "pipeline", "data")]


def push(layer):
    u = torch.nn.functional.normalize(torch.randn(128, generator=torch.Generator().manual_seed(layer)), dim=0)
    return register(Edit(f"wide push {layer}", layer, Recorded(Add(20 * u), str(layer), u)))


@pytest.mark.parametrize(("architecture", "parallel"), CASES)
def test_steered_states_replies_and_records_agree_with_the_local_engine(architecture, parallel, tmp_path):
    name = tiny.save(tmp_path, architecture=architecture, tie_word_embeddings=architecture == "gemma2", **SHAPE)
    edits = [push(0), push(2)]
    ids, local = tuple(edit.id for edit in edits), open_model(name, "cpu", "float32")
    chat = (Message("user", "Hello there."), Message("assistant", "Good day.", ids), Message("user", "Go on."))
    options = ["--dtype=float32", "--max-model-len=512", *parallel.split()]
    options += ["--enforce-eager"] * ("pipeline" not in parallel)  # on a CPU, vLLM sets up a pipeline as it compiles
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(contextlib.closing(peers.Server(name, "cpu", 1, *options, OMP_NUM_THREADS="1")))
        stack.callback(lambda: print(server.log()))
        served = ServedModel(name, [server.wait().url])
        tokens = local.checkpoint.chat.encode(chat, ids)
        here, there = (next(model.engine.read([[tokens]], Reading([1, 3])))[0] for model in (local, served))
        assert (here - there).norm() < 0.01 * here.norm()
        for reply in served.engine.generate([Request(str(n), chat, ids, 6, 6) for n in range(4)]):
            (ours,) = local.engine.generate([Request("a", chat, ids, 6, 6)])
            assert (reply.tokens, reply.applied) == (ours.tokens, ids)
            assert reply.records == pytest.approx(ours.records, abs=0.05)
