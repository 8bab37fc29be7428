/* Rust items that need only `core`, for use as a crate, as a module or with include!. */
#include <string.h>
#include <strings.h>

#include "export.h"

static const export_language rust = {"None", "None", "false", "true", "Some", false, true};
static const char *const rust_types[] = {"&'static str", "i32", "bool"};

/* Few programs use every item. Each has its own attributes, as include! forbids #![...]. */
#define ITEM "#[rustfmt::skip]\n#[allow(dead_code)]\npub "

static void print_field_name(const export_column *column)
{
    export_print("%s%s: ", strcmp(column->name, "type") == 0 ? "r#" : "", column->name);
}

/* The length of the enum's name in a qualifier: in `Kind::KIND_` before the last ::, and in
 * bindgen's constants, `Kind_`, before the underscore. 0 if it names none. */
static int enum_name_length(const char *qualifier)
{
    const char *colon = strrchr(qualifier, ':');
    const size_t length = strlen(qualifier);
    if (colon)
        return colon > qualifier ? (int)(colon - qualifier) - 1 : 0;
    return length && qualifier[length - 1] == '_' ? (int)length - 1 : 0;
}

static bool is_numeric_triple(const export_end *end)
{
    return end->is_triple && strcasecmp(end->form, "code") == 0;
}

static void check_enum(const export_end *end, const char *option)
{
    if (end->qualifier && !is_numeric_triple(end) && !enum_name_length(end->qualifier))
        cli_die("a Rust match needs the enum that has the symbols of %s: name it, as in --%s "
                "DataType::",
                dtm_system_get(end->view.system)->name, option);
}

static void print_type(const export_end *end, const char *text_type)
{
    if (!end->qualifier)
        export_print("%s", end->is_number ? "i32" : text_type);
    else if (is_numeric_triple(end))
        export_print("(u8, u8, u16)");
    else
        export_print(end->is_triple ? "(%.*s, u8, u16)" : "%.*s", enum_name_length(end->qualifier),
                     end->qualifier);
}

static void print_match(const export_document *document)
{
    const export_table *plans = &document->tables[0];
    export_print("\n/// The target of an allowed plan.");
    if (!document->is_lean)
        export_print(" `%s` has tags, steps and reasons.",
                     export_item_name(document, plans->name).text);
    export_print("\n#[allow(non_snake_case, non_upper_case_globals, unreachable_patterns)]\n" ITEM
                 "fn %s(from: ",
                 document->prefix ? document->prefix : "map");
    print_type(&document->from, "&str");
    export_print(") -> Option<");
    print_type(&document->to, rust_types[EXPORT_TEXT]);
    export_print("> {\n    match from {\n        // dtypemap: on\n");
    for (size_t i = 0; i < json_array_size(plans->records); i++) {
        const json_t *plan = json_array_get(plans->records, i);
        export_print("        ");
        export_print_end(&rust, &document->from, plan, &plans->columns[0]);
        if (export_cell(plan, &plans->columns[1])) {
            export_print(" => Some(");
            export_print_end(&rust, &document->to, plan, &plans->columns[1]);
            export_print(")");
        } else {
            export_print(" => None");
        }
        export_print(", // dtypemap: %s\n", export_verdict(plan));
    }
    export_print("        // dtypemap: off\n        _ => None,\n    }\n}\n");
}

/* A match cannot take or give a type, so this calls the user's macro on each pair, as C does. */
static void print_macro(const export_document *document)
{
    const export_table *plans = &document->tables[0];
    export_print("\n/// Calls `$x!(from, to);` for each allowed plan.\n#[rustfmt::skip]\n"
                 "#[allow(unused_macros)]\nmacro_rules! %s {\n    ($x:ident) => {\n"
                 "        // dtypemap: on\n",
                 document->prefix ? document->prefix : "map");
    for (size_t i = 0; i < json_array_size(plans->records); i++) {
        const json_t *plan = json_array_get(plans->records, i);
        if (!export_cell(plan, &plans->columns[1]))
            continue;
        export_print("        $x!(");
        export_print_end(&rust, &document->from, plan, &plans->columns[0]);
        export_print(", ");
        export_print_end(&rust, &document->to, plan, &plans->columns[1]);
        export_print("); // dtypemap: %s\n", export_verdict(plan));
    }
    export_print("        // dtypemap: off\n    };\n}\n");
}

static void print_struct(const export_document *document, const export_table *table)
{
    export_print("\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\n" ITEM "struct %s {\n",
                 export_record_name(document, table).text);
    for (const export_column *column = table->columns; column->name; column++) {
        export_print("    pub ");
        print_field_name(column);
        export_print(column->optional ? "Option<%s>,\n" : "%s,\n", rust_types[column->kind]);
    }
    export_print("}\n");
}

static void print_records(const export_document *document, const export_table *table)
{
    const cli_text record = export_record_name(document, table);
    export_print("\n" ITEM "static %s: &[%s] = &[\n", export_item_name(document, table->name).text,
                 record.text);
    for (size_t i = 0; i < json_array_size(table->records); i++) {
        export_print("    %s { ", record.text);
        for (const export_column *column = table->columns; column->name; column++) {
            print_field_name(column);
            export_print_cell(&rust, json_array_get(table->records, i), column);
            export_print("%s", column[1].name ? ", " : " },\n");
        }
    }
    export_print("];\n");
}

void export_print_rust(const export_document *document)
{
    const bool has_types = document->from.is_type || document->to.is_type;
    if (!has_types) {
        check_enum(&document->from, "from-qualifier");
        check_enum(&document->to, "qualifier");
    }
    export_print_notice(document, "//", "");
    export_print("// dtypemap: off\n");
    if (document->is_mapping)
        (has_types ? print_macro : print_match)(document);
    if (document->is_lean)
        return;
    const char *name;
    json_t *value;
    json_object_foreach(document->constants, name, value)
    {
        export_print("\n" ITEM "const %s: &str = ", export_item_name(document, name).text);
        export_print_text(&rust, json_string_value(value));
        export_print(";\n");
    }
    for (size_t i = 0; i < document->table_count; i++) {
        print_struct(document, &document->tables[i]);
        print_records(document, &document->tables[i]);
    }
}
