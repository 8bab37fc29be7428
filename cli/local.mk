if WITH_CLI
bin_PROGRAMS = dtypemap
dtypemap_CPPFLAGS = $(POSIX_CPPFLAGS) $(JANSSON_CFLAGS)
dtypemap_LDADD = libdtypemap.la $(JANSSON_LIBS)
dtypemap_SOURCES = \
	cli/arguments.c \
	cli/bar.c \
	cli/bar.h \
	cli/card.c \
	cli/card.h \
	cli/cli.h \
	cli/columns.c \
	cli/encodings.c \
	cli/encodings.h \
	cli/help.c \
	cli/identifiers.c \
	cli/items.c \
	cli/list.c \
	cli/main.c \
	cli/map.c \
	cli/output.c \
	cli/plans.c \
	cli/relabel.c \
	cli/show.c

dist_man1_MANS = cli/dtypemap.1
completiondir = $(datadir)/bash-completion/completions
completion_DATA = cli/dtypemap
CLEANFILES += cli/dtypemap

# Bash loads a completion by the program's name.
cli/dtypemap: cli/completion.bash
	$(AM_V_GEN)$(MKDIR_P) cli && cp $(srcdir)/cli/completion.bash $@

# Committed, like the lookups, so that a cross build needs no run of the program.
docs: dtypemap$(EXEEXT)
	$(srcdir)/scripts/write-man ./dtypemap >man.new && mv man.new $(srcdir)/cli/dtypemap.1
	$(srcdir)/scripts/write-matrix ./dtypemap >matrix.new && mv matrix.new $(srcdir)/docs/support.md
endif
EXTRA_DIST += cli/completion.bash
.PHONY: docs
