# pip builds the package with CMake. This copy, in python/stage of the build folder, is for the
# tests and benchmarks: it is on the libraries that were just built, with their flags.
EXTRA_DIST += pyproject.toml python/CMakeLists.txt python/dtypemap tests/python tests/wheel
TESTS += tests/python/run
python_package = python/stage/dtypemap

.PHONY: python-package bench-python
if HAVE_PYTHON
check_LTLIBRARIES += python/_native.la
python__native_la_SOURCES = \
	python/native/arguments.c \
	python/native/array.c \
	python/native/audit.c \
	python/native/buffers.c \
	python/native/convert.c \
	python/native/dlpack.c \
	python/native/dlpack_abi.h \
	python/native/files.c \
	python/native/module.c \
	python/native/native.h \
	python/native/plans.c \
	python/native/results.c \
	python/native/scaled.c
python__native_la_CPPFLAGS = $(AM_CPPFLAGS) $(PYTHON_CFLAGS:-I%=-isystem%) -DDTM_HAS_TABLE
# CPython's table of slots holds functions as void pointers.
python__native_la_CFLAGS = $(AM_CFLAGS) -Wno-pedantic
python__native_la_LDFLAGS = -module -avoid-version -shared -rpath $(abs_builddir)/python
python__native_la_LIBADD = libdtypemap.la
if WITH_AUDIT
python__native_la_CPPFLAGS += -DDTM_HAS_AUDIT
endif
if WITH_FILES
python__native_la_CPPFLAGS += -DDTM_HAS_FILES
python__native_la_LIBADD += libdtypemap-files.la
endif

check_DATA = python-package
python-package: python/_native.la
	$(AM_V_at)rm -rf python/stage && $(MKDIR_P) $(python_package) && \
	ln -s $(abs_srcdir)/python/dtypemap/* $(python_package) && \
	ln -s $(abs_builddir)/python/.libs/_native.so $(python_package)/_native.abi3.so

conformance conformance-full: python-package

benchmarks += bench-python
bench-python: python-package
	@PYTHONPATH=python/stage "$$($(srcdir)/scripts/python-env)/bin/python" $(srcdir)/bench/python.py
endif

# pip's ways to install, into new environments. It needs a git checkout, and PyPI.
.PHONY: check-wheel
check-wheel:
	$(test_environment) $(srcdir)/tests/run-pytest $(srcdir)/tests/wheel $(PYTEST_FLAGS)

clean-local:
	rm -rf python/stage
