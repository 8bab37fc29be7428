/* Spellings as people type them and source code has them. */
#include "internal.h"

static dtm_status parse_type_name(dtm_slice text, dtm_dtype *dtype, dtm_error *error)
{
    dtm_suggestions suggestions = dtm_suggestions_for(text);
    for (dtm_type type = 1; type <= DTM_TYPE_LAST; type++) {
        if (dtm_is_word(text, dtm_type_name(type)) && dtm_from_type(type, 0, dtype) == DTM_OK) {
            if (!dtm_same(text, dtm_slice_of(dtype->name)))
                dtype->flags |= DTM_DTYPE_OTHER_CASE;
            return DTM_OK;
        }
        dtm_consider(&suggestions, dtm_type_name(type));
    }
    dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    dtm_write(&writer, "%s is no type name", dtm_quote(text).text);
    dtm_write_suggestions(&writer, &suggestions);
    return dtm_no_dtype(dtype);
}

dtm_status dtm_parse_typed(const dtm_view *view, const char *text, size_t length, dtm_dtype *dtype,
                           dtm_error *error)
{
    const dtm_slice whole = dtm_trim(dtm_slice_at(text, length));
    if (!view)
        return parse_type_name(dtm_unquote(whole), dtype, error);
    dtm_slice bare = whole, folded = whole;
    if (dtm_parse_qualified(view, &bare, false, dtype) == DTM_OK)
        return DTM_OK;
    if (dtm_parse_qualified(view, &folded, true, dtype) == DTM_OK) {
        dtype->flags |= DTM_DTYPE_OTHER_CASE;
        return DTM_OK;
    }
    if (whole.length <= DTM_TYPED_LENGTH_MAX && dtm_parse_pattern(view, bare, dtype) == DTM_OK)
        return DTM_OK;
    const dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    if (error)
        dtm_explain_unknown(view, bare.text, bare.length, writer.out, writer.size);
    return dtm_no_dtype(dtype);
}
