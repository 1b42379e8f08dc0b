/* Flattens transparency for PDF/X-1a. A transparent thing on a flat colour becomes a mixed colour; any other
 * becomes a picture of itself and all beneath it, clipped to its own shape. What lies above is untouched. */
#include "text/font/font.h"
#include "write/press/edges.h"
#include "write/press/mix.h"
#include "write/press/patch.h"
#include "write/press/scene.h"
#include "write/press/sort.h"
#include "write/press/steps.h"

/* An illustration with more transparent parts than this becomes one picture. */
#define CROWDED_GROUP 64
/* So does a page with more transparent things, or where looking beneath each would take too long. */
#define CROWDED_PAGE 2000
#define MAX_LOOKS 2e8

typedef struct {
    gint64 transparent, runs;
} Census;

static void take_census(const PnpList *list, Census *census)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        if (pnp_press_is_transparent(op))
            census->transparent++;

        switch (op->kind) {
        case PNP_OP_PATH:
        case PNP_OP_IMAGE:
            break;
        case PNP_OP_GLYPHS:
            census->runs++;
            break;
        case PNP_OP_GROUP:
            take_census(op->group.list, census);
            break;
        }
    }
}

typedef struct {
    PnpMapper mapper;
    const PnpPdfContext *context;
    PnpRect page;
    PnpBlending blending;
    int count;      /* of the transparent things still to come */
    PnpList *under; /* on a crowded page, the picture of all up to the last of them */
    GError *error;
} Flattening;

/* Adds the cells in which a picture shows to @shape. Returns whether it is opaque all over. */
static gboolean trace_picture(const PnpPdfSurvey *survey, PnpMatrix matrix, PnpPath *shape)
{
    enum { SIDE = PNP_PDF_SURVEY_SIDE };
    gboolean opaque = TRUE;
    for (int y = 0; y < SIDE; y++) {
        const PnpPdfCell *row = &survey->cells[y * SIDE];
        for (int x = 0, start = 0; x <= SIDE; x++) {
            if (x < SIDE && row[x].least_alpha < 255)
                opaque = FALSE;
            if (x < SIDE && row[x].most_alpha > 0)
                continue;
            if (x > start)
                pnp_path_rect(shape, pnp_rect_grow((PnpRect){start, y, x - start, 1}, 0.25), 0);
            start = x + 1;
        }
    }
    pnp_path_transform(shape, pnp_pdf_survey_matrix(matrix));
    return opaque;
}

/* These add an area of the page that holds the site's operation to @shape, and return its paint where that
 * area is exact. */
static PnpFill trace_shape(const PnpOpSite *site, PnpPath *shape)
{
    const PnpOp *op = site->op;
    if (op->shape.stroke.color.alpha > 0) {
        g_autoptr(GArray) boxes = pnp_press_stroke_boxes(site);
        for (guint i = 0; i < boxes->len; i++)
            pnp_path_rect(shape, g_array_index(boxes, PnpRect, i), 0);
        return (PnpFill){0};
    }

    pnp_path_append(shape, &op->shape.path, site->matrix);
    return op->shape.fill.even_odd ? (PnpFill){0} : op->shape.fill;
}

static PnpFill trace_run(const PnpOpSite *site, PnpPath *shape)
{
    const PnpGlyphRun *run = &site->op->run;
    if (run->color.alpha <= 0) {
        pnp_path_rect(shape, site->bounds, 0);
        return (PnpFill){0};
    }

    for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++)
        pnp_font_append_glyph(run->font, glyph->id, run->size,
                              (PnpPoint){run->origin.x + glyph->x, run->origin.y + glyph->y}, shape);
    pnp_path_transform(shape, site->matrix);
    return (PnpFill){.color = run->color};
}

/* Returns what to paint in the area that it adds to @shape. Where the area is exact, the paint spreads past
 * it, and the clip alone makes the edge. */
static PnpList *trace_op(const PnpOpSite *site, PnpPath *shape)
{
    const PnpOp *op = site->op;
    PnpFill fill = {0};
    switch (op->kind) {
    case PNP_OP_PATH:
        fill = trace_shape(site, shape);
        break;
    case PNP_OP_GLYPHS:
        fill = trace_run(site, shape);
        break;
    case PNP_OP_IMAGE: /* trace_picture() has added its area */
        break;
    case PNP_OP_GROUP:
        pnp_path_rect(shape, site->bounds, 0);
        break;
    }
    if (fill.gradient == NULL && fill.color.alpha <= 0)
        return pnp_press_list_of(op);

    PnpList *spread = pnp_list_new();
    g_auto(PnpPath) box = {0};
    pnp_path_rect(&box, pnp_rect_grow(op->bounds, 1 / pnp_matrix_zoom(site->matrix)), 0);
    pnp_list_add_path(spread, &box, &fill, NULL);
    return spread;
}

/* Whether the operation is replaced as a whole. */
static gboolean needs_flattening(const PnpOp *op)
{
    Census census = {0};
    if (op->kind == PNP_OP_GROUP && op->group.list->operations > CROWDED_GROUP)
        take_census(op->group.list, &census);
    return pnp_press_is_transparent(op) || (census.transparent > CROWDED_GROUP && census.runs == 0);
}

static gboolean flatten_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    Flattening *self = (Flattening *)mapper;
    const PnpOp *op = site->op;
    if (self->error != NULL || !needs_flattening(op))
        return FALSE;
    if (pnp_press_add_mixed(self->context->options.separator, self->blending, site, out))
        return TRUE;

    g_auto(PnpPath) shape = {0};
    if (op->kind == PNP_OP_IMAGE) {
        const PnpPdfSurvey *survey =
            pnp_pdf_pictures_survey(self->context->pictures, op->picture.image, &self->error);
        if (survey == NULL ||
            trace_picture(survey, pnp_matrix_then(op->picture.matrix, site->matrix), &shape))
            return FALSE;
    }

    g_autoptr(PnpList) top = trace_op(site, &shape);
    const PnpRect area = pnp_rect_intersect(site->bounds, pnp_path_bounds(&shape));
    if (area.width <= PNP_EPSILON || area.height <= PNP_EPSILON)
        return TRUE;

    g_autoptr(PnpList) scene = pnp_press_put_on_page(site, g_steal_pointer(&top), area);
    g_autoptr(PnpList) patch = pnp_list_new();
    pnp_press_add_patch(self->context, scene, area, self->blending, patch);
    pnp_list_place_within(out, patch, pnp_matrix_invert(site->matrix), &shape);
    return TRUE;
}

static gboolean count_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out G_GNUC_UNUSED)
{
    if (!needs_flattening(site->op))
        return FALSE;
    ((Flattening *)mapper)->count++;
    return TRUE;
}

static gboolean merge_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out G_GNUC_UNUSED)
{
    Flattening *self = (Flattening *)mapper;
    if (self->count == 0)
        return FALSE;
    if (!needs_flattening(site->op))
        return site->op->kind != PNP_OP_GROUP;

    self->count--;
    if (self->count == 0) {
        g_autoptr(PnpList) scene = pnp_press_put_on_page(site, pnp_press_list_of(site->op), self->page);
        pnp_press_add_patch(self->context, scene, pnp_rect_intersect(scene->bounds, self->page),
                            self->blending, self->under);
    }
    return TRUE;
}

PnpList *pnp_press_flatten(const PnpPdfContext *context, PnpList *list, PnpSize page, PnpBlending blending,
                           GError **error)
{
    Census census = {0};
    take_census(list, &census);
    if (census.transparent == 0)
        return pnp_list_ref(list);

    const PnpRect whole = pnp_rect_of_size(page);
    g_autoptr(PnpList) die_lines = pnp_list_new();
    g_autoptr(PnpList) sorted = pnp_press_sort_paints(list, whole, die_lines);

    g_autoptr(PnpList) result = pnp_list_new();
    Flattening flattening = {
        {.replace = count_op, .drop_hidden = TRUE}, context, whole, blending, .under = result};
    pnp_list_unref(pnp_list_map(&flattening.mapper, sorted, whole));

    const gboolean crowded =
        flattening.count > CROWDED_PAGE || (double)flattening.count * (double)sorted->operations > MAX_LOOKS;
    flattening.mapper.replace = crowded ? merge_op : flatten_op;
    g_autoptr(PnpList) flat = pnp_list_map(&flattening.mapper, sorted, whole);
    if (flattening.error != NULL) {
        g_propagate_error(error, flattening.error);
        return NULL;
    }

    pnp_list_place(result, flat, PNP_IDENTITY);
    pnp_list_place(result, die_lines, PNP_IDENTITY);
    return g_steal_pointer(&result);
}
