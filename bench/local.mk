# Each benchmark prints a Markdown table of ratios to its peers, for docs/performance.md.
benchmarks =
EXTRA_DIST += bench

# One at a time, whatever -j says.
.PHONY: bench
bench: all
	@set -e; for name in $(benchmarks); do $(MAKE) --no-print-directory $$name; done
