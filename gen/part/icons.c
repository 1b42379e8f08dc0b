/* Finds the icon of a name: a file, or another icon in a colour of its own. */
#include "part/icons.h"

#include "base/environment.h"
#include "base/words.h"
#include "platform/files.h"
#include "text/icon.h"

#include <string.h>

#define LONGEST_CHAIN 16

typedef struct Entry {
    const char *path;
    const PnpNode *node;        /* where there is no path: a map of its keys, or the name of another */
    const struct Entry *hidden; /* the earlier one of its name; may be NULL */
    gboolean is_own;
} Entry;

typedef struct {
    const PnpNode *image;
    PnpIcon icon;
} Keys;

static const PnpKey keys[] = {
    PNP_KEY(Keys, image, "image", PNP_KEY_ANY,
            "A picture file, or \":name:\" for another icon. Default: the bundled one or the folder's of its "
            "name"),
    PNP_KEY(Keys, icon.color, "color", PNP_KEY_COLOR,
            "Replaces an SVG's currentColor, or else tints the picture. Default: the text's colour"),
    PNP_KEY(Keys, icon.label_color, "label-color", PNP_KEY_COLOR,
            "Of the 3 in `:coin(3):`. Default: one that stands out"),
    PNP_KEY(Keys, icon.scale, "scale", PNP_KEY_NUMBER, "Its size among letters, as a multiple of the usual",
            .min = 0.1, .max = 10),
};

const PnpKeyTable pnp_icon_keys = PNP_KEY_TABLE("an icon", keys, NULL);

static const Entry *find_entry(const PnpDefinition *definition, const char *name)
{
    const Entry *entry = g_hash_table_lookup(definition->icons, name);
    if (entry != NULL)
        return entry;

    g_autofree char *folded = pnp_name_fold(name);
    return g_hash_table_lookup(definition->icons, folded);
}

static gboolean has_icon(const PnpVocabulary *vocabulary, const char *name)
{
    return find_entry(vocabulary->definition, name) != NULL;
}

static gboolean report_missing(const PnpDefinition *definition, const char *name, PnpPlace place)
{
    if (find_entry(definition, name) != NULL) {
        pnp_warning(place, "missing-icon", "give it an 'image'", "the icon ':%s:' has no picture", name);
        return FALSE;
    }

    g_autofree const char **all = pnp_names_sorted(definition->icons);
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (const char **known = all; *known != NULL; known++)
        if (find_entry(definition, *known)->is_own)
            g_ptr_array_add(own, (gpointer)*known);
    g_ptr_array_add(own, NULL);

    g_autofree char *hint = pnp_suggest(name, (const char *const *)own->pdata);
    if (hint == NULL)
        hint = pnp_suggest(name, all);
    pnp_warning(place, "missing-icon",
                hint != NULL ? hint : "name its file under 'icons', or see 'pnpgen list icons'",
                "no icon is named ':%s:'", name);
    return FALSE;
}

/* One search for an icon's picture. The keys of the first entry win over those of the icons that it names. */
typedef struct {
    const PnpDefinition *definition;
    PnpReader reader;
    PnpPlace place;
    PnpIcon *icon;
    int depth;
} Search;

static gboolean follow(Search search, const Entry *entry, const char *name);

static gboolean load_picture(Search search, const char *path)
{
    search.icon->art =
        path != NULL ? pnp_definition_load_art(search.definition, path, FALSE, search.place) : NULL;
    return search.icon->art != NULL;
}

static gboolean follow_image(Search search, const Entry *entry, const char *own_name, const PnpNode *image)
{
    if (image == NULL)
        return follow(search, entry->hidden, own_name);

    const char *text = pnp_read_text(&search.reader, image);
    if (text == NULL)
        return FALSE;
    if (!pnp_names_icon(text))
        return load_picture(search, pnp_read_path(&search.reader, image));

    const char *name = pnp_arena_strndup(search.reader.arena, text + 1, strlen(text) - 2);
    const Entry *next = find_entry(search.definition, name);
    return follow(search, next == entry ? entry->hidden : next, name);
}

static gboolean follow(Search search, const Entry *entry, const char *name)
{
    PnpIcon *icon = search.icon;
    if (entry == NULL)
        return report_missing(search.definition, name, search.place);
    if (entry->path != NULL || entry->node == NULL)
        return load_picture(search, entry->path);
    if (++search.depth > LONGEST_CHAIN) {
        pnp_error((PnpPlace){.diags = search.place.diags, .span = entry->node->span}, "cycle", NULL,
                  "icons name each other in a cycle");
        return FALSE;
    }

    Keys given = {.image = entry->node->kind == PNP_MAP ? NULL : entry->node};
    if (entry->node->kind == PNP_MAP && !pnp_keys_read(&search.reader, entry->node, &pnp_icon_keys, &given))
        return FALSE;

    if (icon->color.alpha <= 0)
        icon->color = given.icon.color;
    if (icon->label_color.alpha <= 0)
        icon->label_color = given.icon.label_color;
    if (icon->scale <= 0)
        icon->scale = given.icon.scale;
    return follow_image(search, entry, name, given.image);
}

static gboolean find_icon(const PnpVocabulary *vocabulary, const char *name, PnpPlace place, PnpIcon *icon)
{
    g_auto(PnpArena) arena = {0};
    Search search = {vocabulary->definition, *vocabulary->reader, place, icon, 0};
    search.reader.arena = &arena;
    search.reader.diags = place.diags;

    *icon = (PnpIcon){0};
    return follow(search, find_entry(search.definition, name), name);
}

/* Letter case counts only where it tells two icons apart, as with the chess pieces K and k. */
static void add_entry(PnpDefinition *definition, const char *typed, gboolean has_twin, Entry entry)
{
    const char *name =
        has_twin ? pnp_arena_strdup(&definition->arena, typed) : pnp_name_fold_in(&definition->arena, typed);
    entry.hidden = g_hash_table_lookup(definition->icons, name);
    g_hash_table_insert(definition->icons, (gpointer)name,
                        pnp_arena_copy(&definition->arena, &entry, sizeof entry));
}

static void add_map(PnpDefinition *definition, const PnpNode *map)
{
    const PnpReader *reader = &definition->reader;
    for (int i = 0; i < map->count; i++) {
        const PnpNode *value = map->items[i];
        Entry entry = {.node = value, .is_own = TRUE};
        if (value->kind == PNP_MAP) {
            if (!pnp_keys_read_fixed(reader, value, &pnp_icon_keys, &(Keys){0}))
                continue;
        } else if (value->text == NULL || !(value->templated || pnp_names_icon(value->text))) {
            entry.path = pnp_read_path(reader, value);
            if (entry.path == NULL)
                continue;
        }

        const char *typed = map->keys[i]->text;
        g_autofree char *folded = pnp_name_fold(typed);
        add_entry(definition, typed, pnp_node_get(map, folded) != NULL, entry);
    }
}

/* Of two pictures with one name, the SVG is taken. Returns: (transfer full): file names by their stems. */
static GHashTable *list_pictures(const char *folder)
{
    GHashTable *files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!pnp_art_knows_ending(name) || !g_utf8_validate(name, -1, NULL))
            continue;

        g_autofree char *stem = g_strndup(name, (gsize)(strrchr(name, '.') - name));
        if (!g_hash_table_contains(files, stem) || pnp_has_ending(name, ".svg"))
            g_hash_table_insert(files, g_steal_pointer(&stem), g_strdup(name));
    }
    return files;
}

static void add_folder(PnpDefinition *definition, const PnpNode *node)
{
    PnpPlace place = pnp_reader_place(&definition->reader, node);
    const char *folder = pnp_read_path(&definition->reader, node);
    if (!pnp_has_text(folder))
        return;

    pnp_loader_track(definition->context->loader, folder);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        pnp_error(place, "unreadable-file", "name a folder of pictures, or each icon: {gold: gold.svg}",
                  "'%s' is no folder", folder);
        return;
    }

    g_autoptr(GHashTable) files = list_pictures(folder);
    g_autofree const char **stems = pnp_names_sorted(files);
    if (*stems == NULL)
        pnp_flaw(place, "idle-key", "its sub-folders are not searched; list them, as in [icons/a, icons/b]",
                 "'%s' holds no pictures", folder);

    for (const char **stem = stems; *stem != NULL; stem++) {
        g_autofree char *path = g_build_filename(folder, g_hash_table_lookup(files, *stem), NULL);
        g_autofree char *folded = pnp_name_fold(*stem);
        add_entry(definition, *stem, g_hash_table_contains(files, folded),
                  (Entry){.path = pnp_arena_strdup(&definition->arena, path), .is_own = TRUE});
    }
}

static void add_own(PnpDefinition *definition, const PnpNode *node)
{
    if (node->kind == PNP_MAP)
        add_map(definition, node);
    else if (node->kind == PNP_SCALAR)
        add_folder(definition, node);

    for (int i = 0; node->kind == PNP_LIST && i < node->count; i++)
        add_own(definition, node->items[i]);
}

void pnp_definition_add_icons(PnpDefinition *definition)
{
    g_autofree char *folder = pnp_bundled_path("templates/icons");
    g_autoptr(GPtrArray) names = pnp_folder_list_stems(folder, ".svg");
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        add_entry(definition, name, TRUE,
                  (Entry){.path = pnp_arena_printf(&definition->arena, "%s/%s.svg", folder, name)});
    }

    const PnpNode *own = pnp_node_get(definition->root, "icons");
    if (own != NULL)
        add_own(definition, own);

    definition->vocabulary.has_icon = has_icon;
    definition->vocabulary.find_icon = find_icon;
}
