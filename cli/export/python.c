/* A typed Python module that imports only the standard library. */
#include <string.h>

#include "export.h"

static const export_language python = {"None", "None", "False", "True", NULL, false, true};
static const char *const python_types[] = {"str", "int", "bool"};

static void print_pairs(const export_document *document)
{
    const export_table *plans = &document->tables[0];
    if (!document->is_lean)
        export_print("\n# None where the plan is refused or not allowed. %s has tags, steps and "
                     "reasons.",
                     export_item_name(document, plans->name).text);
    export_print("\n%s: Final[dict[%s, %s%s]] = {\n    # dtypemap: on\n",
                 document->prefix ? document->prefix : "MAPPING",
                 python_types[plans->columns[0].kind], python_types[plans->columns[1].kind],
                 document->is_lean ? "" : " | None");
    for (size_t i = 0; i < json_array_size(plans->records); i++) {
        const json_t *plan = json_array_get(plans->records, i);
        export_print("    ");
        export_print_cell(&python, plan, &plans->columns[0]);
        export_print(": ");
        export_print_cell(&python, plan, &plans->columns[1]);
        export_print(",  # dtypemap: %s\n", export_verdict(plan));
    }
    export_print("    # dtypemap: off\n}\n");
}

static void print_table(const export_document *document, const export_table *table)
{
    const cli_text record = export_record_name(document, table);
    export_print("\n\nclass %s(NamedTuple):\n", record.text);
    for (const export_column *column = table->columns; column->name; column++)
        export_print("    %s%s: %s%s\n", column->name, strcmp(column->name, "from") == 0 ? "_" : "",
                     python_types[column->kind], column->optional ? " | None" : "");
    export_print("\n\n%s: Final[Sequence[%s]] = [\n", export_item_name(document, table->name).text,
                 record.text);
    for (size_t i = 0; i < json_array_size(table->records); i++) {
        export_print("    %s(", record.text);
        export_print_cells(&python, json_array_get(table->records, i), table->columns);
        export_print("),\n");
    }
    export_print("]\n");
}

void export_print_python(const export_document *document)
{
    export_print_notice(document, "#", "");
    export_print("# fmt: off\n# dtypemap: off\nfrom __future__ import annotations\n\n");
    if (document->is_lean) {
        export_print("from typing import Final\n");
        print_pairs(document);
        return;
    }
    export_print("from collections.abc import Sequence\nfrom typing import Final, NamedTuple\n\n");
    const char *name;
    json_t *value;
    json_object_foreach(document->constants, name, value)
    {
        export_print("%s: Final = ", export_item_name(document, name).text);
        export_print_text(&python, json_string_value(value));
        export_print("\n");
    }
    if (document->is_mapping)
        print_pairs(document);
    for (size_t i = 0; i < document->table_count; i++)
        print_table(document, &document->tables[i]);
}
