"""One `dtypemap map` against the same question put to Python with onnx, as whole processes."""

import subprocess
import sys
import time

QUESTION = """
import numpy, onnx
print(onnx.TensorProto.DataType.Name(onnx.helper.np_dtype_to_tensor_dtype(numpy.dtype("float16"))))
"""


def best_seconds(command: list[str], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        answer = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        times.append(time.perf_counter() - start)
        if answer != "FLOAT16\n":
            sys.exit(f"{command[0]} answered {answer!r}")
    return min(times)


def main(program: str) -> None:
    ours = best_seconds([program, "map", "numpy:float16", "--to", "onnx", "-q"], 200)
    python = best_seconds([sys.executable, "-c", QUESTION], 10)
    print(
        f"| `dtypemap map`, whole process | {ours * 1e3:.1f} ms "
        f"| {python / ours:.0f}x as fast as Python with onnx | 30x |"
    )


if __name__ == "__main__":
    main(sys.argv[1])
