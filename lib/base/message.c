#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "text.h"

DTM_NOINLINE dtm_writer dtm_writer_on(char *out, size_t size)
{
    const dtm_writer writer = {out, size, 0};
    if (size)
        out[0] = '\0';
    return writer;
}

/* Text that was cut short must still be UTF-8, or it could not go into JSON. */
static void drop_split_character(char *out, size_t end)
{
    size_t start = end;
    while (start && ((unsigned char)out[start - 1] & 0xc0) == 0x80)
        start--;
    const unsigned lead = start ? (unsigned char)out[start - 1] : 0;
    if (lead >= 0xc0 && end - start < (lead >= 0xf0 ? 3u : lead >= 0xe0 ? 2u : 1u))
        out[start - 1] = '\0';
}

static void write_arguments(dtm_writer *writer, const char *format, va_list arguments)
{
    const size_t room = writer->length < writer->size ? writer->size - writer->length : 0;
    const int length =
        vsnprintf(room ? writer->out + writer->length : NULL, room, format, arguments);
    if (length <= 0)
        return;
    if (room && (size_t)length >= room)
        drop_split_character(writer->out, writer->size - 1);
    writer->length += (size_t)length;
}

void dtm_write(dtm_writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_arguments(writer, format, arguments);
    va_end(arguments);
}

DTM_NOINLINE dtm_writer dtm_begin_error(dtm_error *error, dtm_status status)
{
    if (!error)
        return dtm_writer_on(NULL, 0);
    memset(error, 0, sizeof *error);
    error->status = status;
    return dtm_writer_on(error->message, sizeof error->message);
}

dtm_status dtm_fail(dtm_error *error, dtm_status status, const char *format, ...)
{
    dtm_writer writer = dtm_begin_error(error, status);
    va_list arguments;
    va_start(arguments, format);
    write_arguments(&writer, format, arguments);
    va_end(arguments);
    return status;
}

/* The length of the character at `bytes` if it is UTF-8 and harmless on a terminal, else 0. */
static size_t printable_length(const unsigned char *bytes, size_t available)
{
    if (bytes[0] < 0x80)
        return bytes[0] >= 0x20 && bytes[0] != 0x7f;
    uint32_t point;
    const size_t length = dtm_read_character(bytes, available, &point);
    const bool moves_text =
        (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
    return point >= 0xa0 && !moves_text ? length : 0;
}

size_t dtm_escape(const char *text, size_t length, char *out, size_t size)
{
    const unsigned char *bytes = (const unsigned char *)text;
    dtm_writer writer = dtm_writer_on(out, size);
    for (size_t at = 0; at < length;) {
        size_t end = at;
        for (size_t step = 1; step && end < length && end - at < 4096; end += step)
            step = bytes[end] == '\\' ? 0 : printable_length(bytes + end, length - end);
        if (end > at)
            dtm_write(&writer, "%.*s", (int)(end - at), text + at);
        else if (bytes[end++] == '\\')
            dtm_write(&writer, "\\\\");
        else
            dtm_write(&writer, "\\x%02x", bytes[at]);
        at = end;
    }
    return writer.length;
}

dtm_quoted dtm_quote(dtm_slice slice)
{
    dtm_quoted quoted;
    char escaped[sizeof quoted.text - sizeof "\"...\""];
    const size_t shown = slice.length < sizeof quoted.text ? slice.length : sizeof quoted.text;
    const bool whole = dtm_escape(slice.text, shown, escaped, sizeof escaped) < sizeof escaped;
    dtm_writer writer = dtm_writer_on(quoted.text, sizeof quoted.text);
    dtm_write(&writer, "\"%s%s\"", escaped, whole ? "" : "...");
    return quoted;
}

const char *dtm_status_text(dtm_status status)
{
    static const char texts[][16] = {
        "ok",        "refused", "not allowed",  "unknown",       "invalid",
        "too large", "damaged", "system error", "out of memory", "cancelled"};
    return status <= DTM_CANCELLED ? texts[status] : "unknown status";
}

const char *dtm_version(void) { return DTM_VERSION; }
