/* Fills a struct from a map, as its table of keys says. */
#include "data/yaml/keys.h"

#include "base/guesses.h"
#include "base/length.h"
#include "base/words.h"
#include "data/yaml/blanks.h"

#include <string.h>

#define LONGEST_QUOTED 40

#define MOST_KEYS_LISTED 12
/* A change of units may round a value to just past its bound. */
#define BOUND_TOLERANCE 1e-9

const PnpKey *pnp_keys_find(const PnpKeyTable *table, const char *name)
{
    for (; table != NULL; table = table->base)
        for (int i = 0; i < table->count; i++)
            if (table->keys[i].name[0] == name[0] && strcmp(table->keys[i].name, name) == 0)
                return &table->keys[i];
    return NULL;
}

static void report_unknown(const PnpReader *reader, const PnpNode *key, const PnpNode *value,
                           const PnpKeyTable *table)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const PnpKeyTable *part = table; part != NULL; part = part->base)
        for (int i = 0; i < part->count; i++)
            g_ptr_array_add(names, (gpointer)part->keys[i].name);
    g_ptr_array_add(names, NULL);

    const char *const *known = (const char *const *)names->pdata;
    g_autofree char *hint = names->len <= MOST_KEYS_LISTED ? pnp_suggest_term_or_list(key->text, known)
                                                           : pnp_suggest_term(key->text, known);

    gboolean stray = value->text != NULL && value->text[0] == '\0';
    const char *general = stray ? "inside {...} a comma ends a value, so put such a value in quotes"
                                : "'pnpgen list keys' shows every key";
    pnp_error((PnpPlace){.diags = reader->diags, .span = key->span}, "unknown-key",
              hint != NULL ? hint : general, "unknown key '%s' in %s", key->text, table->name);
}

static gboolean is_length(const PnpKey *key)
{
    return key->type == PNP_KEY_LENGTH || key->type == PNP_KEY_POINTS || key->type == PNP_KEY_EDGES;
}

static const char *unit_suffix(const PnpKey *key, double unit)
{
    if (!is_length(key))
        return "";
    return unit == 1 ? " pt" : " mm";
}

static gboolean check_bounds(const PnpReader *reader, const PnpNode *node, const PnpKey *key, double value,
                             double unit)
{
    PnpPlace place = {reader->diags, node->span, node->templated ? reader->subject : NULL};
    gboolean bounded = key->min != 0 || key->max != 0;
    if (!bounded && is_length(key) && value < 0) {
        pnp_error(place, "bad-value", NULL, "'%s' cannot be negative", key->name);
        return FALSE;
    }

    gboolean has_max = key->max > key->min;
    gboolean outside = value < key->min - BOUND_TOLERANCE || (has_max && value > key->max + BOUND_TOLERANCE);
    if (!bounded || !outside)
        return TRUE;

    const char *suffix = unit_suffix(key, unit);
    if (has_max)
        pnp_error(place, "bad-value", NULL, "'%s' is %s%s, outside its limits of %s to %s%s", key->name,
                  pnp_number_text(value / unit, 3).text, suffix, pnp_number_text(key->min / unit, 3).text,
                  pnp_number_text(key->max / unit, 3).text, suffix);
    else
        pnp_error(place, "bad-value", NULL, "'%s' must be at least %s%s", key->name,
                  pnp_number_text(key->min / unit, 3).text, suffix);
    return FALSE;
}

static gboolean read_integer(const PnpReader *reader, const PnpNode *node, const PnpKey *key, int *member)
{
    int integer = 0;
    if (!pnp_read_integer(reader, node, &integer) || !check_bounds(reader, node, key, integer, 1))
        return FALSE;
    *member = integer;
    return TRUE;
}

static gboolean read_number(const PnpReader *reader, const PnpNode *node, const PnpKey *key, double *member)
{
    double number = 0;
    if (!pnp_read_number(reader, node, &number) || !check_bounds(reader, node, key, number, 1))
        return FALSE;
    *member = number;
    return TRUE;
}

static gboolean read_length(const PnpReader *reader, const PnpNode *node, const PnpKey *key, double unit,
                            double *member)
{
    double whole = MIN(reader->whole.width, reader->whole.height), length = 0;
    if (!pnp_read_length(reader, node, unit, whole, &length) ||
        !check_bounds(reader, node, key, length, unit))
        return FALSE;
    *member = length;
    return TRUE;
}

static gboolean read_edges(const PnpReader *reader, const PnpNode *node, const PnpKey *key, PnpEdges *member)
{
    PnpEdges edges = {0};
    if (!pnp_read_edges(reader, node, &edges))
        return FALSE;

    double least = MIN(MIN(edges.top, edges.right), MIN(edges.bottom, edges.left));
    if (!check_bounds(reader, node, key, least, PNP_MM))
        return FALSE;
    *member = edges;
    return TRUE;
}

static gboolean keep_text(const char *text, void *member)
{
    if (text != NULL)
        *(const char **)member = text;
    return text != NULL;
}

/* A key with nothing after it stands for an empty list or map. */
static gboolean keep_node(const PnpReader *reader, const PnpNode *node, PnpNodeKind kind, void *member)
{
    if (node->text != NULL && node->text[0] == '\0')
        return TRUE;
    if (!pnp_read_expect(reader, node, kind))
        return FALSE;
    *(const PnpNode **)member = node;
    return TRUE;
}

/* A bare colour, picture or text is a natural slip, so the hint shows the element that draws it. */
static gboolean keep_elements(const PnpReader *reader, const PnpNode *node, gpointer member)
{
    if (node->kind != PNP_SCALAR || !pnp_has_text(node->text))
        return keep_node(reader, node, PNP_LIST, member);
    if (pnp_text_says_no(node->text))
        return TRUE;

    const char *key = "text";
    if (node->text[0] == '#')
        key = "shape: rect, box: bleed, fill";
    else if (g_regex_match_simple("\\.(svg|png|jpe?g|webp|tiff?)$", node->text, G_REGEX_CASELESS, 0))
        key = "image";

    g_autofree char *value = pnp_shorten(node->text, LONGEST_QUOTED);
    g_autofree char *hint = g_strdup_printf("write a list of elements, such as [{%s: \"%s\"}]", key, value);
    pnp_error(pnp_reader_place(reader, node), "bad-value", hint, "a list is needed here, not a single value");
    return FALSE;
}

static gboolean read_value(const PnpReader *reader, const PnpNode *node, const PnpKey *key, void *member)
{
    switch (key->type) {
    case PNP_KEY_TEXT:
        return keep_text(pnp_read_text(reader, node), member);
    case PNP_KEY_PROSE:
        return keep_text(pnp_read_prose(reader, node), member);
    case PNP_KEY_PATH:
        return keep_text(pnp_read_path(reader, node), member);
    case PNP_KEY_FLAG:
        return pnp_read_flag(reader, node, member);
    case PNP_KEY_INTEGER:
        return read_integer(reader, node, key, member);
    case PNP_KEY_NUMBER:
        return read_number(reader, node, key, member);
    case PNP_KEY_LENGTH:
        return read_length(reader, node, key, PNP_MM, member);
    case PNP_KEY_POINTS:
        return read_length(reader, node, key, 1, member);
    case PNP_KEY_EDGES:
        return read_edges(reader, node, key, member);
    case PNP_KEY_POINT:
        return pnp_read_point(reader, node, member);
    case PNP_KEY_SIZE:
        return pnp_read_size(reader, node, pnp_card_sizes, member);
    case PNP_KEY_PAPER:
        return pnp_read_size(reader, node, pnp_papers, member);
    case PNP_KEY_COLOR:
        return pnp_read_color(reader, node, member);
    case PNP_KEY_CHOICE:
        return pnp_read_choice(reader, node, key->choices, member);
    case PNP_KEY_ELEMENTS:
        return keep_elements(reader, node, member);
    case PNP_KEY_LIST:
        return keep_node(reader, node, PNP_LIST, member);
    case PNP_KEY_MAP:
        return keep_node(reader, node, PNP_MAP, member);
    case PNP_KEY_ANY:
        *(const PnpNode **)member = node;
        break;
    }
    return TRUE;
}

static gboolean is_text(const PnpKey *key)
{
    return key->type <= PNP_KEY_PATH;
}

static gboolean is_left_to_owner(const PnpKey *key)
{
    return key->type >= PNP_KEY_ELEMENTS;
}

static gboolean read_entry(const PnpReader *reader, const PnpNode *node, const PnpKey *key, void *member)
{
    if (!is_text(key) && pnp_value_is_blank(reader, node))
        return TRUE;
    return read_value(reader, node, key, member);
}

static gboolean check_required(const PnpReader *reader, const PnpNode *map, const PnpKeyTable *table)
{
    gboolean complete = TRUE;
    for (const PnpKeyTable *part = table; part != NULL; part = part->base) {
        for (const PnpKey *key = part->keys; key < part->keys + part->count; key++) {
            if (!key->required || pnp_node_get(map, key->name) != NULL)
                continue;

            g_autofree char *hint = g_strdup_printf("%s: %s", key->name, key->help);
            pnp_error((PnpPlace){.diags = reader->diags, .span = map->span}, "missing-key", hint,
                      "%s needs the key '%s'", table->name, key->name);
            complete = FALSE;
        }
    }
    return complete;
}

static gboolean read_map(const PnpReader *reader, const PnpNode *map, const PnpKeyTable *table, void *out,
                         gboolean fixed_only)
{
    if (!pnp_read_expect(reader, map, PNP_MAP))
        return FALSE;

    gboolean sound = check_required(reader, map, table);
    for (int i = 0; i < map->count; i++) {
        const PnpKey *key = pnp_keys_find(table, map->keys[i]->text);
        if (key == NULL) {
            report_unknown(reader, map->keys[i], map->items[i], table);
            sound = FALSE;
        } else if (!fixed_only || !map->items[i]->templated) {
            sound &= read_entry(reader, map->items[i], key, (char *)out + key->offset);
        } else if (is_left_to_owner(key)) {
            sound &= read_value(reader, map->items[i], key, (char *)out + key->offset);
        }
    }
    return sound;
}

gboolean pnp_keys_read(const PnpReader *reader, const PnpNode *map, const PnpKeyTable *table, void *out)
{
    return read_map(reader, map, table, out, FALSE);
}

gboolean pnp_keys_read_fixed(const PnpReader *reader, const PnpNode *map, const PnpKeyTable *table, void *out)
{
    return read_map(reader, map, table, out, TRUE);
}
