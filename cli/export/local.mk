if WITH_CLI
dtypemap_SOURCES += \
	cli/export/export.c \
	cli/export/export.h \
	cli/export/cells.c \
	cli/export/check.c \
	cli/export/command.c \
	cli/export/encodings.c \
	cli/export/ends.c \
	cli/export/json.c \
	cli/export/mapping.c \
	cli/export/output.c \
	cli/export/python.c \
	cli/export/registry.c \
	cli/export/rust.c \
	cli/export/scope.c \
	cli/export/symbol_styles.h \
	cli/export/tsv.c \
	cli/export/vectors.c \
	cli/export/xmacro.c
endif

dist_pkgdata_DATA = docs/export.schema.json
