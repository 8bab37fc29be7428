/* Rust items that need only `core`, to be a crate, a module or the subject of include!. */
#include <string.h>

#include "export.h"

static const export_language rust = {"None", "None", "false", "true", "Some", false};
static const char *const rust_types[] = {"&'static str", "i32", "bool"};

/* Hardly any program uses every item, and include! takes no inner attribute. */
#define ITEM "#[allow(dead_code)]\npub "

static void print_field_name(const export_column *column)
{
    printf("%s%s: ", strcmp(column->name, "type") == 0 ? "r#" : "", column->name);
}

static void print_pairs(const export_table *plans)
{
    printf("\n/// The target of an allowed plan. `PLANS` has tags, steps and reasons.\n" ITEM
           "fn map(from: %s) -> Option<%s> {\n    match from {\n        // dtypemap: on\n",
           plans->columns[0].kind == EXPORT_TEXT ? "&str" : "i32",
           rust_types[plans->columns[1].kind]);
    for (size_t i = 0; i < json_array_size(plans->records); i++) {
        const json_t *plan = json_array_get(plans->records, i);
        printf("        ");
        export_print_cell(&rust, plan, &plans->columns[0]);
        printf(" => ");
        export_print_cell(&rust, plan, &plans->columns[1]);
        printf(", // dtypemap: %s\n", export_verdict(plan));
    }
    puts("        // dtypemap: off\n        _ => None,\n    }\n}");
}

static void print_struct(const export_table *table)
{
    printf("\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\n" ITEM "struct %s {\n", table->record);
    for (const export_column *column = table->columns; column->name; column++) {
        printf("    pub ");
        print_field_name(column);
        printf(column->optional ? "Option<%s>,\n" : "%s,\n", rust_types[column->kind]);
    }
    puts("}");
}

static void print_records(const export_table *table)
{
    printf("\n#[rustfmt::skip]\n" ITEM "static %s: &[%s] = &[\n", export_capitals(table->name).text,
           table->record);
    for (size_t i = 0; i < json_array_size(table->records); i++) {
        printf("    %s { ", table->record);
        for (const export_column *column = table->columns; column->name; column++) {
            print_field_name(column);
            export_print_cell(&rust, json_array_get(table->records, i), column);
            fputs(column[1].name ? ", " : " },\n", stdout);
        }
    }
    puts("];");
}

void export_print_rust(const export_document *document)
{
    export_print_notice("//", "");
    puts("// dtypemap: off\n");
    const char *name;
    json_t *value;
    json_object_foreach(document->constants, name, value)
    {
        printf(ITEM "const %s: &str = ", export_capitals(name).text);
        export_print_text(&rust, json_string_value(value));
        puts(";");
    }
    if (document->from)
        print_pairs(&document->tables[0]);
    for (size_t i = 0; i < document->table_count; i++) {
        print_struct(&document->tables[i]);
        print_records(&document->tables[i]);
    }
}
