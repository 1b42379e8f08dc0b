/* Splits a number format into its sections and tokens, and picks the section for a number. */
#include "data/workbook/number_format/parts.h"

#include <math.h>
#include <string.h>

enum { NUMBER_SECTIONS = 3 }; /* a fourth is for text */

typedef struct {
    PnpFormatToken tokens[PNP_LONGEST_NUMBER_FORMAT];
    int token_count;
    PnpFormatSection sections[NUMBER_SECTIONS];
    const char *conditions[NUMBER_SECTIONS]; /* such as ">=100]" */
    int section_count;
} Format;

const char *pnp_number_format_builtin(int id)
{
    /* Excel shows 14 and 22 in the reader's own order of day and month; ISO order cannot be misread. */
    static const char *const codes[] = {[1] = "0",
                                        [2] = "0.00",
                                        [3] = "#,##0",
                                        [4] = "#,##0.00",
                                        [5] = "$#,##0;($#,##0)",
                                        [6] = "$#,##0;($#,##0)",
                                        [7] = "$#,##0.00;($#,##0.00)",
                                        [8] = "$#,##0.00;($#,##0.00)",
                                        [9] = "0%",
                                        [10] = "0.00%",
                                        [11] = "0.00E+00",
                                        [12] = "# ?/?",
                                        [13] = "# ?\?/??",
                                        [14] = "yyyy-mm-dd",
                                        [15] = "d-mmm-yy",
                                        [16] = "d-mmm",
                                        [17] = "mmm-yy",
                                        [18] = "h:mm AM/PM",
                                        [19] = "h:mm:ss AM/PM",
                                        [20] = "h:mm",
                                        [21] = "h:mm:ss",
                                        [22] = "yyyy-mm-dd h:mm",
                                        [37] = "#,##0;(#,##0)",
                                        [38] = "#,##0;(#,##0)",
                                        [39] = "#,##0.00;(#,##0.00)",
                                        [40] = "#,##0.00;(#,##0.00)",
                                        [41] = "#,##0;(#,##0);-",
                                        [42] = "$#,##0;$(#,##0);$-",
                                        [43] = "#,##0.00;(#,##0.00);-",
                                        [44] = "$#,##0.00;$(#,##0.00);$-",
                                        [45] = "mm:ss",
                                        [46] = "[h]:mm:ss",
                                        [47] = "mm:ss.0",
                                        [48] = "##0.0E+0"};

    if (id >= 0 && id < (int)G_N_ELEMENTS(codes) && codes[id] != NULL)
        return codes[id];

    /* These are dates and times in the East Asian editions. */
    if (id == 32)
        return "h:mm";
    if (id == 33)
        return "h:mm:ss";
    return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? codes[14] : "General";
}

int pnp_format_find(PnpFormatSection section, PnpFormatKind kind)
{
    int index = 0;
    while (index < section.count && section.tokens[index].kind != kind)
        index++;
    return index;
}

static gboolean has(PnpFormatSection section, PnpFormatKind kind)
{
    return pnp_format_find(section, kind) < section.count;
}

/* Returns the end of @text. */
static const char *add(Format *format, PnpFormatKind kind, const char *text, gsize length)
{
    if (format->token_count < PNP_LONGEST_NUMBER_FORMAT) {
        format->tokens[format->token_count++] = (PnpFormatToken){kind, text, (int)length};
        format->sections[format->section_count - 1].count++;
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

/* A currency, a condition or elapsed time. Colours and languages are passed over. */
static const char *read_brackets(Format *format, const char *inside)
{
    gsize length = strcspn(inside, "]");
    if (length == 0)
        return skip_closer(inside);

    if (*inside == '$')
        add(format, PNP_FORMAT_LITERAL, inside + 1, strcspn(inside + 1, "-]"));
    else if (strchr("<>=", *inside) != NULL)
        format->conditions[format->section_count - 1] = inside;
    else if (strchr("hmsHMS", *inside) != NULL && run_length(inside) == length)
        add(format, PNP_FORMAT_ELAPSED, inside, length);
    return skip_closer(inside + length);
}

static const char *read_token(Format *format, const char *at)
{
    static const struct {
        const char *text;
        PnpFormatKind kind;
    } words[] = {
        {"0", PNP_FORMAT_DIGIT},         {"#", PNP_FORMAT_DIGIT},     {"?", PNP_FORMAT_DIGIT},
        {".", PNP_FORMAT_POINT},         {",", PNP_FORMAT_COMMA},     {"%", PNP_FORMAT_PERCENT},
        {"/", PNP_FORMAT_SLASH},         {"e+", PNP_FORMAT_EXPONENT}, {"e-", PNP_FORMAT_EXPONENT},
        {"general", PNP_FORMAT_GENERAL}, {"@", PNP_FORMAT_GENERAL},   {"am/pm", PNP_FORMAT_MERIDIEM},
        {"a/p", PNP_FORMAT_MERIDIEM},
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
    return add(format, PNP_FORMAT_LITERAL, at,
               g_ascii_isdigit(*at) ? strspn(at, "0123456789") : character_length(at));
}

static void parse(Format *format, const char *code)
{
    format->token_count = format->section_count = 0;
    do {
        format->conditions[format->section_count] = NULL;
        format->sections[format->section_count++] =
            (PnpFormatSection){format->tokens + format->token_count, 0};

        const char *start = code;
        while (*code != '\0' && *code != ';')
            code = read_token(format, code);
        if (format->section_count > 1 && *code == '\0' && code > start && code[-1] == '@')
            format->section_count--; /* "0.0;@" has no section for negative numbers */
    } while (*code++ == ';' && format->section_count < NUMBER_SECTIONS);
}

static char relation_of(double number, double bound)
{
    if (number < bound)
        return '<';
    return number > bound ? '>' : '=';
}

static gboolean meets(const char *condition, double number)
{
    gsize length = strspn(condition, "<>=");
    double bound = g_ascii_strtod(condition + length, NULL);
    return memchr(condition, relation_of(number, bound), length) != NULL;
}

/* Returns the section's index, or -1 if none applies. A section for negative numbers writes its own sign. */
static int choose_section(const Format *format, double number, gboolean *writes_sign)
{
    for (int i = 0; i < format->section_count; i++) {
        const char *condition = format->conditions[i];
        gboolean is_last = i == format->section_count - 1;
        if (condition == NULL && i == 0 && !is_last)
            condition = format->section_count == 2 ? ">=0" : ">0";
        else if (condition == NULL && !is_last)
            condition = "<0";

        *writes_sign = condition != NULL ? !meets(condition, G_MINDOUBLE) && !meets(condition, G_MAXDOUBLE)
                                         : i == 1 && format->conditions[0] == NULL;
        if (condition == NULL || meets(condition, number))
            return i;
    }
    return -1;
}

static gboolean fill_section(GString *out, const char *code, double number, gboolean from_1904)
{
    Format format;
    parse(&format, code);
    gboolean writes_sign = FALSE;
    int index = choose_section(&format, number, &writes_sign);
    if (index < 0)
        return FALSE;

    PnpFormatSection section = format.sections[index];
    gssize start = (gssize)out->len;
    gboolean shows_value = TRUE;
    if (has(section, PNP_FORMAT_ELAPSED) || has(section, PNP_FORMAT_DATE)) {
        if (!pnp_format_date(out, section, has(section, PNP_FORMAT_ELAPSED) ? fabs(number) : number,
                             from_1904))
            return FALSE;
        if (!has(section, PNP_FORMAT_ELAPSED))
            writes_sign = TRUE;
    } else {
        shows_value = pnp_format_digits(out, section, fabs(number));
    }

    /* Padding lines figures up in a column, and has no use on a card. */
    g_string_truncate(out, start + strlen(g_strstrip(out->str + start)));
    if (number < 0 && shows_value && !writes_sign)
        g_string_insert_c(out, start, '-');
    return TRUE;
}

void pnp_number_format(GString *out, const char *code, double number, gboolean from_1904)
{
    gboolean is_general = *code == '\0' || g_ascii_strcasecmp(code, "General") == 0;
    if (is_general || !fill_section(out, code, number, from_1904))
        pnp_format_general(out, number);
}
