#include "gguf.h"

static dtm_status check_room(const dtm_gguf_cursor *cursor, uint64_t size)
{
    const uint64_t file_size = cursor->input->source->size;
    if (size > file_size - cursor->at)
        return dtm_truncated(cursor->where, cursor->at + size, file_size);
    if (cursor->at + size > DTM_FILE_JSON_MAX)
        return dtm_fail_at(cursor->where, DTM_OVERFLOW, "its header has more than %d bytes",
                           DTM_FILE_JSON_MAX);
    return DTM_OK;
}

dtm_status dtm_gguf_bytes(dtm_gguf_cursor *cursor, void *out, size_t size)
{
    DTM_TRY(check_room(cursor, size));
    for (uint8_t *next = out; size;) {
        if (cursor->at == cursor->buffer_end) {
            const uint64_t length =
                dtm_min(sizeof cursor->buffer, cursor->input->source->size - cursor->at);
            DTM_TRY(dtm_input_read(cursor->input, cursor->at, cursor->buffer, (size_t)length,
                                   cursor->where.error));
            cursor->buffer_start = cursor->at;
            cursor->buffer_end = cursor->at + length;
        }
        const size_t taken = (size_t)dtm_min(size, cursor->buffer_end - cursor->at);
        memcpy(next, cursor->buffer + (cursor->at - cursor->buffer_start), taken);
        cursor->at += taken;
        next += taken;
        size -= taken;
    }
    return DTM_OK;
}

dtm_status dtm_gguf_number(dtm_gguf_cursor *cursor, size_t size, uint64_t *number)
{
    uint8_t bytes[8] = {0};
    *number = 0;
    DTM_TRY(dtm_gguf_bytes(cursor, bytes, size));
    for (size_t i = 0; i < size; i++)
        *number = *number << 8 | bytes[cursor->is_big_endian ? i : size - 1 - i];
    return DTM_OK;
}

dtm_status dtm_gguf_count(dtm_gguf_cursor *cursor, const char *things, uint64_t least,
                          uint64_t *count)
{
    DTM_TRY(dtm_gguf_number(cursor, 8, count));
    const uint64_t left = cursor->input->source->size - cursor->at;
    if (*count > left / least)
        return dtm_damaged(cursor->where,
                           "truncated or damaged: at byte %" PRIu64 " it announces %" PRIu64
                           " %s, but only %" PRIu64 " bytes are left",
                           cursor->at - 8, *count, things, left);
    return check_room(cursor, *count * least);
}

dtm_status dtm_gguf_name(dtm_gguf_cursor *cursor, dtm_slice *arena_name)
{
    uint64_t length;
    DTM_TRY(dtm_gguf_count(cursor, "bytes of a name", 1, &length));
    if (length > DTM_FILE_TEXT_MAX)
        return dtm_fail_at(cursor->where, DTM_OVERFLOW,
                           "a name has %" PRIu64 " bytes, more than the limit of %d", length,
                           DTM_FILE_TEXT_MAX);
    char *text = dtm_arena_alloc(cursor->file, (size_t)length + 1);
    if (!text)
        return dtm_out_of_memory(cursor->where.error);
    *arena_name = dtm_slice_at(text, (size_t)length);
    return dtm_gguf_bytes(cursor, text, (size_t)length);
}
