/* An export is a document of a few constants and flat tables. Its contents are added first, and
 * then a format prints them, so a new table needs no change to any format. */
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

enum { EXPORT_TABLES_MAX = 8 };

/* Exports are committed and compared, so they must not depend on the machine that made them. */
enum { EXPORT_PLATFORM = DTM_PLATFORM_LP64 | DTM_PLATFORM_LITTLE };

/* The languages that can have symbols, in the order of their columns in tables/symbols.tsv. */
enum { EXPORT_NO_SYMBOLS = -1, EXPORT_C, EXPORT_RUST, EXPORT_LANGUAGE_COUNT };

/* The source or the target of a mapping, and how its identifiers are written. */
typedef struct export_end {
    dtm_view view;
    const char *form;
    const char *qualifier; /* what precedes each symbol; NULL for strings and numbers */
    const char *header;    /* that declares the symbols in C or C++, or "" */
    const char *removed;   /* names that have no symbol any more, each between spaces; or NULL */
    bool is_number, is_triple;
    bool is_type; /* the symbols name types, not values */
} export_end;

typedef struct export_document {
    json_t *constants; /* strings, by name */
    export_table tables[EXPORT_TABLES_MAX];
    size_t table_count;
    json_t *command;    /* a string: the options that make this export */
    const char *prefix; /* from --prefix, or NULL */

    /* A mapping has one table, whose first two columns are its key and its value. */
    bool is_mapping, is_lean;
    export_end from, to;
} export_document;

/* ---- Contents: export.c, registry.c, encodings.c, mapping.c, vectors.c ---- */

void export_add_registry(export_document *document, const cli_args *args);
void export_add_encodings(export_document *document, const cli_args *args);
void export_add_mapping(export_document *document, const cli_args *args); /* given its ends */

/* The fields of a plan that a mapping and the vectors share. */
json_t *export_plan_record(const dtm_plan *plan);

/* Too many to hold, so they are printed as they are made. */
void export_print_vectors(const export_document *document, const cli_args *args);
void export_print_encoding_vectors(const export_document *document, const cli_args *args);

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

/* A constant's or table's name in Python and Rust: ROWS, or with the prefix acme ACME_ROWS. */
cli_text export_item_name(const export_document *document, const char *name);

/* The name of a table's class or struct: Row, or with the prefix acme AcmeRow. */
cli_text export_record_name(const export_document *document, const export_table *table);

/* How a programming language writes values. */
typedef struct export_language {
    const char *no_text, *no_integer, *no, *yes;
    const char *some; /* the constructor of an optional value, or NULL */
    bool escapes_like_c, has_tuples;
} export_language;

void export_print_text(const export_language *language, const char *text);
void export_print_cell(const export_language *language, const json_t *record,
                       const export_column *column);

/* The record's cells, separated by commas. */
void export_print_cells(const export_language *language, const json_t *record,
                        const export_column *columns);

/* The comment that opens a file, each line between `open` and `close`. */
#define EXPORT_COMMAND_LABEL " Command: "
void export_print_notice(const export_document *document, const char *open, const char *close);

/* Written in a comment after a pair, this tells `audit` that a fallback is intended. */
const char *export_verdict(const json_t *plan);

/* ---- The systems and platform that an export is for: scope.c ---- */

/* --platform, with what it leaves out taken from EXPORT_PLATFORM. */
uint32_t export_platform(const cli_args *args);

/* Steps through the one system that `option` names, or without it through all. */
bool export_system_at(const cli_args *args, const char *option, size_t index, dtm_view *view);

/* ---- The ends of a mapping: ends.c ---- */

/* Reads --from or --to with its spelling and qualifier. `language` matters with --symbols. */
export_end export_read_end(const cli_args *args, bool is_source, int language);

/* The identifier as this end writes it, without the qualifier; "" if it cannot. */
cli_text export_spelling(const export_end *end, const dtm_dtype *dtype);

/* Prints a cell that is not missing, as a symbol if the end has symbols. */
void export_print_end(const export_language *language, const export_end *end, const json_t *record,
                      const export_column *column);

/* Letters, digits, _ and the other characters, not starting with a digit. */
bool export_is_identifier(const char *text, const char *other_characters);

/* ---- Where it goes: output.c, check.c, command.c. Any failure ends the program. ---- */

/* Every format prints through these two. */
CLI_PRINTF(1) void export_print(const char *format, ...);
void export_print_value(const json_t *value, size_t flags);

/* Makes and prints the export that the options ask for. */
typedef void export_printer(const cli_args *args);

char *export_to_text(export_printer *print, const cli_args *args); /* the caller frees it */
void export_to_file(export_printer *print, const cli_args *args, const char *path);

/* Reports how the file differs from its recorded command's output, and returns the exit status. */
int export_check(export_printer *print, const cli_args *args, const char *path);

json_t *export_command(const cli_args *args);

/* Takes only options that export_command writes. `args` points into `command`, which it changes. */
void export_read_command(const char *path, char *command, const cli_verb *verb, cli_args *args);

/* ---- Formats ---- */

void export_print_json(const export_document *document);
void export_print_xmacro(const export_document *document);
void export_print_python(const export_document *document);
void export_print_rust(const export_document *document);
void export_print_tsv(const export_document *document);

void export_print_tsv_heading(const export_document *document, const export_column *columns);
void export_print_tsv_line(const json_t *record, const export_column *columns);

#endif
