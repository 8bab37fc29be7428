#include "keywords.h"

enum { VERSION_PART_MAX = (1 << DTM_VERSION_PART_BITS) - 1, VERSION_MAJOR_MAX = 4095 };

bool dtm_read_version(dtm_slice text, dtm_slice *prefix, uint32_t *number, bool *fits)
{
    size_t letters = 0;
    while (letters < text.length && dtm_lower(text.text[letters]) >= 'a' &&
           dtm_lower(text.text[letters]) <= 'z')
        letters++;
    *prefix = dtm_slice_at(text.text, letters);
    *number = 0;
    *fits = true;
    dtm_slice rest = dtm_slice_from(text, letters);
    for (int part = 0; part < 3; part++) {
        const uint64_t limit = part ? VERSION_PART_MAX : VERSION_MAJOR_MAX;
        uint64_t value = 0;
        /* A scale with a prefix is a counter, which has one part. */
        if (rest.text &&
            ((part && letters) || !dtm_read_digits(dtm_next_field(&rest, "."), &value)))
            return false;
        *fits = *fits && value <= limit;
        *number = *number << DTM_VERSION_PART_BITS | (uint32_t)(value < limit ? value : limit);
    }
    return !rest.text;
}

void dtm_write_version(dtm_writer *writer, const char *prefix, uint32_t number)
{
    dtm_write(writer, "%s%u", prefix, (unsigned)dtm_version_major(number));
    if (!prefix[0])
        dtm_write(writer, ".%u", (unsigned)(number >> DTM_VERSION_PART_BITS & VERSION_PART_MAX));
    if (number & VERSION_PART_MAX)
        dtm_write(writer, ".%u", (unsigned)(number & VERSION_PART_MAX));
}

int dtm_find_scale(const dtm_system *system, dtm_slice prefix)
{
    for (int scale = 0; scale < system->scale_count; scale++)
        if (dtm_is_word(prefix, system->text + system->scale_prefixes[scale]))
            return scale;
    return -1;
}

bool dtm_has_nickname(const dtm_system *system, dtm_slice name)
{
    for (dtm_slice rest = dtm_slice_of(system->text + system->nicknames); rest.length;)
        if (dtm_same_folded(name, dtm_next_word(&rest, " ")))
            return true;
    return false;
}

uint32_t dtm_find_data_model(dtm_slice word)
{
    return dtm_is_word(word, "lp64")    ? DTM_PLATFORM_LP64
           : dtm_is_word(word, "llp64") ? DTM_PLATFORM_LLP64
           : dtm_is_word(word, "ilp32") ? DTM_PLATFORM_ILP32
                                        : 0;
}

const char *dtm_packing_name(uint32_t packing)
{
    static const char names[][16] = {"",       "packed",       "packed-high", "split",
                                     "padded", "padded-dirty", "unspecified"};
    return names[packing < DTM_COUNT(names) ? packing : 0];
}

uint8_t dtm_find_packing(dtm_slice word)
{
    uint8_t packing = DTM_PACKING_UNSPECIFIED;
    while (packing && !dtm_is_word(word, dtm_packing_name(packing)))
        packing--;
    return packing;
}

bool dtm_packing_suits(const dtm_type_info *type, uint32_t packing)
{
    if (packing == DTM_PACKING_NONE)
        return type->bits >= 8;
    if (packing == DTM_PACKING_SPLIT)
        return type->bits == 3 || type->bits == 6;
    if (type->kind == DTM_KIND_BOOL)
        return dtm_is_packed(packing) || packing == DTM_PACKING_UNSPECIFIED;
    return type->bits < 8 && packing <= DTM_PACKING_UNSPECIFIED;
}
