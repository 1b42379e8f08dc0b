/* Mends what librsvg lacks in an SVG's structure: uses that differ, symbols, backgrounds, solid colours. */
#include "art/svg/survey.h"

#include <string.h>

/* Past so many copied elements, uses share what they show, as the first of them wants it. */
#define MOST_COPIED 200000

/* How many nodes @top holds, or 0 if it looks the same wherever it is used. */
static int count_if_adaptable(const PnpSvgDocument *document, const PnpSvgNode *top, int depth, int *left)
{
    int count = 0;
    gboolean adapts = FALSE;
    for (const PnpSvgNode *node = top; node != NULL && --*left > 0; node = pnp_svg_node_after(node, top)) {
        count++;
        adapts |= pnp_svg_node_is(node, "text svg") || pnp_svg_find_setting(node, "filter") != NULL ||
                  pnp_svg_attribute(node, "pathLength") != NULL;
        for (const PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next)
            adapts |= strstr(setting->value, "var(") != NULL || strstr(setting->value, "non-scaling") != NULL;

        const PnpSvgNode *used =
            pnp_svg_node_is(node, "use") ? pnp_svg_follow(document, pnp_svg_link(node)) : NULL;
        if (used != NULL && !adapts && depth < PNP_SVG_DEEPEST)
            adapts = count_if_adaptable(document, used, depth + 1, left) > 0;
    }
    return adapts && *left > 0 ? count : 0;
}

static void unshare_within(PnpSvgDocument *document, PnpSvgNode *top, int depth, int *left)
{
    /* Copies are made as the tree is walked, and must not be walked twice. */
    g_autoptr(GPtrArray) uses = g_ptr_array_new();
    for (PnpSvgNode *node = top; node != NULL; node = pnp_svg_node_after(node, top))
        if (pnp_svg_node_is(node, "use") && pnp_svg_link(node) != NULL)
            g_ptr_array_add(uses, node);

    for (guint i = 0; i < uses->len && depth < PNP_SVG_DEEPEST; i++) {
        PnpSvgNode *use = uses->pdata[i], *used = pnp_svg_follow(document, pnp_svg_link(use));
        if (used == NULL || used->parent == NULL || count_if_adaptable(document, used, 0, left) == 0)
            continue;

        gboolean was_changed = document->is_changed;
        PnpSvgNode *copy = pnp_svg_copy(document, used);
        const char *link = pnp_arena_printf(&document->arena, "#%s", pnp_svg_attribute(copy, "id"));
        pnp_svg_set_attribute(document, use, pnp_svg_find_link(use->attributes)[0], link);
        document->is_changed = was_changed;
        unshare_within(document, copy, depth + 1, left);
    }
}

void pnp_svg_unshare(PnpSvgSurvey *survey)
{
    int left = MOST_COPIED;
    unshare_within(survey->document, survey->document->root, 0, &left);
    survey->shares_uses = left <= 0;
}

/* Browsers paint it and editors do not. White is how programs write "paper", so that stays clear. */
void pnp_svg_mend_background(const PnpSvgScope *root)
{
    PnpSvgDocument *document = root->survey->document;
    const char *value =
        pnp_svg_own(root->node, "background-color", pnp_svg_own(root->node, "background", "none"));
    const char *color = pnp_css_phrase_color(root->survey->arena, value);
    if (color == NULL) {
        if (strstr(value, "gradient(") != NULL || strstr(value, "url(") != NULL)
            pnp_svg_lost(root, "draw it as a rectangle", "the SVG's CSS background is not drawn");
        return;
    }

    g_autoptr(GString) bare = g_string_ascii_down(g_string_new(color));
    g_string_replace(bare, " ", "", 0);
    if (g_str_has_suffix(bare->str, ",0)") && g_str_has_prefix(bare->str, "rgba"))
        return;
    if (pnp_svg_is_among(bare->str, "transparent white #fff #ffffff rgb(255,255,255) rgba(255,255,255,1)"))
        return;

    g_auto(PnpPath) page = {0};
    pnp_path_rect(&page, pnp_rect_of_size(root->survey->size), 0);
    pnp_path_transform(&page, pnp_matrix_invert(root->matrix));
    PnpSvgNode *ground = pnp_svg_add(document, root->node, root->node->first, "path");
    pnp_svg_set_attribute(document, ground, "d", pnp_svg_path_text(root->survey->arena, &page));
    pnp_svg_set(document, ground, "fill", color);
    pnp_svg_set(document, ground, "fill-opacity", "1");
    pnp_svg_set(document, ground, "stroke", "none");
}

void pnp_svg_mend_solid_color(const PnpSvgScope *scope)
{
    PnpSvgDocument *document = scope->survey->document;
    pnp_svg_rename(document, scope->node, "linearGradient");
    pnp_svg_set_attribute(document, scope->node, "gradientUnits", "userSpaceOnUse");

    PnpSvgNode *stop = pnp_svg_add(document, scope->node, NULL, "stop");
    pnp_svg_set(document, stop, "stop-color", pnp_svg_own(scope->node, "solid-color", "black"));
    pnp_svg_set(document, stop, "stop-opacity", pnp_svg_own(scope->node, "solid-opacity", "1"));
}

/* librsvg passes over these on a symbol, so a group inside it takes them. */
static void move_effects(PnpSvgDocument *document, PnpSvgNode *symbol)
{
    static const char *const effects[] = {"opacity", "filter", "mask", "clip-path", "mix-blend-mode"};
    PnpSvgNode *group = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(effects); i++) {
        const PnpSvgSetting *setting = pnp_svg_find_setting(symbol, effects[i]);
        if (setting == NULL || pnp_css_is_initial(setting->property, setting->value))
            continue;

        group = group != NULL ? group : pnp_svg_add(document, symbol, NULL, "g");
        pnp_svg_set(document, group, effects[i], setting->value);
        pnp_svg_set(document, symbol, effects[i], pnp_css_get_initial(&document->arena, setting->property));
    }

    while (group != NULL && symbol->first != group) {
        PnpSvgNode *child = symbol->first;
        pnp_svg_remove(document, child);
        pnp_svg_node_insert(group, NULL, child);
    }
}

/* librsvg takes a symbol's size from its `use` alone, and that of an `svg` from the `svg` alone. */
void pnp_svg_mend_viewport(const PnpSvgScope *use, const PnpSvgScope *used)
{
    static const char *const sides[] = {"width", "height"};
    PnpSvgDocument *document = use->survey->document;
    gboolean is_symbol = pnp_svg_node_is(used->node, "symbol");
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        const char *asked = pnp_svg_attribute(use->node, sides[i]),
                   *own = pnp_svg_attribute(used->node, sides[i]);
        if (is_symbol && asked == NULL && own != NULL)
            pnp_svg_set_attribute(document, use->node, sides[i], own);
        else if (!is_symbol && asked != NULL && strcmp(asked, "100%") != 0)
            pnp_svg_set_attribute(document, used->node, sides[i], asked);
    }
    if (!is_symbol)
        return;

    move_effects(document, used->node);
    if (pnp_svg_get_length(used, "x", 0) != 0 || pnp_svg_get_length(used, "y", 0) != 0 ||
        pnp_svg_get_length(used, "refX", 0) != 0 || pnp_svg_get_length(used, "refY", 0) != 0)
        pnp_svg_doubt(used, "move the 'use' instead", "the position of the SVG's symbol is not applied");
}
