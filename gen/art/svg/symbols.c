/* Older librsvg crops the symbols that may overflow their viewports, and not the others. It has this right
 * for a nested `svg`, so each symbol is shown through one. */
#include "art/svg/source.h"
#include "art/svg/survey.h"
#include "platform/threads.h"

#include <string.h>

#define SAMPLE(content) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'>" content "</svg>"

static gboolean library_crops_wrongly;

static void try_library(void)
{
    static const char symbol[] =
        SAMPLE("<symbol id='s' viewBox='0 0 2 2'><rect width='4' height='2'/></symbol>"
               "<use href='#s' width='2' height='2'/>");
    static const char cropped[] = SAMPLE("<rect width='2' height='2'/>");
    g_autoptr(GBytes) first = g_bytes_new_static(symbol, strlen(symbol));
    g_autoptr(GBytes) second = g_bytes_new_static(cropped, strlen(cropped));
    library_crops_wrongly = pnp_svg_library_tells_apart(first, second);
}

static gboolean needs_mending(void)
{
    static PnpOnce once = PNP_ONCE_INIT;
    pnp_once(&once, try_library);
    return library_crops_wrongly;
}

static gboolean may_overflow(const PnpSvgNode *symbol)
{
    return pnp_svg_is_among(pnp_svg_own(symbol, "overflow", "hidden"), "visible auto");
}

static gboolean is_wrongly_cropped(const PnpSvgNode *node)
{
    return pnp_svg_node_is(node, "symbol") && may_overflow(node) &&
           pnp_svg_attribute(node, "viewBox") != NULL;
}

/* Inkscape does not crop either, so its users draw beyond the viewport on purpose. */
static gboolean is_wrongly_whole(const PnpSvgDocument *document, const PnpSvgNode *node)
{
    return pnp_svg_node_is(node, "symbol") && !may_overflow(node) &&
           pnp_svg_attribute(document->root, "xmlns:inkscape") == NULL;
}

/* @use comes to show a nested `svg` of its own size, with the symbol in that. */
static void add_view(PnpSvgDocument *document, PnpSvgNode *store, PnpSvgNode *use, const char *overflow)
{
    PnpSvgNode *view = pnp_svg_add(document, store, NULL, "svg");
    pnp_svg_set(document, view, "overflow", overflow);
    pnp_svg_set_attribute(document, view, "width", pnp_svg_attribute(use, "width"));
    pnp_svg_set_attribute(document, view, "height", pnp_svg_attribute(use, "height"));
    pnp_svg_set_attribute(document, pnp_svg_add(document, view, NULL, "use"), "href", pnp_svg_link(use));

    pnp_svg_give_id(document, view);
    pnp_svg_set_attribute(document, use, pnp_svg_find_link(use->attributes)[0],
                          pnp_arena_printf(&document->arena, "#%s", pnp_svg_attribute(view, "id")));
}

/* It becomes an `svg` that fills its view, in `defs` so that it is still not drawn by itself. */
static void uncrop(PnpSvgDocument *document, PnpSvgNode *symbol)
{
    static const char *const box[] = {"x", "y", "width", "height"};
    PnpSvgNode *store = pnp_svg_add(document, symbol->parent, symbol, "defs");
    pnp_svg_remove(document, symbol);
    pnp_svg_node_insert(store, NULL, symbol);

    pnp_svg_rename(document, symbol, "svg");
    for (gsize i = 0; i < G_N_ELEMENTS(box); i++)
        pnp_svg_set_attribute(document, symbol, box[i], NULL);
}

gboolean pnp_svg_crop_symbols(PnpSvgDocument *document)
{
    PnpSvgNode *root = document->root, *store = NULL;
    for (PnpSvgNode *node = root; node != NULL && node != store; node = pnp_svg_node_after(node, root)) {
        const PnpSvgNode *used =
            pnp_svg_node_is(node, "use") ? pnp_svg_follow(document, pnp_svg_link(node)) : NULL;
        if ((is_wrongly_cropped(used) || is_wrongly_whole(document, used)) && needs_mending()) {
            store = store != NULL ? store : pnp_svg_add(document, root, NULL, "defs");
            add_view(document, store, node, may_overflow(used) ? "visible" : "hidden");
        }
    }

    for (PnpSvgNode *node = root; node != NULL && store != NULL; node = pnp_svg_node_after(node, root))
        if (is_wrongly_cropped(node))
            uncrop(document, node);
    return store != NULL;
}
