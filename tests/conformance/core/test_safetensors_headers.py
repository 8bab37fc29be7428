"""safetensors itself says which of the odd headers are good."""

import pytest
import safetensors
from cli.safetensors_headers import CLEAN, HEADERS, STRICTER, content


def is_read(header):
    try:
        safetensors.deserialize(content(header))
    except safetensors.SafetensorError:
        return False
    return True


@pytest.mark.parametrize("name", HEADERS)
def test_clean_means_that_safetensors_reads_it(name):
    header, status = HEADERS[name]
    assert is_read(header) == (status == CLEAN)


@pytest.mark.parametrize("name", STRICTER)
def test_where_we_are_stricter(name):
    assert is_read(STRICTER[name][0])
