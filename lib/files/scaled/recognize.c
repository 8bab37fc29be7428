/* Which tensors are scaled weights, and in which encoding. A declaration or the caller must say;
 * names and shapes alone only raise the question. */
#include "../../generated/declarations.h"
#include "../select.h"
#include "declarations.h"
#include "fit.h"
#include "model.h"

/* One value of `encodings`. */
typedef struct choice {
    const char *glob; /* may be NULL */
    dtm_encoding encoding;
    bool is_used;
} choice;

typedef struct recognizer {
    dtm_scaled_model *model;
    dtm_declarations declarations;
    dtm_name_finder names;
    choice *choices;
    size_t choice_count;
    dtm_error *error;
} recognizer;

typedef struct encoding_name {
    char text[DTM_NAME_MAX];
} encoding_name;

static encoding_name name_of_encoding(const dtm_encoding *encoding)
{
    encoding_name name;
    dtm_encoding_text(encoding, name.text, sizeof name.text);
    return name;
}

static bool has_telltale(dtm_slice name)
{
    for (dtm_slice rest = dtm_slice_of(DTM_DECLARED_TELLTALES), word;
         (word = dtm_next_word(&rest, " ")).length;)
        if (memmem(name.text, name.length, word.text, word.length))
            return true;
    return false;
}

static dtm_recognized *add_weight_at(recognizer *self, dtm_weight_site site,
                                     const dtm_tensor *elements)
{
    return dtm_add_weight(self->model, dtm_name_at(&self->names, site, dtm_slice_of("*")),
                          elements);
}

/* ---- What lies beside a weight ---- */

typedef enum sibling_kind { UNRELATED, ACTIVATION_SCALE, COMPANION, UNEXPLAINED } sibling_kind;

static sibling_kind kind_of_sibling(const recognizer *self, dtm_siblings siblings, size_t index)
{
    const dtm_tensor *tensor = siblings.items[index];
    const dtm_slice rest = dtm_slice_from(dtm_name_of(tensor), siblings.lead);
    if (dtm_is_listed(rest, DTM_DECLARED_ACTIVATION_SCALES))
        return ACTIVATION_SCALE;
    if (dtm_is_listed(rest, DTM_LAYER_MARKER " " DTM_DECLARED_ACTIVATION_OTHERS
                                             " " DTM_DECLARED_CACHE_SCALES))
        return COMPANION;
    const bool is_elsewhere = !siblings.lead && memchr(rest.text, '.', rest.length);
    return is_elsewhere || dtm_is_listed(rest, DTM_DECLARED_HARMLESS " scaled_fp8") ||
                   dtm_weight_with(self->model, tensor)
               ? UNRELATED
               : UNEXPLAINED;
}

/* What is not explained may be a part of some richer scheme, such as a rotation or a low-rank
 * branch, and so counts among the parts. */
static void sort_siblings(recognizer *self, dtm_weight_site site, dtm_recognized *weight)
{
    const dtm_siblings siblings = dtm_siblings_at(&self->names, site);
    for (size_t i = 0; i < siblings.count; i++) {
        const sibling_kind kind = kind_of_sibling(self, siblings, i);
        dtm_tensor *tensor = (dtm_tensor *)siblings.items[i];
        if (kind == ACTIVATION_SCALE)
            dtm_list_add(self->model->file, &weight->activation_scales, tensor);
        if (kind == ACTIVATION_SCALE || kind == COMPANION)
            dtm_list_add(self->model->file, &weight->companions, tensor);
        if (kind != UNEXPLAINED)
            continue;
        dtm_add_part(self->model, weight, tensor);
        dtm_set_obstacle(self->model, weight, DTM_UNKNOWN,
                         "beside it is %s, which may change its values, and is no part of %s",
                         dtm_quote(dtm_name_of(tensor)).text,
                         weight->shown.scheme[0] ? weight->shown.scheme : "any known encoding");
    }
}

static dtm_recognized *accept_fit(recognizer *self, const dtm_subject *subject, const dtm_fit *fit)
{
    const dtm_encoding_info *info = fit->weight.encoding.info;
    dtm_recognized *weight = add_weight_at(self, subject->site, subject->elements);
    if (!weight)
        return NULL;
    weight->weight = fit->weight;
    weight->shown.encoding = fit->weight.encoding;
    weight->shown.scheme = info->name;
    dtm_set_weight_shape(self->model, weight, &fit->shape);
    for (uint32_t i = 0; i < info->tensor_count; i++)
        if ((weight->tensors[i] = fit->tensors[i]) && i)
            dtm_add_part(self->model, weight, fit->tensors[i]);
    if (subject->shape_tensor)
        dtm_add_part(self->model, weight, subject->shape_tensor);
    const dtm_tensor *namesake = dtm_tensor_at(&self->names, subject->site, "*");
    if (namesake && namesake != subject->elements)
        dtm_set_obstacle(self->model, weight, DTM_UNKNOWN, "another tensor already has its name");
    /* GGUF's blocks say all; what lies beside them belongs to the architecture. */
    if (!info->label[0])
        sort_siblings(self, subject->site, weight);
    return weight;
}

/* ---- Settling the encoding ---- */

static void keep_better(dtm_fit *best, const dtm_fit *fit)
{
    if (fit->fitness > best->fitness)
        *best = *fit;
}

/* Returns whether two of them fit, with other values. */
static bool try_declared(recognizer *self, const dtm_subject *subject, const dtm_declared *declared,
                         dtm_fit *best)
{
    bool is_in_doubt = false;
    dtm_fit fit;
    best->fitness = DTM_OTHER_ELEMENTS;
    for (size_t i = 0; i < declared->count; i++) {
        dtm_try_encoding(&self->names, subject, declared->items[i], &fit);
        if (declared->needs_all_parts[i])
            dtm_require_all_parts(&self->names, subject, &fit);
        is_in_doubt |=
            fit.fitness == DTM_FITS && best->fitness == DTM_FITS && !dtm_fits_agree(best, &fit);
        keep_better(best, &fit);
    }
    return is_in_doubt;
}

/* An encoding that is named without its block takes one that the checkpoint declares. */
static void try_choice(recognizer *self, const dtm_subject *subject, const dtm_declared *declared,
                       dtm_encoding encoding, dtm_fit *best)
{
    const dtm_encoding_part *last = encoding.info->parts[encoding.info->part_count - 1];
    dtm_fit fit;
    dtm_try_encoding(&self->names, subject, encoding, best);
    if (encoding.block.columns || last->block.columns)
        return;
    for (size_t i = 0; i <= declared->count; i++) {
        encoding.block = i < declared->count ? declared->items[i].block : self->declarations.group;
        dtm_try_encoding(&self->names, subject, encoding, &fit);
        if (encoding.block.columns && fit.fitness == DTM_FITS) {
            *best = fit;
            return;
        }
    }
}

static bool is_named_by(recognizer *self, const dtm_subject *subject, const char *glob)
{
    const dtm_slice name = dtm_name_at(&self->names, subject->site, dtm_slice_of("*"));
    const dtm_tensor weight = {.name = name.text, .name_length = name.length};
    return dtm_glob_matches(glob, &weight) || dtm_glob_matches(glob, subject->elements);
}

/* The last choice that names the weight, or else the last that fits it. Returns whether one names
 * it; `best` says how that one, or the nearest of the others, fits. */
static bool try_choices(recognizer *self, const dtm_subject *subject, const dtm_declared *declared,
                        dtm_fit *best)
{
    dtm_fit fit;
    best->fitness = DTM_OTHER_ELEMENTS;
    for (size_t i = self->choice_count; i--;) {
        choice *given = &self->choices[i];
        if (!given->glob || !is_named_by(self, subject, given->glob))
            continue;
        try_choice(self, subject, declared, given->encoding, best);
        if (best->fitness == DTM_OTHER_ELEMENTS)
            dtm_fail(&best->why, DTM_INVALID, "the elements of %s have another name or type",
                     given->encoding.info->name);
        given->is_used |= best->fitness == DTM_FITS;
        return true;
    }
    for (size_t i = self->choice_count; i-- && best->fitness != DTM_FITS;) {
        if (self->choices[i].glob)
            continue;
        try_choice(self, subject, declared, self->choices[i].encoding, &fit);
        self->choices[i].is_used |= fit.fitness == DTM_FITS;
        keep_better(best, &fit);
    }
    return false;
}

/* For the list of candidates only: a usual block that would give these shapes. */
static void try_usual_blocks(recognizer *self, const dtm_subject *subject, dtm_encoding encoding,
                             dtm_fit *fit)
{
    const bool has_rows = !encoding.info->parts[encoding.info->part_count - 1]->block.rows;
    for (int32_t side = 16; side <= 1024 && fit->fitness != DTM_FITS; side *= 2)
        for (int square = 0; square <= has_rows && fit->fitness != DTM_FITS; square++) {
            encoding.block = (dtm_block_size){square ? side : 1, side};
            dtm_try_encoding(&self->names, subject, encoding, fit);
        }
}

typedef struct candidate_list {
    dtm_list infos;
    dtm_shape shape;
    bool has_shape;
    char text[DTM_MESSAGE_MAX / 2];
} candidate_list;

static void list_candidates(recognizer *self, const dtm_subject *subject, candidate_list *list)
{
    dtm_writer writer = dtm_writer_on(list->text, sizeof list->text);
    dtm_encoding encoding = {0};
    dtm_fit fit;
    list->infos = (dtm_list){0};
    list->has_shape = false;
    for (uint32_t i = 0; (encoding.info = dtm_encoding_at(i)); i++) {
        dtm_try_encoding(&self->names, subject, encoding, &fit);
        if (fit.fitness == DTM_NEEDS_BLOCK)
            try_usual_blocks(self, subject, encoding, &fit);
        if (fit.fitness != DTM_FITS)
            continue;
        list->has_shape =
            !writer.length ||
            (list->has_shape && fit.shape.rank == list->shape.rank &&
             !memcmp(fit.shape.dims, list->shape.dims, fit.shape.rank * sizeof fit.shape.dims[0]));
        list->shape = fit.shape;
        dtm_write(&writer, "%s%s", writer.length ? ", " : "",
                  name_of_encoding(&fit.weight.encoding).text);
        dtm_list_add(self->model->file, &list->infos, (void *)encoding.info);
    }
}

static void add_in_doubt(recognizer *self, const dtm_subject *subject, const char *cause,
                         const candidate_list *candidates)
{
    dtm_recognized *weight = add_weight_at(self, subject->site, subject->elements);
    if (!weight)
        return;
    weight->shown.candidates = (const dtm_encoding_info *const *)candidates->infos.items;
    weight->shown.candidate_count = (uint32_t)candidates->infos.count;
    if (candidates->has_shape)
        dtm_set_weight_shape(self->model, weight, &candidates->shape);
    dtm_set_obstacle(
        self->model, weight, DTM_UNKNOWN, "%s%s%s%s", cause,
        candidates->text[0] ? "; its names and shapes would suit " : "", candidates->text,
        candidates->text[0] ? "; if you know which it is, name it with --encoding" : "");
    sort_siblings(self, subject->site, weight);
    /* gpt-oss's own `x.scales` and torchao's `_x_scale` are not named like siblings. */
    for (size_t i = 0; i < candidates->infos.count; i++) {
        const dtm_encoding_info *info = candidates->infos.items[i];
        for (uint32_t j = 1; j < info->tensor_count; j++) {
            const dtm_tensor *part =
                dtm_tensor_at(&self->names, subject->site, info->tensors[j]->names);
            if (part && !dtm_weight_with(self->model, part))
                dtm_add_part(self->model, weight, part);
        }
    }
}

/* `chosen` and `stated` are the best fits of the caller's encodings and of the declared ones. */
static void explain_doubt(recognizer *self, const dtm_subject *subject,
                          const dtm_declared *declared, const dtm_fit *chosen, bool is_named,
                          const dtm_fit *stated)
{
    char cause[DTM_MESSAGE_MAX];
    dtm_writer writer = dtm_writer_on(cause, sizeof cause);
    candidate_list candidates;
    list_candidates(self, subject, &candidates);
    const bool lacks_part = stated->fitness == DTM_PART_MISSING && !declared->allows_plain;
    const bool is_suspect = subject->is_distinctive && (lacks_part || declared->unknown ||
                                                        chosen->fitness == DTM_PART_MISSING);
    if (!candidates.infos.count && !is_suspect && stated->fitness < DTM_MISFIT &&
        chosen->fitness < DTM_MISFIT)
        return;
    if (is_named || chosen->fitness > DTM_PART_MISSING || (chosen->fitness && !stated->fitness))
        dtm_write(&writer, "--encoding does not fit: %s", chosen->why.message);
    else if (stated->fitness == DTM_FITS)
        dtm_write(&writer, "several of the declared encodings fit it");
    else if (declared->unknown)
        dtm_write(&writer, "%s", declared->unknown);
    else if (stated->fitness)
        dtm_write(&writer, "it does not fit its declaration: %s%s", stated->why.message,
                  lacks_part ? ", which may be in another shard" : "");
    else
        dtm_write(&writer, "nothing declares its encoding");
    if (lacks_part) /* to name an encoding that does without the part would give wrong values */
        candidates.text[0] = '\0';
    add_in_doubt(self, subject, cause, &candidates);
}

static dtm_status settle(recognizer *self, dtm_subject *subject)
{
    dtm_slice layer = subject->site.prefix;
    const dtm_tensor *marker = dtm_tensor_at(&self->names, subject->site, DTM_LAYER_MARKER);
    const dtm_declared *declared;
    dtm_declared own;
    dtm_fit chosen, stated;
    layer.length -= layer.length > 0;
    DTM_TRY(dtm_read_columns(&self->names, subject, self->error));
    DTM_TRY(dtm_declared_for(&self->declarations, layer,
                             dtm_name_at(&self->names, subject->site, dtm_slice_of("*")), marker,
                             &own, &declared, self->error));
    const bool is_in_doubt = try_declared(self, subject, declared, &stated);
    const bool is_stated = stated.fitness == DTM_FITS && !is_in_doubt;
    const bool is_named = try_choices(self, subject, declared, &chosen);
    if (chosen.fitness == DTM_FITS) {
        dtm_recognized *weight = accept_fit(self, subject, &chosen);
        if (weight && is_stated && !dtm_fits_agree(&chosen, &stated))
            weight->overridden =
                dtm_arena_text(self->model->file,
                               dtm_slice_of(name_of_encoding(&stated.weight.encoding).text))
                    .text;
    } else if (is_stated && !is_named) {
        accept_fit(self, subject, &stated);
    } else {
        explain_doubt(self, subject, declared, &chosen, is_named, &stated);
    }
    return DTM_OK;
}

/* ---- What no encoding explains ---- */

/* A narrow tensor that has something like a scale beside it. */
static void find_unknown_scheme(recognizer *self, const dtm_tensor *tensor)
{
    dtm_subject subject;
    if (has_telltale(dtm_name_of(tensor)) || !dtm_find_subject(tensor, &subject))
        return;
    const dtm_siblings siblings = dtm_siblings_at(&self->names, subject.site);
    bool has_scale = false;
    for (size_t i = 0; i < siblings.count && !has_scale; i++)
        has_scale = kind_of_sibling(self, siblings, i) == UNEXPLAINED &&
                    has_telltale(dtm_slice_from(dtm_name_of(siblings.items[i]), siblings.lead));
    dtm_recognized *weight = has_scale ? add_weight_at(self, subject.site, tensor) : NULL;
    if (weight)
        sort_siblings(self, subject.site, weight);
}

/* A weight's scale, whose elements are elsewhere or of no known kind. */
static void find_stray_scale(recognizer *self, const dtm_tensor *tensor)
{
    const dtm_encoding_info *info;
    dtm_weight_site site;
    for (uint32_t i = 0; has_telltale(dtm_name_of(tensor)) && (info = dtm_encoding_at(i)); i++) {
        const dtm_encoding_part *part = info->parts[info->part_count - 1];
        const char *names = info->tensors[part->tensor]->names;
        const dtm_slice pattern = dtm_slice_at(names, strcspn(names, "|"));
        /* "scales" is too common a name to mean much without a declaration. */
        const bool is_telling = strchr(names, '*') || self->declarations.model.count;
        if (info->label[0] || !is_telling ||
            !dtm_match_pattern(dtm_name_of(tensor), pattern, &site) || !dtm_is_module_weight(site))
            continue;
        dtm_recognized *weight = add_weight_at(self, site, NULL);
        if (!weight)
            return;
        dtm_add_part(self->model, weight, tensor);
        dtm_set_obstacle(self->model, weight, DTM_UNKNOWN,
                         "%s looks like its scale, but its elements are in another shard, or of no "
                         "known encoding",
                         dtm_quote(dtm_name_of(tensor)).text);
        sort_siblings(self, site, weight);
        return;
    }
}

static void find_cache_scale(recognizer *self, const dtm_tensor *tensor)
{
    dtm_weight_site site;
    if (dtm_match_pattern(dtm_name_of(tensor), dtm_slice_of("*"), &site) &&
        dtm_is_listed(site.parameter, DTM_DECLARED_CACHE_SCALES) && tensor->elements == 1 &&
        self->model->config.declares_quantization)
        dtm_list_add(self->model->file, &self->model->companions, (void *)tensor);
}

/* ---- Whole files ---- */

static void recognize_block(recognizer *self, const dtm_tensor *tensor)
{
    dtm_subject subject = {.elements = tensor};
    const dtm_encoding encoding = {.info = dtm_encoding_of(&tensor->dtype)};
    dtm_fit fit = {.fitness = DTM_OTHER_ELEMENTS, .why.message = "its name or shape is empty"};
    if (encoding.info && dtm_match_pattern(dtm_name_of(tensor), dtm_slice_of("*"), &subject.site))
        dtm_try_encoding(&self->names, &subject, encoding, &fit);
    if (fit.fitness == DTM_FITS) {
        accept_fit(self, &subject, &fit);
        return;
    }
    char scheme[2 * DTM_NAME_MAX];
    dtm_shape shape;
    dtm_recognized *weight = dtm_add_weight(self->model, dtm_name_of(tensor), tensor);
    if (!weight)
        return;
    snprintf(scheme, sizeof scheme, "gguf/%s", tensor->label);
    for (char *c = scheme; *c; c++)
        *c = dtm_lower(*c);
    weight->shown.scheme = dtm_arena_text(self->model->file, dtm_slice_of(scheme)).text;
    dtm_tensor_shape(tensor, &shape, NULL);
    dtm_set_weight_shape(self->model, weight, &shape);
    if (encoding.info)
        dtm_set_obstacle(self->model, weight, DTM_DAMAGED, "%s", fit.why.message);
    dtm_set_obstacle(self->model, weight, DTM_REFUSED,
                     "ggml's %s is not among the types that are dequantised; dtypemap show "
                     "encoding:gguf lists those",
                     tensor->label);
}

static dtm_status recognize_named(recognizer *self)
{
    void (*const passes[])(recognizer *, const dtm_tensor *) = {find_unknown_scheme,
                                                                find_stray_scale, find_cache_scale};
    const dtm_list *entries = &self->model->file->entries;
    dtm_subject subject;
    for (size_t i = 0; i < entries->count; i++)
        if (!dtm_weight_with(self->model, entries->items[i]) &&
            dtm_find_subject(entries->items[i], &subject))
            DTM_TRY(settle(self, &subject));
    for (size_t pass = 0; pass < sizeof passes / sizeof passes[0]; pass++)
        for (size_t i = 0; i < entries->count; i++)
            if (!dtm_weight_with(self->model, entries->items[i]))
                passes[pass](self, entries->items[i]);
    return DTM_OK;
}

/* Spares a plain model the sorting of its names. */
static bool may_have_weights(const recognizer *self)
{
    const dtm_list *entries = &self->model->file->entries;
    const dtm_declarations *declarations = &self->declarations;
    bool may = declarations->model.count || declarations->model.unknown || declarations->has_layers;
    for (size_t i = 0; !may && i < entries->count; i++)
        may = has_telltale(dtm_name_of(entries->items[i]));
    return may || self->choice_count;
}

static dtm_status recognize_all(recognizer *self)
{
    dtm_scaled_model *model = self->model;
    dtm_file *file = model->file;
    if (file->info.format == DTM_FORMAT_ONNX) {
        dtm_recognize_onnx(model);
    } else if (file->info.format == DTM_FORMAT_GGUF) {
        DTM_TRY(dtm_open_name_finder(&self->names, self->error));
        for (size_t i = 0; i < file->entries.count; i++)
            if (!((const dtm_tensor *)file->entries.items[i])->type)
                recognize_block(self, file->entries.items[i]);
    } else if (file->info.format != DTM_FORMAT_PADDLE && file->sources.count) {
        DTM_TRY(dtm_read_declarations(file, &model->config, &self->declarations, self->error));
        model->companions = self->declarations.markers;
        if (!may_have_weights(self))
            return DTM_OK;
        DTM_TRY(dtm_open_name_finder(&self->names, self->error));
        DTM_TRY(recognize_named(self));
    }
    return DTM_OK;
}

static dtm_status read_choices(recognizer *self, dtm_strings encodings)
{
    dtm_file *file = self->model->file;
    if (!(self->choices = dtm_arena_alloc(file, (encodings.count + 1) * sizeof *self->choices)))
        return dtm_out_of_memory(self->error);
    for (; self->choice_count < encodings.count; self->choice_count++) {
        choice *given = &self->choices[self->choice_count];
        const char *text = encodings.items[self->choice_count], *equals = strrchr(text, '=');
        const char *name = equals ? equals + 1 : text;
        if (equals)
            given->glob = dtm_arena_text(file, dtm_slice_at(text, (size_t)(equals - text))).text;
        DTM_TRY(dtm_encoding_parse(name, strlen(name), &given->encoding, self->error));
    }
    return DTM_OK;
}

static int by_first_part(const void *a, const void *b)
{
    const uint32_t left = dtm_entry_of((*(dtm_scaled_weight *const *)a)->parts[0])->index,
                   right = dtm_entry_of((*(dtm_scaled_weight *const *)b)->parts[0])->index;
    return (left > right) - (left < right);
}

static void finish_model(const recognizer *self, dtm_strings encodings)
{
    dtm_scaled_model *model = self->model;
    bool is_any_chosen = false;
    for (size_t i = 0; i < self->choice_count; i++) {
        is_any_chosen |= self->choices[i].is_used;
        if (!self->choices[i].is_used)
            dtm_list_add(
                model->file, &model->unmatched,
                (void *)dtm_arena_text(model->file, dtm_slice_of(encodings.items[i])).text);
    }
    const char *unknown = self->declarations.model.unknown;
    dtm_list_sort(&model->weights, by_first_part);
    model->shown =
        (dtm_scaled_weights){(const dtm_scaled_weight *const *)model->weights.items,
                             model->weights.count, unknown && !is_any_chosen ? unknown : ""};
}

dtm_status dtm_recognize(dtm_file *file, dtm_strings encodings, dtm_scaled_model **model,
                         dtm_error *error)
{
    recognizer self = {.model = *model = dtm_arena_alloc(file, sizeof **model),
                       .names = {.file = file},
                       .error = error};
    if (!self.model) {
        dtm_out_of_memory(error);
        return DTM_NO_MEMORY;
    }
    self.model->file = file;
    dtm_status status = read_choices(&self, encodings);
    if (status == DTM_OK)
        status = recognize_all(&self);
    if (status == DTM_OK && !file->out_of_memory)
        finish_model(&self, encodings);
    dtm_close_declarations(&self.declarations);
    dtm_close_name_finder(&self.names);
    return file->out_of_memory ? dtm_out_of_memory(error) : status;
}

dtm_status dtm_file_scaled(dtm_file *file, dtm_strings encodings,
                           const dtm_scaled_weights **weights, dtm_error *error)
{
    dtm_scaled_model *model;
    const dtm_status status = dtm_recognize(file, encodings, &model, error);
    *weights = status == DTM_OK ? &model->shown : NULL;
    return status;
}
