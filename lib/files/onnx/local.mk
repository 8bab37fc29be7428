lib_files_libtext_la_SOURCES += $(schema_sources)
pkginclude_HEADERS += include/dtypemap/graphs.h
libdtypemap_files_la_SOURCES += \
	lib/files/correct.c \
	lib/files/correct.h \
	lib/files/graph.c \
	lib/files/graph.h \
	lib/files/onnx/agreement.c \
	lib/files/onnx/constraints.c \
	lib/files/onnx/control.c \
	lib/files/onnx/correct.c \
	lib/files/onnx/declarations.c \
	lib/files/onnx/fields.c \
	lib/files/onnx/findings.c \
	lib/files/onnx/flow.c \
	lib/files/onnx/flow.h \
	lib/files/onnx/graph.c \
	lib/files/onnx/graph.h \
	lib/files/onnx/onnx.h \
	lib/files/onnx/parse_graph.c \
	lib/files/onnx/parser.h \
	lib/files/onnx/read.c \
	lib/files/onnx/sparse.c \
	lib/files/onnx/summary.c \
	lib/files/onnx/tensor.c \
	lib/files/onnx/versions.c

check_PROGRAMS += tests/fuzz/fuzz_onnx
tests_fuzz_fuzz_onnx_SOURCES = tests/fuzz/fuzz_onnx.c $(fuzz_sources)
tests_fuzz_fuzz_onnx_LDADD = tests/fuzz/libmodel.la
