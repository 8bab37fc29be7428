"""Runs the dtypemap command, a program that is installed inside this package."""

import os
import sys

from ._errors import unavailable


def main() -> None:
    program = os.path.join(os.path.dirname(__file__), "bin", "dtypemap")
    if not os.path.exists(program):
        print(f"dtypemap: {unavailable('command')}", file=sys.stderr)
        sys.exit(2)
    os.execv(program, ["dtypemap", *sys.argv[1:]])


if __name__ == "__main__":
    main()
