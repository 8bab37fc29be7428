/* What all kinds of reader share, and the reader of plain bytes. */
#include "reader.h"

#include "scan.h"

enum { FIRST_CAPACITY = 1 << 20 };

typedef struct plain_reader {
    dtm_reader base;
    dtm_input input;
} plain_reader;

static dtm_status read_plain(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    return dtm_input_read(&((plain_reader *)reader)->input, reader->entry->offset + reader->done,
                          out, size, error);
}

static void release_plain(dtm_reader *reader) { dtm_input_close(&((plain_reader *)reader)->input); }

static dtm_status read_in_scan(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    return dtm_scan_read(reader->entry, reader->entry->offset + reader->done, out, size, error);
}

static void release_nothing(dtm_reader *reader) { (void)reader; }

dtm_status dtm_open_plain(const dtm_entry *entry, dtm_reader **reader, dtm_error *error)
{
    if (entry->file->scan) {
        dtm_reader shared = {entry, 0, read_in_scan, release_nothing};
        return dtm_reader_to_heap(&shared, sizeof shared, reader, error);
    }
    plain_reader plain = {.base = {entry, 0, read_plain, release_plain}};
    DTM_TRY(dtm_input_open(entry->source, &plain.input, error));
    return dtm_reader_to_heap(&plain.base, sizeof plain, reader, error);
}

dtm_status dtm_reader_to_heap(dtm_reader *made, size_t size, dtm_reader **reader, dtm_error *error)
{
    if (!(*reader = malloc(size))) {
        made->release(made);
        return dtm_out_of_memory(error);
    }
    memcpy(*reader, made, size);
    return DTM_OK;
}

dtm_status dtm_reader_advance(dtm_reader *reader, uint8_t *out, size_t size, dtm_error *error)
{
    const dtm_status status = reader->read(reader, out, size, error);
    reader->done += size;
    if (reader->read == read_in_scan)
        return status; /* the scan does the check below */
    /* Only now is it known that all the pieces are of one version of the file. A change is also
     * the better explanation of a failure. */
    if (status != DTM_OK || reader->done == reader->entry->tensor.bytes)
        DTM_TRY(dtm_check_unchanged(reader->entry->source, error));
    return status;
}

/* The buffer grows with what really arrives: a zip member may lie about its size. */
static dtm_status read_growing(dtm_reader *reader, uint8_t **data, dtm_error *error)
{
    const uint64_t bytes = reader->entry->tensor.bytes;
    while (reader->done < bytes) {
        const uint64_t capacity = dtm_min(bytes, 2 * reader->done + FIRST_CAPACITY);
        uint8_t *grown = capacity < SIZE_MAX ? realloc(*data, (size_t)capacity) : NULL;
        if (!grown)
            return dtm_out_of_memory(error);
        *data = grown;
        DTM_TRY(dtm_reader_advance(reader, grown + reader->done, (size_t)(capacity - reader->done),
                                   error));
    }
    return DTM_OK;
}

dtm_status dtm_read_whole(const dtm_entry *entry, uint8_t **data, dtm_error *error)
{
    dtm_reader *reader;
    *data = NULL;
    DTM_TRY(entry->details->open(entry, &reader, error));
    const dtm_status status = read_growing(reader, data, error);
    dtm_reader_close(reader);
    if (status != DTM_OK) {
        free(*data);
        *data = NULL;
    }
    return status;
}

void dtm_reader_close(dtm_reader *reader)
{
    if (reader)
        reader->release(reader);
    free(reader);
}
