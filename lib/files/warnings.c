#include "warnings.h"

#include "errors.h"

typedef struct warning {
    dtm_file_finding finding;
    char message[DTM_MESSAGE_MAX];
} warning;

static bool make_room(dtm_warnings *warnings)
{
    if (warnings->count < warnings->capacity)
        return true;
    const size_t capacity = 2 * warnings->capacity + 8;
    dtm_file_finding **items = realloc(warnings->items, capacity * sizeof(dtm_file_finding *));
    if (!items)
        return false;
    warnings->items = items;
    warnings->capacity = capacity;
    return true;
}

void dtm_warn(dtm_warnings *warnings, const char *kind, const dtm_tensor *tensor,
              const char *format, ...)
{
    if (!warnings)
        return;
    warning *added = make_room(warnings) ? malloc(sizeof *added) : NULL;
    if (!added) {
        warnings->out_of_memory = true;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    dtm_format_message(added->message, format, arguments);
    va_end(arguments);
    added->finding = (dtm_file_finding){.kind = kind, .message = added->message, .tensor = tensor};
    warnings->items[warnings->count++] = &added->finding;
}

void dtm_warnings_free(dtm_warnings *warnings)
{
    while (warnings->count)
        free(warnings->items[--warnings->count]);
    free(warnings->items);
}
