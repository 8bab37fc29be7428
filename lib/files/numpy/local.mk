libdtypemap_files_la_SOURCES += \
	lib/files/numpy/descr.c \
	lib/files/numpy/descr.h \
	lib/files/numpy/literal.c \
	lib/files/numpy/literal.h \
	lib/files/numpy/npy.h \
	lib/files/numpy/npy_read.c \
	lib/files/numpy/npy_write.c \
	lib/files/numpy/npz_read.c \
	lib/files/numpy/npz_write.c \
	lib/files/numpy/zip_stream.c

check_PROGRAMS += tests/fuzz/fuzz_npy
tests_fuzz_fuzz_npy_SOURCES = tests/fuzz/fuzz_npy.c $(fuzz_sources)
tests_fuzz_fuzz_npy_LDADD = tests/fuzz/libmodel.la

check_PROGRAMS += tests/fuzz/fuzz_npz
tests_fuzz_fuzz_npz_SOURCES = tests/fuzz/fuzz_npz.c $(fuzz_sources)
tests_fuzz_fuzz_npz_LDADD = tests/fuzz/libmodel.la
