/* Copies one object of a styled SVG file into a document of its own. A new root holds the object in empty
 * shells of its ancestors, from which it inherits, and a `defs` with what it refers to, in shells too. */
#include "art/svg/cascade.h"
#include "art/svg/properties.h"
#include "art/svg/sprites.h"
#include "art/svg/survey.h"

#include <math.h>
#include <string.h>

#define DEFAULT_SIDE 100
#define DEFAULT_FONT_SIZE 12

typedef struct {
    PnpSvgDocument *document;
    const PnpSvgDocument *whole;
    GHashTable *reaches;
    GPtrArray *wanted;  /* nodes of the whole that something refers to */
    GHashTable *seen;   /* those, and all in them */
    GHashTable *shells; /* in the `defs`, by their originals */
    PnpSvgNode *defs;
} Extraction;

gboolean pnp_svg_is_framed(const PnpSvgNode *node)
{
    PnpRect box;
    return pnp_svg_node_is(node, "symbol view svg") && pnp_svg_get_view_box(node, &box);
}

static void want(Extraction *extraction, const char *link)
{
    PnpSvgNode *node = pnp_svg_follow(extraction->whole, link);
    if (node != NULL)
        g_ptr_array_add(extraction->wanted, node);
}

static void want_references(Extraction *extraction, const PnpSvgNode *node)
{
    if (!pnp_svg_node_is(node, "a"))
        want(extraction, pnp_svg_link(node));

    for (const PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next)
        for (const char *at = strchr(setting->value, '('); at != NULL; at = strchr(at + 1, '('))
            if (at - setting->value >= (int)strlen("url"))
                want(extraction, at - strlen("url"));
}

static void look_into(Extraction *extraction, const PnpSvgNode *node)
{
    if (node->name == NULL || !g_hash_table_add(extraction->seen, (PnpSvgNode *)node))
        return;

    want_references(extraction, node);
    for (const PnpSvgNode *child = node->first; child != NULL; child = child->next)
        look_into(extraction, child);
}

/* Without its children. The survey changes attributes and settings, so those are copied too. */
static PnpSvgNode *copy_node(PnpSvgDocument *document, PnpSvgNode *parent, const PnpSvgNode *node)
{
    PnpArena *arena = &document->arena;
    PnpSvgNode *copy = pnp_arena_copy(arena, node, sizeof *node);
    copy->first = copy->last = NULL;
    pnp_svg_node_insert(parent, NULL, copy);

    if (node->attributes != NULL)
        copy->attributes = pnp_arena_copy(arena, node->attributes,
                                          (g_strv_length((char **)node->attributes) + 1) * sizeof(char *));
    for (PnpSvgSetting **setting = &copy->settings; *setting != NULL; setting = &(*setting)->next)
        *setting = pnp_arena_copy(arena, *setting, sizeof **setting);
    return copy;
}

static gboolean comes_before(PnpSvgSpot a, PnpSvgSpot b)
{
    return a.line < b.line || (a.line == b.line && a.column < b.column);
}

static gboolean holds_spot(const PnpSvgNode *node, PnpSvgSpot spot)
{
    const PnpSvgNode *last = node;
    while (last->next == NULL && last->parent != NULL)
        last = last->parent;
    return comes_before(node->spot, spot) && (last->next == NULL || comes_before(spot, last->next->spot));
}

static PnpSvgNode *copy_tree(Extraction *extraction, PnpSvgNode *parent, const PnpSvgNode *node)
{
    PnpSvgDocument *document = extraction->document;
    const PnpSvgDocument *whole = extraction->whole;
    PnpSvgNode *copy = copy_node(document, parent, node);
    if (node->name != NULL && whole->lost_entity.line > 0 && holds_spot(node, whole->lost_entity))
        document->lost_entity = whole->lost_entity;

    /* Of elements with one id, the first in the file is meant. */
    const char *id = pnp_svg_attribute(node, "id");
    if (id != NULL && g_hash_table_lookup(whole->by_id, id) == node)
        g_hash_table_insert(document->by_id, (char *)id, copy);
    else if (id != NULL)
        pnp_svg_set_attribute(document, copy, "id", NULL);

    for (const PnpSvgNode *child = node->first; child != NULL; child = child->next)
        copy_tree(extraction, copy, child);
    return copy;
}

/* The survey would judge a void one anew. */
static void drop_settings(PnpSvgNode *node, const char *name)
{
    PnpSvgSetting **link = &node->settings;
    while (*link != NULL) {
        if (strcmp((*link)->name, name) == 0)
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
}

/* Each of @names, which spaces part, as an attribute and as a style. */
static void forget(PnpSvgDocument *document, PnpSvgNode *node, const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (char **name = each; *name != NULL; name++) {
        drop_settings(node, *name);
        if (pnp_svg_attribute(node, *name) != NULL)
            pnp_svg_set_attribute(document, node, *name, NULL);
    }
}

static void reveal(PnpSvgDocument *document, PnpSvgNode *node)
{
    forget(document, node, "display visibility");
    if (pnp_css_is_zero(pnp_svg_own(node, "opacity", "1")))
        forget(document, node, "opacity");
}

/* It keeps its styles and its transform. */
static void make_group(PnpSvgDocument *document, PnpSvgNode *node)
{
    const char **kept = node->attributes;
    for (const char **at = node->attributes; *at != NULL; at += 2) {
        const PnpCssProperty *property = pnp_css_property_find(at[0]);
        if ((property != NULL && (property->traits & PNP_CSS_ATTRIBUTE)) || g_str_has_prefix(at[0], "xml") ||
            pnp_svg_is_among(at[0], "id transform")) {
            *kept++ = at[0];
            *kept++ = at[1];
        }
    }
    *kept = NULL;
    pnp_svg_rename(document, node, "g");
}

static void make_page(PnpSvgDocument *document, PnpSvgNode *node, PnpSize page)
{
    pnp_svg_rename(document, node, "svg");
    forget(document, node,
           "x y width height refX refY transform translate rotate scale background background-color");
    pnp_svg_set_number(document, node, "width", page.width);
    pnp_svg_set_number(document, node, "height", page.height);
    pnp_svg_set(document, node, "overflow", "visible");
}

static PnpSvgNode *add_shell(PnpSvgDocument *document, PnpSvgNode *parent, const PnpSvgNode *node)
{
    PnpSvgNode *shell = copy_node(document, parent, node);
    forget(document, shell, "id");
    reveal(document, shell);
    if (!pnp_svg_node_is(shell, "g svg text tspan textPath"))
        make_group(document, shell);
    return shell;
}

/* Returns the innermost shell for @node and its ancestors. With @styles_only, they move and clip nothing. */
static PnpSvgNode *add_ancestors(Extraction *extraction, const PnpSvgNode *node, gboolean styles_only)
{
    PnpSvgDocument *document = extraction->document;
    if (node == NULL)
        return document->root;

    PnpSvgNode *shell = add_shell(document, add_ancestors(extraction, node->parent, styles_only), node);
    if (styles_only) {
        make_group(document, shell);
        forget(document, shell,
               "transform translate rotate scale clip-path mask filter background background-color");
    }
    return shell;
}

/* A gradient, a pattern or a marker inherits from where it stands, not from its user. */
static PnpSvgNode *find_shelf(Extraction *extraction, const PnpSvgNode *node)
{
    if (node == NULL)
        return extraction->defs;

    PnpSvgNode *shell = g_hash_table_lookup(extraction->shells, node);
    if (shell == NULL) {
        shell = add_shell(extraction->document, find_shelf(extraction, node->parent), node);
        make_group(extraction->document, shell);
        forget(extraction->document, shell, "clip-path mask filter");
        g_hash_table_insert(extraction->shells, (PnpSvgNode *)node, shell);
    }
    return shell;
}

static void add_references(Extraction *extraction)
{
    GPtrArray *wanted = extraction->wanted;
    extraction->defs = pnp_svg_add(extraction->document, extraction->document->root, NULL, "defs");
    for (guint i = 0; i < wanted->len; i++)
        look_into(extraction, wanted->pdata[i]);

    /* What lies in another of them is copied with that. */
    for (guint i = 0; i < wanted->len; i++) {
        const PnpSvgNode *node = wanted->pdata[i];
        if (!g_hash_table_contains(extraction->seen, node->parent) &&
            !g_hash_table_contains(extraction->document->by_id, pnp_svg_attribute(node, "id")))
            copy_tree(extraction, find_shelf(extraction, node->parent), node);
    }
}

static double read_side(const PnpSvgNode *node, const char *name)
{
    return pnp_css_read_length(pnp_svg_own(node, name, pnp_svg_attribute(node, name)), DEFAULT_FONT_SIZE, 0);
}

static PnpSize find_page(const PnpSvgNode *node)
{
    PnpRect box = {0, 0, DEFAULT_SIDE, DEFAULT_SIDE};
    pnp_svg_get_view_box(node, &box);

    PnpSize stated = {read_side(node, "width"), read_side(node, "height")};
    gboolean is_stated = stated.width > 0 && stated.height > 0 && isfinite(stated.width + stated.height);
    return is_stated && node->parent == NULL ? stated : (PnpSize){box.width, box.height};
}

/* It declares the namespaces of the old one, by which the survey knows the editor. */
static void add_root(PnpSvgDocument *document, const PnpSvgNode *old)
{
    PnpSvgNode *root = document->root = pnp_arena_new(&document->arena, PnpSvgNode, 1);
    *root = (PnpSvgNode){.tag = old->tag, .name = old->name, .space = old->space, .spot = old->spot};
    root->attributes = pnp_arena_new(&document->arena, const char *, 1);

    for (const char **at = old->attributes; *at != NULL; at += 2)
        if (g_str_has_prefix(at[0], "xmlns"))
            pnp_svg_set_attribute(document, root, at[0], at[1]);
}

/* An effect may depend on the bounds of all that is in a group. */
static gboolean can_be_thinned(const PnpSvgNode *node)
{
    return pnp_svg_node_is(node, "g") && pnp_svg_find_setting(node, "clip-path") == NULL &&
           pnp_svg_find_setting(node, "mask") == NULL && pnp_svg_find_setting(node, "filter") == NULL;
}

/* Copies @group without what surely lies outside @box. */
static PnpSvgNode *copy_within(Extraction *extraction, PnpSvgNode *parent, const PnpSvgNode *group,
                               PnpRect box)
{
    PnpSvgNode *copy = copy_node(extraction->document, parent, group);
    forget(extraction->document, copy, "id");
    want_references(extraction, group);

    for (const PnpSvgNode *child = group->first; child != NULL; child = child->next) {
        const PnpRect *reach = g_hash_table_lookup(extraction->reaches, child);
        if (child->name == NULL || (reach != NULL && !pnp_rect_overlaps(*reach, box)))
            continue;

        if (can_be_thinned(child)) {
            copy_within(extraction, copy, child, box);
        } else {
            copy_tree(extraction, copy, child);
            look_into(extraction, child);
        }
    }
    return copy;
}

static void add_view(Extraction *extraction, const PnpSvgNode *view, PnpSize page)
{
    PnpSvgDocument *document = extraction->document;
    PnpRect box = {0};
    pnp_svg_get_view_box(view, &box);

    PnpSvgNode *copy = copy_within(extraction, document->root, extraction->whole->root, box);
    reveal(document, copy);
    make_page(document, copy, page);
    pnp_svg_set_attribute(document, copy, "viewBox", pnp_svg_attribute(view, "viewBox"));
}

static void add_object(Extraction *extraction, const PnpSvgNode *node, PnpSize page)
{
    PnpSvgDocument *document = extraction->document;
    gboolean is_framed = pnp_svg_is_framed(node);
    PnpSvgNode *copy = copy_tree(extraction, add_ancestors(extraction, node->parent, is_framed), node);
    reveal(document, copy);

    make_page(document, is_framed ? copy : document->root->first, page);
    if (pnp_svg_node_is(copy, "symbol"))
        make_group(document, copy);

    for (const PnpSvgNode *outer = node->parent; outer != NULL; outer = outer->parent)
        want_references(extraction, outer);
    look_into(extraction, node);
}

PnpSize pnp_svg_extract(PnpSvgDocument *document, const PnpSvgSprites *sprites, const PnpSvgNode *node)
{
    const PnpSvgDocument *whole = &sprites->document;
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) shells = g_hash_table_new(NULL, NULL);
    Extraction extraction = {document, whole, sprites->reaches, wanted, seen, shells, NULL};
    *document = (PnpSvgDocument){.by_id = g_hash_table_new(g_str_hash, g_str_equal), .is_changed = TRUE};

    PnpSize page = find_page(pnp_svg_is_framed(node) ? node : whole->root);
    add_root(document, whole->root);
    if (pnp_svg_node_is(node, "view"))
        add_view(&extraction, node, page);
    else
        add_object(&extraction, node, page);

    add_references(&extraction);
    make_page(document, document->root, page);
    return page;
}

void pnp_svg_show_area(PnpSvgDocument *document, PnpRect area)
{
    PnpArena *arena = &document->arena;
    make_page(document, document->root, (PnpSize){area.width, area.height});
    forget(document, document->root, "overflow");
    pnp_svg_set_attribute(document, document->root, "viewBox", pnp_svg_view_box_text(arena, area));
}
