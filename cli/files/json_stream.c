#include "json_stream.h"

#include <string.h>

static size_t depth;
static bool needs_comma;

static void put_quoted(const char *plain)
{
    putchar_unlocked('"');
    fputs(plain, stdout);
    putchar_unlocked('"');
}

static void begin_value(const char *key)
{
    if (needs_comma)
        putchar_unlocked(',');
    needs_comma = true;
    if (key) {
        put_quoted(key);
        putchar_unlocked(':');
    }
}

void cli_stream_open(const char *key, char bracket)
{
    begin_value(key);
    putchar_unlocked(bracket);
    needs_comma = false;
    depth++;
}

void cli_stream_close(char bracket)
{
    putchar_unlocked(bracket);
    needs_comma = --depth > 0;
    if (!depth)
        putchar_unlocked('\n');
}

void cli_stream_value(const char *key, json_t *value)
{
    begin_value(key);
    cli_put_json(value);
}

void cli_stream_member(json_t *key, json_t *value)
{
    cli_stream_value(NULL, key);
    putchar_unlocked(':');
    cli_put_json(value);
}

void cli_stream_text(const char *key, const char *text)
{
    if (!text || !cli_is_plain(text, strlen(text))) {
        cli_stream_value(key, text ? json_string(text) : json_null());
        return;
    }
    begin_value(key);
    put_quoted(text);
}

void cli_stream_literal(const char *key, const char *json)
{
    begin_value(key);
    fputs(json, stdout);
}

void cli_stream_count(const char *key, uint64_t count)
{
    cli_stream_literal(key, cli_show_number(count).text);
}

void cli_stream_shape(const char *key, const dtm_shape *shape)
{
    cli_stream_open(key, '[');
    for (uint32_t i = 0; i < shape->rank; i++)
        cli_stream_count(NULL, shape->dims[i]);
    cli_stream_close(']');
}

void cli_stream_name(const dtm_tensor *tensor)
{
    if (cli_is_plain(tensor->name, (size_t)tensor->name_length)) {
        begin_value("name");
        put_quoted(tensor->name);
        return;
    }
    json_t *members = cli_tensor_json(tensor), *value;
    const char *key;
    json_object_foreach(members, key, value) cli_stream_value(key, json_incref(value));
    json_decref(members);
}
