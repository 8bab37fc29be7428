/* Choosing among a target's identifiers: the same type, else a carrier or a wider type. */
#include "internal.h"

enum { RANK_NEVER = INT32_MAX };

static uint32_t target_count(const dtm_targets *targets)
{
    const dtm_view *view = &targets->view;
    return view->among ? view->among_count : view->system->info.row_count;
}

void dtm_spell_as_listed(dtm_dtype *member)
{
    const char *form = member->system && member->form > DTM_FORM_CODE
                           ? dtm_form_name(member->system, member->form)
                           : "name";
    if (dtm_spell(member, form, strlen(form), member->name, NULL) != DTM_OK)
        member->name[0] = '\0';
}

static bool target_at(const dtm_targets *targets, uint32_t index, dtm_dtype *dtype)
{
    const dtm_view *view = &targets->view;
    if (view->among) {
        *dtype = view->among[index];
        dtm_spell_as_listed(dtype);
        return dtype->type && !(dtype->flags & DTM_DTYPE_PLACEHOLDER) && dtype->name[0];
    }
    const dtm_stored_row *row = &view->system->rows[index];
    if (!dtm_is_emitted(row) || !dtm_view_has(view, row))
        return false;
    dtm_fill_dtype(view, index, DTM_FORM_NAME, dtype);
    return true;
}

/* Of several rows for one type, the lowest rank wins. From the worst fault down: an unspecified
 * packing, another packing, another byte order, lanes that the contents lack, and lanes that they
 * would lose. For labels only, lanes go first, as nothing else costs a step. */
static int32_t rank_layout(const dtm_contents *contents, const dtm_dtype *to)
{
    const dtm_layout *have = &contents->layout, *layout = &to->layout;
    const int32_t bytes = (layout->packing == DTM_PACKING_UNSPECIFIED) << 2 |
                          (layout->packing != have->packing) << 1 |
                          (layout->byte_order != have->byte_order);
    const int32_t lanes =
        (layout->lanes != have->lanes && layout->lanes > 1) << 1 |
        (contents->loose_lanes ? layout->lanes > 1 : layout->lanes != have->lanes);
    return contents->label_only ? lanes << 3 | bytes : bytes << 2 | lanes;
}

static int32_t rank_same(const dtm_contents *contents, const dtm_type_info *to)
{
    return to->id == contents->type ? 0 : (int32_t)RANK_NEVER;
}

/* The contents' own width before bytes, unsigned before signed. dtm_fit_carrier rejects the rest.
 */
static int32_t rank_carrier(const dtm_contents *contents, const dtm_type_info *to)
{
    if (to->kind != DTM_KIND_INTEGER)
        return to->id == dtm_builtin_types[contents->type].component ? 0 : (int32_t)RANK_NEVER;
    return to->bits << 1 | to->is_signed;
}

/* Integers before floats; then the same signedness, the narrowest, the most mantissa, the id. */
static int32_t rank_wider(const dtm_contents *contents, const dtm_type_info *to)
{
    const dtm_type_info *from = dtm_real_part(contents->type), *part = dtm_real_part(to->id);
    if (to->id == contents->type || to->kind == DTM_KIND_BOOL ||
        (from->kind == DTM_KIND_BOOL && to->bits < 8) || !dtm_type_holds(to->id, contents->type))
        return RANK_NEVER;
    return (part->kind == DTM_KIND_FLOAT) << 23 | (part->is_signed != from->is_signed) << 22 |
           to->bits << 14 | (63 - part->mantissa_bits) << 8 | (int32_t)to->id;
}

/* Completes `best` with the first-ranked target that fits. `verdict` is exact for the same type. */
static dtm_status best_of(const dtm_contents *contents, const dtm_targets *targets,
                          dtm_verdict verdict, const dtm_plan *started, dtm_plan *best)
{
    const bool any_lanes = !targets->view.among && dtm_has_lanes(targets->view.system);
    int32_t best_rank = RANK_NEVER;
    dtm_status best_status = DTM_REFUSED;
    for (uint32_t i = 0; i < target_count(targets); i++) {
        dtm_dtype to;
        if (!target_at(targets, i, &to))
            continue;
        const dtm_type_info *type = &dtm_builtin_types[to.type];
        int32_t rank = verdict == DTM_VERDICT_STORAGE ? rank_carrier(contents, type)
                       : verdict == DTM_VERDICT_WIDEN ? rank_wider(contents, type)
                                                      : rank_same(contents, type);
        if (rank == RANK_NEVER || (rank = rank << 5 | rank_layout(contents, &to)) >= best_rank)
            continue;
        dtm_plan trial = *started;
        const dtm_status status =
            verdict == DTM_VERDICT_STORAGE ? dtm_fit_carrier(contents, &to, &trial)
            : verdict == DTM_VERDICT_WIDEN ? dtm_fit_wider(contents, &to, any_lanes, &trial)
                                           : dtm_fit_same(contents, &to, any_lanes, &trial);
        if (status != DTM_REFUSED) {
            best_rank = rank;
            best_status = status;
            *best = trial;
        }
    }
    return best_status;
}

/* For the explanation of a fallback or refusal: whether the target lacks the type or only this
 * shape, its widest type of a like kind, and any row that has the type's name but is another. */
static void note_what_is_lacking(const dtm_contents *contents, const dtm_targets *targets,
                                 dtm_plan *plan)
{
    const dtm_type_info *from = &dtm_builtin_types[contents->type];
    int nearest_rank = -1;
    plan->detail[DTM_DETAIL_WHY] = DTM_WHY_LACKS_TYPE;
    plan->detail[DTM_DETAIL_IS_TENSOR] = contents->has_shape;
    for (uint32_t i = 0; i < target_count(targets); i++) {
        dtm_dtype to;
        if (!target_at(targets, i, &to))
            continue;
        const dtm_type_info *type = &dtm_builtin_types[to.type];
        const bool same_kind = type->kind == from->kind;
        const int rank = (same_kind && from->kind == DTM_KIND_FLOAT) << 10 | type->bits << 2 |
                         same_kind << 1 | (type->is_signed == from->is_signed);
        if (!type->component == !from->component && rank > nearest_rank) {
            nearest_rank = rank;
            plan->detail[DTM_DETAIL_NEAREST] = to.type;
        }
        if (to.type == contents->type)
            plan->detail[DTM_DETAIL_WHY] = DTM_WHY_LACKS_SHAPE;
    }
    dtm_dtype same_name;
    if (targets->view.system &&
        dtm_parse_listed(&targets->view, dtm_slice_of(from->name), &same_name) == DTM_OK &&
        (same_name.type != contents->type || (same_name.flags & DTM_DTYPE_PLACEHOLDER)))
        plan->detail[DTM_DETAIL_LOOK_ALIKE] = same_name.row + 1u;
}

dtm_status dtm_check_allowed(dtm_plan *plan, uint32_t allow)
{
    return plan->status = plan->needs & ~allow ? DTM_NOT_ALLOWED : DTM_OK;
}

/* The best plan with one verdict. There is none if the status is DTM_REFUSED. */
typedef struct fallback {
    dtm_status status;
    dtm_plan plan;
} fallback;

static bool is_allowed(const fallback *way, uint32_t allow)
{
    return way->status != DTM_REFUSED && !(way->plan.needs & ~allow);
}

static dtm_status take_fallback(const fallback *taken, const fallback *other, dtm_plan *plan)
{
    if (taken->status != DTM_OK)
        return taken->status;
    *plan = taken->plan;
    if (other->status == DTM_OK) {
        plan->instead = other->plan.to;
        plan->instead_verdict = other->plan.verdict;
    }
    return DTM_OK;
}

static dtm_status choose_fallback(const dtm_contents *contents, const dtm_targets *targets,
                                  uint32_t allow, const dtm_plan *started, dtm_plan *plan)
{
    fallback storage, widened;
    storage.status = DTM_REFUSED;
    if (!targets->is_allow_list)
        storage.status = best_of(contents, targets, DTM_VERDICT_STORAGE, started, &storage.plan);
    widened.status = best_of(contents, targets, DTM_VERDICT_WIDEN, started, &widened.plan);

    /* Floats prefer storage. Integers and bool are more use as values than as bits. */
    const bool is_float = dtm_real_part(contents->type)->kind == DTM_KIND_FLOAT;
    const fallback *preferred = is_float ? &storage : &widened;
    const fallback *other = is_float ? &widened : &storage;
    if (is_allowed(preferred, allow))
        return take_fallback(preferred, other, plan);
    if (is_allowed(other, allow) || preferred->status == DTM_REFUSED)
        return take_fallback(other, preferred, plan);
    /* Neither is allowed, so the preferred one is reported. */
    return take_fallback(preferred, other, plan);
}

dtm_status dtm_choose(const dtm_contents *contents, const dtm_targets *targets, uint32_t allow,
                      dtm_plan *plan)
{
    dtm_plan started = *plan;
    started.detail[DTM_DETAIL_WHY] = DTM_WHY_SAME_TYPE;
    dtm_status status = best_of(contents, targets, DTM_VERDICT_EXACT, &started, plan);
    if (status == DTM_REFUSED) {
        note_what_is_lacking(contents, targets, &started);
        status = choose_fallback(contents, targets, allow, &started, plan);
    }
    if (status == DTM_OK)
        return dtm_check_allowed(plan, allow);
    *plan = started;
    return dtm_refuse_plan(plan, status,
                           status == DTM_OVERFLOW ? (uint32_t)DTM_WHY_TOO_LARGE
                                                  : started.detail[DTM_DETAIL_WHY]);
}
