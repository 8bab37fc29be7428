#include "inspect_values.h"

#include <inttypes.h>
#include <string.h>

#include "groups.h"
#include "json_stream.h"

enum { NAMES_SHOWN = 10, VERDICT_WIDTH = 9 };

cli_values_report cli_read_values(const cli_args *args, const dtm_selection *selection,
                                  const dtm_view *target)
{
    if (!cli_count(args, "values"))
        return (cli_values_report){0};
    dtm_statistics *statistics = cli_model_memory(selection->tensor_count, sizeof *statistics);
    dtm_error error;
    cli_check(dtm_read_statistics(selection->tensors, selection->tensor_count, statistics, &error),
              &error);
    return (cli_values_report){selection, statistics, target->system ? target : NULL,
                               cli_allow(args)};
}

typedef struct totals {
    uint64_t nan, infinite;
    size_t nan_tensors, infinite_tensors, unread;
} totals;

static totals totals_of(const cli_values_report *report)
{
    totals sum = {0};
    for (size_t i = 0; i < report->selection->tensor_count; i++) {
        const dtm_statistics *found = &report->statistics[i];
        sum.nan += found->nan;
        sum.infinite += found->infinite;
        sum.nan_tensors += found->nan > 0;
        sum.infinite_tensors += found->infinite > 0;
        sum.unread += !found->type;
    }
    return sum;
}

/* Whether the tensor was read, and does not cross as it is. `*fitting` is then the target's
 * identifier that keeps its values, or has no type. */
static bool is_stuck(const cli_values_report *report, size_t index, dtm_dtype *fitting)
{
    const dtm_statistics *found = &report->statistics[index];
    dtm_plan plan;
    if (!report->target || !found->type ||
        dtm_tensor_map(report->selection->tensors[index], report->target, report->allow, &plan) ==
            DTM_OK)
        return false;
    if (dtm_statistics_map(found, report->target, fitting) != DTM_OK)
        return true;
    return fitting->type != found->type; /* else it is the layout or the shape that is in the way */
}

typedef struct scalar_text {
    char text[DTM_SCALAR_TEXT_MAX];
} scalar_text;

static scalar_text show_scalar(const dtm_scalar *scalar)
{
    scalar_text shown;
    dtm_scalar_text(scalar, shown.text, sizeof shown.text);
    return shown;
}

/* ---- JSON ---- */

/* A reader of JSON takes a fraction for a double, so it gets that double's digits. */
static void stream_scalar(const char *key, const dtm_scalar *scalar)
{
    dtm_scalar wide;
    double value;
    if (scalar->type && dtm_type_get(scalar->type)->kind == DTM_KIND_FLOAT &&
        dtm_scalar_cast(scalar, DTM_TYPE_FLOAT64, NULL, &wide, NULL, NULL) == DTM_OK) {
        memcpy(&value, &wide.bits[0], sizeof value);
        cli_stream_value(key, json_real(value));
    } else {
        cli_stream_literal(key, scalar->type ? show_scalar(scalar).text : "null");
    }
}

void cli_stream_values(const cli_values_report *report, size_t index)
{
    if (!report->statistics)
        return;
    const dtm_statistics *found = &report->statistics[index];
    cli_stream_literal("nan", found->type ? cli_show_number(found->nan).text : "null");
    cli_stream_literal("infinite", found->type ? cli_show_number(found->infinite).text : "null");
    stream_scalar("min", &found->min);
    stream_scalar("max", &found->max);
    cli_stream_text("fits", found->fits ? dtm_type_name(found->fits) : NULL);
    dtm_dtype fitting;
    if (is_stuck(report, index, &fitting))
        cli_stream_value("fits_target", cli_dtype_json(&fitting));
}

void cli_stream_value_totals(const cli_values_report *report)
{
    if (!report->statistics)
        return;
    const totals sum = totals_of(report);
    cli_stream_open("values", '{');
    cli_stream_count("nan", sum.nan);
    cli_stream_count("infinite", sum.infinite);
    cli_stream_count("unread_tensors", sum.unread);
    cli_stream_close('}');
}

/* ---- Text ---- */

void cli_add_values_heading(const cli_values_report *report, cli_columns *columns)
{
    if (!report->statistics)
        return;
    columns->column_count += 5;
    cli_add_heading(columns, "nan infinite min max fits");
}

void cli_add_values_cells(const cli_values_report *report, size_t index, cli_columns *columns)
{
    if (!report->statistics)
        return;
    const dtm_statistics *found = &report->statistics[index];
    cli_add_text(columns, CLI_RED, found->nan ? cli_show_number(found->nan).text : "");
    cli_add_text(columns, CLI_YELLOW, found->infinite ? cli_show_number(found->infinite).text : "");
    cli_add_text(columns, CLI_PLAIN, show_scalar(&found->min).text);
    cli_add_text(columns, CLI_PLAIN, show_scalar(&found->max).text);
    cli_add_text(columns, found->fits == found->type ? CLI_FAINT : CLI_PLAIN,
                 dtm_type_name(found->fits));
}

static void print_nonfinite_tensors(const cli_values_report *report)
{
    size_t count = 0;
    for (size_t i = 0; i < report->selection->tensor_count; i++) {
        const dtm_statistics *found = &report->statistics[i];
        const dtm_tensor *tensor = report->selection->tensors[i];
        if ((found->nan || found->infinite) && count++ < NAMES_SHOWN)
            printf("  %s: %" PRIu64 " NaN and %" PRIu64 " infinite of %" PRIu64 "\n",
                   cli_tensor_name(tensor), found->nan, found->infinite, tensor->elements);
    }
    if (count > NAMES_SHOWN)
        printf("  and %zu more\n", count - NAMES_SHOWN);
}

void cli_print_value_totals(const cli_values_report *report)
{
    if (!report->statistics)
        return;
    const totals sum = totals_of(report);
    if (sum.nan || sum.infinite)
        cli_print(CLI_YELLOW, "values: %" PRIu64 " NaN in %s, %" PRIu64 " infinite in %s", sum.nan,
                  cli_show_count(sum.nan_tensors, "tensor").text, sum.infinite,
                  cli_show_count(sum.infinite_tensors, "tensor").text);
    else
        printf("values: no NaN and no infinity");
    if (sum.unread)
        printf("; not read: %s without readable numbers",
               cli_show_count(sum.unread, "tensor").text);
    putchar('\n');
    print_nonfinite_tensors(report);
}

/* One tensor to a line, since each has its own range. */
static void print_misfit(const dtm_tensor *tensor, const dtm_statistics *found)
{
    cli_print(CLI_RED, "%-*s", VERDICT_WIDTH, "no fit");
    printf("%s (%s): ", cli_tensor_name(tensor), tensor->label);
    if (found->min.type && found->min.bits[0] == found->max.bits[0])
        printf("it holds %s, and ", show_scalar(&found->min).text);
    else if (found->min.type)
        printf("it holds values from %s to %s, and ", show_scalar(&found->min).text,
               show_scalar(&found->max).text);
    printf("needs %s\n", dtm_type_name(found->fits ? found->fits : found->type));
}

static void print_fitting_group(const cli_values_report *report, const cli_group *group)
{
    dtm_dtype fitting;
    is_stuck(report, group->first_index, &fitting);
    cli_print(CLI_GREEN, "%-*s", VERDICT_WIDTH, "fits");
    printf("%s", cli_tensor_name(group->first));
    if (group->count > 1)
        printf(" and %zu more", group->count - 1);
    printf(" (%s): a cast to %s changes no value\n", group->first->label, fitting.name);
}

void cli_print_fitting(const cli_values_report *report)
{
    cli_groups fitting_groups = {0};
    size_t stuck = 0, misfits = 0;
    for (size_t i = 0; report->statistics && i < report->selection->tensor_count; i++) {
        const dtm_tensor *tensor = report->selection->tensors[i];
        dtm_dtype fitting;
        if (!is_stuck(report, i, &fitting))
            continue;
        if (!stuck++)
            cli_print(CLI_BOLD, "\nby their values, in a type of the target that is no wider:\n");
        if (fitting.type)
            cli_add_to_group(&fitting_groups, tensor, i, fitting.type);
        else if (misfits++ < NAMES_SHOWN)
            print_misfit(tensor, &report->statistics[i]);
    }
    if (misfits > NAMES_SHOWN)
        printf("%*sand %zu more\n", VERDICT_WIDTH, "", misfits - NAMES_SHOWN);
    for (size_t i = 0; i < fitting_groups.count; i++)
        print_fitting_group(report, fitting_groups.at[i]);
    cli_free_groups(&fitting_groups);
}
