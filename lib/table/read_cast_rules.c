#include "read_cast_rules.h"

/* An empty cell means `fallback`, or without one is a fault. The words are in their enum's order.
 */
static uint8_t read_rule_word(dtm_sheet *sheet, const char *column, const char *words,
                              uint8_t fallback)
{
    if (dtm_sheet_cell(sheet, column).length)
        return (uint8_t)(1 + dtm_sheet_choice(sheet, column, words));
    if (!fallback)
        DTM_SHEET_REJECT(sheet, "\"%s\" needs one of: %s", column, words);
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
static bool add_rule(dtm_sheet *sheet, dtm_rule_list *list, dtm_stored_rule rule, dtm_type type)
{
    for (const dtm_stored_rule *other = list->rules; other < list->rules + list->count; other++)
        if (other->type == type && strcmp(other->system, rule.system) == 0 &&
            other->since[0] <= rule.since[0])
            return false;
    rule.type = (uint8_t)type;
    if (list->count == DTM_RULES_MAX)
        DTM_SHEET_FAIL(sheet, DTM_OVERFLOW, "more than %d rules", DTM_RULES_MAX);
    else
        list->rules[list->count++] = rule;
    return true;
}

/* `word` is a type, or a kind of type. */
static void add_rules(dtm_sheet *sheet, const dtm_table_context *context, const dtm_system *system,
                      dtm_slice word, dtm_stored_rule rule, dtm_rule_list *list)
{
    const uint8_t kind = dtm_is_word(word, "integer") ? DTM_KIND_INTEGER
                         : dtm_is_word(word, "float") ? DTM_KIND_FLOAT
                                                      : 0;
    const dtm_type named = kind ? DTM_TYPE_NONE : dtm_sheet_type(sheet, context, word);
    bool applies = false;
    for (dtm_type type = 1; type <= context->type_count; type++)
        if ((type == named || context->types[type].kind == kind) &&
            !context->types[type].component && system_has_type(system, type))
            applies |= add_rule(sheet, list, rule, type);
    if (!applies)
        DTM_SHEET_REJECT(sheet,
                         "this rule for %s would never apply: %s has no such real type, or an "
                         "earlier row covers it",
                         dtm_quote(word).text, system->info.name);
}

static void read_rule_row(dtm_sheet *sheet, const dtm_table_context *context, dtm_rule_list *list)
{
    static const char overflows[] = "error saturate nonfinite";
    const dtm_slice name = dtm_sheet_cell(sheet, "system");
    const dtm_system *system = dtm_context_system(context, name);
    if (!system) {
        DTM_SHEET_REJECT(sheet, "unknown system %s", dtm_quote(name).text);
        return;
    }
    dtm_stored_rule rule;
    memset(&rule, 0, sizeof rule);
    dtm_writer writer = dtm_writer_on(rule.system, sizeof rule.system);
    dtm_write(&writer, "%s", system->info.name);
    dtm_sheet_versions(sheet, system, "since", rule.since);
    rule.round = read_rule_word(sheet, "round", "nearest-even nearest-away toward-zero up down", 0);
    rule.overflow = read_rule_word(sheet, "overflow", overflows, 0);
    rule.infinity = read_rule_word(sheet, "infinity", overflows, rule.overflow);
    rule.underflow = read_rule_word(sheet, "underflow", overflows, rule.overflow);
    rule.zero = read_rule_word(sheet, "zero", overflows, rule.overflow);
    read_rule_word(sheet, "checked", "run read", 0);

    dtm_slice types = dtm_sheet_cell(sheet, "types");
    if (!types.length || !dtm_sheet_cell(sheet, "source").length)
        DTM_SHEET_REJECT(sheet, "a rule needs its types and its upstream source");
    for (dtm_slice word; (word = dtm_next_word(&types, " ")).length;)
        add_rules(sheet, context, system, word, rule, list);
}

dtm_status dtm_read_cast_rules(const char *path, dtm_slice text, const dtm_table_context *context,
                               dtm_rule_list *list, dtm_error *error)
{
    dtm_sheet sheet;
    list->count = 0;
    dtm_sheet_open(&sheet, path, text,
                   "system types since round overflow infinity underflow zero source checked",
                   error);
    while (dtm_sheet_next(&sheet))
        read_rule_row(&sheet, context, list);
    return dtm_sheet_close(&sheet);
}
