/* Nodes to colours: typed, named in the definition, or spot colours. */
#include "base/words.h"
#include "data/yaml/reader.h"

#include <string.h>

#define LONGEST_COLOR_CHAIN 16
#define LONGEST_SPOT_NAME 100

static gboolean read_color(const PnpReader *reader, const PnpNode *node, int depth, PnpColor *color);

static gboolean read_spot(const PnpReader *reader, const PnpNode *node, int depth, PnpColor *color)
{
    static const char *const form =
        "write {spot: Gold foil, as: cmyk(20 25 60 25)}, perhaps with overprint: yes";
    const PnpNode *name = pnp_node_get(node, "spot"), *look = pnp_node_get(node, "as"),
                  *overprint = pnp_node_get(node, "overprint");

    int known_keys = overprint != NULL ? 3 : 2;
    if (name == NULL || look == NULL || node->count != known_keys) {
        pnp_error(pnp_reader_fault_place(reader, node), "bad-value", form,
                  "a spot colour has the keys 'spot' and 'as'");
        return FALSE;
    }

    const char *text = pnp_read_text(reader, name);
    PnpColor inks = PNP_NO_COLOR;
    if (text == NULL || !read_color(reader, look, depth + 1, &inks) ||
        (overprint != NULL && !pnp_read_flag(reader, overprint, &inks.overprint)))
        return FALSE;

    if (inks.space != PNP_CMYK || text[0] == '\0' || strlen(text) > LONGEST_SPOT_NAME) {
        pnp_error(pnp_reader_fault_place(reader, node), "bad-value", form,
                  "a spot colour needs a name of up to %d bytes, and its look in CMYK", LONGEST_SPOT_NAME);
        return FALSE;
    }
    *color = pnp_color_spot(text, inks);
    return TRUE;
}

static const char *color_hint(const char *text, const char *suggestion)
{
    if (text[0] == '\0')
        return "put a colour in quotes: \"#336699\"; outside them, # starts a comment";
    if (g_str_has_prefix(text, "cmyk"))
        return "write four inks from 0 to 100 with spaces between: cmyk(0 0 0 100)";
    if (suggestion != NULL)
        return suggestion;
    return "write \"#rrggbb\", a CSS name, cmyk(0 0 0 100) or a name from 'colors'";
}

static gboolean refuse_color(const PnpReader *reader, const PnpNode *node, const char *text)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; reader->colors != NULL && i < reader->colors->count; i++)
        g_ptr_array_add(names, (gpointer)reader->colors->keys[i]->text);
    pnp_color_list_names(names);
    g_ptr_array_add(names, NULL);

    g_autofree char *suggestion = pnp_suggest(text, (const char *const *)names->pdata);
    return pnp_reader_refuse(reader, node, text, "a colour", color_hint(text, suggestion));
}

static gboolean read_color(const PnpReader *reader, const PnpNode *node, int depth, PnpColor *color)
{
    if (depth > LONGEST_COLOR_CHAIN) {
        pnp_error(pnp_reader_fault_place(reader, node), "cycle", NULL,
                  "named colours refer to each other in a cycle");
        return FALSE;
    }
    if (node->kind == PNP_MAP)
        return read_spot(reader, node, depth, color);

    const char *text = pnp_read_text(reader, node);
    if (text == NULL)
        return FALSE;

    const PnpNode *named = text[0] != '#' ? pnp_node_get(reader->colors, text) : NULL;
    if (named != NULL && named != node)
        return read_color(reader, named, depth + 1, color);
    return pnp_color_parse(text, color) || refuse_color(reader, node, text);
}

gboolean pnp_read_color(const PnpReader *reader, const PnpNode *node, PnpColor *color)
{
    return read_color(reader, node, 0, color);
}
