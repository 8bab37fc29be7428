/* Writes .npy version 1.0, little-endian and row-major, as numpy.save would. */
#include "../write.h"
#include "npy.h"

enum { LEAD_SIZE = 10, ALIGNMENT = 64 };

/* NumPy multiplies the item size by every dimension but a 0. */
bool dtm_numpy_refuses_shape(const dtm_shape *shape, unsigned element_bits)
{
    uint64_t product = element_bits / 8;
    for (uint32_t i = 0; i < shape->rank; i++)
        if (shape->dims[i] && __builtin_mul_overflow(product, shape->dims[i], &product))
            return true;
    return product > INT64_MAX;
}

size_t dtm_make_npy_header(const dtm_plan *plan, char header[DTM_NPY_HEADER_MAX])
{
    char typestr[DTM_NAME_MAX];
    const bool spelled =
        dtm_spell(&plan->to, "typestr", strlen("typestr"), typestr, NULL) == DTM_OK;
    dtm_writer writer = dtm_writer_on(header, DTM_NPY_HEADER_MAX);
    dtm_write(&writer, "%-*s{'descr': '%s', 'fortran_order': False, 'shape': (", LEAD_SIZE,
              DTM_NPY_MAGIC, spelled ? typestr : plan->to.name);
    for (uint32_t i = 0; i < plan->shape.rank; i++)
        dtm_write(&writer, "%s%" PRIu64, i ? ", " : "", plan->shape.dims[i]);
    dtm_write(&writer, "%s), }", plan->shape.rank == 1 ? "," : "");
    dtm_write(&writer, "%*s\n", (int)(ALIGNMENT - 1 - writer.length % ALIGNMENT), "");
    const size_t length = writer.length - LEAD_SIZE;
    const uint8_t version_and_length[] = {1, 0, (uint8_t)length, (uint8_t)(length >> 8)};
    memcpy(header + strlen(DTM_NPY_MAGIC), version_and_length, sizeof version_and_length);
    return writer.length;
}

static dtm_status write_array(dtm_write_task *task, FILE *stream, void *transfer)
{
    dtm_plan plan;
    char header[DTM_NPY_HEADER_MAX];
    DTM_TRY(dtm_task_plan(task, transfer, &plan));
    if (plan.tag[0])
        dtm_warn(task->warnings, "tag", task->transfers[0].tensor,
                 "a .npy file cannot record a tag; read it with --holds %s, or write .npz",
                 plan.tag);
    if (task->file->metadata.count && !(task->options->flags & DTM_WRITE_NO_METADATA))
        dtm_warn(task->warnings, "metadata", NULL,
                 "a .npy file cannot keep the metadata; write .npz, or give --drop-metadata");
    fwrite(header, dtm_make_npy_header(&plan, header), 1, stream);
    return dtm_write_data(task, transfer, stream);
}

dtm_status dtm_write_npy(dtm_write_task *task)
{
    if (task->count != 1)
        return dtm_fail_at(dtm_in_task(task, NULL), DTM_INVALID,
                           "a .npy file holds one tensor, not %zu; choose only one, or write .npz",
                           task->count);
    dtm_output *output;
    DTM_TRY(dtm_output_create(task, task->path, &output));
    return dtm_output_fill(task, output, write_array, task->transfers);
}
