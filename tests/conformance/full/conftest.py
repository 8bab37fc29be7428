"""Importing openvino imports its model converter, which starts telemetry unless it is hidden."""

import sys

sys.modules["openvino.tools"] = None
