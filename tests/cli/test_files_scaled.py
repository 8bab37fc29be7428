"""Scaled weights in files: recognising, guarding, dequantising and rescaling them."""

import json
import struct

import pytest
from harness import ask, assert_error, run

from cli import model_files as m
from cli import scaled_files as s

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

FNUZ = "--cast float8_e4m3fn=float8_e4m3fnuz"
ONE = ("F32", [1], m.floats(1))


@pytest.fixture
def save(tmp_path):
    """Saves the folder `in`."""

    def save_folder(layer, more=None, **options):
        options = {"quantization": layer.quantization, **options}
        return s.checkpoint(tmp_path / "in", layer.tensors | (more or {}), **options)

    return save_folder


@pytest.fixture
def written(tmp_path):
    """Converts the folder `in`, and gives the tensors and the kinds of the warnings."""

    def convert(options, exits=(0,)):
        report = ask(f"convert in out --force {options}", exits=exits)
        tensors, _ = m.load_safetensors(tmp_path / "out/model.safetensors")
        return tensors, [warning["kind"] for warning in report["warnings"]]

    return convert


def listed(options=""):
    return ask(f"inspect in {options}", exits=(0,))["scaled"]


# ---- Recognising and dequantising ----

LAYERS = [
    ("hf/fp8-block", s.block_fp8()),
    ("hf/fp8-block", s.block_fp8(rows=192, columns=128, block=(128, 128))),
    ("gptq/v1", s.gptq()),
    ("gptq/v2", s.gptq(version=2, zero_points=range(16))),
    ("gptoss/mxfp4", s.experts()),
    ("modelopt/nvfp4", s.nvfp4("modelopt")),
]


@pytest.mark.parametrize(("encoding", "layer"), LAYERS, ids=[name for name, _ in LAYERS])
def test_a_declared_weight(save, written, encoding, layer):
    save(layer, {"norm.weight": ONE})
    (weight,) = listed()
    assert (weight["name"], weight["encoding"]) == (layer.name, encoding)
    assert (weight["shape"], set(weight["parts"])) == (layer.shape, set(layer.tensors))
    assert encoding in run("inspect in").stdout
    assert written("--dequantize float32") == (layer.plain | {"norm.weight": ONE}, [])


def test_values_are_rounded_once(save, written):
    """This product lies just above a tie of bfloat16, and float32 would round it onto the tie."""
    scale = struct.unpack("<f", struct.pack("<I", 0x3F6471C8))[0]
    assert 0 < 1.125 * scale - (1 + 2**-8) <= 2**-24
    layer = s.block_fp8(rows=1, columns=1)
    save(
        layer,
        {
            "l.weight": ("F8_E4M3", [1, 1], b"\x39"),
            "l.weight_scale_inv": ("F32", [1, 1], m.floats(scale)),
        },
    )
    assert written("--dequantise bf16")[0] == {"l.weight": ("BF16", [1, 1], b"\x81\x3f")}
    assert ask("convert in again --dequantize bfloat16")["rounded"] == 1


def test_a_value_out_of_range_follows_the_rule(save, written):
    layer = s.block_fp8(rows=1, columns=2)
    huge = ("F32", [1, 1], m.floats(1000))
    save(layer, {"l.weight": ("F8_E4M3", [1, 2], b"\x38\x7e"), "l.weight_scale_inv": huge})
    refused = run("convert in out --dequantize float16")
    assert refused.returncode == 1 and '"l.weight": element 1' in refused.stderr
    tensors, _ = written("--dequantize float16 --overflow saturate")
    assert tensors == {"l.weight": ("F16", [1, 2], s.halves([1000, 65504]))}


@pytest.mark.parametrize("make", [s.block_fp8, s.gptq])
def test_a_weight_of_many_pieces(save, written, make):
    layer = make(rows=264, columns=1040)
    save(layer)
    assert written("--dequantize float32") == (layer.plain, [])


def test_parts_in_other_shards(tmp_path):
    layer = s.block_fp8()
    elements, scale = ({name: tensor} for name, tensor in layer.tensors.items())
    m.sharded(tmp_path / "in", {"a.safetensors": scale, "b.safetensors": elements})
    m.saved(tmp_path / "in/config.json", s.config(layer.quantization))
    assert run("convert in out --dequantize float32").returncode == 0
    shard = "model-00001-of-00001.safetensors"
    index = json.loads((tmp_path / "out/model.safetensors.index.json").read_text())
    assert index == {"metadata": {"total_size": 288}, "weight_map": {"l.weight": shard}}
    assert m.load_safetensors(tmp_path / "out" / shard)[0] == layer.plain
    for alone in "ab":
        failed = run(f"convert in/{alone}.safetensors o.npz --dequantize float32")
        assert_error(failed, '"l.weight"', "another shard")


def test_a_scale_for_each_expert(save, written):
    tensors = {
        "moe.up": ("F8_E4M3", [2, 1, 2], b"\x38\x40\x38\x40"),
        "moe.up_scale_inv": ("F32", [2, 1, 1], m.floats(3, 5)),
    }
    save(s.Layer("", [], [], tensors, s.block_fp8().quantization))
    assert written("--dequantize float32")[0] == {
        "moe.up": ("F32", [2, 1, 2], m.floats(3, 6, 5, 10))
    }


@pytest.mark.parametrize(("rows", "label"), [(3, "F32"), (75, "F16"), (72, "F16")])
def test_gpt_oss_is_transposed_only_for_transformers(save, written, tmp_path, rows, label):
    layer = s.experts(rows=rows, columns=320)
    save(layer, model_type="gpt_oss")
    swapped = [
        layer.values[(e * rows + n) * 320 + k]
        for e in (0, 1)
        for k in range(320)
        for n in range(rows)
    ]
    data = s.halves(swapped) if label == "F16" else m.floats(*swapped)
    tensors, _ = written(f"--dequantize safetensors:{label}")
    assert tensors == {"mlp.up": (label, [2, 320, rows], data)}
    run("convert in o.safetensors --dequantize float32")
    assert m.load_safetensors(tmp_path / "o.safetensors")[0] == layer.plain


def test_only_and_keep_name_a_weight_as_it_will_be_called(save, written):
    first, second = s.gptq("a"), s.gptq("b")
    save(first, second.tensors)
    assert written("--dequantize float32 --only a.weight") == (first.plain, [])
    assert written("--dequantize float32 --keep b.weight") == (
        first.plain | second.tensors,
        ["config"],
    )


def test_activation_scales_go_and_a_bias_stays(save, written):
    layer = s.block_fp8()
    save(layer, {"l.input_scale": ONE, "l.bias": ONE, "attention.k_scale": ONE})
    assert written("--dequantize float32") == (layer.plain | {"l.bias": ONE}, [])


def test_a_doubtful_zero_point_is_reported(save, written):
    layer = s.gptq(zero_points=[16])
    save(layer)
    assert written("--dequantize float32") == (layer.plain, ["scaled"])


def test_carriers_are_recognised_by_what_they_hold(tmp_path):
    arrays = {"l.weight": ("|V1", [1, 2], b"\x38\x40"), "l.weight_scale": ("<f4", [], m.floats(3))}
    m.saved(tmp_path / "m.npz", m.npz(arrays))
    options = "--holds float8_e4m3fn --encoding hf/fp8 --dequantize float32"
    assert run(f"convert m.npz o.npz {options} --strict").returncode == 0
    assert m.load_npz(tmp_path / "o.npz")[0] == {"l.weight": ("<f4", [1, 2], m.floats(3, 6))}


# ---- Where declarations are kept ----

COMFY = json.dumps({"layers": {"l": {"format": "nvfp4"}}})
MARKER = b'{"format": "nvfp4"}'


@pytest.mark.parametrize(
    ("more", "metadata"),
    [
        ({}, {"_quantization_metadata": COMFY}),
        ({"l.comfy_quant": ("U8", [len(MARKER)], MARKER)}, {}),
    ],
    ids=["metadata", "marker"],
)
def test_a_declaration_in_the_file_is_used_up(save, tmp_path, more, metadata):
    layer = s.nvfp4("comfy")
    save(layer, more, quantization=None, metadata=metadata | {"format": "pt"})
    assert listed()[0]["encoding"] == "comfy/nvfp4"
    run("convert in o.safetensors --dequantize float32")
    assert m.load_safetensors(tmp_path / "o.safetensors") == (layer.plain, {"format": "pt"})


def test_a_quantize_config_of_its_own(save, written, tmp_path):
    layer = s.gptq()
    save(layer, quantization=None, model_type="llama")
    keys = {"bits": 4, "group_size": 16, "desc_act": False}
    m.saved(tmp_path / "in/quantize_config.json", json.dumps(keys).encode())
    assert written("--dequantize float32") == (layer.plain, [])
    assert not (tmp_path / "out/quantize_config.json").exists()


# ---- Doubt ----


@pytest.mark.parametrize("owner", ["modelopt", "comfy"])
def test_equal_headers_are_never_guessed_at(save, written, tmp_path, owner):
    layer = s.nvfp4(owner)
    save(layer, quantization=None)
    (weight,) = listed()
    assert (weight["encoding"], weight["candidates"]) == (None, ["modelopt/nvfp4", "comfy/nvfp4"])
    assert_error(run("convert in out --dequantize float32"), *weight["candidates"], "--encoding")
    assert [path.name for path in tmp_path.iterdir()] == ["in"]
    for option in [f"{owner}/nvfp4", f"l.*={owner}/nvfp4"]:
        assert listed(f"--encoding {option}")[0]["encoding"] == f"{owner}/nvfp4"
        assert written(f"--dequantize float32 --encoding {option}") == (layer.plain, [])


def test_a_block_is_never_taken_from_shapes(save, written):
    layer = s.gptq()
    save(layer, quantization=None)
    assert_error(run("convert in out --dequantize float32"), "gptq/v1@16", "gptq/v2@16")
    assert_error(run("convert in out --dequantize float32 --encoding gptq/v1"), "not declared")
    assert written("--dequantize float32 --encoding gptq/v1@16") == (layer.plain, [])


def test_an_encoding_against_the_declaration_is_a_warning(save, written):
    layer = s.gptq(version=2)
    save(layer, quantization=s.gptq().quantization)
    assert written("--dequantize float32 --encoding gptq/v2") == (layer.plain, ["config"])


@pytest.mark.parametrize(
    ("more", "quantization", "phrases"),
    [
        ({"l.pre_quant_scale": ONE}, {}, ['"l.pre_quant_scale"', "may change its values"]),
        ({}, {"quant_method": "hqq"}, ["not known", "quant_method hqq"]),
        ({}, {"weight_block_size": [2, 2]}, ["does not fit its declaration", "[3,6]", "[2,2]"]),
        ({}, {"weight_block_size": [0, -7]}, ["declares a block", "weight_block_size"]),
        ({"k.weight": ("F8_E4M3", [1, 1], b"8")}, {}, ['"k.weight_scale_inv"']),
    ],
    ids=["sibling", "scheme", "block", "nonsense", "no scale"],
)
def test_what_stops_a_dequantisation(save, more, quantization, phrases):
    layer = s.block_fp8()
    save(layer, more, quantization=layer.quantization | quantization)
    assert_error(run("convert in out --dequantize float32"), "cannot dequantise", *phrases)
    assert phrases[0] in listed()[-1]["obstacle"]


def packed_int4(**weights):
    """compressed-tensors' own, whose zero point is optional."""
    tensors = {
        "l.weight_packed": ("I32", [1, 1], s.nibbles(range(8))),
        "l.weight_scale": ("F16", [1, 1], s.halves([2])),
    }
    group = {"weights": {"type": "int", "num_bits": 4, "strategy": "channel", **weights}}
    quantization = {"quant_method": "compressed-tensors", "format": "pack-quantized"}
    quantization |= {"config_groups": {"group_0": group}, "transform_config": {}}
    return s.Layer("l.weight", [1, 8], range(-16, 0, 2), tensors, quantization)


def test_an_optional_part_that_is_declared_must_be_there(save, written):
    save(packed_int4(symmetric=True))
    assert written("--dequantize float32") == (packed_int4().plain, [])
    reordered = s.gptq()
    reordered.quantization["desc_act"] = True
    for layer, part in [(packed_int4(symmetric=False), "weight_zero_point"), (reordered, "g_idx")]:
        save(layer)
        failed = run("convert in o.npz --dequantize float32")
        assert_error(failed, f'needs the tensor "l.{part}"')
        assert "--encoding" not in failed.stderr


def test_declared_rotations_stop_a_dequantisation(save):
    layer = packed_int4()
    save(layer, quantization=layer.quantization | {"transform_config": {"config_groups": {}}})
    assert_error(run("convert in out --dequantize float32"), "transform_config")


def test_a_scheme_without_a_declaration_is_still_noticed(save, written):
    tensors = {"l.weight": ("U8", [2, 1], b"ab"), "l.weight.absmax": ONE}
    save(s.Layer("", [], [], tensors))
    assert_error(run("convert in out --dequantize float32"), '"l.weight.absmax"')
    assert written("--only l.weight")[1] == ["scaled"]


def test_a_damaged_config(save, tmp_path):
    save(s.block_fp8())
    m.saved(tmp_path / "in/config.json", b'{"quantization_config": {')
    assert "config.json" in ask("inspect in", exits=(0,))["scaled_obstacle"]
    assert_error(run("convert in o.npz --dequantize float32"), "config.json")


def test_a_plain_model(save, written):
    tensors = {"l.weight": ONE, "l.scale": ONE, "mask": ("U8", [1], b"1"), "logit_scale": ONE}
    save(s.Layer("", [], [], tensors))
    assert listed() == []
    assert written("--dequantize bfloat16") == (tensors, ["unmatched"])
    assert written("--encoding gptq/v1") == (tensors, ["unmatched"])


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ("--dequantize int8", "float type"),
        ("--dequantize float32 --dequantise float16", "once"),
        ("--dequantize float32 --encoding gptq/v3", "gptq/v1"),
        ("--rescale", "float8_e4m3fn=float8_e4m3fnuz"),
        (f"{FNUZ} --rescale --dequantize float32", "no scales"),
        ("--dequantize float32 --correct l.weight=float8_e4m3fnuz", "first"),
    ],
)
def test_wrong_options(save, options, phrase):
    save(s.block_fp8())
    assert_error(run(f"convert in out {options}"), phrase)


# ---- Guards ----


@pytest.mark.parametrize(
    ("options", "phrases"),
    [
        ("--cast float8_e4m3fn=bfloat16", ["without their scales", "--dequantize"]),
        ("--cast float32=bfloat16", ['"a.weight_scale_inv"', "--dequantize"]),
        ("--only *.weight", ['"a.weight_scale_inv"', "--dequantize"]),
        ("--only *_inv", ['leaves out "a.weight"', "--dequantize"]),
        (f"{FNUZ} --overflow saturate", ["--rescale"]),
    ],
)
@pytest.mark.parametrize("is_declared", [True, False])
def test_harm_to_a_weight_is_one_warning(save, tmp_path, options, phrases, is_declared):
    layer = s.block_fp8("a")
    save(layer, s.block_fp8("b").tensors, quantization=is_declared and layer.quantization)
    assert run(f"convert in out {options} --strict").returncode == 1
    assert [path.name for path in tmp_path.iterdir()] == ["in"]
    (warning,) = ask(f"convert in out {options}", exits=(0,))["warnings"]
    assert warning["kind"] == "scaled"
    assert all(phrase in warning["message"] for phrase in [*phrases, "1 more"]), warning


@pytest.mark.parametrize(
    "options", ["", "--only l.*", "--only n", "--cast float32=bfloat16 --keep *scale*"]
)
def test_what_does_no_harm(save, written, options):
    save(s.block_fp8(), {"n": ONE})
    assert written(options)[1] == []


def onnx_node(op, inputs, **numbers):
    attributes = {name: m.field(3, number) for name, number in numbers.items()}
    return m.field(1, *inputs) + m.node(op, f"{op}_out", **attributes)


def test_onnx_weights_are_recognised_and_guarded(tmp_path):
    graph = m.graph(
        m.tensor("w", m.INT8, [2], m.raw(b"ab")),
        m.tensor("w_scale", m.FLOAT, [], m.raw(m.floats(0.1))),
        m.tensor("b", m.UINT8, [1, 1, 8], m.raw(bytes(8))),
        m.tensor("b_scales", m.FLOAT, [1], m.raw(m.floats(0.1))),
        nodes=[
            onnx_node("DequantizeLinear", ["w", "w_scale"]),
            onnx_node("MatMulNBits", ["x", "b", "b_scales"], K=16, N=1, bits=4, block_size=16)
            + m.field(7, "com.microsoft"),
        ],
    )
    m.saved(tmp_path / "m.onnx", m.model(graph))
    found = [(w["encoding"], w["shape"], w["parts"]) for w in ask("inspect m.onnx")["scaled"]]
    assert found == [
        ("onnx/DequantizeLinear", [2], ["w", "w_scale"]),
        ("ort/nbits4", [1, 16], ["b", "b_scales"]),
    ]
    (warning,) = ask("convert m.onnx o.npz --cast float32=float16")["warnings"]
    assert warning["kind"] == "scaled" and '"w_scale"' in warning["message"]
    refused = run("convert m.onnx p.npz --dequantize float32")
    assert refused.returncode == 1 and "DequantizeLinear" in refused.stderr


# ---- Rescaling ----


def all_codes(label, codes, scale):
    tensors = {
        "l.weight": (label, [1, len(codes)], bytes(codes)),
        "l.weight_scale_inv": scale,
    }
    return s.Layer("", [], [], tensors, {"quant_method": "fp8", "weight_block_size": [1, 256]})


def test_the_refusal_of_the_cast_names_rescale(save):
    save(s.block_fp8(rows=16, columns=16))
    refused = run(f"convert in out {FNUZ}")
    assert refused.returncode == 1 and "--rescale keeps every value" in refused.stderr
    assert "element" in refused.stderr and "set overflow" not in refused.stderr


def test_without_a_scale_there_is_nothing_to_rescale(save):
    save(s.Layer("", [], [], {"w": ("F8_E4M3", [1], b"\x7e")}))
    assert "--rescale" in run(f"convert in out {FNUZ}").stderr
    refused = run(f"convert in out {FNUZ} --rescale")
    assert refused.returncode == 1 and "finds no scale" in refused.stderr


@pytest.mark.parametrize(("label", "is_named"), [("FLOAT8E4M3FNUZ", True), ("FLOAT8E5M2", False)])
def test_a_refused_plan_names_rescale_where_it_helps(label, is_named):
    why = run(f"map float8_e4m3fn --to onnx --among {label}").stdout
    assert "cannot hold" in why and ("--rescale" in why) == is_named


@pytest.mark.parametrize(
    ("scale", "doubled"),
    [
        (("F32", [1, 1], m.floats(0.3)), m.floats(0.6)),
        (("F32", [1, 1], b"\1\0\0\0"), b"\2\0\0\0"),
        (("BF16", [1, 1], b"\x80\x3f"), b"\x00\x40"),
        (("F8_E8M0", [1, 1], b"\x7f"), b"\x80"),
        (("U8", [1, 1], b"\x7f"), b"\x80"),
    ],
)
def test_rescaling_every_code(save, written, scale, doubled):
    save(all_codes("F8_E4M3", range(256), scale), {"l.input_scale": ONE, "l.bias": ONE})
    codes = [{0x80: 0, 0x7F: 0x80, 0xFF: 0x80}.get(code, code) for code in range(256)]
    assert written(f"{FNUZ} --rescale --strict")[0] == {
        "l.weight": ("F8_E4M3FNUZ", [1, 256], bytes(codes)),
        "l.weight_scale_inv": (*scale[:2], doubled),
        "l.input_scale": ("F32", [1], m.floats(2)),
        "l.bias": ONE,
    }


def test_rescaling_there_and_back_keeps_the_values(save):
    save(s.block_fp8(rows=16, columns=16))
    assert run(f"convert in there {FNUZ} --rescale").returncode == 0
    assert run("convert there back --cast float8_e4m3fnuz=float8_e4m3fn --rescale").returncode == 0
    for folder in ["in", "there", "back"]:
        assert run(f"convert {folder} {folder}.npz --dequantize float64").returncode == 0
    for folder in ["there", "back"]:  # only -0 has become 0
        assert all(d["max_absolute"] == 0 for d in ask(f"diff in.npz {folder}.npz")["differences"])


@pytest.mark.parametrize(
    ("label", "code", "scale", "culprit"),
    [
        ("F8_E4M3", 1, ("F16", [1, 1], s.halves([40000])), "l.weight_scale_inv"),
        ("F8_E4M3", 1, ("F8_E8M0", [1, 1], b"\xfe"), "l.weight_scale_inv"),
        ("F8_E4M3FNUZ", 1, ("F32", [1, 1], b"\1\0\0\0"), "l.weight_scale_inv"),
        ("F8_E4M3FNUZ", 0x7F, ("F32", [1, 1], m.floats(1)), "l.weight"),
    ],
    ids=["overflow", "e8m0 overflow", "underflow", "240 would be NaN"],
)
def test_rescaling_refuses_to_lose_a_value(save, tmp_path, label, code, scale, culprit):
    save(all_codes(label, [code], scale))
    cast = FNUZ if label == "F8_E4M3" else "--cast float8_e4m3fnuz=float8_e4m3fn"
    refused = run(f"convert in out {cast} --rescale --overflow saturate")
    assert refused.returncode == 1 and f'"{culprit}": --rescale cannot' in refused.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in"]
