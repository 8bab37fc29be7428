pkginclude_HEADERS += include/dtypemap/operators.h

# libdtypemap-files has a copy of these, since libdtypemap hides them.
schema_sources = \
	lib/generated/operators.c \
	lib/operators/limits.c \
	lib/operators/schemas.c \
	lib/operators/schemas.h

libdtypemap_la_SOURCES += $(schema_sources) lib/operators/allow_list.c
tools_tablegen_SOURCES += tools/write_operators.c
tests_unit_unit_SOURCES += tests/unit/test_operators.c
EXTRA_DIST += tools/onnx_tables.py
