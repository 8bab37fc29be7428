values_sources = \
	lib/values/internal.h \
	lib/values/decimal.h \
	lib/values/vector.h \
	lib/generated/cast_rules.c \
	lib/values/buffers.c \
	lib/values/decimal.c \
	lib/values/elements.c \
	lib/values/kernels.c \
	lib/values/portable.c \
	lib/values/read_text.c \
	lib/values/reference.c \
	lib/values/rules.c \
	lib/values/scalars.c \
	lib/values/write_text.c

libdtypemap_la_SOURCES += $(values_sources)

if WITH_CLI
dtypemap_SOURCES += cli/cast.c cli/rule.c cli/rule.h
endif
