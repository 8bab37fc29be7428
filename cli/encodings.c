#include "encodings.h"

#include <string.h>
#include <strings.h>

#define LEAD "encoding:"

static bool has_lead(const char *text) { return strncasecmp(text, LEAD, strlen(LEAD)) == 0; }

static cli_text name_of(const dtm_encoding *encoding)
{
    cli_text name;
    dtm_encoding_text(encoding, name.text, sizeof name.text);
    return name;
}

static cli_text block_of(const dtm_encoding *encoding, const dtm_encoding_part *part)
{
    cli_text block;
    dtm_block_text(dtm_part_block(encoding, part), block.text, sizeof block.text);
    return block;
}

/* ---- JSON ---- */

static json_t *part_json(const dtm_encoding *encoding, const dtm_encoding_part *part)
{
    const dtm_encoding_tensor *tensor =
        part->tensor == DTM_NO_TENSOR ? NULL : encoding->info->tensors[part->tensor];
    const bool has_constant = !tensor || (tensor->is_optional && part->role != DTM_PART_GROUP);
    json_t *types = json_array();
    for (size_t i = 0; part->types[i]; i++)
        json_array_append_new(types, json_string(dtm_type_name(part->types[i])));
    return json_pack(
        "{ss so sb so so si so ss ss so}", "part", dtm_part_role_name(part->role), "tensor",
        cli_json_text(tensor ? tensor->names : NULL), "optional", tensor && tensor->is_optional,
        "constant", has_constant ? json_integer(part->constant) : json_null(), "types", types,
        "stored_less", part->stored_less, "carrier", cli_json_text(dtm_type_name(part->carrier)),
        "block", block_of(encoding, part).text, "order", part->order, "record",
        part->record_stride ? json_pack("{si si si}", "offset", (int)part->record_offset, "bytes",
                                        (int)part->record_bytes, "stride", (int)part->record_stride)
                            : json_null());
}

json_t *cli_encoding_json(const dtm_encoding *encoding)
{
    const dtm_encoding_info *info = encoding->info;
    if (!info)
        return json_null();
    json_t *parts = json_array();
    for (uint32_t i = 0; i < info->part_count; i++)
        json_array_append_new(parts, part_json(encoding, info->parts[i]));
    return json_pack("{ss ss so so ss ss so}", "name", info->name, "family", info->family, "label",
                     cli_json_text(info->label), "parts", parts, "source", info->source, "checked",
                     info->is_run ? "run" : "read", "note", cli_json_text(info->note));
}

json_t *cli_block_json(const dtm_row *row)
{
    return row->block_elements ? json_pack("{si si}", "elements", (int)row->block_elements, "bytes",
                                           (int)row->block_bytes)
                               : json_null();
}

/* ---- Text ---- */

static cli_text types_text(const dtm_encoding_part *part)
{
    cli_text shown = {""};
    size_t length = 0;
    for (size_t i = 0; part->types[i]; i++)
        length += (size_t)snprintf(shown.text + length, sizeof shown.text - length, "%s%s",
                                   i ? "|" : "", dtm_type_name(part->types[i]));
    if (part->stored_less)
        snprintf(shown.text + length, sizeof shown.text - length, "+%d", (int)part->stored_less);
    return shown;
}

static void add_part_cells(cli_columns *columns, const dtm_encoding *encoding,
                           const dtm_encoding_part *part)
{
    const dtm_encoding_tensor *tensor =
        part->tensor == DTM_NO_TENSOR ? NULL : encoding->info->tensors[part->tensor];
    cli_add_cell(columns, CLI_BOLD, "%s", dtm_part_role_name(part->role));
    if (!tensor)
        cli_add_cell(columns, CLI_PLAIN, "always %d", (int)part->constant);
    else if (tensor->is_optional && part->role != DTM_PART_GROUP)
        cli_add_cell(columns, CLI_PLAIN, "%s, or else %d", tensor->names, (int)part->constant);
    else
        cli_add_cell(columns, CLI_PLAIN, "%s%s", tensor->names,
                     tensor->is_optional ? ", if any" : "");
    cli_add_cell(columns, CLI_CYAN, "%s", types_text(part).text);
    cli_add_cell(columns, CLI_PLAIN, "%s", dtm_type_name(part->carrier));
    cli_add_cell(columns, CLI_PLAIN, "%s",
                 tensor && part->role > DTM_PART_HIGH ? block_of(encoding, part).text : "");
    cli_add_cell(columns, CLI_PLAIN, "%s", tensor ? part->order : "");
    if (part->record_stride)
        cli_add_cell(columns, CLI_PLAIN, "%u+%u/%u", (unsigned)part->record_offset,
                     (unsigned)part->record_bytes, (unsigned)part->record_stride);
    else
        cli_add_cell(columns, CLI_PLAIN, "%s", "");
}

void cli_print_encoding(const dtm_encoding *encoding)
{
    const dtm_encoding_info *info = encoding->info;
    cli_columns columns = {.column_count = 7};
    cli_print(CLI_BOLD, LEAD "%s", name_of(encoding).text);
    printf(" is of the family %s\n", info->family);
    if (info->note[0])
        printf("  note: %s\n", info->note);
    cli_print(CLI_FAINT, "  source: %s (%s)\n\n", info->source, info->is_run ? "run" : "read");
    cli_add_heading(&columns, "part tensor type carrier block order record");
    for (uint32_t i = 0; i < info->part_count; i++)
        add_part_cells(&columns, encoding, info->parts[i]);
    cli_print_columns(&columns);
    cli_print(CLI_FAINT,
              "* is the weight's own name; n counts rows and k columns, slowest digit first\n");
}

static void add_summary_cells(cli_columns *columns, const dtm_encoding *encoding)
{
    const dtm_encoding_info *info = encoding->info;
    const dtm_encoding_part *const *scale = info->parts;
    cli_text tensors = {""};
    while ((*scale)->role != DTM_PART_MULTIPLY)
        scale++;
    for (uint32_t i = 0; i < info->tensor_count; i++)
        snprintf(tensors.text + strlen(tensors.text), sizeof tensors.text - strlen(tensors.text),
                 "%s%.*s", i ? " " : "", (int)strcspn(info->tensors[i]->names, "|"),
                 info->tensors[i]->names);
    cli_add_cell(columns, CLI_BOLD, "%s", info->name);
    cli_add_cell(columns, CLI_PLAIN, "%s", info->family);
    cli_add_cell(columns, CLI_CYAN, "%s%s%s", dtm_type_name(info->parts[0]->types[0]),
                 info->parts[1]->role == DTM_PART_HIGH ? "+" : "",
                 info->parts[1]->role == DTM_PART_HIGH ? dtm_type_name(info->parts[1]->types[0])
                                                       : "");
    cli_add_cell(columns, CLI_PLAIN, "%s", block_of(encoding, *scale).text);
    cli_add_cell(columns, CLI_FAINT, "%s", tensors.text);
}

/* Those of one family or owner, or with NULL all. */
static void list_encodings(const cli_args *args, const char *word)
{
    const bool is_quiet = !word && cli_count(args, "quiet");
    json_t *items = args->json ? json_array() : NULL;
    cli_columns columns = {.column_count = 5};
    dtm_encoding encoding = {0};
    if (!items && !is_quiet)
        cli_add_heading(&columns, "encoding family elements block tensors");
    for (uint32_t i = 0; (encoding.info = dtm_encoding_at(i)); i++) {
        if (word && !dtm_encoding_is_in(encoding.info, word, strlen(word)))
            continue;
        if (items)
            json_array_append_new(items, cli_encoding_json(&encoding));
        else if (is_quiet)
            puts(encoding.info->name);
        else
            add_summary_cells(&columns, &encoding);
    }
    if (items)
        cli_print_json(json_pack("{so}", "encodings", items));
    else
        cli_print_columns(&columns);
}

/* ---- Verbs ---- */

int cli_list_encodings(const cli_args *args)
{
    if (cli_count(args, NULL) || cli_count(args, "to") || cli_count(args, "types"))
        cli_die("--encodings lists the encodings of scaled weights, and goes alone");
    list_encodings(args, NULL);
    return CLI_EXIT_OK;
}

static bool is_family(const char *word)
{
    const dtm_encoding_info *info;
    for (uint32_t i = 0; (info = dtm_encoding_at(i)); i++)
        if (dtm_encoding_is_in(info, word, strlen(word)))
            return true;
    return false;
}

/* No identifier has a slash before any colon. */
static bool names_encoding(const char *text)
{
    dtm_encoding encoding;
    return has_lead(text) ||
           (text[strcspn(text, "/:")] == '/' &&
            dtm_encoding_parse(text, strlen(text), &encoding, NULL) != DTM_UNKNOWN);
}

static dtm_encoding read_encoding(const char *text)
{
    dtm_encoding encoding;
    dtm_error error;
    cli_check(dtm_encoding_parse(text, strlen(text), &encoding, &error), &error);
    return encoding;
}

bool cli_show_encodings(const cli_args *args)
{
    const char *text = cli_value(args, NULL), *word = has_lead(text) ? text + strlen(LEAD) : text;
    const dtm_scope scope = cli_scope(args);
    dtm_view view;
    const bool is_system =
        !has_lead(text) && dtm_scope_view(&scope, text, strlen(text), &view, NULL) == DTM_OK;
    if (is_family(word) && !is_system) {
        list_encodings(args, word);
        return true;
    }
    if (!names_encoding(text))
        return false;
    const dtm_encoding encoding = read_encoding(text);
    if (args->json)
        cli_print_json(cli_encoding_json(&encoding));
    else
        cli_print_encoding(&encoding);
    return true;
}

/* Beside an encoding, an identifier must stand for one. */
static dtm_encoding read_end(const cli_args *args, const char *text)
{
    if (names_encoding(text) || !strchr(text, ':'))
        return read_encoding(text);
    const dtm_dtype dtype = cli_identifier(args, text, NULL);
    const dtm_encoding encoding = {.info = dtm_encoding_of(&dtype)};
    if (!encoding.info)
        cli_die("%s is not an encoding; dtypemap list --encodings lists them",
                cli_shown(text).text);
    return encoding;
}

bool cli_relabel_encodings(const cli_args *args, int *status)
{
    const char *first = cli_nth(args, NULL, 0), *second = cli_nth(args, NULL, 1);
    if (!names_encoding(first) && !names_encoding(second))
        return false;
    if (cli_count(args, "shape") || cli_count(args, "holds"))
        cli_die("--shape and --holds are for identifiers, not for encodings");
    const dtm_encoding from = read_end(args, first), to = read_end(args, second);
    char why[DTM_MESSAGE_MAX];
    const dtm_verdict verdict = dtm_encoding_relabel(&from, &to, why, sizeof why);
    const bool is_allowed = verdict == DTM_VERDICT_EXACT ||
                            (verdict == DTM_VERDICT_REPACK && (cli_allow(args) & DTM_ALLOW_REPACK));
    *status = is_allowed                       ? CLI_EXIT_OK
              : verdict == DTM_VERDICT_REFUSED ? CLI_EXIT_REFUSED
                                               : CLI_EXIT_NOT_ALLOWED;
    if (args->json) {
        cli_print_json(json_pack("{ss sb ss so so}", "verdict", dtm_verdict_name(verdict),
                                 "allowed", is_allowed, "reason", why, "from",
                                 cli_encoding_json(&from), "to", cli_encoding_json(&to)));
        return true;
    }
    fputs("verdict  ", stdout);
    cli_print(cli_verdict_style(verdict), "%s", dtm_verdict_name(verdict));
    puts(*status == CLI_EXIT_NOT_ALLOWED ? ", not allowed without --allow repack" : "");
    printf("from     " LEAD "%s\nto       " LEAD "%s\nwhy      ", name_of(&from).text,
           name_of(&to).text);
    cli_print_wrapped(CLI_PLAIN, strlen("why      "), why);
    putchar('\n');
    return true;
}
