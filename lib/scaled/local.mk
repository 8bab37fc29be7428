pkginclude_HEADERS += include/dtypemap/scaled.h

scaled_sources = \
	lib/scaled/internal.h \
	lib/scaled/store.h \
	lib/scaled/vector.h \
	lib/scaled/vector_operands.h \
	lib/scaled/vector_transpose.h \
	lib/scaled/vector_loops.h \
	lib/generated/encodings.c \
	lib/scaled/avx2.c \
	lib/scaled/avx512.c \
	lib/scaled/dequantize.c \
	lib/scaled/encodings.c \
	lib/scaled/exact.c \
	lib/scaled/grids.c \
	lib/scaled/neon.c \
	lib/scaled/plan_kernel.c \
	lib/scaled/portable.c \
	lib/scaled/repack.c \
	lib/scaled/rescale.c \
	lib/scaled/shapes.c

libdtypemap_la_SOURCES += $(scaled_sources)
tools_tablegen_SOURCES += \
	tools/declarations.c \
	tools/encodings.h \
	tools/read_encodings.c \
	tools/write_encodings.c

# KERNEL=avx2 forces that kernel, and leaves out the Python peers.
.PHONY: bench-scaled
if HAVE_PYTHON
benchmarks += bench-scaled
bench-scaled: all python-package
	@$(test_environment) PYTHONPATH=$(srcdir)/tests:python/stage \
		"$$($(srcdir)/scripts/python-env $(srcdir)/tests/conformance/full/encodings.yml)/bin/python" \
		$(srcdir)/bench/scaled.py $(KERNEL)
endif
