/* The policies of --only and --holds, and the pairing of two selections. */
#include "select.h"

#include <fnmatch.h>

#include "dtypemap/names.h"
#include "formats.h"

#define GLOB_CHARACTERS "*?[\\"

typedef struct selection {
    dtm_selection shown; /* first, so that either pointer gives the other */
    dtm_file *file;
    bool *is_selected; /* for each of the file's tensors, whether `only` names it */
    const dtm_tensor **tensors;
    const dtm_file_finding **findings;
} selection;

/* One call of dtm_select. */
typedef struct selector {
    dtm_selection **selections;
    size_t count;
    dtm_warnings *warnings;
    dtm_error *error;
} selector;

static selection *selection_at(const selector *self, size_t index)
{
    return (selection *)self->selections[index];
}

bool dtm_glob_matches(const char *glob, const dtm_tensor *tensor)
{
    if (dtm_same(dtm_slice_of(glob), dtm_name_of(tensor)))
        return true;
    return strpbrk(glob, GLOB_CHARACTERS) && fnmatch(glob, tensor->name, 0) == 0;
}

bool dtm_mark_matches(const dtm_file *file, const char *glob, bool *marks)
{
    const size_t literal = strcspn(glob, GLOB_CHARACTERS);
    const dtm_tensor *named = dtm_file_find(file, glob, strlen(glob));
    bool has_match = named != NULL;
    if (named)
        marks[dtm_entry_of(named)->index] = true;
    for (size_t i = 0; glob[literal] && i < file->entries.count; i++) {
        const dtm_tensor *tensor = file->entries.items[i];
        /* fnmatch is slow, so it comes last. */
        if (!(has_match && marks[i]) && strncmp(glob, tensor->name, literal) == 0 &&
            dtm_glob_matches(glob, tensor))
            has_match = marks[i] = true;
    }
    return has_match;
}

static dtm_status start_selection(dtm_file *file, dtm_selection **started, dtm_error *error)
{
    selection *self = calloc(1, sizeof *self);
    if (!self)
        return dtm_out_of_memory(error);
    *started = &self->shown;
    self->shown.file = self->file = file;
    self->is_selected = calloc(file->entries.count + 1, sizeof(bool));
    self->shown.findings = self->findings =
        calloc(file->findings.count + 1, sizeof(dtm_file_finding *));
    return self->is_selected && self->findings ? DTM_OK : dtm_out_of_memory(error);
}

static dtm_status mark_only(const selector *self, const char *glob)
{
    bool has_match = false;
    for (size_t i = 0; i < self->count; i++)
        has_match |=
            dtm_mark_matches(selection_at(self, i)->file, glob, selection_at(self, i)->is_selected);
    if (has_match)
        return DTM_OK;
    return dtm_fail(self->error, DTM_UNKNOWN,
                    "no tensor is named like %s; dtypemap inspect lists them",
                    dtm_quote(dtm_slice_of(glob)).text);
}

static dtm_status list_tensors(selection *self, bool takes_all, dtm_error *error)
{
    const dtm_list *entries = &self->file->entries;
    /* A model that was read from a file gains no more tensors, so its own list will do. */
    if (takes_all && self->file->info.format && entries->count) {
        self->shown.tensors = (const dtm_tensor *const *)entries->items;
        self->shown.tensor_count = entries->count;
        return DTM_OK;
    }
    if (!(self->shown.tensors = self->tensors = calloc(entries->count + 1, sizeof(dtm_tensor *))))
        return dtm_out_of_memory(error);
    for (size_t i = 0; i < entries->count; i++)
        if (takes_all || self->is_selected[i])
            self->tensors[self->shown.tensor_count++] = entries->items[i];
    return DTM_OK;
}

static void list_findings(selection *self, bool takes_all)
{
    for (size_t i = 0; i < self->file->findings.count; i++) {
        const dtm_file_finding *finding = self->file->findings.items[i];
        const dtm_tensor *tensor = finding->tensor;
        const bool is_answered = tensor && tensor->type && !strcmp(finding->kind, "opaque");
        if (!tensor ||
            ((takes_all || self->is_selected[dtm_entry_of(tensor)->index]) && !is_answered))
            self->findings[self->shown.finding_count++] = finding;
    }
}

/* One value of `holds`. */
typedef struct holding {
    const char *glob; /* may be NULL */
    const char *tag;
    size_t matches;   /* the tensors that now have the tag's type */
    dtm_error misfit; /* why the last one that it was tried on cannot have it */
} holding;

static dtm_status hold_in(selection *self, holding *given, bool only_raw)
{
    const dtm_type type = dtm_type_find(given->tag, strcspn(given->tag, "/"));
    for (size_t i = 0; i < self->shown.tensor_count; i++) {
        const dtm_tensor *tensor = self->shown.tensors[i];
        if ((given->glob && !dtm_glob_matches(given->glob, tensor)) ||
            (only_raw && !(tensor->dtype.flags & DTM_DTYPE_OPAQUE)))
            continue;
        const dtm_status status =
            type && tensor->dtype.type == type
                ? DTM_OK
                : dtm_file_hold(self->file, tensor, given->tag, strlen(given->tag), &given->misfit);
        given->matches += status == DTM_OK;
        /* A tag without a glob passes over what it does not fit. */
        if (given->glob || status != DTM_REFUSED)
            DTM_TRY(status);
    }
    return DTM_OK;
}

static dtm_status hold_in_all(const selector *self, holding *given, bool only_raw)
{
    for (size_t i = 0; i < self->count; i++) {
        const dtm_status status = hold_in(selection_at(self, i), given, only_raw);
        if (status != DTM_OK)
            return dtm_fail(self->error, status, "%s", given->misfit.message);
    }
    return DTM_OK;
}

static dtm_status apply_holds(const selector *self, const char *text)
{
    const char *equals = strrchr(text, '=');
    const char *typed = equals ? equals + 1 : text;
    char tag[DTM_TAG_MAX];
    DTM_TRY(dtm_tag_parse(NULL, typed, strlen(typed), tag, self->error));
    char *glob = equals ? strndup(text, (size_t)(equals - text)) : NULL;
    if (equals && !glob)
        return dtm_out_of_memory(self->error);
    holding given = {glob, tag, 0, {.message = "there is no such tensor"}};
    /* Where raw bytes can hold it, integers of that width are taken to be integers. */
    dtm_status status = glob ? DTM_OK : hold_in_all(self, &given, true);
    if (status == DTM_OK && !given.matches)
        status = hold_in_all(self, &given, false);
    free(glob);
    if (status != DTM_OK || given.matches)
        return status;
    dtm_error unmatched;
    dtm_fail(&unmatched, DTM_UNKNOWN, "--holds %s fits no tensor: %s",
             dtm_quote(dtm_slice_of(text)).text, given.misfit.message);
    dtm_warn(self->warnings, "unmatched", NULL, "%s", unmatched.message);
    return self->warnings ? DTM_OK : dtm_fail(self->error, DTM_UNKNOWN, "%s", unmatched.message);
}

static dtm_status select_all(const selector *self, dtm_file *const *files,
                             const dtm_select_options *options)
{
    DTM_TRY(dtm_check_reserved(DTM_IS_ZERO(options->reserved), "dtm_select_options", self->error));
    for (size_t i = 0; i < self->count; i++)
        DTM_TRY(start_selection(files[i], &self->selections[i], self->error));
    for (size_t i = 0; i < options->only.count; i++)
        DTM_TRY(mark_only(self, options->only.items[i]));
    for (size_t i = 0; i < self->count; i++)
        DTM_TRY(list_tensors(selection_at(self, i), !options->only.count, self->error));
    for (size_t i = 0; i < options->holds.count; i++)
        DTM_TRY(apply_holds(self, options->holds.items[i]));
    for (size_t i = 0; i < self->count; i++)
        list_findings(selection_at(self, i), !options->only.count);
    return DTM_OK;
}

dtm_status dtm_select_or_warn(dtm_file *const *files, size_t count,
                              const dtm_select_options *options, dtm_selection **selections,
                              dtm_warnings *warnings, dtm_error *error)
{
    static const dtm_select_options defaults;
    const selector self = {selections, count, warnings, error};
    for (size_t i = 0; i < count; i++)
        selections[i] = NULL;
    const dtm_status status = select_all(&self, files, options ? options : &defaults);
    for (size_t i = 0; status != DTM_OK && i < count; i++) {
        dtm_selection_free(selections[i]);
        selections[i] = NULL;
    }
    return status;
}

dtm_status dtm_select(dtm_file *const *files, size_t count, const dtm_select_options *options,
                      dtm_selection **selections, dtm_error *error)
{
    return dtm_select_or_warn(files, count, options, selections, NULL, error);
}

void dtm_selection_free(dtm_selection *shown)
{
    selection *self = (selection *)shown;
    if (!self)
        return;
    free(self->is_selected);
    free(self->tensors);
    free(self->findings);
    free(self);
}

/* ---- Pairs ---- */

static bool is_bare_array(const dtm_selection *side)
{
    const dtm_format_descriptor *format = dtm_format_describe(side->file->info.format);
    return format && format->is_bare_array;
}

/* NULL if the side has none, or several. A bare array counts whatever `only` said of its name. */
static const dtm_tensor *lone_tensor(const dtm_selection *side)
{
    if (is_bare_array(side))
        return dtm_file_tensor(side->file, 0);
    return side->tensor_count == 1 ? side->tensors[0] : NULL;
}

static const dtm_tensor *find_by_name(const dtm_selection *side, const dtm_tensor *tensor)
{
    /* NOLINTNEXTLINE(*.NullDereference): a selection holds no NULL */
    return dtm_file_find(side->file, tensor->name, (size_t)tensor->name_length);
}

int32_t dtm_next_pair(const dtm_selection *a, const dtm_selection *b, size_t *cursor,
                      dtm_tensor_pair *pair)
{
    if (is_bare_array(a) || is_bare_array(b)) {
        *pair = (dtm_tensor_pair){lone_tensor(a), lone_tensor(b)};
        if (pair->a && pair->b)
            return (*cursor)++ == 0;
    }
    if (*cursor < a->tensor_count) {
        const dtm_tensor *tensor = a->tensors[(*cursor)++];
        *pair = (dtm_tensor_pair){tensor, find_by_name(b, tensor)};
        return 1;
    }
    while (*cursor < a->tensor_count + b->tensor_count) {
        *pair = (dtm_tensor_pair){NULL, b->tensors[(*cursor)++ - a->tensor_count]};
        if (!find_by_name(a, pair->b))
            return 1;
    }
    return 0;
}
