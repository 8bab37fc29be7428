if WITH_CLI
bin_PROGRAMS = dtypemap
dtypemap_CPPFLAGS = $(POSIX_CPPFLAGS) $(JANSSON_CFLAGS)
dtypemap_LDADD = libdtypemap.la $(JANSSON_LIBS)
dtypemap_SOURCES = \
	cli/arguments.c \
	cli/card.c \
	cli/card.h \
	cli/cli.h \
	cli/columns.c \
	cli/help.c \
	cli/identifiers.c \
	cli/list.c \
	cli/main.c \
	cli/map.c \
	cli/output.c \
	cli/plans.c \
	cli/relabel.c \
	cli/show.c
endif
