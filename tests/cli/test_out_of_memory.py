"""When memory runs out, a verb gives its whole answer or exit status 2, and never a part."""

import os
import shlex
import subprocess

from harness import ENVIRONMENT, run

FAILING_MALLOC = r"""
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>
void *__libc_malloc(size_t);
void *malloc(size_t size) {
    static int calls;
    if (++calls != atoi(getenv("FAIL_AT")))
        return __libc_malloc(size);
    errno = ENOMEM;
    return write(2, "failed\n", 7) < 0 ? __libc_malloc(size) : NULL;
}
"""

COMMANDS = [
    "map F4 --via dlpack torch --shape 2 --json",
    "map bf16 nonsense onnx --json",
    "relabel torch:int8 onnx:UINT8 --json",
    "show torch:qint8 --json",
    "cast 1 nan --to bf16 --json",
    "export --format json --lean --from webnn --to wgsl",
]


def fail_each_allocation(folder):
    compiler = shlex.split(os.environ.get("CC", "cc"))
    build = [*compiler, "-shared", "-fPIC", "-xc", "-", "-o", folder / "malloc.so"]
    subprocess.run(build, input=FAILING_MALLOC, text=True, check=True)
    for command in COMMANDS:
        whole, failures = run(command), 0
        assert whole.stdout
        # Every call of a short answer, and then fewer and fewer.
        call = 1
        while True:
            environment = {**ENVIRONMENT, "LD_PRELOAD": folder / "malloc.so", "FAIL_AT": str(call)}
            result = run(command, env=environment)
            if "failed\n" not in result.stderr:
                break
            if (result.returncode, result.stdout) != (whole.returncode, whole.stdout):
                assert result.returncode == 2 and "memory" in result.stderr, (command, call)
                failures += 1
            call += 1 + call // 20
        assert failures > 10, command


def fail_large_allocations():
    options = "allocator_may_return_null=1:max_allocation_size_mb=1:detect_leaks=0"
    words = ["cast", *range(20000), "--to", "float32", "--json"]
    result = run(*words, env={**ENVIRONMENT, "ASAN_OPTIONS": options})
    assert result.returncode == 2 and "out of memory" in result.stderr


def test_json_is_whole_or_the_status_is_2(tmp_path):
    # AddressSanitizer has its own malloc, and its own way to make that fail.
    if "address" in os.environ.get("CFLAGS", ""):
        fail_large_allocations()
    else:
        fail_each_allocation(tmp_path)
