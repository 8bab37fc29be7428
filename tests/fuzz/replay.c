/* Runs a fuzz target on the files that are named, where libFuzzer does not supply main. */
#include "fuzz.h"

#ifndef WITH_LIBFUZZER
static void replay(const char *path)
{
    FILE *file = fopen(path, "rb");
    FUZZ_REQUIRE(file && fseek(file, 0, SEEK_END) == 0);
    const long size = ftell(file);
    FUZZ_REQUIRE(size >= 0 && fseek(file, 0, SEEK_SET) == 0);
    /* No spare byte, so that a sanitizer sees a read past the end. */
    uint8_t *data = malloc(size ? (size_t)size : 1);
    FUZZ_REQUIRE(data && fread(data, 1, (size_t)size, file) == (size_t)size);
    fclose(file);
    LLVMFuzzerTestOneInput(data, (size_t)size);
    free(data);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "%s\n", argv[i]);
        replay(argv[i]);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
#endif
