/* What x86 kernels include. */
#ifndef DTM_X86_H
#define DTM_X86_H

#include "float_state.h"

#ifdef DTM_X86_KERNELS
#include <immintrin.h>
#endif
#endif
