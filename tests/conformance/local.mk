# The tables against the real packages and headers: see docs/conformance.md.
# PYTEST_FLAGS='-k onnx' narrows a run.
EXTRA_DIST += tests/conformance

conformance_tests = $(srcdir)/tests/conformance

.PHONY: conformance conformance-light conformance-full conformance-all
conformance-all: conformance conformance-light conformance-full

# The core frameworks, from the pinned environment.
conformance: all
	$(test_environment) "$$($(srcdir)/scripts/python-env)/bin/python" -m pytest \
		$(conformance_tests)/core $(PYTEST_FLAGS)

# These need only compilers and the environment of `make conformance`.
conformance-light: all
	$(test_environment) "$$($(srcdir)/scripts/python-env)/bin/python" -m pytest \
		$(conformance_tests)/light $(PYTEST_FLAGS)

conformance-full: all
	$(test_environment) \
	"$$($(srcdir)/scripts/python-env $(conformance_tests)/full/systems.yml)/bin/python" -m pytest \
		$(conformance_tests)/full $(conformance_tests)/light/test_cuda.py $(PYTEST_FLAGS)
	$(test_environment) for environment in $(conformance_tests)/full/openvino-*.yml; do \
		"$$($(srcdir)/scripts/python-env $$environment)/bin/python" -m pytest \
			$(conformance_tests)/full/test_openvino.py || exit; \
	done
