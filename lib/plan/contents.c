/* Starts a plan by finding a tensor's contents: what its bytes really are. A tag says that the
 * label is only a carrier, and reading it is the reverse of dtm_fit_carrier. */
#include "internal.h"

typedef struct parsed_tag {
    const dtm_type_info *type;
    uint8_t packing;
    bool has_shape;
    dtm_shape shape;
} parsed_tag;

dtm_status dtm_refuse_plan(dtm_plan *plan, dtm_status status, uint32_t why)
{
    plan->verdict = DTM_VERDICT_REFUSED;
    plan->detail[DTM_DETAIL_WHY] = why;
    return plan->status = status;
}

bool dtm_carries(const dtm_dtype *carrier, unsigned bits, uint32_t packing)
{
    const bool raw = carrier->type ? dtm_real_part(carrier->type)->kind == DTM_KIND_INTEGER
                                   : (carrier->flags & DTM_DTYPE_OPAQUE) != 0;
    return raw && carrier->bits == bits && carrier->layout.packing == packing &&
           dtm_lanes(&carrier->layout) == 1;
}

bool dtm_carries_parts(const dtm_dtype *carrier, const dtm_contents *contents)
{
    const dtm_type_info *part = dtm_real_part(contents->type);
    if (carrier->type == part->id)
        return dtm_lanes(&carrier->layout) == 1;
    return contents->parts_in_integers && dtm_carries(carrier, part->bits, DTM_PACKING_NONE);
}

/* TYPE[/PACKING][SHAPE]. Returns why it is bad, or DTM_WHY_NOTHING. */
static uint32_t read_tag(dtm_slice text, parsed_tag *tag)
{
    const char *bracket = (const char *)memchr(text.text, '[', text.length);
    const size_t head_length = bracket ? (size_t)(bracket - text.text) : text.length;
    dtm_slice packing = dtm_slice_at(text.text, head_length);
    const dtm_slice name = dtm_next_field(&packing, "/");
    dtm_dtype named;
    if (dtm_parse_typed(NULL, name.text, name.length, &named, NULL) != DTM_OK)
        return DTM_WHY_BAD_TAG;
    tag->type = &dtm_builtin_types[named.type];
    tag->packing = dtm_find_packing(dtm_trim(packing));
    tag->has_shape = bracket != NULL;
    if (!packing.text && tag->type->bits < 8)
        return DTM_WHY_TAG_NEEDS_PACKING;
    if ((packing.text && !tag->packing) || tag->packing == DTM_PACKING_UNSPECIFIED ||
        !dtm_packing_suits(tag->type, tag->packing))
        return DTM_WHY_BAD_TAG;
    if (bracket &&
        (!dtm_is_packed(tag->packing) ||
         dtm_shape_parse(bracket, text.length - head_length, &tag->shape, NULL) != DTM_OK))
        return DTM_WHY_BAD_TAG;
    return DTM_WHY_NOTHING;
}

static uint32_t undo_components(const dtm_dtype *from, dtm_contents *contents)
{
    if (!dtm_carries_parts(from, contents))
        return DTM_WHY_TAG_WIDTH;
    if (!contents->has_shape)
        return DTM_WHY_NOTHING;
    if (dtm_last_dimension(&contents->shape) != 2)
        return DTM_WHY_TAG_SHAPE;
    contents->shape.dims[--contents->shape.rank] = 0;
    return DTM_WHY_NOTHING;
}

static uint32_t undo_flat_bytes(const parsed_tag *tag, dtm_contents *contents)
{
    uint64_t count, bytes;
    if (!dtm_count_items(&tag->shape, 1, &count) ||
        dtm_byte_size(contents->type, &contents->layout, count, &bytes) != DTM_OK)
        return DTM_WHY_TOO_LARGE;
    if (contents->has_shape && contents->elements != bytes)
        return DTM_WHY_TAG_SHAPE;
    contents->has_shape = true;
    contents->shape = tag->shape;
    return DTM_WHY_NOTHING;
}

static uint32_t undo_rows_of_bytes(const parsed_tag *tag, dtm_contents *contents)
{
    const uint32_t period = dtm_packing_period(contents->type, tag->packing);
    const uint32_t period_bytes = period * dtm_value_bits(tag->type) / 8;
    if (period_bytes == 1) {
        /* Treat each byte as one item with lanes. The shape then stays as it is, which suits
         * targets such as torch's float4_e2m1fn_x2. */
        contents->layout.lanes = (uint16_t)period;
        contents->loose_lanes = true;
        return DTM_WHY_NOTHING;
    }
    contents->whole_bytes = true;
    if (!contents->has_shape) {
        contents->last_multiple = period_bytes;
        return DTM_WHY_NOTHING;
    }
    if (dtm_last_dimension(&contents->shape) % period_bytes)
        return DTM_WHY_TAG_SHAPE;
    contents->shape.dims[contents->shape.rank - 1] /= period_bytes;
    return dtm_scale_last(&contents->shape, period) ? DTM_WHY_NOTHING : DTM_WHY_TOO_LARGE;
}

static uint32_t undo_carrier(const dtm_dtype *from, const parsed_tag *tag, dtm_contents *contents)
{
    const bool as_bytes = tag->packing && dtm_carries(from, 8, DTM_PACKING_NONE);
    if (from->type == tag->type->id && from->layout.packing == tag->packing && !tag->has_shape)
        return DTM_WHY_NOTHING;
    contents->type = tag->type->id;
    contents->layout.packing = tag->packing;
    if (tag->type->component && !(from->flags & DTM_DTYPE_OPAQUE))
        return undo_components(from, contents);
    if (as_bytes && dtm_is_packed(tag->packing))
        return tag->has_shape ? undo_flat_bytes(tag, contents) : undo_rows_of_bytes(tag, contents);
    const unsigned bits = tag->packing ? dtm_value_bits(tag->type) : tag->type->bits;
    if (!as_bytes && !dtm_carries(from, bits, tag->packing))
        return DTM_WHY_TAG_WIDTH;
    return tag->has_shape ? DTM_WHY_TAG_SHAPE : DTM_WHY_NOTHING;
}

static uint32_t measure_source(const dtm_dtype *from, const dtm_shape *shape,
                               dtm_contents *contents)
{
    if (!dtm_count_items(shape, dtm_lanes(&from->layout), &contents->elements))
        return DTM_WHY_TOO_LARGE;
    contents->has_shape = true;
    contents->shape.rank = shape->rank;
    memcpy(contents->shape.dims, shape->dims, shape->rank * sizeof shape->dims[0]);
    const dtm_status status = dtm_size(from, shape, NULL, NULL, NULL);
    return status == DTM_OVERFLOW                      ? DTM_WHY_TOO_LARGE
           : status != DTM_OK && contents->whole_bytes ? DTM_WHY_IMPOSSIBLE_SHAPE
                                                       : DTM_WHY_NOTHING;
}

static uint32_t find_contents(const dtm_dtype *from, const dtm_request *request, dtm_slice holds,
                              dtm_contents *contents)
{
    parsed_tag tag;
    uint32_t why = holds.length ? read_tag(holds, &tag) : (uint32_t)DTM_WHY_NOTHING;
    /* Without a type, an identifier needs a tag if it is raw bytes, and otherwise a family. */
    const bool has_meaning =
        from->type || (holds.length ? (from->flags & DTM_DTYPE_OPAQUE) != 0
                                    : contents->label_only && dtm_family_of(from));
    if (!why && !has_meaning)
        why = DTM_WHY_NOT_NUMERIC;
    if (!why && request->shape)
        why = measure_source(from, request->shape, contents);
    if (!why && holds.length)
        why = undo_carrier(from, &tag, contents);
    if (!why && contents->has_shape &&
        !dtm_count_items(&contents->shape, contents->layout.lanes, &contents->elements))
        why = DTM_WHY_TOO_LARGE;
    return why;
}

static uint32_t check_arguments(const dtm_dtype *from, const dtm_view *to,
                                const dtm_request *request)
{
    /* An allow-list of canonical types needs no system. */
    if (!dtm_view_is_valid(to) && (to->system || !to->among || dtm_view_reserved(to)))
        return DTM_WHY_BAD_VIEW;
    uint32_t reserved = from->layout.reserved;
    for (size_t i = 0; i < DTM_COUNT(request->reserved); i++)
        reserved |= request->reserved[i];
    return reserved ? DTM_WHY_RESERVED : DTM_WHY_NOTHING;
}

static dtm_status status_of(uint32_t why)
{
    switch (why) {
    case DTM_WHY_BAD_VIEW:
    case DTM_WHY_RESERVED:
    case DTM_WHY_BAD_TAG:
    case DTM_WHY_TAG_NEEDS_PACKING:
        return DTM_INVALID;
    case DTM_WHY_TOO_LARGE:
        return DTM_OVERFLOW;
    default:
        return DTM_REFUSED;
    }
}

static void clear_plan(const dtm_dtype *from, const dtm_view *to, uint32_t allow, dtm_plan *plan)
{
    memset(plan, 0, sizeof *plan);
    plan->from = *from;
    dtm_no_dtype(&plan->to);
    dtm_no_dtype(&plan->instead);
    plan->target_system = to->system;
    plan->detail[DTM_DETAIL_VERSION] = to->version;
    plan->detail[DTM_DETAIL_PLATFORM] = to->platform;
    plan->detail[DTM_DETAIL_ALLOW] = allow;
    plan->detail[DTM_DETAIL_ALLOW_LIST] = to->system && to->among;
}

dtm_status dtm_start_plan(const dtm_dtype *from, const dtm_view *to, const dtm_request *request,
                          dtm_contents *contents, dtm_plan *plan)
{
    const dtm_slice holds = dtm_trim(dtm_slice_at(request->holds, request->holds_length));
    clear_plan(from, to, request->allow, plan);
    memset(contents, 0, sizeof *contents);
    contents->type = from->type;
    contents->layout = from->layout;
    contents->layout.lanes = (uint16_t)dtm_lanes(&from->layout);
    contents->parts_in_integers = request->allow & DTM_ALLOW_COMPLEX_IN_INTEGERS;
    contents->assumed = from->flags & DTM_DTYPE_ASSUMED;
    plan->label_only = contents->label_only = request->label_only != 0;
    contents->whole_bytes = !contents->label_only && (from->flags & DTM_DTYPE_WHOLE_BYTES);
    uint32_t why = check_arguments(from, to, request);
    if (!why)
        why = find_contents(from, request, holds, contents);
    plan->source_type = plan->type = contents->type;
    plan->source_layout = plan->layout = contents->layout;
    if (!why)
        return DTM_OK;
    /* A failed plan keeps the tag that it was given, for its explanation. */
    dtm_escape(holds.text, holds.length, plan->tag, sizeof plan->tag);
    return dtm_refuse_plan(plan, status_of(why), why);
}
