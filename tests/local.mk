# Unit tests (Check) are one program; everything that runs a process is a pytest folder.
AM_TESTS_ENVIRONMENT = $(test_environment)
test_environment = \
	export DTM_SOURCE='$(abs_top_srcdir)' DTM_BUILD='$(abs_top_builddir)' \
		CC='$(CC)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' MAKE='$(MAKE)' PYTHONDONTWRITEBYTECODE=1;
EXTRA_DIST += tests/run-pytest tests/conftest.py tests/harness.py tests/pytest.ini tests/scaled_values.py tests/cli tests/released tests/build

if HAVE_CHECK
check_PROGRAMS += tests/unit/unit
TESTS += tests/unit/unit
else
TESTS += tests/unit/skipped
endif
EXTRA_DIST += tests/unit/skipped

tests_unit_unit_CPPFLAGS = $(POSIX_CPPFLAGS) $(CHECK_CFLAGS)
tests_unit_unit_LDADD = libdtypemap.la $(CHECK_LIBS) -lm
tests_unit_unit_SOURCES = \
	tests/unit/main.c \
	tests/unit/support.c \
	tests/unit/test_malformed.c \
	tests/unit/test_names.c \
	tests/unit/test_plans.c \
	tests/unit/test_properties.c \
	tests/unit/test_reports.c \
	tests/unit/test_routes.c \
	tests/unit/test_spellings.c \
	tests/unit/test_types.c \
	tests/unit/unit.h

if WITH_CLI
TESTS += tests/cli/run tests/released/run tests/build/run
endif

# The build's tests run alone: installing makes libtool relink the libraries that the others use.
build_tests_log = tests/build/run.log
$(build_tests_log): $(filter-out $(build_tests_log),$(TEST_LOGS))
