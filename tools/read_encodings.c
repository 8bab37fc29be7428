/* Reads encodings.tsv, and compiles each part's order. */
#include <stdlib.h>
#include <string.h>

#include "tablegen.h"

static const char *copy_of(dtm_slice text)
{
    static char pool[1 << 16];
    static size_t used;
    if (text.length >= sizeof pool - used)
        die("the encodings have too much text");
    char *copy = pool + used;
    used += text.length + 1;
    return text.length ? memcpy(copy, text.text, text.length) : copy;
}

static int32_t read_number(dtm_tsv *tsv, const char *what, dtm_slice text)
{
    return dtm_tsv_number(tsv, what, text, 0, 1 << 16);
}

/* Returns n for 2^n. */
static unsigned read_power(dtm_tsv *tsv, int32_t number)
{
    unsigned power = 0;
    while (power < DTM_TILE_BITS_MAX && 1 << power < number)
        power++;
    if (1 << power != number)
        DTM_TSV_REJECT(tsv, "%d must be a power of two, up to %d", number, 1 << DTM_TILE_BITS_MAX);
    return power;
}

/* "*_scale", "g_idx?", "zero_points?8" or "=8". */
static void read_tensor(dtm_tsv *tsv, encoding *into, dtm_encoding_part *part)
{
    dtm_slice rest = dtm_tsv_cell(tsv, "tensor");
    const dtm_slice names = dtm_next_field(&rest, "?=");
    part->constant = rest.text ? read_number(tsv, "a default", rest) : 0;
    part->tensor = DTM_NO_TENSOR;
    if (!names.length && (part->role != DTM_PART_SUBTRACT || !rest.length))
        DTM_TSV_REJECT(tsv, "a part needs a tensor; only a zero point may be a constant");
    if (!names.length)
        return;
    if (rest.text && part->role != DTM_PART_SUBTRACT && part->role != DTM_PART_GROUP &&
        (part->role != DTM_PART_MULTIPLY || part->constant != 1))
        DTM_TSV_REJECT(tsv, "only groups, zero points, and scales that default to 1 are optional");
    uint32_t index = 0;
    while (index < into->info.tensor_count && !dtm_is_word(names, into->tensors[index].names))
        index++;
    if (index < into->info.tensor_count && !dtm_tsv_cell(tsv, "record").length)
        DTM_TSV_REJECT(tsv, "parts that share a tensor each need a record");
    if (index == into->info.tensor_count)
        into->tensors[into->info.tensor_count++] =
            (dtm_encoding_tensor){copy_of(names), rest.text != NULL};
    part->tensor = (int32_t)index;
}

/* "float32|bfloat16" or "uint4+1", and "uint8[16]". */
static void read_types(dtm_tsv *tsv, const dtm_table_context *context, dtm_encoding_part *part)
{
    dtm_slice offset = dtm_tsv_cell(tsv, "type"), names = dtm_next_field(&offset, "+");
    part->stored_less = offset.text ? read_number(tsv, "an offset", offset) : 0;
    for (size_t i = 0; i < DTM_PART_TYPES_MAX - 1 && names.text; i++) {
        part->types[i] = dtm_tsv_type(tsv, context, dtm_next_field(&names, "|"));
        const dtm_type_info *type = &context->types[part->types[i]];
        const bool is_index = part->role == DTM_PART_GROUP;
        const bool may_be_wide = part->role >= DTM_PART_MULTIPLY && type->kind == DTM_KIND_FLOAT;
        if (is_index ? type->id != DTM_TYPE_INT32 : type->bits > (may_be_wide ? 32 : 8))
            DTM_TSV_REJECT(tsv, "this part cannot be %s", type->name);
    }
    if (names.text)
        DTM_TSV_REJECT(tsv, "a part has at most %d types", DTM_PART_TYPES_MAX - 1);
    dtm_slice axis = dtm_tsv_cell(tsv, "carrier");
    const dtm_slice carrier = dtm_next_field(&axis, "[");
    part->carrier = carrier.length ? dtm_tsv_type(tsv, context, carrier) : DTM_TYPE_NONE;
    if (axis.text)
        part->carrier_axis = (uint32_t)read_number(tsv, "an axis", dtm_next_field(&axis, "]"));
}

static int32_t read_side(dtm_tsv *tsv, dtm_slice text)
{
    if (dtm_is_word(text, "B") || dtm_is_word(text, "G"))
        return DTM_BLOCK_DECLARED;
    return dtm_is_word(text, "all") ? DTM_BLOCK_ALL
                                    : dtm_tsv_number(tsv, "a block", text, 1, 1 << 16);
}

static dtm_block_size read_block(dtm_tsv *tsv, dtm_slice text)
{
    const int32_t rows = read_side(tsv, dtm_next_field(&text, "x"));
    if (!text.text && rows != DTM_BLOCK_ALL)
        DTM_TSV_REJECT(tsv, "a block is ROWSxCOLUMNS, or all");
    return (dtm_block_size){rows, text.text ? read_side(tsv, text) : rows};
}

/* One digit of an order: (axis / 2^low) % 2^width. Without a width it is all the rest. */
typedef struct digit {
    bool is_row, is_reversed;
    unsigned low, width;
} digit;

static digit read_digit(dtm_tsv *tsv, dtm_slice text)
{
    digit read = {.is_reversed = dtm_starts_with(text, dtm_slice_of("-"))};
    dtm_slice modulus = dtm_slice_from(text, read.is_reversed);
    dtm_slice divisor = dtm_next_field(&modulus, "%");
    read.is_row = dtm_tsv_choose(tsv, "an axis", dtm_next_field(&divisor, "/"), "k n");
    read.low = divisor.text ? read_power(tsv, read_number(tsv, "a divisor", divisor)) : 0;
    read.width = modulus.text ? read_power(tsv, read_number(tsv, "a modulus", modulus)) : 0;
    return read;
}

static void compile_order(dtm_tsv *tsv, dtm_slice order, dtm_tiling *tiling)
{
    const digit slow = read_digit(tsv, dtm_next_field(&order, ","));
    const digit fast = order.text ? read_digit(tsv, dtm_next_field(&order, ",")) : slow;
    tiling->is_transposed = !slow.is_row;
    tiling->row_bit_count = (uint8_t)(slow.is_row ? slow.low : fast.low);
    tiling->column_bit_count = (uint8_t)(slow.is_row ? fast.low : slow.low);
    unsigned left = slow.low + fast.low, seen[2] = {0, 0};
    bool is_valid = slow.is_row != fast.is_row && !(slow.width | fast.width) && !slow.is_reversed &&
                    !fast.is_reversed && left <= 10;
    while (is_valid && order.text) {
        const digit next = read_digit(tsv, dtm_next_field(&order, ","));
        is_valid = next.width && next.width <= left && next.low + next.width <= DTM_TILE_BITS_MAX;
        left -= next.width;
        for (unsigned bit = 0; is_valid && bit < next.width; bit++) {
            (next.is_row ? tiling->row_bits : tiling->column_bits)[next.low + bit] =
                (uint8_t)(left + bit);
            tiling->reversed |= (uint16_t)((unsigned)next.is_reversed << (left + bit));
            seen[next.is_row] |= 1u << (next.low + bit);
        }
    }
    if (!is_valid || seen[1] + 1 != 1u << tiling->row_bit_count ||
        seen[0] + 1 != 1u << tiling->column_bit_count)
        DTM_TSV_REJECT(tsv,
                       "an order has the top digits of n and k first, then each lower one once");
}

/* "2+16/18". A record becomes the tile. */
static void read_record(dtm_tsv *tsv, unsigned bits, encoding *into, dtm_stored_part *stored)
{
    dtm_encoding_part *part = &stored->info;
    dtm_tiling *tiling = &stored->tiling;
    dtm_slice rest = dtm_tsv_cell(tsv, "record");
    part->record_offset = (uint32_t)read_number(tsv, "an offset", dtm_next_field(&rest, "+"));
    part->record_bytes =
        rest.text ? (uint32_t)read_number(tsv, "a size", dtm_next_field(&rest, "/")) : 0;
    part->record_stride = rest.text ? (uint32_t)read_number(tsv, "a stride", rest) : 0;
    const int32_t cells = tiling->scatter ? 8 : (int32_t)(8 * part->record_bytes / bits);
    const unsigned cell_bits = read_power(tsv, cells);
    const uint32_t columns = (uint32_t)(cells * part->block.columns);
    if (part->role == DTM_PART_ELEMENT)
        into->info.record_columns = columns;
    if (tiling->is_transposed || tiling->row_bit_count || tiling->column_bit_count > cell_bits ||
        part->record_offset + part->record_bytes > part->record_stride || part->block.rows != 1 ||
        part->record_stride != into->parts[0].info.record_stride || part->types[1] ||
        columns != into->info.record_columns || columns % 32 || DTM_COLUMN_MULTIPLE % columns)
        DTM_TSV_REJECT(tsv, "the parts of a record must cover the same 32 to 256 values of a row");
    for (; tiling->column_bit_count < cell_bits; tiling->column_bit_count++)
        tiling->column_bits[tiling->column_bit_count] = tiling->column_bit_count;
}

static void read_part(dtm_tsv *tsv, const dtm_table_context *context, encoding *into)
{
    dtm_stored_part *stored = &into->parts[into->info.part_count];
    dtm_encoding_part *part = &stored->info;
    part->role =
        1 + dtm_tsv_choice(tsv, "part", "element high group subtract multiply divide add minimum");
    if (into->info.part_count++
            ? part->role < stored[-1].info.role || part->role == DTM_PART_ELEMENT
            : part->role != DTM_PART_ELEMENT)
        DTM_TSV_REJECT(tsv, "parts go in the order in which they apply, the elements first");
    read_tensor(tsv, into, part);
    part->order = "n,k";
    part->block = (dtm_block_size){DTM_BLOCK_ALL, DTM_BLOCK_ALL};
    if (part->tensor == DTM_NO_TENSOR)
        return;
    read_types(tsv, context, part);

    dtm_slice usual = dtm_tsv_cell(tsv, "block");
    const dtm_slice block = dtm_next_field(&usual, "?");
    part->block = part->role <= DTM_PART_HIGH ? (dtm_block_size){1, 1} : read_block(tsv, block);
    if (usual.text)
        into->info.usual_block = read_block(tsv, usual);

    const dtm_slice order = dtm_tsv_cell(tsv, "order");
    part->order = order.length ? copy_of(order) : part->order;
    stored->tiling.scatter = dtm_is_word(order, "kquant-scales")     ? DTM_SCATTER_SCALES
                             : dtm_is_word(order, "kquant-minimums") ? DTM_SCATTER_MINIMUMS
                                                                     : DTM_SCATTER_NONE;
    if (!stored->tiling.scatter)
        compile_order(tsv, dtm_slice_of(part->order), &stored->tiling);
    if (tsv->status == DTM_OK && dtm_tsv_cell(tsv, "record").length)
        read_record(tsv, context->types[part->types[0]].bits, into, stored);
}

/* The exact arithmetic has room for this much. */
static void check_roles(dtm_tsv *tsv, const encoding *checked)
{
    unsigned counts[DTM_PART_MINIMUM + 1] = {0};
    for (uint32_t i = 0; i < checked->info.part_count; i++)
        counts[checked->parts[i].info.role]++;
    const unsigned factors = counts[DTM_PART_MULTIPLY] + counts[DTM_PART_DIVIDE];
    const unsigned last_steps =
        counts[DTM_PART_DIVIDE] + counts[DTM_PART_ADD] + (counts[DTM_PART_MINIMUM] + 1) / 2;
    if (!counts[DTM_PART_MULTIPLY] || factors > 2 || last_steps > 1 || counts[DTM_PART_HIGH] > 1 ||
        counts[DTM_PART_GROUP] > 1 || counts[DTM_PART_SUBTRACT] > 1)
        DTM_TSV_REJECT(tsv,
                       "%s must have one or two scales, and at most one divisor, bias or minimum",
                       checked->info.name);
}

static void begin_encoding(dtm_tsv *tsv, encoding_list *list, dtm_slice name)
{
    if (find_encoding(list, name) || list->count == ENCODINGS_MAX)
        DTM_TSV_REJECT(tsv, "the rows of an encoding go together, for at most %d", ENCODINGS_MAX);
    else
        list->items[list->count++].info =
            (dtm_encoding_info){.name = copy_of(name),
                                .family = copy_of(dtm_tsv_cell(tsv, "family")),
                                .label = copy_of(dtm_tsv_cell(tsv, "label")),
                                .source = copy_of(dtm_tsv_cell(tsv, "source")),
                                .note = copy_of(dtm_tsv_cell(tsv, "note")),
                                .is_run = dtm_tsv_choice(tsv, "checked", "read run"),
                                .record_columns = 1};
    if (!dtm_tsv_cell(tsv, "family").length || !dtm_tsv_cell(tsv, "source").length ||
        !dtm_tsv_cell(tsv, "checked").length)
        DTM_TSV_REJECT(tsv, "an encoding's first row needs its family, source and checked");
}

const encoding *find_encoding(const encoding_list *list, dtm_slice name)
{
    for (size_t i = 0; i < list->count; i++)
        if (dtm_is_word(name, list->items[i].info.name))
            return &list->items[i];
    return NULL;
}

void read_encodings(const char *path, dtm_slice text, const dtm_table_context *context,
                    encoding_list *list)
{
    dtm_error error;
    dtm_tsv tsv;
    dtm_tsv_open(&tsv, path, text,
                 "encoding part tensor type carrier block order record family label source "
                 "checked note",
                 &error);
    while (dtm_tsv_next(&tsv)) {
        const dtm_slice name = dtm_tsv_cell(&tsv, "encoding");
        if (!list->count || !dtm_is_word(name, list->items[list->count - 1].info.name))
            begin_encoding(&tsv, list, name);
        encoding *current = &list->items[list->count - 1];
        if (current->info.part_count == DTM_PARTS_MAX)
            DTM_TSV_REJECT(&tsv, "an encoding has at most %d parts", DTM_PARTS_MAX);
        else if (tsv.status == DTM_OK)
            read_part(&tsv, context, current);
    }
    for (size_t i = 0; i < list->count; i++)
        check_roles(&tsv, &list->items[i]);
    if (dtm_tsv_close(&tsv) != DTM_OK)
        die("%s", error.message);
}
