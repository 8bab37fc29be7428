#include "tokens.h"

enum { LOOKAHEAD_MAX = 120 };

/* The words and signs of programming languages that give a table its shape. */
static const char *const spellings[TOKEN_END] = {
    [TOKEN_NOTHING] = " None null NULL nullptr nil nothing undefined std::nullopt ",
    [TOKEN_STOP] = " ; ",
    [TOKEN_COMMA] = " , ",
    [TOKEN_COLON] = " : ",
    [TOKEN_ARROW] = " => -> ",
    [TOKEN_ASSIGN] = " = := ",
    [TOKEN_QUESTION] = " ? ",
    [TOKEN_OR] = " or || | ",
    [TOKEN_EQUALS] = " is in instanceof isa extends == === <: ",
    [TOKEN_NOT] = " not ! != !== ",
    [TOKEN_STAR] = " * ",
    [TOKEN_OPERATOR] = " and <= >= += -= *= |= ",
    [TOKEN_CASE] = " case default ",
    [TOKEN_IF] = " if elif elseif ",
    [TOKEN_ELSE] = " else try finally static ",
    [TOKEN_GUARD] = " with except catch ",
    [TOKEN_SWITCH] = " switch match while ",
    [TOKEN_FOR] = " for ",
    [TOKEN_DEFINE] = " def fn func function class lambda ",
    [TOKEN_RETURN] = " return break yield ",
    [TOKEN_FAIL] = " throw raise Err Error error panic! unimplemented! unreachable! todo! bail! ",
    [TOKEN_AS] = " as ",
    [TOKEN_FILLER] =
        " const constexpr new let var auto pub unsafe mutable end true false True False "};

bool dtm_is_among(dtm_slice text, const char *words)
{
    for (const char *at = words;
         text.length && text.text[0] && (at = strchr(at + 1, text.text[0]));)
        if (at[-1] == ' ' && strcspn(at, " ") == text.length && !memcmp(at, text.text, text.length))
            return true;
    return false;
}

uint8_t dtm_find_keyword(dtm_slice word)
{
    for (int kind = 0; kind < TOKEN_END; kind++)
        if (spellings[kind] && dtm_is_among(word, spellings[kind]))
            return (uint8_t)kind;
    while (word.length) {
        dtm_slice name = dtm_next_field(&word, ".:");
        if (dtm_is_among(name, " sizeof size_of SizeOf Sizeof itemsize BYTES_PER_ELEMENT "))
            return TOKEN_SIZEOF;
        if (dtm_starts_with(name, dtm_slice_of("assert")))
            return TOKEN_FAIL;
        while (name.length)
            if (dtm_is_among(dtm_next_field(&name, "_!"),
                             " THROW CHECK ASSERT EXPECT FATAL assert abort "))
                return TOKEN_FAIL;
    }
    return 0;
}

size_t dtm_repr_length(dtm_slice text)
{
    size_t at = 1;
    if (!text.length || text.text[0] != '<')
        return 0;
    while (at < text.length && (is_name_part(text.text[at]) || text.text[at] == '.'))
        at++;
    const dtm_slice rest = dtm_slice_from(text, at);
    const bool is_repr = at > 1 && (dtm_starts_with(rest, dtm_slice_of(": ")) ||
                                    dtm_starts_with(rest, dtm_slice_of(" '")));
    for (; is_repr && at < text.length && at < LOOKAHEAD_MAX && !strchr("<\n", text.text[at]); at++)
        if (text.text[at] == '>')
            return at + 1;
    return 0;
}

/* Past the end of the text, there are line ends. */
static char ahead(const dtm_lexer *lexer, size_t distance)
{
    return (char)(distance < (size_t)(lexer->end - lexer->at) ? lexer->at[distance] : '\n');
}

static bool sees(const dtm_lexer *lexer, const char *text)
{
    size_t at = 0;
    while (text[at] && ahead(lexer, at) == text[at])
        at++;
    return !text[at];
}

static char behind(const dtm_lexer *lexer)
{
    return (char)(lexer->at > lexer->start ? lexer->at[-1] : '\n');
}

static char innermost(const dtm_lexer *lexer) { return lexer->brackets[lexer->depth]; }

/* ---- Blanks and comments ---- */

/* Skips a comment or long string. One that is never closed is none, nor is any after it. */
static bool skip_span(dtm_lexer *lexer, const char *opening, const char *closing)
{
    if (!sees(lexer, opening) || lexer->open_comment_line)
        return false;
    const char *start = lexer->at, *end = lexer->end;
    uint32_t lines = 0;
    for (lexer->at += strlen(opening); lexer->at < end; lines += *lexer->at++ == '\n') {
        if (*lexer->at == *closing && sees(lexer, closing)) {
            lexer->at += strlen(closing);
            lexer->line_ends += lines;
            /* A long string ends an assignment as a short one does. */
            if (strchr("\"'`", *opening) && !lexer->is_new_line)
                lexer->last.kind = TOKEN_STRING;
            return true;
        }
    }
    lexer->at = start;
    lexer->open_comment_line = lexer->line_ends + 1;
    return false;
}

/* Whether a backtick closes on its own line, soon enough for a spelling. */
static bool is_short_string(const dtm_lexer *lexer)
{
    size_t at = 1;
    while (at < DTM_NAME_MAX && !strchr("`\\\n", ahead(lexer, at)))
        at++;
    return ahead(lexer, at) == '`' && (lexer->syntax & BACKTICKS);
}

static bool skip_line(dtm_lexer *lexer)
{
    const char *end = memchr(lexer->at, '\n', (size_t)(lexer->end - lexer->at));
    lexer->at = end ? end : lexer->end;
    return true;
}

static bool skip_comment(dtm_lexer *lexer)
{
    const unsigned syntax = lexer->syntax;
    switch (*lexer->at) {
    case '/':
        return (syntax & SLASH_COMMENTS) &&
               (sees(lexer, "//") ? skip_line(lexer) : skip_span(lexer, "/*", "*/"));
    case '#':
        if (sees(lexer, "#define ") && (syntax & SLASH_COMMENTS))
            return false;
        if (syntax & HASH_COMMENTS)
            return ((syntax & INDENTED_BLOCKS) && skip_span(lexer, "#=", "=#")) || skip_line(lexer);
        return skip_span(lexer, "#[", "]") ||
               (lexer->is_new_line && !(syntax & BACKTICKS) && skip_line(lexer));
    case '"':
        return skip_span(lexer, "\"\"\"", "\"\"\"");
    case '\'':
        return (syntax & COLON_BLOCKS) && skip_span(lexer, "'''", "'''");
    default:
        return *lexer->at == '`' && (syntax & BACKTICKS) && !is_short_string(lexer) &&
               skip_span(lexer, "`", "`");
    }
}

static void skip_blanks(dtm_lexer *lexer)
{
    bool is_joined = false;
    for (const char *end = lexer->end; lexer->at < end;) {
        const char c = *lexer->at;
        if (c == '\n') {
            lexer->line_ends++;
            lexer->line_start = ++lexer->at;
            lexer->is_new_line |= !is_joined;
            is_joined = false;
        } else if (dtm_is_space(c) || c == '\\') {
            is_joined |= c == '\\';
            lexer->at++;
        } else if (!skip_comment(lexer)) {
            return;
        }
    }
}

/* ---- Brackets and the ends of statements ---- */

static dtm_token_kind open_bracket(dtm_lexer *lexer, dtm_token *token, char bracket)
{
    if (lexer->depth == DEPTH_MAX) {
        lexer->excess_depth += !is_letter(bracket);
        return TOKEN_OPERATOR;
    }
    token->bracket = bracket;
    lexer->brackets[++lexer->depth] = bracket;
    lexer->indents[lexer->depth] = lexer->indent;
    lexer->macro_depth = bracket == BRACKET_MACRO ? lexer->depth : lexer->macro_depth;
    return TOKEN_OPEN;
}

static dtm_token_kind close_bracket(dtm_lexer *lexer, dtm_token *token)
{
    token->bracket = innermost(lexer);
    token->depth = --lexer->depth;
    if (lexer->macro_depth > lexer->depth)
        lexer->macro_depth = 0;
    return TOKEN_CLOSE;
}

/* A brace first closes whatever was left open inside it. Any other stray bracket closes nothing. */
static dtm_token_kind read_closing(dtm_lexer *lexer, dtm_token *token)
{
    const char c = *lexer->at, open = innermost(lexer);
    if (lexer->excess_depth) {
        lexer->excess_depth--;
        return TOKEN_OPERATOR;
    }
    if (open == (c == ')' ? '(' : c == ']' ? '[' : c == '}' ? '{' : '<'))
        return close_bracket(lexer, token);
    if (c != '}' || !open || is_letter(open))
        return TOKEN_OPERATOR;
    token->text.length = 0;
    return close_bracket(lexer, token);
}

static bool statement_continues(const dtm_lexer *lexer)
{
    const dtm_token_kind last = lexer->last.kind;
    const char next = ahead(lexer, 0);
    if (last == TOKEN_COLON)
        return innermost(lexer) == '{' || (lexer->syntax & INDENTED_BLOCKS);
    return (last >= TOKEN_OPEN && last <= TOKEN_OPERATOR && last != TOKEN_CLOSE) ||
           (last == TOKEN_RETURN && !dtm_is_word(lexer->last.text, "break")) ||
           strchr(".|&?:=<", next) || sees(lexer, "->") ||
           (next == '{' && lexer->last.bracket != '{');
}

/* What a new line opens, closes or ends; TOKEN_FILLER if nothing. */
static dtm_token_kind read_layout(dtm_lexer *lexer, dtm_token *token)
{
    const size_t indent = (size_t)(lexer->at - lexer->line_start);
    const char open = innermost(lexer);
    /* No bracket of Python's holds a definition, so one that was misread ends there. */
    const bool is_left_open = lexer->syntax == (HASH_COMMENTS | COLON_BLOCKS) && open &&
                              open != BRACKET_INDENT && sees(lexer, "def ");
    if (lexer->macro_depth || is_left_open ||
        (open == BRACKET_INDENT && indent <= lexer->indents[lexer->depth]))
        return close_bracket(lexer, token);
    lexer->is_new_line = false;
    if ((open == '(' && !(lexer->syntax & LIKE_GO)) || open == '[' || open == '<')
        return TOKEN_FILLER;
    const bool continues = statement_continues(lexer);
    const bool may_open = (lexer->syntax & INDENTED_BLOCKS) ||
                          ((lexer->syntax & COLON_BLOCKS) && lexer->last.kind == TOKEN_COLON);
    const dtm_token_kind kind = continues ? TOKEN_FILLER
                                : may_open && indent > lexer->indent
                                    ? open_bracket(lexer, token, BRACKET_INDENT)
                                    : TOKEN_STOP;
    if (!continues || lexer->last.kind == TOKEN_STOP)
        lexer->indent = indent;
    return kind;
}

/* The distance to the end of the template arguments that open at `distance`, or 0. */
static size_t arguments_end(const dtm_lexer *lexer, size_t distance)
{
    for (size_t at = distance, depth = 0; at < distance + LOOKAHEAD_MAX; at++) {
        const char c = ahead(lexer, at);
        if (c == '<' || (c == '{' && at == distance))
            depth++;
        else if ((c == '>' || c == '}') && !--depth)
            return at + 1;
        else if (c == '(' && ahead(lexer, at + 1) == ')')
            at++;
        else if (!is_name_part(c) && !strchr(" :,.*>&'$", c))
            break;
    }
    return 0;
}

/* ---- Words, strings and operators ---- */

static size_t word_end(const dtm_lexer *lexer, size_t at)
{
    for (char c; is_name_part(c = ahead(lexer, at)) || c == '.' ||
                 (c == ':' && ahead(lexer, at + 1) == ':');)
        at += c == ':' ? 2 : 1;
    return at +
           (at && ahead(lexer, at) == '!' && ahead(lexer, at + 1) != '='); /* a macro, in Rust */
}

static dtm_token_kind read_word(dtm_lexer *lexer, dtm_token *token)
{
    dtm_slice *text = &token->text;
    token->word = dtm_look_up(lexer->auditor, *text);
    /* One type may take more words than one: `unsigned long`, `complex<float>`. */
    while (NUMERIC(token->word.types) && !token->word.has_width) {
        const char next = ahead(lexer, text->length);
        const size_t end = next == ' '                  ? word_end(lexer, text->length + 1)
                           : next == '<' || next == '{' ? arguments_end(lexer, text->length)
                                                        : 0;
        const dtm_word joined = dtm_look_up(lexer->auditor, dtm_slice_at(text->text, end));
        if (end <= text->length + 1 || !joined.types)
            break;
        text->length = end;
        token->word = joined;
    }
    /* In Python, `case` and `default` are mostly names. */
    const dtm_token_kind last = lexer->last.kind;
    const bool may_be_label =
        last == TOKEN_STOP || last == TOKEN_OPEN || (lexer->syntax & SLASH_COMMENTS);
    return token->word.keyword == TOKEN_CASE && !may_be_label ? TOKEN_WORD : token->word.keyword;
}

/* A string that is not closed ends with its line, unless a backslash joins the next. */
static size_t string_length(dtm_lexer *lexer)
{
    const char quote = *lexer->at, before = behind(lexer);
    const bool is_plain = lexer->syntax & PLAIN_TEXT;
    if (quote == '<' && is_plain && !is_name_part(before))
        return dtm_repr_length(between(lexer->at, lexer->end));
    const bool is_apostrophe =
        lexer->syntax & CHARACTERS
            ? ahead(lexer, 1) != '\\' && ahead(lexer, 2) != '\''
            : is_plain && (strchr("&<", before) || (is_name_part(before) && before != 'b'));
    if (quote == '`' ? !is_short_string(lexer) : quote != '"' && (quote != '\'' || is_apostrophe))
        return 0;
    size_t length = 1;
    for (char c; (c = ahead(lexer, length)) != '\n'; length++) {
        if (c == quote)
            return length + 1;
        if (c != '\\' || lexer->at + length + 2 >= lexer->end)
            continue;
        length += ahead(lexer, length + 1) == '\r' ? 2 : 1;
        lexer->line_ends += ahead(lexer, length) == '\n';
    }
    return length;
}

static dtm_token_kind read_operator(dtm_lexer *lexer, dtm_token *token)
{
    const char c = *lexer->at, before = behind(lexer);
    token->text.length = 1;
    if (c == '(' || c == '[' || c == '{' ||
        (c == '<' && (is_name_part(before) || before == ':') && arguments_end(lexer, 0)))
        return open_bracket(lexer, token, c);
    if (c == ')' || c == ']' || c == '}' || (c == '>' && innermost(lexer) == '<'))
        return read_closing(lexer, token);
    /* Julia's :symbol, and Rust's `f()?;`. */
    if ((c == ':' && (lexer->syntax & INDENTED_BLOCKS) && is_letter(ahead(lexer, 1))) ||
        (c == '?' && before != ' ' && strchr(";.,)\r\n", ahead(lexer, 1))))
        return TOKEN_FILLER;
    if (sees(lexer, "#define ") && !lexer->macro_depth) {
        token->text.length = strlen("#define ");
        lexer->at += token->text.length;
        skip_blanks(lexer);
        token->text = dtm_slice_at(lexer->at, word_end(lexer, 0));
        return open_bracket(lexer, token, BRACKET_MACRO);
    }
    while (token->text.length < 3 && strchr("=>|:", ahead(lexer, token->text.length)) &&
           strchr("=<>!|:+-*", c) &&
           dtm_look_up(lexer->auditor, dtm_slice_at(lexer->at, token->text.length + 1)).keyword)
        token->text.length++;
    const dtm_token_kind kind =
        c == ',' ? TOKEN_COMMA : dtm_look_up(lexer->auditor, token->text).keyword;
    return kind ? kind : TOKEN_OPERATOR;
}

static dtm_token_kind read_token(dtm_lexer *lexer, dtm_token *token)
{
    skip_blanks(lexer);
    *token = (dtm_token){.text = {lexer->at, 0}, .line = lexer->last.line, .depth = lexer->depth};
    if (lexer->at == lexer->end)
        return lexer->depth ? close_bracket(lexer, token) : TOKEN_END;
    const dtm_token_kind layout = lexer->is_new_line ? read_layout(lexer, token) : TOKEN_FILLER;
    if (layout != TOKEN_FILLER)
        return layout;
    token->line = lexer->line_ends + 1;
    const bool is_negative = *lexer->at == '-' && dtm_is_digit(ahead(lexer, 1));
    if ((token->text.length = word_end(lexer, is_negative)))
        return is_negative || dtm_is_digit(*lexer->at) ? TOKEN_NUMBER : read_word(lexer, token);
    if (!(token->text.length = string_length(lexer)))
        return read_operator(lexer, token);
    token->word = dtm_look_up(lexer->auditor, token->text);
    return TOKEN_STRING;
}

void dtm_start_lexer(dtm_lexer *lexer, dtm_auditor *auditor, unsigned syntax, dtm_slice text)
{
    *lexer = (dtm_lexer){auditor,
                         syntax,
                         text.text,
                         text.text,
                         end_of(text),
                         text.text,
                         .last = {.kind = TOKEN_STOP, .line = 1},
                         .is_new_line = true};
}

void dtm_next_token(dtm_lexer *lexer, dtm_token *token)
{
    do {
        token->kind = read_token(lexer, token);
        lexer->at += token->text.length;
    } while (token->kind == TOKEN_FILLER);
    lexer->last = *token;
}
