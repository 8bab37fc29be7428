/* What the fuzz targets of the model file readers share. */
#ifndef FUZZ_MODEL_H
#define FUZZ_MODEL_H

#include "fuzz.h"

/* Saves the input as files with these names (the list ends in NULL), opens the first, and reads,
 * compares, converts and corrects its tensors. The line "--next--" parts the input into files. */
int fuzz_model(const uint8_t *data, size_t size, const char *const *names);

/* The same for a model's folder, whose scaled weights are recognised and dequantised. */
int fuzz_folder(const uint8_t *data, size_t size, const char *const *names);

#endif
