/* Takes off the quotes and qualifiers that source code puts around a spelling. */
#include "internal.h"

static bool strip_qualifier(dtm_slice *text, dtm_slice pattern, bool fold)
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
static bool strip_one(const dtm_system *system, dtm_slice *text, bool fold)
{
    const char *const lists[] = {"\"*\" '*' `*`", system ? system->text + system->qualifiers : ""};
    dtm_slice shortest = *text;
    for (size_t i = 0; i < DTM_COUNT(lists); i++) {
        for (dtm_slice rest = dtm_slice_of(lists[i]); rest.length;) {
            dtm_slice stripped = *text;
            if (strip_qualifier(&stripped, dtm_next_word(&rest, " "), fold) &&
                stripped.length < shortest.length)
                shortest = stripped;
        }
    }
    const bool changed = shortest.length < text->length;
    *text = shortest;
    return changed;
}

dtm_status dtm_parse_qualified(const dtm_view *view, dtm_slice *text, bool fold, dtm_dtype *dtype)
{
    if (text->length > DTM_TYPED_LENGTH_MAX)
        return DTM_UNKNOWN;
    do {
        if (dtm_parse_listed(view, *text, dtype) == DTM_OK ||
            (fold && dtm_parse_folded(view, *text, dtype) == DTM_OK) ||
            dtm_parse_structured(view, *text, fold, dtype) == DTM_OK)
            return DTM_OK;
    } while (strip_one(view->system, text, fold));
    return DTM_UNKNOWN;
}

dtm_slice dtm_unquote(dtm_slice text)
{
    while (text.length <= DTM_TYPED_LENGTH_MAX && strip_one(NULL, &text, false))
        continue;
    return text;
}
