/* Spellings as people type them and source code has them. */
#include "internal.h"

static bool parse_type_name(dtm_slice text, dtm_dtype *dtype)
{
    if (dtm_from_type(dtm_find_type_folded(text), 0, dtype) != DTM_OK)
        return false;
    if (!dtm_same(text, dtm_slice_of(dtype->name)))
        dtype->flags |= DTM_DTYPE_OTHER_CASE;
    return true;
}

/* Leaves `*text` without its qualifiers. */
static bool parse_in_view(const dtm_view *view, dtm_slice *text, dtm_dtype *dtype)
{
    dtm_slice folded = *text;
    if (dtm_parse_qualified(view, text, false, dtype) == DTM_OK)
        return true;
    if (dtm_parse_qualified(view, &folded, true, dtype) == DTM_OK) {
        dtype->flags |= DTM_DTYPE_OTHER_CASE;
        return true;
    }
    return text->length <= DTM_TYPED_LENGTH_MAX && dtm_parse_pattern(view, *text, dtype) == DTM_OK;
}

dtm_status dtm_parse_typed(const dtm_view *view, const char *text, size_t length, dtm_dtype *dtype,
                           dtm_error *error)
{
    if (view && !dtm_view_is_valid(view))
        return dtm_fail(error, dtm_invalid_view(dtype), "%s", dtm_view_fault());
    dtm_slice bare = dtm_trim(dtm_slice_at(text, length));
    if (!view)
        bare = dtm_unquote(bare);
    if (view ? parse_in_view(view, &bare, dtype) : parse_type_name(bare, dtype))
        return DTM_OK;
    dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    if (error)
        error->has_advice = dtm_write_no_match(&writer, view, bare);
    return dtm_no_dtype(dtype);
}
