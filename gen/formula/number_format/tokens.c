/* Splits a number format into its sections and tokens. */
#include "formula/number_format/parts.h"

#include <string.h>

int pnp_format_find(PnpFormatSection section, PnpFormatKind kind)
{
    int index = 0;
    while (index < section.count && section.tokens[index].kind != kind)
        index++;
    return index;
}

static PnpFormatSection *open_section(PnpNumberFormat *format)
{
    return &format->sections[format->section_count - 1];
}

/* Returns the end of @text. */
static const char *add(PnpNumberFormat *format, PnpFormatKind kind, const char *text, gsize length)
{
    if (format->token_count < PNP_LONGEST_NUMBER_FORMAT) {
        format->tokens[format->token_count++] = (PnpFormatToken){kind, text, (int)length};
        open_section(format)->count++;
    }
    return text + length;
}

static gsize character_length(const char *text)
{
    return *text != '\0' ? (gsize)(g_utf8_next_char(text) - text) : 0;
}

static gsize run_length(const char *text)
{
    gsize length = 1;
    while (g_ascii_tolower(text[length]) == g_ascii_tolower(text[0]))
        length++;
    return length;
}

/* A format may end without its closing bracket or quote. */
static const char *skip_closer(const char *at)
{
    return *at != '\0' ? at + 1 : at;
}

static gboolean is_color(const char *inside)
{
    static const char *const names[] = {"black", "blue",  "cyan",   "green", "magenta",
                                        "red",   "white", "yellow", "color"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_ascii_strncasecmp(inside, names[i], strlen(names[i])) == 0)
            return TRUE;
    return FALSE;
}

/* A currency and a language, a condition, elapsed time, or a colour, which is passed over. */
static const char *read_brackets(PnpNumberFormat *format, const char *inside)
{
    gsize length = strcspn(inside, "]");
    if (length == 0)
        return skip_closer(inside);

    PnpFormatSection *section = open_section(format);
    if (*inside == '$') {
        const char *after = add(format, PNP_FORMAT_LITERAL, inside + 1, strcspn(inside + 1, "-]"));
        if (*after == '-')
            section->language = after + 1;
    } else if (strchr("<>=", *inside) != NULL) {
        section->condition = inside;
    } else if (strchr("hmsHMS", *inside) != NULL && run_length(inside) == length) {
        add(format, PNP_FORMAT_ELAPSED, inside, length);
    } else if (!is_color(inside)) {
        section->is_strange = TRUE;
    }
    return skip_closer(inside + length);
}

static const char *read_token(PnpNumberFormat *format, const char *at)
{
    static const struct {
        const char *text;
        PnpFormatKind kind;
    } words[] = {
        {"0", PNP_FORMAT_DIGIT},      {"#", PNP_FORMAT_DIGIT},
        {"?", PNP_FORMAT_DIGIT},      {".", PNP_FORMAT_POINT},
        {",", PNP_FORMAT_COMMA},      {"%", PNP_FORMAT_PERCENT},
        {"/", PNP_FORMAT_SLASH},      {"e+", PNP_FORMAT_EXPONENT},
        {"e-", PNP_FORMAT_EXPONENT},  {"general", PNP_FORMAT_GENERAL},
        {"@", PNP_FORMAT_GENERAL},    {"am/pm", PNP_FORMAT_MERIDIEM},
        {"a/p", PNP_FORMAT_MERIDIEM}, {"上午/下午", PNP_FORMAT_MERIDIEM},
    };

    switch (*at) {
    case '"':
        at = add(format, PNP_FORMAT_LITERAL, at + 1, strcspn(at + 1, "\""));
        return skip_closer(at);
    case '\\':
        return add(format, PNP_FORMAT_LITERAL, at + 1, character_length(at + 1));
    case '_': /* room for a character */
    case '*': /* a character that fills the column */
        if (*at == '_')
            add(format, PNP_FORMAT_LITERAL, " ", 1);
        return at + 1 + character_length(at + 1);
    case '[':
        return read_brackets(format, at + 1);
    default:
        break;
    }

    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strncasecmp(at, words[i].text, strlen(words[i].text)) == 0)
            return add(format, words[i].kind, at, strlen(words[i].text));
    if (strchr("ymdhs", g_ascii_tolower(*at)) != NULL)
        return add(format, PNP_FORMAT_DATE, at, run_length(at));
    if (g_ascii_isalpha(*at))
        return add(format, PNP_FORMAT_LETTERS, at, run_length(at));
    return add(format, PNP_FORMAT_LITERAL, at,
               g_ascii_isdigit(*at) ? strspn(at, "0123456789") : character_length(at));
}

/* Eras and weekdays have letters that, beside digits, are a unit without its quotes: `0 kg`. */
static void find_eastern_dates(PnpFormatSection section, PnpFormatToken *tokens)
{
    if (pnp_format_has(section, PNP_FORMAT_DIGIT) || pnp_format_has(section, PNP_FORMAT_GENERAL))
        return;

    for (int i = 0; i < section.count; i++) {
        char letter = tokens[i].kind == PNP_FORMAT_LETTERS ? g_ascii_tolower(*tokens[i].text) : '\0';
        if (letter == 'g' || letter == 'e' || (letter == 'b' && tokens[i].length > 1) ||
            (letter == 'a' && tokens[i].length > 2))
            tokens[i].kind = PNP_FORMAT_DATE;
    }
}

gboolean pnp_format_parse(PnpNumberFormat *format, const char *code)
{
    if (strlen(code) > PNP_LONGEST_NUMBER_FORMAT)
        return FALSE;

    format->token_count = format->section_count = 0;
    do {
        PnpFormatToken *tokens = format->tokens + format->token_count;
        format->sections[format->section_count++] = (PnpFormatSection){.tokens = tokens};

        while (*code != '\0' && *code != ';')
            code = read_token(format, code);
        find_eastern_dates(*open_section(format), tokens);
    } while (*code++ == ';' && format->section_count < (int)G_N_ELEMENTS(format->sections));
    return TRUE;
}
