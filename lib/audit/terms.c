/* The one spelling in an expression or a few statements: F16 of `return Ok(Dtype::F16 as i32);`. */
#include "scanner.h"

/* How likely a word is to be the one that is meant, from least to most. */
typedef enum rank { DECLARES, NOT_NUMERIC, PLAIN_CAST, CAST, PLAIN, DISTINCTIVE } rank;

typedef struct candidates {
    answer_code code;
    const dtm_token *best, *unknown, *numbers[3];
    rank best_rank;
    dtm_type_set best_types;
    size_t number_count, unknown_count;
    bool declines, is_sizeof, is_computed, lanes_come_first;
    bool best_has_bits; /* a number follows it directly, as in Int(8) */
} candidates;

static const dtm_token *token_in(const scanner *s, range r, size_t at)
{
    static const dtm_token outside = {.kind = TOKEN_END};
    return at >= r.first && at < r.end ? token_at(s, at) : &outside;
}

static rank rank_of(const scanner *s, range r, size_t at, const dtm_reading *reading)
{
    const dtm_token *next = token_in(s, r, at + 1);
    const dtm_token_kind after = token_in(s, r, at + 2)->kind;
    const bool is_declaration = next->kind == TOKEN_WORD && is_name_part(next->text.text[0]) &&
                                !dtm_is_word(token_in(s, r, at - 1)->text, "typedef");
    if (is_declaration || next->kind == TOKEN_ASSIGN)
        return DECLARES;
    if (!NUMERIC(reading->word.types) && !reading->dtype.name[0])
        return NOT_NUMERIC;
    /* int(x), static_cast<int>(x), (int)x, (int *)x, x as i32 */
    const bool ends_cast =
        next->bracket == '<' ? after == TOKEN_OPEN : after == TOKEN_WORD || after == TOKEN_NUMBER;
    if ((next->kind == TOKEN_OPEN && next->bracket == '(') ||
        (next->kind == TOKEN_CLOSE && ends_cast && token_in(s, r, at - 1)->kind != TOKEN_COMMA) ||
        next->kind == TOKEN_STAR || token_in(s, r, at - 1)->kind == TOKEN_AS)
        return reading->is_distinctive ? CAST : PLAIN_CAST;
    return reading->is_distinctive && !reading->word.is_affixed ? DISTINCTIVE : PLAIN;
}

static void consider_word(const scanner *s, const dtm_side *side, range r, size_t at,
                          candidates *found)
{
    const dtm_token *token = token_at(s, at);
    const dtm_token_kind next = token_in(s, r, at + 1)->kind;
    dtm_reading reading = {.word.types = 0};
    if (token->word.types || side->view.system)
        reading = dtm_read_text(s->rows, side, token->text);
    if (token->word.is_code && takes_triples(side) && !reading.is_known)
        reading.word = token->word; /* its bits are yet to come */
    if (!reading.word.types) {
        dtm_slice member = token->text;
        while (member.length && !found->lanes_come_first && found->number_count <= !found->best)
            found->lanes_come_first = dtm_is_word(dtm_next_field(&member, "._"), "lanes");
        if (next != TOKEN_OPEN && next != TOKEN_ASSIGN && next != TOKEN_COLON &&
            next != TOKEN_ARROW && !found->unknown_count++)
            found->unknown = token;
        return;
    }
    const rank likelihood = rank_of(s, r, at, &reading);
    found->code.chosen.all_types |= reading.word.types;
    found->code.chosen.has_rival |=
        likelihood == found->best_rank && found->best && !(reading.word.types & found->best_types);
    /* Beside a name such as FLOAT, the int32_t of a cast says nothing. */
    if (likelihood == DISTINCTIVE && found->best_rank <= CAST)
        found->code.named_count = 0;
    if (((reading.word.has_width && found->best_rank < DISTINCTIVE) || likelihood >= PLAIN) &&
        NUMERIC(reading.word.types) && found->code.named_count < DTM_COUNT(found->code.named)) {
        found->code.named[found->code.named_count].token = token;
        found->code.named[found->code.named_count++].types = reading.word.types;
    }
    if (likelihood > found->best_rank) {
        found->best = token;
        found->best_rank = likelihood;
        found->best_types = reading.word.types;
        found->best_has_bits = (next == TOKEN_OPEN || next == TOKEN_COMMA) &&
                               token_in(s, r, at + 2)->kind == TOKEN_NUMBER;
        found->code.chosen.has_rival = false;
    }
}

static void find_candidates(const scanner *s, const dtm_side *side, range r, const dtm_term *key,
                            candidates *found)
{
    const dtm_token *repetition = NULL, *failure = NULL;
    for (size_t at = r.first; at < r.end; at++) {
        const dtm_token *token = token_at(s, at);
        const dtm_token_kind kind = token->kind;
        /* Nothing counts in a throw or an assertion. */
        if (failure && token->depth >= failure->depth + (kind == TOKEN_STOP))
            continue;
        failure = kind == TOKEN_FAIL ? token : NULL;
        found->is_sizeof |= kind == TOKEN_SIZEOF && !found->best;
        if (kind <= TOKEN_STRING && key && token->word.types &&
            dtm_same(token->text, text_of(s->rows, *key)))
            repetition = token;
        else if (kind <= TOKEN_STRING || (kind == TOKEN_SIZEOF && token->word.types))
            consider_word(s, side, r, at, found);
        else if (kind == TOKEN_NUMBER && found->number_count++ < DTM_COUNT(found->numbers))
            found->numbers[found->number_count - 1] = token;
        found->declines |= kind == TOKEN_FAIL || kind == TOKEN_NOTHING || kind == TOKEN_RETURN;
        found->is_computed |= kind == TOKEN_OPERATOR;
        found->code.words += kind <= TOKEN_STRING;
        const bool is_layout = kind == TOKEN_STOP || kind == TOKEN_RETURN ||
                               token->bracket == '{' || token->bracket == BRACKET_INDENT;
        if (!is_layout)
            found->code.shape =
                found->code.shape * 31 + kind +
                (token->word.types && token->word.is_affixed ? 1u + token->word.affix : 0u);
    }
    if (repetition && found->best_rank < PLAIN)
        *found = (candidates){found->code, repetition, .best_rank = PLAIN,
                              .is_sizeof = found->is_sizeof};
}

static const dtm_token *choose_token(const dtm_side *side, const candidates *found, bool is_key)
{
    if (takes_triples(side) && found->number_count > 1 && !found->best)
        return found->numbers[0];
    /* In (int)3 the number is meant, and in run<int>(x, 3) the type. */
    const bool is_cast = found->best_rank <= CAST && !found->unknown_count && !found->best_has_bits;
    if (found->number_count == 1 && !found->is_computed && !found->is_sizeof &&
        (found->best_rank < PLAIN_CAST || is_cast || side->unit))
        return found->numbers[0];
    if (found->best && (found->best_rank > NOT_NUMERIC || !found->unknown_count || is_key))
        return found->best;
    return found->unknown_count == 1 && !found->number_count ? found->unknown : NULL;
}

static uint8_t small_number(const scanner *s, const dtm_token *token)
{
    const dtm_side sizes = {.unit = DTM_AUDIT_BITS};
    const uint64_t value = token ? dtm_read_text(s->rows, &sizes, token->text).size / SIZE_UNIT : 0;
    return (uint8_t)(value < UINT8_MAX ? value : UINT8_MAX);
}

answer_code dtm_choose_term(const scanner *s, const dtm_side *side, range r, const dtm_term *key)
{
    range bare = r = is_at_hand(s, r) ? r : (range){r.end, r.end};
    bare.first += bare.first + 1 < bare.end && token_at(s, bare.first)->kind == TOKEN_RETURN;
    while (bare.end > bare.first && token_at(s, bare.end - 1)->kind == TOKEN_STOP)
        bare.end--;
    const dtm_token *first = token_at(s, bare.first);
    const dtm_slice whole = dtm_trim(
        between(first->text.text, bare.end > bare.first ? end_of(token_at(s, bare.end - 1)->text)
                                                        : first->text.text));
    candidates found = {
        .code.chosen = {dtm_term_of(s->rows, whole, TERM_SPELLING), first->line, 0, false}};
    choice *chosen = &found.code.chosen;
    if (side->view.system && (chosen->all_types = dtm_read(s->rows, side, chosen->term).word.types))
        return found.code;
    find_candidates(s, side, r, key, &found);
    const dtm_token *token = choose_token(side, &found, !key);
    if (!token || (chosen->has_rival && (side->view.system || !key))) {
        const bool is_empty = !found.best && !found.unknown_count && !found.number_count;
        const bool declines = key && is_empty && (found.declines || dtm_is_word(whole, "{}"));
        chosen->term.kind = declines ? TERM_DECLINES : TERM_UNREAD;
        return found.code;
    }
    chosen->term = dtm_term_of(s->rows, token->text, TERM_SPELLING);
    chosen->line = token->line;
    if (found.is_sizeof) {
        /* 2 * sizeof(float), but not sizeof(float) / 2. */
        chosen->term.lanes = small_number(s, found.numbers[0]);
        chosen->term.kind = found.number_count && found.is_computed ? TERM_UNREAD : TERM_SIZEOF;
    } else if (token->word.is_code || takes_triples(side) ||
               ((found.best_has_bits || (!key && !side->view.system && token->word.types)) &&
                !token->word.has_width)) {
        const dtm_token *const *numbers = found.numbers + (token->kind == TOKEN_NUMBER);
        const bool is_swapped = found.lanes_come_first && numbers[1];
        chosen->term.bits = small_number(s, numbers[is_swapped]);
        chosen->term.lanes = small_number(s, numbers[!is_swapped]);
    }
    return found.code;
}
