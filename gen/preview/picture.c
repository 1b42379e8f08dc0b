/* Puts a face on its paper with its guides, or a sheet over its back, and paints what is asked for. */
#include "preview/picture.h"

#include "art/bitmap/png_write.h"
#include "render/raster.h"
#include "sheet/frame.h"
#include "sheet/tiles/facts.h"

#define MOST_PIXELS 16e6
#define LONGEST_SIDE 8192

#define CUT_COLOR 0xe6007e
#define SAFE_COLOR 0x00a651
#define BLEED_COLOR 0x009fe3
#define GUIDE_PIXELS 1.5
/* How much of the other side's ink shows, in 256ths. */
#define THROUGH 100

/* Sets the snapshot's area, and returns its size in pixels. */
static PnpRasterShape frame(PnpSnapshot *snapshot, PnpView view, gboolean transparent)
{
    PnpRect area = pnp_rect_intersect(snapshot->whole, view.window);
    if (!(area.width > 0 && area.height > 0))
        area = snapshot->whole;
    snapshot->area = area;

    double scale = MIN(view.scale, MIN(sqrt(MOST_PIXELS / (area.width * area.height)),
                                       LONGEST_SIDE / MAX(area.width, area.height)));
    return (PnpRasterShape){(int)MAX(1, round(area.width * scale)), (int)MAX(1, round(area.height * scale)),
                            transparent};
}

static gboolean pack(PnpSnapshot *snapshot, guint8 *pixels, PnpRasterShape shape)
{
    g_auto(PnpRows) rows = {pixels, shape.width, shape.height, shape.transparent ? 4 : 3};
    if (pixels != NULL)
        snapshot->png = pnp_png_from_page(&rows, shape.width * 72 / snapshot->area.width);
    return pixels != NULL;
}

static void add_guide(PnpList *list, const PnpPath *path, guint32 color, gboolean dashed, double pixel)
{
    PnpStroke stroke = {pnp_color_hex(color), GUIDE_PIXELS * pixel, .dash_count = dashed ? 2 : 0,
                        .dashes = {(float)(6 * pixel), (float)(4 * pixel)}};
    pnp_list_add_path(list, path, NULL, &stroke);
}

static void add_guides(const PnpPart *part, const PnpDie *die, PnpSide side, PnpView view, PnpList *list)
{
    g_auto(PnpPath) cuts = {0}, folds = {0}, bleed = {0}, safe = {0};
    if (view.cut)
        pnp_die_trace(die, pnp_die_mirror(die, side), &cuts, &folds);
    if (view.bleed && part->bleed > 0)
        pnp_die_append_outline(die, side, part->bleed, &bleed);
    if (view.safe)
        pnp_die_append_outline(die, side, -part->safe, &safe);

    add_guide(list, &bleed, BLEED_COLOR, FALSE, 1 / view.scale);
    add_guide(list, &safe, SAFE_COLOR, TRUE, 1 / view.scale);
    add_guide(list, &cuts, CUT_COLOR, FALSE, 1 / view.scale);
    add_guide(list, &folds, CUT_COLOR, TRUE, 1 / view.scale);
}

static void add_uncut(const PnpPart *part, const PnpDie *die, PnpSide side, PnpList *face, PnpList *list)
{
    g_auto(PnpPath) paper = {0};
    if (part->kind->is_cut_out)
        pnp_die_append_outline(die, side, part->bleed, &paper);
    else
        pnp_path_rect(&paper, pnp_rect_of_size(part->size), 0);
    pnp_list_fill(list, &paper, PNP_WHITE);
    pnp_list_place_within(list, face, PNP_IDENTITY, &paper);
}

gboolean pnp_snapshot_face(const PnpPart *part, int piece, PnpSide side, PnpView view, PnpSnapshot *snapshot,
                           GError **error)
{
    guint errors = pnp_thread_count_errors();
    g_autoptr(PnpList) face = pnp_part_draw(part, piece, side);
    *snapshot = (PnpSnapshot){.whole = pnp_rect_of_size(part->size),
                              .is_faulty = pnp_thread_count_errors() != errors || part->context->exhausted};

    const PnpDie *die = pnp_part_get_die(part, piece);
    g_autoptr(PnpList) list = pnp_list_new();
    if (part->kind->is_cut_out && !view.bleed)
        pnp_die_add_piece(die, side, face, list);
    else
        add_uncut(part, die, side, face, list);

    if (part->kind->is_cut_out) {
        add_guides(part, die, side, view, list);
        double rim = view.cut || view.bleed ? 1 / view.scale : 0;
        snapshot->whole = pnp_rect_grow(snapshot->whole, rim + (view.bleed ? part->bleed : 0));
    }

    PnpRasterShape shape = frame(snapshot, view, TRUE);
    return pack(snapshot, pnp_raster_paint_rows(list, snapshot->area, shape, error), shape);
}

/* Returns: (transfer full) (nullable): the other side of a page's sheet, as it lies behind that page. */
static PnpList *draw_other_side(const PnpDocument *document, int page)
{
    int within = 0;
    const PnpPlan *plan = pnp_document_find_page(document, page, &within)->plan;
    PnpSide side = PNP_FRONT, other_side = PNP_FRONT;
    int sheet = pnp_plan_find_page(plan, within, &side), other = within + (side == PNP_FRONT ? 1 : -1);
    if (other < 0 || other >= plan->page_count || pnp_plan_find_page(plan, other, &other_side) != sheet)
        return NULL;

    g_auto(PnpPage) back = plan->draw_page(plan, other);
    PnpSheetFrame paper = {.page = back.size,
                           .mirror = pnp_sides_find_mirror(plan->options.sides, back.size)};
    PnpList *list = pnp_list_new();
    pnp_list_place(list, back.list, pnp_sheet_frame_mirror(&paper));
    return list;
}

/* Light passes both inks. The near one is thinned too, or a dark face would hide its back. */
static void shine_through(guint8 *near, const guint8 *far, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        int passes_near = 255 - (255 - near[i]) * 3 / 4, passes_far = 255 - (255 - far[i]) * THROUGH / 256;
        near[i] = (guint8)(passes_near * passes_far / 255);
    }
}

gboolean pnp_plan_has_turned_tiles(const PnpPlan *plan)
{
    const PnpTileFacts *tiles = pnp_plan_get_tile_facts(plan);
    return tiles != NULL && tiles->tiling->frame.turned;
}

/* Takes @list, which may be NULL. The top of a turned layout is at the left of a front. */
static PnpList *turn_upright(PnpList *list, PnpSize page)
{
    g_autoptr(PnpList) turned = list;
    PnpList *upright = turned != NULL ? pnp_list_new() : NULL;
    if (turned != NULL)
        pnp_list_place(upright, turned,
                       pnp_matrix_invert(pnp_sheet_frame_to_page(&(PnpSheetFrame){page, .turned = TRUE})));
    return upright;
}

gboolean pnp_snapshot_page(const PnpDocument *document, int page, PnpView view, PnpSnapshot *snapshot,
                           GError **error)
{
    guint errors = pnp_thread_count_errors();
    g_auto(PnpPage) near = pnp_document_pages(document).draw(document, page);
    g_autoptr(PnpList) far = view.light ? draw_other_side(document, page) : NULL;

    int within = 0;
    if (view.upright && pnp_plan_has_turned_tiles(pnp_document_find_page(document, page, &within)->plan)) {
        near.list = turn_upright(near.list, near.size);
        far = turn_upright(far, near.size);
        near.size = pnp_size_turned(near.size, 90);
    }
    *snapshot =
        (PnpSnapshot){.whole = pnp_rect_of_size(near.size), .is_faulty = pnp_thread_count_errors() != errors};

    PnpRasterShape shape = frame(snapshot, view, FALSE);
    g_autofree guint8 *behind = far != NULL ? pnp_raster_paint_rows(far, snapshot->area, shape, error) : NULL;
    if (far != NULL && behind == NULL)
        return FALSE;

    guint8 *pixels = pnp_raster_paint_rows(near.list, snapshot->area, shape, error);
    if (pixels != NULL && behind != NULL)
        shine_through(pixels, behind, (gsize)shape.width * shape.height * 3);
    return pack(snapshot, pixels, shape);
}
