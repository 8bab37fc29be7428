"""ONNX's backend tests, and the same models in other forms or with one type changed."""

import copy
import functools
import math
import warnings
from pathlib import Path

import onnx
from harness import ask
from onnx import AttributeProto, TensorProto, helper
from onnx.backend.test.case import model as model_cases
from onnx.backend.test.case import node as node_cases

ELEMENT_TYPES = [code for code in TensorProto.DataType.values() if code]
TYPE_ATTRIBUTES = {"to", "dtype", "output_dtype", "output_datatype", "output_type", "stash_type"}


@functools.cache
def backend_models():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = [*node_cases.collect_testcases(None), *model_cases.collect_testcases()]
    models = {case.name: case.model for case in cases if case.model}
    for path in sorted((Path(onnx.__file__).parent / "backend/test/data").rglob("*.onnx")):
        models[f"{path.parent.name}/{path.name}"] = onnx.load(path)
    return dict(sorted(models.items()))


def as_function(model):
    """A copy whose graph has one node: a call of a function that has the model's nodes."""
    model = copy.deepcopy(model)
    graph = model.graph
    inputs = list(dict.fromkeys(value.name for value in [*graph.input, *graph.initializer]))
    outputs = [value.name for value in graph.output]
    function = helper.make_function("local", "F", inputs, outputs, graph.node, model.opset_import)
    model.functions.append(function)
    model.opset_import.append(helper.make_opsetid("local", 1))
    del graph.node[:], graph.value_info[:]
    graph.node.append(helper.make_node("F", inputs, outputs, domain="local"))
    return model


def innermost(declared):
    """The message of a TypeProto that has its elem_type."""
    kind = declared.WhichOneof("value")
    inner = getattr(declared, kind) if kind else None
    if kind in ("sequence_type", "optional_type"):
        return innermost(inner.elem_type)
    return innermost(inner.value_type) if kind == "map_type" else inner


def places(graph):
    """Each (message, field) of a graph and its subgraphs that holds an element type."""
    for info in [*graph.input, *graph.output, *graph.value_info]:
        if getattr(tensor := innermost(info.type), "elem_type", 0):
            yield tensor, "elem_type"
    yield from ((tensor, "data_type") for tensor in graph.initializer)
    for attribute in (attribute for node in graph.node for attribute in node.attribute):
        if attribute.type == AttributeProto.GRAPH:
            yield from places(attribute.g)
        elif attribute.type == AttributeProto.TENSOR:
            yield attribute.t, "data_type"
        elif attribute.type == AttributeProto.INT and attribute.name in TYPE_ATTRIBUTES:
            yield attribute, "i"


def mutated(model, random):
    """A copy with one other type. A tensor gets data of that type, so that only types are wrong."""
    model = copy.deepcopy(model)
    message, field = random.choice(list(places(model.graph)))
    code = random.choice([code for code in ELEMENT_TYPES if code != getattr(message, field)])
    if field == "data_type":
        items = [b"" if code == TensorProto.STRING else 1] * math.prod(message.dims)
        message.CopyFrom(helper.make_tensor(message.name, code, message.dims, items))
    else:
        setattr(message, field, code)
    return model


def checker_says(model):
    """Why onnx.checker rejects the model, or None."""
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        return str(error)
    return None


def report_on(model, path):
    path.write_bytes(model.SerializeToString())
    return ask("inspect", path, "--summary", exits=(0, 1))


def faults(model, path):
    findings = report_on(model, path)["findings"]
    return [finding["message"] for finding in findings if finding["severity"] == "fault"]
