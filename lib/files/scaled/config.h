/* The config.json beside a model. */
#ifndef DTM_FILES_CONFIG_H
#define DTM_FILES_CONFIG_H

#include <stdio.h>

#include "../json.h"

/* Its strings live as long as the file. */
typedef struct dtm_config {
    dtm_slice text;  /* its text is NULL if there is no config that can be read */
    dtm_slice plain; /* the same with Python's NaN and Infinity blanked, and so JSON */
    const char *model_type;
    dtm_type dtype; /* that it gives the model, or DTM_TYPE_NONE */
    bool declares_quantization;
} dtm_config;

/* Reads the JSON object in the file `name` beside the model, for the caller to release. `*root` is
 * NULL if there is no such file. `config` may be NULL. */
dtm_status dtm_read_config(dtm_file *file, const char *name, dtm_config *config, json_t **root,
                           dtm_error *error);

/* The same for JSON text within the model. */
dtm_status dtm_parse_object(dtm_file *file, dtm_slice text, json_t **root, dtm_error *error);

/* Whether `word` is among the space-separated `words`. */
bool dtm_is_listed(dtm_slice word, const char *words);

/* Writes the config with another dtype, unless that is DTM_TYPE_NONE, and perhaps without its
 * quantisation. Every other byte stays. Failures stay in the stream. */
void dtm_write_config(FILE *stream, const dtm_config *config, dtm_type dtype, bool is_dequantized);

#endif
