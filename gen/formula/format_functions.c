/* The functions that make a text of a number. */
#include "base/words.h"
#include "formula/functions.h"
#include "formula/number_format/format.h"

#include <string.h>

/* Where a format has no part for text, a cell must hold a number or an ISO date. */
static gboolean show_text(GString *out, const char *code, const char *text)
{
    if (strcmp(code, "@") != 0)
        return pnp_text_format(out, code, text);

    g_string_append(out, text);
    return TRUE;
}

static PnpShown show(PnpCalculation *calculation, const PnpExpression *call, PnpValue value, const char *code,
                     GString *out)
{
    PnpTypedNumber number;
    if (value.kind == PNP_VALUE_TEXT && !pnp_value_is_blank_cell(value) &&
        !pnp_value_to_number(value, &number)) {
        double days = 0;
        if (pnp_number_format_is_date(code) && pnp_date_serial_parse(value.text, FALSE, &days))
            return pnp_number_format(out, code, days, FALSE);
        if (show_text(out, code, value.text))
            return PNP_SHOWN_RIGHT;
    }
    return pnp_number_format(out, code, pnp_calculation_to_number(calculation, call->operands[0], value),
                             FALSE);
}

PnpValue pnp_call_text(PnpCalculation *calculation, const PnpExpression *call)
{
    PnpValue value = pnp_calculate(calculation, call->operands[0]);
    const char *code = pnp_calculate_text(calculation, call->operands[1]);
    if (*code == '\0')
        return pnp_value_of_text("");

    g_autoptr(GString) out = g_string_new(NULL);
    switch (show(calculation, call, value, code, out)) {
    case PNP_SHOWN_RIGHT:
        break;
    case PNP_SHOWN_IN_ENGLISH:
        return pnp_calculation_fail(calculation, call->operands[1], "write the month as mm or mmmm",
                                    "the format '%s' asks for a name that is not known in its language",
                                    code);
    case PNP_SHOWN_PLAIN:
        return pnp_calculation_fail(
            calculation, call->operands[1],
            "write a format such as '000', '0.0%' or 'd mmm yyyy', and join words to it with &",
            "'%s' is no format for this value", code);
    }

    if (!pnp_calculation_has_room(calculation, call, (double)out->len))
        return PNP_NO_VALUE;
    return pnp_value_of_text(pnp_arena_strndup(&calculation->arena, out->str, out->len));
}

PnpValue pnp_call_roman(PnpCalculation *calculation, const PnpExpression *call)
{
    int number = pnp_call_count(calculation, call, 0, 0);
    if (number > PNP_LARGEST_ROMAN)
        return pnp_calculation_fail(calculation, call->operands[0], "Roman numerals end at 3999",
                                    "ROMAN cannot write %d", number);

    g_autoptr(GString) numeral = g_string_new(NULL);
    pnp_append_roman(numeral, number);
    return pnp_value_of_text(pnp_arena_strdup(&calculation->arena, g_string_ascii_up(numeral)->str));
}

static PnpValue refuse_code(PnpCalculation *calculation, const PnpExpression *call, int code)
{
    return pnp_calculation_fail(calculation, call->operands[0],
                                "CHAR takes a code of Windows-1252, and UNICHAR one of Unicode",
                                "%s has no character %d", call->function->name, code);
}

PnpValue pnp_call_char(PnpCalculation *calculation, const PnpExpression *call)
{
    int code = pnp_call_count(calculation, call, 0, 1);
    if (code > G_MAXUINT8)
        return refuse_code(calculation, call, code);

    char byte[] = {(char)code, '\0'};
    if (g_str_is_ascii(byte))
        return pnp_value_of_text(pnp_arena_strdup(&calculation->arena, byte));

    g_autofree char *text = g_convert(byte, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    if (text == NULL)
        return refuse_code(calculation, call, code);
    return pnp_value_of_text(pnp_arena_strdup(&calculation->arena, text));
}

PnpValue pnp_call_unichar(PnpCalculation *calculation, const PnpExpression *call)
{
    int code = pnp_call_count(calculation, call, 0, 1);
    if (!g_unichar_validate((gunichar)code))
        return refuse_code(calculation, call, code);

    char text[sizeof "\U0010FFFF"] = "";
    g_unichar_to_utf8((gunichar)code, text);
    return pnp_value_of_text(pnp_arena_strdup(&calculation->arena, text));
}
