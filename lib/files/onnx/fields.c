/* ONNX's typed fields: which one holds a type, and how its entries become raw_data's bytes. */
#include "onnx.h"

enum { FLOAT_DATA = 4, INT32_DATA, STRING_DATA, INT64_DATA, DOUBLE_DATA = 10, UINT64_DATA };

/* How a typed field keeps a type. */
typedef struct encoding {
    uint32_t field;
    pb_wire_type_t wire_type;
    unsigned bits; /* what each entry adds to the data */
    int64_t lowest, highest;
    bool is_integer; /* of 8 to 32 bits, one to an entry */
} encoding;

typedef struct field_reader {
    dtm_reader base;
    dtm_wire wire;
    dtm_numbers entries;
    unsigned entry_bits;
    uint64_t pending; /* bits that are read but not delivered */
    unsigned pending_count;
} field_reader;

const char *dtm_onnx_field_name(uint64_t number)
{
    static const char *const names[] = {
        [FLOAT_DATA] = "float_data", [INT32_DATA] = "int32_data",   [STRING_DATA] = "string_data",
        [INT64_DATA] = "int64_data", [DOUBLE_DATA] = "double_data", [UINT64_DATA] = "uint64_data"};
    return number <= UINT64_DATA ? names[number] : NULL;
}

static encoding encoding_of_type(dtm_type id)
{
    const dtm_type_info *type = dtm_type_get(id);
    if (!type)
        return (encoding){.field = STRING_DATA, .wire_type = PB_WT_STRING};
    if (type->component)
        type = dtm_type_get(type->component);
    const unsigned bits = type->bits;
    if (type->kind == DTM_KIND_FLOAT && bits >= 32)
        return bits == 32 ? (encoding){FLOAT_DATA, PB_WT_32BIT, bits, 0, UINT32_MAX, false}
                          : (encoding){DOUBLE_DATA, PB_WT_64BIT, bits, INT64_MIN, INT64_MAX, false};
    if (bits == 64)
        return (encoding){type->is_signed ? INT64_DATA : UINT64_DATA,
                          PB_WT_VARINT,
                          bits,
                          INT64_MIN,
                          INT64_MAX,
                          false};
    /* 2-bit and 4-bit elements are packed into one byte an entry, which may be signed or not. */
    if (bits < 8 && 8 % bits == 0)
        return (encoding){INT32_DATA, PB_WT_VARINT, 8, INT8_MIN, UINT8_MAX, false};
    /* Signed integers are values; all else is a bit pattern. */
    const int64_t patterns = type->kind == DTM_KIND_BOOL ? 2 : INT64_C(1) << bits;
    const int64_t lowest = type->kind == DTM_KIND_INTEGER && type->is_signed ? -patterns / 2 : 0;
    const int64_t highest = lowest + patterns - 1;
    return (encoding){highest > INT32_MAX ? UINT64_DATA : INT32_DATA,
                      PB_WT_VARINT,
                      bits,
                      lowest,
                      highest,
                      type->kind == DTM_KIND_INTEGER};
}

static encoding encoding_of(const dtm_entry *entry)
{
    return encoding_of_type(entry->tensor.dtype.type);
}

const char *dtm_onnx_unfit_field(const dtm_entry *entry, dtm_type type)
{
    if (entry->tensor.flags & DTM_TENSOR_SPARSE)
        entry = entry->details->sparse.values;
    const uint32_t field = entry->details->field.number;
    const encoding how = encoding_of_type(type);
    /* An integer of the other signedness is still read, but a float's bits must not be negative. */
    const bool fits = how.field == field && type != DTM_TYPE_BOOL &&
                      (how.is_integer || how.lowest < 0 || !entry->details->field.has_negative);
    return field && !fits && type != entry->tensor.type ? dtm_onnx_field_name(field) : NULL;
}

uint32_t dtm_onnx_typed_field(const dtm_entry *entry) { return encoding_of(entry).field; }

static dtm_status read_field(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    field_reader *self = (field_reader *)reader;
    self->wire.where = dtm_in_entry(reader->entry, error);
    self->entries.message.wire = self->entries.run.wire = &self->wire;
    for (size_t i = 0; i < size; i++) {
        uint64_t value;
        while (self->pending_count < 8 && dtm_wire_next_number(&self->entries, &value)) {
            self->pending |= (value & UINT64_MAX >> (64 - self->entry_bits)) << self->pending_count;
            self->pending_count += self->entry_bits;
        }
        out[i] = (uint8_t)self->pending;
        self->pending >>= 8;
        self->pending_count -= (unsigned)dtm_min(self->pending_count, 8);
    }
    return self->wire.status;
}

static void release_field(dtm_reader *reader)
{
    dtm_input_close(&((field_reader *)reader)->wire.input);
}

static dtm_status open_field(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    const encoding how = encoding_of(entry);
    field_reader self = {
        .base = {entry, 0, read_field, release_field},
        .entries = {.message = {.at = entry->offset, .end = entry->details->field.end},
                    .number = entry->details->field.number,
                    .wire_type = how.wire_type},
        .entry_bits = how.bits};
    DTM_TRY(dtm_input_open(entry->source, &self.wire.input, error));
    return dtm_reader_to_heap(&self.base, sizeof self, reader, error);
}

typedef struct outlier {
    bool exists;
    uint64_t index;
    int64_t value;
} outlier;

/* What a field has, found without reading its floats or strings. */
typedef struct survey {
    uint64_t count, runs;
    uint64_t start, end; /* from the first run to the last */
    bool has_negative;
    outlier too_large;  /* the first entry with more bits than the type has */
    outlier other_sign; /* the first that has the type's bits, but with the other signedness */
} survey;

static void note_outlier(outlier *first, uint64_t index, int64_t value)
{
    if (!first->exists)
        *first = (outlier){true, index, value};
}

/* 255 in an INT8, or -1 in a UINT8. onnx and ONNX Runtime both take the low bits. */
static bool is_other_sign(const encoding *how, int64_t value)
{
    return how->is_integer && value >= -(INT64_C(1) << (how->bits - 1)) &&
           value < INT64_C(1) << how->bits;
}

static void survey_integers(dtm_message run, const encoding *how, survey *found)
{
    dtm_numbers entries = {.message.wire = run.wire, .run = run};
    for (uint64_t bits; dtm_wire_next_number(&entries, &bits); found->count++) {
        /* Protobuf cuts an int32 to 32 bits, so a negative one may come in either length. */
        const int64_t value =
            how->field == INT32_DATA && bits <= UINT32_MAX ? (int32_t)bits : (int64_t)bits;
        found->has_negative |= value < 0;
        if (value < how->lowest || value > how->highest)
            note_outlier(is_other_sign(how, value) ? &found->other_sign : &found->too_large,
                         found->count, value);
    }
}

static survey survey_field(dtm_message message, uint32_t number, const encoding *how)
{
    survey found = {0};
    dtm_field field;
    for (uint64_t start = message.at; dtm_wire_next(&message, &field); start = message.at) {
        if (field.key != DTM_BYTES(number) && field.key != DTM_KEY(number, how->wire_type))
            continue;
        const uint64_t size = field.body.end - field.body.at;
        if (!found.runs++)
            found.start = how->bits ? field.body.at : start;
        found.end = field.body.end;
        if (how->wire_type == PB_WT_VARINT)
            survey_integers(field.body, how, &found);
        else if (how->bits && size % (how->bits / 8))
            dtm_wire_fail(message.wire, DTM_DAMAGED,
                          "its %u-bit floats take %" PRIu64
                          " bytes, which is not a whole number of them",
                          how->bits, size);
        else
            found.count += how->bits ? size / (how->bits / 8) : 1;
    }
    return found;
}

uint64_t dtm_onnx_count(const dtm_entry *entry, dtm_message message, uint32_t number)
{
    const encoding how = encoding_of(entry);
    return survey_field(message, number, &how).count;
}

static void report_outlier(dtm_entry *entry, const encoding *how, outlier found,
                           dtm_severity severity)
{
    char outcome[48] = "";
    dtm_writer writer = dtm_writer_on(outcome, sizeof outcome);
    const int64_t patterns = how->highest - how->lowest + 1;
    if (severity == DTM_WARNING)
        dtm_write(&writer, "; its bits are read as %" PRId64,
                  found.value + (found.value < 0 ? patterns : -patterns));
    dtm_add_finding(entry->file, entry, severity, "range",
                    "entry %" PRIu64 " of %s is %" PRId64 ", but %s has only %" PRId64
                    " to %" PRId64 "%s",
                    found.index, dtm_onnx_field_name(how->field), found.value, entry->tensor.label,
                    how->lowest, how->highest, outcome);
}

void dtm_onnx_use_field(dtm_entry *entry, dtm_message message, uint32_t number)
{
    dtm_tensor *tensor = &entry->tensor;
    const encoding how = encoding_of(entry);
    const survey found = survey_field(message, number, &how);
    const uint64_t expected = how.bits < 8 ? tensor->elements : tensor->bytes / (how.bits / 8);
    const bool looks_unpacked = how.bits > tensor->dtype.bits && found.count == tensor->elements;
    if (found.count != expected)
        dtm_add_finding(entry->file, entry, DTM_DATA_FAULT, "size",
                        "%" PRIu64 " elements of %s take %" PRIu64
                        " entries of %s, but there are %" PRIu64 "%s",
                        tensor->elements, tensor->label, expected, dtm_onnx_field_name(how.field),
                        found.count, looks_unpacked ? ": it looks unpacked" : "");
    else if (found.too_large.exists)
        report_outlier(entry, &how, found.too_large, DTM_DATA_FAULT);
    else if (found.other_sign.exists)
        report_outlier(entry, &how, found.other_sign, DTM_WARNING);
    /* One packed run of floats is laid out as raw_data is. Strings are delivered still encoded. */
    entry->offset = found.start;
    entry->details->field.number = number;
    entry->details->field.has_negative = found.has_negative;
    if (!how.bits) {
        tensor->bytes = found.end - found.start;
    } else if (how.wire_type == PB_WT_VARINT || found.runs > 1) {
        entry->details->open = open_field;
        entry->offset = message.at;
        entry->details->field.end = message.end;
    }
}
