#include "rule.h"

#include <strings.h>

const cli_option cli_round_option = {
    "round", "MODE", "nearest-even (default), nearest-away, toward-zero, up or down", 0, false};
const cli_option cli_overflow_option = {
    "overflow", "RULE", "out of range: error (default), saturate or nonfinite", 0, false};
const cli_option cli_like_option = {
    "like", "SYSTEM", "default to the rule of paddle, onnx[@opsetN], torch or ml_dtypes", 0, false};

/* The number, from 1, of the option's word; 0 if the option is not given. */
static uint32_t chosen_word(const cli_args *args, const cli_option *option,
                            const char *(*name_of)(uint32_t))
{
    const char *word = cli_value(args, option->name);
    char known[128] = "";
    if (!word)
        return 0;
    for (uint32_t choice = 1, length = 0; name_of(choice)[0]; choice++) {
        if (strcasecmp(word, name_of(choice)) == 0)
            return choice;
        length += (uint32_t)snprintf(known + length, sizeof known - length, "%s%s",
                                     choice == 1              ? ""
                                     : name_of(choice + 1)[0] ? ", "
                                                              : " or ",
                                     name_of(choice));
    }
    cli_die("--%s takes %s, not \"%s\"", option->name, known, cli_shown(word).text);
}

dtm_rule cli_rule(const cli_args *args)
{
    const char *like = cli_value(args, cli_like_option.name);
    return (dtm_rule){.like = like ? cli_view(args, like) : (dtm_view){0},
                      .round = chosen_word(args, &cli_round_option, dtm_round_name),
                      .overflow = chosen_word(args, &cli_overflow_option, dtm_overflow_name)};
}
