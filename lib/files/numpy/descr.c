#include "descr.h"

#include "literal.h"

enum { ITEM_SIZE_MAX = INT32_MAX, FIELD_NESTING_MAX = 32 }; /* NumPy keeps a size in a C int */

/* What a descr says of one item. */
typedef struct item {
    enum {
        ITEM_SIZED,
        ITEM_UNSIZED, /* valid, but its size is the writing machine's, as for longdouble */
        ITEM_PICKLED, /* is or holds Python objects */
        ITEM_INVALID
    } state; /* of a structure, the last of these that any field has */
    uint64_t size;
} item;

static const item invalid = {ITEM_INVALID, 0};

static item sized(uint64_t size, uint64_t count)
{
    return size && count > ITEM_SIZE_MAX / size ? invalid : (item){ITEM_SIZED, size * count};
}

static bool take_prefix(dtm_slice *text, const char *prefix)
{
    if (!dtm_starts_with(*text, dtm_slice_of(prefix)))
        return false;
    *text = dtm_slice_from(*text, strlen(prefix));
    return true;
}

/* Nothing, or a unit with an optional multiple and divisor: "[ns]", "[25s]", "[s/2]". */
static bool is_time_unit(dtm_slice text)
{
    if (!dtm_unwrap(&text, '[', ']'))
        return !text.length;
    dtm_slice unit = dtm_next_field(&text, "/");
    uint64_t divisor;
    if (text.text && !dtm_read_digits(text, &divisor))
        return false;
    while (unit.length && dtm_is_digit(unit.text[0]))
        unit = dtm_slice_from(unit, 1);
    dtm_slice units = dtm_slice_of("Y M W D h m s ms us \xce\xbcs ns ps fs as generic");
    for (dtm_slice known; (known = dtm_next_word(&units, " ")).length;)
        if (dtm_same(unit, known))
            return true;
    return false;
}

/* The NumPy table knows these type strings by their letter, and leaves the rest to us. */
static item item_without_width(dtm_slice text)
{
    if (strchr("<>=|", text.text[0]))
        text = dtm_slice_from(text, 1);
    if (take_prefix(&text, "M8") || take_prefix(&text, "m8") || take_prefix(&text, "datetime64") ||
        take_prefix(&text, "timedelta64"))
        return is_time_unit(text) ? sized(8, 1) : invalid;
    if (take_prefix(&text, "object"))
        return (item){ITEM_PICKLED, 0};
    uint64_t count = 0;
    const bool has_count = dtm_read_digits(dtm_slice_from(text, 1), &count);
    if (text.length > 1 && !has_count)
        return (item){ITEM_UNSIZED, 0};
    switch (text.text[0]) {
    case 'O': /* Python 2 added the size of a pointer */
    case 'T':
        return !has_count || count == 4 || count == 8 ? (item){ITEM_PICKLED, 0} : invalid;
    case 'U':
        return sized(4, count);
    case 'S':
    case 'V':
        return sized(1, count);
    case 'M':
    case 'm':
        return sized(8, 1);
    case 'c':
    case 'f':
        return sized(1, has_count ? count : 1);
    default:
        return (item){ITEM_UNSIZED, 0};
    }
}

static item item_of_string(dtm_slice text)
{
    const dtm_view view = dtm_file_view(dtm_numpy());
    dtm_dtype dtype;
    if (dtm_parse(&view, text.text, text.length, &dtype) != DTM_OK)
        return invalid;
    return dtm_has_width(&dtype) ? sized(dtype.bits / 8u, 1) : item_without_width(text);
}

static item item_of(dtm_slice descr, unsigned depth);

/* `rest` is a descr, and perhaps the shape of a subarray: a number, or a tuple of them. */
static item item_of_subarray(dtm_slice rest, unsigned depth)
{
    item whole = item_of(dtm_next_literal(&rest), depth + 1);
    dtm_slice dims = dtm_next_literal(&rest);
    dtm_unwrap(&dims, '(', ')');
    for (uint64_t count; dims.length;) {
        if (!dtm_read_python_int(dtm_next_literal(&dims), &count))
            return invalid;
        if (whole.state == ITEM_SIZED)
            whole = sized(whole.size, count);
    }
    return rest.length ? invalid : whole;
}

/* Each field is (name, descr) or (name, descr, shape). Padding is a field too. */
static item item_of_fields(dtm_slice fields, unsigned depth)
{
    item whole = {ITEM_SIZED, 0};
    while (fields.length) {
        dtm_slice field = dtm_next_literal(&fields);
        if (!dtm_unwrap(&field, '(', ')'))
            return invalid;
        dtm_next_literal(&field);
        const item part = item_of_subarray(field, depth);
        whole.size += part.size;
        if (part.state > whole.state)
            whole.state = part.state;
    }
    return whole.size > ITEM_SIZE_MAX ? invalid : whole;
}

static item item_of(dtm_slice descr, unsigned depth)
{
    if (depth > FIELD_NESTING_MAX)
        return invalid;
    if (dtm_strip_quotes(&descr))
        return item_of_string(descr);
    if (dtm_unwrap(&descr, '[', ']'))
        return item_of_fields(descr, depth);
    return dtm_unwrap(&descr, '(', ')') ? item_of_subarray(descr, depth) : invalid;
}

/* A big-endian type takes the meaning of its little-endian twin, which readers deliver. */
static void label_by_string(dtm_entry *entry, dtm_slice text)
{
    dtm_tensor *tensor = &entry->tensor;
    dtm_label_by_text(entry, dtm_numpy(), text);
    if (tensor->dtype.bits > 8 && tensor->dtype.layout.byte_order == DTM_ORDER_BIG) {
        tensor->flags |= DTM_TENSOR_BIG_ENDIAN;
        dtm_label_by_text(entry, dtm_numpy(), dtm_slice_from(text, 1));
        tensor->label = dtm_arena_escaped(entry->file, text);
    }
}

uint64_t dtm_label_by_descr(dtm_entry *entry, dtm_slice descr)
{
    const item found = item_of(descr, 0);
    const bool is_string = dtm_strip_quotes(&descr);
    if (is_string)
        label_by_string(entry, descr);
    else
        entry->tensor.label = dtm_arena_escaped(entry->file, descr);
    if (is_string && !entry->tensor.dtype.name[0])
        return DTM_ITEM_SIZE_UNKNOWN; /* it has its finding */

    if (found.state == ITEM_INVALID)
        dtm_add_finding(entry->file, entry, DTM_FAULT, "label", "NumPy refuses the descr %s",
                        dtm_quote(descr).text);
    else if (found.state == ITEM_PICKLED)
        dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "pickle",
                        "it holds Python objects as a pickle, which is never read");
    else if (!is_string)
        dtm_add_finding(entry->file, entry, DTM_WARNING, "label",
                        "it is a structured array, whose fields are not read");
    return found.state == ITEM_SIZED ? found.size : DTM_ITEM_SIZE_UNKNOWN;
}
