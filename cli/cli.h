/* What the verbs share. The program uses only the library's public headers. */
#ifndef CLI_H
#define CLI_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

#include <dtypemap/dtypemap.h>

#define CLI_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define CLI_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

enum {
    CLI_EXIT_OK = 0,         /* exact, allowed, clean or equal */
    CLI_EXIT_REFUSED = 1,    /* refused, faults found or different */
    CLI_EXIT_ERROR = 2,      /* bad usage, an unknown identifier, a bad file */
    CLI_EXIT_NOT_ALLOWED = 3 /* a fallback exists and is shown, but was not allowed */
};

/* ---- Verbs and their arguments: arguments.c, help.c ---- */

typedef struct cli_option {
    const char *name;
    const char *value; /* what --help calls its value; NULL for a flag */
    const char *help;
    char letter;
    bool repeats;
} cli_option;

typedef struct cli_given {
    const cli_option *option; /* NULL for an operand */
    const char *value;
} cli_given;

typedef struct cli_verb cli_verb;

typedef struct cli_args {
    const cli_verb *verb;
    cli_given *given;
    size_t given_count;
    /* From the options that every verb has. */
    bool json;
    uint32_t platform;
    dtm_system **tables;
    size_t table_count;
} cli_args;

struct cli_verb {
    const char *name;
    const char *usage;                /* what follows the verb */
    const char *summary;              /* one line */
    const char *details;              /* lines, or NULL */
    const char *examples;             /* lines, each without the leading "dtypemap " */
    const cli_option *const *options; /* ends in NULL */
    size_t least_operands, most_operands;
    bool no_json;
    int (*run)(const cli_args *args); /* returns the exit status */
};

/* Reads what follows the verb, and loads the tables. Ends the program on --help or bad usage. */
void cli_parse_args(const cli_verb *verb, int argc, char **argv, cli_args *args);
void cli_free_args(cli_args *args);

/* The values of the option `name`, or with NULL the operands. cli_nth gives NULL past the last. */
size_t cli_count(const cli_args *args, const char *name);
const char *cli_nth(const cli_args *args, const char *name, size_t index);
const char *cli_value(const cli_args *args, const char *name);    /* the first, or NULL */
const char *cli_required(const cli_args *args, const char *name); /* the first, or bad usage */

/* ---- Help: help.c ---- */

/* The verb's own options and then the common ones; NULL past the last. */
const cli_option *cli_option_at(const cli_verb *verb, size_t index);

void cli_print_overview(FILE *out, const cli_verb *const *verbs, size_t count);
void cli_print_help(const cli_verb *verb);

/* ---- Many items, from operands and standard input: items.c ---- */

typedef struct cli_item {
    const char *text;
    size_t line; /* in standard input, from 1; 0 for an operand */
} cli_item;

typedef struct cli_items {
    cli_item *at;
    size_t count;
    bool is_list; /* false only for a single operand */
    char *input;
} cli_items;

/* The first `operand_count` operands. "-" stands for standard input, as does no operand at all
 * unless that is a terminal. It has an item on each line, or several between `separators`. Ends the
 * program if there is no item. */
cli_items cli_read_items(const cli_args *args, size_t operand_count, const char *separators);
void cli_free_items(cli_items *items);

/* Prints "dtypemap: <stdin>:3: message" on stderr, or for an operand no place. */
void cli_report_item(const cli_item *item, const char *message);

/* The worse of two exit statuses: an error, then a refusal, then what was not allowed. */
int cli_worse_status(int a, int b);

/* ---- Typed text into the library's values: identifiers.c. Bad text ends the program. ---- */

extern const cli_option cli_allow_option, cli_among_option, cli_holds_option, cli_label_only_option,
    cli_shape_option, cli_spelling_option;

/* The loaded tables and the platform. */
dtm_scope cli_scope(const cli_args *args);

/* The built-in systems and then the loaded ones, on the platform; false past the last. */
bool cli_system_at(const cli_args *args, size_t index, dtm_view *view);

/* Steps through the rows that the view has, from *index = 0. */
bool cli_next_row(const dtm_view *view, uint32_t *index, dtm_row *row);

/* Some identifier of the view must have a spelling in `form`, unless that is NULL. */
void cli_check_form(const dtm_view *view, const char *form);

/* SYSTEM[@VERSION]. */
dtm_view cli_view(const cli_args *args, const char *text);

/* The same, narrowed by --among. Its list lives until the program ends. */
dtm_view cli_target_view(const cli_args *args, const char *text);

/* SYSTEM[@VERSION]:SPELLING or a spelling alone. `view` may be NULL; a type's has no system. */
dtm_dtype cli_identifier(const cli_args *args, const char *text, dtm_view *view);

/* The same, but a failure is returned, with the message that would have ended the program. */
DTM_NODISCARD dtm_status cli_try_identifier(const cli_args *args, const char *text, dtm_view *view,
                                            dtm_dtype *dtype, dtm_error *error);

/* --allow, as DTM_ALLOW_*. */
uint32_t cli_allow(const cli_args *args);

/* --allow, --holds, --label-only and --shape. The request points to `shape`. */
dtm_request cli_request(const cli_args *args, dtm_shape *shape);

/* ---- Output: output.c ---- */

/* Prints "dtypemap: message" on stderr and exits with CLI_EXIT_ERROR. */
__attribute__((noreturn)) CLI_PRINTF(1) void cli_die(const char *format, ...);

/* cli_die with the error's message, unless `status` is DTM_OK. */
void cli_check(dtm_status status, const dtm_error *error);

/* The exit status that a library status stands for. */
int cli_exit_status(dtm_status status);

/* Flushes stdout and returns `status`, or dies if the results could not be written. */
int cli_finish(int status);

/* Returns its argument, or dies if that is NULL for want of memory. */
void *cli_allocated(void *memory);

/* From now on the program dies when jansson gets no memory, so no JSON call needs a check. */
void cli_guard_json_memory(void);

/* While this is set, such a failure is left to the library, which has files to remove first. */
void cli_library_is_writing(bool is_writing);

/* Untrusted text, escaped and shortened for a message. */
typedef struct cli_text {
    char text[2 * DTM_NAME_MAX + 72];
} cli_text;

cli_text cli_shown(const char *text);

typedef enum cli_style {
    CLI_PLAIN,
    CLI_BOLD,
    CLI_FAINT,
    CLI_RED,
    CLI_GREEN,
    CLI_YELLOW,
    CLI_CYAN
} cli_style;

typedef enum cli_colour { CLI_COLOUR_AUTO, CLI_COLOUR_ALWAYS, CLI_COLOUR_NEVER } cli_colour;

/* Auto is colour on a terminal, unless NO_COLOR is set. */
void cli_set_colour(cli_colour when);

/* printf to stdout, in colour if that is on. */
CLI_PRINTF(2) void cli_print(cli_style style, const char *format, ...);
void cli_put(cli_style style, const char *text); /* the same for plain text, and quicker */

/* The characters in `length` bytes of UTF-8. */
size_t cli_text_width(const char *text, size_t length);

/* Prints prose from `column`, where the cursor is. On a terminal, and only there, it is broken
 * between words and goes on below that column. Does not end the line. */
void cli_print_wrapped(cli_style style, size_t column, const char *text);

/* Whether a line of that width needs no wrapping. */
bool cli_fits_on_line(size_t width);

/* Print the value and release it: as a line, or as part of one when a long list is streamed. */
void cli_print_json(json_t *value);
void cli_put_json(json_t *value);

/* A JSON string, or null for NULL and "". */
json_t *cli_json_text(const char *text);

/* ---- Aligned columns: columns.c ---- */

typedef struct cli_cell {
    size_t start; /* in the text of its columns */
    size_t width;
    cli_style style;
} cli_cell;

/* Start from {.column_count = N}, add cells row by row, then print, which frees them. Columns that
 * are empty below the first row are left out. */
typedef struct cli_columns {
    size_t column_count, cell_count, capacity;
    cli_cell *cells;
    size_t text_size, text_capacity;
    char *text;
} cli_columns;

void cli_add_text(cli_columns *columns, cli_style style, const char *text);
CLI_PRINTF(3) void cli_add_cell(cli_columns *columns, cli_style style, const char *format, ...);
void cli_add_heading(cli_columns *columns, const char *names); /* separated by spaces */
void cli_print_columns(cli_columns *columns);

/* The same, followed by the rows of many items, which are never all in memory. `add_rows` is called
 * twice for each item: to measure its rows, and to print them. The columns must have a heading. */
typedef void cli_row_maker(cli_columns *columns, size_t index, const void *context);
void cli_stream_columns(cli_columns *columns, size_t item_count, cli_row_maker *add_rows,
                        const void *context);

/* ---- Identifiers and plans as text and JSON: plans.c ---- */

cli_text cli_dtype_text(const dtm_dtype *dtype);                /* "onnx:BFLOAT16" */
cli_text cli_code_text(const dtm_dtype *dtype);                 /* "16", "4,16,1" or "" */
cli_text cli_layout_text(const dtm_dtype *dtype);               /* as a table writes it */
cli_text cli_spelled(const dtm_dtype *dtype, const char *form); /* "" if it has none */
const char *cli_role(const dtm_dtype *dtype); /* as a table writes it, or "refused" */
cli_text cli_allow_text(uint32_t allow);      /* "repack,widen" or "exact" */
cli_style cli_verdict_style(dtm_verdict verdict);
json_t *cli_dtype_json(const dtm_dtype *dtype);
json_t *cli_shape_json(const dtm_shape *shape);
json_t *cli_plan_json(const dtm_plan *plan);

/* The identifier's type, or without one its family, or "". */
const char *cli_type_or_family(const dtm_dtype *dtype);

/* The plan of a route, with those of its hops if there are several. */
json_t *cli_route_json(const dtm_plan *plan, const dtm_plan *hops, size_t hop_count,
                       const dtm_operator *op);

/* Here and nearby, `op` is the operator that narrowed the target, or NULL. */
void cli_explain(const dtm_plan *plan, const dtm_operator *op, char reason[DTM_MESSAGE_MAX]);

/* Adds four cells: verdict, target, its number, and a few words on what else it takes. */
void cli_add_plan_cells(cli_columns *columns, const dtm_plan *plan);

/* Reports the result of `map` or `relabel`, and returns the exit status. */
int cli_report_plan(const cli_args *args, dtm_plan *plan, const dtm_plan *hops, size_t hop_count,
                    const dtm_operator *op);

#endif
