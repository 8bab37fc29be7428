/* All of libdtypemap. */
#ifndef DTYPEMAP_DTYPEMAP_H
#define DTYPEMAP_DTYPEMAP_H

#include "arrays.h"
#include "audit.h"
#include "names.h"
#include "operators.h"
#include "plan.h"
#include "scaled.h"
#include "table.h"
#include "values.h"

#endif
