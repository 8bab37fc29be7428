"""Whole models, quantised by their usual tools, converted here, and loaded by transformers."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import gguf
import numpy as np
import pytest
import torch
from conformance.full.scaled.owners import compress
from harness import ask
from huggingface_hub import snapshot_download
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from transformers import (
    AutoModelForCausalLM,
    AutoTokenizer,
    CompressedTensorsConfig,
    FineGrainedFP8Config,
    GptOssConfig,
    Mxfp4Config,
)
from transformers.integrations.finegrained_fp8 import Fp8Quantize

TOOLS = Path(sys.prefix, "bin")
TEXT = "The capital of France is Paris, and the capital of Italy is Rome."


@pytest.fixture(scope="module")
def original():
    files = ["*.json", "*.txt", "model.safetensors"]
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    return Path(snapshot_download(name, allow_patterns=files, ignore_patterns=["*/*"]))


@pytest.fixture
def folder(tmp_path):
    """Each test writes about a gigabyte, which pytest would keep."""
    yield tmp_path
    shutil.rmtree(tmp_path)


def load(path, **options):
    model, report = AutoModelForCausalLM.from_pretrained(path, output_loading_info=True, **options)
    assert not any(report.values()), report
    return model


@torch.no_grad()
def answer(model, path):
    """With the tokenizer in `path`."""
    tokens = AutoTokenizer.from_pretrained(path)(TEXT, return_tensors="pt").input_ids
    return model(tokens, labels=tokens)


def convert(*arguments):
    return ask("convert", *arguments, "--strict", exits=(0,))


def declare(path, quantization):
    config = json.loads((path / "config.json").read_text())
    (path / "config.json").write_text(json.dumps(config | {"quantization_config": quantization}))


def by_transformers(original, path):
    """Its blocks must divide the weights, whose sides are 192, 576 and 1536."""
    config = FineGrainedFP8Config(weight_block_size=(64, 64), modules_to_not_convert=["lm_head"])
    quantize = Fp8Quantize(SimpleNamespace(quantization_config=config)).convert
    shutil.copytree(original, path, ignore=shutil.ignore_patterns("*.safetensors"))
    tensors = {}
    for name, tensor in load_file(original / "model.safetensors").items():
        tensors |= quantize({name: tensor}) if name.endswith("_proj.weight") else {name: tensor}
    save_file(tensors, path / "model.safetensors", {"format": "pt"})
    declare(path, json.loads(config.to_json_string(use_diff=False)))
    return FineGrainedFP8Config(dequantize=True)


def by_compressed_tensors(format, **weights):
    def quantize(original, path):
        compress(load(original), weights, path, format, ignore=["lm_head"])
        AutoTokenizer.from_pretrained(original).save_pretrained(path)
        return CompressedTensorsConfig(run_compressed=False)

    return quantize


# To bfloat16, transformers rounds its float32 products again; the others round once.
QUANTIZED = {
    "hf/fp8-block": (by_transformers, "float32"),
    "ct/fp8": (
        by_compressed_tensors(
            "float-quantized",
            num_bits=8,
            type="float",
            strategy="block",
            block_structure=[128, 128],
        ),
        "bfloat16",
    ),
    "ct/int4": (
        by_compressed_tensors(
            "pack-quantized", num_bits=4, type="int", strategy="group", group_size=64
        ),
        "bfloat16",
    ),
}


@pytest.mark.parametrize("encoding", QUANTIZED)
def test_a_dequantised_folder_gives_the_same_logits(original, folder, encoding):
    quantize, dtype = QUANTIZED[encoding]
    dequantizing = quantize(original, folder / "in")
    scaled = ask("inspect", folder / "in", exits=(0,))["scaled"]
    assert [weight["encoding"] for weight in scaled] == [encoding] * 30 * 7
    convert(folder / "in", folder / "out", "--dequantize", dtype)
    model = load(folder / "out")
    assert model.dtype == getattr(torch, dtype) and not hasattr(model.config, "quantization_config")
    ours = answer(model, folder / "out")
    theirs = answer(load(folder / "in", dtype=dtype, quantization_config=dequantizing), original)
    plain = answer(load(original, dtype=dtype), original)
    print(f"{encoding}: loss {ours.loss:.4f}, unquantised {plain.loss:.4f}")
    assert torch.equal(ours.logits, theirs.logits) and not torch.equal(ours.logits, plain.logits)
    assert ours.loss < 2 * plain.loss  # still a model of English


def test_rescaling_keeps_every_weight(original, folder):
    dequantizing = by_transformers(original, folder / "in")
    convert(folder / "in", folder / "out", "--cast", "float8_e4m3fn=float8_e4m3fnuz", "--rescale")
    labels = {row["label"] for row in ask("inspect", folder / "out", exits=(0,))["summary"]}
    assert labels == {"BF16", "F32", "F8_E4M3FNUZ"}
    before, after = (
        answer(load(folder / name, dtype="float32", quantization_config=dequantizing), original)
        for name in ["in", "out"]
    )
    assert torch.equal(before.logits, after.logits)


def test_a_folder_cast_to_bfloat16_loads_as_that(original, folder):
    load(original, dtype="float32").save_pretrained(folder / "in", max_shard_size="200MB")
    assert load(folder / "in").dtype == torch.float32
    convert(folder / "in", folder / "out", "--cast", "float32=bfloat16")
    model = load(folder / "out")
    assert model.dtype == torch.bfloat16
    assert torch.equal(answer(model, original).logits, answer(load(original), original).logits)


def test_gpt_oss_experts_are_where_transformers_has_them(folder):
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 96, "head_dim": 16, "vocab_size": 32}
    counts = {"num_hidden_layers": 2, "num_local_experts": 4, "num_attention_heads": 8}
    model = AutoModelForCausalLM.from_config(GptOssConfig(**sizes, **counts), dtype="bfloat16")
    model.config.save_pretrained(folder / "in")
    tensors = dict(model.state_dict())
    for name in [name for name in tensors if name.endswith(("gate_up_proj", "down_proj"))]:
        experts, columns, rows = tensors.pop(name).shape
        shape = (experts, rows, columns // 32)
        tensors[f"{name}_blocks"] = torch.randint(256, (*shape, 16), dtype=torch.uint8)
        tensors[f"{name}_scales"] = torch.randint(118, 124, shape, dtype=torch.uint8)
    save_file(tensors, folder / "in/model.safetensors", {"format": "pt"})
    declare(folder / "in", {"quant_method": "mxfp4", "modules_to_not_convert": ["lm_head"]})
    convert(folder / "in", folder / "out", "--dequantize", "bfloat16")
    ours = load(folder / "out").state_dict()
    theirs = load(folder / "in", quantization_config=Mxfp4Config(dequantize=True)).state_dict()
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0)


# ---- GGUF ----


@pytest.fixture(scope="module")
def half_gguf(original, tmp_path_factory):
    """Enough of the model for llama-quantize, which never runs it."""
    path = tmp_path_factory.mktemp("gguf") / "f16.gguf"
    config = json.loads((original / "config.json").read_text())
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_token_list(list(json.loads((original / "vocab.json").read_text())))
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in load_file(original / "model.safetensors").items():
        stored = tensor.half() if tensor.ndim > 1 else tensor.float()
        writer.add_tensor(names.get_name(name, [".weight"]), stored.numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    yield path
    path.unlink()


@pytest.mark.parametrize(
    ("preset", "labels"),
    [("Q4_K_M", {"F32", "Q4_K", "Q6_K", "Q5_0", "Q8_0"}), ("Q8_0", {"F32", "Q8_0"})],
)
def test_llama_quantize_against_gguf_py(half_gguf, folder, preset, labels):
    path = folder / "model.gguf"
    subprocess.run([TOOLS / "llama-quantize", half_gguf, path, preset, "1"], check=True)
    reader, report = gguf.GGUFReader(path), ask("inspect", path, exits=(0,))
    assert {row["label"] for row in report["summary"]} == labels and not report["findings"]
    assert [(t["name"], t["label"], t["shape"], t["bytes"]) for t in report["tensors"]] == [
        (t.name, t.tensor_type.name, t.shape[::-1].tolist(), t.n_bytes) for t in reader.tensors
    ]
    key = "tokenizer.ggml.tokens"
    assert json.loads(report["metadata"][key]) == reader.fields[key].contents()
    convert(path, folder / "out.safetensors", "--dequantize", "float32")
    with safe_open(folder / "out.safetensors", "numpy") as ours:
        for tensor in reader.tensors:
            theirs = gguf.dequantize(tensor.data, tensor.tensor_type)
            bits = (values.view(np.int32) for values in [ours.get_tensor(tensor.name), theirs])
            assert np.array_equal(*bits), tensor.name

    (folder / "split").mkdir()
    split = [TOOLS / "llama-gguf-split", "--split-max-tensors", "100", path, folder / "split/m"]
    subprocess.run(split, check=True)
    assert len(list((folder / "split").iterdir())) == 3
    assert ask("diff", folder / "split", path)["equal"]
