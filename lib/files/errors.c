/* Failures that name their file and tensor. */
#include <errno.h>
#include <stdio.h>

#include "errors.h"

/* Of a longer path, the end says most. */
enum { PATH_SHOWN_MAX = 240 };

static void write_path(dtm_writer *writer, const char *path)
{
    char shown[2 * PATH_SHOWN_MAX];
    const size_t length = strlen(path), cut = length - (size_t)dtm_min(length, PATH_SHOWN_MAX);
    dtm_escape(path + cut, length - cut, shown, sizeof shown);
    dtm_write(writer, "%s%s: ", cut ? "..." : "", length ? shown : "\"\"");
}

void dtm_format_message(char message[DTM_MESSAGE_MAX], const char *format, va_list arguments)
{
    char whole[2 * DTM_MESSAGE_MAX];
    vsnprintf(whole, sizeof whole, format, arguments);
    dtm_writer writer = dtm_writer_on(message, DTM_MESSAGE_MAX);
    dtm_write(&writer, "%s", whole);
}

dtm_status dtm_fail_with(dtm_error_site where, dtm_status status, const char *format,
                         va_list arguments)
{
    /* First, because an argument may be the error's own message. */
    char cause[DTM_MESSAGE_MAX];
    vsnprintf(cause, sizeof cause, format, arguments);
    dtm_writer writer = dtm_begin_error(where.error, status);
    write_path(&writer, where.path);
    if (where.tensor.text)
        dtm_write(&writer, "tensor %s: ", dtm_quote(where.tensor).text);
    dtm_write(&writer, "%s", cause);
    return status;
}

dtm_status dtm_fail_at(dtm_error_site where, dtm_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    dtm_fail_with(where, status, format, arguments);
    va_end(arguments);
    return status;
}

dtm_status dtm_damaged(dtm_error_site where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    dtm_fail_with(where, DTM_DAMAGED, format, arguments);
    va_end(arguments);
    return DTM_DAMAGED;
}

dtm_status dtm_truncated(dtm_error_site where, uint64_t expected, uint64_t actual)
{
    return dtm_damaged(where, "truncated: expected at least %" PRIu64 " bytes, found %" PRIu64,
                       expected, actual);
}

dtm_status dtm_system_failed(dtm_error_site where, const char *verb)
{
    if (errno == ENOMEM)
        return dtm_out_of_memory(where.error);
    return dtm_fail_at(where, DTM_IO, "cannot %s: %s", verb, strerror(errno));
}

dtm_status dtm_too_many_tensors(dtm_error_site where)
{
    return dtm_fail_at(where, DTM_OVERFLOW, "it has more than %d tensors", DTM_FILE_TENSORS_MAX);
}

dtm_status dtm_out_of_memory(dtm_error *error)
{
    return dtm_fail(error, DTM_NO_MEMORY, "out of memory");
}

dtm_status dtm_check_reserved(bool is_clean, const char *name, dtm_error *error)
{
    if (is_clean)
        return DTM_OK;
    return dtm_fail(error, DTM_INVALID,
                    "the %s has a reserved field or an unknown flag set; zero the whole struct "
                    "before filling it",
                    name);
}
