/* Ranges, lists of values and conditions. */
#include "data/yaml/values.h"

#include "base/length.h"
#include "base/words.h"
#include "data/yaml/placeholders.h"

#include <stdlib.h>
#include <string.h>

/* "1..8" or "8..1". */
static gboolean parse_range(const char *text, int *first, int *last)
{
    const char *dots = strstr(text, "..");
    if (dots == NULL)
        return FALSE;
    g_autofree char *start = g_strndup(text, (gsize)(dots - text));
    return pnp_integer_parse(start, first) && pnp_integer_parse(dots + 2, last);
}

/* Returns FALSE where there would be more than @most. */
static gboolean add_value(PnpArena *arena, PnpSpan span, const char *text, int most, GPtrArray *items)
{
    int first = 0, last = 0;
    if (!parse_range(text, &first, &last)) {
        g_ptr_array_add(items, pnp_node_new_literal(arena, span, pnp_arena_strdup(arena, text)));
        return items->len <= (guint)most;
    }
    if (items->len + llabs((long long)last - first) >= most)
        return FALSE;
    int width = text[0] == '0' && g_ascii_isdigit(text[1]) ? (int)MIN(strspn(text, "0123456789"), 20)
                                                           : 0; /* 01..12 */
    for (int i = 0; i <= abs(last - first); i++)
        g_ptr_array_add(items, pnp_node_new_literal(arena, span,
                                                    pnp_arena_printf(arena, "%0*d", width,
                                                                     last >= first ? first + i : first - i)));
    return TRUE;
}

const PnpNode *pnp_values_read(const PnpReader *reader, const PnpNode *node, int most, const char *limit)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    const char *text = node->kind != PNP_LIST ? pnp_read_text(reader, node) : "";
    if (text == NULL)
        return NULL;
    gboolean fits = TRUE;
    g_auto(GStrv) words =
        g_strsplit_set(text, strchr(text, ',') != NULL || strstr(text, " ..") != NULL ? ",\n" : " \n", -1);
    for (char **word = words; fits && *word != NULL; word++)
        if (*g_strstrip(*word) != '\0')
            fits = add_value(reader->arena, node->span, *word, most, items);
    for (int i = 0; fits && i < node->count; i++) {
        const PnpNode *item = node->items[i];
        if (item->kind == PNP_MAP)
            g_ptr_array_add(items, (gpointer)item);
        else if ((text = pnp_read_text(reader, item)) == NULL)
            return NULL;
        else
            fits = add_value(reader->arena, item->span, text, most, items);
    }
    if (!fits || items->len > (guint)most) {
        pnp_error(pnp_reader_place(reader, node), "limit", NULL, "these values pass the limit of %s", limit);
        return NULL;
    }
    PnpNode *list = pnp_node_new_collection(reader->arena, node->span, PNP_LIST, (int)items->len);
    for (guint i = 0; i < items->len; i++)
        pnp_node_append(list, NULL, items->pdata[i]);
    return list;
}

gboolean pnp_value_is_true(const char *value)
{
    static const char *const untrue[] = {"", "0", "no", "false", "none", NULL};
    g_autofree char *folded = pnp_name_fold(value);
    return !g_strv_contains(untrue, folded);
}

static gboolean are_equal(const char *value, const char *wanted)
{
    double a = 0, b = 0;
    if (pnp_number_parse(value, &a) && pnp_number_parse(wanted, &b))
        return a == b;
    g_autofree char *left = pnp_name_fold(value);
    g_autofree char *right = pnp_name_fold(wanted);
    return strcmp(left, right) == 0;
}

gboolean pnp_value_matches(const char *value, const char *wanted)
{
    double number = 0, bound = 0;
    int first = 0, last = 0;
    if (g_str_has_prefix(wanted, "!="))
        return !are_equal(value, wanted + 2);
    if (parse_range(wanted, &first, &last))
        return pnp_number_parse(value, &number) && number >= MIN(first, last) && number <= MAX(first, last);
    gboolean compares = wanted[0] == '<' || wanted[0] == '>', or_equal = compares && wanted[1] == '=';
    if (!compares || !pnp_number_parse(wanted + 1 + or_equal, &bound))
        return are_equal(value, wanted);
    return pnp_number_parse(value, &number) &&
           (number == bound ? or_equal : (number < bound) == (wanted[0] == '<'));
}

static gboolean column_matches(const PnpReader *reader, const PnpNode *column, const PnpNode *wanted)
{
    const char *value =
        column->templated ? pnp_read_text(reader, column) : pnp_template_lookup(reader, column);
    gboolean list = wanted->kind == PNP_LIST, found = FALSE;
    for (int i = 0; i < (list ? wanted->count : 1); i++) {
        const char *choice = pnp_read_text(reader, list ? wanted->items[i] : wanted);
        found |= value != NULL && choice != NULL && pnp_value_matches(value, choice);
    }
    return found;
}

gboolean pnp_condition_holds(const PnpReader *reader, const PnpNode *condition)
{
    static const char *const literals[] = {"yes", "no", "true", "false", NULL};
    if (condition->kind == PNP_MAP) {
        gboolean all = TRUE;
        for (int i = 0; i < condition->count; i++)
            all &= column_matches(reader, condition->keys[i], condition->items[i]);
        return all;
    }
    gboolean is_text =
        condition->templated || (condition->text != NULL && g_strv_contains(literals, condition->text));
    const char *value = is_text ? pnp_read_text(reader, condition) : pnp_template_lookup(reader, condition);
    return value != NULL && pnp_value_is_true(value);
}
