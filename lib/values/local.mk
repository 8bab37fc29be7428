values_sources = \
	lib/values/internal.h \
	lib/values/decimal.h \
	lib/values/float_state.h \
	lib/values/vector.h \
	lib/values/vector_lanes.h \
	lib/values/vector_layouts.h \
	lib/values/vector_sources.h \
	lib/values/vector_stages.h \
	lib/values/vector_table.h \
	lib/values/vector_to_floats.h \
	lib/values/vector_to_integers.h \
	lib/values/vector_types.h \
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
	lib/values/vector_jobs.c \
	lib/values/write_text.c

libdtypemap_la_SOURCES += $(values_sources)

tests_unit_unit_SOURCES += tests/unit/test_casts.c tests/unit/test_scalars.c

if WITH_CLI
dtypemap_SOURCES += cli/cast.c cli/rule.c cli/rule.h
endif

# Redraws the heat map. KERNEL=avx2 forces that kernel, and holds the peers to AVX2.
peers_held_to_avx2 = ATEN_CPU_CAPABILITY=avx2 NPY_DISABLE_CPU_FEATURES='X86_V4 AVX512_ICL AVX512_SPR' \
	GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX512F,-AVX512VL,-AVX512BW
benchmarks += bench-casts
.PHONY: bench-casts
bench-casts: all
	@$(test_environment) PYTHONPATH=$(srcdir)/tests $(peers_held_to_$(KERNEL)) \
		"$$($(srcdir)/scripts/python-env)/bin/python" $(srcdir)/bench/casts.py $(srcdir)/docs $(KERNEL)

include tests/portable/local.mk
