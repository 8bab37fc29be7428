/* tables/onnx, as the arrays of lib/operators/schemas.h. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "../lib/operators/schemas.h"
#include "tablegen.h"

enum { NAMES_MAX = 2048, SCHEMAS_MAX = 2048 };

typedef struct generator {
    FILE *out;
    const facts *all;
    dtm_tsv tsv;
    dtm_error error;
    char path[PATH_MAX], *text;
    char names[NAMES_MAX][DTM_SCHEMA_NAME_MAX];
    dtm_schema schemas[SCHEMAS_MAX];
    dtm_parameter parameters[SCHEMAS_MAX * DTM_SCHEMA_VARIABLES_MAX];
    size_t name_count, set_count, schema_count, parameter_count;
} generator;

static void open_table(generator *self, const char *name, const char *columns)
{
    size_t length;
    snprintf(self->path, sizeof self->path, "%s/onnx/%s", self->all->folder, name);
    if (dtm_read_table_file(self->path, &self->text, &length, &self->error) != DTM_OK)
        die("%s", self->error.message);
    dtm_tsv_open(&self->tsv, self->path, dtm_slice_at(self->text, length), columns, &self->error);
}

static void close_table(generator *self)
{
    if (dtm_tsv_close(&self->tsv) != DTM_OK)
        die("%s", self->error.message);
    free(self->text);
}

static dtm_slice cell(const generator *self, const char *column)
{
    return dtm_tsv_cell(&self->tsv, column);
}

static uint8_t small_number(generator *self, const char *what, dtm_slice text)
{
    return (uint8_t)dtm_tsv_number(&self->tsv, what, text, 0, UINT8_MAX);
}

static dtm_schema_name intern(generator *self, dtm_slice name)
{
    size_t index = 0;
    while (index < self->name_count && !dtm_same(name, dtm_slice_of(self->names[index])))
        index++;
    if (name.length >= DTM_SCHEMA_NAME_MAX || index == NAMES_MAX)
        DTM_TSV_REJECT(&self->tsv, "no room for the name %s", dtm_quote(name).text);
    else if (index == self->name_count)
        memcpy(self->names[self->name_count++], name.text, name.length);
    return (dtm_schema_name)(index % NAMES_MAX);
}

static unsigned read_level(generator *self, dtm_slice word)
{
    if (dtm_is_word(word, "seq") || dtm_is_word(word, "optional") || dtm_is_word(word, "map"))
        return DTM_SEQUENCE + dtm_tsv_choose(&self->tsv, "level", word, "seq optional map");
    const dtm_system *onnx = dtm_context_system(&self->all->context, dtm_slice_of("onnx"));
    for (const dtm_stored_row *row = onnx->rows; row < onnx->rows + onnx->info.row_count; row++)
        if (dtm_same(word, dtm_slice_of(onnx->text + row->name)) && row->code < DTM_ELEMENT_LIMIT)
            return (unsigned)row->code;
    DTM_TSV_REJECT(&self->tsv, "%s is not in systems/onnx.tsv", dtm_quote(word).text);
    return 0;
}

static uint32_t read_type(generator *self, dtm_slice text)
{
    uint32_t type = 0;
    dtm_slice word;
    for (unsigned shift = 0; (word = dtm_next_word(&text, "(,)")).length; shift += 8) {
        if (shift < 32)
            type |= read_level(self, word) << shift;
        else
            DTM_TSV_REJECT(&self->tsv, "a type has more than four levels");
    }
    return type;
}

static void write_sets(generator *self)
{
    size_t starts[UINT8_MAX + 2] = {0}, count = 0;
    open_table(self, "type-sets.tsv", "set types");
    fputs("const uint32_t dtm_set_members[] = {\n", self->out);
    while (dtm_tsv_next(&self->tsv)) {
        if (small_number(self, "set", cell(self, "set")) != self->set_count) {
            DTM_TSV_REJECT(&self->tsv, "this must be set %zu", self->set_count);
            break;
        }
        dtm_slice types = cell(self, "types");
        fputs("   ", self->out);
        for (dtm_slice word; (word = dtm_next_word(&types, " ")).length; count++)
            fprintf(self->out, " 0x%x,", (unsigned)read_type(self, word));
        fputc('\n', self->out);
        starts[++self->set_count] = count;
    }
    close_table(self);
    fputs("};\n\nconst uint16_t dtm_set_starts[] = {", self->out);
    for (size_t i = 0; i <= self->set_count; i++)
        fprintf(self->out, "%s%zu,", i % 16 ? " " : "\n    ", starts[i]);
    fputs("\n};\n\n", self->out);
}

/* `text` is NAME:VARIABLE, with its stars. */
static dtm_parameter read_parameter(generator *self, dtm_slice text)
{
    dtm_parameter parameter = {.name = intern(self, dtm_next_field(&text, ":"))};
    for (; text.length && text.text[text.length - 1] == '*'; text.length--)
        parameter.repeats++;
    dtm_slice sets = cell(self, "sets");
    for (dtm_slice set; (set = dtm_next_word(&sets, " ")).length; parameter.variable++) {
        if (dtm_same(dtm_next_field(&set, "="), text)) {
            parameter.set = small_number(self, "set", set);
            if (parameter.set < self->set_count && parameter.variable < DTM_SCHEMA_VARIABLES_MAX)
                return parameter;
        }
    }
    DTM_TSV_REJECT(&self->tsv, "the variable %s has no set", dtm_quote(text).text);
    return parameter;
}

static uint8_t read_parameters(generator *self, const char *column)
{
    uint8_t count = 0;
    dtm_slice list = cell(self, column);
    for (dtm_slice word; (word = dtm_next_word(&list, " ")).length; count++) {
        if (self->parameter_count == DTM_COUNT(self->parameters))
            die("%s: too many parameters", self->path);
        self->parameters[self->parameter_count++] = read_parameter(self, word);
    }
    return count;
}

static bool follows(const generator *self, const dtm_schema *schema, const dtm_schema *previous)
{
    int order = strcmp(self->names[schema->domain], self->names[previous->domain]);
    if (!order)
        order = strcmp(self->names[schema->name], self->names[previous->name]);
    return order ? order > 0 : schema->since > previous->since;
}

static void read_schemas(generator *self)
{
    open_table(self, "operators.tsv", "domain operator since inputs outputs sets");
    while (dtm_tsv_next(&self->tsv)) {
        if (self->schema_count == SCHEMAS_MAX)
            die("%s: too many rows", self->path);
        dtm_schema *schema = &self->schemas[self->schema_count++];
        schema->domain = intern(self, cell(self, "domain"));
        schema->name = intern(self, cell(self, "operator"));
        schema->since = small_number(self, "since", cell(self, "since"));
        schema->first_parameter = (uint16_t)self->parameter_count;
        schema->input_count = read_parameters(self, "inputs");
        schema->output_count = read_parameters(self, "outputs");
        if (schema > self->schemas && !follows(self, schema, schema - 1))
            DTM_TSV_REJECT(&self->tsv, "rows must be sorted by domain, operator and since");
    }
    close_table(self);
}

/* Gives the rule to every version of its operator. False if none has its parameter. */
static bool attach_rule(generator *self, size_t rule, dtm_schema_name op, dtm_schema_name parameter)
{
    bool is_used = false;
    for (dtm_schema *schema = self->schemas; schema < self->schemas + self->schema_count;
         schema++) {
        if (schema->name != op)
            continue;
        if (!schema->rule_count)
            schema->first_rule = (uint16_t)rule;
        if (schema->first_rule + schema->rule_count++ != (int)rule)
            DTM_TSV_REJECT(&self->tsv, "the rules of one operator must stand together");
        for (int i = 0; i < schema->input_count + schema->output_count; i++)
            is_used |= self->parameters[schema->first_parameter + i].name == parameter;
    }
    return is_used;
}

static void write_rules(generator *self)
{
    open_table(self, "type-rules.tsv", "operator parameter attribute input type as");
    fputs("/* parameter, attribute, input, as, type */\n"
          "const dtm_type_rule dtm_type_rules[] = {\n",
          self->out);
    for (size_t rule = 0; dtm_tsv_next(&self->tsv); rule++) {
        const dtm_schema_name parameter = intern(self, cell(self, "parameter"));
        if (!attach_rule(self, rule, intern(self, cell(self, "operator")), parameter))
            DTM_TSV_REJECT(&self->tsv, "no such operator has this parameter");
        const dtm_slice input = cell(self, "input");
        const unsigned attribute = intern(self, cell(self, "attribute"));
        fprintf(self->out, "    {%u, %u, %d, %u, 0x%x},\n", parameter, attribute,
                input.length ? small_number(self, "input", input) : -1,
                dtm_tsv_choice(&self->tsv, "as", "is seq optional element present width"),
                (unsigned)read_type(self, cell(self, "type")));
    }
    close_table(self);
    fputs("};\n\n", self->out);
}

static void write_releases(generator *self)
{
    size_t count = 0;
    open_table(self, "limits.tsv", "system since ir opset ml");
    fputs("/* system, major, minor, ir, opset, ml_opset */\n"
          "const dtm_release_limits dtm_releases[] = {\n",
          self->out);
    for (; dtm_tsv_next(&self->tsv); count++) {
        if (!dtm_context_system(&self->all->context, cell(self, "system")))
            DTM_TSV_REJECT(&self->tsv, "unknown system");
        dtm_slice since = cell(self, "since");
        const unsigned major = small_number(self, "since", dtm_next_word(&since, ".")),
                       minor = small_number(self, "since", dtm_next_word(&since, "."));
        fprintf(self->out, "    {%u, %u, %u, %u, %u, %u},\n", intern(self, cell(self, "system")),
                major, minor, small_number(self, "ir", cell(self, "ir")),
                small_number(self, "opset", cell(self, "opset")),
                small_number(self, "ml", cell(self, "ml")));
    }
    close_table(self);
    fprintf(self->out, "};\nconst uint16_t dtm_release_count = %zu;\n\n", count);
}

static void write_schemas(const generator *self)
{
    const dtm_schema *end = self->schemas + self->schema_count;
    fputs("/* name, variable, set, repeats */\nconst dtm_parameter dtm_parameters[] = {\n",
          self->out);
    for (const dtm_schema *schema = self->schemas; schema < end; schema++) {
        const dtm_parameter *parameter = &self->parameters[schema->first_parameter];
        fputs("   ", self->out);
        for (int i = 0; i < schema->input_count + schema->output_count; i++, parameter++)
            fprintf(self->out, " {%u, %u, %u, %u},", parameter->name, parameter->variable,
                    parameter->set, parameter->repeats);
        fputc('\n', self->out);
    }
    fputs("};\n\n/* domain, name, first parameter and rule, since, inputs, outputs, rules */\n"
          "const dtm_schema dtm_schemas[] = {\n",
          self->out);
    for (const dtm_schema *schema = self->schemas; schema < end; schema++)
        fprintf(self->out, "    {%u, %u, %u, %u, %u, %u, %u, %u}, /* %s */\n", schema->domain,
                schema->name, schema->first_parameter, schema->first_rule, schema->since,
                schema->input_count, schema->output_count, schema->rule_count,
                self->names[schema->name]);
    fprintf(self->out, "};\nconst uint16_t dtm_schema_count = %zu;\n\n", self->schema_count);
}

void write_operators_source(FILE *out, const facts *all)
{
    static generator self = {.name_count = 1};
    self.out = out;
    self.all = all;
    fputs("#include \"../operators/schemas.h\"\n\n", out);
    write_sets(&self);
    read_schemas(&self);
    write_rules(&self);
    write_releases(&self);
    write_schemas(&self);
    fputs("const char dtm_schema_names[][DTM_SCHEMA_NAME_MAX] = {\n", out);
    for (size_t i = 0; i < self.name_count; i++) {
        fputs("    ", out);
        write_string(out, self.names[i]);
        fputs(",\n", out);
    }
    fputs("};\n", out);
}
