/* `convert --correct`: a tensor's label is wrong, and its bytes really are another type. */
#ifndef DTM_FILES_CORRECT_H
#define DTM_FILES_CORRECT_H

#include "convert.h"

/* Fills the result's corrections from the options and the selection. Refuses another width. */
dtm_status dtm_find_corrections(dtm_converter *self);

/* Gives each corrected tensor's transfer a copy of it, with the new type and the same index. */
dtm_status dtm_correct_transfers(dtm_converter *self);

/* ---- From ONNX to ONNX: onnx/correct.c ---- */

/* Whether the options ask for an ONNX file, which is only ever written as a corrected copy. */
bool dtm_corrects_onnx(const dtm_converter *self);

/* Refuses the options that such a copy cannot follow, and settles the format. */
dtm_status dtm_check_onnx_options(dtm_converter *self);

/* Checks that the graph can take the corrections, and writes the temporary files. */
dtm_status dtm_write_corrected_onnx(dtm_converter *self);

#endif
