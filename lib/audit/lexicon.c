#include "lexicon.h"

#include <stdlib.h>

enum { NAME_LENGTH_MAX = 100, PARTS_MAX = 16 };

/* How a spelling is matched: in any letter case and punctuation, exactly, or only in quotes, as
 * NumPy's "i8" is. */
enum { FOLDED, EXACT, QUOTED };

typedef struct dtm_spelled {
    uint64_t hash;
    dtm_type_set types;
    bool is_code, is_canonical;
    bool is_rare; /* one system's alias, such as Node's Buffer, and mostly something else */
} spelled;

/* A name in lower case, cut at underscores and capitals: kDLUInt8 is k, dl, u and int8. */
typedef struct parts {
    char letters[NAME_LENGTH_MAX];
    uint8_t starts[PARTS_MAX + 1];
    bool is_capital[PARTS_MAX];
    size_t count;
} parts;

uint64_t dtm_hash(uint64_t seed, dtm_slice text)
{
    uint64_t hash = seed * 0x9e3779b97f4a7c15u + 0xcbf29ce484222325u;
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (unsigned char)text.text[i]) * 0x100000001b3u; /* FNV-1a */
    return hash ^ hash >> 32;
}

dtm_slice dtm_inside_quotes(dtm_slice text)
{
    const char quote = (char)(text.length > 1 && text.text[0] == end_of(text)[-1] ? *text.text : 0);
    const bool is_quoted = quote == '"' || quote == '\'' || quote == '`';
    return is_quoted ? dtm_trim(between(text.text + 1, end_of(text) - 1)) : text;
}

static bool has_digit(dtm_slice text)
{
    while (text.length && !dtm_is_digit(end_of(text)[-1]))
        text.length--;
    return text.length > 0;
}

/* A qualifier inside brackets is left out: complex<c10::Half> is complex and half. */
static parts split_name(dtm_slice name)
{
    parts out = {.count = 0};
    size_t length = 0, outside = 0;
    for (size_t at = 0; at < name.length && name.length <= NAME_LENGTH_MAX; at++) {
        const char *c = &name.text[at];
        /* The last two capitals of a run may each start a part, as in UInt and BFloat. */
        const bool leads_word = (at + 1 < name.length && is_lower(c[1])) ||
                                (at + 2 < name.length && is_upper(c[1]) && is_lower(c[2]));
        const bool starts_part =
            !at || !is_alphanumeric(c[-1]) || (is_upper(*c) && (!is_upper(c[-1]) || leads_word));
        if (*c == '<' || *c == '{' || *c == '(')
            outside = out.count;
        if ((*c == ':' || *c == '.') && out.count > outside)
            length = out.starts[out.count = outside];
        /* Before a width or `byte`, a sign is its first letter: UNSIGNED_INT8 is u and int8. */
        if (is_alphanumeric(*c) && starts_part && out.count &&
            (has_digit(dtm_slice_from(name, at)) || dtm_lower(*c) == 'b') &&
            dtm_is_among(between(out.letters + out.starts[out.count - 1], out.letters + length),
                         " signed unsigned "))
            length = out.starts[out.count - 1] + 1u;
        if (is_alphanumeric(*c) && starts_part && out.count < PARTS_MAX) {
            out.is_capital[out.count] = is_upper(*c);
            out.starts[out.count++] = (uint8_t)length;
        }
        if (is_alphanumeric(*c))
            out.letters[length++] = dtm_lower(*c);
    }
    out.starts[out.count] = (uint8_t)length;
    return out;
}

static dtm_slice join(const parts *name, size_t first, size_t end)
{
    return between(name->letters + name->starts[first], name->letters + name->starts[end]);
}

/* The spelling's entry, or else the empty one that it would take. */
static spelled *find(const dtm_auditor *auditor, unsigned matching, dtm_slice key)
{
    const uint64_t hash = dtm_hash(matching, key);
    size_t slot = (size_t)hash & (auditor->spelling_slots - 1);
    while (auditor->spellings[slot].types && auditor->spellings[slot].hash != hash)
        slot = (slot + 1) & (auditor->spelling_slots - 1);
    auditor->spellings[slot].hash = hash;
    return &auditor->spellings[slot];
}

static spelled *find_folded(const dtm_auditor *auditor, dtm_slice text)
{
    const parts name = split_name(text);
    return find(auditor, FOLDED, join(&name, 0, name.count));
}

bool dtm_find_twins(dtm_type_set keys, dtm_type_set answers, dtm_type *key, dtm_type *answer)
{
    for (dtm_type a = 0; (a = next_type(keys, a));) {
        for (dtm_type b = 0; (b = next_type(answers, b));) {
            if (dtm_type_get(a)->bits != dtm_type_get(b)->bits)
                continue;
            *key = a;
            *answer = b;
            if (dtm_type_get(a)->kind == dtm_type_get(b)->kind)
                return true;
        }
    }
    return false;
}

/* ---- Building ---- */

static void add_spelling(dtm_auditor *auditor, const dtm_system *system, dtm_spelling spelling)
{
    const dtm_stored_row *row = &system->rows[spelling.row];
    dtm_slice triple = dtm_spelling_text(system, spelling);
    const dtm_slice text = dtm_next_field(&triple, ",");
    /* CUDA's int4 and float2 are vectors, which tables put to many uses. */
    if ((row->lanes > 1 && row->bits >= 8) || !text.length || strchr("#*", end_of(text)[-1]))
        return;
    /* A quantised integer goes by its integers: qint8 is int8. */
    const dtm_slice family = dtm_slice_of(dtm_builtin_families[row->family].name);
    const dtm_type_set integers =
        family.text[0] == 'q' ? find_folded(auditor, dtm_slice_from(family, 1))->types : 0;
    const dtm_type_set types = integers ? integers : SET_OF(row->type);
    spelled *entry = text.length == 1 || dtm_form_takes_order(system, spelling.form)
                         ? find(auditor, QUOTED, text)
                     : system->exact_case_forms >> spelling.form & 1 ? find(auditor, EXACT, text)
                                                                     : find_folded(auditor, text);
    entry->is_rare = !entry->types && (row->flags & DTM_DTYPE_ALIAS) && !has_digit(text) &&
                     is_upper(text.text[0]);
    entry->is_code |= triple.text != NULL;
    /* That Paddle calls bfloat16 "uint16" must not excuse the same row elsewhere. */
    if (!entry->is_canonical)
        entry->types |= types;
}

dtm_status dtm_auditor_new(const dtm_scope *scope, dtm_auditor **auditor, dtm_error *error)
{
    const size_t systems = dtm_system_count() + (scope ? scope->loaded_count : 0);
    dtm_auditor *made = *auditor = calloc(1, sizeof *made);
    if (made && (made->views = calloc(systems + 1, sizeof *made->views))) {
        size_t count = DTM_TYPE_LAST + dtm_informal_name_count;
        for (size_t cursor = 0; dtm_scope_next(scope, &cursor, &made->views[made->view_count]);)
            count += made->views[made->view_count++].system->spelling_count;
        for (made->spelling_slots = 1; made->spelling_slots < 2 * count;)
            made->spelling_slots *= 2;
        made->spellings = calloc(made->spelling_slots, sizeof *made->spellings);
    }
    if (!made || !made->spellings) {
        dtm_auditor_free(made);
        *auditor = NULL;
        return dtm_fail(error, DTM_NO_MEMORY, "out of memory");
    }
    for (dtm_type type = 1; type <= DTM_TYPE_LAST; type++) {
        spelled *entry = find_folded(made, dtm_slice_of(dtm_type_name(type)));
        *entry = (spelled){entry->hash, SET_OF(type), .is_canonical = true};
    }
    for (const dtm_informal_name *row = dtm_informal_names;
         row < dtm_informal_names + dtm_informal_name_count; row++) {
        const dtm_slice name = dtm_slice_of(row->name);
        (row->exact_case ? find(made, EXACT, name) : find_folded(made, name))->types |=
            SET_OF(row->type);
    }
    for (const dtm_view *view = made->views; view < made->views + made->view_count; view++)
        for (uint32_t i = 0; i < view->system->spelling_count; i++)
            add_spelling(made, view->system, dtm_spelling_at(view->system, i));
    return DTM_OK;
}

void dtm_auditor_free(dtm_auditor *auditor)
{
    free(auditor ? auditor->spellings : NULL);
    free(auditor ? auditor->views : NULL);
    free(auditor);
}

/* ---- Looking up ---- */

/* The longest run of the name's parts that is a spelling: F32 of ST_F32, Int8 of getInt8Type. */
static dtm_word read_name(const dtm_auditor *auditor, dtm_slice text)
{
    /* The c_float of ctypes and Rust is no cfloat. */
    const parts name = split_name(dtm_slice_from(text, dtm_starts_with(text, dtm_slice_of("c_"))));
    spelled best = {.types = 0};
    size_t first = 0, end = 0;
    unsigned numeric_parts = 0;
    for (size_t from = 0; from < name.count; from++) {
        for (size_t to = from + 1; to <= name.count; to++) {
            const spelled *entry = find(auditor, FOLDED, join(&name, from, to));
            /* The T of InT and OutT makes a template's parameter. */
            const bool is_parameter = to > from + 1 && name.is_capital[to - 1] &&
                                      dtm_is_word(join(&name, to - 1, to), "t") &&
                                      !has_digit(join(&name, from, to));
            if (entry->is_rare || is_parameter ||
                !(to < name.count ? NUMERIC(entry->types) : entry->types))
                continue;
            numeric_parts |= NUMERIC(entry->types) ? (1u << to) - (1u << from) : 0;
            if (join(&name, from, to).length >= join(&name, first, end).length)
                best = *entry, first = from, end = to;
        }
    }
    if (first && dtm_is_word(join(&name, first - 1, first), "float") &&
        has_digit(join(&name, first, end)))
        first--; /* float_e4m3_t */
    /* int8_to_float names two types, and R8G8_UINT and float16_4 more than their spelling says. */
    const bool has_width = has_digit(join(&name, first, end));
    if ((numeric_parts & ~((1u << end) - (1u << first))) ||
        has_digit(join(&name, has_width ? end : 0, name.count)))
        return (dtm_word){.types = 0};
    const bool has_suffix =
        end < name.count && !dtm_is_among(join(&name, end, name.count), " t type ");
    const bool is_affixed = has_suffix || (first && !name.is_capital[first] && !has_width);
    const uint64_t affix =
        dtm_hash(dtm_hash(0, join(&name, 0, first)), join(&name, end, name.count));
    return (dtm_word){
        best.types, has_width, best.is_code, is_affixed, (uint8_t)(best.types ? affix : 0), 0};
}

static dtm_word read_word(const dtm_auditor *auditor, dtm_slice whole)
{
    dtm_slice text = dtm_inside_quotes(whole);
    const bool is_quoted = text.length < whole.length;
    if (is_quoted && text.length > 1 && strchr("<>=|", text.text[0]))
        text = dtm_slice_from(text, 1);                   /* a byte order */
    if (is_quoted && memchr(text.text, ';', text.length)) /* Pillow's "I;16" is no i16 */
        return (dtm_word){.types = 0};
    /* "unsigned char" is a spelling, and "not an int8" is prose. */
    if (memchr(text.text, ' ', text.length)) {
        const dtm_type_set types = find_folded(auditor, text)->types;
        text.length -= !types && ends_with(text, dtm_slice_of(" int")) ? strlen(" int") : 0;
        return (dtm_word){types ? types : find_folded(auditor, text)->types,
                          .has_width = has_digit(text)};
    }
    /* The last name that is a type: of np.float32.__name__, float32. */
    dtm_word word = {.types = 0};
    for (const char *end = end_of(text), *start = end; start > text.text && !NUMERIC(word.types);
         end = --start) {
        for (bool is_inside = false; start > text.text && (is_inside || !strchr(".:", start[-1]));
             start--)
            is_inside = strchr(">})", start[-1]) || (is_inside && !strchr("<{(", start[-1]));
        const dtm_slice name = between(start, end);
        dtm_word found = read_name(auditor, name);
        found.types |= find(auditor, EXACT, name)->types |
                       (is_quoted ? find(auditor, QUOTED, name)->types : 0);
        found.has_width = has_digit(name);
        found.is_affixed |= end < end_of(text) || name.length == 1;
        found.affix = (uint8_t)(dtm_hash(found.affix, between(end, end_of(text))) % 64);
        word = end == end_of(text) || NUMERIC(found.types) ? found : word;
        start += start == text.text;
    }
    word.keyword = is_quoted ? 0 : dtm_find_keyword(text);
    return word;
}

dtm_word dtm_look_up(dtm_auditor *auditor, dtm_slice text)
{
    if (text.length > NAME_LENGTH_MAX + DTM_NAME_MAX)
        return (dtm_word){.types = 0};
    const uint64_t hash = dtm_hash(0, text), slot = hash % WORD_SLOTS;
    if (auditor->word_hashes[slot] != hash)
        auditor->words[slot] = read_word(auditor, text);
    auditor->word_hashes[slot] = hash;
    return auditor->words[slot];
}

const dtm_dtype *dtm_look_up_in(dtm_auditor *auditor, const dtm_view *view, dtm_slice text)
{
    const uint64_t seed = (uintptr_t)view->system + ((uint64_t)view->version << 24) +
                          ((uint64_t)view->platform << 58);
    const uint64_t hash = dtm_hash(seed, text), slot = hash % DTYPE_SLOTS;
    dtm_dtype *dtype = &auditor->dtypes[slot];
    if (auditor->dtype_hashes[slot] != hash &&
        dtm_parse_typed(view, text.text, text.length, dtype, NULL) != DTM_OK)
        dtm_no_dtype(dtype);
    auditor->dtype_hashes[slot] = hash;
    return dtype;
}
