/* What a checkpoint says of its encodings, as tables/declarations.tsv reads it. */
#ifndef DTM_FILES_DECLARATIONS_H
#define DTM_FILES_DECLARATIONS_H

#include "config.h"
#include "dtypemap/scaled.h"

enum { DTM_DECLARED_MAX = 64 };

/* The encodings that are declared for some weights. A config chooses layers by regular expressions
 * and module classes; here the tensors' names, types and shapes choose instead. */
typedef struct dtm_declared {
    dtm_encoding items[DTM_DECLARED_MAX];
    bool needs_all_parts[DTM_DECLARED_MAX]; /* the optional ones too */
    size_t count;
    bool allows_plain;   /* weights without their scales are meant as they are */
    const char *unknown; /* a scheme that is declared and not known, in words; or NULL */
} dtm_declared;

typedef struct dtm_declarations {
    dtm_file *file;
    dtm_declared model;
    dtm_block_size group;  /* any group size that the config gives, even to an unknown scheme */
    bool has_layers;       /* some may be declared one by one */
    json_t *config_layers; /* MLX's */
    json_t *header;        /* ComfyUI's */
    dtm_list markers;      /* of dtm_tensor */
} dtm_declarations;

/* A declaration that cannot be read counts as an unknown scheme. Close them in any case. */
dtm_status dtm_read_declarations(dtm_file *file, dtm_config *config, dtm_declarations *self,
                                 dtm_error *error);
void dtm_close_declarations(dtm_declarations *self);

#define DTM_LAYER_MARKER "comfy_quant"

/* What is declared for one weight: `*declared` becomes the model's, or `own`, which is filled.
 * `layer` is the name of its module, and `marker` the tensor DTM_LAYER_MARKER there, or NULL. */
dtm_status dtm_declared_for(const dtm_declarations *self, dtm_slice layer, dtm_slice weight,
                            const dtm_tensor *marker, dtm_declared *own,
                            const dtm_declared **declared, dtm_error *error);

/* Whether the pair declares encodings, and so must go when they do. */
bool dtm_is_declaration(const dtm_metadata *pair);

#endif
