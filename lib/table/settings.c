/* What a table says of its system as a whole. */
#include <string.h>

#include "builder.h"

/* A name must be fit for a command line and, with _ for -, for C. */
static const char *intern_name(dtm_builder *builder, dtm_tsv *tsv, const char *what, dtm_slice text)
{
    char name[32] = "";
    for (size_t i = 0; text.length < sizeof name && i < text.length; i++)
        name[i] = dtm_lower(text.text[i]);
    if (!name[0] || strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") != text.length)
        DTM_TSV_REJECT(tsv, "%s cannot name a %s: use up to 31 letters, digits, - and _%s",
                       dtm_quote(text).text, what,
                       strcmp(what, "system") ? "" : " in a line \"#: system NAME\"");
    return builder->text + dtm_intern(builder, tsv, dtm_slice_of(name));
}

static uint32_t find_form(const dtm_builder *builder, dtm_slice name)
{
    uint32_t form = 0;
    while (form < builder->system.info.form_count &&
           !dtm_is_word(name, builder->text + builder->system.form_names[form]))
        form++;
    return form;
}

static void add_form(dtm_builder *builder, dtm_tsv *tsv, dtm_slice name)
{
    dtm_system *system = &builder->system;
    const uint32_t form = find_form(builder, name);
    if (form == DTM_FORMS_MAX)
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than %d spelling forms", DTM_FORMS_MAX - 2);
    else if (form == system->info.form_count)
        system->form_names[system->info.form_count++] =
            (dtm_text_ref)(intern_name(builder, tsv, "form", name) - builder->text);
}

static void read_newest(dtm_builder *builder, dtm_tsv *tsv, dtm_slice versions)
{
    dtm_system *system = &builder->system;
    system->info.newest = builder->text + dtm_intern(builder, tsv, versions);
    for (dtm_slice word; (word = dtm_next_word(&versions, " ")).length;) {
        dtm_slice prefix;
        uint32_t number;
        bool fits;
        if (!dtm_read_version(word, &prefix, &number, &fits) || !fits || prefix.length > 15 ||
            system->scale_count == DTM_SCALES_MAX || dtm_find_scale(system, prefix) >= 0) {
            DTM_TSV_REJECT(tsv,
                           "%s is no version, or one too many; write one for each of up to "
                           "three scales, as in 1.16 ir10 opset21",
                           dtm_quote(word).text);
            return;
        }
        system->newest[system->scale_count] = number;
        system->scale_prefixes[system->scale_count++] = dtm_intern(builder, tsv, prefix);
    }
}

static void read_oldest(dtm_system *system, dtm_tsv *tsv, dtm_slice version)
{
    dtm_slice prefix;
    bool fits;
    if (!dtm_read_version(version, &prefix, &system->oldest, &fits) ||
        dtm_find_scale(system, prefix) != 0 || system->oldest > system->newest[0])
        DTM_TSV_REJECT(tsv,
                       "oldest %s must come after \"#: newest\", be written like its first "
                       "version, and be no later",
                       dtm_quote(version).text);
}

const dtm_system *dtm_context_system(const dtm_table_context *context, dtm_slice name)
{
    for (size_t i = 0; i < context->system_count; i++)
        if (dtm_is_word(name, context->systems[i]->info.name))
            return context->systems[i];
    return NULL;
}

static void inherit_row(dtm_builder *builder, dtm_tsv *tsv, const dtm_system *base, uint32_t index)
{
    dtm_stored_row row = base->rows[index];
    row.note = dtm_intern(builder, tsv, dtm_slice_of(base->text + row.note));
    row.source = dtm_intern(builder, tsv, dtm_slice_of(base->text + row.source));
    row.span = 0;
    dtm_add_row(builder, tsv, dtm_slice_of(base->text + row.name), &row);
    dtm_set_block(builder, tsv, dtm_block_of_row(base, index));
    for (uint32_t i = base->info.row_count; i < base->spelling_count; i++) {
        const dtm_spelling spelling = dtm_spelling_at(base, i);
        if (spelling.row == index)
            dtm_add_spelling(builder, tsv, spelling.form, dtm_slice_of(base->text + spelling.text));
    }
}

static void inherit(dtm_builder *builder, dtm_tsv *tsv, const dtm_system *base)
{
    dtm_system *system = &builder->system;
    system->info.syntax = base->info.syntax;
    system->info.byte_order = base->info.byte_order;
    system->exact_case_forms = base->exact_case_forms;
    for (uint32_t form = 0; form < base->info.form_count; form++)
        add_form(builder, tsv, dtm_slice_of(base->text + base->form_names[form]));
    for (uint32_t i = 0; i < base->info.row_count; i++)
        if (base->rows[i].newest_platforms)
            inherit_row(builder, tsv, base, i);
}

/* The system that the table extends, or NULL. */
static const dtm_system *find_base(dtm_tsv *tsv, const dtm_table_context *context)
{
    const dtm_system *base = NULL;
    for (size_t i = 0; i < tsv->setting_count; i++) {
        if (!dtm_is_word(tsv->settings[i].key, "extends"))
            continue;
        tsv->line = tsv->settings[i].line;
        if (base || !(base = dtm_context_system(context, tsv->settings[i].value)))
            DTM_TSV_FAIL(tsv, context->is_builtin ? DTM_UNKNOWN : DTM_DAMAGED,
                         "cannot extend %s: name one built-in system",
                         dtm_quote(tsv->settings[i].value).text);
    }
    return base;
}

static void read_exact_case(dtm_builder *builder, dtm_tsv *tsv, dtm_slice forms)
{
    for (dtm_slice word; (word = dtm_next_word(&forms, " ")).length;) {
        const uint32_t form = find_form(builder, word);
        if (form < builder->system.info.form_count)
            builder->system.exact_case_forms |= (uint8_t)(1u << form);
        else
            DTM_TSV_REJECT(tsv, "the table has no form %s", dtm_quote(word).text);
    }
}

static void read_nicknames(dtm_builder *builder, dtm_tsv *tsv, dtm_slice names)
{
    char text[256];
    dtm_writer list = dtm_writer_on(text, sizeof text);
    dtm_write(&list, "%s", builder->text + builder->system.nicknames);
    for (dtm_slice word; (word = dtm_next_word(&names, " \t,;|")).length;)
        dtm_write(&list, "%s%s", list.length ? " " : "",
                  intern_name(builder, tsv, "nickname", word));
    if (list.length >= sizeof text)
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than 255 bytes of nicknames");
    builder->system.nicknames = dtm_intern(builder, tsv, dtm_slice_of(text));
}

static void apply_setting(dtm_builder *builder, dtm_tsv *tsv, const dtm_setting *setting,
                          dtm_slice *name, dtm_writer *qualifiers)
{
    enum { SYSTEM, TITLE, ORDER, NEWEST, QUALIFIERS, EXACT_CASE, SYNTAX, CORE, OLDEST, NICKNAMES };
    dtm_system_info *info = &builder->system.info;
    const dtm_slice value = setting->value;
    tsv->line = setting->line;
    if (!value.length)
        DTM_TSV_REJECT(tsv, "the setting %s needs a value", dtm_quote(setting->key).text);
    switch (dtm_tsv_choose(
        tsv, "setting", setting->key,
        "system title order newest qualifiers exact-case syntax core oldest nicknames extends")) {
    case SYSTEM:
        *name = value;
        break;
    case TITLE:
        info->title = builder->text + dtm_intern(builder, tsv, value);
        break;
    case ORDER:
        info->byte_order = (uint8_t)dtm_tsv_choose(tsv, "order", value, "native little big");
        break;
    case NEWEST:
        read_newest(builder, tsv, value);
        break;
    case OLDEST:
        read_oldest(&builder->system, tsv, value);
        break;
    case QUALIFIERS:
        dtm_write(qualifiers, " %.*s", (int)value.length, value.text);
        break;
    case NICKNAMES:
        read_nicknames(builder, tsv, value);
        break;
    case EXACT_CASE:
        read_exact_case(builder, tsv, value);
        break;
    case SYNTAX:
        info->syntax =
            (uint8_t)dtm_tsv_choose(tsv, "syntax", value, "plain typestr triple lanes struct");
        break;
    case CORE:
        builder->core_rank = (uint32_t)dtm_tsv_number(tsv, "core", value, 1, 99);
        break;
    default:
        break;
    }
}

static dtm_slice file_stem(const char *path)
{
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\')
            path = at + 1;
    const char *dot = strrchr(path, '.');
    return dtm_slice_at(path, dot ? (size_t)(dot - path) : strlen(path));
}

static void read_forms(dtm_builder *builder, dtm_tsv *tsv)
{
    for (size_t i = 0; i < tsv->column_count; i++) {
        dtm_slice form = tsv->columns[i];
        if (!dtm_is_word(dtm_next_field(&form, ":"), "as"))
            continue;
        if (find_form(builder, form) <= DTM_FORM_CODE)
            DTM_TSV_REJECT(tsv, "%s is a column of its own, not a form", dtm_quote(form).text);
        add_form(builder, tsv, form);
    }
}

void dtm_read_settings(dtm_builder *builder, dtm_tsv *tsv, const dtm_table_context *context)
{
    dtm_system *system = &builder->system;
    const uint32_t header_line = tsv->line;
    add_form(builder, tsv, dtm_slice_of("name"));
    add_form(builder, tsv, dtm_slice_of("code"));
    const dtm_system *base = find_base(tsv, context);
    if (base)
        inherit(builder, tsv, base);
    tsv->line = header_line;
    read_forms(builder, tsv);

    char text[2048];
    dtm_writer qualifiers = dtm_writer_on(text, sizeof text);
    dtm_write(&qualifiers, "%s", base ? base->text + base->qualifiers : "");
    dtm_slice name = file_stem(tsv->path);
    uint32_t name_line = 1;
    for (size_t i = 0; i < tsv->setting_count; i++) {
        apply_setting(builder, tsv, &tsv->settings[i], &name, &qualifiers);
        if (name.text == tsv->settings[i].value.text)
            name_line = tsv->line;
    }
    if (qualifiers.length >= sizeof text)
        DTM_TSV_FAIL(tsv, DTM_OVERFLOW, "more than 2 KiB of qualifiers");
    system->qualifiers = dtm_intern(builder, tsv, dtm_trim(dtm_slice_of(text)));
    system->info.is_core = context->is_builtin && builder->core_rank;

    tsv->line = name_line;
    system->info.name = intern_name(builder, tsv, "system", name);
    /* A table keeps loading when a later release builds in a system of its name. */
    const dtm_system *namesake = dtm_context_system(context, name);
    if (namesake && (namesake->is_reserved || context->is_builtin))
        DTM_TSV_REJECT(tsv,
                       "%s is a built-in system; rename the file, or add a line "
                       "\"#: system NAME\"",
                       system->info.name);
    tsv->line = header_line;
}
