/* Fills in the variables of CSS, which librsvg does not know. */
#include "art/svg/css.h"
#include "art/svg/survey.h"

#include <string.h>

#define CALL "var("
/* In one value, with those in the variables that it names. This also ends a cycle. */
#define MOST_VARIABLES 64
#define LONGEST_VALUE 4096

static gboolean fill(const PnpSvgScope *scope, const char *value, GString *out, int *left);

/* A variable's own variables are filled in where it is set. */
static gboolean append_variable(const PnpSvgScope *scope, const char *name, GString *out, int *left)
{
    for (; scope != NULL; scope = scope->outer) {
        const char *value = pnp_svg_own(scope->node, name, "inherit");
        if (strcmp(value, "inherit") != 0)
            return strcmp(value, "initial") != 0 && fill(scope, value, out, left);
    }
    return FALSE;
}

static gboolean append_call(const PnpSvgScope *scope, const char *inner, GString *out, int *left)
{
    const char *comma = pnp_css_find(inner, ",");
    g_autofree char *name = g_strstrip(g_strndup(inner, comma - inner));
    gsize before = out->len;
    if (g_str_has_prefix(name, "--") && append_variable(scope, name, out, left))
        return TRUE;

    g_string_truncate(out, before);
    return *comma == ',' && fill(scope, comma + 1, out, left);
}

static gboolean fill(const PnpSvgScope *scope, const char *value, GString *out, int *left)
{
    if (strnlen(value, LONGEST_VALUE) + out->len >= LONGEST_VALUE)
        return FALSE;

    for (const char *call = strstr(value, CALL); call != NULL; call = strstr(value, CALL)) {
        g_string_append_len(out, value, call - value);
        const char *start = call + strlen(CALL), *close = pnp_css_find(start, ")");
        g_autofree char *inner = g_strndup(start, close - start);
        if (--*left < 0 || *close == '\0' || !append_call(scope, inner, out, left))
            return FALSE;
        value = close + 1;
    }
    g_string_append(out, value);
    return TRUE;
}

const char *pnp_svg_fill_variables(const PnpSvgScope *scope, const char *value)
{
    if (strstr(value, CALL) == NULL)
        return value;

    g_autoptr(GString) out = g_string_new(NULL);
    if (!fill(scope, value, out, &(int){MOST_VARIABLES}))
        return NULL;
    return g_strstrip(pnp_arena_strdup(scope->survey->arena, out->str));
}
