/* Each of these adds to the graph that the file has already. */
#ifndef DTM_FILES_PADDLE_VALUES_H
#define DTM_FILES_PADDLE_VALUES_H

#include "../graph.h"
#include "../json.h"

void dtm_paddle_count_operation(dtm_file *file);

/* A variable of a legacy program. An identifier without a name is an unknown type. */
void dtm_paddle_add_value(dtm_file *file, const dtm_dtype *dtype, dtm_graph_value value);

/* A result or a block argument of a PIR program. One without a name goes by its number: "%7".
 * `operation` is in the arena. */
void dtm_paddle_add_result(dtm_file *file, const json_t *result, dtm_slice name, const char *role,
                           const char *operation);

#endif
