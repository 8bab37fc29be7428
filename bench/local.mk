# Each benchmark prints a Markdown table of ratios to its peers, for docs/performance.md.
benchmarks = bench-lookup
EXTRA_DIST += $(srcdir)/bench/*.py

# One at a time, whatever -j says.
.PHONY: bench
bench: all
	@set -e; for name in $(benchmarks); do $(MAKE) --no-print-directory $$name; done

EXTRA_PROGRAMS += bench/lookup
bench_lookup_CPPFLAGS = $(POSIX_CPPFLAGS)
bench_lookup_LDADD = libdtypemap.la
bench_lookup_LDFLAGS = -static

# The program is timed as it is installed, without libtool's wrapper script.
.PHONY: bench-lookup
bench-lookup: all bench/lookup$(EXEEXT)
	@bench/lookup
	@$(LIBTOOL) --quiet --mode=execute "$$($(srcdir)/scripts/python-env)/bin/python" \
		$(srcdir)/bench/startup.py ./dtypemap$(EXEEXT)
