# One non-recursive build. Each folder's local.mk adds to the lists that start here.
ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -I$(srcdir)/include
AM_CFLAGS = $(PROJECT_CFLAGS)

# For code outside libdtypemap, which alone keeps to C99's library.
POSIX_CPPFLAGS = $(AM_CPPFLAGS) -D_GNU_SOURCE

lib_LTLIBRARIES =
pkginclude_HEADERS =
pkgconfig_DATA =
check_PROGRAMS =
check_LTLIBRARIES =
EXTRA_PROGRAMS =
TESTS =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = autogen.sh CMakeLists.txt LICENSE README.md scripts
# By pattern, or make would run the targets of these names, and one needs gperf.
EXTRA_DIST += $(srcdir)/docs/* $(srcdir)/tables/*

include lib/local.mk
include tools/local.mk
include cli/local.mk
include cli/export/local.mk
include tests/local.mk
include bench/local.mk
include lib/values/local.mk
include lib/scaled/local.mk
include lib/arrays/local.mk
include lib/operators/local.mk
include lib/audit/local.mk
include lib/files/local.mk
include tests/fuzz/local.mk
include tests/conformance/local.mk
include packaging/local.mk
include python/local.mk

# Whole folders are distributed, and a test run leaves its logs in them.
dist-hook:
	find $(distdir) \( -name '*.log' -o -name '*.trs' -o -name __pycache__ \) -prune -exec rm -rf {} +
