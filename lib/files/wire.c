#include "wire.h"

enum { NUMBER_SIZE_MAX = 10 };

bool dtm_wire_check(dtm_wire *wire, dtm_status status)
{
    if (wire->status == DTM_OK && status != DTM_OK) {
        wire->status = status;
        wire->where.error = NULL; /* the first message stays */
    }
    return wire->status == DTM_OK;
}

void dtm_wire_fail(dtm_wire *wire, dtm_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    dtm_wire_check(wire, dtm_fail_with(wire->where, status, format, arguments));
    va_end(arguments);
}

/* A message that runs past the end of the file is still entered, so that the failure comes as late
 * as possible and can name the tensor that is cut short. */
static bool is_in_file(dtm_wire *wire, uint64_t end)
{
    const uint64_t size = wire->input.source->size;
    const uint64_t expected = wire->needed_size > end ? wire->needed_size : end;
    return dtm_wire_check(wire, end <= size ? DTM_OK : dtm_truncated(wire->where, expected, size));
}

/* A stream over the next `size` bytes of the message, or as many as it and the file have. */
static pb_istream_t peek(const dtm_message *message, size_t size)
{
    dtm_wire *wire = message->wire;
    const uint64_t file_size = wire->input.source->size, at = dtm_min(message->at, file_size);
    size = (size_t)dtm_min(size, dtm_min(message->end, file_size) - at);
    if (!size) /* an absent field is at offset 0, and must not move the window there */
        return pb_istream_from_buffer(wire->window, 0);
    if (at < wire->window_start || at + size > wire->window_start + wire->window_length) {
        wire->window_start = at;
        wire->window_length = (size_t)dtm_min(sizeof wire->window, file_size - at);
        dtm_wire_check(wire, dtm_input_read(&wire->input, at, wire->window, wire->window_length,
                                            wire->where.error));
    }
    return pb_istream_from_buffer(wire->window + (at - wire->window_start),
                                  wire->status == DTM_OK ? size : 0);
}

static bool take_number(dtm_message *message, pb_wire_type_t wire_type, uint64_t *value)
{
    pb_istream_t stream = peek(message, NUMBER_SIZE_MAX);
    const size_t available = stream.bytes_left;
    uint32_t word = 0;
    const bool decoded = wire_type == PB_WT_32BIT   ? pb_decode_fixed32(&stream, &word)
                         : wire_type == PB_WT_64BIT ? pb_decode_fixed64(&stream, value)
                                                    : pb_decode_varint(&stream, value);
    if (wire_type == PB_WT_32BIT)
        *value = word;
    if (decoded) {
        message->at += available - stream.bytes_left;
        return true;
    }
    if (is_in_file(message->wire, dtm_min(message->at + available + 1, message->end)))
        dtm_wire_fail(message->wire, DTM_DAMAGED, "bad protobuf at byte %" PRIu64 ": %s",
                      message->at, PB_GET_ERROR(&stream));
    return false;
}

static bool take_value(dtm_message *message, dtm_field *field)
{
    dtm_wire *wire = message->wire;
    const pb_wire_type_t wire_type = (pb_wire_type_t)(field->key & 7);
    field->body = (dtm_message){wire, message->at, message->at, message->depth + 1};
    if (!take_number(message, wire_type, &field->value))
        return false;
    if (wire_type == PB_WT_STRING) {
        if (field->value > dtm_min(message->end, INT64_MAX) - message->at) {
            dtm_wire_fail(wire, DTM_DAMAGED,
                          "bad protobuf at byte %" PRIu64 ": a field of %" PRIu64
                          " bytes runs past the end of its message",
                          message->at, field->value);
            return false;
        }
        field->body.at = message->at;
        message->at += field->value;
    }
    field->body.end = message->at;
    if (message->at > wire->needed_size)
        wire->needed_size = message->at;
    return true;
}

bool dtm_wire_next(dtm_message *message, dtm_field *field)
{
    static const unsigned known_types =
        1 << PB_WT_VARINT | 1 << PB_WT_64BIT | 1 << PB_WT_STRING | 1 << PB_WT_32BIT;
    dtm_wire *wire = message->wire;
    const uint64_t start = message->at;
    const uint64_t end = message->end == UINT64_MAX ? wire->input.source->size : message->end;
    if (!is_in_file(wire, start) || start == end ||
        !take_number(message, PB_WT_VARINT, &field->key))
        return false;
    if (message->depth > DTM_FILE_NESTING_MAX)
        dtm_wire_fail(wire, DTM_OVERFLOW, "its messages are nested more than %d deep",
                      DTM_FILE_NESTING_MAX);
    if (field->key < 8 || field->key > UINT32_MAX || !(known_types >> (field->key & 7) & 1))
        dtm_wire_fail(wire, DTM_DAMAGED,
                      "bad protobuf at byte %" PRIu64 ": %" PRIu64 " is not a valid field key",
                      start, field->key);
    return wire->status == DTM_OK && take_value(message, field);
}

bool dtm_wire_next_number(dtm_numbers *numbers, uint64_t *value)
{
    dtm_field field;
    while (numbers->run.at == numbers->run.end) {
        if (!dtm_wire_next(&numbers->message, &field))
            return false;
        if (field.key == DTM_BYTES(numbers->number) ||
            field.key == DTM_KEY(numbers->number, numbers->wire_type))
            numbers->run = field.body;
    }
    return take_number(&numbers->run, numbers->wire_type, value);
}

dtm_field dtm_wire_find(dtm_message message, uint64_t key)
{
    dtm_field found = {.body.wire = message.wire}, field;
    while (dtm_wire_next(&message, &field))
        if (field.key == key)
            found = field;
    return found;
}

void dtm_wire_shape(dtm_message message, uint32_t number, dtm_shape *shape)
{
    dtm_numbers dims = {.message = message, .number = number};
    shape->rank = 0;
    for (uint64_t size; dtm_wire_next_number(&dims, &size);)
        dtm_wire_check(message.wire, dtm_add_dimension(shape, (int64_t)size, message.wire->where));
}

dtm_slice dtm_wire_text(dtm_file *file, dtm_message body)
{
    dtm_wire *wire = body.wire;
    const uint64_t length = body.end - body.at;
    if (length > DTM_FILE_TEXT_MAX)
        dtm_wire_fail(wire, DTM_OVERFLOW, "a name has %" PRIu64 " bytes, and the limit is %d",
                      length, DTM_FILE_TEXT_MAX);
    char *text = is_in_file(wire, body.end) ? dtm_arena_alloc(file, (size_t)length + 1) : NULL;
    for (size_t done = 0, size; text && done < length; done += size, body.at += size) {
        size = (size_t)dtm_min(length - done, sizeof wire->window);
        pb_istream_t stream = peek(&body, size);
        if (!pb_read(&stream, (pb_byte_t *)text + done, size))
            break;
    }
    return dtm_slice_at(text, (size_t)length);
}

dtm_slice dtm_wire_peek_text(dtm_file *file, dtm_message body)
{
    dtm_wire *wire = body.wire;
    const uint64_t length = body.end - body.at;
    if (!length)
        return dtm_slice_of("");
    if (length > sizeof wire->window || !is_in_file(wire, body.end))
        return dtm_wire_text(file, body);
    const pb_istream_t stream = peek(&body, (size_t)length);
    return dtm_slice_at((const char *)wire->window + (body.at - wire->window_start),
                        stream.bytes_left);
}

dtm_word dtm_wire_word(dtm_message body)
{
    dtm_word word;
    char start[sizeof word.text];
    pb_istream_t stream = peek(&body, sizeof start);
    const size_t length = stream.bytes_left;
    dtm_escape(start, pb_read(&stream, (pb_byte_t *)start, length) ? length : 0, word.text,
               sizeof word.text);
    return word;
}
