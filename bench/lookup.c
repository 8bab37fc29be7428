/* Lookups against what people write by hand, on identifiers in random order. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <dtypemap/dtypemap.h>
#include <uthash.h>

/* Enough queries that no branch predictor learns their order. */
enum { QUERY_COUNT = 1 << 16, ROUNDS = 300, NAMES_MAX = 256 };

#define NOT_INLINED __attribute__((noinline))

typedef struct entry {
    char name[DTM_NAME_MAX];
    size_t length;
    dtm_type type;
    UT_hash_handle hh;
} entry;

static entry entries[NAMES_MAX], *by_name;
static size_t entry_count;
static struct {
    uint8_t index, length;
} name_queries[QUERY_COUNT];
static char query_texts[NAMES_MAX][DTM_NAME_MAX]; /* apart from the tables, as in a file */
static int32_t code_queries[QUERY_COUNT];
static dtm_view view;

static uint32_t random_below(size_t limit)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((state >> 33) % limit);
}

NOT_INLINED static dtm_type strcmp_chain(const char *name)
{
    for (size_t i = 0; i < entry_count; i++)
        if (strcmp(name, entries[i].name) == 0)
            return entries[i].type;
    return DTM_TYPE_NONE;
}

NOT_INLINED static dtm_type uthash_lookup(const char *name, size_t length)
{
    const entry *found;
    HASH_FIND(hh, by_name, name, (unsigned)length, found);
    return found ? found->type : DTM_TYPE_NONE;
}

/* ONNX to torch, as an importer has it. */
NOT_INLINED static int32_t hand_written_switch(int32_t code)
{
    // clang-format off
    switch (code) {
    case 1: return 6;    case 2: return 0;    case 3: return 1;    case 4: return 27;
    case 5: return 2;    case 6: return 3;    case 7: return 4;    case 9: return 11;
    case 10: return 5;   case 11: return 7;   case 12: return 28;  case 13: return 29;
    case 14: return 9;   case 15: return 10;  case 16: return 15;  case 17: return 24;
    case 18: return 26;  case 19: return 23;  case 20: return 25;  case 24: return 44;
    default: return DTM_NO_CODE;
    }
    // clang-format on
}

/* Each contender answers every query, and returns a checksum of its answers. */
#define CONTENDER(name, answer)                                                                    \
    static uint64_t name(void)                                                                     \
    {                                                                                              \
        uint64_t sum = 0;                                                                          \
        for (size_t i = 0; i < QUERY_COUNT; i++)                                                   \
            sum += (uint32_t)(answer);                                                             \
        return sum;                                                                                \
    }

#define QUERY_TEXT query_texts[name_queries[i].index]

static dtm_dtype parsed;
static int32_t mapped;
static const dtm_system *onnx, *torch;

CONTENDER(by_strcmp, strcmp_chain(QUERY_TEXT))
CONTENDER(by_uthash, uthash_lookup(QUERY_TEXT, name_queries[i].length))
CONTENDER(by_parse,
          dtm_parse(&view, QUERY_TEXT, name_queries[i].length, &parsed) == DTM_OK ? parsed.type : 0)
CONTENDER(by_switch, hand_written_switch(code_queries[i]))
CONTENDER(by_map_code,
          (dtm_map_code(onnx, code_queries[i], torch, &mapped) == DTM_UNKNOWN ? 0 : mapped))

/* The best time of each, in nanoseconds a query. Turns alternate, so all meet the same machine. */
static void race(uint64_t (*const *contenders)(void), size_t count, double *best)
{
    const uint64_t expected = contenders[0]();
    for (size_t turn = 0; turn < ROUNDS * count; turn++) {
        struct timespec start, end;
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
        const uint64_t answers = contenders[turn % count]();
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
        if (answers != expected) {
            fputs("the contenders disagree\n", stderr);
            exit(1);
        }
        const double each =
            ((double)(end.tv_sec - start.tv_sec) * 1e9 + (double)(end.tv_nsec - start.tv_nsec)) /
            QUERY_COUNT;
        if (turn < count || each < best[turn % count])
            best[turn % count] = each;
    }
}

static void race_names(const dtm_system *system)
{
    dtm_row row;
    view = (dtm_view){.system = system};
    HASH_CLEAR(hh, by_name);
    entry_count = 0;
    for (uint32_t i = 0; dtm_row_at(&view, i, &row) == DTM_OK; i++) {
        if (!row.in_view || !row.dtype.type)
            continue;
        entry *added = &entries[entry_count];
        *added = (entry){.length = strlen(row.dtype.name), .type = row.dtype.type};
        memcpy(added->name, row.dtype.name, DTM_NAME_MAX);
        memcpy(query_texts[entry_count++], row.dtype.name, DTM_NAME_MAX);
        HASH_ADD(hh, by_name, name, (unsigned)added->length, added);
    }
    for (size_t i = 0; entry_count && i < QUERY_COUNT; i++) {
        name_queries[i].index = (uint8_t)random_below(entry_count);
        name_queries[i].length = (uint8_t)entries[name_queries[i].index].length;
    }
    double best[3];
    race((uint64_t(*const[])(void)){by_parse, by_strcmp, by_uthash}, 3, best);
    printf("| `dtm_parse`, %zu %s names | %.1f ns | %.1fx as fast as a `strcmp` chain, %.1fx as "
           "uthash | 2x, 2x |\n",
           entry_count, dtm_system_get(system)->name, best[0], best[1] / best[0],
           best[2] / best[0]);
}

static void race_codes(void)
{
    dtm_row row;
    view = (dtm_view){.system = onnx = dtm_onnx()};
    torch = dtm_torch();
    for (size_t i = 0; i < QUERY_COUNT; i++)
        if (dtm_row_at(&view, random_below(dtm_system_get(onnx)->row_count), &row) == DTM_OK)
            code_queries[i] = row.dtype.code;
    double best[2];
    race((uint64_t(*const[])(void)){by_map_code, by_switch}, 2, best);
    printf("| `dtm_map_code`, onnx to torch | %.1f ns | %.2fx the time of a `switch` | 2x |\n",
           best[0], best[0] / best[1]);
}

int main(void)
{
    puts("| Job | Time | Against the peers | Target |\n|---|---|---|---|");
    race_names(dtm_safetensors());
    race_names(dtm_onnx());
    race_names(dtm_torch());
    race_names(dtm_numpy());
    race_codes();
    return 0;
}
