"""scripts/abi: a record that differs from this build stands for an earlier release."""

import re
import shutil

import pytest
from consumers import attempt
from harness import BUILD, SOURCE


def abi(action, folder):
    return attempt(SOURCE / "scripts/abi", action, folder, "libdtypemap.la", cwd=BUILD)


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("abi")
    assert abi("update", folder).returncode == 0
    return folder


def check_against_edited(recorded, folder, name, pattern, replacement):
    shutil.copytree(recorded, folder, dirs_exist_ok=True)
    text, count = re.subn(pattern, replacement, (folder / name).read_text(), flags=re.S)
    assert count
    (folder / name).write_text(text)
    return abi("check", folder)


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "culprit"),
    [
        ("libdtypemap.abi", "'dtm_witness'", "'dtm_gone'", "dtm_gone"),
        ("libdtypemap.abi", "(name='dtm_view' size-in-bits=')", r"\g<1>1", "dtm_view"),
        ("constants.tsv", "DTM_TYPE_BFLOAT16\t13", "DTM_TYPE_BFLOAT16\t99", "DTM_TYPE_BFLOAT16"),
        ("constants.tsv", "DTM_REFUSED\t", "DTM_GONE\t", "DTM_GONE"),
    ],
)
def test_a_break_fails(name, pattern, replacement, culprit, recorded, tmp_path):
    result = check_against_edited(recorded, tmp_path, name, pattern, replacement)
    assert result.returncode == 1 and culprit in result.stdout


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        (
            "libdtypemap.abi",
            r"<elf-symbol name='dtm_witness'[^>]*>"
            r"|<function-decl name='dtm_witness'.*?</function-decl>",
        ),
        ("constants.tsv", "DTM_TYPE_UINT7\t42\n"),
    ],
)
def test_an_addition_passes(name, pattern, recorded, tmp_path):
    assert check_against_edited(recorded, tmp_path, name, pattern, "").returncode == 0


def test_records_have_no_path_and_no_private_layout(recorded):
    for path in (*recorded.iterdir(), *SOURCE.glob("abi/*")):
        assert not re.search(r"='[^']*/|code_limit", path.read_text()), path
