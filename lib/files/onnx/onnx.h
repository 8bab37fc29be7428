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

/* The name of the typed field that has the entry's data, if that data could not stay there under a
 * label of this type; else NULL. */
const char *dtm_onnx_unfit_field(const dtm_entry *entry, dtm_type type);

/* How many values the field has, for an entry that has its label. */
uint64_t dtm_onnx_count(const dtm_entry *entry, dtm_message message, uint32_t number);

/* ---- sparse.c ---- */

/* Describes the entry as the dense tensor that a SparseTensorProto stands for. */
void dtm_onnx_sparse(dtm_entry *entry, dtm_message sparse, dtm_list *external);

#endif
