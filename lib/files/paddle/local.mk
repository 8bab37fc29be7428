libdtypemap_files_la_SOURCES += \
	lib/files/paddle/paddle.h \
	lib/files/paddle/program.c \
	lib/files/paddle/read.c \
	lib/files/paddle/values.c \
	lib/files/paddle/values.h

check_PROGRAMS += tests/fuzz/fuzz_paddle
tests_fuzz_fuzz_paddle_SOURCES = tests/fuzz/fuzz_paddle.c $(fuzz_sources)
tests_fuzz_fuzz_paddle_LDADD = tests/fuzz/libmodel.la
