/* Finding encodings, and putting them in words. */
#include "internal.h"

static const struct {
    const char *name, *words;
} part_roles[] = {{"", ""},
                  {"element", "elements"},
                  {"high", "high bits"},
                  {"group", "group indices"},
                  {"subtract", "zero points"},
                  {"multiply", "scales"},
                  {"divide", "divisors"},
                  {"add", "biases"},
                  {"minimum", "minimums"}};

const char *dtm_part_role_name(dtm_part_role role)
{
    return part_roles[role < DTM_COUNT(part_roles) ? role : 0].name;
}

const char *dtm_part_words(const dtm_encoding_part *part) { return part_roles[part->role].words; }

bool dtm_part_may_be(const dtm_encoding_part *part, dtm_type type)
{
    for (size_t i = 0; i < DTM_PART_TYPES_MAX && part->types[i]; i++)
        if (part->types[i] == type)
            return true;
    return false;
}

const dtm_encoding_info *dtm_encoding_at(uint32_t index)
{
    return index < dtm_builtin_encoding_count ? dtm_builtin_encodings[index] : NULL;
}

const dtm_encoding_info *dtm_encoding_of(const dtm_dtype *dtype)
{
    if (!dtype->system || dtype->type)
        return NULL;
    char label[2 * DTM_NAME_MAX];
    dtm_writer writer = dtm_writer_on(label, sizeof label);
    dtm_write(&writer, "%s:%s", dtm_system_get(dtype->system)->name, dtype->name);
    for (uint32_t i = 0; i < dtm_builtin_encoding_count; i++)
        if (strcmp(dtm_builtin_encodings[i]->label, label) == 0)
            return dtm_builtin_encodings[i];
    return NULL;
}

int32_t dtm_encoding_is_in(const dtm_encoding_info *info, const char *word, size_t length)
{
    dtm_slice name = dtm_slice_of(info->name);
    const dtm_slice wanted = dtm_slice_at(word, length);
    return dtm_is_word(wanted, info->family) || dtm_same_folded(wanted, dtm_next_field(&name, "/"));
}

static int32_t first_known_side(int32_t own, int32_t declared, int32_t usual)
{
    return own ? own : declared ? declared : usual;
}

dtm_block_size dtm_part_block(const dtm_encoding *encoding, const dtm_encoding_part *part)
{
    const dtm_block_size declared = encoding->block, usual = encoding->info->usual_block;
    const dtm_block_size block = {
        first_known_side(part->block.rows, declared.rows, usual.rows),
        first_known_side(part->block.columns, declared.columns, usual.columns)};
    return block;
}

static void write_side(dtm_writer *writer, int32_t side, const char *letter)
{
    if (side > 0)
        dtm_write(writer, "%" PRId32, side);
    else
        dtm_write(writer, "%s", side ? "all" : letter);
}

static void write_block(dtm_writer *writer, dtm_block_size block)
{
    write_side(writer, block.rows, "B");
    if (block.rows == DTM_BLOCK_ALL && block.columns == DTM_BLOCK_ALL)
        return;
    dtm_write(writer, "x");
    write_side(writer, block.columns, "G");
}

size_t dtm_block_text(dtm_block_size block, char *out, size_t size)
{
    dtm_writer writer = dtm_writer_on(out, size);
    write_block(&writer, block);
    return writer.length;
}

size_t dtm_encoding_text(const dtm_encoding *encoding, char *out, size_t size)
{
    const dtm_block_size block = encoding->block;
    dtm_writer writer = dtm_writer_on(out, size);
    dtm_write(&writer, "%s%s", encoding->info->name, block.columns ? "@" : "");
    if (block.columns == DTM_BLOCK_ALL && block.rows <= 1)
        dtm_write(&writer, "%s", block.rows == DTM_BLOCK_ALL ? "tensor" : "channel");
    else if (block.columns && (block.rows == 1 || !block.rows))
        write_side(&writer, block.columns, "");
    else if (block.columns)
        write_block(&writer, block);
    return writer.length;
}

/* 0 if it is none. */
static int32_t read_side(dtm_slice text)
{
    uint64_t side;
    if (dtm_is_word(text, "all") || dtm_is_word(text, "-1"))
        return DTM_BLOCK_ALL;
    return dtm_read_digits(text, &side) && side <= INT32_MAX ? (int32_t)side : 0;
}

static dtm_block_size read_block(dtm_slice text)
{
    dtm_block_size block = {1, DTM_BLOCK_ALL};
    if (dtm_is_word(text, "tensor")) {
        block.rows = DTM_BLOCK_ALL;
    } else if (!dtm_is_word(text, "channel")) {
        const dtm_slice first = dtm_next_field(&text, "xX");
        block.rows = text.text ? read_side(first) : 1;
        block.columns = read_side(text.text ? text : first);
    }
    return block;
}

static dtm_status declare_block(dtm_encoding *encoding, dtm_slice text, dtm_error *error)
{
    const dtm_encoding_info *info = encoding->info;
    const dtm_block_size block = read_block(text);
    if (!block.rows || !block.columns)
        return dtm_fail(error, DTM_INVALID,
                        "%s is not a valid block; write @128, @128x128, @channel or @tensor",
                        dtm_quote(text).text);
    for (uint32_t i = 0; i < info->part_count; i++) {
        const dtm_block_size own = info->parts[i]->block;
        if (info->parts[i]->role != DTM_PART_MULTIPLY || (own.rows && own.rows != block.rows) ||
            (own.columns && own.columns != block.columns))
            continue;
        if (!own.columns)
            encoding->block = block;
        return DTM_OK;
    }
    return dtm_fail(error, DTM_INVALID, "%s cannot have the block %s", info->name,
                    dtm_quote(text).text);
}

static dtm_status refuse_name(dtm_slice name, dtm_error *error)
{
    dtm_writer writer = dtm_begin_error(error, DTM_UNKNOWN);
    dtm_suggestions suggestions = dtm_suggestions_for(name);
    size_t members = 0;
    dtm_write(&writer, "unknown encoding %s", dtm_quote(name).text);
    for (uint32_t i = 0; i < dtm_builtin_encoding_count; i++) {
        const dtm_encoding_info *info = dtm_builtin_encodings[i];
        if (dtm_encoding_is_in(info, name.text, name.length))
            dtm_write(&writer, "%s %s", members++ ? "," : "; it could be", info->name);
        dtm_consider(&suggestions, info->name);
    }
    if (!members)
        dtm_write_suggestions(&writer, &suggestions);
    return DTM_UNKNOWN;
}

dtm_status dtm_encoding_parse(const char *text, size_t length, dtm_encoding *encoding,
                              dtm_error *error)
{
    const dtm_slice lead = dtm_slice_of("encoding:");
    dtm_slice rest = dtm_trim(dtm_slice_at(text, length));
    memset(encoding, 0, sizeof *encoding);
    if (rest.length >= lead.length && dtm_same_folded(dtm_slice_at(rest.text, lead.length), lead))
        rest = dtm_slice_from(rest, lead.length);
    const dtm_slice name = dtm_next_field(&rest, "@");
    for (uint32_t i = 0; name.length && i < dtm_builtin_encoding_count; i++) {
        const dtm_encoding_info *info = dtm_builtin_encodings[i];
        if (dtm_is_word(name, info->name) || dtm_is_word(name, info->label)) {
            encoding->info = info;
            return rest.text ? declare_block(encoding, rest, error) : (dtm_status)DTM_OK;
        }
    }
    return refuse_name(name, error);
}
