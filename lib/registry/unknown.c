/* What to tell someone whose spelling is unknown. Suggestions are never taken as answers. */
#include "internal.h"

#ifndef DTM_NO_EXPLANATIONS

static bool write_other_version(dtm_writer *writer, const dtm_view *view, dtm_slice text)
{
    const dtm_system *system = view->system;
    dtm_view newest = dtm_view_of(system);
    newest.platform = view->platform;
    dtm_dtype structured;
    const uint32_t none = system->info.row_count;
    uint32_t row =
        dtm_parse_structured(&newest, text, true, &structured) == DTM_OK ? structured.row : none;
    for (uint32_t i = 0; row == none && i < system->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(system, i);
        const dtm_slice known = dtm_spelling_text(system, spelling);
        if (system->exact_case_forms >> spelling.form & 1 ? dtm_same(text, known)
                                                          : dtm_same_folded(text, known))
            row = spelling.row;
    }
    if (row == none || dtm_view_has(view, &system->rows[row]))
        return false;
    dtm_write(writer, "; %s has it", system->info.name);
    dtm_write_availability(writer, view, &system->rows[row]);
    return true;
}

/* What the view calls a type, or NULL if it has none. Without a view, the canonical name. */
static const char *own_spelling(const dtm_view *view, dtm_type type)
{
    for (uint32_t i = 0; view && i < view->system->info.row_count; i++) {
        const dtm_stored_row *row = &view->system->rows[i];
        if (row->type == type && dtm_view_has(view, row))
            return view->system->text + row->name;
    }
    return view ? NULL : dtm_type_name(type);
}

/* Someone who gives a canonical name wants that type, whatever the system calls it. */
static bool write_own_spelling(dtm_writer *writer, const dtm_view *view, dtm_type type)
{
    const char *own = own_spelling(view, type);
    if (own)
        dtm_write(writer, "; it spells that type %s", own);
    else
        dtm_write(writer, ", nor that type by another name");
    return own != NULL;
}

#ifndef DTM_NO_SUGGESTIONS

/* Whether two systems are easily mixed up, as triton and triton-lang are. */
static bool have_one_stem(const dtm_system *a, const dtm_system *b)
{
    const size_t stem = strcspn(a->info.name, "-");
    return a != b && stem == strcspn(b->info.name, "-") &&
           memcmp(a->info.name, b->info.name, stem) == 0;
}

/* A text that means something elsewhere is no slip of the keys. Only what it means is suggested,
 * since a spelling that looks like it would be another type: kF16 for bf16. */
static bool write_same_types(dtm_writer *writer, const dtm_view *view, dtm_meanings *search)
{
    dtm_suggestions here = dtm_suggestions_for(search->text), lacking = here;
    const dtm_system *relative = NULL;
    do {
        if (view && search->dtype.system && have_one_stem(view->system, search->dtype.system))
            relative = search->dtype.system;
        const dtm_type type = search->dtype.type;
        const char *own = type ? own_spelling(view, type) : NULL;
        if (type)
            dtm_suggest_word(own ? &here : &lacking, own ? own : dtm_type_name(type));
    } while (dtm_next_meaning(search));
    if (relative)
        dtm_write(writer, " (%s has it)", relative->info.name);
    if (dtm_write_suggestions(writer, &here))
        return true;
    if (dtm_write_suggestions(writer, &lacking))
        dtm_write(writer, " But %s lacks that type", view->system->info.name);
    return relative != NULL;
}

static void consider_spellings(dtm_suggestions *suggestions, const dtm_view *view)
{
    for (dtm_type type = 1; !view && type <= DTM_TYPE_LAST; type++)
        dtm_consider(suggestions, dtm_type_name(type));
    for (uint32_t i = 0; view && i < view->system->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(view->system, i);
        if (dtm_view_has(view, &view->system->rows[spelling.row]))
            dtm_consider(suggestions, view->system->text + spelling.text);
    }
}

static bool write_suggestions(dtm_writer *writer, const dtm_view *view, dtm_slice text)
{
    dtm_meanings search;
    memset(&search, 0, sizeof search);
    search.text = text;
    search.platform = view ? view->platform : 0;
    if (dtm_next_meaning(&search))
        return write_same_types(writer, view, &search);
    dtm_suggestions suggestions = dtm_suggestions_for(text);
    consider_spellings(&suggestions, view);
    return dtm_write_suggestions(writer, &suggestions);
}

#endif

static bool write_advice(dtm_writer *writer, const dtm_view *view, dtm_slice text)
{
    const dtm_type named = dtm_find_type_folded(text);
    if (view && write_other_version(writer, view, text))
        return true;
    if (view && named)
        return write_own_spelling(writer, view, named);
    const bool takes_triples = view && view->system->info.syntax == DTM_SYNTAX_TRIPLE;
    if (takes_triples)
        dtm_write(writer, "; it takes code,bits,lanes, with a width that the code has");
#ifndef DTM_NO_SUGGESTIONS
    if (write_suggestions(writer, view, text))
        return true;
#endif
    return takes_triples;
}

#endif

bool dtm_write_no_match(dtm_writer *writer, const dtm_view *view, dtm_slice text)
{
    if (view) {
        char view_name[2 * DTM_NAME_MAX];
        dtm_view_name(view, view_name, sizeof view_name);
        dtm_write(writer, "%s has no identifier %s", view_name, dtm_quote(text).text);
    } else {
        dtm_write(writer, "%s is not the name of a type", dtm_quote(text).text);
    }
#ifdef DTM_NO_EXPLANATIONS
    return false;
#else
    return write_advice(writer, view, text);
#endif
}

size_t dtm_explain_unknown(const dtm_view *view, const char *text, size_t length, char *out,
                           size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    if (dtm_view_is_valid(view))
        dtm_write_no_match(&writer, view, dtm_slice_at(text, length));
    else
        dtm_write(&writer, "%s", dtm_view_fault());
    return writer.length;
}
