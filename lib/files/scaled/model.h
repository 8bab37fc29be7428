/* A file's scaled weights, once they are recognised. It all lives as long as the file. */
#ifndef DTM_FILES_SCALED_MODEL_H
#define DTM_FILES_SCALED_MODEL_H

#include "config.h"
#include "dtypemap/weights.h"

typedef struct dtm_recognized {
    dtm_scaled_weight shown; /* first, so that either pointer gives the other */
    dtm_list parts;
    const dtm_tensor *elements; /* NULL if they are missing */
    /* If its encoding is settled: the weight without its data, and the tensors that have that. */
    dtm_weight weight;
    const dtm_tensor *tensors[DTM_PARTS_MAX];
    dtm_list activation_scales; /* of dtm_tensor */
    dtm_list companions;        /* all that has no use once it is dequantised, those included */
    const char *overridden;     /* the declared encoding, if the caller named another; or NULL */
} dtm_recognized;

typedef struct dtm_scaled_model {
    dtm_scaled_weights shown;
    dtm_file *file;
    dtm_list weights;
    dtm_recognized **owners; /* for each tensor, the weight that it is a part of; NULL if none is */
    dtm_list companions; /* of dtm_tensor: markers and cache scales, which are the whole model's */
    dtm_list unmatched;  /* the caller's encodings that fit no weight, as text */
    dtm_config config;
} dtm_scaled_model;

/* ---- model.c ---- */

static inline dtm_recognized *dtm_weight_with(const dtm_scaled_model *model, const dtm_tensor *part)
{
    return model->owners ? model->owners[dtm_entry_of(part)->index] : NULL;
}

static inline dtm_slice dtm_weight_name(const dtm_recognized *weight)
{
    return dtm_slice_at(weight->shown.name, (size_t)weight->shown.name_length);
}

/* Adds a weight without an encoding, or gives NULL for want of memory. `elements` may be NULL. */
dtm_recognized *dtm_add_weight(dtm_scaled_model *model, dtm_slice name, const dtm_tensor *elements);
void dtm_add_part(dtm_scaled_model *model, dtm_recognized *weight, const dtm_tensor *part);
void dtm_set_weight_shape(dtm_scaled_model *model, dtm_recognized *weight, const dtm_shape *shape);

/* Says why the weight cannot be dequantised, unless something else already does. */
DTM_PRINTF(4)
void dtm_set_obstacle(dtm_scaled_model *model, dtm_recognized *weight, dtm_status status,
                      const char *format, ...);

/* ---- recognize.c, onnx.c ---- */

/* dtm_file_scaled. */
dtm_status dtm_recognize(dtm_file *file, dtm_strings encodings, dtm_scaled_model **model,
                         dtm_error *error);

void dtm_recognize_onnx(dtm_scaled_model *model);

#endif
