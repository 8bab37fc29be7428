/* The descr of a .npy header: a type string such as '<f4', or the fields of a structured array. */
#ifndef DTM_FILES_DESCR_H
#define DTM_FILES_DESCR_H

#include "../entries.h"

#define DTM_ITEM_SIZE_UNKNOWN UINT64_MAX

/* Labels the entry, with a finding if NumPy would refuse the descr or unpickle the data. Returns
 * the bytes of one item, or DTM_ITEM_SIZE_UNKNOWN. */
uint64_t dtm_label_by_descr(dtm_entry *entry, dtm_slice descr);

#endif
