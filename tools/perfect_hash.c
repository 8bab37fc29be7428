/* gperf searches for the hash, and its positions and weights are written out as a function of our
 * own. Names come in random lengths, so gperf's switch on the length would mispredict. Instead it
 * is given keys of one length: the text's length, the text, and the text backwards, both padded
 * with their last character. Any character of such a key is then one load, without a branch. */
#include <stdlib.h>
#include <string.h>

#include "tablegen.h"

enum { KEY_LENGTH = 1 + 2 * DTM_NAME_MAX };

/* A text's slot is the sum of the weights of a few characters of its key, each plus its shift. */
typedef struct perfect_hash {
    size_t positions[KEY_LENGTH], shifts[KEY_LENGTH];
    uint16_t weights[256], slots[UINT16_MAX];
    size_t position_count, weight_count, slot_count;
} perfect_hash;

/* Makes the key of a spelling, unless lookups find another spelling of the same text. */
static bool make_key(const dtm_system *system, uint32_t index, char key[KEY_LENGTH + 1])
{
    const dtm_spelling spelling = dtm_spelling_at(system, index);
    const char *text = system->text + spelling.text;
    key[0] = (char)spelling.length;
    for (size_t i = 0; i < DTM_NAME_MAX; i++) {
        key[1 + i] = (char)dtm_from_start(text, spelling.length, i);
        key[1 + DTM_NAME_MAX + i] = (char)dtm_from_end(text, spelling.length, i);
    }
    key[KEY_LENGTH] = '\0';
    return system->find(system, text, spelling.length) == index + 1;
}

/* The text of the hash function that gperf writes for the system's keys. */
static const char *run_gperf(const dtm_system *system)
{
    static char source[1 << 20];
    char key[KEY_LENGTH + 1], command[64];
    FILE *keys = tmpfile();
    if (!keys)
        die("cannot make a temporary file");
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        if (make_key(system, i, key)) {
            write_string(keys, key);
            fputc('\n', keys);
        }
    }
    rewind(keys);
    snprintf(command, sizeof command, "gperf --seven-bit --no-strlen -m 10 <&%d", fileno(keys));
    FILE *output = popen(command, "r"); // NOLINT(cert-env33-c): the command has no outside text
    const size_t length = output ? fread(source, 1, sizeof source - 1, output) : 0;
    source[length] = '\0';
    char *start = strstr(source, "\nhash ("), *end = start ? strstr(start, "\n}\n") : NULL;
    if (!output || pclose(output) || !end)
        die("gperf failed on the spellings of %s; is it installed?", system->info.name);
    fclose(keys);
    *end = '\0';
    return start;
}

static void read_weights(const char *function, perfect_hash *hash)
{
    const char *table = strstr(function, "asso_values[] =");
    const char *at = table ? strchr(table, '{') : NULL;
    while (at && *at != '}' && hash->weight_count < DTM_COUNT(hash->weights)) {
        hash->weights[hash->weight_count++] = (uint16_t)strtoul(at + 1, NULL, 10);
        at = strpbrk(at + 1, ",}");
    }
    if (hash->weight_count < 128)
        hash->weight_count = 128;
}

/* Each use is "str[3]", "str[3]+1" or "str[len - 1]". */
static void read_positions(const char *function, perfect_hash *hash)
{
    for (const char *at = function;
         hash->position_count < KEY_LENGTH && (at = strstr(at, ")str["));) {
        at += strlen(")str[");
        const char *end = strchr(at, ']');
        hash->positions[hash->position_count] = *at == 'l' ? KEY_LENGTH - 1 : strtoul(at, NULL, 10);
        hash->shifts[hash->position_count++] =
            end && end[1] == '+' ? strtoul(end + 1, NULL, 10) : 0;
    }
}

/* Placing every key also proves that gperf's output was read right. */
static void fill_slots(const dtm_system *system, perfect_hash *hash)
{
    char key[KEY_LENGTH + 1];
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        if (!make_key(system, i, key))
            continue;
        size_t slot = 0;
        for (size_t j = 0; j < hash->position_count; j++)
            slot += hash->weights[(size_t)key[hash->positions[j]] + hash->shifts[j]];
        if (slot >= DTM_COUNT(hash->slots) || hash->slots[slot])
            die("the hash that gperf found for %s is not perfect", system->info.name);
        hash->slots[slot] = (uint16_t)(i + 1);
        if (slot >= hash->slot_count)
            hash->slot_count = slot + 1;
    }
}

static void write_function(FILE *out, const dtm_system *system, const perfect_hash *hash)
{
    write_named(
        out, system,
        "static uint32_t @_find(const dtm_system *system, const char *text, size_t length)\n{\n"
        "    size_t slot = 0;\n    (void)system, (void)text, (void)length, (void)@_weights;\n");
    for (size_t i = 0; i < hash->position_count; i++) {
        const size_t position = hash->positions[i];
        write_named(out, system, "    slot += @_weights[");
        if (position)
            fprintf(out, "dtm_from_%s(text, length, %zu)",
                    position <= DTM_NAME_MAX ? "start" : "end", (position - 1) % DTM_NAME_MAX);
        else
            fputs("length", out);
        fprintf(out, " + %zu];\n", hash->shifts[i]);
    }
    write_named(out, system, "    return slot < DTM_COUNT(@_slots) ? @_slots[slot] : 0;\n}\n");
}

void write_perfect_hash(FILE *out, const dtm_system *system)
{
    static perfect_hash hash;
    memset(&hash, 0, sizeof hash);
    const char *function = run_gperf(system);
    read_weights(function, &hash);
    read_positions(function, &hash);
    fill_slots(system, &hash);
    /* No weight is above the slot count. */
    const bool small = hash.slot_count <= UINT8_MAX;
    write_array(out, system, small ? "uint8_t @_weights" : "uint16_t @_weights", hash.weights,
                hash.weight_count);
    write_array(out, system,
                system->spelling_count <= UINT8_MAX ? "uint8_t @_slots" : "uint16_t @_slots",
                hash.slots, hash.slot_count);
    write_function(out, system, &hash);
}
