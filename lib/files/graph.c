#include "graph.h"

#include "../operators/schemas.h"

typedef struct value_list {
    dtm_graph_type type; /* first, so that either pointer gives the other */
    dtm_graph_value *last_outer, *last_inner;
} value_list;

dtm_graph_summary *dtm_new_graph(dtm_file *file)
{
    return file->graph = dtm_arena_alloc(file, sizeof *file->graph);
}

static value_list *list_for(dtm_file *file, const dtm_dtype *dtype)
{
    dtm_graph_summary *summary = file->graph;
    for (size_t i = 0; i < summary->types.count; i++) {
        value_list *list = summary->types.items[i];
        if (list->type.dtype.row == dtype->row)
            return list;
    }
    value_list *list = dtm_arena_alloc(file, sizeof *list);
    if (!list)
        return NULL;
    list->type.dtype = *dtype;
    dtm_list_add(file, &summary->types, list);
    summary->graph.types = (const dtm_graph_type *const *)summary->types.items;
    summary->graph.type_count = summary->types.count;
    return list;
}

void dtm_add_graph_value(dtm_file *file, const dtm_dtype *dtype, dtm_graph_value value)
{
    value_list *list = list_for(file, dtype);
    dtm_graph_value *added = dtm_arena_alloc(file, sizeof *added);
    if (!list || !added)
        return;
    *added = value;
    /* The model's inputs and outputs go before all other values. */
    const bool is_inner = strcmp(value.role, "value") == 0;
    dtm_graph_value *before = is_inner && list->last_inner ? list->last_inner : list->last_outer;
    const dtm_graph_value **link = before ? &before->next : &list->type.first;
    added->next = *link;
    *link = added;
    *(is_inner ? &list->last_inner : &list->last_outer) = added;
    list->type.value_count++;
}

const dtm_graph *dtm_file_graph(const dtm_file *file)
{
    return file->graph ? &file->graph->graph : NULL;
}

dtm_status dtm_graph_type_map(const dtm_graph_type *type, const dtm_view *to, uint32_t allow,
                              dtm_plan *plan)
{
    const dtm_request request = {.allow = allow, .label_only = 1};
    return dtm_map_tensor(&type->dtype, to, &request, plan);
}

dtm_status dtm_graph_check_versions(const dtm_graph *graph, const dtm_view *to, dtm_error *error)
{
    char target[2 * DTM_NAME_MAX], excess[256] = "";
    if (!to->system)
        return dtm_fail(error, DTM_INVALID, "the view has no system");
    const dtm_onnx_limits limits = dtm_onnx_limits_of(to);
    const struct {
        const char *name;
        uint64_t has, limit;
    } scales[] = {{"IR version", graph->ir_version, limits.ir},
                  {"opset", graph->opset, limits.opset},
                  {"ai.onnx.ml opset", graph->ml_opset, limits.ml_opset}};
    dtm_writer writer = dtm_writer_on(excess, sizeof excess);
    for (size_t i = 0; i < sizeof scales / sizeof scales[0]; i++)
        if (scales[i].limit && scales[i].has > scales[i].limit)
            dtm_write(&writer, "%sits %s is %" PRIu64 ", and the limit is %" PRIu64,
                      writer.length ? "; " : "", scales[i].name, scales[i].has, scales[i].limit);
    if (!writer.length)
        return DTM_OK;
    dtm_view_name(to, target, sizeof target);
    return dtm_fail(error, DTM_REFUSED,
                    "the model is too new for %s: %s; export it again for that version", target,
                    excess);
}

static const char *plural(uint64_t count) { return count == 1 ? "" : "s"; }

size_t dtm_graph_unchecked(const dtm_graph *graph, const dtm_view *to, char *out, size_t size)
{
    const dtm_graph_summary *summary = (const dtm_graph_summary *)graph;
    dtm_writer writer = dtm_writer_on(out, size);
    dtm_write(&writer, "the graph's shapes and structure; ");
    if (summary->unchecked_operator)
        dtm_write(&writer, "%" PRIu64 " node%s with unknown type constraints (first %s); ",
                  graph->unchecked_node_count, plural(graph->unchecked_node_count),
                  summary->unchecked_operator);
    else if (graph->unchecked_node_count)
        dtm_write(&writer, "the type constraints of its operators; ");
    if (graph->unknown_value_count)
        dtm_write(&writer, "%" PRIu64 " value%s of unknown type; ", graph->unknown_value_count,
                  plural(graph->unknown_value_count));
    if (to && to->system) {
        char target[2 * DTM_NAME_MAX];
        dtm_view_name(to, target, sizeof target);
        const dtm_onnx_limits limits = dtm_onnx_limits_of(to);
        if (graph->ir_version && !limits.ir && !limits.opset)
            dtm_write(&writer, "whether %s reads this IR version and opset; ", target);
        if (summary->has_containers)
            dtm_write(&writer, "whether %s has sequences, maps and optionals; ", target);
    }
    dtm_write(&writer, "whether a runtime has a kernel for each operator and type");
    return writer.length;
}
