pkginclude_HEADERS += include/dtypemap/arrays.h include/dtypemap/dlpack.h

arrays_sources = lib/arrays/convert.c lib/arrays/strides.c
libdtypemap_la_SOURCES += $(arrays_sources)

tests_unit_unit_SOURCES += tests/unit/test_arrays.c
