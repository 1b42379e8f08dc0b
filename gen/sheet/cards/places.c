/* Tries ever tighter places: beyond the marks, beyond the bleed, in empty slots, and at last on the bleed. */
#include "sheet/cards/places.h"

#include "sheet/cards/room.h"
#include "sheet/furniture.h"

#define CLEARANCE (0.3 * PNP_MM) /* from a mark or the bleed */
#define TIGHTEST_BAND_REACH (1.5 * PNP_MM)
#define SHORTEST_CAPTION (30 * PNP_MM)
#define ROOMY_CAPTION (70 * PNP_MM)
#define LONG_CAPTION (120 * PNP_MM)
#define ARROW_LENGTH (2.8 * PNP_MM)
#define ARROW_WIDTH (2 * PNP_MM)
#define ARROW_CLEARANCE (0.1 * PNP_MM)
#define ARROW_STEP (0.5 * PNP_MM)

typedef struct {
    const PnpSheetPlacing *placing;
    GArray *pieces, *block; /* PnpRect, with the backs of a folded sheet */
    PnpPlaces *places;
} Placer;

/* One way to find room. */
typedef struct {
    PnpRoom room;
    double thickness;
} Try;

#define TRY_COUNT 10

static double length_of(PnpRect strip)
{
    return fmax(strip.width, strip.height);
}

gboolean pnp_caption_is_long(PnpRect strip)
{
    return length_of(strip) >= LONG_CAPTION;
}

static PnpRoom room_beside(const Placer *placer, const GArray *pieces, double clearance)
{
    return (PnpRoom){placer->placing->frame->printable, pieces, clearance, placer->places->all};
}

/* The first that succeeds is the best. */
static Try get_try(const Placer *placer, int index)
{
    double marks = placer->placing->tick_reach + CLEARANCE, ticks = PNP_TICK_ROOM + CLEARANCE;
    double bleed = fmax(placer->placing->bleed + CLEARANCE, ticks);
    const struct {
        const GArray *pieces;
        double clearance, thickness;
    } tries[TRY_COUNT] = {
        {placer->block, marks, PNP_BAND_THICKNESS},    {placer->block, bleed, PNP_BAND_THICKNESS},
        {placer->pieces, marks, PNP_BAND_THICKNESS},   {placer->pieces, bleed, 2.8 * PNP_MM},
        {placer->pieces, ticks, 2.4 * PNP_MM},         {placer->pieces, 1 * PNP_MM, 2.8 * PNP_MM},
        {placer->pieces, 0.5 * PNP_MM, 2.4 * PNP_MM},  {placer->pieces, 0.2 * PNP_MM, PNP_THINNEST_CAPTION},
        {placer->pieces, 0.1 * PNP_MM, 1.25 * PNP_MM}, {placer->pieces, 0.05 * PNP_MM, PNP_THINNEST_RULER}};
    return (Try){room_beside(placer, tries[index].pieces, tries[index].clearance), tries[index].thickness};
}

static PnpRect take(const Placer *placer, PnpRect place)
{
    if (!pnp_rect_is_none(place))
        g_array_append_val(placer->places->all, place);
    return place;
}

static PnpRect bounds_of(const GArray *rects)
{
    PnpRect bounds = PNP_NO_RECT;
    for (guint i = 0; i < rects->len; i++)
        bounds = pnp_rect_union(bounds, g_array_index(rects, PnpRect, i));
    return bounds;
}

/* A band runs the whole way beside the pieces. */
static PnpRect find_band(const Placer *placer)
{
    const PnpSheetPlacing *placing = placer->placing;
    PnpRect block = bounds_of(placer->block), filled = bounds_of(placer->pieces);
    double bleed = fmax(placing->bleed, PNP_TICK_ROOM);
    const struct {
        PnpRect taken;
        double reach;
    } tries[] = {{block, placing->tick_reach},  {block, bleed + 1 * PNP_MM}, {block, bleed},
                 {filled, placing->tick_reach}, {filled, PNP_TICK_ROOM},     {filled, TIGHTEST_BAND_REACH}};

    PnpRect band = PNP_NO_RECT;
    for (gsize i = 0; i < G_N_ELEMENTS(tries) && pnp_rect_is_none(band); i++)
        band = pnp_band_find(placing->frame->printable,
                             pnp_rect_grow(tries[i].taken, tries[i].reach + CLEARANCE));
    return band;
}

static PnpRect beside_band(PnpRect printable, PnpRect band, PnpRect pieces)
{
    if (pnp_rect_is_none(band))
        return printable;

    PnpEdges edges = {0};
    if (band.y > pieces.y + pieces.height)
        edges.bottom = printable.y + printable.height - band.y + CLEARANCE;
    else if (band.y + band.height < pieces.y)
        edges.top = band.y + band.height - printable.y + CLEARANCE;
    else if (band.x > pieces.x)
        edges.right = printable.x + printable.width - band.x + CLEARANCE;
    else
        edges.left = band.x + band.width - printable.x + CLEARANCE;
    return pnp_rect_inset(printable, edges);
}

static gboolean is_far_from_targets(const Placer *placer, PnpRect square)
{
    PnpRect printable = placer->placing->frame->printable;
    double least = fmin(printable.width, printable.height) / 4;
    for (int i = 0; i < placer->places->target_count; i++) {
        if (pnp_point_distance(pnp_rect_center(square), pnp_rect_center(placer->places->targets[i])) < least)
            return FALSE;
    }
    return TRUE;
}

static gboolean place_target(const Placer *placer, int corner, double smallest, double share)
{
    for (int i = 0; i < TRY_COUNT; i++) {
        Try attempt = get_try(placer, i);
        PnpRect square = pnp_room_find_corner(&attempt.room, corner, attempt.thickness, share);
        if (attempt.thickness >= smallest && !pnp_rect_is_none(square) &&
            is_far_from_targets(placer, square)) {
            placer->places->targets[placer->places->target_count++] = take(placer, square);
            return TRUE;
        }
    }
    return FALSE;
}

/* An edge serves only two corners, so three targets never lie on one line. One that is further from its
 * corner is still better than one that is hard to see. */
static void place_targets(const Placer *placer)
{
    const struct {
        double smallest, share;
        int wanted;
    } rounds[] = {{PNP_SMALLEST_RINGED_TARGET, 0.4, 4},
                  {PNP_SMALLEST_RINGED_TARGET, 0.7, PNP_FEWEST_TARGETS},
                  {0, 0.7, PNP_FEWEST_TARGETS}};

    gboolean placed[4] = {FALSE};
    for (gsize i = 0; i < G_N_ELEMENTS(rounds); i++) {
        for (int corner = 0; corner < 4 && placer->places->target_count < rounds[i].wanted; corner++) {
            if (!placed[corner])
                placed[corner] = place_target(placer, corner, rounds[i].smallest, rounds[i].share);
        }
    }
}

static PnpRect find_strip(const Placer *placer, double shortest, double thinnest)
{
    for (int i = 0; i < TRY_COUNT; i++) {
        Try attempt = get_try(placer, i);
        if (attempt.thickness < thinnest)
            continue;

        PnpRect strip = pnp_room_find_strip(&attempt.room, attempt.thickness);
        if (length_of(strip) >= shortest)
            return strip;
    }
    return PNP_NO_RECT;
}

static PnpRect find_strip_for_words(const Placer *placer)
{
    PnpRect strip = find_strip(placer, ROOMY_CAPTION, PNP_THINNEST_CAPTION);
    return pnp_rect_is_none(strip) ? find_strip(placer, SHORTEST_CAPTION, PNP_THINNEST_CAPTION) : strip;
}

static PnpPoint point_by(PnpCutStretch cut, double along, double aside)
{
    return cut.level ? (PnpPoint){along, cut.at + aside} : (PnpPoint){cut.at + aside, along};
}

/* Tries an arrow from @tail to @tip along the cut. It has one barb, on that @side of the line, or at 0 both.
 */
static gboolean try_arrow(const Placer *placer, PnpCutStretch cut, double tail, double tip, int side)
{
    double near = side == 0 ? -ARROW_WIDTH / 2 : side * ARROW_CLEARANCE;
    double far = side == 0 ? ARROW_WIDTH / 2 : side * (ARROW_CLEARANCE + 0.7 * ARROW_WIDTH);
    PnpRect along = {cut.at + fmin(near, far), fmin(tail, tip), fabs(far - near), ARROW_LENGTH};
    PnpArrow arrow = {
        pnp_rect_along(along, cut.level),
        {point_by(cut, tail, near), point_by(cut, tail, far), point_by(cut, tip, side == 0 ? 0 : near)}};

    PnpRoom room = room_beside(placer, placer->pieces, ARROW_CLEARANCE / 2);
    if (!pnp_room_is_free(&room, arrow.rect) || !pnp_rect_contains(placer->placing->frame->front, arrow.rect))
        return FALSE;

    take(placer, arrow.rect);
    g_array_append_val(placer->places->arrows, arrow);
    return TRUE;
}

/* As far out as the crop mark's end: on the line if there is room, and else against it. @way is 1 or -1. */
static void place_arrow(const Placer *placer, PnpCutStretch cut, int way)
{
    double reach = placer->placing->tick_reach + ARROW_LENGTH;
    double start = way > 0 ? cut.from - reach : cut.to + reach;
    int steps = (int)((reach + (cut.to - cut.from) / 3) / ARROW_STEP);
    for (int barbs = 2; barbs > 0; barbs--) {
        for (int step = 0; step < steps; step++) {
            double tail = start + way * step * ARROW_STEP, tip = tail + way * ARROW_LENGTH;
            if (barbs == 2 && try_arrow(placer, cut, tail, tip, 0))
                return;
            if (barbs == 1 && (try_arrow(placer, cut, tail, tip, 1) || try_arrow(placer, cut, tail, tip, -1)))
                return;
        }
    }
}

static void place_arrows(const Placer *placer)
{
    const GArray *first = placer->placing->order->first;
    for (guint i = 0; i < first->len; i++) {
        place_arrow(placer, g_array_index(first, PnpCutStretch, i), 1);
        place_arrow(placer, g_array_index(first, PnpCutStretch, i), -1);
    }
}

/* With no place of its own, the ruler takes the caption's. */
static void place_ruler(const Placer *placer)
{
    PnpPlaces *places = placer->places;
    places->ruler = pnp_band_split_ruler(&places->caption);
    if (!pnp_rect_is_none(places->ruler))
        return;

    PnpRect strip = find_strip(placer, PNP_SHORTEST_RULER_STRIP, PNP_THINNEST_RULER);
    places->ruler = take(placer, pnp_strip_fit_ruler(strip));
    if (pnp_rect_is_none(places->ruler) && length_of(places->caption) >= PNP_SHORTEST_RULER_STRIP) {
        places->ruler = pnp_strip_fit_ruler(places->caption);
        places->caption = PNP_NO_RECT;
    }
}

static GArray *with_folded_backs(const PnpSheetFrame *frame, const PnpRect *fronts, guint count)
{
    GArray *rects = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    g_array_append_vals(rects, fronts, count);
    for (guint i = 0; frame->folded && i < count; i++) {
        PnpRect back = pnp_matrix_rect(pnp_sheet_frame_mirror(frame), fronts[i]);
        g_array_append_val(rects, back);
    }
    return rects;
}

static PnpRect find_ink(const Placer *placer, PnpRect band)
{
    const PnpSheetFrame *frame = placer->placing->frame;
    PnpRect ink = beside_band(frame->printable, band, bounds_of(placer->pieces));
    return frame->folded ? pnp_rect_intersect(ink, pnp_matrix_rect(pnp_sheet_frame_mirror(frame), ink)) : ink;
}

PnpPlaces pnp_places_find(const PnpSheetPlacing *placing)
{
    PnpPlaces places = {.order = PNP_NO_RECT,
                        .arrows = g_array_new(FALSE, FALSE, sizeof(PnpArrow)),
                        .all = g_array_new(FALSE, FALSE, sizeof(PnpRect))};
    g_autoptr(GArray) block = with_folded_backs(placing->frame, &placing->block, 1);
    g_autoptr(GArray) pieces =
        with_folded_backs(placing->frame, (const PnpRect *)placing->pieces->data, placing->pieces->len);
    Placer placer = {placing, pieces, block, &places};

    PnpRect band = find_band(&placer);
    places.ink = find_ink(&placer, band);
    if (placing->wants_targets)
        place_targets(&placer);

    PnpRoom between_targets = room_beside(&placer, pieces, 0);
    places.caption = take(&placer, pnp_room_trim_strip(&between_targets, band));
    place_arrows(&placer);
    if (pnp_rect_is_none(places.caption))
        places.caption = take(&placer, find_strip_for_words(&placer));

    place_ruler(&placer);
    if (placing->order->matters && !pnp_caption_is_long(places.caption))
        places.order = take(&placer, find_strip_for_words(&placer));
    return places;
}

void pnp_places_clear(PnpPlaces *places)
{
    g_clear_pointer(&places->arrows, g_array_unref);
    g_clear_pointer(&places->all, g_array_unref);
}
