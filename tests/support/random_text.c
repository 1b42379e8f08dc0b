/* Expands the patterns of a grammar at random. */
#include "support/random_text.h"

#include <math.h>
#include <string.h>

const char *random_number(GRand *random, double least, double most)
{
    const double number = g_rand_double_range(random, least, most);
    const double steps = most - least >= 3 && g_rand_boolean(random) ? 1 : 100;

    char text[G_ASCII_DTOSTR_BUF_SIZE];
    const double rounded = CLAMP(round(number * steps) / steps, least, most);
    return format("%s", g_ascii_formatd(text, sizeof text, "%g", rounded + 0.0));
}

/* Returns: (nullable): what stands for @name. */
static const char *expand_name(GRand *random, const TextRule *rules, const char *name)
{
    const char *dots = strstr(name, "..");
    if (dots != NULL && (g_ascii_isdigit(name[0]) || name[0] == '-'))
        return random_number(random, g_ascii_strtod(name, NULL), g_ascii_strtod(dots + 2, NULL));

    for (const TextRule *rule = rules; rule->name != NULL; rule++)
        if (g_str_equal(rule->name, name))
            return random_text(random, rules, rule->pattern);
    return NULL;
}

const char *random_text(GRand *random, const TextRule *rules, const char *pattern)
{
    g_auto(GStrv) alternatives = g_strsplit(pattern, " | ", -1);
    const int count = (int)g_strv_length(alternatives);
    GString *text = g_string_new(NULL);

    for (const char *at = alternatives[g_rand_int_range(random, 0, count)]; *at != '\0'; at++) {
        const gsize length = *at == '<' ? strcspn(at + 1, "<>") : 0;
        g_autofree char *name = g_strndup(at + 1, length);
        const char *expanded = length > 0 && at[length + 1] == '>' ? expand_name(random, rules, name) : NULL;
        if (expanded == NULL) {
            g_string_append_c(text, *at);
        } else {
            g_string_append(text, expanded);
            at += length + 1;
        }
    }
    return scratch_keep(g_string_free(text, FALSE), g_free);
}
