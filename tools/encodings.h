/* The generator's part for encodings.tsv and declarations.tsv. */
#ifndef TABLEGEN_ENCODINGS_H
#define TABLEGEN_ENCODINGS_H

#include "../lib/scaled/store.h"
#include "../lib/table/reader.h"

enum { ENCODINGS_MAX = 256 };

typedef struct encoding {
    dtm_encoding_info info; /* without its pointers to these */
    dtm_stored_part parts[DTM_PARTS_MAX];
    dtm_encoding_tensor tensors[DTM_PARTS_MAX];
} encoding;

typedef struct encoding_list {
    encoding items[ENCODINGS_MAX];
    size_t count;
    char declarations[1 << 16]; /* as C */
} encoding_list;

/* A faulty table ends the program. */
void read_encodings(const char *path, dtm_slice text, const dtm_table_context *context,
                    encoding_list *list);

void read_declarations(const char *path, dtm_slice text, encoding_list *list);

/* NULL if there is none. */
const encoding *find_encoding(const encoding_list *list, dtm_slice name);

#endif
