.PHONY: bench-files

if WITH_FILES
lib_LTLIBRARIES += libdtypemap-files.la
pkginclude_HEADERS += include/dtypemap/diff.h include/dtypemap/files.h include/dtypemap/statistics.h
pkgconfig_DATA += lib/files/dtypemap-files.pc

# libdtypemap hides its text helpers, so this library has a copy, which it hides in turn.
noinst_LTLIBRARIES = lib/files/libtext.la
lib_files_libtext_la_CPPFLAGS = $(AM_CPPFLAGS) -DDTM_API=
lib_files_libtext_la_SOURCES = $(base_sources)

libdtypemap_files_la_CPPFLAGS = $(POSIX_CPPFLAGS) $(JANSSON_CFLAGS) $(YAJL_CFLAGS) $(LIBZIP_CFLAGS)
libdtypemap_files_la_LIBADD = \
	lib/files/libtext.la libdtypemap.la $(JANSSON_LIBS) $(YAJL_LIBS) $(LIBZIP_LIBS) $(NANOPB_LIBS)
# nanopb is often a static archive, whose symbols must not be exported.
libdtypemap_files_la_LDFLAGS = \
	-no-undefined -version-info $(LIBRARY_VERSION) -export-symbols-regex '^dtm_'
libdtypemap_files_la_SOURCES = \
	lib/files/arena.c \
	lib/files/arena.h \
	lib/files/base.h \
	lib/files/compare.c \
	lib/files/compare.h \
	lib/files/convert.c \
	lib/files/convert.h \
	lib/files/data.c \
	lib/files/diff.c \
	lib/files/entries.c \
	lib/files/entries.h \
	lib/files/errors.c \
	lib/files/errors.h \
	lib/files/extremes.c \
	lib/files/extremes.h \
	lib/files/file.c \
	lib/files/flushed.c \
	lib/files/formats.c \
	lib/files/formats.h \
	lib/files/index.c \
	lib/files/json.c \
	lib/files/json.h \
	lib/files/json_tokens.c \
	lib/files/json_tokens.h \
	lib/files/memory.c \
	lib/files/output.c \
	lib/files/pipeline.c \
	lib/files/readable.c \
	lib/files/reader.c \
	lib/files/reader.h \
	lib/files/records.c \
	lib/files/records.h \
	lib/files/salvage.c \
	lib/files/salvage.h \
	lib/files/scan.c \
	lib/files/scan.h \
	lib/files/select.c \
	lib/files/select.h \
	lib/files/sources.c \
	lib/files/sources.h \
	lib/files/statistics.c \
	lib/files/task.c \
	lib/files/transfer.c \
	lib/files/transpose.c \
	lib/files/utf8.c \
	lib/files/utf8.h \
	lib/files/warnings.c \
	lib/files/warnings.h \
	lib/files/wire.c \
	lib/files/wire.h \
	lib/files/write.c \
	lib/files/write.h

include lib/files/folder/local.mk
include lib/files/gguf/local.mk
include lib/files/numpy/local.mk
include lib/files/onnx/local.mk
include lib/files/paddle/local.mk
include lib/files/safetensors/local.mk
include lib/files/scaled/local.mk

tests_unit_unit_SOURCES += tests/unit/test_files.c tests/unit/test_memory.c
tests_unit_unit_LDADD += libdtypemap-files.la

if WITH_CLI
dtypemap_CPPFLAGS += -DWITH_FILES
dtypemap_LDADD += libdtypemap-files.la
dtypemap_SOURCES += \
	cli/files/convert.c \
	cli/files/convert.h \
	cli/files/convert_report.c \
	cli/files/corrections.c \
	cli/files/corrections.h \
	cli/files/diff.c \
	cli/files/groups.c \
	cli/files/groups.h \
	cli/files/inspect.c \
	cli/files/inspect_graph.c \
	cli/files/inspect_graph.h \
	cli/files/inspect_scaled.c \
	cli/files/inspect_scaled.h \
	cli/files/inspect_values.c \
	cli/files/inspect_values.h \
	cli/files/json_stream.c \
	cli/files/json_stream.h \
	cli/files/progress.c \
	cli/files/progress.h \
	cli/files/tensors.c \
	cli/files/tensors.h

include tests/faults/local.mk

# The program is timed as it is installed, without libtool's wrapper script.
benchmarks += bench-files
bench-files: all
	@$(LIBTOOL) --quiet --mode=execute "$$($(srcdir)/scripts/python-env)/bin/python" \
		$(srcdir)/bench/files.py ./dtypemap$(EXEEXT)
endif

check_LTLIBRARIES += tests/fuzz/libmodel.la
tests_fuzz_libmodel_la_CPPFLAGS = $(POSIX_CPPFLAGS)
tests_fuzz_libmodel_la_SOURCES = tests/fuzz/model.c tests/fuzz/model.h
tests_fuzz_libmodel_la_LIBADD = libdtypemap-files.la libdtypemap.la
endif
