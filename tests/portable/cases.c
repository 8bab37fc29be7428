/* cast_cases.tsv, through the library. Each value fills a buffer, so every kernel sees it. */
#include "portable.h"

enum { COPIES = 64 };

static dtm_type type_named(const char *text)
{
    const char *colon = strchr(text, ':');
    dtm_view view;
    dtm_dtype dtype;
    if (!colon)
        return dtm_type_find(TEXT(text));
    REQUIRE(dtm_view_parse(text, (size_t)(colon - text), NULL, 0, &view, NULL) == DTM_OK &&
                dtm_parse(&view, TEXT(colon + 1), &dtype) == DTM_OK,
            "%s", text);
    return dtype.type;
}

static dtm_conversion read_arguments(char *arguments, dtm_scalar *value)
{
    dtm_type from = DTM_TYPE_FLOAT64, to = DTM_TYPE_NONE;
    dtm_rule rule = {0};
    const bool as_bits = strstr(arguments, "--bits");
    const char *text = strtok(arguments + strlen("cast "), " ");
    for (const char *option; (option = strtok(NULL, " "));) {
        const char *word = strcmp(option, "--bits") ? strtok(NULL, " ") : "";
        if (strcmp(option, "--from") == 0)
            from = type_named(word);
        else if (strcmp(option, "--to") == 0)
            to = type_named(word);
        else if (word[0])
            REQUIRE(dtm_rule_set(&rule, option + 2, TEXT(word), NULL) == DTM_OK, "%s", word);
    }
    *value = (dtm_scalar){.type = from, .bits = {strtoull(text, NULL, 16)}};
    REQUIRE(as_bits || dtm_scalar_parse(from, TEXT(text), NULL, value, NULL, NULL) == DTM_OK, "%s",
            text);
    dtm_conversion conversion = conversion_of(from, to, 0, 0);
    conversion.rule = rule;
    return conversion;
}

static void run_case(char *arguments, bool refused, uint64_t bits)
{
    dtm_scalar value, cast;
    const dtm_conversion conversion = read_arguments(arguments, &value);
    uint64_t in[COPIES];
    for (size_t i = 0; i < COPIES; i++)
        REQUIRE(dtm_scalar_store(&value, &conversion.from_layout, in, sizeof in, i) == DTM_OK,
                "store");
    REQUIRE(compare_kernels(conversion, in, COPIES) == (refused ? 0 : COPIES), "%s",
            described(&conversion));
    if (refused)
        return;
    const result expected = expected_result(conversion, in, COPIES);
    REQUIRE(dtm_scalar_load(conversion.to, &conversion.to_layout, expected.bytes, expected.size,
                            COPIES - 1, &cast) == DTM_OK &&
                cast.bits[0] == bits,
            "%s must give %" PRIx64, described(&conversion), bits);
    free(expected.bytes);
}

void test_cast_cases(const char *path)
{
    FILE *file = fopen(path, "r");
    REQUIRE(file, "cannot read %s", path);
    char line[512], arguments[256], status[8], bits[32];
    size_t count = 0;
    while (fgets(line, sizeof line, file)) {
        if (strncmp(line, "cast ", 5) != 0)
            continue;
        REQUIRE(sscanf(line, "%255[^\t]%7s%31s", arguments, status, bits) == 3, "%s", line);
        run_case(arguments, status[0] != '0', strtoull(bits, NULL, 16));
        count++;
    }
    fclose(file);
    REQUIRE(count, "no cases in %s", path);
}
