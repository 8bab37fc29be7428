/* One object, with a record on each line so that a change makes a small diff. */
#include "export.h"

static void print_record(const json_t *record, const export_column *columns)
{
    json_t *ordered = cli_allocated(json_object());
    for (const export_column *column = columns; column->name; column++) {
        json_t *cell = json_object_get(record, column->name);
        json_object_set(ordered, column->name, cell ? cell : json_null());
    }
    export_print_value(ordered, 0);
    json_decref(ordered);
}

void export_print_json(const export_document *document)
{
    export_print("{");
    export_print_value(document->constants, JSON_EMBED);
    export_print(",\n\"command\": ");
    export_print_value(document->command, JSON_ENCODE_ANY);
    for (size_t i = 0; i < document->table_count; i++) {
        const export_table *table = &document->tables[i];
        export_print(",\n\"%s\": [", table->name);
        for (size_t index = 0; index < json_array_size(table->records); index++) {
            export_print("%s", index ? ",\n  " : "\n  ");
            print_record(json_array_get(table->records, index), table->columns);
        }
        export_print("\n]");
    }
    export_print("}\n");
}
