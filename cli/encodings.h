/* The encodings of scaled weights, for show, list and relabel. */
#ifndef CLI_ENCODINGS_H
#define CLI_ENCODINGS_H

#include "cli.h"

/* Each does the verb's work and returns true if its operands name encodings, else false. */
bool cli_show_encodings(const cli_args *args);
bool cli_relabel_encodings(const cli_args *args, int *status);

int cli_list_encodings(const cli_args *args);

void cli_print_encoding(const dtm_encoding *encoding);

/* Null for a row without a block, and an encoding without its info. */
json_t *cli_block_json(const dtm_row *row);
json_t *cli_encoding_json(const dtm_encoding *encoding);

#endif
