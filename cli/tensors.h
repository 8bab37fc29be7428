/* What the verbs for model files share. */
#ifndef CLI_TENSORS_H
#define CLI_TENSORS_H

#include <dtypemap/files.h>

#include "cli.h"

extern const cli_option cli_only_option, cli_tensor_holds_option;

/* An open file, and the tensors of it that --only chooses. */
typedef struct cli_model {
    const char *path;
    dtm_file *file;
    const dtm_file_info *info;
    const dtm_tensor **tensors;
    size_t count;
} cli_model;

/* Opens the first `count` operands, and applies --only and --holds to them. Ends the program on a
 * bad file, or if one of those options finds no tensor. The models live until cli_close_models. */
cli_model *cli_open_models(const cli_args *args, size_t count);
void cli_close_models(void);

/* Zeroed memory that lives as long. */
void *cli_model_memory(size_t count, size_t size);

/* Whether a value of the option is the tensor's name, or a glob that matches it. */
bool cli_names_tensor(const cli_args *args, const char *option, const dtm_tensor *tensor);

/* The next finding, from *index = 0, that is about the file or a chosen tensor; or NULL. */
const dtm_file_finding *cli_next_finding(const cli_args *args, const cli_model *model,
                                         uint32_t *index);

/* Prints the findings on stderr. */
void cli_warn_of_findings(const cli_args *args, const cli_model *model);

/* Escaped, whole, and good until the next call. */
const char *cli_tensor_name(const dtm_tensor *tensor);

/* Starts an object with the tensor's name. One that is not UTF-8 is escaped, and marked so. */
json_t *cli_tensor_json(const dtm_tensor *tensor);

typedef struct cli_shape_text {
    char text[DTM_RANK_MAX * 20 + 2];
} cli_shape_text;

cli_shape_text cli_show_shape(const dtm_shape *shape);
cli_text cli_show_bytes(uint64_t bytes);                   /* "86.7 MiB" */
cli_text cli_show_count(uint64_t count, const char *noun); /* "1 tensor", "2 tensors" */

/* Tensors are alike if they have one label, one type and one `kind`. */
typedef struct cli_member {
    const dtm_tensor *tensor;
    size_t index;
    uint64_t kind;
} cli_member;

/* Puts those that are alike together, each group in the order of `index`. */
void cli_sort_members(cli_member *members, size_t count);
size_t cli_group_end(const cli_member *members, size_t count, size_t start);

/* Of two exit statuses, the one that matters more: an error, a refusal, a lack of permission. */
int cli_worse_status(int a, int b);

#endif
