/* The typed values of a Paddle program, for <dtypemap/graphs.h>. Types are read, not checked: every
 * value of a program states its own. */
#include "values.h"

enum { ROWS_MAX = 64 };

void dtm_paddle_add_value(dtm_file *file, const dtm_dtype *dtype, dtm_graph_value value)
{
    file->graph->graph.value_count++;
    if (dtype->name[0])
        dtm_add_graph_value(file, dtype, value);
    else
        file->graph->graph.unknown_value_count++;
}

void dtm_paddle_count_operation(dtm_file *file)
{
    file->graph->graph.node_count++;
    file->graph->graph.unchecked_node_count++;
}

/* A PIR type is {"#": kind, "D": [...]}, and a tensor's or a vector's has other types in it. Gives
 * a bit for the table row of each element type. */
static uint64_t find_elements(const json_t *type)
{
    const dtm_view view = dtm_file_view(dtm_paddle_pir());
    const dtm_slice kind = dtm_json_text(json_object_get(type, "#"));
    dtm_dtype dtype;
    if (dtm_parse(&view, kind.text, kind.length, &dtype) == DTM_OK && dtype.type &&
        dtype.row < ROWS_MAX)
        return UINT64_C(1) << dtype.row;
    uint64_t rows = 0;
    size_t i;
    const json_t *inner;
    json_array_foreach(json_object_get(type, "D"), i, inner) rows |=
        json_is_object(inner) ? find_elements(inner) : 0;
    return rows;
}

void dtm_paddle_add_result(dtm_file *file, const json_t *result, dtm_slice name, const char *role,
                           const char *operation)
{
    const json_t *type = json_object_get(result, "TT");
    const dtm_slice kind = dtm_json_text(json_object_get(type, "#"));
    if (!kind.length || dtm_same(kind, dtm_slice_of("NULL")))
        return; /* an optional result that is left out */
    /* A result's number is under "%", and a block argument's under "#". */
    const json_t *id = json_object_get(result, json_object_get(result, "%") ? "%" : "#");
    char number[24];
    dtm_writer writer = dtm_writer_on(number, sizeof number);
    dtm_write(&writer, "%%%" JSON_INTEGER_FORMAT, json_integer_value(id));
    name = dtm_arena_text(file, name.length ? name : dtm_slice_of(number));
    const dtm_graph_value value = {name.text, name.length, role, operation, NULL};

    const dtm_view view = dtm_file_view(dtm_paddle_pir());
    const uint64_t rows = find_elements(type);
    dtm_row row;
    file->graph->graph.value_count++;
    file->graph->graph.unknown_value_count += !rows;
    for (uint32_t i = 0; i < ROWS_MAX; i++)
        if (rows >> i & 1 && dtm_row_at(&view, i, &row) == DTM_OK)
            dtm_add_graph_value(file, &row.dtype, value);
}
