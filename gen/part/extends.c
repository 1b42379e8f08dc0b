/* Finds the files that a definition extends, and merges it over them. */
#include "part/extends.h"

#include "base/environment.h"
#include "base/limits.h"
#include "base/words.h"
#include "data/yaml/reader.h"
#include "data/yaml/yaml.h"
#include "platform/files.h"

#include <string.h>

/* Files that each extend two others would otherwise double the work at every step. */
#define MOST_FILES 1000

typedef struct {
    PnpLoader *loader;
    PnpReader reader;
    GPtrArray *chain; /* canonical paths of the files being merged */
    int files;
} Merger;

static const PnpNode *resolve(Merger *merger, const PnpNode *root);

GPtrArray *pnp_templates_list(void)
{
    g_autofree char *folder = pnp_bundled_path("templates");
    return pnp_folder_list_stems(folder, ".yaml");
}

static gboolean is_template_name(const char *name)
{
    return strpbrk(name, "./\\") == NULL;
}

static char *find_file(const Merger *merger, const PnpNode *node)
{
    const char *name = pnp_read_text(&merger->reader, node);
    if (name == NULL)
        return NULL;
    if (!is_template_name(name))
        return g_strdup(pnp_read_path(&merger->reader, node));

    g_autofree char *relative = g_strdup_printf("templates/%s.yaml", name);
    g_autofree char *path = pnp_bundled_path(relative);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer(&path);

    g_autoptr(GPtrArray) names = pnp_templates_list();
    g_ptr_array_add(names, NULL);
    g_autofree char *hint = pnp_suggest_or_list(name, (const char *const *)names->pdata);
    pnp_error(pnp_reader_place(&merger->reader, node), "unknown-name", hint,
              "no template is named '%s'; a file of your own needs its ending, .yaml", name);
    return NULL;
}

/* Messages about a bundled template point at the @node that names it. */
static const PnpNode *parse_base(const Merger *merger, const PnpNode *node, const char *path)
{
    const PnpSource *source =
        pnp_loader_read_text(merger->loader, path, pnp_reader_place(&merger->reader, node));
    if (source == NULL)
        return NULL;

    PnpSource *copy = pnp_arena_copy(merger->reader.arena, source, sizeof *source);
    if (is_template_name(node->text) || !pnp_span_is_users(node->span))
        copy->stand_in = node->span;
    return pnp_yaml_parse(copy, merger->reader.arena, merger->reader.diags);
}

static const PnpNode *load_base(Merger *merger, const PnpNode *node)
{
    PnpPlace place = pnp_reader_place(&merger->reader, node);
    g_autofree char *path = find_file(merger, node);
    if (path == NULL)
        return NULL;

    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    if (g_ptr_array_find_with_equal_func(merger->chain, canonical, g_str_equal, NULL)) {
        pnp_error(place, "cycle", NULL, "'%s' extends itself in a cycle", path);
        return NULL;
    }

    merger->files++;
    if (merger->chain->len > PNP_MAX_DEPTH || merger->files > MOST_FILES) {
        pnp_error(place, "limit", NULL, "'extends' passes the limit of %d files deep or %d in all",
                  PNP_MAX_DEPTH, MOST_FILES);
        return NULL;
    }

    const PnpNode *base = parse_base(merger, node, path);
    if (base == NULL || !pnp_yaml_check_format(base, place.diags))
        return NULL;
    return resolve(merger, base);
}

/* Maps merge for @levels levels; below that, and for anything else, the new value replaces the old. */
static const PnpNode *merge_levels(PnpArena *arena, const PnpNode *base, const PnpNode *over, int levels)
{
    if (levels == 0 || base == NULL || base->kind != PNP_MAP || over->kind != PNP_MAP)
        return over;

    PnpNode *deep = pnp_node_new_collection(arena, over->span, PNP_MAP, over->count);
    for (int i = 0; i < over->count; i++) {
        const PnpNode *value = over->items[i];
        if (levels > 1)
            value = merge_levels(arena, pnp_node_get(base, over->keys[i]->text), value, levels - 1);
        pnp_node_append(deep, over->keys[i], value);
    }
    return pnp_node_merge(arena, base, deep);
}

static int levels_of(const char *key)
{
    static const struct {
        const char *key;
        int levels;
    } libraries[] = {{"colors", 1},   {"layouts", 1},      {"fonts", 1},    {"icons", 1},
                     {"sheet", 1},    {"columns", 1},      {"defaults", 1}, {"styles", 2},
                     {"override", 2}, {"translations", 2}, {"lookup", 3},   {"replace", 1}};

    for (gsize i = 0; i < G_N_ELEMENTS(libraries); i++)
        if (strcmp(libraries[i].key, key) == 0)
            return libraries[i].levels;
    return 0;
}

/* A folder cannot be merged by name, and an icon with keys of its own may build on the one that it hides. */
static gboolean needs_both_icons(const PnpNode *base, const PnpNode *over)
{
    if (over->kind != PNP_MAP)
        return g_strcmp0(over->text, "") != 0 && g_strcmp0(base->text, "") != 0;

    gboolean builds_on = base->kind != PNP_MAP && g_strcmp0(base->text, "") != 0;
    for (int i = 0; i < over->count; i++)
        builds_on |= over->items[i]->kind == PNP_MAP;
    return builds_on;
}

/* Where both are kept, the later wins when they are read. */
static const PnpNode *merge_key(PnpArena *arena, const char *key, const PnpNode *base, const PnpNode *over,
                                int levels)
{
    if (base == NULL || !g_str_equal(key, "icons") || !needs_both_icons(base, over))
        return merge_levels(arena, base, over, levels);

    PnpNode *both = pnp_node_new_collection(arena, over->span, PNP_LIST, 2);
    pnp_node_append(both, NULL, base);
    pnp_node_append(both, NULL, over);
    return both;
}

static const PnpNode *merge(PnpArena *arena, const PnpNode *base, const PnpNode *over)
{
    if (pnp_node_get(over, "data") != NULL || pnp_node_get(over, "cards") != NULL)
        base = pnp_node_without(arena, pnp_node_without(arena, base, "data"), "cards");

    PnpNode *deep = pnp_node_new_collection(arena, over->span, PNP_MAP, over->count);
    for (int i = 0; i < over->count; i++) {
        const char *key = over->keys[i]->text;
        int levels = levels_of(key);
        const PnpNode *old = levels > 0 ? pnp_node_get(base, key) : NULL;
        pnp_node_append(deep, over->keys[i], merge_key(arena, key, old, over->items[i], levels));
    }
    return pnp_node_merge(arena, base, deep);
}

static const PnpNode *resolve(Merger *merger, const PnpNode *root)
{
    PnpArena *arena = merger->reader.arena;
    const PnpNode *extends = pnp_node_get(root, "extends");
    if (extends == NULL)
        return root;

    g_ptr_array_add(merger->chain, g_canonicalize_filename(root->span.source->path, NULL));
    const PnpNode *merged = NULL;
    for (int i = 0; i < pnp_node_count_as_list(extends); i++) {
        const PnpNode *base = load_base(merger, pnp_node_item_as_list(extends, i));
        if (base == NULL)
            return NULL;
        merged = merge(arena, merged, pnp_node_without(arena, base, "name"));
    }
    g_ptr_array_remove_index(merger->chain, merger->chain->len - 1);

    return merge(arena, merged, pnp_node_without(arena, root, "extends"));
}

const PnpNode *pnp_extends_resolve(PnpLoader *loader, PnpDiags *diags, PnpArena *arena, const PnpNode *root)
{
    g_autoptr(GPtrArray) chain = g_ptr_array_new_with_free_func(g_free);
    Merger merger = {loader, {.diags = diags, .arena = arena}, chain, 0};
    return resolve(&merger, root);
}

const PnpNode *pnp_extends_borrow(PnpArena *arena, const PnpNode *kit, const PnpNode *root)
{
    static const char *const keys[] = {"defaults", "replace", "markup", "icons", "styles", "colors"};
    gboolean lends_names = pnp_node_get(kit, "replace") != NULL || pnp_node_get(kit, "markup") != NULL;

    PnpNode *lent = pnp_node_new_collection(arena, root->span, PNP_MAP, G_N_ELEMENTS(keys));
    for (gsize i = 0; i < (lends_names ? G_N_ELEMENTS(keys) : 1); i++) {
        const PnpNode *kits = pnp_node_get(kit, keys[i]), *own = pnp_node_get(root, keys[i]);
        if (kits != NULL)
            pnp_node_append(lent, pnp_node_new_literal(arena, kits->span, keys[i]),
                            own != NULL ? merge_key(arena, keys[i], kits, own, 1) : kits);
    }
    return lent->count > 0 ? pnp_node_merge(arena, root, lent) : root;
}
