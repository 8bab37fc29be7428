pkginclude_HEADERS += include/dtypemap/weights.h
libdtypemap_files_la_SOURCES += \
	lib/files/scaled/config.c \
	lib/files/scaled/config.h \
	lib/files/scaled/declarations.c \
	lib/files/scaled/declarations.h \
	lib/files/scaled/derived.c \
	lib/files/scaled/derived.h \
	lib/files/scaled/fit.c \
	lib/files/scaled/fit.h \
	lib/files/scaled/guards.c \
	lib/files/scaled/model.c \
	lib/files/scaled/model.h \
	lib/files/scaled/names.c \
	lib/files/scaled/names.h \
	lib/files/scaled/onnx.c \
	lib/files/scaled/recognize.c \
	lib/files/scaled/steps.c \
	lib/files/scaled/steps.h \
	lib/files/scaled/values.c \
	lib/files/scaled/windows.c \
	lib/generated/declarations.h
