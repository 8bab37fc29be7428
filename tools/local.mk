check_PROGRAMS += tools/tablegen
tools_tablegen_CPPFLAGS = $(POSIX_CPPFLAGS)
tools_tablegen_SOURCES = \
	$(base_sources) \
	$(store_sources) \
	$(table_reader_sources) \
	lib/table/read_cast_rules.c \
	lib/table/read_cast_rules.h \
	tools/names.c \
	tools/perfect_hash.c \
	tools/read_facts.c \
	tools/tablegen.c \
	tools/tablegen.h \
	tools/write_c.c \
	tools/write_cast_rules.c \
	tools/write_symbols.c \
	tools/write_systems.c \
	tools/write_types.c

.PHONY: tables
tables: tools/tablegen$(EXEEXT)
	tools/tablegen $(srcdir)/tables $(srcdir)
