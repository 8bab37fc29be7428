if WITH_CLI
dtypemap_SOURCES += \
	cli/export.c \
	cli/export.h \
	cli/export_cells.c \
	cli/export_json.c \
	cli/export_mapping.c \
	cli/export_python.c \
	cli/export_registry.c \
	cli/export_rust.c \
	cli/export_tsv.c \
	cli/export_vectors.c \
	cli/export_xmacro.c
endif

dist_pkgdata_DATA = docs/export.schema.json
