/* One node against its operator's schema: the sets of types, the variables that bind parameters to
 * one type, and the rules of tables/onnx/type-rules.tsv. */
#include "flow.h"

/* A type variable such as T, in one node. */
typedef struct variable {
    dtm_onnx_side first;   /* the first known type among its parameters */
    dtm_onnx_side dissent; /* the latest one that differs from that */
    bool has_input;        /* whatever its type */
} variable;

typedef struct check {
    dtm_onnx_flow *flow;
    dtm_onnx_node *node;
    const dtm_schema *schema;
    uint64_t opset;
    dtm_onnx_side named; /* the latest type from an attribute, which may serve several rules */
    variable variables[DTM_SCHEMA_VARIABLES_MAX];
} check;

/* The parameter's type if it has only one, else 0. */
static dtm_value_type only_type(const dtm_parameter *parameter)
{
    const uint16_t *start = &dtm_set_starts[parameter->set];
    return start[1] - start[0] == 1 ? dtm_set_members[start[0]] : 0;
}

/* A function's caller passes a type as a plain integer. */
static dtm_onnx_side named_by(check *self, const dtm_onnx_attribute *attribute)
{
    dtm_dtype dtype;
    if (attribute->declaration.code || attribute->integer >= DTM_ELEMENT_LIMIT ||
        !dtm_onnx_element(attribute->integer, &dtype))
        return dtm_onnx_declared(self->flow, &attribute->declaration);
    return dtm_onnx_new_side(self->flow, (dtm_value_type)attribute->integer,
                             &attribute->declaration);
}

/* Whether the rule applies; then `*side` is what it gives, before its `as`. An attribute that names
 * the type 0 counts as absent, and is left in `*undefined`. */
static bool apply_rule(check *self, const dtm_type_rule *rule, const dtm_parameter *parameter,
                       dtm_onnx_side *side, const dtm_onnx_attribute **undefined)
{
    if (rule->input >= 0) {
        *side = dtm_onnx_node_input(self->node, (size_t)rule->input);
        return side->value != NULL;
    }
    if (!rule->attribute) {
        if (self->variables[parameter->variable].has_input)
            return false;
        *side = dtm_onnx_new_side(self->flow, rule->type, NULL);
        return true;
    }
    const dtm_onnx_attribute *attribute =
        dtm_onnx_attribute_of(self->flow, self->node, dtm_schema_names[rule->attribute]);
    if (!attribute || (rule->type && attribute->is_empty))
        return false;
    if (self->named.declaration != &attribute->declaration)
        self->named = rule->type
                          ? dtm_onnx_new_side(self->flow, rule->type, &attribute->declaration)
                          : named_by(self, attribute);
    *side = self->named;
    if (attribute->declaration.is_missing)
        *undefined = attribute;
    return side->type || attribute->declaration.code || attribute->reference;
}

/* The type that the first applicable rule gives the parameter, and that rule's `as`. */
static dtm_onnx_side ruled_type(check *self, const dtm_parameter *parameter, unsigned *as)
{
    const dtm_onnx_attribute *undefined = NULL;
    dtm_onnx_side side;
    *as = DTM_AS_IS;
    for (size_t i = 0; i < self->schema->rule_count; i++) {
        const dtm_type_rule *rule = &dtm_type_rules[self->schema->first_rule + i];
        if (rule->parameter == parameter->name &&
            apply_rule(self, rule, parameter, &side, &undefined)) {
            *as = rule->as;
            return dtm_onnx_side_as(side, rule->as);
        }
    }
    if (undefined && parameter >= dtm_parameter_at(self->schema, true, 0) &&
        !self->variables[parameter->variable].has_input)
        dtm_onnx_add_problem(self->flow,
                             (dtm_onnx_problem){.kind = DTM_ONNX_UNTYPED,
                                                .node = self->node,
                                                .sides[0].declaration = &undefined->declaration});
    return (dtm_onnx_side){0};
}

/* Checks the type of an input or output against its parameter's set and its variable. */
static void constrain(check *self, bool is_output, uint32_t index, dtm_onnx_side side)
{
    const dtm_parameter *parameter = dtm_parameter_at(self->schema, is_output, index);
    variable *bound = &self->variables[parameter->variable];
    const bool is_bound = parameter->repeats != DTM_REPEATS_WITH_ANY_TYPES;
    if (!side.type)
        return;
    if (is_bound && (side.type == bound->first.type || side.type == bound->dissent.type)) {
        dtm_onnx_agree(self->flow, self->node,
                       side.type == bound->first.type ? bound->first : bound->dissent, side);
        return;
    }
    if (!dtm_parameter_takes(parameter, side.type))
        dtm_onnx_add_problem(self->flow, (dtm_onnx_problem){DTM_ONNX_NOT_TAKEN,
                                                            self->node,
                                                            {side},
                                                            self->schema,
                                                            is_output,
                                                            index,
                                                            self->opset});
    if (is_bound && bound->first.type) {
        dtm_onnx_agree(self->flow, self->node, bound->first, side);
        bound->dissent = side;
    } else if (is_bound) {
        bound->first = side;
    }
}

static void check_input(check *self, const dtm_parameter *parameter, uint32_t index)
{
    const dtm_onnx_side side = dtm_onnx_node_input(self->node, index);
    unsigned as;
    self->variables[parameter->variable].has_input = true;
    constrain(self, false, index, side);
    const dtm_onnx_side expected = ruled_type(self, parameter, &as);
    if (as != DTM_AS_WIDTH)
        dtm_onnx_agree(self->flow, self->node, expected, side);
    else if (side.type && expected.type && dtm_onnx_bits(side.type) != dtm_onnx_bits(expected.type))
        dtm_onnx_add_problem(self->flow, (dtm_onnx_problem){.kind = DTM_ONNX_OTHER_WIDTH,
                                                            .node = self->node,
                                                            .sides = {expected, side}});
}

static dtm_onnx_side output_type(check *self, const dtm_parameter *parameter)
{
    if (only_type(parameter))
        return dtm_onnx_new_side(self->flow, only_type(parameter), NULL);
    const variable *bound = &self->variables[parameter->variable];
    unsigned as;
    const dtm_onnx_side ruled = ruled_type(self, parameter, &as);
    if (bound->dissent.type || parameter->repeats == DTM_REPEATS_WITH_ANY_TYPES)
        return (dtm_onnx_side){0};
    return dtm_onnx_agree(self->flow, self->node, bound->first, ruled);
}

void dtm_onnx_apply_schema(dtm_onnx_flow *flow, dtm_onnx_node *node, const dtm_schema *schema,
                           uint64_t opset)
{
    check self = {.flow = flow, .node = node, .schema = schema, .opset = opset};
    for (uint32_t i = 0; i < node->input_count; i++) {
        const dtm_parameter *parameter = dtm_parameter_at(schema, false, i);
        if (parameter && node->inputs[i])
            check_input(&self, parameter, i);
    }
    const dtm_onnx_control control = dtm_onnx_run_subgraphs(flow, node, schema);
    for (uint32_t i = 0; i < node->output_count; i++) {
        const dtm_parameter *parameter = dtm_parameter_at(schema, true, i);
        if (!node->outputs[i])
            continue;
        const dtm_onnx_side given = control.kind ? dtm_onnx_control_output(flow, node, &control, i)
                                    : parameter  ? output_type(&self, parameter)
                                                 : (dtm_onnx_side){0};
        const dtm_onnx_side side = dtm_onnx_define(flow, node, node->outputs[i], given);
        if (parameter)
            constrain(&self, true, i, side);
    }
}
