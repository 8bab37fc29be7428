"""WGSL's types, by wgpu's compiler, in shaders that read a buffer on a software device."""

import struct
import sys
from functools import partial
from pathlib import Path

import pytest
import wgpu
from conformance.ledger import Ledger

# Each element is read as its own type, and written as 32-bit values.
SHADER = """
enable f16;
@group(0) @binding(0) var<storage, read_write> given: array<{element}>;
@group(0) @binding(1) var<storage, read_write> widened: array<{wide}>;
@compute @workgroup_size(1) fn main() {{
    for (var i = 0u; i < arrayLength(&given); i++) {{ widened[i] = {wide}({load}); }}
}}
"""
SCALARS = {"i32": "i32", "u32": "u32", "f32": "f32", "f16": "f32"}


@pytest.fixture
def device(monkeypatch):
    (driver,) = Path(sys.prefix, "share/vulkan/icd.d").glob("lvp_icd*.json")
    monkeypatch.setenv("VK_DRIVER_FILES", str(driver))
    return wgpu.gpu.request_adapter_sync().request_device_sync(required_features=["shader-f16"])


def pipeline(device, element, wide):
    load = "atomicLoad(&given[i])" if element.startswith("atomic") else "given[i]"
    module = device.create_shader_module(code=SHADER.format(element=element, wide=wide, load=load))
    return device.create_compute_pipeline(layout="auto", compute={"module": module})


def read(device, element, scalar, lanes, data, count):
    usage = wgpu.BufferUsage.STORAGE | wgpu.BufferUsage.COPY_SRC
    buffers = [
        device.create_buffer_with_data(data=data, usage=usage),
        device.create_buffer(size=4 * count, usage=usage),
    ]
    program = pipeline(device, element, f"vec{lanes}<{scalar}>" if lanes > 1 else scalar)
    entries = [{"binding": i, "resource": {"buffer": buffer}} for i, buffer in enumerate(buffers)]
    encoder = device.create_command_encoder()
    work = encoder.begin_compute_pass()
    work.set_pipeline(program)
    work.set_bind_group(
        0, device.create_bind_group(layout=program.get_bind_group_layout(0), entries=entries)
    )
    work.dispatch_workgroups(1)
    work.end()
    device.queue.submit([encoder.finish()])
    letter = {"i32": "i", "u32": "I", "f32": "f"}[scalar]
    return struct.unpack(f"<{count}{letter}", device.queue.read_buffer(buffers[1]))


def test_types(device):
    elements = {"atomic<i32>": ("i32", 1), "atomic<u32>": ("u32", 1)}
    for scalar, wide in SCALARS.items():
        elements[scalar] = wide, 1
        for lanes in (2, 4):
            short = f"vec{lanes}{'h' if scalar == 'f16' else scalar[0]}"
            elements[f"vec{lanes}<{scalar}>"] = elements[short] = wide, lanes
    with Ledger("wgsl") as ledger:
        for element, (wide, lanes) in elements.items():
            assert ledger.has(element)["layout"] == (f"x{lanes}" if lanes > 1 else "")
            ledger.reads(element, partial(read, device, element, wide, lanes))

        padded = read(device, "vec3<u32>", "u32", 3, struct.pack("<8I", *range(8)), 8)
        assert padded[:3] + padded[4:7] == (0, 1, 2, 4, 5, 6)
        ledger.holds("vec3<u32>", None)
        pipeline(device, "mat2x2<f32>", "mat2x2<f32>")
        ledger.holds("mat2x2<f32>", None)
        with pytest.raises(wgpu.GPUValidationError, match="'given' is invalid"):
            pipeline(device, "bool", "u32")
        assert ledger.holds("bool", "bool")["role"] == "placeholder"
