libdtypemap_la_SOURCES += \
	lib/audit/audit.c \
	lib/audit/columns.c \
	lib/audit/entries.c \
	lib/audit/expression.c \
	lib/audit/index.c \
	lib/audit/index.h \
	lib/audit/judge.c \
	lib/audit/judge.h \
	lib/audit/page.c \
	lib/audit/page.h \
	lib/audit/reading.c \
	lib/audit/reading.h \
	lib/audit/rows.c \
	lib/audit/rows.h \
	lib/audit/source.c \
	lib/audit/source.h \
	lib/audit/tokens.c \
	lib/audit/tokens.h \
	lib/audit/verdict.c

if WITH_CLI
dtypemap_SOURCES += cli/audit.c
endif

tests_unit_unit_SOURCES += tests/unit/test_audit.c tests/unit/test_loaded.c
EXTRA_DIST += examples/acme.tsv

benchmarks += bench-audit
.PHONY: bench-audit
bench-audit: all
	@$(LIBTOOL) --quiet --mode=execute python3 $(srcdir)/bench/audit.py ./dtypemap$(EXEEXT)
