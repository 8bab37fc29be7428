/* Small helpers that all of the file layer uses. */
#ifndef DTM_FILES_BASE_H
#define DTM_FILES_BASE_H

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "../base/text.h"
#include "dtypemap/files.h"

/* Returns from the caller unless the call succeeds. */
#define DTM_TRY(call)                                                                              \
    do {                                                                                           \
        const dtm_status tried = (call);                                                           \
        if (tried != DTM_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

static inline uint64_t dtm_min(uint64_t a, uint64_t b) { return a < b ? a : b; }

static inline bool dtm_all_zero(const void *memory, size_t size)
{
    const unsigned char *bytes = memory;
    while (size && !bytes[size - 1])
        size--;
    return !size;
}

/* dtm_slice_of for a string literal, whose length is known when compiling. */
#define DTM_LITERAL(text) ((dtm_slice){"" text, sizeof(text) - 1})

#define DTM_IS_ZERO(field) dtm_all_zero(&(field), sizeof(field))

static inline uint64_t dtm_little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    while (size--)
        value = value << 8 | bytes[size];
    return value;
}

#endif
