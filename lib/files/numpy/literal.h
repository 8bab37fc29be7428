/* Python literals, as a .npy header has them. */
#ifndef DTM_FILES_LITERAL_H
#define DTM_FILES_LITERAL_H

#include "../base.h"

/* Takes one literal off `rest`, up to a comma or colon outside quotes and brackets. */
dtm_slice dtm_next_literal(dtm_slice *rest);

/* Each takes the outer brackets or quotes off the text, and is false if it has none. */
bool dtm_unwrap(dtm_slice *text, char open, char close);
bool dtm_strip_quotes(dtm_slice *text);

/* Reads a whole number, which Python 2 wrote as 3L. */
bool dtm_read_python_int(dtm_slice text, uint64_t *value);

#endif
