/* What the files of the ONNX reader share. Field numbers are those of onnx.proto. */
#ifndef DTM_FILES_ONNX_H
#define DTM_FILES_ONNX_H

#include "../wire.h"

/* ---- tensor.c. Failures are recorded in the message's wire. ---- */

/* The name of a TensorProto, or of a SparseTensorProto. */
dtm_slice dtm_onnx_name(dtm_file *file, dtm_message tensor, bool is_sparse);

/* Describes the entry by a TensorProto. External data is added to `external`. */
void dtm_onnx_tensor(dtm_entry *entry, dtm_message tensor, dtm_list *external);

/* ---- fields.c ---- */

/* The field of TensorProto that keeps the entry's type when raw_data does not. */
uint32_t dtm_onnx_typed_field(const dtm_entry *entry);

/* Whether that field of TensorProto keeps values; then its name, else NULL. */
const char *dtm_onnx_field_name(uint64_t number);

/* Gives a measured entry the data in a repeated field of the message, and checks it. */
void dtm_onnx_use_field(dtm_entry *entry, dtm_message message, uint32_t number);

/* How many values the field has, for an entry that has its label. */
uint64_t dtm_onnx_count(const dtm_entry *entry, dtm_message message, uint32_t number);

/* ---- sparse.c ---- */

/* Describes the entry as the dense tensor that a SparseTensorProto stands for. */
void dtm_onnx_sparse(dtm_entry *entry, dtm_message sparse, dtm_list *external);

/* ---- versions.c ---- */

enum { DTM_ONNX_CODES = 256 };

/* A model's versions, and the element types that it uses anywhere. */
typedef struct dtm_onnx_uses {
    uint64_t ir_version, opset; /* 0 if it gives none */
    struct dtm_onnx_use {
        uint64_t count;
        dtm_entry *tensor; /* the first user, if that is a tensor */
        dtm_word user;     /* else its name */
    } codes[DTM_ONNX_CODES];
} dtm_onnx_uses;

void dtm_onnx_use(dtm_onnx_uses *uses, uint64_t code, dtm_entry *tensor, const dtm_word *user);
void dtm_onnx_use_value_info(dtm_onnx_uses *uses, dtm_message value_info);

/* Sets the file's version, and adds a finding for each type that is newer. */
void dtm_onnx_check_versions(dtm_file *file, const dtm_onnx_uses *uses);

#endif
