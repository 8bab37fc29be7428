"""The checks of a graph's types, and `convert --correct`, against onnx and ONNX Runtime."""

import collections
import copy
import re
import warnings
from random import Random

import ml_dtypes
import numpy as np
import onnx
import onnx_graphsurgeon as gs
import onnxruntime
import paddle
import pytest
from conformance.onnx_models import (
    as_function,
    backend_models,
    checker_says,
    faults,
    mutated,
    report_on,
)
from harness import ask, run
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper
from paddle.static import InputSpec


@pytest.fixture
def path(tmp_path):
    return tmp_path / "m.onnx"


def test_no_fault_in_any_backend_test(path):
    """With the types that onnx infers written in, so that each of ours is compared with its."""
    assert len(backend_models()) > 2000
    for name, model in backend_models().items():
        report = report_on(onnx.shape_inference.infer_shapes(model), path)
        assert report["findings"] == [], name


def test_every_operator_gives_its_outputs_a_type(path):
    """Inside a function, where nothing is declared. The training operators' schemas do not say."""
    by_operators = {
        frozenset((node.domain, node.op_type) for node in model.graph.node): (name, model)
        for name, model in backend_models().items()
    }
    for operators, (name, model) in by_operators.items():
        report = report_on(as_function(model), path)
        assert (report["findings"], report["graph"]["unchecked_nodes"]) == ([], 0), name
        trains = any(domain.endswith("training") for domain, _ in operators)
        assert trains or not report["graph"]["unknown_values"], name


def checker_does_not_look(model, fault):
    """Whether the fault is real, and lies where onnx.checker infers no types."""
    (node,) = (node for node in model.graph.node if node.domain.startswith("ai.onnx.preview"))
    if inside := re.match(r'in "graph/FlexAttention\[\d+\]\.(\w+)"', fault):
        # It does not enter these subgraphs, and rejects the same graph as a model.
        graph = helper.get_node_attr_value(node, inside[1])
        return bool(checker_says(helper.make_model(graph, opset_imports=model.opset_import)))
    # It passes over a node without an inference function, such as Gradient.
    schema = onnx.defs.get_schema(node.op_type, node.domain)
    allowed = {text for parameter in schema.outputs for text in parameter.types}
    declared = {
        f"tensor({TensorProto.DataType.Name(value.type.tensor_type.elem_type).lower()})"
        for value in model.graph.output
        if value.name in node.output
    }
    return not schema.has_type_and_shape_inference_function and bool(declared - allowed)


def change_one_type(names, random, path):
    """Counts the models by (onnx rejects it, dtypemap does). Dissent must be explained."""
    outcomes = collections.Counter()
    for name in names:
        model = mutated(backend_models()[name], random)
        rejected, found = bool(checker_says(model)), faults(model, path)
        assert len(found) <= 1, (name, found)
        assert rejected or not found or checker_does_not_look(model, found[0]), (name, found)
        outcomes[rejected, bool(found)] += 1
    return outcomes


def test_one_changed_type_in_2000_models(path):
    random = Random(1)
    outcomes = change_one_type(random.sample(list(backend_models()), 2000), random, path)
    rejected = outcomes[True, True] + outcomes[True, False]
    print(f"onnx rejects {rejected}, and dtypemap {outcomes[True, True]} of those")
    assert rejected > 1500 and outcomes[True, True] >= 0.98 * rejected


def test_faults_that_only_dtypemap_sees(path):
    """They are too rare for the sample above to be sure of one."""
    for name in ["test_flexattention_causal_mask", "test_gradient_of_add"]:
        assert change_one_type([name] * 40, Random(1), path)[False, True]


@pytest.mark.parametrize("name", ["model", "model_quantized"])
def test_minilm(name, path):
    published = hf_hub_download("Xenova/all-MiniLM-L6-v2", f"onnx/{name}.onnx")
    report = ask("inspect", published, "--to", "onnxruntime", exits=(0,))
    assert report["findings"] == [] and report["graph"]["unknown_values"] == 0
    # Its weights become inputs, for speed. Every value is declared, and may be the one to change.
    model = onnx.shape_inference.infer_shapes(onnx.load(published))
    weights = model.graph.initializer
    model.graph.input.extend(
        helper.make_tensor_value_info(w.name, w.data_type, w.dims) for w in weights
    )
    del weights[:]
    assert faults(model, path) == []
    random = Random(1)
    for _ in range(50):
        changed = mutated(model, random)
        assert len(faults(changed, path)) == bool(checker_says(changed))


# ---- --correct ----


def test_a_graphsurgeon_export_is_corrected(path, tmp_path):
    values = np.array([1, 0.5, -3, 240, 2**-10], ml_dtypes.float8_e4m3fnuz)
    y = gs.Variable("y", np.float32, [5])
    cast = gs.Node("Cast", attrs={"to": 1}, inputs=[gs.Constant("w", values)], outputs=[y])
    exported = gs.export_onnx(gs.Graph([cast], outputs=[y], opset=21), ir_version=10)
    onnx.save(exported, path)

    def outputs(path):
        return onnxruntime.InferenceSession(path).run(None, {})[0]

    assert exported.graph.initializer[0].data_type == TensorProto.FLOAT8E4M3FN
    np.testing.assert_array_equal(outputs(path), [2, 1, -6, np.nan, 2**-9])
    out = tmp_path / "corrected.onnx"
    (shown,) = ask("convert", path, out, "--correct", "w=float8_e4m3fnuz", exits=(0,))["corrected"]
    assert (shown["before"], shown["after"]) == ("2", "1")
    np.testing.assert_array_equal(outputs(out), values.astype(np.float32), strict=True)
    assert sum(a != b for a, b in zip(path.read_bytes(), out.read_bytes(), strict=True)) == 1


AS_WIDE = [
    ["INT8", "UINT8", "FLOAT8E4M3FN", "FLOAT8E5M2"],
    ["FLOAT16", "BFLOAT16", "INT16"],
    ["FLOAT", "INT32", "UINT32"],
    ["DOUBLE", "INT64", "UINT64"],
]


def with_first_input_stored(model):
    """The model with an initializer for its first input, and the other types as wide; or None."""
    first = model.graph.input[0] if model.graph.input and not model.graph.initializer else None
    code = first.type.tensor_type.elem_type if first else 0
    for names in AS_WIDE:
        if (label := TensorProto.DataType.Name(code)) in names:
            model = copy.deepcopy(model)
            shape = [dim.dim_value for dim in first.type.tensor_type.shape.dim]
            zeros = np.zeros(shape, helper.tensor_dtype_to_np_dtype(code))
            model.graph.initializer.append(onnx.numpy_helper.from_array(zeros, first.name))
            return model, [name for name in names if name != label]
    return None


def test_a_corrected_backend_test_passes_the_checker_and_corrects_back(path, tmp_path):
    random, statuses = Random(1), collections.Counter()
    there, back = tmp_path / "there.onnx", tmp_path / "back.onnx"
    for model, names in filter(
        None, map(with_first_input_stored, list(backend_models().values())[::4])
    ):
        weight = model.graph.initializer[0]
        onnx.save(model, path)

        def correct(source, out, label, weight=weight):
            return run(
                "convert", source, out, "--force", "--correct", f"{weight.name}=onnx:{label}"
            )

        status = correct(path, there, random.choice(names)).returncode
        statuses[status] += 1
        if not status:
            assert checker_says(onnx.load(there)) is None, model.graph.name
            correct(there, back, TensorProto.DataType.Name(weight.data_type))
            assert back.read_bytes() == path.read_bytes(), model.graph.name
    assert set(statuses) == {0, 1} and min(statuses.values()) > 50, statuses


# ---- Paddle ----


class Mixed(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.linear = paddle.nn.Linear(2, 2)

    def forward(self, x):
        y = self.linear(x.astype("float32"))
        return paddle.as_complex(y), y.argmax(), y > 0


def test_the_values_of_a_paddle_program(tmp_path):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        paddle.jit.save(Mixed(), str(tmp_path / "m"), [InputSpec([2, 2], "float64", "x")])
    types = ask("inspect", tmp_path / "m.pdiparams", "--to", "tensorrt", exits=(3,))["graph"][
        "types"
    ]
    ends = {t["type"]: v["role"] for t in types for v in t["values"] if v["role"] != "value"}
    assert ends == {"float64": "input", "complex64": "output", "int64": "output", "bool": "output"}
    assert {t["type"] for t in types if not t["plan"]["allowed"]} == {"float64", "complex64"}
