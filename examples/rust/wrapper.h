#include <dtypemap/dtypemap.h>
