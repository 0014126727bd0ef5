"""The budget on a GPU, whose free memory is made up here."""

import gc
import weakref

import pytest
import torch

import tiny
from roledrift.engines import checkpoint
from roledrift.engines.model import open_model
from roledrift.engines.pages import PAGE, Shape
from roledrift.errors import UserError


@pytest.fixture
def on_gpu(monkeypatch, tmp_path):
    monkeypatch.setattr(checkpoint, "choose_device", lambda _: torch.device("cuda"))

    def opened(free, name="model"):
        monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (free, 10**12))
        return open_model(tiny.save(tmp_path / name))

    return opened


def test_dialogues_are_counted_against_what_the_weights_will_leave(on_gpu):
    plain = tiny.model()
    weights = sum(weight.nbytes for weight in plain.parameters())
    page = PAGE * Shape.of(plain.config).token_bytes(plain.dtype)
    assert on_gpu(weights + 2 * 5 * page).width(PAGE) == 5


def test_weights_that_do_not_fit_are_refused_before_they_are_loaded(on_gpu):
    with pytest.raises(UserError, match=r"weights take .* and cuda has"):
        on_gpu(1000).width(PAGE)


def test_another_model_frees_those_that_nobody_holds(on_gpu):
    held, idle = on_gpu(10**9, "held"), weakref.ref(on_gpu(10**9, "idle"))
    gc.collect()
    assert idle() is not None
    on_gpu(10**9, "third")
    assert idle() is None
    assert open_model(held.checkpoint.name) is held
