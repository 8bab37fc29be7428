"""Routes through DLPack, with the planned capsule given to each real from_dlpack."""

import pytest
from conformance.core.frameworks import DLPACK, Onnx, Torch
from conformance.core.test_carry import assert_same_values, rearrange, sent
from harness import ask

pytestmark = pytest.mark.filterwarnings("ignore:invalid value:RuntimeWarning")

SHAPE = (2, 4)


@pytest.mark.parametrize("sender", [Onnx(), Torch()], ids=str)
@pytest.mark.parametrize("dlpack", DLPACK, ids=str)
@pytest.mark.parametrize("fallback", ["storage", "widen"])
def test_the_receiver_imports_the_capsule_under_the_planned_label(sender, dlpack, fallback):
    receiver, carried = dlpack.framework, 0
    for name in sender.types:
        parcel, values = sent(sender, name, SHAPE)
        route = ask(
            *("map", f"{sender.system}:{parcel.label}", "--via", "dlpack", "--to", receiver.system),
            *("--shape", ",".join(map(str, parcel.shape)), "--allow", f"repack,{fallback}"),
            *("--spelling", receiver.spelling),
        )
        # What a framework cannot put into a capsule, it cannot take out of one either.
        if not route["allowed"] or route["to"]["type"] not in dlpack.types:
            continue
        hop = route["hops"][0]
        triple = "{code},{bits},{lanes}".format(**hop["to"])
        data = rearrange(parcel.data, values, hop)
        tensor = dlpack.receive(triple, tuple(hop["shape"]), data)
        assert receiver.export(tensor) == (route["to"]["name"], tuple(route["shape"]), data), name
        if route["type"] == name and not route["tag"]:
            assert_same_values(receiver.values(tensor), values)
        carried += 1
    assert carried > len(sender.types) // 2
