.PHONY: bench-files

if WITH_FILES
lib_LTLIBRARIES += libdtypemap-files.la
pkginclude_HEADERS += include/dtypemap/files.h
pkgconfig_DATA += lib/files/dtypemap-files.pc

# libdtypemap hides its text helpers, so this library has a copy, which it hides in turn.
noinst_LTLIBRARIES = lib/files/libtext.la
lib_files_libtext_la_CPPFLAGS = $(AM_CPPFLAGS) -DDTM_API=
lib_files_libtext_la_SOURCES = $(base_sources)

libdtypemap_files_la_CPPFLAGS = $(POSIX_CPPFLAGS) $(JANSSON_CFLAGS) $(LIBZIP_CFLAGS)
libdtypemap_files_la_LIBADD = \
	lib/files/libtext.la libdtypemap.la $(JANSSON_LIBS) $(LIBZIP_LIBS) $(NANOPB_LIBS)
# nanopb is often a static archive, whose symbols must not be exported.
libdtypemap_files_la_LDFLAGS = \
	-no-undefined -version-info $(LIBRARY_VERSION) -export-symbols-regex '^dtm_'
libdtypemap_files_la_SOURCES = \
	lib/files/compare.c \
	lib/files/entries.c \
	lib/files/file.c \
	lib/files/formats.c \
	lib/files/internal.h \
	lib/files/json.c \
	lib/files/json.h \
	lib/files/npy.h \
	lib/files/npy_read.c \
	lib/files/npy_write.c \
	lib/files/npz_read.c \
	lib/files/npz_write.c \
	lib/files/onnx.h \
	lib/files/onnx_fields.c \
	lib/files/onnx_read.c \
	lib/files/onnx_sparse.c \
	lib/files/onnx_tensor.c \
	lib/files/onnx_versions.c \
	lib/files/output.c \
	lib/files/paddle.h \
	lib/files/paddle_program.c \
	lib/files/paddle_read.c \
	lib/files/parts.c \
	lib/files/place.c \
	lib/files/pump.c \
	lib/files/reader.c \
	lib/files/records.c \
	lib/files/safetensors_read.c \
	lib/files/safetensors_write.c \
	lib/files/shards_read.c \
	lib/files/shards_write.c \
	lib/files/store.c \
	lib/files/transpose.c \
	lib/files/wire.c \
	lib/files/wire.h \
	lib/files/write.c \
	lib/files/write.h

tests_unit_unit_SOURCES += tests/unit/test_files.c
tests_unit_unit_LDADD += libdtypemap-files.la

if WITH_CLI
dtypemap_CPPFLAGS += -DWITH_FILES
dtypemap_LDADD += libdtypemap-files.la
dtypemap_SOURCES += \
	cli/convert.c \
	cli/convert.h \
	cli/convert_report.c \
	cli/diff.c \
	cli/inspect.c \
	cli/progress.c \
	cli/progress.h \
	cli/tensors.c \
	cli/tensors.h

# The program is timed as it is installed, without libtool's wrapper script.
benchmarks += bench-files
bench-files: all
	@$(LIBTOOL) --quiet --mode=execute "$$($(srcdir)/scripts/python-env)/bin/python" \
		$(srcdir)/bench/files.py ./dtypemap$(EXEEXT)
endif

check_PROGRAMS += tests/fuzz/fuzz_safetensors
tests_fuzz_fuzz_safetensors_SOURCES = tests/fuzz/fuzz_safetensors.c $(fuzz_sources)
tests_fuzz_fuzz_safetensors_LDADD = tests/fuzz/libmodel.la

check_PROGRAMS += tests/fuzz/fuzz_shards
tests_fuzz_fuzz_shards_SOURCES = tests/fuzz/fuzz_shards.c $(fuzz_sources)
tests_fuzz_fuzz_shards_LDADD = tests/fuzz/libmodel.la

check_PROGRAMS += tests/fuzz/fuzz_npy
tests_fuzz_fuzz_npy_SOURCES = tests/fuzz/fuzz_npy.c $(fuzz_sources)
tests_fuzz_fuzz_npy_LDADD = tests/fuzz/libmodel.la

check_PROGRAMS += tests/fuzz/fuzz_npz
tests_fuzz_fuzz_npz_SOURCES = tests/fuzz/fuzz_npz.c $(fuzz_sources)
tests_fuzz_fuzz_npz_LDADD = tests/fuzz/libmodel.la

check_PROGRAMS += tests/fuzz/fuzz_onnx
tests_fuzz_fuzz_onnx_SOURCES = tests/fuzz/fuzz_onnx.c $(fuzz_sources)
tests_fuzz_fuzz_onnx_LDADD = tests/fuzz/libmodel.la

check_PROGRAMS += tests/fuzz/fuzz_paddle
tests_fuzz_fuzz_paddle_SOURCES = tests/fuzz/fuzz_paddle.c $(fuzz_sources)
tests_fuzz_fuzz_paddle_LDADD = tests/fuzz/libmodel.la

check_LTLIBRARIES = tests/fuzz/libmodel.la
tests_fuzz_libmodel_la_CPPFLAGS = $(POSIX_CPPFLAGS)
tests_fuzz_libmodel_la_SOURCES = tests/fuzz/model.c tests/fuzz/model.h
tests_fuzz_libmodel_la_LIBADD = libdtypemap-files.la libdtypemap.la
endif
