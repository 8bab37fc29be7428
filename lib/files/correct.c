#include "correct.h"

#include "reader.h"

enum { SAMPLE_SIZE = 4096 };

/* Sets types[i] for each tensor i of the file that the correction names. */
static dtm_status match(dtm_converter *self, dtm_label_correction asked, dtm_type *types)
{
    dtm_error *error = self->task.error;
    bool has_match = false;
    if (!asked.glob || !dtm_type_get(asked.type))
        return dtm_fail(error, DTM_INVALID, "a correction needs a glob and a type");
    for (size_t i = 0; i < self->selection->tensor_count; i++) {
        const dtm_tensor *tensor = self->selection->tensors[i];
        const dtm_entry *entry = dtm_entry_of(tensor);
        if (!dtm_glob_matches(asked.glob, tensor))
            continue;
        if (types[entry->index] && types[entry->index] != asked.type)
            return dtm_fail_at(dtm_in_entry(entry, error), DTM_INVALID,
                               "--correct gives it two types");
        types[entry->index] = asked.type;
        has_match = true;
    }
    return has_match ? DTM_OK
                     : dtm_fail(error, DTM_INVALID, "--correct %s matches no tensor",
                                dtm_quote(dtm_slice_of(asked.glob)).text);
}

static dtm_status check_width(const dtm_tensor *tensor, dtm_type type, dtm_error *error)
{
    const dtm_error_site where = dtm_in_entry(dtm_entry_of(tensor), error);
    const dtm_type_info *from = dtm_type_get(tensor->type), *to = dtm_type_get(type);
    if (!from && (tensor->dtype.flags & DTM_DTYPE_OPAQUE))
        return dtm_fail_at(where, DTM_REFUSED,
                           "its label %s names no type to correct; --holds %s says what it is",
                           tensor->label, to->name);
    if (!from)
        return dtm_fail_at(where, DTM_REFUSED, "its label %s is not a number, and cannot become %s",
                           tensor->label, to->name);
    if (from->bits != to->bits)
        return dtm_fail_at(where, DTM_REFUSED,
                           "%s has %u bits and %s has %u, but --correct changes only the label; "
                           "--cast changes the values",
                           from->name, from->bits, to->name, to->bits);
    if ((tensor->flags & DTM_TENSOR_BIG_ENDIAN) && !from->component != !to->component)
        return dtm_fail_at(where, DTM_REFUSED,
                           "it is big-endian, where %s and %s order their bytes differently",
                           from->name, to->name);
    return DTM_OK;
}

static dtm_status read_as(const dtm_tensor *tensor, dtm_type type, const uint8_t *data, size_t size,
                          uint64_t index, char text[DTM_CORRECTION_TEXT_MAX])
{
    dtm_scalar scalar;
    DTM_TRY(dtm_scalar_load(type, &tensor->layout, data, size, index, &scalar));
    dtm_scalar_text(&scalar, text, DTM_CORRECTION_TEXT_MAX);
    return DTM_OK;
}

/* Shows the first value that reads differently, of those near the start; else the last of them. */
static dtm_status find_example(dtm_correction *correction, dtm_error *error)
{
    const dtm_tensor *tensor = correction->tensor;
    uint8_t data[SAMPLE_SIZE];
    size_t size = 0;
    dtm_reader *reader;
    DTM_TRY(dtm_reader_open(tensor, &reader, error));
    const dtm_status status = dtm_reader_read(reader, data, sizeof data, &size, error);
    dtm_reader_close(reader);
    for (uint64_t i = 0;
         status == DTM_OK && i < tensor->elements &&
         strcmp(correction->before, correction->after) == 0 &&
         read_as(tensor, tensor->type, data, size, i, correction->before) == DTM_OK &&
         read_as(tensor, correction->type, data, size, i, correction->after) == DTM_OK;
         i++)
        correction->index = i;
    return status;
}

static dtm_status list_corrections(dtm_converter *self, dtm_type *types)
{
    dtm_error *error = self->task.error;
    size_t count = 0;
    for (size_t i = 0; i < self->options.correction_count; i++)
        DTM_TRY(match(self, self->options.corrections[i], types));
    for (size_t i = 0; i < self->task.file->entries.count; i++)
        count += types[i] != DTM_TYPE_NONE;
    if (!(self->corrections = calloc(count + 1, sizeof *self->corrections)))
        return dtm_out_of_memory(error);
    self->result.corrections = self->corrections;
    for (uint32_t i = 0; i < self->task.file->entries.count; i++) {
        if (!types[i])
            continue;
        dtm_correction *correction = &self->corrections[self->result.correction_count++];
        correction->tensor = dtm_file_tensor(self->task.file, i);
        correction->type = types[i];
        DTM_TRY(check_width(correction->tensor, types[i], error));
        DTM_TRY(find_example(correction, error));
    }
    return DTM_OK;
}

dtm_status dtm_find_corrections(dtm_converter *self)
{
    if (!self->options.correction_count)
        return DTM_OK;
    dtm_type *types = calloc(self->task.file->entries.count + 1, sizeof *types);
    const dtm_status status =
        types ? list_corrections(self, types) : dtm_out_of_memory(self->task.error);
    free(types);
    return status;
}

/* ---- Formats other than ONNX ---- */

/* Stands in for a mislabelled tensor in its transfer, so that the source stays as it was read. */
struct dtm_corrected_entry {
    dtm_entry entry;
    dtm_details details;
};

typedef struct corrected_reader {
    dtm_reader base;
    dtm_reader *original;
} corrected_reader;

static dtm_status read_original(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    return dtm_reader_read(((corrected_reader *)reader)->original, out, size, &size, error);
}

static void release_original(dtm_reader *reader)
{
    dtm_reader_close(((corrected_reader *)reader)->original);
}

static dtm_status open_corrected(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    corrected_reader made = {.base = {entry, 0, read_original, release_original}};
    DTM_TRY(dtm_reader_open(entry->details->mislabelled, &made.original, error));
    return dtm_reader_to_heap(&made.base, sizeof made, reader, error);
}

static dtm_status relabel(const dtm_correction *correction, struct dtm_corrected_entry *made)
{
    const dtm_entry *original = dtm_entry_of(correction->tensor);
    dtm_tensor *tensor = &made->entry.tensor;
    made->entry = *original;
    made->entry.details = &made->details;
    made->details = (dtm_details){.stored = original->details->held,
                                  .held = original->details->held,
                                  .open = open_corrected,
                                  .mislabelled = correction->tensor};
    DTM_TRY(dtm_from_type(correction->type, DTM_PLATFORM_LITTLE, &tensor->dtype));
    tensor->dtype.layout.packing = tensor->layout.packing;
    tensor->layout = tensor->dtype.layout;
    tensor->type = correction->type;
    tensor->tag = "";
    tensor->flags = 0;
    return DTM_OK;
}

dtm_status dtm_correct_transfers(dtm_converter *self)
{
    const size_t count = self->result.correction_count;
    if (count && !(self->corrected_entries = calloc(count, sizeof *self->corrected_entries)))
        return dtm_out_of_memory(self->task.error);
    /* Both lists are in the file's order. */
    for (size_t i = 0, next = 0; i < self->task.count && next < count; i++) {
        dtm_transfer *transfer = &self->task.transfers[i];
        if (transfer->tensor != self->corrections[next].tensor)
            continue;
        DTM_TRY(relabel(&self->corrections[next], &self->corrected_entries[next]));
        transfer->tensor = &self->corrected_entries[next++].entry.tensor;
    }
    return DTM_OK;
}
