if WITH_AUDIT
libdtypemap_la_SOURCES += \
	lib/audit/audit.c \
	lib/audit/columns.c \
	lib/audit/findings.c \
	lib/audit/judge.h \
	lib/audit/lexicon.c \
	lib/audit/lexicon.h \
	lib/audit/pairing.c \
	lib/audit/reading.c \
	lib/audit/relations.c \
	lib/audit/rows.c \
	lib/audit/rows.h \
	lib/audit/scanner.h \
	lib/audit/statements.c \
	lib/audit/tables.c \
	lib/audit/terms.c \
	lib/audit/tokens.c \
	lib/audit/tokens.h \
	lib/audit/verdicts.c

if WITH_CLI
dtypemap_CPPFLAGS += -DWITH_AUDIT
dtypemap_SOURCES += cli/audit/audit.c cli/audit/audit.h cli/audit/baseline.c cli/audit/paths.c \
	cli/audit/report.c
endif

tests_unit_unit_SOURCES += tests/unit/test_audit.c
check_PROGRAMS += tests/fuzz/fuzz_audit
tests_fuzz_fuzz_audit_SOURCES = tests/fuzz/fuzz_audit.c $(fuzz_sources)
tests_fuzz_fuzz_audit_LDADD = libdtypemap.la

benchmarks += bench-audit
bench-audit: all
	@$(LIBTOOL) --quiet --mode=execute "$$($(srcdir)/scripts/python-env)/bin/python" \
		$(srcdir)/bench/audit.py ./dtypemap$(EXEEXT)
endif

.PHONY: bench-audit
tests_unit_unit_SOURCES += tests/unit/test_loaded.c
EXTRA_DIST += examples/acme.tsv .pre-commit-hooks.yaml
