/* A plan in words. */
#include "internal.h"

#ifdef DTM_NO_EXPLANATIONS

size_t dtm_explain(const dtm_plan *plan, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    if (plan->verdict)
        dtm_write(&writer, "%s (%s)", dtm_verdict_name(plan->verdict),
                  dtm_status_text(plan->status));
    return writer.length;
}

#else

static dtm_view target_view(const dtm_plan *plan)
{
    dtm_view view = dtm_view_of(plan->target_system);
    view.version = plan->detail[DTM_DETAIL_VERSION];
    view.platform = plan->detail[DTM_DETAIL_PLATFORM];
    return view;
}

static void write_note(dtm_writer *writer, const char *note)
{
    if (note[0])
        dtm_write(writer, " (%.200s)", note);
}

static void write_target(dtm_writer *writer, const dtm_plan *plan)
{
    const dtm_view view = target_view(plan);
    char name[2 * DTM_NAME_MAX] = "the target";
    if (view.system)
        dtm_view_name(&view, name, sizeof name);
    dtm_write(writer, "%s", plan->detail[DTM_DETAIL_ALLOW_LIST] ? "the allow-list" : name);
}

/* "numpy has no bfloat16", and what might make a reader doubt it. */
static void write_lack(dtm_writer *writer, const dtm_plan *plan)
{
    const dtm_view view = target_view(plan);
    const dtm_system *system = view.system;
    write_target(writer, plan);
    if (plan->detail[DTM_DETAIL_WHY] == DTM_WHY_LACKS_SHAPE) {
        dtm_write(writer, " cannot hold %s in this shape", dtm_type_name(plan->source_type));
        return;
    }
    dtm_write(writer, " has no %s", dtm_type_name(plan->source_type));
    if (plan->detail[DTM_DETAIL_LOOK_ALIKE]) {
        write_note(writer,
                   system->text + system->rows[plan->detail[DTM_DETAIL_LOOK_ALIKE] - 1].note);
        return;
    }
    for (uint32_t i = 0;
         system && !plan->detail[DTM_DETAIL_ALLOW_LIST] && i < system->info.row_count; i++) {
        const dtm_stored_row *row = &system->rows[i];
        if (row->type == plan->source_type && !dtm_view_has(&view, row) && dtm_is_emitted(row)) {
            dtm_write(writer, " (%s has it", system->info.name);
            dtm_write_availability(writer, &view, row);
            dtm_write(writer, ")");
            return;
        }
    }
}

static void write_steps(dtm_writer *writer, const dtm_plan *plan)
{
    const dtm_layout *from = &plan->source_layout, *to = &plan->layout;
    if (plan->steps & DTM_STEP_SWAP)
        dtm_write(writer, "; the bytes must be swapped to %s-endian",
                  to->byte_order == DTM_ORDER_BIG ? "big" : "little");
    if (!plan->label_only &&
        (from->packing == DTM_PACKING_UNSPECIFIED || to->packing == DTM_PACKING_UNSPECIFIED))
        dtm_write(writer, "; the packing is unspecified, so ask whatever handles the data");
    else if (plan->steps & DTM_STEP_REPACK)
        dtm_write(writer, "; the elements must go from %s to %s",
                  from->packing ? dtm_packing_name(from->packing) : "a byte each",
                  to->packing ? dtm_packing_name(to->packing) : "a byte each");
    if (!(plan->steps & DTM_STEP_RESHAPE))
        return;
    if (plan->has_shape) {
        char shape[80];
        const bool whole = dtm_shape_text(&plan->shape, shape, sizeof shape) < sizeof shape;
        dtm_write(writer, "; the shape becomes %s%s", shape, whole ? "" : "...");
    } else if (plan->tag[0] && dtm_builtin_types[plan->type].component) {
        dtm_write(writer, "; the shape gains a last dimension of 2");
    } else if (plan->tag[0] && dtm_is_packed(to->packing) && plan->to.bits == 8) {
        dtm_write(writer, "; the last dimension counts bytes");
    } else if (to->lanes > 1) {
        dtm_write(writer, "; the last dimension counts groups of %u", to->lanes);
    } else {
        dtm_write(writer,
                  from->packing ? "; the last dimension is multiplied by %u"
                                : "; the shape gains a last dimension of %u",
                  from->lanes);
    }
}

static void write_conditions(dtm_writer *writer, const dtm_plan *plan)
{
    if (plan->count_multiple)
        dtm_write(writer, "; the element count must be a multiple of %u",
                  (unsigned)plan->count_multiple);
    if (plan->last_multiple)
        dtm_write(writer, "; the source's last dimension must be a multiple of %u%s",
                  (unsigned)plan->last_multiple,
                  plan->tag[0] ? ", or the tag needs the shape too" : "");
    if (plan->assumed) {
        dtm_write(writer, "; this is assumed");
        if ((plan->from.flags | plan->to.flags) & DTM_DTYPE_ASSUMED)
            write_note(writer,
                       dtm_note_of(plan->to.flags & DTM_DTYPE_ASSUMED ? &plan->to : &plan->from));
    }
    const uint32_t missing = plan->needs & ~plan->detail[DTM_DETAIL_ALLOW];
    const char *before = "; allow ";
    for (dtm_verdict verdict = DTM_VERDICT_REPACK; verdict <= DTM_VERDICT_WIDEN; verdict++) {
        if (missing >> verdict & 1) {
            dtm_write(writer, "%s%s", before, dtm_verdict_name(verdict));
            before = " and ";
        }
    }
    if (missing)
        dtm_write(writer, " to accept this");
    if (missing && plan->instead_verdict)
        dtm_write(writer, ", or %s for %s", dtm_verdict_name(plan->instead_verdict),
                  plan->instead.name);
}

static const char *family_name(const dtm_dtype *dtype)
{
    return dtm_builtin_families[dtm_family_of(dtype)].name;
}

static void write_way(dtm_writer *writer, const dtm_plan *plan)
{
    const char *type = plan->type ? dtm_type_name(plan->type) : family_name(&plan->from);
    if (plan->detail[DTM_DETAIL_WHY] == DTM_WHY_ROUTE) {
        dtm_write(writer, "after %u hops the data is %s", (unsigned)plan->detail[DTM_DETAIL_HOPS],
                  type);
        dtm_write_dtype(writer, ", labelled ", &plan->to);
        if (plan->tag[0])
            dtm_write(writer, ", and the tag \"%s\" must travel beside it", plan->tag);
    } else if (plan->verdict == DTM_VERDICT_STORAGE) {
        write_lack(writer, plan);
        dtm_write(writer, ": the bits travel as %s, and the tag \"%s\" must travel beside them",
                  plan->to.name, plan->tag);
        write_steps(writer, plan);
    } else if (plan->verdict == DTM_VERDICT_WIDEN) {
        write_lack(writer, plan);
        dtm_write(writer, ": a cast to %s keeps every value", plan->to.name);
        write_steps(writer, plan);
    } else {
        dtm_write(writer, plan->steps ? "both are %s" : "both are %s: only the label changes",
                  type);
        write_steps(writer, plan);
    }
    if (plan->label_only)
        dtm_write(writer, "; this holds for labels, not for data");
    write_conditions(writer, plan);
}

static void write_rescale_advice(dtm_writer *writer, dtm_type from, dtm_type to)
{
#ifdef DTM_NO_VALUES /* there is no such cast, and no room for the words */
    (void)writer, (void)from, (void)to;
#else
    if (dtm_differ_in_bias(&dtm_builtin_types[from], &dtm_builtin_types[to]))
        dtm_write(writer, DTM_RESCALE_ADVICE);
#endif
}

static void write_no_fallback(dtm_writer *writer, const dtm_plan *plan)
{
    const dtm_type nearest = plan->detail[DTM_DETAIL_NEAREST];
    const dtm_type_info *source = dtm_real_part(plan->source_type);
    dtm_number lost;
    write_lack(writer, plan);
    dtm_write(writer, plan->detail[DTM_DETAIL_ALLOW_LIST] ? ", and nothing that holds its values"
                                                          : ", no carrier and no wider type");
    if (nearest && dtm_find_lost_value(dtm_real_part(nearest), source, &lost)) {
        dtm_write(writer, ": %s cannot hold ", dtm_type_name(nearest));
        /* Said of a tensor or a graph's value, an example would pass for what it holds. */
        if (plan->detail[DTM_DETAIL_IS_TENSOR] || plan->label_only)
            dtm_write(writer, "every %s", source->name);
        else
            dtm_write_number(writer, lost, source->kind == DTM_KIND_FLOAT);
        dtm_write(writer, "; cast to it yourself if that loss is acceptable");
        write_rescale_advice(writer, plan->source_type, nearest);
    }
}

static void write_other_type(dtm_writer *writer, const dtm_plan *plan)
{
    char witness[256];
    dtm_write_dtype(writer, "", &plan->to);
    dtm_write(writer, " is %s, not %s", dtm_type_name(plan->to.type),
              dtm_type_name(plan->source_type));
    if (dtm_witness(plan->source_type, plan->to.type, witness, sizeof witness))
        dtm_write(writer, ": %s", witness);
    else
        dtm_write(writer, ": %u bits would be read as %u",
                  dtm_builtin_types[plan->source_type].bits, plan->to.bits);
    write_note(writer, dtm_note_of(&plan->to));
}

static void write_not_numeric(dtm_writer *writer, const dtm_dtype *dtype)
{
    const char *note = dtm_note_of(dtype);
    dtm_write_dtype(writer, "", dtype);
    dtm_write(writer, "%s has no canonical type%s%.400s",
              dtype->name[0] ? "" : "an unknown identifier", note[0] ? ": " : "", note);
}

static void write_tag_fault(dtm_writer *writer, const dtm_plan *plan, uint32_t why)
{
    const dtm_type_info *held = &dtm_builtin_types[plan->source_type];
    if (why == DTM_WHY_BAD_TAG) {
        dtm_write(writer,
                  "\"%s\" is not a valid tag; write a type name, with a packing if it is narrower "
                  "than a byte: bfloat16, int4/padded, int4/packed[3,3]",
                  plan->tag);
        return;
    }
    if (why == DTM_WHY_TAG_NEEDS_PACKING) {
        dtm_write(writer,
                  "the tag \"%s\" must say how the elements are stored: add /packed, or "
                  "/padded for one per byte",
                  plan->tag);
        return;
    }
    dtm_write_dtype(writer, "", &plan->from);
    dtm_write(writer, " cannot hold \"%s\"", plan->tag);
    if (why == DTM_WHY_TAG_SHAPE)
        dtm_write(writer, " in this shape: %s",
                  held->component ? "the last dimension must be 2"
                                  : "its bytes are not those of the elements");
    else if (held->component)
        dtm_write(writer, ", which travels only as %s", dtm_type_name(held->component));
    else
        dtm_write(writer, ", which travels in an integer of %u bits%s", held->bits,
                  held->bits < 8 ? " with that packing, or in bytes" : "");
}

static void write_refusal(dtm_writer *writer, const dtm_plan *plan)
{
    const uint32_t why = plan->detail[DTM_DETAIL_WHY];
    switch (why) {
    case DTM_WHY_LACKS_TYPE:
    case DTM_WHY_LACKS_SHAPE:
        if (plan->to.type)
            write_lack(writer, plan);
        else
            write_no_fallback(writer, plan);
        break;
    case DTM_WHY_NOT_NUMERIC:
        write_not_numeric(writer, &plan->from);
        if (plan->from.flags & DTM_DTYPE_OPAQUE)
            dtm_write(writer, "; say which type it holds");
        else if (!plan->label_only && dtm_family_of(&plan->from))
            dtm_write(writer, "; where no data moves, a label-only plan can map it");
        break;
    case DTM_WHY_LACKS_FAMILY:
        write_target(writer, plan);
        dtm_write(writer, " has nothing of the family %s", family_name(&plan->from));
        break;
    case DTM_WHY_OTHER_FAMILY:
        dtm_write_dtype(writer, "", &plan->to);
        dtm_write(writer, " is not of the family %s", family_name(&plan->from));
        break;
    case DTM_WHY_BAD_VIEW:
        dtm_write(writer, "%s", dtm_view_fault());
        break;
    case DTM_WHY_RESERVED:
        dtm_write(writer, "a reserved field of the request or of a layout is not zero");
        break;
    case DTM_WHY_TARGET_NOT_NUMERIC:
        write_not_numeric(writer, &plan->to);
        break;
    case DTM_WHY_OTHER_TYPE:
        write_other_type(writer, plan);
        break;
    case DTM_WHY_PLACEHOLDER:
        dtm_write_dtype(writer, "", &plan->to);
        dtm_write(writer, " is a placeholder, which carries nothing");
        break;
    case DTM_WHY_IMPOSSIBLE_SHAPE:
        dtm_write_dtype(writer, "", &plan->from);
        dtm_write(writer, " cannot have this shape: its element count is a multiple of %u",
                  (unsigned)dtm_packing_period(plan->from.type, plan->from.layout.packing));
        break;
    case DTM_WHY_TOO_LARGE:
        dtm_write(writer,
                  "the size overflows: a tensor has fewer than 2^63 elements and bytes, "
                  "in at most %d dimensions",
                  DTM_RANK_MAX);
        break;
    case DTM_WHY_BAD_ROUTE:
        dtm_write(writer, "a route has 1 to %d hops", DTM_HOPS_MAX);
        break;
    default:
        write_tag_fault(writer, plan, why);
    }
    if (plan->instead_verdict) {
        dtm_write_dtype(writer, "; use ", &plan->instead);
        if (plan->instead_verdict != DTM_VERDICT_EXACT)
            dtm_write(writer, " (%s)", dtm_verdict_name(plan->instead_verdict));
    }
}

size_t dtm_explain(const dtm_plan *plan, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    if (plan->verdict == DTM_VERDICT_REFUSED)
        write_refusal(&writer, plan);
    else if (plan->verdict)
        write_way(&writer, plan);
    return writer.length;
}

#endif
