#include "declarations.h"

#include "../../generated/declarations.h"

#define COMFY_KEY "_quantization_metadata"
#define TORCHAO_KEY "tensor_names"
#define GGUF_KEYS "general.file_type general.quantization_version"

typedef enum declaration_place { DTM_IN_CONFIG, DTM_IN_LAYER, DTM_IN_MARKER } declaration_place;

#define ROW(place, encodings, conditions, block) {place, encodings, conditions, block},
static const struct declaration_row {
    declaration_place place;
    const char *encodings, *conditions, *block;
} rows[] = {DTM_FOR_EACH_DECLARATION(ROW)};
#undef ROW

/* An object whose members take the place of another's. `base` may be NULL. */
typedef struct declaration {
    const json_t *own, *base;
} declaration;

static const json_t *value_in(const json_t *object, dtm_slice path)
{
    if (json_is_string(object)) /* ComfyUI's short form */
        return dtm_is_word(path, "format") ? object : NULL;
    while (object && path.text) {
        const dtm_slice key = dtm_next_field(&path, ".");
        object = json_object_getn(object, key.text, key.length);
    }
    return json_is_null(object) ? NULL : object;
}

/* `path` is keys with dots between. Null counts as absent. */
static const json_t *value_at(declaration declared, dtm_slice path)
{
    const json_t *own = value_in(declared.own, path);
    return own ? own : value_in(declared.base, path);
}

typedef struct value_words {
    char text[64];
} value_words;

/* Empty for what is not a string, an integer or a truth value. */
static value_words words_of(const json_t *value)
{
    value_words words = {""};
    if (json_is_integer(value))
        snprintf(words.text, sizeof words.text, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_boolean(value))
        snprintf(words.text, sizeof words.text, json_is_true(value) ? "true" : "false");
    else if (json_is_string(value))
        dtm_escape(json_string_value(value), json_string_length(value), words.text,
                   sizeof words.text);
    return words;
}

/* A choice is a word, - for absent, * for present, or # for the width of the elements. */
static bool is_chosen(const json_t *value, dtm_slice choices, unsigned element_bits)
{
    while (choices.text) {
        const dtm_slice choice = dtm_next_field(&choices, "|");
        if (dtm_is_word(choice, "-")   ? !value
            : dtm_is_word(choice, "*") ? value != NULL
            : dtm_is_word(choice, "#") ? json_integer_value(value) == element_bits
                                       : dtm_is_word(choice, words_of(value).text))
            return true;
    }
    return false;
}

/* A condition is PATH=CHOICE|CHOICE. */
static bool meets_condition(declaration declared, dtm_slice condition, unsigned element_bits)
{
    const dtm_slice path = dtm_next_field(&condition, "=");
    return is_chosen(value_at(declared, path), condition, element_bits);
}

static bool meets_conditions(declaration declared, const char *conditions, unsigned element_bits)
{
    for (dtm_slice rest = dtm_slice_of(conditions), condition;
         (condition = dtm_next_word(&rest, " ")).length;)
        if (!meets_condition(declared, condition, element_bits))
            return false;
    return true;
}

/* The encoding with the block that the row says where to find. False if it cannot have that. */
static bool bind_block(declaration declared, const char *block, dtm_encoding *encoding)
{
    char text[3 * sizeof(value_words)];
    dtm_writer writer = dtm_writer_on(text, sizeof text);
    const json_t *value = block[0] ? value_at(declared, dtm_slice_of(block)) : NULL;
    const size_t sides = json_array_size(value);
    dtm_write(&writer, "%s", encoding->info->name);
    if (block[0] == '=')
        dtm_write(&writer, "@%s", block + 1);
    else if (sides >= 2)
        dtm_write(&writer, "@%sx%s", words_of(json_array_get(value, sides - 2)).text,
                  words_of(json_array_get(value, sides - 1)).text);
    else if (value)
        dtm_write(&writer, "@%s", words_of(value).text);
    return dtm_encoding_parse(text, strlen(text), encoding, NULL) == DTM_OK;
}

static bool needs_all_parts(declaration declared)
{
    for (dtm_slice rest = dtm_slice_of(DTM_DECLARED_ALL_PARTS), condition;
         (condition = dtm_next_word(&rest, " ")).length;)
        if (meets_condition(declared, condition, 0))
            return true;
    return false;
}

static void add_encoding(dtm_declared *declared, const dtm_encoding *encoding, bool needs_all)
{
    for (size_t i = 0; i < declared->count; i++)
        if (declared->items[i].info == encoding->info &&
            declared->items[i].block.rows == encoding->block.rows &&
            declared->items[i].block.columns == encoding->block.columns) {
            declared->needs_all_parts[i] &= needs_all;
            return;
        }
    if (declared->count == DTM_DECLARED_MAX) {
        declared->unknown = "the config declares more than 64 schemes";
        return;
    }
    declared->needs_all_parts[declared->count] = needs_all;
    declared->items[declared->count++] = *encoding;
}

/* Keeps the first such cause. */
DTM_PRINTF(3) static void set_unknown(dtm_file *file, dtm_declared *into, const char *format, ...)
{
    char text[DTM_MESSAGE_MAX];
    va_list arguments;
    va_start(arguments, format);
    dtm_format_message(text, format, arguments);
    va_end(arguments);
    if (!into->unknown)
        into->unknown = dtm_arena_text(file, dtm_slice_of(text)).text;
}

/* Returns whether it applies. */
static bool apply_row(dtm_file *file, const char *source, const struct declaration_row *row,
                      declaration declared, dtm_declared *into)
{
    bool applies = !row->encodings[0] && meets_conditions(declared, row->conditions, 0);
    for (dtm_slice rest = dtm_slice_of(row->encodings), name;
         (name = dtm_next_word(&rest, " ")).length;) {
        dtm_encoding encoding;
        if (dtm_encoding_parse(name.text, name.length, &encoding, NULL) != DTM_OK)
            continue;
        const dtm_encoding_info *info = encoding.info;
        if (row->place != DTM_IN_MARKER &&
            !meets_conditions(declared, row->conditions,
                              dtm_type_get(info->parts[0]->types[0])->bits))
            continue;
        applies = true;
        if (bind_block(declared, row->block, &encoding))
            add_encoding(into, &encoding, needs_all_parts(declared));
        else
            set_unknown(file, into, "%s declares a block, in %s, that %s cannot have", source,
                        row->block, info->name);
    }
    return applies;
}

static const char *name_unknown(dtm_file *file, const char *source, declaration declared)
{
    static const char keys[] = "quant_method _type quant_algo format checkpoint_format version "
                               "packing_format mode bits group_size weights.type weights.num_bits "
                               "weights.strategy";
    char text[DTM_MESSAGE_MAX];
    dtm_writer writer = dtm_writer_on(text, sizeof text);
    const char *lead = ": ";
    dtm_write(&writer, "%s declares a scheme that is not known", source);
    for (dtm_slice rest = dtm_slice_of(keys), key; (key = dtm_next_word(&rest, " ")).length;) {
        const value_words value = words_of(value_at(declared, key));
        if (value.text[0]) {
            dtm_write(&writer, "%s%.*s %s", lead, (int)key.length, key.text, value.text);
            lead = ", ";
        }
    }
    return dtm_arena_text(file, dtm_slice_of(text)).text;
}

static void declare(dtm_file *file, const char *source, declaration_place place,
                    declaration declared, dtm_declared *into)
{
    bool is_known = false;
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++)
        is_known |= rows[i].place == place && apply_row(file, source, &rows[i], declared, into);
    if (!is_known && !into->unknown)
        into->unknown = name_unknown(file, source, declared);
}

/* One quantisation config, and each scheme that it gives to some of the layers. */
static void declare_config(dtm_declarations *self, const char *source, json_t *config)
{
    const json_int_t group = json_integer_value(json_object_get(config, "group_size"));
    if (group > 0 && group <= INT32_MAX)
        self->group = (dtm_block_size){1, (int32_t)group};
    declare(self->file, source, DTM_IN_CONFIG, (declaration){config, NULL}, &self->model);
    for (dtm_slice rest = dtm_slice_of(DTM_DECLARED_UNKNOWN_KEYS), key;
         (key = dtm_next_word(&rest, " ")).length;)
        if (json_object_size(json_object_getn(config, key.text, key.length)))
            set_unknown(self->file, &self->model,
                        "%s has a %.*s, which may change the values and is not applied", source,
                        (int)key.length, key.text);
    for (dtm_slice rest = dtm_slice_of(DTM_DECLARED_OVERRIDE_KEYS), key;
         (key = dtm_next_word(&rest, " ")).length;) {
        json_t *overrides = json_object_getn(config, key.text, key.length);
        for (void *at = json_object_iter(overrides); at; at = json_object_iter_next(overrides, at))
            declare(self->file, source, DTM_IN_CONFIG,
                    (declaration){json_object_iter_value(at), config}, &self->model);
    }
}

/* Returns whether it has a quantisation config. */
static bool declare_keys(dtm_declarations *self, const char *source, const json_t *root)
{
    bool has_any = false;
    for (dtm_slice rest = dtm_slice_of(DTM_DECLARED_CONFIG_KEYS), key;
         (key = dtm_next_word(&rest, " ")).length;) {
        json_t *config = json_object_getn(root, key.text, key.length);
        if (!json_object_size(config))
            continue;
        has_any = true;
        if (dtm_is_word(key, "quantization") && !self->config_layers)
            self->config_layers = json_incref(config);
        declare_config(self, source, config);
    }
    return has_any;
}

/* Returns the status unless it is the declaration's fault, which makes the scheme unknown. */
static dtm_status note_unreadable(dtm_file *file, dtm_status status, const dtm_error *cause,
                                  dtm_declared *into, dtm_error *error)
{
    if (status == DTM_NO_MEMORY)
        return dtm_out_of_memory(error);
    if (status != DTM_OK)
        into->unknown = dtm_arena_text(file, dtm_slice_of(cause->message)).text;
    return DTM_OK;
}

static dtm_status read_configs(dtm_declarations *self, dtm_config *config, dtm_error *error)
{
    json_t *root;
    dtm_error cause;
    dtm_status status = dtm_read_config(self->file, "config.json", config, &root, &cause);
    bool has_any = declare_keys(self, "config.json", root) ||
                   declare_keys(self, "config.json", json_object_get(root, "text_config"));
    json_decref(root);
    config->declares_quantization = has_any;
    for (dtm_slice rest = dtm_slice_of(DTM_DECLARED_CONFIG_FILES), word;
         status == DTM_OK && !has_any && (word = dtm_next_word(&rest, " ")).length;) {
        char name[DTM_NAME_MAX];
        snprintf(name, sizeof name, "%.*s", (int)word.length, word.text);
        status = dtm_read_config(self->file, name, NULL, &root, &cause);
        has_any = root != NULL;
        if (root && !declare_keys(self, name, root))
            declare_config(self, name, root);
        json_decref(root);
    }
    return note_unreadable(self->file, status, &cause, &self->model, error);
}

static void find_markers(dtm_declarations *self, const struct declaration_row *row)
{
    const dtm_slice marker = dtm_slice_of(row->conditions);
    for (size_t i = 0; i < self->file->entries.count; i++) {
        dtm_tensor *tensor = self->file->entries.items[i];
        const size_t start = (size_t)tensor->name_length - marker.length;
        if (tensor->name_length < marker.length || (start && tensor->name[start - 1] != '.') ||
            !dtm_same(dtm_slice_from(dtm_name_of(tensor), start), marker))
            continue;
        self->model.allows_plain =
            apply_row(self->file, "a marker", row, (declaration){0}, &self->model);
        dtm_list_add(self->file, &self->markers, tensor);
    }
}

static dtm_slice metadata_at(const dtm_file *file, dtm_slice key)
{
    const dtm_metadata *pair = dtm_names_find(file->metadata_keys, key);
    return pair ? dtm_slice_at(pair->value, (size_t)pair->value_length) : (dtm_slice){0};
}

dtm_status dtm_read_declarations(dtm_file *file, dtm_config *config, dtm_declarations *self,
                                 dtm_error *error)
{
    const dtm_format format = file->info.format;
    const dtm_slice header = metadata_at(file, dtm_slice_of(COMFY_KEY));
    dtm_error cause;
    *self = (dtm_declarations){.file = file};
    self->has_layers = header.text || metadata_at(file, dtm_slice_of(TORCHAO_KEY)).text;
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++)
        if (rows[i].place == DTM_IN_MARKER)
            find_markers(self, &rows[i]);
    if (header.text)
        DTM_TRY(note_unreadable(file, dtm_parse_object(file, header, &self->header, &cause), &cause,
                                &self->model, error));
    const bool may_have_config =
        format == DTM_FORMAT_SAFETENSORS || format == DTM_FORMAT_SHARDS || format == DTM_FORMAT_NPZ;
    return may_have_config && !dtm_is_in_memory(file) ? read_configs(self, config, error) : DTM_OK;
}

void dtm_close_declarations(dtm_declarations *self)
{
    json_decref(self->config_layers);
    json_decref(self->header);
}

/* A checkpoint may have the model under a prefix that the declaration leaves out. */
static const json_t *find_layer(const json_t *layers, dtm_slice layer)
{
    for (unsigned dropped = 0; layer.text && dropped < 4; dropped++, dtm_next_field(&layer, ".")) {
        const json_t *found = json_object_getn(layers, layer.text, layer.length);
        if (json_is_object(found) || json_is_string(found))
            return found;
    }
    return NULL;
}

static dtm_status parse_marker(dtm_file *file, const dtm_tensor *marker, json_t **root,
                               dtm_error *error)
{
    uint8_t *text;
    if (!marker->bytes || marker->bytes > DTM_FILE_CONFIG_MAX ||
        (marker->flags & DTM_TENSOR_UNREADABLE))
        return dtm_damaged(dtm_in_entry(dtm_entry_of(marker), error), "it holds no declaration");
    DTM_TRY(dtm_read_whole(dtm_entry_of(marker), &text, error));
    const dtm_status status = dtm_parse_object(
        file, dtm_slice_at((const char *)text, (size_t)marker->bytes), root, error);
    free(text);
    return status;
}

dtm_status dtm_declared_for(const dtm_declarations *self, dtm_slice layer, dtm_slice weight,
                            const dtm_tensor *marker, dtm_declared *own,
                            const dtm_declared **declared, dtm_error *error)
{
    const dtm_slice text = self->has_layers ? metadata_at(self->file, weight) : (dtm_slice){0};
    const json_t *in_header = find_layer(json_object_get(self->header, "layers"), layer);
    const json_t *in_config = find_layer(self->config_layers, layer);
    json_t *parsed = NULL;
    dtm_error cause;
    own->count = 0;
    own->allows_plain = false;
    own->unknown = NULL;
    *declared = marker || text.text || in_header || json_is_object(in_config) ? own : &self->model;
    if (marker || text.text)
        DTM_TRY(note_unreadable(self->file,
                                marker ? parse_marker(self->file, marker, &parsed, &cause)
                                       : dtm_parse_object(self->file, text, &parsed, &cause),
                                &cause, own, error));
    if (parsed || in_header)
        declare(self->file, marker ? "its " DTM_LAYER_MARKER : "the metadata", DTM_IN_LAYER,
                (declaration){parsed ? parsed : in_header, NULL}, own);
    else if (json_is_object(in_config))
        declare(self->file, "config.json", DTM_IN_CONFIG, (declaration){in_config, NULL}, own);
    json_decref(parsed);
    return DTM_OK;
}

bool dtm_is_declaration(const dtm_metadata *pair)
{
    return dtm_is_listed(dtm_slice_at(pair->key, (size_t)pair->key_length),
                         COMFY_KEY " " TORCHAO_KEY " " GGUF_KEYS) ||
           dtm_starts_with(dtm_slice_of(pair->value), dtm_slice_of("{\"_type\":"));
}
