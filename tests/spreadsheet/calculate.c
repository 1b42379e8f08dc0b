/* calculate FILE NAME CELL NAME CELL...: prints what each line of FILE gives as a template, or its error. */
#include "formula/template.h"

#include <stdio.h>

static void print_result(const char *line, const PnpScope *scope)
{
    g_auto(PnpArena) arena = {0};
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    PnpEvaluation evaluation = {.arena = &arena, .scope = scope, .diags = diags};
    const PnpExpression *template = pnp_template_parse(&arena, (PnpSpan){0}, line);

    /* A mistyped formula must not pass for one that a spreadsheet cannot work out either. */
    gboolean is_sound = pnp_expression_check(template, &evaluation);
    PnpValue value = pnp_expression_evaluate(template, &evaluation);
    if (value.kind == PNP_VALUE_TEXT) {
        printf("value %s\n", value.text);
        return;
    }

    g_autoptr(GPtrArray) messages = pnp_diags_list(diags);
    printf("%s %s\n", is_sound ? "error" : "mistyped", ((const PnpDiag *)messages->pdata[0])->message);
}

int main(int argc, char **argv)
{
    g_autofree char *text = NULL;
    if (argc < 2 || !g_file_get_contents(argv[1], &text, NULL, NULL))
        return 2;

    int count = (argc - 2) / 2;
    g_autofree const char **names = g_new(const char *, count);
    g_autofree const char **cells = g_new(const char *, count);
    for (int i = 0; i < count; i++) {
        names[i] = argv[2 + 2 * i];
        cells[i] = argv[3 + 2 * i];
    }

    PnpPairs row = pnp_pairs(NULL, count, names, cells);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        if (pnp_text_has_formula(*line))
            print_result(*line, &row.scope);
    return 0;
}
