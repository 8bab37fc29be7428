/* gperf searches for the hash; its positions and weights are kept as data. One branch-free
 * evaluator (dtm_hash_slot) then serves every system, and the spellings are stored once. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tablegen.h"

/* The text at that index if it is the one that a lookup must find, else NULL. */
static const char *key_at(const dtm_system *system, uint32_t index)
{
    const dtm_spelling spelling = dtm_spelling_at(system, index);
    const char *text = system->text + spelling.text;
    return system->find_loaded(system, text, spelling.length) == index + 1 ? text : NULL;
}

/* The text of the hash function that gperf writes for the system's spellings. */
static const char *run_gperf(const dtm_system *system)
{
    static char source[1 << 20];
    FILE *keys = tmpfile();
    if (!keys)
        die("cannot make a temporary file");
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        if (key_at(system, i)) {
            write_string(keys, key_at(system, i));
            fputc('\n', keys);
        }
    }
    rewind(keys);
    char command[64];
    snprintf(command, sizeof command, "gperf --seven-bit --multiple-iterations=20 <&%d",
             fileno(keys));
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

static void read_weights(const char *function, perfect_hash *found)
{
    const char *table = strstr(function, "asso_values[] =");
    const char *at = table ? strchr(table, '{') : NULL;
    for (found->weight_count = 0;
         at && *at != '}' && found->weight_count < DTM_COUNT(found->weights);) {
        found->weights[found->weight_count++] = (uint16_t)strtoul(at + 1, NULL, 10);
        at = strpbrk(at + 1, ",}");
    }
    if (found->weight_count < 128)
        found->weight_count = 128;
}

/* Each use is "str[len - 1]", "str[3]" or "str[3]+1". */
static void read_positions(const char *function, dtm_name_hash *hash)
{
    hash->uses_length = strstr(function, "= len;") || strstr(function, "return len");
    for (const char *at = function; (at = strstr(at, ")str["));) {
        at += strlen(")str[");
        if (*at == 'l') {
            hash->uses_last = 1;
            continue;
        }
        if (hash->position_count == DTM_HASH_POSITIONS_MAX)
            die("gperf needs more than %d positions", DTM_HASH_POSITIONS_MAX);
        char *end;
        hash->positions[hash->position_count] = (uint8_t)strtoul(at, &end, 10);
        hash->shifts[hash->position_count++] =
            end[1] == '+' ? (uint8_t)strtoul(end + 1, NULL, 10) : 0;
    }
}

void find_perfect_hash(const dtm_system *system, perfect_hash *found)
{
    memset(found, 0, sizeof *found);
    dtm_name_hash *hash = &found->hash;
    const char *function = run_gperf(system);
    read_weights(function, found);
    read_positions(function, hash);
    hash->weights = found->weights;
    /* The slots come from the library's own evaluator, which also proves the reading above. */
    for (uint32_t i = 0; i < system->spelling_count; i++) {
        const char *key = key_at(system, i);
        if (!key)
            continue;
        const uint32_t slot = dtm_hash_slot(hash, key, strlen(key));
        if (slot >= DTM_COUNT(found->slots) || found->slots[slot])
            die("the hash that gperf found for %s is not perfect", system->info.name);
        found->slots[slot] = (uint16_t)(i + 1);
        if (slot >= hash->slot_count)
            hash->slot_count = (uint16_t)(slot + 1);
    }
}
