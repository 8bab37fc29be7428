"""The encodings of scaled weights in `show`, `list`, `relabel` and `export`."""

import csv
import itertools
import struct

import pytest
from exports import export, export_json, read_tsv
from harness import SOURCE, ask, assert_error, run
from scaled_values import exact_values, rounded

LINES = (SOURCE / "tables/encodings.tsv").read_text().splitlines()
TABLE = list(csv.DictReader((line for line in LINES if line[0] != "#"), delimiter="\t"))
NAMES = list(dict.fromkeys(row["encoding"] for row in TABLE))


@pytest.fixture(scope="module")
def vectors():
    lines = read_tsv(export("vectors", "--encodings"))
    return {
        name: list(own) for name, own in itertools.groupby(lines, lambda line: line["encoding"])
    }


@pytest.mark.parametrize("name", NAMES)
def test_an_exported_vector_has_the_exact_values_rounded_once(name, vectors):
    *tensors, values = vectors[name]
    shape = int(values["rows"]), int(values["columns"])
    block = tuple(map(int, (values["block"] or "0x0").split("x")))
    stored = {line["tensor"]: (line["type"], bytes.fromhex(line["bytes"])) for line in tensors}
    expected = [rounded(value, "float32") for value in exact_values(name, shape, block, stored)]
    assert (values["tensor"], values["type"]) == ("values", "float32") and len(set(expected)) > 20
    assert values["bytes"] == struct.pack(f"<{len(expected)}f", *expected).hex()


def test_the_registry_has_every_row_of_the_table():
    registry, alone = export_json(), export_json("--encodings")
    assert [encoding["name"] for encoding in registry["encodings"]] == NAMES
    assert [(part["encoding"], part["part"]) for part in registry["parts"]] == [
        (row["encoding"], row["part"]) for row in TABLE
    ]
    assert "rows" not in alone and alone["parts"] == registry["parts"]
    assert registry["encodings"][0]["usual_block"] == "128x128"


def test_a_system_has_the_encodings_that_its_identifiers_stand_for():
    ggml = export_json("--from ggml")
    named = {block["encoding"] for block in ggml["blocks"]} - {None}
    assert named == {encoding["name"] for encoding in ggml["encodings"]}
    assert named == {name for name in NAMES if name.startswith("gguf/")}
    assert named == {
        line["encoding"] for line in read_tsv(export("vectors", "--encodings --from ggml"))
    }
    assert export_json("--from onnx")["parts"] == []


def test_a_blocks_size_is_that_of_its_encodings_record():
    ggml = export_json("--from ggml")
    strides = {
        part["encoding"]: part["record_stride"]
        for part in ggml["parts"]
        if part["part"] == "element"
    }
    assert strides == {b["encoding"]: b["block_bytes"] for b in ggml["blocks"] if b["encoding"]}


def test_list_names_them_all():
    assert run("list --encodings --quiet").stdout.split() == NAMES
    assert [encoding["name"] for encoding in ask("list --encodings")["encodings"]] == NAMES
    lines = [line.split() for line in run("list --encodings").stdout.splitlines()]
    assert [
        "gptq/v1",
        "integer-groups",
        "uint4",
        "1xG",
        "qweight",
        "g_idx",
        "qzeros",
        "scales",
    ] in lines


@pytest.mark.parametrize("text", ["encoding:gptq/v1", "gptq/v1", "Encoding:GPTQ/V1"])
def test_show_has_the_parts(text):
    shown = ask("show", text)
    assert (shown["name"], shown["checked"]) == ("gptq/v1", "run")
    assert [(part["part"], part["tensor"], part["stored_less"]) for part in shown["parts"]] == [
        ("element", "qweight", 0),
        ("group", "g_idx", 0),
        ("subtract", "qzeros", 1),
        ("multiply", "scales", 0),
    ]
    assert "k/8,n,k%8" in run("show", text).stdout


@pytest.mark.parametrize(
    ("declared", "block"),
    [
        ("", "BxG"),
        ("@64", "1x64"),
        ("@128X64", "128x64"),
        ("@channel", "1xall"),
        ("@tensor", "all"),
    ],
)
def test_show_fills_in_a_declared_block(declared, block):
    assert ask("show", f"encoding:ct/fp8{declared}")["parts"][1]["block"] == block


@pytest.mark.parametrize("family", ["mxfp4", "NVFP4", "encoding:mxfp8"])
def test_show_lists_a_family(family):
    word = family.lower().removeprefix("encoding:")
    members = [row["encoding"] for row in TABLE if row["family"] == word]
    assert [encoding["name"] for encoding in ask("show", family)["encodings"]] == members != []


def test_show_gives_a_ggml_types_encoding_and_block():
    shown = ask("show ggml:Q4_0")
    assert (shown["encoding"]["name"], shown["block"]) == (
        "gguf/q4_0",
        {"elements": 32, "bytes": 18},
    )
    assert "2+16/18" in run("show ggml:Q4_0").stdout
    assert ask("show ggml:Q2_K")["encoding"] is None


@pytest.mark.parametrize(
    ("source", "target", "verdict", "phrase"),
    [
        ("gptoss/mxfp4", "mlx/mxfp4", "exact", "the same bytes"),
        ("hf/fp8-block", "ct/fp8", "exact", "not if the scales are float8_e8m0fnu"),
        ("modelopt/nvfp4", "mlx/nvfp4", "refused", "a second scale that multiplies"),
        ("torchao/nvfp4", "mlx/nvfp4", "exact", "only if _*_per_tensor_scale is absent"),
        ("modelopt/nvfp4", "comfy/nvfp4", "repack", "n,k/2,-k%2"),
        ("ct/mxfp4", "gguf/mxfp4", "repack", "K is a multiple of 32"),
        ("gptq/v2", "awq/gemm", "repack", "g_idx is absent or in order"),
        ("ct/nvfp4", "modelopt/nvfp4", "refused", "a second scale that divides"),
        ("gptq/v1", "gptq/v2", "refused", "off by one"),
        ("gptq/v2@32", "awq/gemm@128", "refused", "1x32 in gptq/v2 and 1x128 in awq/gemm"),
        ("ct/mxfp4", "ct/nvfp4", "refused", "float8_e8m0fnu"),
        ("awq/gemm", "mlx/affine4", "refused", "zero points"),
    ],
)
def test_relabel_says_what_differs(source, target, verdict, phrase):
    command = f"relabel encoding:{source} encoding:{target}"
    answer = ask(command)
    assert (answer["verdict"], answer["allowed"]) == (verdict, verdict == "exact")
    assert phrase in answer["reason"]
    assert run(command).returncode == {"exact": 0, "refused": 1, "repack": 3}[verdict]
    assert run(f"{command} --allow repack").returncode == (verdict == "refused")


def test_an_identifier_may_stand_for_one_end():
    assert ask("relabel ggml:MXFP4 encoding:ct/mxfp4")["from"]["name"] == "gguf/mxfp4"


@pytest.mark.parametrize(
    ("command", "phrase"),
    [
        ("show encoding:gptq/v3", "gptq/v1"),
        ("show encoding:", "unknown encoding"),
        ("show encoding:gptq/v1@0", "not a valid block"),
        ("show encoding:gptq/v1@128x128", "cannot have the block"),
        ("show encoding:ct/mxfp4@16", "cannot have the block"),
        ("relabel encoding:mxfp4 encoding:ct/mxfp4", "it could be gptoss/mxfp4"),
        ("relabel encoding:ct/fp8 torch:float16", "not an encoding"),
        ("list --encodings onnx", "goes alone"),
        ("export --format json --encodings --from onnx --to torch", "no mapping"),
        ("export --format vectors --encodings --from nothing", "nothing"),
    ],
)
def test_bad_usage_names_its_cause(command, phrase):
    assert_error(run(command), phrase)
