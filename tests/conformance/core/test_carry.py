"""Every type of every framework, carried into every other by what `dtypemap map` plans."""

import functools

import numpy as np
import pytest
from conformance.core.frameworks import RECEIVERS, SENDERS, Parcel
from conformance.core.samples import bits_of, comparable, component_of, pack, sample, unpack
from harness import ask

# Casting a signalling NaN warns.
pytestmark = pytest.mark.filterwarnings("ignore:invalid value:RuntimeWarning")

EVERY_PATTERN = (4, 64)


def shapes_for(name):
    """A narrow type also gets rows, and whole tensors, that end inside a byte."""
    return [EVERY_PATTERN, ()] + ([(2, 3), (3, 3)] if bits_of(name) < 8 else [])


@functools.cache
def sent(sender, name, shape):
    """What the sender says of a tensor of its own, and the values that it holds."""
    array = sample(name, shape)
    tensor, values = sender.make(array), array.ravel().tolist()
    assert_same_values(sender.values(tensor), values)
    return sender.export(tensor), values


def assert_same_values(actual, expected):
    assert list(map(comparable, actual)) == list(map(comparable, expected))


def plan_for(sender, parcel, receiver, allow, *options):
    return ask(
        *("map", f"{sender.system}:{parcel.label}", "--to", receiver.system, *receiver.options),
        *("--shape", ",".join(map(str, parcel.shape)), "--spelling", receiver.spelling),
        *("--allow", allow, *options),
    )


def rearrange(data, values, plan):
    """Takes the steps that the plan lists, and no others."""
    steps, source, target = plan["steps"], plan["from"], plan["to"]
    if "cast" in steps:
        data = np.array(values).astype(target["type"]).tobytes()
    elif "swap" in steps:
        data = np.frombuffer(data, f"u{bits_of(component_of(plan['type'])) // 8}").byteswap()
    elif "repack" in steps and source["packing"] == "packed":
        data = unpack(data, bits_of(plan["type"]), len(values))
    if {"cast", "repack"} & set(steps) and target.get("packing") == "packed":
        data = pack(data, bits_of(target["type"]))
    return bytes(data)


def deliver(parcel, values, plan, receiver):
    """The receiver's tensor, once it has confirmed the planned label, shape and size."""
    assert plan["allowed"], plan["reason"]
    data = rearrange(parcel.data, values, plan)
    planned = Parcel(plan["to"]["name"], tuple(plan["shape"]), data)
    tensor = receiver.receive(*planned)
    assert receiver.export(tensor) == planned
    assert len(data) == plan["bytes"]
    return tensor


@functools.cache
def keeps(name, other):
    """Whether `other` holds every value of the sample of `name`, which has its extremes."""
    if ("complex" in name) != ("complex" in other) or ("float" in name and "float" not in other):
        return False
    values = sample(name, EVERY_PATTERN).ravel().tolist()
    with np.errstate(all="ignore"):
        kept = np.array(values, np.uint64 if name == "uint64" else None).astype(other).tolist()
    return list(map(comparable, kept)) == list(map(comparable, values))


def carry_as_it_is(sender, receiver, name, shape):
    parcel, values = sent(sender, name, shape)
    plan = plan_for(sender, parcel, receiver, "repack")
    assert plan["verdict"] == ("repack" if plan["steps"] else "exact")
    assert plan["to"]["type"] == name
    assert plan["assumed"] == (bits_of(name) == 6 and "safetensors" in (str(sender), str(receiver)))
    assert ("reshape" in plan["steps"]) == (tuple(plan["shape"]) != parcel.shape)
    assert_same_values(receiver.values(deliver(parcel, values, plan, receiver)), values)


def carry_in_storage_and_back(sender, receiver, name, shape):
    parcel, values = sent(sender, name, shape)
    plan = plan_for(sender, parcel, receiver, "repack,storage")
    # An allow-list is never offered raw bits, and a complex type goes only as its components.
    if receiver.options or ("complex" in name and component_of(name) not in receiver.types):
        assert not plan["allowed"]
        return
    assert plan["verdict"] == "storage"
    stored = receiver.export(deliver(parcel, values, plan, receiver))
    back = plan_for(receiver, stored, sender, "repack", "--holds", plan["tag"])
    tensor = deliver(stored, values, back, sender)
    assert (back["to"]["type"], tuple(back["shape"])) == (name, parcel.shape)
    assert_same_values(sender.values(tensor), values)


def carry_widened(sender, receiver, name, shape):
    parcel, values = sent(sender, name, shape)
    plan = plan_for(sender, parcel, receiver, "widen")
    assert plan["allowed"] == any(keeps(name, other) for other in receiver.types if other != name)
    if plan["allowed"]:
        assert plan["verdict"] == "widen"
        assert_same_values(receiver.values(deliver(parcel, values, plan, receiver)), values)


@pytest.mark.parametrize("receiver", RECEIVERS, ids=str)
@pytest.mark.parametrize("sender", SENDERS, ids=str)
def test_carry(sender, receiver):
    for name in sender.types:
        for shape in filter(functools.partial(sender.holds, name), shapes_for(name)):
            try:
                if receiver.holds(name, shape):
                    carry_as_it_is(sender, receiver, name, shape)
                else:
                    carry_in_storage_and_back(sender, receiver, name, shape)
                    carry_widened(sender, receiver, name, shape)
            except Exception as error:
                error.add_note(f"carrying {name} of shape {shape}")
                raise
