"""Python hangs at exit, and on fork, if paddle is imported before numpy."""

import numpy  # noqa: F401
