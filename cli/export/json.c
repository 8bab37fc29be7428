/* One object, with a record on each line so that a change makes a small diff. */
#include "export.h"

static void print_record(const json_t *record, const export_column *columns)
{
    json_t *ordered = cli_allocated(json_object());
    for (const export_column *column = columns; column->name; column++) {
        json_t *cell = json_object_get(record, column->name);
        json_object_set(ordered, column->name, cell ? cell : json_null());
    }
    json_dumpf(ordered, stdout, JSON_ENSURE_ASCII);
    json_decref(ordered);
}

void export_print_json(const export_document *document)
{
    putchar('{');
    json_dumpf(document->constants, stdout, JSON_EMBED | JSON_ENSURE_ASCII);
    for (size_t i = 0; i < document->table_count; i++) {
        const export_table *table = &document->tables[i];
        printf(",\n\"%s\": [", table->name);
        for (size_t index = 0; index < json_array_size(table->records); index++) {
            fputs(index ? ",\n  " : "\n  ", stdout);
            print_record(json_array_get(table->records, index), table->columns);
        }
        fputs("\n]", stdout);
    }
    puts("}");
}
