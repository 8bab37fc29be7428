/* A header for C and C++, in which each table is a macro that calls X on every record. */
#include "export.h"

static const export_language c = {"NULL", "DTYPEMAP_NO_NUMBER", "0", "1", NULL, true, false};

/* A mapping's macros are named after its systems, so that several mappings can share a program. */
static void print_define(const export_document *document, const char *name)
{
    if (document->prefix)
        export_print("#define %s", document->prefix);
    else if (document->is_mapping)
        export_print("#define DTYPEMAP_%s_TO_%s",
                     export_capitals(dtm_system_get(document->from.view.system)->name).text,
                     export_capitals(dtm_system_get(document->to.view.system)->name).text);
    else
        export_print("#define DTYPEMAP");
    export_print("%s%s", name[0] ? "_" : "", export_capitals(name).text);
}

/* Keys without a target get a macro of their own, so that the others can be a switch's cases. */
static void print_pairs(const export_document *document, const char *name, bool with_target)
{
    const export_table *plans = &document->tables[0];
    const export_column *key = &plans->columns[0], *target = &plans->columns[1];
    print_define(document, name);
    export_print("(X)");
    for (size_t i = 0; i < json_array_size(plans->records); i++) {
        const json_t *plan = json_array_get(plans->records, i);
        if ((export_cell(plan, target) != NULL) != with_target)
            continue;
        export_print(" \\\n    X(");
        export_print_end(&c, &document->from, plan, key);
        export_print(", ");
        if (with_target)
            export_print_end(&c, &document->to, plan, target);
        export_print("%s) /* dtypemap: %s */", with_target ? "" : "NULL", export_verdict(plan));
    }
    export_print("\n");
}

static const char *parameters(const export_end *end, const char *name)
{
    return end->qualifier && end->is_triple ? "code, bits, lanes" : name;
}

static void print_mapping(const export_document *document)
{
    export_print("\n/* The allowed plans, as X(%s, %s). */\n", parameters(&document->from, "from"),
                 parameters(&document->to, "to"));
    const char *const headers[] = {document->from.header, document->to.header};
    for (size_t i = 0; i < CLI_COUNT(headers); i++)
        if (headers[i][0])
            export_print("/* The %s are declared in <%s>. */\n", i ? "values" : "keys", headers[i]);
    export_print("/* dtypemap: on */\n");
    print_pairs(document, "", true);
    if (!document->is_lean) {
        export_print("\n/* The keys that are refused or not allowed, as X(%s, NULL). */\n",
                     parameters(&document->from, "from"));
        print_pairs(document, "unmapped", false);
    }
    export_print("/* dtypemap: off */\n");
}

static void print_table(const export_document *document, const export_table *table)
{
    export_print("\n/* X(");
    for (const export_column *column = table->columns; column->name; column++)
        export_print("%s%s", column->name, column[1].name ? ", " : ") */\n");
    print_define(document, table->name);
    export_print("(X)");
    for (size_t i = 0; i < json_array_size(table->records); i++) {
        export_print(" \\\n    X(");
        export_print_cells(&c, json_array_get(table->records, i), table->columns);
        export_print(")");
    }
    export_print("\n");
}

static void print_constants(const export_document *document)
{
    export_print("#include <stddef.h>\n\n"
                 "/* In place of a missing number. A missing text is NULL. */\n"
                 "#define DTYPEMAP_NO_NUMBER (-2147483647 - 1)\n\n");
    const char *name;
    json_t *value;
    json_object_foreach(document->constants, name, value)
    {
        print_define(document, name);
        export_print(" ");
        export_print_text(&c, json_string_value(value));
        export_print("\n");
    }
}

void export_print_xmacro(const export_document *document)
{
    export_print_notice(document, "/*", " */");
    export_print("/* clang-format off */\n/* dtypemap: off */\n");
    if (!document->is_lean)
        print_constants(document);
    if (document->is_mapping)
        print_mapping(document);
    for (size_t i = 0; !document->is_lean && i < document->table_count; i++)
        print_table(document, &document->tables[i]);
}
