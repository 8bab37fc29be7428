/* Rows that contradict each other. The limit on rows keeps comparing every pair quick. */
#include "builder.h"

/* Whether some version, on some platform, has both rows. */
static bool rows_coexist(const dtm_builder *builder, const dtm_stored_row *a,
                         const dtm_stored_row *b)
{
    const dtm_span *first = &builder->spans[a->span], *second = &builder->spans[b->span];
    bool overlap = !builder->system.scale_count;
    for (int scale = 0; scale < builder->system.scale_count; scale++)
        overlap =
            overlap || ((!first->until[scale] || second->since[scale] < first->until[scale]) &&
                        (!second->until[scale] || first->since[scale] < second->until[scale]));
    return overlap && (a->platforms & b->platforms);
}

static void write_meaning(dtm_writer *writer, const dtm_builder *builder,
                          const dtm_table_context *context, const dtm_stored_row *row)
{
    dtm_write(writer, "%s", builder->text + row->name);
    if (row->code != DTM_NO_CODE)
        dtm_write(writer, " = %ld", (long)row->code);
    dtm_write(writer, " (%s%s%s)", row->type ? context->types[row->type].name : "no type",
              row->packing ? " " : "", dtm_packing_name(row->packing));
}

static void reject_pair(const dtm_builder *builder, dtm_tsv *tsv, const dtm_table_context *context,
                        uint32_t earlier, uint32_t later, const char *subject, const char *fault)
{
    if (!rows_coexist(builder, &builder->rows[earlier], &builder->rows[later]))
        return;
    tsv->line = builder->row_lines[later];
    dtm_writer writer = dtm_tsv_fault(tsv, DTM_DAMAGED);
    dtm_write(&writer, "%s %s: ", subject, fault);
    write_meaning(&writer, builder, context, &builder->rows[later]);
    dtm_write(&writer, " here, and ");
    write_meaning(&writer, builder, context, &builder->rows[earlier]);
    dtm_write(&writer, " on line %lu", (unsigned long)builder->row_lines[earlier]);
}

static void check_spellings(const dtm_builder *builder, dtm_tsv *tsv,
                            const dtm_table_context *context)
{
    const dtm_system *system = &builder->system;
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        const dtm_spelling b = dtm_spelling_at(system, i);
        if (system->find(system, builder->text + b.text, b.length) == i + 1)
            continue; /* each pair is met from its other side */
        for (uint32_t j = 0; j < system->spelling_count && !tsv->status; j++) {
            const dtm_spelling a = dtm_spelling_at(system, j);
            const dtm_stored_row *first = &builder->rows[a.row], *second = &builder->rows[b.row];
            if (a.text == b.text &&
                (!dtm_same_meaning(first, second) || first->code != second->code))
                reject_pair(builder, tsv, context, a.row < b.row ? a.row : b.row,
                            a.row < b.row ? b.row : a.row, builder->text + a.text,
                            "has two meanings");
        }
    }
}

void dtm_reject_conflicts(const dtm_builder *builder, dtm_tsv *tsv,
                          const dtm_table_context *context)
{
    const bool triples = builder->system.info.syntax == DTM_SYNTAX_TRIPLE;
    check_spellings(builder, tsv, context);
    for (uint32_t later = 0; later < builder->system.info.row_count; later++) {
        for (uint32_t earlier = 0; earlier < later && !tsv->status; earlier++) {
            const dtm_stored_row *a = &builder->rows[earlier], *b = &builder->rows[later];
            const bool same_number =
                a->code != DTM_NO_CODE && a->code == b->code && (!triples || a->bits == b->bits);
            if (same_number && !dtm_same_meaning(a, b))
                reject_pair(builder, tsv, context, earlier, later, "the number",
                            "has two meanings");
            else if (dtm_is_emitted(a) && dtm_is_emitted(b) && dtm_same_meaning(a, b))
                reject_pair(builder, tsv, context, earlier, later, context->types[a->type].name,
                            "has two rows to emit, so correct one or give it the role alias");
            else if (a->family && a->family == b->family &&
                     !((a->flags | b->flags) & (DTM_DTYPE_ALIAS | DTM_DTYPE_PLACEHOLDER)))
                reject_pair(builder, tsv, context, earlier, later,
                            context->families[a->family].name,
                            "has two rows to emit, so correct one or give it the role alias");
        }
    }
}
