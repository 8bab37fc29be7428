"""The labels that safetensors' reader takes, each with the type that its writer gives it to."""

import re

import pytest
import safetensors
import safetensors.torch
import torch
from conformance.core.frameworks import Safetensors
from conformance.core.identifiers import assert_same_identifiers, view
from conformance.core.samples import sample


def labels():
    """The reader lists them when it meets another."""
    with pytest.raises(safetensors.SafetensorError, match="expected one of") as refusal:
        safetensors.deserialize(Safetensors().receive("?", (0,), b""))
    return re.findall(r"`(\w+)`", str(refusal.value))


def test_safetensors():
    files = Safetensors()
    # Nothing writes or loads the 6-bit types, so only their names say what they are.
    written = {files.export(files.make(sample(name, (4,)))).label: name for name in files.types}
    float4 = safetensors.torch.save({"x": torch.empty(2, dtype=torch.float4_e2m1fn_x2)})
    assert written[files.export(float4).label] == "float4_e2m1fn"
    types = {label: written[label] for label in labels()}
    assert_same_identifiers(view("safetensors", safetensors.__version__), types)
