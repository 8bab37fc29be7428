#include "read_cast_rules.h"

/* An empty cell means `fallback`, or without one is a fault. The words are in their enum's order.
 */
static uint8_t read_rule_word(dtm_tsv *tsv, const char *column, const char *words, uint8_t fallback)
{
    if (dtm_tsv_cell(tsv, column).length)
        return (uint8_t)(1 + dtm_tsv_choice(tsv, column, words));
    if (!fallback)
        DTM_TSV_REJECT(tsv, "\"%s\" needs one of: %s", column, words);
    return fallback;
}

static bool system_has_type(const dtm_system *system, dtm_type type)
{
    for (uint32_t i = 0; i < system->info.row_count; i++)
        if (system->rows[i].type == type && dtm_is_emitted(&system->rows[i]))
            return true;
    return false;
}

/* Adds the rule, unless an earlier one would always be found first. */
static bool add_rule(dtm_tsv *tsv, dtm_rule_list *list, dtm_stored_rule rule, dtm_type type)
{
    for (const dtm_stored_rule *other = list->rules; other < list->rules + list->count; other++)
        if (other->type == type && strcmp(other->system, rule.system) == 0 &&
            other->since[0] <= rule.since[0])
            return false;
    rule.type = (uint8_t)type;
    if (list->count == DTM_RULES_MAX)
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than %d rules", DTM_RULES_MAX);
    else
        list->rules[list->count++] = rule;
    return true;
}

/* `word` is a type, or a kind of type. */
static void add_rules(dtm_tsv *tsv, const dtm_table_context *context, const dtm_system *system,
                      dtm_slice word, dtm_stored_rule rule, dtm_rule_list *list)
{
    const uint8_t kind = dtm_is_word(word, "integer") ? DTM_KIND_INTEGER
                         : dtm_is_word(word, "float") ? DTM_KIND_FLOAT
                                                      : 0;
    const dtm_type named = kind ? DTM_TYPE_NONE : dtm_tsv_type(tsv, context, word);
    bool applies = false;
    for (dtm_type type = 1; type <= context->type_count; type++)
        if ((type == named || context->types[type].kind == kind) &&
            !context->types[type].component && system_has_type(system, type))
            applies |= add_rule(tsv, list, rule, type);
    if (!applies)
        DTM_TSV_REJECT(tsv,
                       "this rule for %s would never apply: %s has no such real type, or an "
                       "earlier row covers it",
                       dtm_quote(word).text, system->info.name);
}

static void read_rule_row(dtm_tsv *tsv, const dtm_table_context *context, dtm_rule_list *list)
{
    static const char overflows[] = "error saturate nonfinite";
    const dtm_slice name = dtm_tsv_cell(tsv, "system");
    const dtm_system *system = dtm_context_system(context, name);
    if (!system) {
        DTM_TSV_REJECT(tsv, "unknown system %s", dtm_quote(name).text);
        return;
    }
    dtm_stored_rule rule;
    memset(&rule, 0, sizeof rule);
    dtm_writer writer = dtm_writer_on(rule.system, sizeof rule.system);
    dtm_write(&writer, "%s", system->info.name);
    dtm_tsv_versions(tsv, system, "since", rule.since);
    rule.round = read_rule_word(tsv, "round", "nearest-even nearest-away toward-zero up down", 0);
    rule.overflow = read_rule_word(tsv, "overflow", overflows, 0);
    rule.infinity = read_rule_word(tsv, "infinity", overflows, rule.overflow);
    rule.underflow = read_rule_word(tsv, "underflow", overflows, rule.overflow);
    rule.zero = read_rule_word(tsv, "zero", overflows, rule.overflow);
    rule.range_first = read_rule_word(tsv, "range-first", "no yes", 1) == 2;
    read_rule_word(tsv, "checked", "run read", 0);

    dtm_slice types = dtm_tsv_cell(tsv, "types");
    if (!types.length || !dtm_tsv_cell(tsv, "source").length)
        DTM_TSV_REJECT(tsv, "a rule needs its types and its upstream source");
    for (dtm_slice word; (word = dtm_next_word(&types, " ")).length;)
        add_rules(tsv, context, system, word, rule, list);
}

dtm_status dtm_read_cast_rules(const char *path, dtm_slice text, const dtm_table_context *context,
                               dtm_rule_list *list, dtm_error *error)
{
    dtm_tsv tsv;
    list->count = 0;
    dtm_tsv_open(
        &tsv, path, text,
        "system types since round overflow infinity underflow zero range-first source checked",
        error);
    while (dtm_tsv_next(&tsv))
        read_rule_row(&tsv, context, list);
    return dtm_tsv_close(&tsv);
}
