/* Reading and writing short text, whatever the locale. */
#ifndef DTM_TEXT_H
#define DTM_TEXT_H

#include <stdbool.h>

#include "dtypemap/status.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define DTM_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define DTM_PRINTF(format_at)
#endif

/* These keep a rare path out of the hot one that calls it, and a helper with many callers from
 * being copied into each. */
#if defined(__GNUC__)
#define DTM_NOINLINE __attribute__((noinline))
#define DTM_COLD __attribute__((noinline, cold))
#else
#define DTM_NOINLINE
#define DTM_COLD
#endif

/* Text that need not be terminated. */
typedef struct dtm_slice {
    const char *text;
    size_t length;
} dtm_slice;

dtm_slice dtm_slice_at(const char *text, size_t length);
dtm_slice dtm_slice_of(const char *terminated);
dtm_slice dtm_slice_from(dtm_slice slice, size_t start);
dtm_slice dtm_trim(dtm_slice slice);
bool dtm_same(dtm_slice a, dtm_slice b);
bool dtm_same_folded(dtm_slice a, dtm_slice b);
bool dtm_is_word(dtm_slice slice, const char *word); /* in any letter case */
bool dtm_starts_with(dtm_slice slice, dtm_slice prefix);

/* Takes the text up to the first of `separators` off `rest`, trimmed. After the last field,
 * rest->text is NULL. */
dtm_slice dtm_next_field(dtm_slice *rest, const char *separators);

/* Takes the next word off `rest`; empty when there is none. */
dtm_slice dtm_next_word(dtm_slice *rest, const char *separators);

/* Decimal digits alone. A number past UINT64_MAX reads as that. */
bool dtm_read_digits(dtm_slice slice, uint64_t *value);

/* A decimal or 0x number, perhaps negative, that a system's code could be. */
bool dtm_read_code(dtm_slice slice, int32_t *code);

static inline bool dtm_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool dtm_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline char dtm_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }

/* Decodes the UTF-8 character that starts with a byte past ASCII. Returns its length, or 0 if it is
 * malformed. */
static inline size_t dtm_read_character(const unsigned char *bytes, size_t available,
                                        uint32_t *point)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    *point = bytes[0] & (0x7fu >> length);
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || length > available)
        return 0;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *point = *point << 6 | (bytes[i] & 0x3fu);
    }
    const bool is_surrogate = *point >= 0xd800 && *point <= 0xdfff;
    return *point >= least[length] && *point <= 0x10ffff && !is_surrogate ? length : 0;
}

/* Appends like snprintf: `length` counts what did not fit, too. */
typedef struct dtm_writer {
    char *out;
    size_t size, length;
} dtm_writer;

dtm_writer dtm_writer_on(char *out, size_t size);
DTM_PRINTF(2) void dtm_write(dtm_writer *writer, const char *format, ...);

/* Untrusted text made fit for a message: escaped, shortened and in quotes. */
typedef struct dtm_quoted {
    char text[96];
} dtm_quoted;

dtm_quoted dtm_quote(dtm_slice slice);

enum { DTM_SUGGESTIONS_MAX = 4 };

/* Collects the candidates nearest to a text that matched none of them. */
typedef struct dtm_suggestions {
    dtm_slice wanted;
    const char *best[DTM_SUGGESTIONS_MAX];
    size_t count;
    unsigned distance;
} dtm_suggestions;

dtm_suggestions dtm_suggestions_for(dtm_slice wanted);
void dtm_consider(dtm_suggestions *suggestions, const char *candidate);

/* Adds a candidate that is known to be right, however far it is from the text. */
void dtm_suggest_word(dtm_suggestions *suggestions, const char *word);

/* Writes "; did you mean A or B?" if any came near, and says whether it did. */
bool dtm_write_suggestions(dtm_writer *writer, const dtm_suggestions *suggestions);

/* Starts a failure, and returns the writer of its message, which discards if `error` is NULL. */
dtm_writer dtm_begin_error(dtm_error *error, dtm_status status);

/* Fills `error` and returns `status`. */
DTM_PRINTF(3) dtm_status dtm_fail(dtm_error *error, dtm_status status, const char *format, ...);

#endif
