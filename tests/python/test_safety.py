"""Lifetimes, leaks, threads and signals."""

import contextlib
import gc
import inspect
import random
import signal
import sys
import threading
import time
import tracemalloc
import weakref

import dtypemap as dm
import numpy as np
import pytest
from harness import SOURCE

from cli import model_files as m


@pytest.mark.parametrize("to", ["numpy", "dlpack"])
def test_the_owner_lives_exactly_as_long_as_its_memory_is_shared(to):
    owner = np.arange(1000.0)
    alive, shared = weakref.ref(owner), dm.asarray(owner[::2], to)
    shared = np.from_dlpack(shared) if to == "dlpack" else shared
    del owner
    gc.collect()
    assert alive() is not None and shared[-1] == 998
    del shared
    assert alive() is None


def test_a_shared_buffer_cannot_be_resized():
    owner = bytearray(8)
    shared = dm.frombuffer(owner, "int32", to="numpy")
    with pytest.raises(BufferError):
        owner.clear()
    del shared
    owner.clear()


ARRAY, TEXT, BLOCK = np.arange(6.0).reshape(2, 3), "onnx:BFLOAT16", bytes(34)
FILE = m.safetensors({"w": ("F32", [1], m.floats(1)), "h": ("BF16", [1], b"ab")})
CALLS = {
    "map": lambda _: dm.map(TEXT, "torch", shape=(300, 2), via="onnx", among=[TEXT]),
    "not allowed": lambda _: dm.map(TEXT, "numpy", table=SOURCE / "examples/acme.tsv"),
    "relabel": lambda _: dm.relabel(TEXT, "onnx:10"),
    "table": lambda _: dm.table("triton", "onnx"),
    "audit": lambda _: dm.audit({"F16": TEXT}, "safetensors", "onnx"),
    "asarray": lambda _: dm.asarray(ARRAY.T, "numpy"),
    "dlpack": lambda _: dm.asarray(dm.asarray(ARRAY, "dlpack"), "numpy"),
    "unused capsule": lambda _: dm.asarray(ARRAY, "dlpack").__dlpack__(),
    "tobytes": lambda _: dm.tobytes(ARRAY.T, "onnx"),
    "frombuffer": lambda _: dm.frombuffer(BLOCK, TEXT, 17, "numpy", allow="widen"),
    "wrong size": lambda _: dm.frombuffer(BLOCK, TEXT, 1, "numpy"),
    "refused cast": lambda _: dm.cast(ARRAY * 1e9, "int8"),
    "encoding": lambda _: dm.encoding("gptq/v1"),
    "dequantize": lambda _: dm.dequantize("ggml:Q8_0", [BLOCK], shape=(1, 32)),
    "repack": lambda _: dm.repack("ggml:Q8_0", [BLOCK], "ggml:Q8_0", shape=(1, 32)),
    "load": lambda _: dm.load(FILE, "numpy", allow="widen"),
    "refused load": lambda _: dm.load(FILE, "numpy"),
    "save": lambda folder: dm.save(folder / "m.npz", {"w": ARRAY}, force=False),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_call_keeps_no_reference_and_no_object(name, tmp_path):
    def usage_after(count):
        for _ in range(count):
            with contextlib.suppress(dm.Error):
                CALLS[name](tmp_path)
        gc.collect()
        sys._clear_type_cache()  # it keeps some thousand names of attributes
        watched = ARRAY, TEXT, BLOCK, FILE, dm.Plan, dm.Refused, dm._native.Array
        return [sys.getrefcount(thing) for thing in watched], tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        (references, memory), (later_references, later_memory) = (usage_after(50), usage_after(200))
    finally:
        tracemalloc.stop()
    assert later_references == references
    assert later_memory - memory < 200 * 24  # less than the smallest object for each call


@pytest.mark.filterwarnings("ignore")
def test_any_arguments_give_a_result_or_an_exception(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    values = [None, "", "numpy", "onnx", "F32", "\udc80", "a\0", "x" * 5000, "m.npz", "ggml:Q8_0"]
    values += [
        0,
        -1,
        2**70,
        1.5,
        (),
        (1, 32),
        (2**62, 0),
        ("a",),
        [BLOCK],
        [None],
        {},
        {"w": ARRAY},
    ]
    values += [BLOCK, FILE, ARRAY, ARRAY.T, np.dtype("f4"), np.zeros(0, "V2"), object(), int]
    functions = [f for f in map(vars(dm).get, dm.__all__) if hasattr(f, "__code__")]
    choose, results = random.Random(1), 0
    for function in functions * 400:
        code = inspect.unwrap(function).__code__
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        required = code.co_argcount - len(inspect.unwrap(function).__defaults__ or ())
        chosen = [name for i, name in enumerate(names) if i < required or choose.random() < 0.2]
        with contextlib.suppress(ValueError, TypeError, OSError, AttributeError, ImportError):
            function(**{name: choose.choice(values) for name in chosen})
            results += 1
    assert 400 < results < 2000


class Interrupted(Exception):
    pass


LONG = np.broadcast_to(np.float32(1), (2**15, 2**15))  # four bytes that stand for 4 GiB


@pytest.mark.parametrize(
    "call",
    [
        lambda _: dm.cast(LONG, "int8"),
        pytest.param(
            lambda folder: dm.save(folder / "m.safetensors", {"w": LONG}), marks=m.NEEDS_FILES
        ),
    ],
)
def test_long_work_lets_threads_run_and_can_be_interrupted(call, tmp_path):
    """The signal comes from a thread, which can run only if the call releases the GIL."""
    main = threading.get_ident()

    def interrupt():
        while calling[-1] not in ("convert", "save"):
            time.sleep(0.001)
        signal.pthread_kill(main, signal.SIGUSR1)

    def note_call(_frame, event, function):
        if event.startswith("c_"):
            calling.append(function.__name__ if event == "c_call" else "")

    def handler(_signal, frame):
        raise Interrupted(frame.f_code.co_name)  # note_call, if the work had run to its end

    calling, previous = [""], signal.signal(signal.SIGUSR1, handler)
    thread = threading.Thread(target=interrupt, daemon=True)
    thread.start()
    try:
        with pytest.raises(Interrupted, match=r"^(deliver|save)$"):
            sys.setprofile(note_call)
            call(tmp_path)
    finally:
        sys.setprofile(None)
        signal.signal(signal.SIGUSR1, previous)
    assert list(tmp_path.iterdir()) == []
