#include "model.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_folder(data, size, (const char *const[]){"model.safetensors", "config.json", NULL});
}
