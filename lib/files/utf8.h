#ifndef DTM_FILES_UTF8_H
#define DTM_FILES_UTF8_H

#include "base.h"

/* Strictly: no overlong form, surrogate or code point past U+10FFFF. NUL is allowed. */
bool dtm_is_utf8(dtm_slice text);

#endif
