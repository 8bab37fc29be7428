# The further systems against their real packages and headers: see docs/systems.md.
EXTRA_DIST += \
	tests/conformance-all/conftest.py \
	tests/conformance-all/encoding.py \
	tests/conformance-all/full \
	tests/conformance-all/ledger.py \
	tests/conformance-all/light \
	tests/conformance-all/openvino-2024.6.yml \
	tests/conformance-all/openvino-2025.1.yml \
	tests/conformance-all/programs.py \
	tests/conformance-all/systems.yml

systems_tests = $(srcdir)/tests/conformance-all

.PHONY: conformance-light conformance-full conformance-all
conformance-all: conformance conformance-light conformance-full

# These need only compilers and the environment of `make conformance`.
conformance-light: all
	$(test_environment) "$$($(srcdir)/scripts/python-env)/bin/python" -m pytest \
		$(systems_tests)/light $(PYTEST_FLAGS)

conformance-full: all
	$(test_environment) \
	"$$($(srcdir)/scripts/python-env $(systems_tests)/systems.yml)/bin/python" -m pytest \
		$(systems_tests)/full $(systems_tests)/light/test_cuda.py $(PYTEST_FLAGS)
	$(test_environment) for environment in $(systems_tests)/openvino-*.yml; do \
		"$$($(srcdir)/scripts/python-env $$environment)/bin/python" -m pytest \
			$(systems_tests)/full/test_openvino.py || exit; \
	done
