#include "tablegen.h"

static void write_bits(FILE *out, const uint8_t *bits, unsigned count)
{
    fputs(count ? ", {" : ", {0", out);
    for (unsigned i = 0; i < count; i++)
        fprintf(out, "%s%u", i ? ", " : "", bits[i]);
    fputc('}', out);
}

static void write_part(FILE *out, const dtm_stored_part *stored)
{
    const dtm_encoding_part *part = &stored->info;
    const dtm_tiling *tiling = &stored->tiling;
    fprintf(out, "    {{%u, %d, %d, %d, {%u", part->role, part->tensor, part->constant,
            part->stored_less, part->types[0]);
    for (size_t i = 1; part->types[i]; i++)
        fprintf(out, ", %u", part->types[i]);
    fprintf(out, "}, %u, %u, {%d, %d}, \"%s\", %u, %u, %u}, {%d, %u, %u, %u", part->carrier,
            part->carrier_axis, part->block.rows, part->block.columns, part->order,
            part->record_offset, part->record_bytes, part->record_stride, tiling->is_transposed,
            tiling->scatter, tiling->row_bit_count, tiling->column_bit_count);
    write_bits(out, tiling->row_bits, tiling->row_bit_count);
    write_bits(out, tiling->column_bits, tiling->column_bit_count);
    fprintf(out, ", %u}},\n", tiling->reversed);
}

static void write_encoding(FILE *out, const encoding *written, size_t index)
{
    const dtm_encoding_info *info = &written->info;
    const char *const texts[] = {info->name, info->family, info->label, info->source, info->note};
    fprintf(out, "\nstatic const dtm_stored_part encoding%zu_parts[] = {\n", index);
    for (uint32_t i = 0; i < info->part_count; i++)
        write_part(out, &written->parts[i]);
    fprintf(out, "};\nstatic const dtm_encoding_tensor encoding%zu_tensors[] = {", index);
    for (uint32_t i = 0; i < info->tensor_count; i++) {
        fputs(i ? ", {" : "{", out);
        write_string(out, written->tensors[i].names);
        fprintf(out, ", %u}", written->tensors[i].is_optional);
    }
    fprintf(out, "};\nstatic const dtm_encoding_info encoding%zu = {\n    ", index);
    for (size_t i = 0; i < DTM_COUNT(texts); i++) {
        write_string(out, texts[i]);
        fputs(", ", out);
    }
    fprintf(out, "%u, %u, %u, %u, {%d, %d},\n    {", info->is_run, info->part_count,
            info->tensor_count, info->record_columns, info->usual_block.rows,
            info->usual_block.columns);
    for (uint32_t i = 0; i < info->part_count; i++)
        fprintf(out, "%s&encoding%zu_parts[%u].info", i ? ", " : "", index, i);
    fputs("},\n    {", out);
    for (uint32_t i = 0; i < info->tensor_count; i++)
        fprintf(out, "%s&encoding%zu_tensors[%u]", i ? ", " : "", index, i);
    fputs("}};\n", out);
}

void write_encodings_source(FILE *out, const facts *all)
{
    const encoding_list *list = &all->encodings;
    fputs("#include \"../scaled/store.h\"\n", out);
    for (size_t i = 0; i < list->count; i++)
        write_encoding(out, &list->items[i], i);
    fputs("\nconst dtm_encoding_info *const dtm_builtin_encodings[] = {", out);
    for (size_t i = 0; i < list->count; i++)
        fprintf(out, "%s&encoding%zu,", i % 7 ? " " : "\n    ", i);
    fprintf(out, "\n};\nconst uint32_t dtm_builtin_encoding_count = %zu;\n", list->count);
}
