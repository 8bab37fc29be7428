/* The options that choose how values are cast, for every verb that casts. */
#ifndef CLI_RULE_H
#define CLI_RULE_H

#include "cli.h"

extern const cli_option cli_round_option, cli_overflow_option, cli_like_option;

/* --round, --overflow and --like. Bad text ends the program. */
dtm_rule cli_rule(const cli_args *args);

#endif
