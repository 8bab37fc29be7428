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

/* Levenshtein's, ignoring letter case. Both texts are shorter than WORD_MAX. */
static unsigned edit_distance(dtm_slice a, dtm_slice b)
{
    uint8_t costs[WORD_MAX];
    for (size_t j = 0; j < WORD_MAX; j++)
        costs[j] = (uint8_t)j;
    for (size_t i = 0; i < a.length; i++) {
        unsigned diagonal = costs[0]++;
        for (size_t j = 0; j < b.length; j++) {
            const unsigned replace = diagonal + (dtm_lower(a.text[i]) != dtm_lower(b.text[j]));
            const unsigned skip = (costs[j] < costs[j + 1] ? costs[j] : costs[j + 1]) + 1u;
            diagonal = costs[j + 1];
            costs[j + 1] = (uint8_t)(replace < skip ? replace : skip);
        }
    }
    return costs[b.length];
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
    const size_t count = suggestions->count;
    if (distance == suggestions->distance && count < DTM_SUGGESTIONS_MAX &&
        !(count && suggestions->best[count - 1] == candidate))
        suggestions->best[suggestions->count++] = candidate;
}

bool dtm_write_suggestions(dtm_writer *writer, const dtm_suggestions *suggestions)
{
    for (size_t i = 0; i < suggestions->count; i++)
        dtm_write(writer, "%s%s%s", i ? " or " : "; did you mean ", suggestions->best[i],
                  i + 1 == suggestions->count ? "?" : "");
    return suggestions->count > 0;
}
