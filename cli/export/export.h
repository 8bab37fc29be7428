/* An export is a few constants and flat tables. Every format writes the same ones. */
#ifndef CLI_EXPORT_H
#define CLI_EXPORT_H

#include "../cli.h"

typedef enum export_kind { EXPORT_TEXT, EXPORT_INTEGER, EXPORT_FLAG } export_kind;

typedef struct export_column {
    const char *name;
    export_kind kind;
    bool optional;
} export_column;

typedef struct export_table {
    const char *name;             /* "types" */
    const char *record;           /* "Type" */
    const export_column *columns; /* ends in one without a name */
    json_t *records;
} export_table;

enum { EXPORT_TABLES_MAX = 4 };

typedef struct export_document {
    json_t *constants; /* strings, by name */
    export_table tables[EXPORT_TABLES_MAX];
    size_t table_count;
    /* A mapping has both, and one table, whose first two columns are its key and value. */
    const dtm_system *from, *to;
} export_document;

/* ---- Contents: registry.c, mapping.c, vectors.c ---- */

/* Steps through the one system that `option` names, or without it through all. */
bool export_system_at(const cli_args *args, const char *option, size_t index, dtm_view *view);

void export_add_registry(export_document *document, const cli_args *args);
void export_add_mapping(export_document *document, const cli_args *args);

/* The fields of a plan that a mapping and the vectors share. */
json_t *export_plan_record(const dtm_plan *plan);

/* Too many to hold, so they are printed as they are made. */
void export_print_vectors(const export_document *document, const cli_args *args);

/* ---- What the formats share: cells.c ---- */

export_table *export_add_table(export_document *document, const char *name, const char *record,
                               const export_column *columns);
void export_add_record(export_table *table, json_t *record); /* takes the record */

/* NULL if the record has no value there, which only an optional column allows. */
const json_t *export_cell(const json_t *record, const export_column *column);

/* Lists within a cell are words separated by commas. */
void export_append_word(cli_text *list, const char *word);

json_t *export_view_name(const dtm_view *view);   /* "onnx@opset21" */
const char *export_model_name(uint32_t platform); /* "lp64" */

/* A name as a constant's: "paddle-pir" is PADDLE_PIR. */
cli_text export_capitals(const char *name);

/* How a programming language writes values. */
typedef struct export_language {
    const char *no_text, *no_integer, *no, *yes;
    const char *some; /* the constructor of an optional value, or NULL */
    bool escapes_like_c;
} export_language;

void export_print_text(const export_language *language, const char *text);
void export_print_cell(const export_language *language, const json_t *record,
                       const export_column *column);

/* The record's cells, separated by commas. */
void export_print_cells(const export_language *language, const json_t *record,
                        const export_column *columns);

/* The notice that opens a file, each line between `open` and `close`. */
void export_print_notice(const char *open, const char *close);

/* Written in a comment after a pair, this tells `audit` that a fallback is intended. */
const char *export_verdict(const json_t *plan);

/* ---- Formats ---- */

void export_print_json(const export_document *document);
void export_print_xmacro(const export_document *document);
void export_print_python(const export_document *document);
void export_print_rust(const export_document *document);
void export_print_tsv(const export_document *document);

void export_print_tsv_heading(const export_document *document, const export_column *columns);
void export_print_tsv_line(const json_t *record, const export_column *columns);

#endif
