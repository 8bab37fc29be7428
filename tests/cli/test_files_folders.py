"""Model folders: finding the model in one, and writing one whole or not at all."""

import json

import pytest
from harness import ask, assert_error, run

from cli import model_files as m
from cli import scaled_files as s

pytestmark = [m.NEEDS_FILES, pytest.mark.usefixtures("here")]

WEIGHTS = {"w": ("F32", [2], m.floats(1, 2))}
HALVED = {"w": ("BF16", [2], b"\x80\x3f\x00\x40")}
CAST = "--cast float32=bfloat16"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


@pytest.fixture
def source(tmp_path):
    folder = s.checkpoint(tmp_path / "in", WEIGHTS, dtype="float32")
    m.saved(folder / "tokenizer.json", b"{}")
    m.saved(folder / "notes/a.txt", b"a")
    return folder


@pytest.mark.usefixtures("source")
def test_every_verb_takes_a_folder():
    assert ask("inspect in") == ask("inspect in/model.safetensors")
    assert run("convert in/ o.npz --strict").returncode == 0
    assert ask("diff in o.npz")["equal"]


@pytest.mark.parametrize(
    ("names", "phrases"),
    [
        (["readme"], ["without a model file"]),
        (["pytorch_model.bin"], ["pickles"]),
        (["b.safetensors", "c.safetensors", "a.safetensors"], ["3 model files", '"a.safetensors"']),
    ],
)
def test_a_folder_without_one_model(tmp_path, names, phrases):
    for name in names:
        m.saved(tmp_path / "in" / name, m.safetensors(WEIGHTS))
    assert_error(run("inspect in"), *phrases)


@pytest.mark.parametrize("out", ["out", "out/", "model-1.5b", "empty"])
def test_the_other_files_are_copied(source, tmp_path, out):
    (tmp_path / "empty").mkdir()
    m.saved(source / ".git/HEAD", b"old")
    assert run(f"convert in {out} {CAST} --strict").returncode == 0
    assert m.load_safetensors(tmp_path / out / "model.safetensors")[0] == HALVED
    assert contents(tmp_path / out) | {"model.safetensors": b""} == {
        "config.json": s.config(dtype="bfloat16"),
        "model.safetensors": b"",
        "notes/a.txt": b"a",
        "tokenizer.json": b"{}",
    }


def test_a_cache_of_links_becomes_plain_files(source, tmp_path):
    (tmp_path / "snapshot").mkdir()
    for number, path in enumerate(list(source.glob("*.*"))):
        (tmp_path / "snapshot" / path.name).symlink_to(path.rename(tmp_path / f"blob{number}"))
    assert run(f"convert snapshot out {CAST}").returncode == 0
    assert len(contents(tmp_path / "out")) == 3
    assert not any(path.is_symlink() for path in (tmp_path / "out").iterdir())


def test_shards_are_not_also_copied(tmp_path):
    m.sharded(tmp_path / "in", {"a.safetensors": WEIGHTS, "b.safetensors": {"v": WEIGHTS["w"]}})
    assert run(f"convert in out {CAST}").returncode == 0
    shards = [f"model-0000{number}-of-00002.safetensors" for number in (1, 2)]
    assert sorted(contents(tmp_path / "out")) == [*shards, "model.safetensors.index.json"]


Q = '"quantization_config": {"quant_method": "fp8", "weight_block_size": [4, 8], "x": "},"}'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f'{{"torch_dtype": "float32", {Q}}}', '{"torch_dtype": "float16"}'),
        (f'{{{Q},"dtype":null}}\n', '{"dtype":"float16"}\n'),
        (f"{{\n  {Q}\n}}", '{\n  "torch_dtype": "float16"\n}'),
        (
            f'\ufeff{{\r\n\t"a": [1e-05, Infinity, "é"],\r\n\t{Q},\r\n\t"dtype": "x"\r\n}}\r\n',
            '\ufeff{\r\n\t"a": [1e-05, Infinity, "é"],\r\n\t"dtype": "float16"\r\n}\r\n',
        ),
        (
            f'{{"dtype": "x", "text_config": {{"dtype": "x", {Q}}}, "other": {{"dtype": "x"}}}}',
            '{"dtype": "float16", "text_config": {"dtype": "float16"}, "other": {"dtype": "x"}}',
        ),
    ],
    ids=["old key", "null", "no key", "as typed", "nested"],
)
def test_the_config_changes_only_where_it_must(tmp_path, before, after):
    s.checkpoint(tmp_path / "in", s.block_fp8().tensors)
    m.saved(tmp_path / "in/config.json", before.encode())
    assert run("convert in same --strict").returncode == 0
    assert (tmp_path / "same/config.json").read_bytes() == before.encode()
    assert run("convert in out --dequantize float16 --strict").returncode == 0
    assert (tmp_path / "out/config.json").read_bytes() == after.encode()


def test_the_config_follows_most_of_the_elements(tmp_path):
    s.checkpoint(tmp_path / "in", WEIGHTS | {"n": ("F32", [1], m.floats(1))}, dtype="float32")
    for kept, dtype in [("n", "bfloat16"), ("w", "float32")]:
        assert run(f"convert in {kept} {CAST} --keep {kept}").returncode == 0
        assert json.loads((tmp_path / kept / "config.json").read_text()) == {"dtype": dtype}


def warnings_of(command):
    return [(w["kind"], w["message"]) for w in ask(command, exits=(0,))["warnings"]]


def test_a_config_that_is_left_behind_is_a_warning(source, tmp_path):
    ((kind, message),) = warnings_of(f"convert in/model.safetensors o.safetensors {CAST}")
    assert kind == "config" and "says float32" in message
    layer = s.block_fp8()
    s.checkpoint(tmp_path / "fp8", layer.tensors, layer.quantization)
    ((kind, message),) = warnings_of("convert fp8 p.safetensors --dequantize float32")
    assert kind == "config" and "quantisation" in message
    m.saved(source / "pytorch_model.bin", b"other weights")
    ((kind, message),) = warnings_of(f"convert in out {CAST}")
    assert kind == "config" and "pytorch_model.bin" in message


def test_force_replaces_a_model_and_nothing_else(source, tmp_path):
    m.sharded(tmp_path / "out", {"old.safetensors": WEIGHTS})
    old = contents(tmp_path / "out")
    assert_error(run("convert in out"), "not empty", "--force")
    precious = m.saved(tmp_path / "out/thesis.tex", b"mine")
    assert_error(run("convert in out --force"), "thesis.tex", "would lose")
    precious.unlink()
    assert contents(tmp_path / "out") == old
    assert run("convert in out --force").returncode == 0
    assert contents(tmp_path / "out").keys() == contents(source).keys()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "out"]


@pytest.mark.parametrize(
    ("operands", "phrase"),
    [
        ("in in", "this is the input"),
        ("in in/within", "within the other"),
        ("in .", "within the other"),
        ("in no/such/folder", "No such file"),
        ("in model.pt", "must end in"),
        ("in in/notes/../../file", "not a folder"),
        ("in/model.safetensors out", "must end in"),
    ],
)
def test_where_no_folder_is_written(source, tmp_path, operands, phrase):
    m.saved(tmp_path / "file", b"mine")
    before = contents(tmp_path)
    assert_error(run(f"convert {operands} --force"), phrase)
    assert contents(tmp_path) == before and len(list(source.iterdir())) == 4


@pytest.mark.parametrize(
    ("target", "phrase"), [("absent", "No such file"), (".", "leads in a circle")]
)
def test_a_file_that_cannot_be_copied_leaves_nothing(source, tmp_path, target, phrase):
    (source / "notes/link").symlink_to(target)
    assert_error(run("convert in out"), "link", phrase)
    assert [path.name for path in tmp_path.iterdir()] == ["in"]
