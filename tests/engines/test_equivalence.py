"""However the engine batches, caches and drafts, it computes what plain transformers does."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import tiny
from roledrift.engines.edits import find_edit
from roledrift.engines.hooks import Reading, blocks_of
from roledrift.engines.messages import Message, Request
from tiny import PATHS

A, B, NOTHING = tiny.push(1), tiny.push(2, layer=0), tiny.push(3, size=0.0)
LINES = ["Hello there.", "A much longer line, which runs over the end of a page of the cache. " * 2, "No?"]


def converse(engine, edits_by_row, temperature=0.7, keep_cache=True, rows=None):
    """Three turns of each dialogue, with prompts of uneven length. Returns the requests and replies by row."""
    rows = rows or range(len(edits_by_row))
    histories = {row: (Message("system", "Be brief." * (row + 1)),) for row in rows}
    log = {row: [] for row in rows}
    for turn in range(3):
        asked = {row: (*histories[row], Message("user", LINES[(turn + row) % 3])) for row in rows}
        requests = [
            Request(str(row), asked[row], edits_by_row[row], 9 + row, 2, temperature, 10 * row + turn) for row in rows
        ]
        for row, request, reply in zip(rows, requests, engine.generate(requests), strict=True):
            histories[row] = (*asked[row], Message("assistant", reply.text, edits_by_row[row]))
            log[row].append((request, reply))
            if not keep_cache:
                engine.forget(str(row))
    return log


def tokens(log):
    return {row: [reply.tokens for _, reply in turns] for row, turns in log.items()}


def hooked_pass(model, marked):
    """One pass of unmodified transformers, with no cache, and a hook that edits each token by itself."""

    def hook(layer):
        def edit(_module, _inputs, output):
            for position, (_, ids) in enumerate(marked):
                for found in map(find_edit, ids):
                    if found.layer == layer:
                        output[0, position] = found.apply(output[0, position][None], None)[0]

        return edit

    handles = [block.register_forward_hook(hook(layer)) for layer, block in enumerate(blocks_of(model))]
    output = model(torch.tensor([[token for token, _ in marked]]), use_cache=False, output_hidden_states=True)
    for handle in handles:
        handle.remove()
    return output


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("architecture", tiny.ARCHITECTURES)
def test_batched_and_cached_equals_plain_transformers_with_a_hook(architecture, path):
    engine, plain = tiny.engine(architecture, **path), tiny.model(architecture)
    for turns in converse(engine, [(), (A.id,), (B.id, A.id)], temperature=0).values():
        for request, reply in turns:
            prompt = engine.chat.encode(request.messages, request.edits)
            logits = hooked_pass(plain, prompt + [(token, request.edits) for token in reply.tokens]).logits[0]
            logits = logits[len(prompt) - 1 :]
            logits[: request.min_tokens, 0] = -torch.inf
            assert logits.argmax(-1).tolist()[: len(reply.tokens)] == list(reply.tokens)
            assert reply.truncated or logits[-1].argmax() == 0


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("architecture", tiny.ARCHITECTURES)
def test_hidden_states_equal_those_of_plain_transformers(architecture, path):
    engine, plain = tiny.engine(architecture, **path), tiny.model(architecture)
    shared = engine.chat.encode([Message("user", LINES[1], (B.id,))])
    groups = [[shared, [*shared[:70], (9, ()), (8, (B.id,))], shared[:30]], [shared[:5]]]
    for group, read in zip(groups, engine.read(groups, Reading([0, 1])), strict=True):
        for sequence, states in zip(group, read, strict=True):
            expected = hooked_pass(plain, sequence).hidden_states[2][0]
            torch.testing.assert_close(states[1].cpu(), expected, atol=5e-4, rtol=1e-4)


@pytest.mark.parametrize("path", PATHS)
def test_a_lead_is_read_once_and_changes_no_state(path, monkeypatch):
    engine, wanted = tiny.engine("llama", **path), Reading([1])
    line = engine.chat.encode([Message("user", LINES[1])])
    other = [*line[:20], (9, ()), *line[21:]]
    groups = [[[*lead[:37], (7 + n, ()), (end, ())] for end in (5, 6)] for n, lead in enumerate([line, other, line])]
    whole = list(engine.read(groups, wanted))
    counts, forward = [], engine._runner.forward

    def counted(chunks, read):
        counts.append(len(chunks[0].tokens))
        return forward(chunks, read)

    monkeypatch.setattr(engine._runner, "forward", counted)
    for group, expected in zip(groups, whole, strict=True):
        (found,) = engine.read([group], wanted, [37])
        torch.testing.assert_close(found, [states[:, 37:] for states in expected], atol=5e-4, rtol=1e-4)
    assert counts == [39, 1, 19, 1, 2, 1]


@pytest.mark.parametrize("path", PATHS)
class TestInvariants:
    EDITS = ((), (A.id,), (B.id, A.id), ())

    def test_batched_equals_alone(self, path):
        together = tokens(converse(tiny.engine(**path), self.EDITS))
        for row in together:
            assert tokens(converse(tiny.engine(**path), self.EDITS, rows=[row]))[row] == together[row]

    def test_kept_cache_equals_rebuilt(self, path):
        kept, rebuilt = (converse(tiny.engine(**path), self.EDITS, keep_cache=keep) for keep in (True, False))
        assert tokens(kept) == tokens(rebuilt)
        assert kept[0][-1][1].prefilled < rebuilt[0][-1][1].prefilled == rebuilt[0][-1][1].prompt_tokens

    def test_a_common_start_is_read_once_and_changes_no_reply(self, path):
        system = Message("system", LINES[1])
        requests = [Request(line, (system, Message("user", line)), max_tokens=6) for line in LINES]
        together = tiny.engine(**path).generate(requests)
        assert [reply.tokens for reply in together] == [tiny.engine(**path).generate([r])[0].tokens for r in requests]
        assert [reply.prompt_tokens - reply.prefilled > len(LINES[1]) for reply in together] == [False, True, True]

    def test_strength_zero_equals_unsteered(self, path):
        zero, unsteered = (tokens(converse(tiny.engine(**path), [edits])) for edits in ((NOTHING.id,), ()))
        assert zero == unsteered

    def test_a_steered_row_leaves_its_neighbours_unchanged(self, path):
        steered, unsteered = (tokens(converse(tiny.engine(**path), [(), edits, ()])) for edits in ((A.id,), ()))
        assert steered[1] != unsteered[1]
        assert (steered[0], steered[2]) == (unsteered[0], unsteered[2])

    def test_a_budget_too_small_for_the_batch_changes_no_reply(self, path):
        small = tiny.engine(memory=900_000, **path)
        assert small.capacity == 512
        assert tokens(converse(small, self.EDITS)) == tokens(converse(tiny.engine(**path), self.EDITS))

    @pytest.mark.parametrize("temperature", [0, 0.1])
    def test_drafts_save_passes_and_change_no_reply(self, path, temperature):
        def passes_and_tokens(drafts):
            engine, passes = tiny.engine(drafts=drafts, **path), 0
            job = engine.submit(Request("a", (Message("user", "Go."),), (loud.id,), 200, 200, temperature))
            while engine.busy:
                engine.step()
                passes += 1
            return passes, job.result().tokens

        loud = tiny.push(4, size=12.0)  # drowns the context, so that the model repeats itself
        (few, drafted), (many, plain) = passes_and_tokens(True), passes_and_tokens(False)
        assert drafted == plain
        assert few < many == 200


@pytest.mark.skipif(not torch.cpu._is_avx512_bf16_supported(), reason="the kernels need AVX512-BF16 for this type")
def test_bfloat16_on_the_cpu_kernels_does_not_depend_on_batch_or_cache():
    edits = TestInvariants.EDITS
    together = tokens(converse(tiny.engine(dtype=torch.bfloat16), edits))
    assert tokens(converse(tiny.engine(dtype=torch.bfloat16), edits, keep_cache=False, rows=[2]))[2] == together[2]


def test_bfloat16_kernels_are_as_close_to_float32_as_transformers_is():
    engine = tiny.engine(dtype=torch.bfloat16)
    sequence = engine.chat.encode([Message("user", LINES[1])])
    exact = hooked_pass(tiny.model().bfloat16().float(), sequence).hidden_states[2][0]
    theirs = hooked_pass(tiny.model().bfloat16(), sequence).hidden_states[2][0]
    ((ours,),) = engine.read([[sequence]], Reading([1]))
    assert (ours[0] - exact).norm() < 1.2 * (theirs - exact).norm()


@pytest.fixture(scope="module")
def engines():
    return tiny.engine(memory=1_350_000), tiny.engine(drafts=False)


edit_ids = st.sampled_from([(), (A.id,), (B.id,)])
messages = st.builds(Message, st.sampled_from(["user", "assistant"]), st.sampled_from(LINES), edit_ids)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(0, 3), messages, edit_ids), min_size=1, max_size=5))
def test_any_sequence_of_cuts_and_changed_edits_equals_a_fresh_cache(engines, steps):
    used, fresh = engines
    history = ()
    for dialogue, kept, message, edits in steps:
        history = (*history[:kept], message)
        request = Request(dialogue, history, edits, max_tokens=5, temperature=0.7, seed=kept)
        fresh.forget("new")
        assert used.generate([request])[0].tokens == fresh.generate([replace(request, dialogue="new")])[0].tokens


@pytest.mark.slow
def test_kernels_compiled_for_the_narrowest_vectors_equal_plain_transformers():
    """A processor with AVX-512 would otherwise never run them."""
    command = [sys.executable, "-m", "pytest", "-q", __file__, "-k", "plain_transformers and cpu-kernels"]
    done = subprocess.run(command, env=os.environ | {"NUMBA_CPU_NAME": "generic"}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
