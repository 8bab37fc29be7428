/* What the readers of Paddle's parameter and program files share. */
#ifndef DTM_FILES_PADDLE_H
#define DTM_FILES_PADDLE_H

#include "../wire.h"

/* The fields of TensorDesc, in framework.proto. */
enum { DTM_PADDLE_DATA_TYPE = 1, DTM_PADDLE_DIMS };

/* A variable that the program keeps in its parameter file. */
typedef struct dtm_paddle_variable {
    dtm_slice name;
    dtm_type type;
    uint64_t elements;
    bool is_sized; /* false if a dimension is left open */
} dtm_paddle_variable;

/* Lists the variables of the program beside the file, in the order of their records: by name. */
dtm_status dtm_paddle_variables(dtm_file *file, dtm_list *variables, dtm_error *error);

/* Reads a PIR program as the model itself: without parameters, Paddle saves no other file. */
dtm_status dtm_paddle_read_lone_program(dtm_file *file, const dtm_input *input, dtm_error *error);

#endif
