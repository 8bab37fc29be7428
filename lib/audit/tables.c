/* A group of rows is a table when enough of them agree. */
#include "judge.h"

enum { TYPES_MIN = 4, AGREEMENT_PERCENT = 66, SAMPLE_ROWS = 32, CONTEXT_BYTES = 400 };

/* The keys of a table are named alike, unlike the instructions ADD_F32, MUL_F32 and so on. */
enum { AFFIXES_MAX = 8 };

/* Numbers agree by chance more easily than names do. */
enum { NUMBERED_TYPES_MIN = 6 };

typedef struct tally {
    uint32_t rows, skipped, skipped_line;
    uint32_t evident, sure, complete, numbered, numbers_only;
    uint32_t agreeing, doubtful,
        wrong;          /* the second have warnings, or were skipped for differing */
    uint32_t same_text; /* `float32: float32` maps nothing */
    dtm_type_set key_types;
    dtm_habits habits;
    uint64_t sizes, affixes; /* ORed, to tell how many there are */
} tally;

dtm_read_row dtm_read_sides(const dtm_judge *judge, const dtm_found_row *found)
{
    const dtm_rows *rows = &judge->rows;
    dtm_read_row row = {found, dtm_read(rows, &rows->keys, found->key),
                        dtm_read(rows, &rows->answers, found->answer), .kind = 0};
    row.is_read = found->form != FORM_STRAY && row.key.is_known &&
                  (row.answer.is_known || row.answer.declines);
    if (row.is_read && !row.answer.declines)
        dtm_compare_meanings(judge, &row);
    return row;
}

static unsigned count_bits(uint64_t set)
{
    unsigned count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}

static void count_up(uint8_t *count)
{
    *count = *count < UINT8_MAX ? (uint8_t)(*count + 1) : *count;
}

static void count_agreement(const dtm_rows *rows, const dtm_read_row *row, tally *seen)
{
    const dtm_type_set keys = NUMERIC(row->key.word.types),
                       answers = NUMERIC(row->answer.word.types);
    seen->habits.answer_types |= count_bits(answers) == 1 ? answers : keys & answers;
    count_up(&seen->habits.keys[slot_of(row->key.text)]);
    count_up(&seen->habits.answers[slot_of(row->answer.text)]);
    if (!row->kind && row->found->clarity <= ANSWER_CODE)
        count_up(&seen->habits.shapes[row->found->shape]);
    seen->habits.suspects += row->is_suspect;
    seen->habits.signs_dropped += row->kind && dtm_drops_sign(row->from, row->to);
    /* Nearly any size suits a narrow type, and 0 any type. */
    if (rows->answers.unit && !rows->has_systems &&
        (!row->answer.size || dtm_type_get(row->from)->bits < 8))
        return;
    /* Single letters agree by chance. */
    if (!row->key.word.is_affixed || !row->answer.word.is_affixed || row->key.word.has_width)
        seen->key_types |= SET_OF(next_type(keys & answers ? keys & answers : keys, 0));
    seen->affixes |= (uint64_t)1 << row->key.word.affix;
    seen->sizes |= row->answer.size / (SIZE_UNIT / 2);
    if (!row->kind)
        ++*(dtm_same(row->key.text, row->answer.text) ? &seen->same_text : &seen->agreeing);
    else
        ++*(row->kind == DTM_FINDING_WRONG && !row->found->mark ? &seen->wrong : &seen->doubtful);
}

static tally count_rows(const dtm_judge *judge, const dtm_found_row *first)
{
    tally seen = {.rows = 0};
    for (const dtm_found_row *at = first; at; at = next_row(&judge->rows, at)) {
        const dtm_read_row row = dtm_read_sides(judge, at);
        const bool is_complete = dtm_is_complete(&judge->rows, &row.key, &row.answer);
        const bool is_evident = is_complete || row.key.is_distinctive || row.answer.is_distinctive;
        seen.evident += is_evident;
        seen.sure += is_evident && (at->form <= FORM_IF || at->mark);
        seen.complete += is_complete;
        seen.numbered +=
            is_complete && (row.key.is_number || row.answer.is_number || row.answer.is_sizeof);
        seen.numbers_only += is_complete && row.key.is_number && row.answer.is_number;
        if (at->mark == MARK_IGNORE)
            continue;
        ++*(row.is_read ? &seen.rows : &seen.skipped);
        seen.skipped_line = seen.skipped_line || row.is_read ? seen.skipped_line : at->line;
        if (row.from)
            count_agreement(&judge->rows, &row, &seen);
    }
    return seen;
}

static bool agrees(const tally *seen, unsigned types, unsigned percent)
{
    const uint64_t agreeing = seen->agreeing;
    return count_bits(seen->key_types) >= types &&
           agreeing * 100 >= (agreeing + seen->wrong) * percent &&
           2 * agreeing >= seen->doubtful + 2 * seen->wrong && agreeing > seen->same_text &&
           seen->skipped <= (seen->numbered ? 2 : 5) * seen->rows &&
           count_bits(seen->affixes) <= AFFIXES_MAX;
}

/* ---- With the systems given ---- */

static bool is_table_of_systems(const dtm_judge *judge, tally seen)
{
    if (judge->is_lenient)
        return seen.sure || (seen.complete && seen.complete == seen.evident);
    seen.agreeing += seen.same_text;
    seen.same_text = 0;
    if ((judge->request->flags & DTM_AUDIT_SEARCH) && !agrees(&seen, TYPES_MIN, AGREEMENT_PERCENT))
        return false;
    /* Numbers that mostly disagree are sizes, or another system's. */
    return seen.complete - seen.numbers_only >= (seen.sure ? 1u : 2u) &&
           2 * seen.complete >= seen.evident &&
           (2 * seen.numbered <= seen.complete || seen.agreeing >= seen.wrong);
}

/* ---- Without them ---- */

/* Whether the system's name is in the text just before the table. */
static bool is_named_above(const dtm_rows *rows, const dtm_found_row *first, const dtm_view *view)
{
    const dtm_slice name = dtm_slice_of(view->system->info.name);
    const size_t end = first->key.start;
    for (size_t at = end > CONTEXT_BYTES ? end - CONTEXT_BYTES : 0; at + name.length <= end; at++)
        if (dtm_same_folded(dtm_slice_at(rows->text.text + at, name.length), name))
            return true;
    return false;
}

/* Whether the system has the spelling, in this letter case and with a meaning of the lexicon's. */
static bool has_spelling(const dtm_rows *rows, const dtm_view *view, dtm_slice text)
{
    const dtm_type_set types = dtm_look_up(rows->auditor, text).types;
    const dtm_dtype *dtype = dtm_look_up_in(rows->auditor, view, text);
    return dtype->name[0] && !(dtype->flags & DTM_DTYPE_OTHER_CASE) &&
           (dtype->type || !NUMERIC(types) || *dtm_dtype_family(dtype));
}

/* Finds the system that has most of a side's spellings, if it has four fifths of them. Names such
 * as "int8" are many systems' and any project's, so alone they make no system certain. */
static void guess_system(const dtm_rows *rows, const dtm_found_row *first, dtm_side *side)
{
    dtm_slice sample[SAMPLE_ROWS];
    size_t count = 0, most = TYPES_MIN - 1;
    for (const dtm_found_row *row = first; row && count < SAMPLE_ROWS; row = next_row(rows, row)) {
        const dtm_term term = side == &rows->keys ? row->key : row->answer;
        if (term.kind == TERM_SPELLING && dtm_look_up(rows->auditor, text_of(rows, term)).types)
            sample[count++] = text_of(rows, term);
    }
    uint64_t once = 0, twice = 0, best = 0; /* a bit for each spelling of the sample */
    for (size_t i = 0; i < rows->auditor->view_count && count >= TYPES_MIN; i++) {
        const dtm_view *view = &rows->auditor->views[i];
        if (view->system != rows->own_types.system && dtm_is_language(view->system))
            continue;
        uint64_t spelled = 0;
        for (size_t at = 0; at < count; at++)
            spelled |= (uint64_t)has_spelling(rows, view, sample[at]) << at;
        twice |= once & spelled;
        once |= spelled;
        const size_t known = count_bits(spelled);
        if (known >= most && 5 * known >= 4 * count) {
            side->is_certain = known > most;
            side->guess = known > most ? view : side->guess;
            best = known > most ? spelled : best;
            most = known;
        }
    }
    const size_t unique = count_bits(best & ~twice);
    side->is_certain =
        side->is_certain && (2 * unique > most || side->guess->system == rows->own_types.system ||
                             is_named_above(rows, first, side->guess));
}

/* Tries the numbers as sizes, and as the codes of each system that the table points to. */
static bool read_numbers(dtm_judge *judge, const dtm_found_row *first)
{
    dtm_rows *rows = &judge->rows;
    const bool is_enum = first->form == FORM_ASSIGN;
    for (rows->answers.unit = DTM_AUDIT_BYTES; !is_enum && rows->answers.unit <= DTM_AUDIT_BITS;
         rows->answers.unit++) {
        const tally seen = count_rows(judge, first);
        if (agrees(&seen, TYPES_MIN, AGREEMENT_PERCENT) && count_bits(seen.sizes) > 1) {
            guess_system(rows, first, &rows->keys);
            return true;
        }
    }
    rows->answers.unit = DTM_AUDIT_IDENTIFIERS;
    const bool keys_are_numbers = dtm_read(rows, &rows->keys, first->key).is_number;
    dtm_side *numbers = keys_are_numbers ? &rows->keys : &rows->answers;
    dtm_side *names = keys_are_numbers ? &rows->answers : &rows->keys;
    guess_system(rows, first, names);
    const dtm_view *best = NULL;
    tally most = {.agreeing = 0};
    for (size_t i = 0; i < rows->auditor->view_count; i++) {
        const dtm_view *view = &rows->auditor->views[i];
        if (!view->system->info.has_codes ||
            !((names->guess == view && names->is_certain) || is_named_above(rows, first, view)))
            continue;
        *numbers = (dtm_side){.guess = view, .is_certain = true};
        const tally seen = count_rows(judge, first);
        if (agrees(&seen, NUMBERED_TYPES_MIN, AGREEMENT_PERCENT) && seen.agreeing > most.agreeing &&
            seen.numbered >= 6 * (seen.wrong + seen.doubtful))
            best = view, most = seen;
    }
    numbers->guess = best;
    /* An enum defines its numbers, and is worth a word only where it strays from its system's. */
    return best && (!is_enum || most.wrong + most.doubtful);
}

static bool is_table_by_meaning(dtm_judge *judge, const dtm_found_row *first)
{
    dtm_rows *rows = &judge->rows;
    size_t count = 0;
    for (const dtm_found_row *row = first; row && count < TYPES_MIN; row = next_row(rows, row))
        count++;
    if (count < TYPES_MIN && !judge->is_lenient)
        return false;
    rows->keys = rows->answers = (dtm_side){.guess = NULL};
    judge->habits = (dtm_habits){.answer_types = 0};
    const tally seen = count_rows(judge, first);
    if (2 * seen.numbered > seen.complete)
        return read_numbers(judge, first);
    if (!agrees(&seen, TYPES_MIN, AGREEMENT_PERCENT) && !(judge->is_lenient && seen.complete))
        return false;
    guess_system(rows, first, &rows->keys);
    guess_system(rows, first, &rows->answers);
    return true;
}

static const dtm_system *system_of(const dtm_side *side)
{
    return side->guess && side->is_certain ? side->guess->system : side->view.system;
}

bool dtm_find_table(dtm_judge *judge, const dtm_found_row *first, dtm_found_table *table)
{
    const dtm_rows *rows = &judge->rows;
    if (first->follows || (!rows->has_systems && !is_table_by_meaning(judge, first)))
        return false;
    if (!rows->has_systems)
        judge->habits = count_rows(judge, first).habits;
    const tally seen = count_rows(judge, first);
    if (rows->has_systems && !is_table_of_systems(judge, seen))
        return false;
    *table = (dtm_found_table){.from = system_of(&rows->keys),
                               .to = system_of(&rows->answers),
                               .answers = rows->answers.unit,
                               .in_reverse = judge->is_reverse,
                               .line = first->line,
                               .rows = seen.rows,
                               .skipped = seen.skipped,
                               .skipped_line = seen.skipped_line};
    dtm_escape(rows->text.text + first->name_start, first->name_length, table->name,
               sizeof table->name);
    return true;
}
