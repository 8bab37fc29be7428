import csv
import json
from pathlib import Path

import pytest
from harness import assert_error, run

LINES = Path(__file__).with_name("map_cases.tsv").read_text().splitlines()
CASES = list(csv.DictReader((line for line in LINES if line[0] != "#"), delimiter="\t"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["arguments"])
def test_case(case):
    result = run(*case["arguments"].split(" "), "--json")
    assert result.returncode == int(case["exit"]), result
    if result.returncode == 2:
        assert_error(result)
        return
    plan = json.loads(result.stdout)
    assert (plan["verdict"], plan["allowed"]) == (case["verdict"], result.returncode == 0)
    if case["target"].startswith("#"):
        numbers = [plan["to"][key] for key in ("code", "bits", "lanes") if key in plan["to"]]
        assert "#" + ",".join(map(str, numbers)) == case["target"]
    elif case["target"] != "-":
        assert plan["to"]["name"] == case["target"]
    if case["shape"] != "-":
        assert ",".join(map(str, plan["shape"])) == case["shape"]
