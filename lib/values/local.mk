values_sources = \
	lib/values/internal.h \
	lib/values/decimal.h \
	lib/values/vector.h \
	lib/values/vector_blocks.h \
	lib/values/vector_loops.h \
	lib/values/x86.h \
	lib/generated/cast_rules.c \
	lib/values/avx2.c \
	lib/values/avx512.c \
	lib/values/buffers.c \
	lib/values/decimal.c \
	lib/values/elements.c \
	lib/values/kernels.c \
	lib/values/neon.c \
	lib/values/portable.c \
	lib/values/read_text.c \
	lib/values/reference.c \
	lib/values/rules.c \
	lib/values/scalars.c \
	lib/values/write_text.c

libdtypemap_la_SOURCES += $(values_sources)

tests_unit_unit_SOURCES += tests/unit/test_casts.c tests/unit/test_scalars.c

if WITH_CLI
dtypemap_SOURCES += cli/cast.c cli/rule.c cli/rule.h
endif

# Rewrites the chart. KERNEL=avx2 forces a kernel.
benchmarks += bench-casts
.PHONY: bench-casts
bench-casts: all
	@$(test_environment) PYTHONPATH=$(srcdir)/tests "$$($(srcdir)/scripts/python-env)/bin/python" \
		$(srcdir)/bench/casts.py $(srcdir)/docs/cast-speed.svg $(KERNEL)

include tests/portable/local.mk
