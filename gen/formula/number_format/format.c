/* Picks the section of a number format that suits a value, and has it filled in. */
#include "formula/number_format/parts.h"

#include "base/limits.h"

#include <math.h>
#include <string.h>

enum { NUMBER_SECTIONS = 3 }; /* a fourth is for text */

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

    if (id >= 59 && id <= 81)
        return "[Thai]";

    /* These are dates and times in the East Asian editions. */
    if (id == 32)
        return "h:mm";
    if (id == 33)
        return "h:mm:ss";
    return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? codes[14] : "General";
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

static gboolean holds_text(PnpFormatSection section)
{
    for (int i = 0; i < section.count; i++)
        if (section.tokens[i].kind == PNP_FORMAT_GENERAL && *section.tokens[i].text == '@')
            return TRUE;
    return FALSE;
}

/* "0.0;@" has no section for negative numbers. */
static int count_number_sections(const PnpNumberFormat *format)
{
    int count = format->section_count;
    return count > NUMBER_SECTIONS || (count > 1 && holds_text(format->sections[count - 1])) ? count - 1
                                                                                             : count;
}

/* Returns the section's index, or -1 if none applies. A section for negative numbers writes its own sign. */
static int choose_section(const PnpNumberFormat *format, double number, gboolean *writes_sign)
{
    int count = count_number_sections(format);
    for (int i = 0; i < count; i++) {
        const char *condition = format->sections[i].condition;
        gboolean is_last = i == count - 1;
        if (condition == NULL && i == 0 && !is_last)
            condition = count == 2 ? ">=0" : ">0";
        else if (condition == NULL && !is_last)
            condition = "<0";

        *writes_sign = condition != NULL ? !meets(condition, G_MINDOUBLE) && !meets(condition, G_MAXDOUBLE)
                                         : i == 1 && format->sections[0].condition == NULL;
        if (condition == NULL || meets(condition, number))
            return i;
    }
    return -1;
}

static gboolean is_date(PnpFormatSection section)
{
    return pnp_format_has(section, PNP_FORMAT_DATE) || pnp_format_has(section, PNP_FORMAT_ELAPSED);
}

/* In a time, digits are the decimals of its seconds. In `0 HP`, someone has forgotten the quotes. */
static gboolean has_whole_digits(PnpFormatSection section)
{
    return pnp_format_has(section, PNP_FORMAT_GENERAL) ||
           pnp_format_find(section, PNP_FORMAT_DIGIT) < pnp_format_find(section, PNP_FORMAT_POINT);
}

static PnpShown show_plainly(GString *out, PnpFormatSection section, double number, gboolean from_1904)
{
    PnpNumberFormat iso;
    const char *code = number == floor(number) ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm";
    if (!is_date(section) || has_whole_digits(section) || !pnp_format_parse(&iso, code) ||
        pnp_format_date(out, iso.sections[0], number, from_1904) != PNP_SHOWN_RIGHT)
        pnp_format_general(out, number);
    return PNP_SHOWN_PLAIN;
}

static PnpShown fill_section(GString *out, PnpFormatSection section, double number, gboolean from_1904,
                             gboolean needs_sign)
{
    gssize start = (gssize)out->len;
    PnpShown shown = PNP_SHOWN_RIGHT;
    if (!is_date(section)) {
        needs_sign &= pnp_format_digits(out, section, fabs(number));
    } else if (has_whole_digits(section)) {
        return PNP_SHOWN_PLAIN;
    } else if (pnp_format_has(section, PNP_FORMAT_ELAPSED)) {
        shown = pnp_format_date(out, section, fabs(number), from_1904);
    } else {
        shown = pnp_format_date(out, section, number, from_1904);
        needs_sign = FALSE;
    }

    /* Padding lines figures up in a column, and has no use on a card. */
    g_string_truncate(out, start + strlen(g_strstrip(out->str + start)));
    if (needs_sign && shown != PNP_SHOWN_PLAIN)
        g_string_insert_c(out, start, '-');
    return shown;
}

static gboolean is_general(const char *code)
{
    return *code == '\0' || g_ascii_strcasecmp(code, "General") == 0 || g_str_equal(code, "@");
}

PnpShown pnp_number_format(GString *out, const char *code, double number, gboolean from_1904)
{
    if (is_general(code)) {
        pnp_format_general(out, number);
        return PNP_SHOWN_RIGHT;
    }

    PnpNumberFormat format;
    if (!pnp_format_parse(&format, code))
        return show_plainly(out, (PnpFormatSection){0}, number, from_1904);

    gboolean writes_sign = FALSE;
    int index = choose_section(&format, number, &writes_sign);
    if (index < 0) {
        pnp_format_general(out, number);
        return PNP_SHOWN_RIGHT;
    }

    PnpFormatSection section = format.sections[index];
    PnpShown shown = PNP_SHOWN_PLAIN;
    if (!section.is_strange && pnp_format_knows_calendar(section))
        shown = fill_section(out, section, number, from_1904, number < 0 && !writes_sign);
    return shown == PNP_SHOWN_PLAIN ? show_plainly(out, section, number, from_1904) : shown;
}

gboolean pnp_number_format_is_date(const char *code)
{
    PnpNumberFormat format;
    if (is_general(code) || !pnp_format_parse(&format, code))
        return FALSE;
    return is_date(format.sections[0]) && !has_whole_digits(format.sections[0]);
}

static gboolean is_space(const PnpFormatToken *token)
{
    return (int)strspn(token->text, " ") >= token->length;
}

gboolean pnp_text_format(GString *out, const char *code, const char *text)
{
    PnpNumberFormat format;
    if (is_general(code) || strpbrk(code, "@;") == NULL || !pnp_format_parse(&format, code))
        return FALSE;

    PnpFormatSection section = format.sections[format.section_count - 1];
    if (format.section_count <= NUMBER_SECTIONS && !holds_text(section))
        return FALSE;

    int first = 0, end = section.count;
    while (first < end && is_space(&section.tokens[first]))
        first++;
    while (first < end && is_space(&section.tokens[end - 1]))
        end--;

    for (int i = first; i < end && out->len <= PNP_MAX_CELL_BYTES; i++) {
        const PnpFormatToken *token = &section.tokens[i];
        if (token->kind == PNP_FORMAT_GENERAL)
            g_string_append(out, text);
        else
            g_string_append_len(out, token->text, token->length);
    }
    return TRUE;
}
