/* A typed Python module that imports only the standard library. */
#include <string.h>

#include "export.h"

static const export_language python = {"None", "None", "False", "True", NULL, false};
static const char *const python_types[] = {"str", "int", "bool"};

static void print_pairs(const export_table *plans)
{
    printf("\n# None where the plan is refused or not allowed. PLANS has tags, steps and reasons.\n"
           "MAPPING: Final[dict[%s, %s | None]] = {\n    # dtypemap: on\n",
           python_types[plans->columns[0].kind], python_types[plans->columns[1].kind]);
    for (size_t i = 0; i < json_array_size(plans->records); i++) {
        const json_t *plan = json_array_get(plans->records, i);
        printf("    ");
        export_print_cell(&python, plan, &plans->columns[0]);
        printf(": ");
        export_print_cell(&python, plan, &plans->columns[1]);
        printf(",  # dtypemap: %s\n", export_verdict(plan));
    }
    puts("    # dtypemap: off\n}");
}

static void print_table(const export_table *table)
{
    printf("\n\nclass %s(NamedTuple):\n", table->record);
    for (const export_column *column = table->columns; column->name; column++)
        printf("    %s%s: %s%s\n", column->name, strcmp(column->name, "from") == 0 ? "_" : "",
               python_types[column->kind], column->optional ? " | None" : "");
    printf("\n\n%s: Final[Sequence[%s]] = [\n", export_capitals(table->name).text, table->record);
    for (size_t i = 0; i < json_array_size(table->records); i++) {
        printf("    %s(", table->record);
        export_print_cells(&python, json_array_get(table->records, i), table->columns);
        puts("),");
    }
    puts("]");
}

void export_print_python(const export_document *document)
{
    export_print_notice("#", "");
    puts("# dtypemap: off\nfrom __future__ import annotations\n\n"
         "from collections.abc import Sequence\nfrom typing import Final, NamedTuple\n");
    const char *name;
    json_t *value;
    json_object_foreach(document->constants, name, value)
    {
        printf("%s: Final = ", export_capitals(name).text);
        export_print_text(&python, json_string_value(value));
        putchar('\n');
    }
    if (document->from)
        print_pairs(&document->tables[0]);
    for (size_t i = 0; i < document->table_count; i++)
        print_table(&document->tables[i]);
}
