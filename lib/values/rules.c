/* From what the caller asks for to the rule that a cast follows, and why that refuses a value. */
#include "internal.h"

const char *dtm_round_name(dtm_round round)
{
    static const char names[][16] = {"",   "nearest-even", "nearest-away", "toward-zero",
                                     "up", "down"};
    return names[round < DTM_COUNT(names) ? round : 0];
}

const char *dtm_overflow_name(dtm_overflow overflow)
{
    static const char names[][16] = {"", "error", "saturate", "nonfinite"};
    return names[overflow < DTM_COUNT(names) ? overflow : 0];
}

const char *dtm_outcome_name(dtm_outcome outcome)
{
    static const char names[][16] = {"exact", "rounded", "flushed", "clamped", "nonfinite"};
    return outcome < DTM_COUNT(names) ? names[outcome] : "";
}

static bool is_same_word(dtm_slice text, const char *word)
{
    size_t i = 0;
    while (i < text.length && word[i] &&
           (text.text[i] == '_' ? '-' : dtm_lower(text.text[i])) == word[i])
        i++;
    return i == text.length && !word[i];
}

/* Sets `*choice` to the number, from 1, that `name_of` has the text for. */
static dtm_status choose_word(const char *field, const char *(*name_of)(uint32_t), dtm_slice text,
                              uint32_t *choice, dtm_error *error)
{
    for (uint32_t number = 1; name_of(number)[0]; number++) {
        if (is_same_word(text, name_of(number))) {
            *choice = number;
            return DTM_OK;
        }
    }
    dtm_writer writer = dtm_begin_error(error, DTM_INVALID);
    dtm_write(&writer, "%s takes %s", field, name_of(1));
    for (uint32_t number = 2; name_of(number)[0]; number++)
        dtm_write(&writer, "%s %s", name_of(number + 1)[0] ? "," : " or", name_of(number));
    dtm_write(&writer, ", not %s", dtm_quote(text).text);
    return DTM_INVALID;
}

dtm_status dtm_rule_set(dtm_rule *rule, const char *field, const char *text, size_t length,
                        dtm_error *error)
{
    const dtm_slice word = dtm_trim(dtm_slice_at(text, length));
    if (strcmp(field, "like") == 0) {
        dtm_view like;
        const dtm_status status = dtm_view_parse(text, length, NULL, 0, &like, error);
        if (status == DTM_OK)
            rule->like = like;
        return status;
    }
    if (strcmp(field, "round") == 0)
        return choose_word(field, dtm_round_name, word, &rule->round, error);
    dtm_overflow *overflow = strcmp(field, "overflow") == 0    ? &rule->overflow
                             : strcmp(field, "infinity") == 0  ? &rule->infinity
                             : strcmp(field, "underflow") == 0 ? &rule->underflow
                             : strcmp(field, "zero") == 0      ? &rule->zero
                                                               : NULL;
    if (overflow)
        return choose_word(field, dtm_overflow_name, word, overflow, error);
    return dtm_fail(error, DTM_INVALID,
                    "a rule has no field %s; it has like, round, overflow, infinity, underflow "
                    "and zero",
                    dtm_quote(dtm_slice_of(field)).text);
}

static bool view_has_type(const dtm_view *view, dtm_type type)
{
    const dtm_system *system = view->system;
    for (uint32_t i = 0; i < system->info.row_count; i++)
        if (system->rows[i].type == type && dtm_view_has(view, &system->rows[i]))
            return true;
    return false;
}

static const dtm_stored_rule *find_stored_rule(const dtm_view *view, dtm_type to)
{
    const dtm_type part = dtm_real_part(to)->id;
    const uint32_t scale = view->version >> DTM_VERSION_BITS; /* from 1; 0 is the newest version */
    const uint64_t version = view->version & dtm_low_mask(DTM_VERSION_BITS);
    for (const dtm_stored_rule *row = dtm_builtin_rules; row->type; row++)
        if (row->type == part && strcmp(row->system, view->system->info.name) == 0 &&
            (!scale || row->since[scale - 1] <= version))
            return view_has_type(view, to) ? row : NULL;
    return NULL;
}

static dtm_status fail_without_rule(const dtm_view *view, dtm_type to, dtm_error *error)
{
    char name[DTM_NAME_MAX];
    dtm_view_name(view, name, sizeof name);
    dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    dtm_write(&writer, "%s has no rule for a cast to %s; choose the rounding and overflow yourself",
              name, dtm_type_name(to));
    const char *lead = ", or cast like";
    for (uint32_t i = 0; i < dtm_system_count(); i++) {
        const dtm_view other = dtm_view_of(dtm_system_at(i));
        if (find_stored_rule(&other, to)) {
            dtm_write(&writer, "%s %s", lead, other.system->info.name);
            lead = " or";
        }
    }
    return DTM_UNKNOWN;
}

static uint32_t first_set(uint32_t choice, uint32_t other) { return choice ? choice : other; }

static dtm_status fail_on_type(dtm_type type, dtm_error *error)
{
    return dtm_fail(error, DTM_INVALID, "%lu is not a type id", (unsigned long)type);
}

dtm_status dtm_fail_on_reserved(const char *name, dtm_error *error)
{
    return dtm_fail(
        error, DTM_INVALID,
        "a reserved field of the %s is not zero; zero the whole struct before filling it", name);
}

dtm_status dtm_rule_resolve(const dtm_rule *rule, dtm_type to, dtm_rule *resolved, dtm_error *error)
{
    static const dtm_stored_rule strict = {"",
                                           0,
                                           DTM_ROUND_NEAREST_EVEN,
                                           DTM_OVERFLOW_ERROR,
                                           DTM_OVERFLOW_ERROR,
                                           DTM_OVERFLOW_ERROR,
                                           DTM_OVERFLOW_ERROR,
                                           0,
                                           {0}};
    dtm_rule asked;
    memset(&asked, 0, sizeof asked);
    if (rule)
        asked = *rule;
    if (!dtm_type_get(to))
        return fail_on_type(to, error);
    if (asked.round > DTM_ROUND_DOWN || asked.overflow > DTM_OVERFLOW_NONFINITE ||
        asked.infinity > DTM_OVERFLOW_NONFINITE || asked.underflow > DTM_OVERFLOW_NONFINITE ||
        asked.zero > DTM_OVERFLOW_NONFINITE)
        return dtm_fail(error, DTM_INVALID,
                        "a field of the rule is not one of DTM_ROUND_* or DTM_OVERFLOW_*");
    if (!dtm_words_are_zero(asked.reserved, DTM_COUNT(asked.reserved)) ||
        !dtm_words_are_zero(asked.like.reserved, DTM_COUNT(asked.like.reserved)))
        return dtm_fail_on_reserved("rule", error);
    const dtm_stored_rule *base = asked.like.system ? find_stored_rule(&asked.like, to) : &strict;
    if (!base)
        return fail_without_rule(&asked.like, to, error);
    memset(resolved, 0, sizeof *resolved);
    resolved->round = first_set(asked.round, base->round);
    resolved->overflow = first_set(asked.overflow, base->overflow);
    resolved->infinity = first_set(asked.infinity, first_set(asked.overflow, base->infinity));
    resolved->underflow = first_set(asked.underflow, first_set(asked.overflow, base->underflow));
    resolved->zero = first_set(asked.zero, first_set(asked.overflow, base->zero));
    resolved->range_first = asked.range_first || (base->range_first && !asked.round);
    return DTM_OK;
}

dtm_status dtm_prepare_caster(dtm_type from, dtm_type to, const dtm_rule *rule, dtm_caster *caster,
                              dtm_error *error)
{
    const dtm_type_info *source = dtm_type_get(from), *target = dtm_type_get(to);
    if (!source || !target)
        return fail_on_type(source ? to : from, error);
    if (!source->component != !target->component)
        return dtm_fail(error, DTM_REFUSED,
                        "%s cannot be cast to %s: complex types cast only to each other",
                        source->name, target->name);
    caster->from = dtm_real_part(from);
    caster->to = dtm_real_part(to);
    caster->limits = dtm_limits_of(caster->to);
    const dtm_status status = dtm_rule_resolve(rule, to, &caster->rule, error);
    /* Widening changes no value, whatever the rule. */
    if (status == DTM_OK && caster->rule.infinity == DTM_OVERFLOW_SATURATE &&
        caster->to->has_infinity && caster->to->bits > caster->from->bits &&
        dtm_type_holds(to, from))
        caster->rule.infinity = DTM_OVERFLOW_ERROR;
    return status;
}

static void write_limit(dtm_writer *writer, const char *lead, const dtm_type_info *type,
                        uint64_t bits)
{
    const dtm_scalar limit = {type->id, 0, {bits, 0}};
    char text[DTM_SCALAR_TEXT_MAX];
    dtm_scalar_text(&limit, text, sizeof text);
    dtm_write(writer, "%s %s", lead, text);
}

dtm_status dtm_refuse_value(const dtm_caster *caster, dtm_outcome fault, const char *subject,
                            bool advises, dtm_error *error)
{
    const dtm_type_info *to = caster->to;
    if (fault == DTM_FAULT_NAN || fault == DTM_FAULT_NEGATIVE)
        return dtm_fail(error, DTM_REFUSED, "%s cannot become %s, which has no %s", subject,
                        to->name, fault == DTM_FAULT_NAN ? "NaN" : "negative values");
    dtm_writer writer = dtm_begin_error(error, DTM_REFUSED);
    dtm_write(&writer, "%s is outside the range of %s,", subject, to->name);
    write_limit(&writer, "", to, caster->limits.lowest_bits);
    write_limit(&writer, to->kind == DTM_KIND_BOOL ? " or" : " to", to,
                caster->limits.highest_bits);
    if (advises)
        dtm_write(&writer, "; to cast it anyway, set overflow to saturate%s",
                  to->nan == DTM_NAN_NONE ? "" : " or nonfinite");
    if (caster->from && dtm_differ_in_bias(caster->from, to))
        dtm_write(&writer, DTM_RESCALE_ADVICE);
    return DTM_REFUSED;
}
