#include "rule.h"

#include <string.h>

const cli_option cli_round_option = {
    "round", "MODE", "nearest-even (default), nearest-away, toward-zero, up or down", 0, false};
const cli_option cli_overflow_option = {
    "overflow", "RULE", "out of range: error (default), saturate or nonfinite", 0, false};
const cli_option cli_like_option = {
    "like", "SYSTEM", "default to the rule of paddle, onnx[@opsetN], torch or ml_dtypes", 0, false};

dtm_rule cli_rule(const cli_args *args)
{
    const cli_option *const options[] = {&cli_like_option, &cli_round_option, &cli_overflow_option};
    dtm_rule rule = {0};
    dtm_error error;
    for (size_t i = 0; i < CLI_COUNT(options); i++) {
        const char *name = options[i]->name, *text = cli_value(args, name);
        if (text)
            cli_check(dtm_rule_set(&rule, name, text, strlen(text), &error), &error);
    }
    rule.like.platform = args->platform;
    return rule;
}
