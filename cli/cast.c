#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "rule.h"

typedef struct cast_row {
    const cli_item *item;
    bool is_bits;
    dtm_scalar source, result; /* each without a type if it was refused */
    dtm_outcome reading;       /* of the text into `source` */
    dtm_outcome outcome;
    char *refusal;
} cast_row;

static const dtm_type_info *part_of(dtm_type type)
{
    const dtm_type_info *info = dtm_type_get(type);
    return info->component ? dtm_type_get(info->component) : info;
}

static bool is_complex(dtm_type type) { return dtm_type_get(type)->component != DTM_TYPE_NONE; }

static dtm_type numeric_type(const cli_args *args, const char *text)
{
    const dtm_dtype dtype = cli_identifier(args, text, NULL);
    if (!dtype.type) {
        fprintf(stderr, "dtypemap: %s has no canonical type, so it cannot be cast\n",
                cli_dtype_text(&dtype).text);
        exit(CLI_EXIT_REFUSED);
    }
    return dtype.type;
}

/* ---- Reading ---- */

/* "0x7e", or "0x3c00,0x4000" for a complex value. */
static dtm_status read_bits(const char *text, dtm_type type, dtm_scalar *scalar, dtm_error *error)
{
    *scalar = (dtm_scalar){.type = type};
    const unsigned bits = part_of(type)->bits, parts = 1 + is_complex(type);
    const char *at = text;
    for (unsigned part = 0; part < parts; part++) {
        char *end;
        at += strspn(at, " ");
        errno = 0;
        scalar->bits[part] = strtoull(at, &end, 16);
        const char *next = end + strspn(end, " ");
        if (!isxdigit((unsigned char)*at) || errno || scalar->bits[part] >> (bits - 1) > 1 ||
            *next != (part + 1 < parts ? ',' : '\0')) {
            snprintf(error->message, sizeof error->message,
                     "\"%s\" is not a bit pattern of %s: write %s%u bits in hex",
                     cli_shown(text).text, dtm_type_name(type),
                     parts == 2 ? "REAL,IMAGINARY, each of " : "at most ", bits);
            return DTM_INVALID;
        }
        at = next + 1;
    }
    return DTM_OK;
}

static dtm_type widest_float(dtm_type like)
{
    return is_complex(like) ? DTM_TYPE_COMPLEX128 : DTM_TYPE_FLOAT64;
}

/* Reads the text to nearest even. */
static dtm_status read_as(cast_row *row, dtm_type type, dtm_error *error)
{
    return dtm_scalar_parse(type, row->item->text, strlen(row->item->text), NULL, &row->source,
                            &row->reading, error);
}

/* Without --from, the source is a 64-bit type that has the value; failing that, false, and the
 * nearest float64 if there is one. */
static bool read_exactly(cast_row *row, dtm_type to)
{
    const dtm_type candidates[] = {widest_float(to), DTM_TYPE_INT64, DTM_TYPE_UINT64};
    for (size_t i = 0; i < (is_complex(to) ? 1 : CLI_COUNT(candidates)); i++) {
        cast_row attempt = *row;
        const bool was_read = read_as(&attempt, candidates[i], NULL) == DTM_OK;
        const bool is_exact = was_read && attempt.reading == DTM_OUTCOME_EXACT;
        if (is_exact || (was_read && i == 0))
            *row = attempt;
        if (is_exact)
            return true;
    }
    return false;
}

static dtm_status read_and_cast(cast_row *row, dtm_type from, dtm_type to, const dtm_rule *rule,
                                dtm_error *error)
{
    if (row->is_bits || from) {
        const dtm_status status =
            row->is_bits
                ? read_bits(row->item->text, from ? from : widest_float(to), &row->source, error)
                : read_as(row, from, error);
        if (status != DTM_OK)
            return status;
    } else if (!read_exactly(row, to)) {
        /* To go through the nearest float64 would round twice. */
        return dtm_scalar_parse(to, row->item->text, strlen(row->item->text), rule, &row->result,
                                &row->outcome, error);
    }
    return dtm_scalar_cast(&row->source, to, rule, &row->result, &row->outcome, error);
}

static cast_row cast_one(const cli_item *item, bool as_bits, dtm_type from, dtm_type to,
                         const dtm_rule *rule)
{
    cast_row row = {.item = item, .is_bits = as_bits};
    dtm_error error;
    const dtm_status status = read_and_cast(&row, from, to, rule, &error);
    if (status == DTM_REFUSED) {
        row.refusal = cli_allocated(strdup(error.message));
    } else if (status != DTM_OK) {
        cli_report_item(item, error.message);
        exit(CLI_EXIT_ERROR);
    }
    return row;
}

/* ---- Showing ---- */

static cli_text value_text(const dtm_scalar *scalar)
{
    cli_text value;
    dtm_scalar_text(scalar, value.text, sizeof value.text);
    return value;
}

/* The shortest text of a narrow float hides what rounding did to it; that of a float64 shows it. */
static cli_text precise_text(const dtm_scalar *scalar)
{
    const cli_text shortest = value_text(scalar);
    dtm_scalar wide;
    if (!scalar->type || part_of(scalar->type)->kind != DTM_KIND_FLOAT ||
        strstr(shortest.text, "nan") ||
        dtm_scalar_cast(scalar, widest_float(scalar->type), NULL, &wide, NULL, NULL) != DTM_OK)
        return shortest;
    return value_text(&wide);
}

static cli_text bits_text(const dtm_scalar *scalar)
{
    cli_text bits = {""};
    if (!scalar->type)
        return bits;
    const int digits = (part_of(scalar->type)->bits + 3) / 4;
    const int length =
        snprintf(bits.text, sizeof bits.text, "0x%0*" PRIx64, digits, scalar->bits[0]);
    if (is_complex(scalar->type))
        snprintf(bits.text + length, sizeof bits.text - (size_t)length, ",0x%0*" PRIx64, digits,
                 scalar->bits[1]);
    return bits;
}

static const char *outcome_text(const cast_row *row)
{
    return row->refusal ? "refused" : dtm_outcome_name(row->outcome);
}

static json_t *source_json(const cast_row *row)
{
    const dtm_scalar *source = &row->source;
    return json_pack("{so so so ss}", "type", cli_json_text(dtm_type_name(source->type)), "bits",
                     cli_json_text(bits_text(source).text), "value",
                     cli_json_text(value_text(source).text), "outcome",
                     source->type ? dtm_outcome_name(row->reading) : "refused");
}

static void print_json(const cast_row *rows, size_t count, dtm_type to, const dtm_rule *rule)
{
    for (const cast_row *row = rows; row < rows + count; row++) {
        fputs(row == rows ? "{\"results\":[" : ",", stdout);
        cli_put_json(
            json_pack("{so so so ss so so}", "bits", cli_json_text(bits_text(&row->result).text),
                      "value", cli_json_text(value_text(&row->result).text), "precise",
                      cli_json_text(precise_text(&row->result).text), "outcome", outcome_text(row),
                      "reason", cli_json_text(row->refusal), "from", source_json(row)));
    }
    printf("],\"type\":\"%s\",\"round\":\"%s\",\"overflow\":\"%s\"}\n", dtm_type_name(to),
           dtm_round_name(rule->round), dtm_overflow_name(rule->overflow));
}

static void print_rows(const cast_row *rows, size_t count, dtm_type from, dtm_type to)
{
    cli_columns columns = {.column_count = 6};
    char heading[96];
    snprintf(heading, sizeof heading, "input read-as %s bits outcome precisely", dtm_type_name(to));
    cli_add_heading(&columns, heading);
    for (const cast_row *row = rows; row < rows + count; row++) {
        const cli_text value = value_text(&row->result), precise = precise_text(&row->result);
        const cli_style style = row->refusal                        ? CLI_RED
                                : row->outcome == DTM_OUTCOME_EXACT ? CLI_GREEN
                                                                    : CLI_YELLOW;
        cli_add_cell(&columns, CLI_PLAIN, "%s",
                     (row->is_bits ? precise_text(&row->source) : cli_shown(row->item->text)).text);
        cli_add_cell(&columns, CLI_YELLOW, "%s",
                     from && row->reading ? precise_text(&row->source).text : "");
        cli_add_cell(&columns, CLI_BOLD, "%s", row->refusal ? "-" : value.text);
        cli_add_cell(&columns, CLI_PLAIN, "%s", row->refusal ? "-" : bits_text(&row->result).text);
        cli_add_cell(&columns, style, "%s", outcome_text(row));
        cli_add_cell(&columns, CLI_FAINT, "%s",
                     strcmp(value.text, precise.text) ? precise.text : "");
    }
    cli_print_columns(&columns);
}

static void warn_of_reading(const cast_row *row)
{
    char message[DTM_MESSAGE_MAX];
    snprintf(message, sizeof message, "warning: %s is not a value of %s, and was %s to %s first",
             cli_shown(row->item->text).text, dtm_type_name(row->source.type),
             dtm_outcome_name(row->reading), precise_text(&row->source).text);
    cli_report_item(row->item, message);
}

static int run_cast(const cli_args *args)
{
    const char *from_text = cli_value(args, "from");
    const dtm_type to = numeric_type(args, cli_required(args, "to"));
    const dtm_type from = from_text ? numeric_type(args, from_text) : DTM_TYPE_NONE;
    const bool as_bits = cli_count(args, "bits");
    dtm_rule rule = cli_rule(args);
    dtm_error error;
    cli_check(dtm_rule_resolve(&rule, to, &rule, &error), &error);

    cli_items items = cli_read_items(args, cli_count(args, NULL), " \t");
    const size_t count = items.count;
    cast_row *rows = cli_allocated(calloc(count, sizeof *rows));
    for (size_t i = 0; i < count; i++)
        rows[i] = cast_one(&items.at[i], as_bits, from, to, &rule);
    if (args->json)
        print_json(rows, count, to, &rule);
    else
        print_rows(rows, count, from, to);

    int status = CLI_EXIT_OK;
    fflush(stdout);
    for (size_t i = 0; i < count; i++) {
        if (from && rows[i].reading)
            warn_of_reading(&rows[i]);
        if (rows[i].refusal) {
            cli_report_item(rows[i].item, rows[i].refusal);
            status = CLI_EXIT_REFUSED;
        }
        free(rows[i].refusal);
    }
    free(rows);
    cli_free_items(&items);
    return status;
}

static const cli_option to = {"to", "ID", "the target type", 0, false};
static const cli_option from = {"from", "ID", "read the values as this type first, to nearest even",
                                0, false};
static const cli_option bits = {
    "bits", NULL, "the values are bit patterns in hex, of --from or float64", 0, false};

const cli_verb cli_cast_verb = {
    .name = "cast",
    .usage = "VALUE... --to ID [OPTION]...",
    .summary = "Cast values to another type, and show their bits",
    .details = "Each value is rounded once. Its outcome is exact, rounded, flushed (to zero),\n"
               "clamped, nonfinite or, with exit status 1, refused. A VALUE is written like 1.5,\n"
               "-2e-3, 0x1.8p3, inf, nan or 1+2j; complex bits like 0x3c00,0x4000. The VALUE -\n"
               "reads values from standard input, between spaces or on lines of their own.\n",
    .examples = "cast 0.1 448 1e-5 --to float8_e4m3fn\n"
                "cast 100000 --to safetensors:F8_E5M2 --like paddle\n"
                "cast 65535 --to bfloat16 --round toward-zero\n"
                "cast 0x3c --bits --from float8_e5m2 --to float32\n",
    .options = (const cli_option *const[]){&to, &from, &bits, &cli_round_option,
                                           &cli_overflow_option, &cli_like_option, NULL},
    .most_operands = SIZE_MAX,
    .run = run_cast,
};
