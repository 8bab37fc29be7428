/* The words and version numbers that tables and callers share. The generator links this too, so it
 * uses nothing generated. */
#ifndef DTM_KEYWORDS_H
#define DTM_KEYWORDS_H

#include "../base/text.h"
#include "store.h"

/* A version is major, minor and patch in one number, so versions compare as numbers. A view's
 * has its scale, plus 1, above these bits. */
enum { DTM_VERSION_PART_BITS = 9, DTM_VERSION_BITS = 30 };

static inline uint32_t dtm_version_major(uint32_t number)
{
    return number >> (2 * DTM_VERSION_PART_BITS);
}

/* Reads "opset21" or "1.16". Parts too large for their bits are clamped, and clear `*fits`. */
bool dtm_read_version(dtm_slice text, dtm_slice *prefix, uint32_t *number, bool *fits);

void dtm_write_version(dtm_writer *writer, const char *prefix, uint32_t number);

/* The system's scale with that prefix, or -1. */
int dtm_find_scale(const dtm_system *system, dtm_slice prefix);

bool dtm_has_nickname(const dtm_system *system, dtm_slice name);

/* DTM_PLATFORM_LP64 and the like, or 0. */
uint32_t dtm_find_data_model(dtm_slice word);

/* DTM_PACKING_*, or DTM_PACKING_NONE. */
uint8_t dtm_find_packing(dtm_slice word);

/* The bits of an element that carry its value: a bool has one. */
static inline unsigned dtm_value_bits(const dtm_type_info *type)
{
    return type->kind == DTM_KIND_BOOL ? 1 : type->bits;
}

/* Whether the elements share bytes. */
static inline bool dtm_is_packed(uint32_t packing)
{
    return packing >= DTM_PACKING_LOW_FIRST && packing <= DTM_PACKING_SPLIT;
}

bool dtm_packing_suits(const dtm_type_info *type, uint32_t packing);

#endif
