"""The labels that safetensors' reader takes, each with the type that its writer gives it to."""

import re

import numpy as np
import pytest
import safetensors
import safetensors.numpy
import safetensors.torch
import torch
from conformance.frameworks import Safetensors
from conformance.identifiers import assert_same_identifiers, view
from conformance.samples import TYPES


def labels():
    """The reader lists them when it meets another."""
    with pytest.raises(safetensors.SafetensorError, match="expected one of") as refusal:
        safetensors.deserialize(Safetensors().receive("?", (0,), b""))
    return re.findall(r"`(\w+)`", str(refusal.value))


def label_in(file):
    return safetensors.deserialize(file)[0][1]["dtype"]


def test_safetensors():
    float4 = torch.empty(2, dtype=torch.float4_e2m1fn_x2)
    written = {label_in(safetensors.torch.save({"x": float4})): "float4_e2m1fn"}
    for name in TYPES:
        try:
            written[label_in(safetensors.numpy.save({"x": np.zeros(2, name)}))] = name
        except safetensors.SafetensorError:
            continue
    # Nothing writes or loads the 6-bit types, so only their names say what they are.
    written |= {"F6_E2M3": "float6_e2m3fn", "F6_E3M2": "float6_e3m2fn"}
    types = {label: written[label] for label in labels()}
    assert_same_identifiers(view("safetensors", safetensors.__version__), types)
