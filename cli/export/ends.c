/* How each end of a mapping is written: as strings, as numbers, or as symbols of source code. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "export.h"

/* A row of tables/symbols.tsv. */
typedef struct symbol_style {
    const char *system, *form;
    const char *qualifiers[EXPORT_LANGUAGE_COUNT]; /* NULL where a language has no such symbols */
    const char *header;
    const char *removed; /* names that the header has dropped, each between spaces */
    bool is_type;
} symbol_style;

#include "symbol_styles.h"

bool export_is_identifier(const char *text, const char *other_characters)
{
    for (const char *at = text; *at; at++)
        if (!isalnum((unsigned char)*at) && *at != '_' && !strchr(other_characters, *at))
            return false;
    return text[0] && !isdigit((unsigned char)text[0]);
}

static bool is_builtin(const dtm_system *system)
{
    const char *name = dtm_system_get(system)->name;
    return dtm_system_find(name, strlen(name)) == system;
}

/* The style of that form, or with NULL the system's default; NULL if there is none. */
static const symbol_style *find_style(const dtm_system *system, const char *form, int language)
{
    for (size_t i = 0; is_builtin(system) && i < CLI_COUNT(symbol_styles); i++) {
        const symbol_style *style = &symbol_styles[i];
        if (strcmp(style->system, dtm_system_get(system)->name) == 0 &&
            style->qualifiers[language] && (!form || strcasecmp(style->form, form) == 0))
            return style;
    }
    return NULL;
}

/* A user's table has no style: its spellings are taken to be the symbols. */
static void use_symbols(export_end *end, const char *form, const char *qualifier, int language)
{
    const symbol_style *style = find_style(end->view.system, form, language);
    const bool is_code = strcasecmp(end->form, "code") == 0;
    if (qualifier && is_code)
        cli_die("a number takes no qualifier; leave out the qualifier or the form code");
    if (qualifier && qualifier[0] && !export_is_identifier(qualifier, ":"))
        cli_die("\"%s\" is not a valid qualifier: use letters, digits, _ and ::, as in "
                "acme::DataType::",
                cli_shown(qualifier).text);
    if (style) {
        end->form = style->form;
        end->header = qualifier ? "" : style->header;
        end->is_type = style->is_type;
        end->removed = style->removed;
    }
    if (qualifier)
        end->qualifier = qualifier;
    else if (style)
        end->qualifier = style->qualifiers[language];
    else if (is_code ? end->is_triple : !is_builtin(end->view.system))
        end->qualifier = "";
}

export_end export_read_end(const cli_args *args, bool is_source, int language)
{
    const char *form = cli_value(args, is_source ? "from-spelling" : "spelling");
    export_end end = {.view = is_source ? cli_view(args, cli_value(args, "from"))
                                        : cli_target_view(args, cli_value(args, "to")),
                      .form = form ? form : "name",
                      .header = ""};
    cli_check_form(&end.view, form);
    end.is_triple = dtm_system_get(end.view.system)->syntax == DTM_SYNTAX_TRIPLE;
    end.is_number = strcasecmp(end.form, "code") == 0 && !end.is_triple;
    if (cli_count(args, "symbols"))
        use_symbols(&end, form, cli_value(args, is_source ? "from-qualifier" : "qualifier"),
                    language);
    return end;
}

/* In a row without a type, a final # or * stands for digits or any text. */
static bool is_pattern(const dtm_dtype *dtype, const char *spelling)
{
    return !dtype->type && spelling[0] && strchr("#*", spelling[strlen(spelling) - 1]);
}

static bool is_removed(const export_end *end, const dtm_dtype *dtype)
{
    char word[DTM_NAME_MAX + 2];
    snprintf(word, sizeof word, " %s ", dtype->name);
    return end->removed && strstr(end->removed, word);
}

/* Three arguments have no room for a flag such as `padded`, and need a width. */
static bool has_three_fields(const char *spelling)
{
    size_t commas = 0;
    for (; *spelling; spelling++)
        commas += *spelling == ',';
    return commas == 2;
}

cli_text export_spelling(const export_end *end, const dtm_dtype *dtype)
{
    const cli_text spelling = cli_spelled(dtype, end->form);
    if (!spelling.text[0] || is_pattern(dtype, spelling.text) || is_removed(end, dtype) ||
        (end->qualifier && end->is_triple && !has_three_fields(spelling.text)))
        return (cli_text){""};
    if (!end->qualifier || end->is_type)
        return spelling;

    /* Unquoted, any other text would be code. */
    const bool is_numbers = end->is_triple && strcasecmp(end->form, "code") == 0;
    if (is_numbers || export_is_identifier(spelling.text, end->is_triple ? ":," : ":"))
        return spelling;
    if (is_builtin(dtype->system))
        return (cli_text){""};
    cli_die("\"%s\" of %s is not a symbol; choose a spelling form that has only identifiers, or "
            "leave out --symbols",
            cli_shown(spelling.text).text, dtm_system_get(dtype->system)->name);
}

void export_print_end(const export_language *language, const export_end *end, const json_t *record,
                      const export_column *column)
{
    export_column required = *column;
    required.optional = false;
    if (!end->qualifier) {
        export_print_cell(language, record, &required);
        return;
    }
    const bool is_tuple = end->is_triple && language->has_tuples;
    export_print("%s%s", is_tuple ? "(" : "", end->qualifier);
    for (const char *at = json_string_value(export_cell(record, column)); *at; at++)
        export_print(*at == ',' ? "%c " : "%c", *at);
    export_print("%s", is_tuple ? ")" : "");
}
