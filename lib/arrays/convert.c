/* Planning an array's way into a system, and carrying that out. */
#include <string.h>

#include "../base/text.h"
#include "dtypemap/arrays.h"

/* A strided array is cast through a buffer of this size, on the stack. */
enum { GATHER_BYTES = 32 << 10 };

static dtm_request request_for(const dtm_array *array, uint32_t allow)
{
    dtm_request request;
    memset(&request, 0, sizeof request);
    request.shape = &array->shape;
    request.holds = array->holds;
    request.holds_length = array->holds_length;
    request.allow = allow | DTM_ALLOW_FOR_DATA;
    return request;
}

static void start_conversion(const dtm_plan *plan, dtm_conversion *conversion)
{
    memset(conversion, 0, sizeof *conversion);
    conversion->from = plan->source_type;
    conversion->from_layout = plan->source_layout;
}

static dtm_status explained(dtm_status status, const dtm_plan *plan, dtm_error *error)
{
    if (status != DTM_OK && error) {
        dtm_begin_error(error, status);
        dtm_explain(plan, error->message, sizeof error->message);
    }
    return status;
}

dtm_status dtm_array_contents(const dtm_array *array, dtm_plan *plan, dtm_error *error)
{
    const dtm_request request = request_for(array, DTM_ALLOW_EXACT);
    dtm_dtype alone;
    /* Any plan tells what the source holds; a refused relabel too. */
    dtm_status status = dtm_relabel(&array->dtype, NULL, &array->dtype, &request, plan);
    if (dtm_from_type(plan->source_type, 0, &alone) == DTM_OK) {
        alone.layout.byte_order = plan->source_layout.byte_order;
        alone.layout.packing = plan->source_layout.packing;
        status = dtm_relabel(&array->dtype, NULL, &alone, &request, plan);
    }
    return explained(status, plan, error);
}

static dtm_status plan_cast(const dtm_array *array, dtm_type cast, const dtm_view *to,
                            uint32_t allow, dtm_plan *plan, dtm_conversion *conversion,
                            dtm_error *error)
{
    dtm_dtype result;
    const dtm_status status = dtm_array_contents(array, plan, error);
    if (status != DTM_OK)
        return status;
    if (dtm_from_type(cast, to->platform, &result) != DTM_OK)
        return dtm_fail(error, DTM_INVALID, "the type to cast to is no type id");
    start_conversion(plan, conversion);
    const dtm_shape shape = plan->shape;
    dtm_request request;
    memset(&request, 0, sizeof request);
    request.shape = &shape;
    request.allow = (allow | DTM_ALLOW_FOR_DATA) & ~(uint32_t)DTM_ALLOW_WIDEN;
    return explained(dtm_map_tensor(&result, to, &request, plan), plan, error);
}

dtm_status dtm_array_plan(const dtm_array *array, dtm_type cast, const dtm_view *to, uint32_t allow,
                          dtm_plan *plan, dtm_conversion *conversion, dtm_error *error)
{
    dtm_status status;
    if (cast) {
        status = plan_cast(array, cast, to, allow, plan, conversion, error);
    } else {
        const dtm_request request = request_for(array, allow);
        status = explained(dtm_map_tensor(&array->dtype, to, &request, plan), plan, error);
        start_conversion(plan, conversion);
    }
    if (status != DTM_OK)
        return status;
    conversion->to = plan->type;
    conversion->to_layout = plan->layout;
    return dtm_array_check(array, NULL, error);
}

static bool only_copies(const dtm_conversion *conversion)
{
    return conversion->from == conversion->to &&
           conversion->from_layout.packing == conversion->to_layout.packing &&
           conversion->from_layout.byte_order == conversion->to_layout.byte_order;
}

/* The size of `count` elements, where the layout is known to suit and the size to fit. */
static uint64_t bytes_of(dtm_type type, const dtm_layout *layout, uint64_t count)
{
    uint64_t bytes;
    return dtm_byte_size(type, layout, count, &bytes) == DTM_OK ? bytes : UINT64_MAX;
}

static dtm_status cast_gathered(const dtm_array *array, const dtm_conversion *whole, uint8_t *out,
                                size_t out_size, uint64_t count, dtm_counts *total,
                                dtm_error *error)
{
    uint8_t buffer[GATHER_BYTES];
    dtm_conversion piece = *whole;
    const uint64_t most = sizeof buffer / dtm_cell_bits(piece.from, &piece.from_layout) * 8;
    dtm_status status = DTM_OK;
    for (uint64_t done = 0; status == DTM_OK && done < count; done += most) {
        const uint64_t length = count - done < most ? count - done : most;
        const size_t in_size = (size_t)bytes_of(piece.from, &piece.from_layout, length),
                     written = (size_t)bytes_of(piece.to, &piece.to_layout, done);
        dtm_counts counts;
        memset(&counts, 0, sizeof counts);
        piece.first_index = whole->first_index + done;
        status = dtm_array_read(array, bytes_of(piece.from, &piece.from_layout, piece.first_index),
                                buffer, in_size, error);
        if (status == DTM_OK)
            status = dtm_cast(&piece, buffer, in_size, out + written, out_size - written, length,
                              total ? &counts : NULL, error);
        if (total) {
            total->done += counts.done;
            total->rounded += counts.rounded;
            total->flushed += counts.flushed;
            total->clamped += counts.clamped;
            total->nonfinite += counts.nonfinite;
        }
    }
    return status;
}

dtm_status dtm_array_cast(const dtm_array *array, const dtm_conversion *conversion, void *out,
                          size_t out_size, uint64_t count, dtm_counts *counts, dtm_error *error)
{
    uint64_t bytes;
    dtm_status status = dtm_cast(conversion, NULL, 0, NULL, 0, 0, counts, error);
    if (status == DTM_OK)
        status = dtm_array_check(array, &bytes, error);
    if (status != DTM_OK || !count)
        return status;

    const uint64_t start =
        bytes_of(conversion->from, &conversion->from_layout, conversion->first_index);
    const uint64_t size = bytes_of(conversion->from, &conversion->from_layout, count);
    if (conversion->first_index % DTM_PIECE_MULTIPLE || start > bytes || size > bytes - start)
        return dtm_fail(
            error, DTM_INVALID,
            "the elements to cast must lie within the array, and start at a multiple of %d",
            DTM_PIECE_MULTIPLE);
    if (dtm_array_is_dense(array))
        return dtm_cast(conversion, (const uint8_t *)array->data + start, (size_t)size, out,
                        out_size, count, counts, error);
    if (!only_copies(conversion) || out_size < size)
        return cast_gathered(array, conversion, (uint8_t *)out, out_size, count, counts, error);

    /* Larger pieces transpose faster, so these go straight to the output. The cast in place then
     * only clears their padding. */
    status = dtm_array_read(array, start, out, (size_t)size, error);
    return status == DTM_OK
               ? dtm_cast(conversion, out, out_size, out, out_size, count, counts, error)
               : status;
}
