/* A spelling without its system stands only if everyone who uses it means the same. */
#include "internal.h"

/* Limits that keep the list of an ambiguous spelling's meanings inside one message. */
enum { MEANINGS_SHOWN = 6, USERS_SHOWN = 3 };

static dtm_meanings search_for(const dtm_scope *scope, dtm_slice text)
{
    dtm_meanings search;
    memset(&search, 0, sizeof search);
    search.text = text;
    search.loaded = scope->loaded;
    search.loaded_count = scope->loaded_count;
    search.platform = scope->platform;
    return search;
}

/* As numpy and ml_dtypes both have float32, and ONNX and its runtime FLOAT. */
static bool is_same_identifier(const dtm_dtype *a, const dtm_dtype *b)
{
    return a->system && b->system && a->code == b->code && strcmp(a->name, b->name) == 0;
}

/* Whether the spelling itself asks for the byte order that its row does not have, as ">f4" may. */
static bool has_own_order(const dtm_dtype *dtype)
{
    return dtype->system && strchr("<>!", dtype->name[0]);
}

/* A file format and this machine may differ in byte order, but that is no second meaning. */
static bool is_same_meaning(const dtm_dtype *a, const dtm_dtype *b)
{
    if (!a->type || !b->type)
        return a->type == b->type && is_same_identifier(a, b);
    return a->type == b->type && a->layout.packing == b->layout.packing &&
           a->layout.lanes == b->layout.lanes;
}

/* An informal name says which type it is, and nothing of the layout. */
static bool agrees(const dtm_meanings *found, const dtm_meanings *other)
{
    if ((found->informal || other->informal) && found->dtype.type)
        return found->dtype.type == other->dtype.type;
    return is_same_meaning(&found->dtype, &other->dtype);
}

static void write_meaning(dtm_writer *writer, const dtm_meanings *meaning)
{
    const dtm_dtype *dtype = &meaning->dtype;
    dtm_write(writer, "%s", dtype->type ? dtm_type_name(dtype->type) : "no canonical type");
    if (dtype->system && dtype->layout.packing)
        dtm_write(writer, " %s", dtm_packing_name(dtype->layout.packing));
    if (dtype->layout.lanes > 1)
        dtm_write(writer, " x%u", dtype->layout.lanes);
}

/* Writes " (numpy:uint64, zarr:uint64)": all who agree with `meaning`. */
static void write_users(dtm_writer *writer, dtm_meanings search, const dtm_meanings *meaning)
{
    size_t users = 0;
    while (dtm_next_meaning(&search)) {
        if (search.count != meaning->count && !agrees(meaning, &search))
            continue;
        if (++users > USERS_SHOWN)
            continue;
        dtm_write(writer, users > 1 ? ", " : " (");
        if (search.informal)
            dtm_write(writer, "%s", dtm_informal_users[search.informal - dtm_informal_names]);
        else
            dtm_write(writer, "%s:%s", search.dtype.system->info.name, search.dtype.name);
    }
    if (users > USERS_SHOWN)
        dtm_write(writer, " and %lu more", (unsigned long)(users - USERS_SHOWN));
    dtm_write(writer, ")");
}

static dtm_status fail_ambiguous(const dtm_meanings *start, dtm_error *error)
{
    dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    dtm_write(&writer,
              "%s is ambiguous, so write the one that you mean:", dtm_quote(start->text).text);
    dtm_meanings shown[MEANINGS_SHOWN], search = *start;
    size_t count = 0;
    while (error && dtm_next_meaning(&search)) {
        size_t earlier = 0;
        while (earlier < count && !agrees(&shown[earlier], &search))
            earlier++;
        if (earlier < count)
            continue;
        if (count == MEANINGS_SHOWN) {
            dtm_write(&writer, ", or others");
            break;
        }
        dtm_write(&writer, count ? ", or " : " ");
        write_meaning(&writer, &search);
        write_users(&writer, *start, &search);
        shown[count++] = search;
    }
    if (error)
        error->has_advice = 1;
    return DTM_UNKNOWN;
}

/* Only a number can be an identifier and have no meaning alone. False if no system has `text`. */
static bool write_numbered(dtm_writer *writer, const dtm_scope *scope, dtm_slice text)
{
    dtm_view view;
    memset(&view, 0, sizeof view);
    view.platform = scope->platform;
    dtm_dtype dtype;
    size_t count = 0, cursor = 0;
    while (count < USERS_SHOWN &&
           (view.system = dtm_next_system(scope->loaded, scope->loaded_count, &cursor))) {
        if (dtm_parse_typed(&view, text.text, text.length, &dtype, NULL) != DTM_OK ||
            !(dtype.type || dtype.form == DTM_FORM_CODE))
            continue;
        if (!count++)
            dtm_write(writer, "the number %s needs its system", dtm_quote(text).text);
        dtm_write_dtype(writer, count == 1 ? ": it is " : ", ", &dtype);
    }
    return count > 0;
}

static dtm_status fail_unknown(const dtm_scope *scope, dtm_slice text, dtm_error *error)
{
    dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    if (error && !write_numbered(&writer, scope, text) && !dtm_write_no_match(&writer, NULL, text))
        dtm_write(&writer, "; write one such as float32 or bf16, or SYSTEM:SPELLING");
    if (error)
        error->has_advice = 1;
    return DTM_UNKNOWN;
}

dtm_status dtm_parse_bare(const dtm_scope *scope, dtm_slice text, dtm_dtype *dtype,
                          dtm_error *error)
{
    const dtm_meanings start = search_for(scope, text);
    dtm_meanings search = start;
    dtm_no_dtype(dtype);
    if (!dtm_next_meaning(&search))
        return fail_unknown(scope, text, error);
    /* Informal meanings come first, so this ends as the first system's, if any has the text. */
    dtm_meanings first = search;
    bool one_identifier = !search.informal;
    while (dtm_next_meaning(&search)) {
        if (!agrees(&first, &search))
            return fail_ambiguous(&start, error);
        one_identifier = one_identifier && is_same_identifier(&first.dtype, &search.dtype);
        if (first.informal)
            first = search;
    }
    /* What belongs to several systems is the canonical type, unless that has another layout. */
    dtm_dtype canonical;
    const bool is_shared =
        !one_identifier && dtm_from_type(first.dtype.type, scope->platform, &canonical) == DTM_OK &&
        is_same_meaning(&canonical, &first.dtype) && !has_own_order(&first.dtype);
    *dtype = is_shared ? canonical : first.dtype;
    return DTM_OK;
}
