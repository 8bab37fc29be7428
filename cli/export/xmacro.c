/* A header for C and C++, in which each table is a macro that calls X on every record. */
#include "export.h"

static const export_language c = {"NULL", "DTYPEMAP_NO_NUMBER", "0", "1", NULL, true};

/* A mapping's macros carry its systems, so that several mappings can share a program. */
static void print_define(const export_document *document, const char *name)
{
    printf("#define DTYPEMAP_");
    if (document->from)
        printf("%s_TO_%s%s", export_capitals(dtm_system_get(document->from)->name).text,
               export_capitals(dtm_system_get(document->to)->name).text, name[0] ? "_" : "");
    printf("%s", export_capitals(name).text);
}

/* Those without a target are apart, so that the others can become cases of a switch. */
static void print_pairs(const export_document *document, const char *name, bool with_target)
{
    const export_table *plans = &document->tables[0];
    const export_column *key = &plans->columns[0], *target = &plans->columns[1];
    print_define(document, name);
    printf("(X)");
    for (size_t i = 0; i < json_array_size(plans->records); i++) {
        const json_t *plan = json_array_get(plans->records, i);
        if ((export_cell(plan, target) != NULL) != with_target)
            continue;
        printf(" \\\n    X(");
        export_print_cell(&c, plan, key);
        printf(", ");
        if (with_target)
            export_print_cell(&c, plan, target);
        printf("%s) /* dtypemap: %s */", with_target ? "" : "NULL", export_verdict(plan));
    }
    putchar('\n');
}

static void print_mapping(const export_document *document)
{
    puts("\n/* dtypemap: on */\n/* The allowed plans, as X(from, to). */");
    print_pairs(document, "", true);
    puts("\n/* Those that are refused or not allowed. */");
    print_pairs(document, "unmapped", false);
    puts("/* dtypemap: off */");
}

static void print_table(const export_document *document, const export_table *table)
{
    printf("\n/* X(");
    for (const export_column *column = table->columns; column->name; column++)
        printf("%s%s", column->name, column[1].name ? ", " : ") */\n");
    print_define(document, table->name);
    printf("(X)");
    for (size_t i = 0; i < json_array_size(table->records); i++) {
        printf(" \\\n    X(");
        export_print_cells(&c, json_array_get(table->records, i), table->columns);
        putchar(')');
    }
    putchar('\n');
}

void export_print_xmacro(const export_document *document)
{
    export_print_notice("/*", " */");
    puts("/* dtypemap: off */\n#include <stddef.h>\n\n"
         "/* In place of a missing number. A missing text is NULL. */\n"
         "#define DTYPEMAP_NO_NUMBER (-2147483647 - 1)\n");
    const char *name;
    json_t *value;
    json_object_foreach(document->constants, name, value)
    {
        print_define(document, name);
        putchar(' ');
        export_print_text(&c, json_string_value(value));
        putchar('\n');
    }
    if (document->from)
        print_mapping(document);
    for (size_t i = 0; i < document->table_count; i++)
        print_table(document, &document->tables[i]);
}
