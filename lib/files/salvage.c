#include "salvage.h"

void dtm_note_flaw(dtm_file *file, dtm_error_site where, const char *remedy, const char *format,
                   ...)
{
    dtm_error flaw;
    va_list arguments;
    va_start(arguments, format);
    where.error = &flaw;
    dtm_fail_with(where, DTM_DAMAGED, format, arguments);
    va_end(arguments);
    if (!file->first_flaw)
        file->first_flaw = dtm_arena_text(file, dtm_slice_of(flaw.message)).text;
    dtm_add_finding(file, NULL, DTM_WARNING, DTM_FINDING_SALVAGED, "%s; %s", flaw.message, remedy);
}

/* A writer that got one size wrong may have misplaced any tensor. */
static const dtm_file_finding *find_doubt(const dtm_file *file)
{
    for (size_t i = 0; i < file->findings.count; i++) {
        const dtm_file_finding *finding = file->findings.items[i];
        if (finding->tensor && strcmp(finding->kind, "size") == 0)
            return finding;
    }
    return NULL;
}

dtm_status dtm_judge_flaws(const dtm_file *file, bool may_salvage, dtm_error *error)
{
    if (!file->first_flaw)
        return DTM_OK;
    const dtm_file_finding *doubt = find_doubt(file);
    if (doubt)
        return dtm_fail(error, DTM_DAMAGED, "%s; and the tensor %s is in doubt: %s",
                        file->first_flaw, dtm_quote(dtm_name_of(doubt->tensor)).text,
                        doubt->message);
    return may_salvage
               ? DTM_OK
               : dtm_fail(error, DTM_DAMAGED, "%s; dtypemap convert --salvage writes a clean copy",
                          file->first_flaw);
}
