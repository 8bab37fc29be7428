# The driver is what scripts/cross-test runs on other machines.
portable_support = tests/portable/portable.h tests/portable/samples.c tests/portable/support.c
check_PROGRAMS += tests/portable/driver
TESTS += tests/portable/driver
EXTRA_DIST += tests/portable/cast_cases.tsv $(srcdir)/tests/portable/upstream/*.tsv
tests_portable_driver_LDADD = libdtypemap.la -lm
tests_portable_driver_SOURCES = \
	$(portable_support) \
	tests/portable/cases.c \
	tests/portable/kernels.c \
	tests/portable/layouts.c \
	tests/portable/main.c \
	tests/portable/pairs.c \
	tests/portable/plans.c \
	tests/portable/rounding.c \
	tests/portable/scaled.c \
	tests/portable/upstream.c

EXTRA_PROGRAMS += tests/portable/exhaustive
tests_portable_exhaustive_LDADD = libdtypemap.la
tests_portable_exhaustive_SOURCES = $(portable_support) tests/portable/exhaustive.c

# Up to two minutes of one core for each type.
.PHONY: check-exhaustive
check-exhaustive: tests/portable/exhaustive$(EXEEXT)
	tests/portable/exhaustive | xargs -n 1 -P "$$(getconf _NPROCESSORS_ONLN)" tests/portable/exhaustive
