/* Pieces of C source. */
#include <ctype.h>

#include "tablegen.h"

void write_string(FILE *out, const char *text)
{
    fputc('"', out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == '"' || *at == '\\')
            fprintf(out, "\\%c", *at);
        else if (*at < ' ' || *at > '~' || (*at == '?' && at[1] == '?')) /* no trigraphs */
            fprintf(out, "\\%03o", *at);
        else
            fputc(*at, out);
    }
    fputc('"', out);
}

void write_identifier(FILE *out, const char *name, bool upper)
{
    for (; *name; name++)
        fputc(*name == '-' ? '_' : upper ? toupper((unsigned char)*name) : *name, out);
}

void write_named(FILE *out, const dtm_system *system, const char *pattern)
{
    for (; *pattern; pattern++) {
        if (*pattern == '@')
            write_identifier(out, system->info.name, false);
        else
            fputc(*pattern, out);
    }
}

void write_array(FILE *out, const dtm_system *system, const char *declaration,
                 const uint16_t *numbers, size_t count)
{
    fputs("static const ", out);
    write_named(out, system, declaration);
    fputs("[] DTM_TIGHT = {", out);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s%d,", i % 20 ? " " : "\n    ",
                declaration[0] == 'u' ? numbers[i] : (int16_t)numbers[i]);
    fputs("\n};\n", out);
}
