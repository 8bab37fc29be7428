#include "schemas.h"

#include <string.h>

static int compare_name(dtm_schema_name name, dtm_slice text)
{
    const char *known = dtm_schema_names[name];
    const size_t length = strlen(known);
    const int order = memcmp(known, text.text, length < text.length ? length : text.length);
    return order ? order : (length > text.length) - (length < text.length);
}

static int compare_schema(const dtm_schema *schema, dtm_slice domain, dtm_slice name)
{
    const int order = compare_name(schema->domain, domain);
    return order ? order : compare_name(schema->name, name);
}

const dtm_schema *dtm_find_schema(dtm_slice domain, dtm_slice name)
{
    size_t low = 0, high = dtm_schema_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (compare_schema(&dtm_schemas[middle], domain, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    const dtm_schema *found = &dtm_schemas[low];
    return low < dtm_schema_count && compare_schema(found, domain, name) == 0 ? found : NULL;
}

const dtm_schema *dtm_next_schema(const dtm_schema *schema)
{
    const dtm_schema *next = schema + 1;
    const bool exists = next < dtm_schemas + dtm_schema_count;
    return exists && next->name == schema->name && next->domain == schema->domain ? next : NULL;
}

const dtm_schema *dtm_schema_at(const dtm_schema *oldest, uint64_t opset)
{
    const dtm_view newest = {.system = dtm_onnx()};
    const dtm_schema *found = NULL;
    for (const dtm_schema *next = oldest; next && next->since <= opset;
         next = dtm_next_schema(next))
        found = next;
    return found && opset <= dtm_opset_of(&newest, dtm_schema_names[found->domain]) ? found : NULL;
}

const dtm_parameter *dtm_parameter_at(const dtm_schema *schema, bool is_output, uint64_t index)
{
    const dtm_parameter *first =
        &dtm_parameters[schema->first_parameter + (is_output ? schema->input_count : 0)];
    const size_t count = is_output ? schema->output_count : schema->input_count;
    if (index < count)
        return &first[index];
    return count && first[count - 1].repeats ? &first[count - 1] : NULL;
}

bool dtm_parameter_takes(const dtm_parameter *parameter, dtm_value_type type)
{
    for (size_t i = dtm_set_starts[parameter->set]; i < dtm_set_starts[parameter->set + 1]; i++)
        if (dtm_set_members[i] == type)
            return true;
    return false;
}

uint32_t dtm_first_opset(const dtm_schema *from, bool is_output, uint64_t index,
                         dtm_value_type type)
{
    for (const dtm_schema *schema = from; schema; schema = dtm_next_schema(schema)) {
        const dtm_parameter *parameter = dtm_parameter_at(schema, is_output, index);
        if (parameter && dtm_parameter_takes(parameter, type))
            return schema->since;
    }
    return 0;
}

static const char *element_name(unsigned code, dtm_dtype *dtype)
{
    const dtm_view newest = {.system = dtm_onnx()};
    return dtm_from_code(&newest, code, dtype) == DTM_OK ? dtype->name : "?";
}

void dtm_write_value_type(dtm_writer *writer, dtm_value_type type)
{
    dtm_dtype dtype;
    int open = 0;
    for (; dtm_outermost(type) >= DTM_ELEMENT_LIMIT; type >>= 8, open++) {
        if (dtm_outermost(type) == DTM_MAP) {
            type >>= 8;
            dtm_write(writer, "map(%s,", element_name(dtm_outermost(type), &dtype));
        } else {
            dtm_write(writer, "%s(", dtm_outermost(type) == DTM_SEQUENCE ? "seq" : "optional");
        }
    }
    dtm_write(writer, "%s%.*s", element_name(dtm_outermost(type), &dtype), open, "))))))))");
}

static bool is_alike(dtm_value_type a, dtm_value_type b)
{
    return a < DTM_ELEMENT_LIMIT ? b < DTM_ELEMENT_LIMIT : dtm_outermost(a) == dtm_outermost(b);
}

void dtm_write_parameter_types(dtm_writer *writer, const dtm_parameter *parameter,
                               dtm_value_type like)
{
    enum { SHOWN_MAX = 16 };
    const uint32_t *first = &dtm_set_members[dtm_set_starts[parameter->set]],
                   *end = &dtm_set_members[dtm_set_starts[parameter->set + 1]];
    size_t alike = 0, shown = 0;
    for (const uint32_t *member = first; member < end; member++)
        alike += is_alike(*member, like);
    const size_t count = alike ? alike : (size_t)(end - first);
    for (const uint32_t *member = first; member < end && shown < SHOWN_MAX; member++) {
        if (alike && !is_alike(*member, like))
            continue;
        dtm_write(writer, "%s", !shown ? "" : shown + 1 < count ? ", " : " or ");
        dtm_write_value_type(writer, *member);
        shown++;
    }
    if (shown < count)
        dtm_write(writer, " or %u more", (unsigned)(count - shown));
}
