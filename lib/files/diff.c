/* Comparing two models, pair by pair. */
#include <float.h>

#include "compare.h"
#include "scan.h"

static dtm_status check_options(const dtm_diff_options *options, dtm_error *error)
{
    const dtm_tolerance *given = options->tolerance;
    if (given && !(given->relative >= 0 && given->relative <= DBL_MAX && given->absolute >= 0 &&
                   given->absolute <= DBL_MAX))
        return dtm_fail(error, DTM_INVALID, "a tolerance must be finite, and 0 or more");
    return dtm_check_reserved(DTM_IS_ZERO(options->reserved), "dtm_diff_options", error);
}

static void note_error(dtm_largest_error *largest, double error, const dtm_tensor *tensor)
{
    if (error > largest->error)
        *largest = (dtm_largest_error){error, tensor};
}

static void add_to_sums(dtm_diff_result *result, const dtm_difference *next)
{
    const dtm_comparison *found = &next->comparison;
    result->elements += next->pair.a->elements;
    result->count += found->count;
    result->nonfinite += found->nonfinite;
    note_error(&result->absolute, found->max_absolute, next->pair.a);
    note_error(&result->relative, found->max_relative, next->pair.a);
}

static dtm_status add_difference(dtm_diff_result *result, const dtm_difference *next,
                                 dtm_error *error)
{
    dtm_difference *all = (dtm_difference *)result->differences;
    const size_t count = result->difference_count;
    /* The room doubles at each power of two. */
    if (!(count & (count - 1)) && !(all = realloc(all, (2 * count + 1) * sizeof *all)))
        return dtm_out_of_memory(error);
    all[result->difference_count++] = *next;
    result->differences = all;
    return DTM_OK;
}

static dtm_status compare_pairs(dtm_comparer *comparer, const dtm_selection *a,
                                const dtm_selection *b, dtm_diff_result *result, dtm_error *error)
{
    dtm_tensor_pair pair;
    for (size_t cursor = 0; dtm_next_pair(a, b, &cursor, &pair); result->pair_count++) {
        dtm_difference next = {.pair = pair, .comparison.differs = DTM_DIFFERS_MISSING};
        bool is_close = false;
        if (pair.a && pair.b)
            DTM_TRY(dtm_compare_with(comparer, pair, &next.comparison, &is_close, error));
        result->close_count += is_close;
        if (next.comparison.has_values)
            add_to_sums(result, &next);
        if (next.comparison.differs)
            DTM_TRY(add_difference(result, &next, error));
    }
    return DTM_OK;
}

static dtm_status scan_both(dtm_comparer *comparer, const dtm_selection *a, const dtm_selection *b,
                            dtm_diff_result *result, dtm_error *error)
{
    DTM_TRY(dtm_scan_begin(a->file, error));
    dtm_status status = dtm_scan_begin(b->file, error);
    if (status == DTM_OK)
        status = dtm_scan_end(b->file, compare_pairs(comparer, a, b, result, error), error);
    return dtm_scan_end(a->file, status, error);
}

dtm_status dtm_diff(const dtm_selection *a, const dtm_selection *b, const dtm_diff_options *options,
                    dtm_diff_result **result, dtm_error *error)
{
    *result = NULL;
    if (options)
        DTM_TRY(check_options(options, error));
    dtm_diff_result *made = calloc(1, sizeof *made);
    dtm_comparer *comparer = dtm_new_comparer(options ? options->tolerance : NULL);
    const dtm_status status =
        made && comparer ? scan_both(comparer, a, b, made, error) : dtm_out_of_memory(error);
    free(comparer);
    if (status == DTM_OK)
        *result = made;
    else
        dtm_diff_result_free(made);
    return status;
}

void dtm_diff_result_free(dtm_diff_result *result)
{
    if (result)
        free((void *)result->differences);
    free(result);
}
