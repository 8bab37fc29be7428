/* What one row does to the values that pass through it. */
#include "../plan/internal.h"
#include "judge.h"

/* Whether a cast from one type to the other stays among its kind, and loses range or precision. */
static bool narrows(dtm_type from, dtm_type to)
{
    return from && to && dtm_type_get(from)->kind == dtm_type_get(to)->kind &&
           dtm_type_get(to)->bits < dtm_type_get(from)->bits;
}

static bool widens(dtm_type from, dtm_type to)
{
    return from && to && from != to &&
           !dtm_type_get(from)->component == !dtm_type_get(to)->component &&
           dtm_type_holds(dtm_real_part(to)->id, dtm_real_part(from)->id);
}

static bool any_holds(dtm_type_set types, dtm_type narrow)
{
    for (dtm_type type = 0; (type = next_type(types, type));)
        if (type == narrow || (widens(narrow, type) && narrows(type, narrow)))
            return true;
    return false;
}

static dtm_type_set types_of(const dtm_view *view)
{
    dtm_type_set types = 0;
    for (uint32_t i = 0; view && view->system && i < view->system->info.row_count; i++)
        if (dtm_is_emitted(&view->system->rows[i]) && dtm_view_has(view, &view->system->rows[i]))
            types |= SET_OF(view->system->rows[i].type);
    return types;
}

/* Types of two widths share no bit pattern, so their witness is a value that a cast would lose. */
static void write_loss(dtm_writer *writer, dtm_type from, dtm_type to)
{
    dtm_number lost;
    if (!from || !to || dtm_type_get(from)->bits == dtm_type_get(to)->bits ||
        !dtm_find_lost_value(dtm_real_part(to), dtm_real_part(from), &lost))
        return;
    dtm_write(writer, "; a cast would lose ");
    dtm_write_number(writer, lost, dtm_real_part(from)->kind == DTM_KIND_FLOAT);
}

/* Reports a finding about two types, in words that need no system. */
static dtm_finding_kind report_types(dtm_judge *judge, const dtm_read_row *row,
                                     dtm_finding_kind kind)
{
    const dtm_type from = row->key.dtype.type, to = row->answer.dtype.type;
    dtm_writer *why = dtm_begin_with_row(judge, row);
    char witness[DTM_MESSAGE_MAX / 4];
    dtm_write(why,
              kind == DTM_FINDING_STORAGE
                  ? "%s and %s only share their bits, so the type must travel beside them"
              : kind == DTM_FINDING_WIDEN
                  ? "a cast from %s to %s keeps every value, but a relabel does not"
              : kind == DTM_FINDING_CAST ? "the target has nothing that holds %s, and this is %s"
                                         : "the key is %s, and the answer %s",
              dtm_type_name(from), dtm_type_name(to));
    if (kind == DTM_FINDING_WRONG && dtm_witness(from, to, witness, sizeof witness))
        dtm_write(why, ": %s", witness);
    if (kind != DTM_FINDING_STORAGE)
        write_loss(why, from, to);
    if (kind == DTM_FINDING_WRONG && dtm_find_right(judge) == DTM_VERDICT_EXACT)
        dtm_write(why, "; use %s:%s", judge->finding.right.system->info.name,
                  judge->finding.right.name);
    else
        dtm_no_dtype(&judge->finding.right);
    dtm_report(judge, kind, row->found->mark);
    return kind;
}

/* ---- Two identifiers of given systems ---- */

/* Whether two identifiers without a type are known to differ, as Q4_0 does from Q8_0 and STRING. */
static bool untyped_differ(const dtm_read_row *row)
{
    static const dtm_request labels = {.label_only = 1};
    const dtm_dtype *from = &row->key.dtype, *to = &row->answer.dtype;
    const dtm_slice a = dtm_slice_of(from->name), b = dtm_slice_of(to->name);
    dtm_plan plan;
    if (ends_with(a, b) || ends_with(b, a) || dtm_relabel(from, NULL, to, &labels, &plan) == DTM_OK)
        return false;
    /* A user's table may have been written before there were families. */
    const bool has_family =
        *dtm_dtype_family(to) && (*dtm_dtype_family(from) || !from->system->is_loaded);
    return from->system == to->system
               ? !dtm_means_same(from, to)
               : has_family || (row->key.word.has_width && row->answer.word.has_width);
}

static dtm_finding_kind check_untyped(dtm_judge *judge, const dtm_read_row *row)
{
    if (!row->key.dtype.system || !row->answer.dtype.system || !untyped_differ(row))
        return 0;
    dtm_write(dtm_begin_with_row(judge, row),
              "neither is a fixed-width number, and they are not the same");
    dtm_report(judge, DTM_FINDING_WRONG, 0);
    return DTM_FINDING_WRONG;
}

dtm_finding_kind dtm_check_identifiers(dtm_judge *judge, const dtm_read_row *row)
{
    const dtm_request request = {.allow = DTM_ALLOW_ALL,
                                 .label_only = !!(judge->request->flags & DTM_AUDIT_LABEL_ONLY)};
    const dtm_dtype *from = &row->key.dtype, *to = &row->answer.dtype;
    const dtm_view *view = &judge->rows.answers.view;
    const dtm_mark mark = row->found->mark;
    dtm_plan plan, other;
    if (!from->type && !to->type)
        return check_untyped(judge, row);
    /* A marked row may also take a type back out of its carrier. */
    if (mark == DTM_VERDICT_STORAGE &&
        dtm_relabel(to, &judge->rows.keys.view, from, &request, &other) == DTM_OK &&
        other.verdict == DTM_VERDICT_STORAGE)
        return DTM_FINDING_STORAGE;
    const bool is_refused = dtm_relabel(from, view, to, &request, &plan) != DTM_OK;
    if (plan.verdict == DTM_VERDICT_EXACT)
        return 0;
    /* CUDA's int4 holds any small integer, but is four of them. */
    const bool may_cast =
        dtm_lanes(&to->layout) <= dtm_lanes(&from->layout) && !(to->flags & DTM_DTYPE_PLACEHOLDER);
    if (may_cast && widens(from->type, to->type) &&
        (mark == DTM_VERDICT_WIDEN || (is_refused && plan.instead_verdict > DTM_VERDICT_REPACK)))
        return report_types(judge, row, DTM_FINDING_WIDEN);
    if (may_cast && is_refused && narrows(from->type, to->type) &&
        (mark == MARK_CAST || !any_holds(types_of(view), from->type)))
        return report_types(judge, row, DTM_FINDING_CAST);
    /* A row that is wrong wants an answer that keeps the values, and not a carrier. */
    if (is_refused && plan.instead_verdict == DTM_VERDICT_STORAGE) {
        plan.instead_verdict =
            dtm_map(from, view, DTM_ALLOW_WIDEN, &other) == DTM_OK ? other.verdict : 0;
        plan.instead = other.to;
    }
    char explanation[DTM_MESSAGE_MAX];
    dtm_explain(&plan, explanation, sizeof explanation);
    dtm_write(dtm_begin_with_row(judge, row), "%s", explanation);
    if (is_refused && plan.instead_verdict)
        judge->finding.right = plan.instead;
    write_loss(&judge->message, from->type, is_refused ? to->type : DTM_TYPE_NONE);
    const dtm_finding_kind kind = is_refused                           ? DTM_FINDING_WRONG
                                  : plan.verdict == DTM_VERDICT_REPACK ? DTM_FINDING_REPACK
                                                                       : DTM_FINDING_STORAGE;
    dtm_report(judge, kind, mark);
    return kind;
}

/* ---- Two words, by their meanings ---- */

bool dtm_drops_sign(dtm_type from, dtm_type to)
{
    return to && dtm_type_get(from)->kind == DTM_KIND_INTEGER && !dtm_type_get(from)->is_signed &&
           from != to && dtm_find_twins(SET_OF(from), SET_OF(to), &from, &to);
}

/* Whether the target has a type for the key. A name that is not qualified may be the project's
 * own, whatever system it resembles, unless the table has other answers as wide. */
static bool has_better(const dtm_judge *judge, const dtm_read_row *row)
{
    const dtm_side *side = &judge->rows.answers;
    const dtm_type_set answers = judge->habits.answer_types;
    const dtm_slice text = row->answer.text;
    const bool is_of_system =
        side->is_certain || memchr(text.text, '.', text.length) ||
        (!is_name_part(text.text[0]) && any_holds(answers, dtm_real_part(row->from)->id));
    return any_holds(answers | (is_of_system ? types_of(side->guess) : 0), row->from);
}

static bool has_unsigned(dtm_type_set types)
{
    for (dtm_type type = 0; (type = next_type(types, type));)
        if (dtm_type_get(type)->kind == DTM_KIND_INTEGER && !dtm_type_get(type)->is_signed)
            return true;
    return false;
}

static bool is_carrier(const dtm_judge *judge, const dtm_read_row *row)
{
    const dtm_rows *rows = &judge->rows;
    const dtm_type_info *key = dtm_type_get(row->from), *answer = dtm_type_get(row->to);
    const bool is_marked = row->found->mark == DTM_VERDICT_STORAGE;
    /* Bytes, or the language's own integers, are given the type back of the floats that they hold.
     */
    if (key->kind == DTM_KIND_INTEGER && answer->kind != DTM_KIND_INTEGER)
        return (key->id == DTM_TYPE_UINT8 && answer->bits <= 8) ||
               (key->bits == answer->bits &&
                (is_marked ||
                 (key->id == DTM_TYPE_UINT16 && rows->own_types.system &&
                  dtm_look_up_in(rows->auditor, &rows->own_types, row->key.text)->type)));
    if (answer->kind != DTM_KIND_INTEGER ||
        (answer->bits != (key->bits < 8 ? 8 : key->bits) && answer->bits != dtm_value_bits(key)))
        return false;
    if (is_marked || row->found->is_shared)
        return true;
    if (key->kind != DTM_KIND_INTEGER || key->bits != answer->bits)
        return key->bits <= 16 || !answer->is_signed || !has_better(judge, row);
    /* An integer in its twin, where the target lacks it: Java and LLVM have no unsigned types. */
    const dtm_type_set at_hand = types_of(rows->answers.is_certain     ? rows->answers.guess
                                          : row->answer.word.has_width ? NULL
                                                                       : &rows->own_types);
    return at_hand ? key->bits >= 8 && !((at_hand | judge->habits.answer_types) >> key->id & 1)
                   : judge->habits.signs_dropped > 1 && !has_unsigned(judge->habits.answer_types);
}

static bool is_one_letter(const dtm_reading *reading)
{
    return !reading->is_number && dtm_inside_quotes(reading->text).length == 1;
}

/* Whether the meanings of a word differ in more than width, as those of `byte` do; or at all, if it
 * is one letter. */
static bool is_ambiguous(const dtm_reading *reading)
{
    const dtm_word *word = &reading->word;
    const dtm_type_info *first = dtm_type_get(next_type(word->types, 0));
    bool differs = false;
    for (dtm_type type = 0; (type = next_type(word->types, type));)
        differs |= (type != first->id && is_one_letter(reading)) ||
                   dtm_type_get(type)->kind != first->kind ||
                   dtm_type_get(type)->is_signed != first->is_signed;
    return !word->has_width && differs;
}

/* Whether the two words say too little for their difference to be an error. */
static bool is_vague(const dtm_judge *judge, const dtm_read_row *row)
{
    const dtm_word *key = &row->key.word, *answer = &row->answer.word;
    const dtm_type_info *from = dtm_type_get(row->from), *to = dtm_type_get(row->to);
    if (is_ambiguous(&row->key) || is_ambiguous(&row->answer) ||
        (answer->types & SET_OF(dtm_real_part(row->from)->id)) ||
        (key->types & SET_OF(dtm_real_part(row->to)->id)))
        return true;
    /* In a call's arguments, int.MaxValue is just a number. */
    if (row->found->form > FORM_IF &&
        ((key->is_affixed && !key->has_width) || (answer->is_affixed && !answer->has_width)))
        return true;
    /* A key such as INTEGER may be a kind, of any width and any code. */
    return !key->has_width && !row->key.dtype.name[0] &&
           (row->answer.is_number || judge->habits.keys[slot_of(row->key.text)] > 2 ||
            (from->kind == DTM_KIND_INTEGER && from->bits != to->bits));
}

/* Whether the answer is a word such as "int" that stands for many integers. */
static bool is_kind_of_key(const dtm_judge *judge, const dtm_read_row *row)
{
    return !row->answer.word.has_width && !row->answer.is_number &&
           !(judge->rows.answers.is_certain && row->answer.dtype.name[0]) &&
           judge->habits.answers[slot_of(row->answer.text)] > 2 &&
           dtm_type_get(row->from)->kind == DTM_KIND_INTEGER &&
           dtm_type_get(row->to)->kind == DTM_KIND_INTEGER;
}

/* Whether a difference is beyond chance. A bare answer speaks for itself. Other code must be
 * written like rows that agree, and to be wrong must differ as a rare slip would make it. */
static bool is_evident(const dtm_judge *judge, const dtm_read_row *row)
{
    const dtm_found_row *found = row->found;
    const dtm_type_info *from = dtm_type_get(row->from), *to = dtm_type_get(row->to);
    const bool is_affixed = row->key.word.is_affixed || row->answer.word.is_affixed;
    const bool is_letter = is_one_letter(&row->key) || is_one_letter(&row->answer);
    const bool is_near = from->kind == to->kind
                             ? from->bits == to->bits || (!is_affixed && to->bits >= 8)
                             : from->bits == to->bits && !is_affixed && found->form <= FORM_IF;
    if (row->is_suspect && !judge->rows.answers.unit && is_vague(judge, row))
        return false;
    if (found->clarity == ANSWER_BARE && !is_affixed)
        return from->bits == to->bits || is_near || !row->is_suspect ||
               (found->form <= FORM_IF && !found->is_shared);
    if (row->is_suspect &&
        (!is_near || found->is_shared || judge->habits.suspects > (is_letter ? 1 : 2)))
        return false;
    return found->clarity != ANSWER_LOOSE &&
           judge->habits.shapes[found->shape] >= (found->clarity == ANSWER_MIXED ? 3 : 2);
}

void dtm_compare_meanings(const dtm_judge *judge, dtm_read_row *row)
{
    const dtm_type_set keys = row->key.word.types, answers = row->answer.word.types;
    const dtm_type_set one_bit =
        SET_OF(DTM_TYPE_BOOL) | SET_OF(DTM_TYPE_INT1) | SET_OF(DTM_TYPE_UINT1);
    const dtm_mark mark = row->found->mark;
    row->from = judge->rows.answers.unit || NUMERIC(answers) ? next_type(keys, 0) : DTM_TYPE_NONE;
    row->to = next_type(answers, 0);
    if (!row->from ||
        (judge->rows.answers.unit ? dtm_has_size(&judge->rows, row)
                                  : (keys & answers) || ((keys & one_bit) && (answers & one_bit))))
        return;
    dtm_find_twins(keys, answers, &row->from, &row->to); /* the likeliest of several meanings */
    if (!judge->rows.answers.unit && is_kind_of_key(judge, row))
        return;
    row->kind = DTM_FINDING_WRONG;
    if (judge->rows.answers.unit)
        row->to = row->from;
    else if (mark != DTM_VERDICT_WIDEN && is_carrier(judge, row))
        row->kind = DTM_FINDING_STORAGE;
    else if (widens(row->from, row->to))
        row->kind = DTM_FINDING_WIDEN;
    else if (narrows(row->from, row->to) &&
             (mark == MARK_CAST || row->found->is_shared || !has_better(judge, row)))
        row->kind = DTM_FINDING_CAST;
    row->is_suspect = row->kind == DTM_FINDING_WRONG;
    if (judge->rows.has_systems || is_evident(judge, row))
        return;
    if (row->found->clarity == ANSWER_MIXED)
        row->kind = 0; /* its other word agrees */
    else
        row->is_read = false;
}

/* Gives a word the dtype of one of its meanings, under the name that the row has for it. */
static void settle(dtm_reading *reading, dtm_type type)
{
    dtm_slice name = dtm_inside_quotes(reading->text);
    name = dtm_slice_from(name, name.length < DTM_NAME_MAX ? 0 : name.length - (DTM_NAME_MAX - 1));
    if (dtm_from_type(type, 0, &reading->dtype) == DTM_OK)
        dtm_escape(name.text, name.length, reading->dtype.name, sizeof reading->dtype.name);
}

void dtm_check_meanings(dtm_judge *judge, dtm_read_row *row)
{
    const dtm_rows *rows = &judge->rows;
    if (!NUMERIC(row->key.word.types | row->answer.word.types) && rows->keys.is_certain &&
        rows->answers.is_certain)
        check_untyped(judge, row);
    if (!row->kind)
        return;
    settle(&row->key, row->from);
    if (rows->answers.unit) {
        dtm_check_size(judge, row);
        return;
    }
    settle(&row->answer, row->to);
    report_types(judge, row, row->kind);
}
