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

static uint32_t first_set(uint32_t choice, uint32_t fallback) { return choice ? choice : fallback; }

static dtm_status fail_on_type(dtm_type type, dtm_error *error)
{
    return dtm_fail(error, DTM_INVALID, "%lu is no type id", (unsigned long)type);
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
                        "the rule has a field that is no DTM_ROUND_* or DTM_OVERFLOW_*");
    const dtm_stored_rule *base = asked.like.system ? find_stored_rule(&asked.like, to) : &strict;
    if (!base)
        return fail_without_rule(&asked.like, to, error);
    memset(resolved, 0, sizeof *resolved);
    resolved->round = first_set(asked.round, base->round);
    resolved->overflow = first_set(asked.overflow, base->overflow);
    resolved->infinity = first_set(asked.infinity, first_set(asked.overflow, base->infinity));
    resolved->underflow = first_set(asked.underflow, first_set(asked.overflow, base->underflow));
    resolved->zero = first_set(asked.zero, first_set(asked.overflow, base->zero));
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
                            dtm_error *error)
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
    dtm_write(&writer, "; to cast it anyway, set overflow to saturate%s",
              to->nan == DTM_NAN_NONE ? "" : " or nonfinite");
    return DTM_REFUSED;
}
