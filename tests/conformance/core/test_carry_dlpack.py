"""Plans into all of DLPack, where test_carry.py narrows it to what one consumer takes."""

import pytest
from conformance.core.frameworks import DLPACK
from conformance.core.identifiers import rows
from conformance.core.samples import sample
from harness import ask

pytestmark = pytest.mark.parametrize("dlpack", DLPACK, ids=str)


def test_the_planned_triple_is_the_one_in_the_capsule(dlpack):
    framework = dlpack.framework
    for name in dlpack.types:
        tensor = framework.make(sample(name, (2, 4)))
        own, capsule = framework.export(tensor), dlpack.export(tensor)
        plan = ask(f"map {framework.system}:{own.label} --to dlpack --spelling code")
        assert (plan["verdict"], plan["to"]["name"]) == ("exact", capsule.label), name
        assert (capsule.shape, capsule.data) == (own.shape, own.data)


def test_a_consumer_reads_each_triple_as_the_table_does_or_refuses_it(dlpack):
    framework, taken = dlpack.framework, set()
    for row in rows("dlpack"):
        try:
            tensor = dlpack.receive(f"{row['code']},{row['bits'] or 64},1", (8,), bytes(128))
        except (BufferError, RuntimeError):
            continue
        label = framework.export(tensor).label
        plan = ask(f"relabel dlpack:{row['name']} {framework.system}:{label}")
        assert plan["verdict"] == "exact", plan["reason"]
        taken.add(row["type"])
    assert taken == set(dlpack.types) - {"float4_e2m1fn"}  # torch takes that only in two lanes
