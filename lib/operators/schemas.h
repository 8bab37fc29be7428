/* tables/onnx in memory: the operators' type constraints, and what each release of ONNX reads. */
#ifndef DTM_OPERATORS_SCHEMAS_H
#define DTM_OPERATORS_SCHEMAS_H

#include "../base/text.h"
#include "dtypemap/registry.h"

/* ---- The type of a value in a graph ----
 * Each byte is one level, outermost first from the lowest byte. The last is the number of an
 * element type, for a tensor of it, and a map's key follows the map's byte. Equal types are equal
 * numbers, and 0 is a type that is not known. */
typedef uint64_t dtm_value_type;

enum { DTM_ELEMENT_LIMIT = 64, DTM_SEQUENCE = DTM_ELEMENT_LIMIT, DTM_OPTIONAL, DTM_MAP };

static inline unsigned dtm_outermost(dtm_value_type type) { return type & 0xff; }

/* Unknown if `type` is, or if there is no room for another level. */
static inline dtm_value_type dtm_wrap(unsigned level, dtm_value_type type)
{
    return type && !(type >> 56) ? type << 8 | level : 0;
}

/* The number of the innermost element type. */
static inline unsigned dtm_element_of(dtm_value_type type)
{
    while (type >> 8)
        type >>= 8;
    return (unsigned)type;
}

/* ---- Schemas ---- */

enum { DTM_SCHEMA_NAME_MAX = 32, DTM_SCHEMA_VARIABLES_MAX = 16 };

typedef uint16_t dtm_schema_name; /* an index of dtm_schema_names; 0 is "" */

enum { DTM_ONCE, DTM_REPEATS, DTM_REPEATS_WITH_ANY_TYPES };

/* An input or an output. Those of a node that have one variable have one type. */
typedef struct dtm_parameter {
    dtm_schema_name name;
    uint8_t variable, set, repeats;
} dtm_parameter;

/* One version of one operator. Its parameters are its inputs, and then its outputs. */
typedef struct dtm_schema {
    dtm_schema_name domain, name;
    uint16_t first_parameter, first_rule;
    uint8_t since, input_count, output_count, rule_count;
} dtm_schema;

/* The column `as` of type-rules.tsv. */
enum { DTM_AS_IS, DTM_AS_SEQUENCE, DTM_AS_OPTIONAL, DTM_AS_ELEMENT, DTM_AS_PRESENT, DTM_AS_WIDTH };

/* A row of type-rules.tsv. */
typedef struct dtm_type_rule {
    dtm_schema_name parameter, attribute;
    int8_t input; /* or -1 */
    uint8_t as;
    uint32_t type;
} dtm_type_rule;

/* A row of limits.tsv. */
typedef struct dtm_release_limits {
    dtm_schema_name system;
    uint8_t major, minor, ir, opset, ml_opset;
} dtm_release_limits;

/* In lib/generated. Schemas are sorted by domain, name and `since`. */
extern const char dtm_schema_names[][DTM_SCHEMA_NAME_MAX];
extern const dtm_schema dtm_schemas[];
extern const dtm_parameter dtm_parameters[];
extern const dtm_type_rule dtm_type_rules[];
extern const dtm_release_limits dtm_releases[];
extern const uint32_t dtm_set_members[];
extern const uint16_t dtm_set_starts[]; /* set N is the members from start N up to start N + 1 */
extern const uint16_t dtm_schema_count, dtm_release_count;

/* The oldest version of an operator, or NULL. */
const dtm_schema *dtm_find_schema(dtm_slice domain, dtm_slice name);

/* The same operator's next version, or NULL. */
const dtm_schema *dtm_next_schema(const dtm_schema *schema);

/* The version that an opset has. NULL if the operator is newer than the opset, or the opset newer
 * than the table. */
const dtm_schema *dtm_schema_at(const dtm_schema *oldest, uint64_t opset);

/* The parameter that a node's input or output at `index` fills, or NULL. */
const dtm_parameter *dtm_parameter_at(const dtm_schema *schema, bool is_output, uint64_t index);

bool dtm_parameter_takes(const dtm_parameter *parameter, dtm_value_type type);

/* The first opset, from `from` on, whose version of the operator takes the type there; or 0. */
uint32_t dtm_first_opset(const dtm_schema *from, bool is_output, uint64_t index,
                         dtm_value_type type);

/* Writes "FLOAT" or "seq(map(INT64,FLOAT))". */
void dtm_write_value_type(dtm_writer *writer, dtm_value_type type);

/* Writes "FLOAT, FLOAT16 or DOUBLE": the parameter's types with the same outermost level as `like`,
 * or all of them if it has none such. A long list is shortened. */
void dtm_write_parameter_types(dtm_writer *writer, const dtm_parameter *parameter,
                               dtm_value_type like);

/* ---- Limits ---- */

/* The newest versions that a view reads. 0 is no limit, or none that is known. */
typedef struct dtm_onnx_limits {
    uint32_t ir, opset, ml_opset;
} dtm_onnx_limits;

dtm_onnx_limits dtm_onnx_limits_of(const dtm_view *view);

/* The newest opset of a domain that a view of dtm_onnx() has. */
uint32_t dtm_opset_of(const dtm_view *view, const char *domain);

#endif
