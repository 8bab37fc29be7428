/* The definition of a scaled value: the exact real number, rounded once. It uses integers alone.
 * Every kernel must agree with it. No part has more than 24 significant bits, an element at most 9,
 * and there are at most two scales, so a product fits in 64. */
#include "internal.h"

/* A number, and what lies below its last bit. */
typedef struct exact_value {
    dtm_number number;
    dtm_rest rest;
} exact_value;

static dtm_number number_of_integer(int64_t value)
{
    const dtm_number number = {(uint64_t)(value < 0 ? -value : value), 0, DTM_FINITE, value < 0, 0};
    return number;
}

static int64_t integer_of_number(dtm_number number)
{
    return number.negative ? -(int64_t)number.significand : (int64_t)number.significand;
}

static dtm_number special_number(uint8_t category, bool negative)
{
    const dtm_number number = {0, 0, category, category != DTM_NOT_A_NUMBER && negative, 0};
    return number;
}

static bool is_zero_number(dtm_number number)
{
    return number.category == DTM_FINITE && !number.significand;
}

static dtm_number exact_product(dtm_number a, dtm_number b)
{
    const bool negative = a.negative != b.negative;
    if (a.category == DTM_FINITE && b.category == DTM_FINITE) {
        const dtm_number product = {a.significand * b.significand, a.exponent + b.exponent,
                                    DTM_FINITE, negative, 0};
        return product;
    }
    const bool is_nan = a.category == DTM_NOT_A_NUMBER || b.category == DTM_NOT_A_NUMBER ||
                        is_zero_number(a) || is_zero_number(b);
    return special_number(is_nan ? DTM_NOT_A_NUMBER : DTM_INFINITE, negative);
}

/* The same nonzero number, with its leading bit at `top`. */
static dtm_number with_top_bit(dtm_number number, unsigned top)
{
    for (unsigned shift = 32; shift; shift /= 2)
        if (!(number.significand >> (top + 1 - shift))) {
            number.significand <<= shift;
            number.exponent -= (int32_t)shift;
        }
    return number;
}

static exact_value exact_quotient(dtm_number a, dtm_number b)
{
    exact_value result = {a, DTM_REST_NONE};
    if (b.category != DTM_FINITE || !b.significand || a.category != DTM_FINITE || !a.significand) {
        /* Then only the kind and the sign of 1 / b count. */
        const dtm_number inverse = b.category == DTM_INFINITE
                                       ? special_number(DTM_FINITE, b.negative)
                                   : is_zero_number(b) ? special_number(DTM_INFINITE, b.negative)
                                                       : b;
        result.number = exact_product(a, inverse);
        return result;
    }
    dtm_number *quotient = &result.number;
    uint64_t remainder = a.significand % b.significand;
    quotient->significand = a.significand / b.significand;
    quotient->exponent = a.exponent - b.exponent;
    quotient->negative = a.negative != b.negative;
    for (unsigned shift = 32; shift; shift /= 2)
        while (!(quotient->significand >> (64 - shift))) {
            remainder <<= shift;
            quotient->significand = quotient->significand << shift | remainder / b.significand;
            quotient->exponent -= (int32_t)shift;
            remainder %= b.significand;
        }
    result.rest =
        dtm_rest_of(2 * remainder >= b.significand, remainder && 2 * remainder != b.significand);
    return result;
}

/* Of two nonzero finite numbers. The smaller's bits that fall off the end leave a 1 in the last
 * place, far below any target's precision, which decides every rounding as they would. */
static dtm_number finite_sum(dtm_number a, dtm_number b)
{
    a = with_top_bit(a, 62);
    b = with_top_bit(b, 62);
    const bool is_a_larger =
        a.exponent != b.exponent ? a.exponent > b.exponent : a.significand > b.significand;
    dtm_number sum = is_a_larger ? a : b;
    const dtm_number smaller = is_a_larger ? b : a;
    const unsigned gap = (unsigned)dtm_smaller((uint64_t)(sum.exponent - smaller.exponent), 63);
    const uint64_t aligned =
        smaller.significand >> gap | ((smaller.significand & dtm_low_mask(gap)) != 0);
    sum.significand += a.negative == b.negative ? aligned : 0 - aligned;
    sum.negative = sum.negative && sum.significand;
    return sum;
}

static dtm_number exact_sum(dtm_number a, dtm_number b)
{
    if (a.category == DTM_NOT_A_NUMBER || b.category == DTM_NOT_A_NUMBER ||
        (a.category == DTM_INFINITE && b.category == DTM_INFINITE && a.negative != b.negative))
        return special_number(DTM_NOT_A_NUMBER, false);
    if (is_zero_number(a) && is_zero_number(b))
        return special_number(DTM_FINITE, a.negative && b.negative);
    if (a.category == DTM_INFINITE || is_zero_number(b))
        return a;
    return b.category == DTM_INFINITE || is_zero_number(a) ? b : finite_sum(a, b);
}

static dtm_number operand_at(const dtm_grids *grids, const dtm_grid *grid, dtm_stretch run,
                             uint64_t column)
{
    if (!grid->data)
        return number_of_integer(grid->part->constant);
    const uint64_t cell =
        grids->groups
            ? dtm_grid_cell(grids->groups, dtm_row_address(grids->groups, run.matrix, 0), column)
            : column / grid->block_columns;
    const uint64_t address = dtm_row_address(grid, run.matrix, run.row / grid->block_rows);
    dtm_number number = dtm_number_of(grid->type, dtm_grid_cell(grid, address, cell));
    number.significand += (uint64_t)grid->part->stored_less;
    return number;
}

uint64_t dtm_find_operands(const dtm_grids *grids, dtm_stretch run, uint64_t column,
                           dtm_operands *found)
{
    uint64_t end = grids->groups ? column + 1 : UINT64_MAX;
    memset(found, 0, sizeof *found);
    found->scale = number_of_integer(1);
    found->bias = number_of_integer(-1); /* what minimums multiply */
    for (const dtm_grid *grid = grids->parts; grid < grids->parts + grids->count; grid++) {
        const dtm_part_role role = grid->part->role;
        if (role < DTM_PART_SUBTRACT)
            continue;
        const dtm_number operand = operand_at(grids, grid, run, column);
        end = dtm_smaller(end, (column / grid->block_columns + 1) * grid->block_columns);
        found->divides |= role == DTM_PART_DIVIDE;
        found->adds |= role >= DTM_PART_ADD;
        if (role == DTM_PART_SUBTRACT)
            found->zero_point = integer_of_number(operand);
        else if (role == DTM_PART_MULTIPLY)
            found->scale = exact_product(found->scale, operand);
        else if (role == DTM_PART_DIVIDE)
            found->divisor = operand;
        else
            found->bias = role == DTM_PART_ADD ? operand : exact_product(found->bias, operand);
    }
    return end;
}

static exact_value value_of(const dtm_type_info *type, uint32_t code, const dtm_operands *group)
{
    dtm_number element =
        type->is_signed ? dtm_number_of(type, code) : number_of_integer((int64_t)code);
    if (type->kind == DTM_KIND_INTEGER)
        element = number_of_integer(integer_of_number(element) - group->zero_point);
    const dtm_number product = exact_product(element, group->scale);
    if (group->divides)
        return exact_quotient(product, group->divisor);
    const exact_value value = {group->adds ? exact_sum(product, group->bias) : product,
                               DTM_REST_NONE};
    return value;
}

bool dtm_dequantize_exactly(dtm_dequantizer *work, dtm_stretch run)
{
    const dtm_grid *elements = &work->grids.parts[0], *high = elements + 1;
    const bool has_high = high->part->role == DTM_PART_HIGH;
    const uint64_t address = dtm_row_address(elements, run.matrix, run.row);
    const uint64_t high_address = has_high ? dtm_row_address(high, run.matrix, run.row) : 0;
    dtm_operands group;
    uint64_t group_end = dtm_find_operands(&work->grids, run, run.column, &group);
    for (uint64_t column = run.column; column < run.column + run.count; column++) {
        if (column == group_end)
            group_end = dtm_find_operands(&work->grids, run, column, &group);
        uint32_t code = dtm_grid_cell(elements, address, column);
        if (has_high)
            code |= dtm_grid_cell(high, high_address, column) << elements->type->bits;
        const exact_value value = value_of(elements->type, code, &group);
        uint64_t bits;
        const dtm_outcome outcome = dtm_encode(&work->caster, value.number, value.rest, &bits);
        if (dtm_is_fault(outcome)) {
            work->fault = outcome;
            work->fault_row = run.matrix * elements->rows + run.row;
            work->fault_column = column;
            return false;
        }
        work->tally[outcome]++;
        dtm_put_cell(work->cells, work->out, run.out_index + column - run.column, bits);
    }
    return true;
}
