libdtypemap_files_la_SOURCES += \
	lib/files/gguf/blocks.c \
	lib/files/gguf/cursor.c \
	lib/files/gguf/gguf.h \
	lib/files/gguf/metadata.c \
	lib/files/gguf/read.c

check_PROGRAMS += tests/fuzz/fuzz_gguf
tests_fuzz_fuzz_gguf_SOURCES = tests/fuzz/fuzz_gguf.c $(fuzz_sources)
tests_fuzz_fuzz_gguf_LDADD = tests/fuzz/libmodel.la
