#include "utf8.h"

bool dtm_is_utf8(dtm_slice text)
{
    const unsigned char *bytes = (const unsigned char *)text.text;
    uint32_t point;
    for (size_t at = 0, step; at < text.length; at += step)
        if (!(step =
                  bytes[at] < 0x80 ? 1 : dtm_read_character(bytes + at, text.length - at, &point)))
            return false;
    return true;
}
