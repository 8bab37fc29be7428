# The tables against the real packages and headers: see docs/conformance.md.
# PYTEST_FLAGS='-k onnx' narrows a run, and UPDATE_SNAPSHOTS=1 rewrites tests/portable/upstream.
EXTRA_DIST += tests/conformance

conformance_tests = $(srcdir)/tests/conformance

.PHONY: conformance conformance-light conformance-full conformance-all conformance-newest
conformance-all: conformance conformance-light conformance-full

# The core frameworks, from the pinned environment.
conformance: all
	$(test_environment) "$$($(srcdir)/scripts/python-env)/bin/python" -m pytest \
		$(conformance_tests)/core $(PYTEST_FLAGS)

# These need only compilers and the environment of `make conformance`.
conformance-light: all
	$(test_environment) "$$($(srcdir)/scripts/python-env)/bin/python" -m pytest \
		$(conformance_tests)/light $(PYTEST_FLAGS)

# Each environment runs the tests that follow its name. Status 5 is that -k chose none of them.
conformance-full: all
	run() { \
		environment=$$($(srcdir)/scripts/python-env $(conformance_tests)/full/$$1.yml) && shift && \
		$(test_environment) "$$environment/bin/python" -m pytest "$$@" $(PYTEST_FLAGS) || \
			test $$? = 5; \
	}; \
	run systems $(conformance_tests)/full --ignore=$(conformance_tests)/full/languages \
		--ignore=$(conformance_tests)/full/old_paddle --ignore=$(conformance_tests)/full/scaled && \
	run encodings $(conformance_tests)/full/scaled && \
	run languages $(conformance_tests)/full/languages $(conformance_tests)/light/test_js.py && \
	run openvino-2024.6 $(conformance_tests)/full/test_openvino.py && \
	run openvino-2025.1 $(conformance_tests)/full/test_openvino.py && \
	run paddle-2.6 $(conformance_tests)/full/old_paddle && \
	run paddle-3.1 $(conformance_tests)/full/old_paddle

# What the newest release of each package has and the tables lack. SYSTEMS='torch xla' narrows it.
conformance-newest: all
	$(test_environment) PYTHONPATH=$(abs_srcdir)/tests \
		"$$($(srcdir)/scripts/python-env)/bin/python" -m conformance.newest $(SYSTEMS)
