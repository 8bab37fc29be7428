/* What a spelling means when no system is named: as a canonical name, as an informal one, and in
 * each system. */
#include "internal.h"

#ifndef DTM_NO_VALUES

static bool take_type(dtm_meanings *search, dtm_type type)
{
    return dtm_from_type(type, search->platform, &search->dtype) == DTM_OK;
}

static bool next_informal_meaning(dtm_meanings *search, dtm_slice word)
{
    while (search->next_informal < dtm_informal_name_count) {
        const dtm_informal_name *row = &dtm_informal_names[search->next_informal++];
        if (row->exact_case && !search->fold ? dtm_same(word, dtm_slice_of(row->name))
                                             : dtm_is_word(word, row->name)) {
            search->informal = row;
            return take_type(search, row->type);
        }
    }
    return false;
}

static bool next_system_meaning(dtm_meanings *search, dtm_slice word)
{
    dtm_view view = dtm_view_of(NULL);
    view.platform = search->platform;
    while ((view.system =
                dtm_next_system(search->loaded, search->loaded_count, &search->next_system))) {
        dtm_slice bare = word;
        if (dtm_parse_qualified(&view, &bare, search->fold, &search->dtype) == DTM_OK) {
            if (search->dtype.form != DTM_FORM_CODE)
                return true;
        } else if (search->fold && bare.length < word.length &&
                   dtm_parse_pattern(&view, bare, &search->dtype) == DTM_OK) {
            /* Only after a qualifier, or Arrow's "ti*" would claim the word "tiny". */
            return true;
        }
    }
    return false;
}

static bool next_in_this_case(dtm_meanings *search, dtm_slice word)
{
    return next_informal_meaning(search, word) || next_system_meaning(search, word);
}

bool dtm_next_meaning(dtm_meanings *search)
{
    const dtm_slice word = dtm_unquote(search->text);
    int32_t number;
    if (search->done || dtm_read_code(word, &number))
        return false;
    search->informal = NULL;
    const dtm_type canonical = dtm_find_type_folded(word);
    bool found = canonical ? take_type(search, canonical) : next_in_this_case(search, word);
    if (!found && !search->count) {
        search->fold = true;
        search->next_informal = search->next_system = 0;
        found = next_in_this_case(search, word);
    }
    search->count += found;
    search->done = canonical || !found;
    return found;
}

#endif
