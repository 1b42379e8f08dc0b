/* Picks the phrases that suit a tiling and its mounting. */
#include "sheet/tiles/words.h"

#define POINTS_PER_INCH 72

static gboolean is_quartered(const PnpTiling *tiling)
{
    return tiling->x.count == 2 && tiling->y.count == 2;
}

char *pnp_tile_name(const PnpWording *wording, const PnpTiling *tiling, int tile)
{
    static const char *const quarters[] = {"tile.quarter-top-left", "tile.quarter-top-right",
                                           "tile.quarter-bottom-left", "tile.quarter-bottom-right"};
    static const char *const side_by_side[] = {"tile.half-left", "tile.half-right"};
    static const char *const stacked[] = {"tile.half-top", "tile.half-bottom"};

    if (is_quartered(tiling))
        return pnp_say(wording, quarters[tile]);
    if (pnp_tiling_count(tiling) == 2)
        return pnp_say(wording, tiling->x.count == 2 ? side_by_side[tile] : stacked[tile]);
    return pnp_say(wording, "tile.number", "number", pnp_say_number(wording, tile + 1, 0).text);
}

char *pnp_backing_name(const PnpWording *wording, const PnpBacking *backing)
{
    if (backing->name != NULL)
        return g_strdup(backing->name);
    return pnp_say(wording, "tile.inches", "width",
                   pnp_say_number(wording, backing->size.width / POINTS_PER_INCH, 1).text, "height",
                   pnp_say_number(wording, backing->size.height / POINTS_PER_INCH, 1).text);
}

static const char *find_hinged_phrase(const PnpMount *mount)
{
    static const char *const in_a_row[PNP_MAX_PANELS + 1] = {
        [2] = "tile.mount-two", [3] = "tile.mount-three", [4] = "tile.mount-four"};
    if (mount->columns > 1 && mount->rows > 1)
        return "tile.mount-square";
    return in_a_row[pnp_mount_count_panels(mount)];
}

GPtrArray *pnp_mounting_list_sentences(const PnpWording *wording, const PnpTiling *tiling,
                                       const PnpMounting *mounting)
{
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    if (!mounting->is_mounted)
        return sentences;

    const PnpMount *flat = &mounting->flat, *hinged = &mounting->hinged;
    g_autofree char *sheet = flat->backing != NULL ? pnp_backing_name(wording, flat->backing) : NULL;
    g_autofree char *smaller = hinged->backing != NULL ? pnp_backing_name(wording, hinged->backing) : NULL;
    if (sheet != NULL && smaller != NULL && is_quartered(tiling) && pnp_mount_count_panels(hinged) == 2) {
        g_ptr_array_add(sentences,
                        pnp_say(wording, "tile.mount-quarters", "sheet", sheet, "smaller", smaller));
        return sentences;
    }

    if (sheet != NULL)
        g_ptr_array_add(sentences, pnp_say(wording, "tile.mount-flat", "sheet", sheet));
    else
        g_ptr_array_add(sentences, pnp_say(wording, "tile.mount-pieces"));
    if (smaller != NULL)
        g_ptr_array_add(sentences, pnp_say(wording, find_hinged_phrase(hinged), "sheet", smaller));
    return sentences;
}

char *pnp_mounting_say(const PnpWording *wording, const PnpTiling *tiling, const PnpMounting *mounting)
{
    g_autoptr(GPtrArray) sentences = pnp_mounting_list_sentences(wording, tiling, mounting);
    if (sentences->len == 0)
        return NULL;

    g_ptr_array_add(sentences, NULL);
    return g_strjoinv(" ", (char **)sentences->pdata);
}
