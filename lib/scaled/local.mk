pkginclude_HEADERS += include/dtypemap/scaled.h

scaled_sources = \
	lib/scaled/store.h \
	lib/generated/encodings.c

libdtypemap_la_SOURCES += $(scaled_sources)
tools_tablegen_SOURCES += tools/encodings.h tools/read_encodings.c tools/write_encodings.c
