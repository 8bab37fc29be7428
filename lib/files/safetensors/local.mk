libdtypemap_files_la_SOURCES += \
	lib/files/safetensors/flaws.c \
	lib/files/safetensors/flaws.h \
	lib/files/safetensors/read.c \
	lib/files/safetensors/shards.h \
	lib/files/safetensors/shards_read.c \
	lib/files/safetensors/shards_write.c \
	lib/files/safetensors/stale.c \
	lib/files/safetensors/write.c \
	lib/files/safetensors/write.h

check_PROGRAMS += tests/fuzz/fuzz_safetensors
tests_fuzz_fuzz_safetensors_SOURCES = tests/fuzz/fuzz_safetensors.c $(fuzz_sources)
tests_fuzz_fuzz_safetensors_LDADD = tests/fuzz/libmodel.la

check_PROGRAMS += tests/fuzz/fuzz_shards
tests_fuzz_fuzz_shards_SOURCES = tests/fuzz/fuzz_shards.c $(fuzz_sources)
tests_fuzz_fuzz_shards_LDADD = tests/fuzz/libmodel.la
