/* Takes what pieces and other furniture cover from a strip, and picks among the parts that are left. */
#include "sheet/cards/room.h"

#include "sheet/cards/cuts.h"

#define SPACING_ALONG (2 * PNP_MM) /* between two things in one strip */
#define LINE_SPACING (0.4 * PNP_MM)
#define LINES 4

static gboolean overlaps_any(const GArray *rects, double by, PnpRect rect)
{
    for (guint i = 0; i < rects->len; i++) {
        if (pnp_rect_overlaps(pnp_rect_grow(g_array_index(rects, PnpRect, i), by), rect))
            return TRUE;
    }
    return FALSE;
}

gboolean pnp_room_is_free(const PnpRoom *room, PnpRect rect)
{
    return pnp_rect_contains(room->printable, rect) && !overlaps_any(room->pieces, room->clearance, rect) &&
           !overlaps_any(room->placed, LINE_SPACING, rect);
}

static int higher_first(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(((const PnpRect *)a)->y, ((const PnpRect *)b)->y);
}

/* Adds those of @rects that reach into the upright @strip once they have grown @by. */
static void add_covering(const GArray *rects, PnpPoint by, gboolean level, PnpRect strip, GArray *covering)
{
    for (guint i = 0; i < rects->len; i++) {
        PnpRect rect = pnp_rect_inset(pnp_rect_along(g_array_index(rects, PnpRect, i), level),
                                      (PnpEdges){-by.y, -by.x, -by.y, -by.x});
        if (pnp_rect_overlaps(rect, strip))
            g_array_append_val(covering, rect);
    }
}

/* Returns: (transfer full): the free parts of @strip, as PnpRect, with x and y swapped if it is @level. */
static GArray *list_free(const PnpRoom *room, PnpRect strip, gboolean level)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    if (!pnp_rect_contains(room->printable, strip))
        return parts;

    strip = pnp_rect_along(strip, level);
    g_autoptr(GArray) covering = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    add_covering(room->pieces, (PnpPoint){room->clearance, room->clearance}, level, strip, covering);
    add_covering(room->placed, (PnpPoint){LINE_SPACING, SPACING_ALONG}, level, strip, covering);
    g_array_sort(covering, higher_first);
    PnpRect end = {strip.x, strip.y + strip.height, 0, 0};
    g_array_append_val(covering, end);

    double from = strip.y;
    for (guint i = 0; i < covering->len; i++) {
        PnpRect cover = g_array_index(covering, PnpRect, i),
                part = {strip.x, from, strip.width, cover.y - from};
        if (part.height > part.width - PNP_EPSILON)
            g_array_append_val(parts, part);
        from = fmax(from, cover.y + cover.height);
    }
    return parts;
}

static gboolean is_longer(PnpRect strip, PnpRect other)
{
    return fmax(strip.width, strip.height) > fmax(other.width, other.height) + PNP_EPSILON;
}

PnpRect pnp_room_trim_strip(const PnpRoom *room, PnpRect strip)
{
    if (pnp_rect_is_none(strip))
        return strip;

    gboolean level = strip.width > strip.height;
    g_autoptr(GArray) parts = list_free(room, strip, level);
    PnpRect longest = PNP_NO_RECT;
    for (guint i = 0; i < parts->len; i++) {
        if (is_longer(g_array_index(parts, PnpRect, i), longest))
            longest = g_array_index(parts, PnpRect, i);
    }
    return pnp_rect_along(longest, level);
}

/* Along the bottom or right edge if @far, and else along the top or left one. */
static PnpRect strip_at_edge(PnpRect printable, gboolean level, gboolean far, double inset, double thickness)
{
    PnpRect strip = pnp_rect_along(printable, level);
    strip.x += far ? strip.width - inset - thickness : inset;
    strip.width = thickness;
    return pnp_rect_along(strip, level);
}

PnpRect pnp_room_find_strip(const PnpRoom *room, double thickness)
{
    PnpRect longest = PNP_NO_RECT;
    for (int line = 0; line < LINES; line++) {
        for (int edge = 0; edge < 4; edge++) {
            double inset = line * (thickness + LINE_SPACING);
            PnpRect strip = strip_at_edge(room->printable, edge < 2, edge % 2 == 0, inset, thickness);
            strip = pnp_room_trim_strip(room, strip);
            if (is_longer(strip, longest))
                longest = strip;
        }
    }
    return longest;
}

PnpRect pnp_room_find_corner(const PnpRoom *room, int corner, double size, double share)
{
    gboolean right = corner % 2 == 1, bottom = corner >= 2;
    PnpRect nearest = PNP_NO_RECT;
    double least = INFINITY;
    for (int level = 0; level < 2; level++) {
        gboolean from_end = level ? right : bottom;
        PnpRect strip = strip_at_edge(room->printable, level, level ? bottom : right, 0, size);
        g_autoptr(GArray) parts = list_free(room, strip, level);
        if (parts->len == 0)
            continue;

        PnpRect edge = pnp_rect_along(strip, level);
        PnpRect square = g_array_index(parts, PnpRect, from_end ? parts->len - 1 : 0);
        if (from_end)
            square.y += square.height - size;
        square.height = size;

        double distance = from_end ? edge.y + edge.height - square.y : square.y + size - edge.y;
        if (distance < fmin(least, share * edge.height)) {
            nearest = pnp_rect_along(square, level);
            least = distance;
        }
    }
    return nearest;
}
