# `scripts/fuzz NAME` fuzzes a target; `make check` replays tests/fuzz/inputs/NAME/* through it.
#
# To add one:
#  1. Write tests/fuzz/fuzz_NAME.c, which includes fuzz.h and defines LLVMFuzzerTestOneInput.
#  2. Put at least one input in tests/fuzz/inputs/NAME/: seeds, and later whatever found a fault.
#  3. Declare the program in any local.mk, as below, with the libraries that it needs.
TESTS += tests/fuzz/run
AM_TESTS_ENVIRONMENT += export DTM_PROGRAMS='$(check_PROGRAMS)';
EXTRA_DIST += tests/fuzz/inputs tests/fuzz/run
fuzz_sources = tests/fuzz/fuzz.h tests/fuzz/replay.c

check_PROGRAMS += tests/fuzz/fuzz_table
tests_fuzz_fuzz_table_SOURCES = tests/fuzz/fuzz_table.c $(fuzz_sources)
tests_fuzz_fuzz_table_LDADD = libdtypemap.la
