#include "model.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_model(
        data, size, (const char *const[]){"m-00001-of-00002.gguf", "m-00002-of-00002.gguf", NULL});
}
