/* Reads a definition's `fonts`, and the keys that name a font. */
#include "part/fonts.h"

#include "base/words.h"
#include "text/font/font.h"

#include <string.h>

static void add_font_file(const PnpReader *reader, const char *name, const PnpNode *node, GArray *files)
{
    PnpNamedFont file = {name, pnp_read_path(reader, node), pnp_reader_place(reader, node)};
    if (file.path != NULL)
        g_array_append_val(files, file);
}

void pnp_definition_add_fonts(PnpDefinition *definition)
{
    const PnpNode *families = pnp_node_get_map(definition->root, "fonts");
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(PnpNamedFont));

    for (int i = 0; families != NULL && i < families->count; i++) {
        const PnpNode *family = families->items[i];
        for (int j = 0; j < pnp_node_count_as_list(family); j++)
            add_font_file(&definition->reader, families->keys[i]->text, pnp_node_item_as_list(family, j),
                          files);
    }

    definition->fonts = pnp_fonts_with_names(definition->load.fonts,
                                             (const PnpNamedFont *)(void *)files->data, (int)files->len);
}

/* In "fonts/title.ttf, serif", each file counts from the definition. */
static const char *place_font_files(const PnpReader *reader, const PnpNode *node, const char *list)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    gboolean has_file = FALSE;
    for (char **name = names; *name != NULL; name++) {
        if (!pnp_font_is_path(g_strstrip(*name)))
            continue;

        g_autofree char *typed = *name;
        *name = g_strdup(pnp_read_path(reader, pnp_node_new_literal(reader->arena, node->span, typed)));
        has_file = TRUE;
    }

    g_autofree char *joined = g_strjoinv(", ", names);
    return has_file ? pnp_arena_strdup(reader->arena, joined) : list;
}

const char *pnp_read_font(const PnpReader *reader, const PnpNode *node)
{
    const char *font = node != NULL ? pnp_read_text(reader, node) : NULL;
    if (font == NULL)
        return NULL;

    const char *path = pnp_font_is_path(font) ? pnp_read_path(reader, node) : NULL;
    if (strchr(font, ',') != NULL && (path == NULL || !g_file_test(path, G_FILE_TEST_EXISTS)))
        return place_font_files(reader, node, font);
    return path != NULL ? path : font;
}

const char *pnp_read_fonts(const PnpReader *reader, const PnpNode *node)
{
    if (pnp_node_count_as_list(node) == 1)
        return pnp_read_font(reader, pnp_node_item_as_list(node, 0));

    g_autoptr(GString) fonts = g_string_new(NULL);
    for (int i = 0; i < pnp_node_count_as_list(node); i++) {
        const char *font = pnp_read_font(reader, pnp_node_item_as_list(node, i));
        if (pnp_has_text(font))
            g_string_append_printf(fonts, "%s%s", fonts->len > 0 ? ", " : "", font);
    }
    return pnp_arena_strdup(reader->arena, fonts->str);
}

const char *pnp_definition_read_font(const PnpDefinition *definition, const char *key, const char *usual)
{
    const PnpNode *node = pnp_node_get(definition->root, key);
    return node != NULL ? pnp_read_font(&definition->reader, node) : usual;
}
