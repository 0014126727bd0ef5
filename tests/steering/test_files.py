"""Vectors and autoencoders as other programs save them."""

import json
import pickle

import gguf
import numpy as np
import pytest
import safetensors.torch
import torch

import roledrift
import tiny
from roledrift.errors import UserError
from roledrift.steering.sae import load_sae
from roledrift.steering.vector_file import VectorFile

RANDOM = torch.Generator().manual_seed(0)
ROWS, H = torch.randn(4, tiny.WIDTH, generator=RANDOM), torch.randn(9, tiny.WIDTH, generator=RANDOM)
W_ENC, W_DEC = torch.randn(tiny.WIDTH, 10, generator=RANDOM), torch.randn(10, tiny.WIDTH, generator=RANDOM)
B_ENC, B_DEC = torch.randn(10, generator=RANDOM), torch.randn(tiny.WIDTH, generator=RANDOM)
PLAIN, CENTRED = H @ W_ENC + B_ENC, (H - B_DEC) @ W_ENC + B_ENC
LENS = {"W_enc": W_ENC, "W_dec": W_DEC, "b_enc": B_ENC, "b_dec": B_DEC}
MODULE = {"encoder.weight": W_ENC.T.contiguous(), "encoder.bias": B_ENC}


def save(path, held, config=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".gguf":
        writer = gguf.GGUFWriter(path, "controlvector")
        for name, tensor in held.items():
            writer.add_tensor(name, tensor.numpy())
        writer.write_header_to_file(), writer.write_kv_data_to_file(), writer.write_tensors_to_file(), writer.close()
    else:
        writers = {".pt": torch.save, ".safetensors": safetensors.torch.save_file}
        writers |= {".npy": lambda held, path: np.save(path, held), ".npz": lambda held, path: np.savez(path, **held)}
        writers[path.suffix](held, path)
    if config:
        path.with_name("config.json" if path.name == "ae.pt" else "cfg.json").write_text(json.dumps(config))
    return path


def top(z, k):
    return (z * (z >= z.topk(k).values[:, -1:])).relu()


@pytest.mark.parametrize(
    ("name", "held", "layer", "rows"),
    [
        ("repeng.gguf", {"direction.1": ROWS[1], "direction.2": ROWS[2]}, None, {1: 1, 2: 2}),
        ("with the embedding.pt", ROWS, None, {0: 1, 1: 2, 2: 3}),
        ("without it.pt", ROWS[:3].bfloat16(), None, {0: 0, 1: 1, 2: 2}),
        ("axis.pt", {"axis": ROWS[:3], "note": "text"}, 2, {2: 2}),
        ("by layer.pt", {2: ROWS[0]}, None, {2: 0}),
        ("one.npy", ROWS[3].double(), 0, {0: 3}),
        ("one.pt", ROWS[:1], 1, {1: 0}),
    ],
)
def test_an_imported_row_lands_on_the_right_block(tmp_path, tiny_model, name, held, layer, rows):
    roledrift.import_vector(save(tmp_path / name, held), tmp_path / "out.safetensors", tiny_model, layer)
    found = VectorFile.read(tmp_path / "out.safetensors")
    assert (list(found.directions), found.origin.source) == (list(rows), name)
    for block, row in rows.items():
        torch.testing.assert_close(found.directions[block], ROWS[row], atol=0.02, rtol=0)


@pytest.mark.parametrize(
    ("held", "options", "message"),
    [
        (ROWS[0], {}, "add --layer"),
        (ROWS, {"model": None}, "add --model"),
        (ROWS[:2], {}, "2 rows, but .* 3 blocks"),
        (ROWS[0, :7], {"layer": 1}, "width 7"),
        (ROWS[0], {"layer": 3}, "blocks 0 to 2"),
        (ROWS[0] * torch.nan, {"layer": 1}, "NaN"),
        (ROWS[0] * 0, {"layer": 1}, "all zeros"),
        ({"a": ROWS[0], "b": ROWS[1]}, {}, "expected a vector"),
    ],
)
def test_an_ambiguous_or_bad_vector_is_refused(tmp_path, tiny_model, held, options, message):
    with pytest.raises(UserError, match=message):
        roledrift.import_vector(save(tmp_path / "v.pt", held), tmp_path / "out", **{"model": tiny_model} | options)
    assert not (tmp_path / "out").exists()


def test_a_pickle_is_not_run(tmp_path):
    class Touches:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    (tmp_path / "v.pt").write_bytes(pickle.dumps(Touches()))
    with pytest.raises(UserError, match="never loaded"):
        roledrift.import_vector(tmp_path / "v.pt", tmp_path / "out", layer=1)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("path", "weights", "config", "latents"),
    [
        ("sae_weights.safetensors", LENS, {"hook_name": "blocks.2.hook_resid_pre"}, CENTRED.relu()),
        (
            "sae_weights.safetensors",
            LENS | {"threshold": torch.full((10,), 3.0)},
            {
                "architecture": "jumprelu",
                "apply_b_dec_to_input": False,
                "metadata": {"hook_name": "blocks.1.hook_resid_post"},
            },
            PLAIN * (PLAIN > 3),
        ),
        ("layers.1/sae.safetensors", MODULE | {"W_dec": W_DEC, "b_dec": B_DEC}, {"k": 3}, top(CENTRED, 3)),
        ("layer_1/width_16k/params.npz", LENS | {"threshold": torch.full((10,), 3.0)}, None, PLAIN * (PLAIN > 3)),
        ("ae.pt", MODULE | {"decoder.weight": W_DEC.T, "bias": B_DEC}, {"trainer": {"layer": 1}}, CENTRED.relu()),
        (
            "ae.pt",
            MODULE | {"decoder.weight": W_DEC.T, "b_dec": B_DEC, "k": torch.tensor(2)},
            {"trainer": {"layer": 1}},
            top(CENTRED, 2),
        ),
    ],
)
def test_an_autoencoder_gives_its_own_latents_block_and_rows(tmp_path, path, weights, config, latents):
    folder = save(tmp_path / path, weights, config).parent
    torch.testing.assert_close(load_sae(str(folder), torch.device("cpu")).encoder(H), latents, atol=1e-4, rtol=0)
    found = roledrift.import_vector(folder, tmp_path / "out.safetensors", feature=7)
    assert list(found.directions) == [1] and torch.equal(found.directions[1], W_DEC[7])


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"normalize_activations": "layer_norm"}, "normalisation"),
        ({"hook_name": "blocks.1.hook_mlp_out"}, "not the output"),
    ],
)
def test_an_autoencoder_that_we_would_misread_is_refused(tmp_path, config, message):
    with pytest.raises(UserError, match=message):
        load_sae(str(save(tmp_path / "sae_weights.safetensors", LENS, config)), torch.device("cpu"))


def test_an_extracted_vector_says_where_it_came_from(cli, tiny_model):
    assert (
        cli(
            "vector",
            "extract",
            "buyer",
            "--rule",
            "price",
            "--model",
            tiny_model,
            "--layer",
            0,
            "--layer",
            2,
            "--out",
            "v.safetensors",
        )[0]
        == 0
    )
    shown = json.loads(cli("vector", "show", "v.safetensors", "--json")[1])
    assert (shown["layers"], shown["width"], shown["recipe"], shown["window"]) == (
        [0, 2],
        tiny.WIDTH,
        "caa",
        "reply tokens",
    )
    assert tiny_model.endswith(f"/{shown['model']}") and -1 < shown["split_half_cosine"]["2"] < 0.99
