#include "utf8.h"

/* Of the character that starts with a byte past ASCII; 0 if it is malformed. */
static size_t character_length(const unsigned char *bytes, size_t available)
{
    static const uint32_t least[] = {[2] = 0x80, 0x800, 0x10000};
    const size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || length > available)
        return 0;
    uint32_t point = bytes[0] & (0x7fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        point = point << 6 | (bytes[i] & 0x3fu);
    }
    const bool is_surrogate = point >= 0xd800 && point <= 0xdfff;
    return point >= least[length] && point <= 0x10ffff && !is_surrogate ? length : 0;
}

bool dtm_is_utf8(dtm_slice text)
{
    const unsigned char *bytes = (const unsigned char *)text.text;
    for (size_t at = 0, step; at < text.length; at += step)
        if (!(step = bytes[at] < 0x80 ? 1 : character_length(bytes + at, text.length - at)))
            return false;
    return true;
}
