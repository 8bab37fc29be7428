# A copy of the program in which any allocation or write can be made to fail.
check_PROGRAMS += tests/faults/dtypemap
tests_faults_dtypemap_SOURCES = tests/faults/inject.c
tests_faults_dtypemap_CPPFLAGS = $(POSIX_CPPFLAGS)
tests_faults_dtypemap_LDFLAGS = -no-install
tests_faults_dtypemap_LDADD = $(dtypemap_OBJECTS) $(dtypemap_LDADD)
EXTRA_tests_faults_dtypemap_DEPENDENCIES = $(dtypemap_OBJECTS)
