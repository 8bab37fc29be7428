/* What one row does to the values that pass through it. */
#include "../plan/internal.h"
#include "judge.h"

static const dtm_request allow_all = {.allow = DTM_ALLOW_ALL};

dtm_dtype dtm_right_answer(const dtm_dtype *from, const dtm_view *view, dtm_verdict *verdict)
{
    dtm_plan plan;
    *verdict = dtm_map(from, view, DTM_ALLOW_ALL, &plan) == DTM_OK
                   ? plan.verdict
                   : (dtm_verdict)DTM_VERDICT_REFUSED;
    return plan.to;
}

/* Whether the row takes a type back out of its carrier, as uint16 to BFLOAT16 may. */
static bool undoes_carrier(const dtm_dtype *carrier, const dtm_view *view, const dtm_dtype *held)
{
    dtm_plan plan;
    return dtm_relabel(held, view, carrier, &allow_all, &plan) == DTM_OK &&
           plan.verdict == DTM_VERDICT_STORAGE;
}

static bool widens(const dtm_dtype *from, const dtm_view *view, const dtm_dtype *to)
{
    dtm_view only = *view;
    dtm_verdict verdict;
    only.among = to;
    only.among_count = 1;
    dtm_right_answer(from, &only, &verdict);
    return verdict == DTM_VERDICT_WIDEN;
}

static void write_plan(dtm_writer *writer, const dtm_plan *plan)
{
    char text[DTM_MESSAGE_MAX];
    dtm_explain(plan, text, sizeof text);
    dtm_write(writer, "%s", text);
}

/* Types of two widths share no bit pattern, so their witness is a value that a cast would lose. */
static void write_lost_value(dtm_writer *writer, const dtm_dtype *from, const dtm_dtype *to)
{
    dtm_number lost;
    if (!from->type || !to->type || from->bits == to->bits ||
        !dtm_find_lost_value(dtm_real_part(to->type), dtm_real_part(from->type), &lost))
        return;
    dtm_write(writer, "; a cast would lose ");
    dtm_write_number(writer, lost, dtm_real_part(from->type)->kind == DTM_KIND_FLOAT);
}

dtm_verdict dtm_row_verdict(const dtm_found_row *row, const dtm_side *keys, const dtm_side *values,
                            dtm_writer *why)
{
    const dtm_dtype *from = &row->key.dtype, *to = &row->value.dtype;
    /* Nothing is known against STRING to PSTRING. */
    if (!from->type && !to->type)
        return DTM_VERDICT_EXACT;
    if ((row->mark == DTM_VERDICT_WIDEN && widens(from, &values->view, to)) ||
        (row->mark == DTM_VERDICT_STORAGE && undoes_carrier(from, &keys->view, to)))
        return row->mark;

    dtm_plan plan;
    if (dtm_relabel(from, &values->view, to, &allow_all, &plan) == DTM_OK) {
        if (plan.verdict != DTM_VERDICT_EXACT)
            write_plan(why, &plan);
        return plan.verdict;
    }
    /* CUDA's int4 holds any small integer, but is four of them. */
    const bool adds_lanes = dtm_lanes(&to->layout) > dtm_lanes(&from->layout);
    if (plan.instead_verdict > DTM_VERDICT_REPACK && !adds_lanes &&
        widens(from, &values->view, to)) {
        dtm_write(why, "%s has no %s: a cast to %s keeps every value, but a relabel does not",
                  to->system->info.name, dtm_type_name(from->type), to->name);
        return DTM_VERDICT_WIDEN;
    }
    write_plan(why, &plan);
    write_lost_value(why, from, to);
    return DTM_VERDICT_REFUSED;
}

uint64_t dtm_item_size(const dtm_dtype *dtype, uint32_t unit)
{
    const uint64_t bits = dtype->type ? dtm_cell_bits(dtype->type, &dtype->layout) : dtype->bits;
    return bits * dtm_lanes(&dtype->layout) * DTM_SIZE_UNIT / (unit == DTM_AUDIT_BYTES ? 8 : 1);
}

bool dtm_has_size(const dtm_dtype *dtype, uint32_t unit, uint64_t size)
{
    const uint64_t stored = dtm_item_size(dtype, unit);
    /* A table of bits may give a narrow type's own width, however it is stored. */
    const bool is_own_width =
        unit == DTM_AUDIT_BITS && dtype->bits < 8 && size == dtype->bits * (uint64_t)DTM_SIZE_UNIT;
    return !stored || size == stored || is_own_width;
}

void dtm_write_size(dtm_writer *writer, uint64_t size, uint32_t unit)
{
    dtm_write(writer, "%lu", (unsigned long)(size / DTM_SIZE_UNIT));
    const char *point = ".";
    for (unsigned rest = (unsigned)(size % DTM_SIZE_UNIT); rest; rest = rest * 10 % DTM_SIZE_UNIT) {
        dtm_write(writer, "%s%u", point, rest * 10 / DTM_SIZE_UNIT);
        point = "";
    }
    dtm_write(writer, " %s%s", unit == DTM_AUDIT_BYTES ? "byte" : "bit",
              size == DTM_SIZE_UNIT ? "" : "s");
}
