/* The table generator: reads tables/ through lib/table, and writes the lookups as C. */
#ifndef TABLEGEN_H
#define TABLEGEN_H

#include <stdio.h>

#include "../lib/table/builder.h"
#include "../lib/table/read_cast_rules.h"
#include "encodings.h"

enum { SYSTEMS_MAX = 128, INFORMAL_MAX = 256 };

typedef struct informal_row {
    dtm_informal_name meaning;
    char who[48];
} informal_row;

/* Everything that was read. */
typedef struct facts {
    const char *folder;
    dtm_type_info types[DTM_TYPES_MAX + 1];
    const dtm_system *systems[SYSTEMS_MAX];
    dtm_table_context context;
    dtm_rule_list cast_rules;
    encoding_list encodings;
    dtm_family families[DTM_FAMILIES_MAX + 1];
    informal_row informal[INFORMAL_MAX];
    size_t informal_count;
    uint64_t checksum;
} facts;

/* tablegen.c */
__attribute__((noreturn)) DTM_PRINTF(1) void die(const char *format, ...);

/* read_facts.c. A faulty table ends the program. */
void read_facts(const char *folder, facts *all);
void free_facts(facts *all);

/* names.c. Each reader takes the current row of its table. */
void read_family(dtm_tsv *tsv, facts *all);
void read_informal_name(dtm_tsv *tsv, facts *all);
void read_reserved_system(dtm_tsv *tsv, facts *all);
void check_nicknames(const facts *all);

/* perfect_hash.c */
void write_perfect_hash(FILE *out, const dtm_system *system); /* as SYSTEM_find */

/* write_c.c */
void write_string(FILE *out, const char *text);

/* Writes `name` as part of a C identifier. */
void write_identifier(FILE *out, const char *name, bool upper);

/* Writes `pattern` with the system's name, as C has it, for each @. */
void write_named(FILE *out, const dtm_system *system, const char *pattern);

/* Writes a constant array, declared by a pattern such as "int16_t @_codes". */
void write_array(FILE *out, const dtm_system *system, const char *declaration,
                 const uint16_t *numbers, size_t count);

/* Each writes one generated file. */
void write_type_ids_header(FILE *out, const facts *all);
void write_types_source(FILE *out, const facts *all);
void write_systems_header(FILE *out, const facts *all);
void write_systems_source(FILE *out, const facts *all);
void write_names_source(FILE *out, const facts *all);
void write_informal_users_source(FILE *out, const facts *all);
void write_cast_rules_source(FILE *out, const facts *all);
void write_encodings_source(FILE *out, const facts *all);
void write_declarations_header(FILE *out, const facts *all);
void write_operators_source(FILE *out, const facts *all);
void write_symbol_styles(FILE *out, const facts *all);

#endif
