/* A type's card: its bit fields, limits and special values. */
#ifndef CLI_CARD_H
#define CLI_CARD_H

#include "cli.h"

/* "16-bit float", "8-bit unsigned integer". */
cli_text cli_kind_text(const dtm_type_info *type);

void cli_print_card(const dtm_type_info *type);
json_t *cli_card_json(const dtm_type_info *type);

#endif
