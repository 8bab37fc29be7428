/* Spellings as people type them and source code has them. */
#include "internal.h"

/* Nothing that is typed around a spelling comes near this, and it bounds the work on junk. */
enum { TYPED_LENGTH_MAX = 255 };

dtm_status dtm_parse_folded(const dtm_view *view, dtm_slice text, dtm_dtype *dtype)
{
    const dtm_system *system = view->system;
    const dtm_stored_row *found = NULL;
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(system, i);
        const dtm_stored_row *row = &system->rows[spelling.row];
        if (spelling.length != text.length ||
            !dtm_same_folded(text, dtm_spelling_text(system, spelling)) || !dtm_view_has(view, row))
            continue;
        if ((system->exact_case_forms >> spelling.form & 1) ||
            (found && !dtm_same_meaning(row, found)))
            return dtm_no_dtype(dtype);
        if (!found)
            dtm_fill_dtype(view, spelling.row, spelling.form, dtype);
        found = row;
    }
    return found ? (dtm_status)DTM_OK : dtm_no_dtype(dtype);
}

static bool peel_pattern(dtm_slice *text, dtm_slice pattern, bool fold)
{
    const dtm_slice before = dtm_next_field(&pattern, "*");
    const dtm_slice after = dtm_slice_at(pattern.text, pattern.length);
    if (text->length <= before.length + after.length)
        return false;
    const dtm_slice start = dtm_slice_at(text->text, before.length);
    const size_t inner = text->length - before.length - after.length;
    if (!(fold ? dtm_same_folded(start, before) : dtm_same(start, before)) ||
        !dtm_same(dtm_slice_from(*text, before.length + inner), after))
        return false;
    *text = dtm_trim(dtm_slice_at(text->text + before.length, inner));
    return true;
}

/* Takes off one pair of quotes, or else the longest qualifier. */
static bool peel(const dtm_system *system, dtm_slice *text, bool fold)
{
    const char *const lists[] = {"\"*\" '*' `*`", system ? system->text + system->qualifiers : ""};
    dtm_slice shortest = *text;
    for (size_t i = 0; i < DTM_COUNT(lists); i++) {
        for (dtm_slice rest = dtm_slice_of(lists[i]); rest.length;) {
            dtm_slice peeled = *text;
            if (peel_pattern(&peeled, dtm_next_word(&rest, " "), fold) &&
                peeled.length < shortest.length)
                shortest = peeled;
        }
    }
    const bool changed = shortest.length < text->length;
    *text = shortest;
    return changed;
}

/* Tries the text, and then what is left after each qualifier. */
static dtm_status parse_qualified(const dtm_view *view, dtm_slice *text, bool fold,
                                  dtm_dtype *dtype)
{
    do {
        if (dtm_parse_listed(view, *text, dtype) == DTM_OK ||
            (fold && dtm_parse_folded(view, *text, dtype) == DTM_OK) ||
            dtm_parse_structured(view, *text, fold, dtype) == DTM_OK)
            return DTM_OK;
    } while (peel(view->system, text, fold));
    return DTM_UNKNOWN;
}

static dtm_status parse_type_name(dtm_slice text, dtm_dtype *dtype, dtm_error *error)
{
    while (text.length <= TYPED_LENGTH_MAX && peel(NULL, &text, false))
        continue;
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
        return parse_type_name(whole, dtype, error);
    dtm_slice bare = whole, folded = whole;
    if (whole.length <= TYPED_LENGTH_MAX) {
        if (parse_qualified(view, &bare, false, dtype) == DTM_OK)
            return DTM_OK;
        if (parse_qualified(view, &folded, true, dtype) == DTM_OK) {
            dtype->flags |= DTM_DTYPE_OTHER_CASE;
            return DTM_OK;
        }
        if (dtm_parse_family(view, bare, dtype) == DTM_OK)
            return DTM_OK;
    }
    const dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    if (error)
        dtm_explain_unknown(view, bare.text, bare.length, writer.out, writer.size);
    return dtm_no_dtype(dtype);
}
