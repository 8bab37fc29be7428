libdtypemap_files_la_SOURCES += \
	lib/files/onnx/fields.c \
	lib/files/onnx/onnx.h \
	lib/files/onnx/read.c \
	lib/files/onnx/sparse.c \
	lib/files/onnx/tensor.c \
	lib/files/onnx/versions.c

check_PROGRAMS += tests/fuzz/fuzz_onnx
tests_fuzz_fuzz_onnx_SOURCES = tests/fuzz/fuzz_onnx.c $(fuzz_sources)
tests_fuzz_fuzz_onnx_LDADD = tests/fuzz/libmodel.la
