/* What the verbs for model files share. */
#ifndef CLI_TENSORS_H
#define CLI_TENSORS_H

#include <dtypemap/files.h>

#include "../cli.h"

extern const cli_option cli_only_option, cli_tensor_holds_option;

/* An open file, and the tensors of it that --only selects. */
typedef struct cli_model {
    const char *path;
    dtm_file *file;
    const dtm_file_info *info;
    const dtm_selection *selection;
} cli_model;

/* Each ends the program on a failure. What they return lives until cli_close_models. */

/* Opens operand `index`, which is 0 or 1. */
dtm_file *cli_open_file(const cli_args *args, size_t index);

/* Opens the first `count` operands, and applies --only and --holds to them. */
const cli_model *cli_open_models(const cli_args *args, size_t count);

/* All the values of an option. */
dtm_strings cli_strings(const cli_args *args, const char *option);

/* --only and --holds. */
dtm_select_options cli_select_options(const cli_args *args);

/* Zeroed memory. */
void *cli_model_memory(size_t count, size_t size);

void cli_close_models(void);

/* Prints the selection's findings on stderr. */
void cli_warn_of_findings(const char *path, const dtm_selection *selection);

/* Whether the text is ASCII that needs no escape, on a terminal or in JSON. */
bool cli_is_plain(const char *text, size_t length);

/* Escaped, whole, and good until the next call. */
const char *cli_tensor_name(const dtm_tensor *tensor);

/* Starts an object with the tensor's name. One that is not UTF-8 is escaped, and marked so. */
json_t *cli_tensor_json(const dtm_tensor *tensor);

typedef struct cli_shape_text {
    char text[DTM_RANK_MAX * 20 + 2];
} cli_shape_text;

typedef struct cli_digits {
    char text[24];
} cli_digits;

cli_digits cli_show_number(uint64_t number); /* several times as fast as printf */
cli_shape_text cli_show_shape(const dtm_shape *shape);
cli_text cli_show_bytes(uint64_t bytes);                   /* "86.7 MiB" */
cli_text cli_show_count(uint64_t count, const char *noun); /* "1 tensor", "2 tensors" */

#endif
