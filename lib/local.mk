lib_LTLIBRARIES += libdtypemap.la
pkgconfig_DATA += lib/dtypemap.pc

pkginclude_HEADERS += \
	include/dtypemap/audit.h \
	include/dtypemap/dtypemap.h \
	include/dtypemap/names.h \
	include/dtypemap/plan.h \
	include/dtypemap/registry.h \
	include/dtypemap/status.h \
	include/dtypemap/systems.h \
	include/dtypemap/table.h \
	include/dtypemap/type_ids.h \
	include/dtypemap/types.h \
	include/dtypemap/values.h

# These three lists use nothing generated: the generator is made of them.
base_sources = \
	lib/base/text.h \
	lib/base/message.c \
	lib/base/nearest.c \
	lib/base/slice.c

store_sources = \
	lib/registry/store.h \
	lib/registry/keywords.h \
	lib/registry/keywords.c

table_reader_sources = \
	lib/table/builder.c \
	lib/table/builder.h \
	lib/table/code_index.c \
	lib/table/conflicts.c \
	lib/table/read_system.c \
	lib/table/read_types.c \
	lib/table/reader.h \
	lib/table/settings.c \
	lib/table/tsv.c \
	lib/table/tsv.h

registry_sources = \
	$(base_sources) \
	$(store_sources) \
	lib/registry/internal.h \
	lib/registry/fill.h \
	lib/generated/names.c \
	lib/generated/systems.c \
	lib/generated/types.c \
	lib/registry/lookup.c \
	lib/registry/meanings.c \
	lib/registry/numbers.c \
	lib/registry/parse.c \
	lib/registry/qualifiers.c \
	lib/registry/rows.c \
	lib/registry/spell.c \
	lib/registry/structured.c \
	lib/registry/typed.c \
	lib/registry/types.c \
	lib/registry/unknown.c \
	lib/registry/views.c

plan_sources = \
	lib/plan/internal.h \
	lib/plan/contents.c \
	lib/plan/choose.c \
	lib/plan/explain.c \
	lib/plan/families.c \
	lib/plan/fit.c \
	lib/plan/map.c \
	lib/plan/map_code.c \
	lib/plan/relabel.c \
	lib/plan/route.c \
	lib/plan/shape.c \
	lib/plan/witness.c

names_sources = \
	lib/generated/informal_users.c \
	lib/names/internal.h \
	lib/names/bare.c \
	lib/names/identifiers.c \
	lib/names/tags.c \
	lib/names/words.c

libdtypemap_la_SOURCES = $(registry_sources) $(plan_sources) $(names_sources) \
	$(table_reader_sources) lib/table/load.c
libdtypemap_la_LDFLAGS = -no-undefined -version-info $(LIBRARY_VERSION)
