/* The words that are nearest to a mistyped one. */
#include <string.h>

#include "text.h"

enum { WORD_MAX = 64 };

dtm_suggestions dtm_suggestions_for(dtm_slice wanted)
{
    dtm_suggestions suggestions;
    memset(&suggestions, 0, sizeof suggestions);
    suggestions.wanted = wanted;
    suggestions.distance = wanted.length < 3   ? 0
                           : wanted.length < 6 ? 1
                                               : (unsigned)wanted.length / 3;
    return suggestions;
}

static unsigned least(unsigned a, unsigned b) { return a < b ? a : b; }

/* How many letters must be added, dropped, replaced or swapped with their neighbour, whatever
 * their case. Both texts are shorter than WORD_MAX. */
static unsigned edit_distance(dtm_slice a, dtm_slice b)
{
    uint8_t costs[3][WORD_MAX]; /* the last three rows of the usual table */
    for (size_t i = 0; i <= a.length; i++) {
        uint8_t *row = costs[i % 3];
        const uint8_t *above = costs[(i + 2) % 3], *two_above = costs[(i + 1) % 3];
        for (size_t j = 0; j <= b.length; j++) {
            unsigned cost = (unsigned)(i + j);
            if (i && j) {
                const char from = dtm_lower(a.text[i - 1]), to = dtm_lower(b.text[j - 1]);
                cost =
                    least(above[j - 1] + (from != to ? 1u : 0u), least(above[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && from == dtm_lower(b.text[j - 2]) &&
                    to == dtm_lower(a.text[i - 2]))
                    cost = least(cost, two_above[j - 2] + 1u);
            }
            row[j] = (uint8_t)cost;
        }
    }
    return costs[a.length % 3][b.length];
}

void dtm_suggest_word(dtm_suggestions *suggestions, const char *word)
{
    for (size_t i = 0; i < suggestions->count; i++)
        if (strcmp(suggestions->best[i], word) == 0)
            return;
    if (suggestions->count < DTM_SUGGESTIONS_MAX)
        suggestions->best[suggestions->count++] = word;
}

void dtm_consider(dtm_suggestions *suggestions, const char *candidate)
{
    const dtm_slice wanted = suggestions->wanted, text = dtm_slice_of(candidate);
    const size_t gap =
        text.length > wanted.length ? text.length - wanted.length : wanted.length - text.length;
    if (wanted.length >= WORD_MAX || text.length >= WORD_MAX || gap > suggestions->distance)
        return;
    const unsigned distance = edit_distance(wanted, text);
    if (distance < suggestions->distance) {
        suggestions->distance = distance;
        suggestions->count = 0;
    }
    if (distance == suggestions->distance)
        dtm_suggest_word(suggestions, candidate);
}

bool dtm_write_suggestions(dtm_writer *writer, const dtm_suggestions *suggestions)
{
    for (size_t i = 0; i < suggestions->count; i++)
        dtm_write(writer, "%s%s%s", i ? " or " : "; did you mean ", suggestions->best[i],
                  i + 1 == suggestions->count ? "?" : "");
    return suggestions->count > 0;
}
