/* Flattens transparency for PDF/X-1a. A transparent thing on a flat colour becomes a mixed colour; any other
 * becomes a picture of itself and all beneath it, clipped to its own shape. What lies above is untouched. */
#include "text/font/font.h"
#include "write/press/edges.h"
#include "write/press/patch.h"
#include "write/press/steps.h"

/* An illustration with more transparent parts than this becomes one picture. */
#define CROWDED_GROUP 64
/* So does a page with more transparent things, or where looking beneath each would take too long. */
#define CROWDED_PAGE 2000
#define MAX_LOOKS 2e8

static gboolean is_sheer(PnpColor color)
{
    return color.alpha > 0 && color.alpha < 1;
}

static gboolean is_sheer_fill(const PnpFill *fill)
{
    if (fill->gradient == NULL)
        return is_sheer(fill->color);

    for (int i = 0; i < fill->gradient->stop_count; i++)
        if (fill->gradient->stops[i].color.alpha < 1)
            return TRUE;
    return FALSE;
}

/* By its own paint, not by that of the operations in it. */
static gboolean is_transparent(const PnpOp *op)
{
    switch (op->kind) {
    case PNP_OP_PATH:
        return is_sheer_fill(&op->shape.fill) || is_sheer(op->shape.stroke.color);
    case PNP_OP_GLYPHS:
        return is_sheer(op->run.color) || is_sheer(op->run.outline_color);
    case PNP_OP_IMAGE:
        return op->picture.image->has_alpha;
    case PNP_OP_GROUP:
        return op->group.opacity < 1;
    }
    return FALSE;
}

typedef struct {
    gint64 transparent, runs;
} Census;

static void take_census(const PnpList *list, Census *census)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        census->transparent += is_transparent(op);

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

/* Adds @inner in place of the list of @group, at full strength. */
static void add_opaque(PnpList *list, PnpGroup group, PnpList *inner)
{
    group.list = inner;
    group.opacity = 1;
    pnp_list_add_group(list, &group);
}

/* Takes @top, which is in the coordinates of the site's list, and returns it as it lies on the page: within
 * its groups' clips, and over all that was painted in @area before it. */
static PnpList *put_on_page(const PnpOpSite *site, PnpList *top, PnpRect area)
{
    for (const PnpOpSite *level = site; level != NULL; level = level->outer) {
        PnpList *list = pnp_list_new();
        const PnpRect inside = pnp_matrix_rect(pnp_matrix_invert(level->matrix), area);
        for (const PnpOp *op = level->list->first; op != level->op && !pnp_rect_is_none(area);
             op = op->next) {
            if (pnp_rect_overlaps(op->bounds, inside))
                pnp_list_add_op(list, op);
        }
        if (level == site)
            pnp_list_place(list, top, PNP_IDENTITY);
        else
            add_opaque(list, level->op->group, top);
        pnp_list_unref(top);
        top = list;
    }
    return top;
}

static PnpList *list_of(const PnpOp *op)
{
    PnpList *list = pnp_list_new();
    pnp_list_add_op(list, op);
    return list;
}

/* First each transparent thing is left with a single paint, and die lines are lifted out of harm's way. */

typedef struct {
    PnpMapper mapper;
    PnpList *die_lines;
} Sorting;

static gboolean has_one_plain_color(PnpOp op)
{
    PnpColor *colors[2];
    return pnp_op_find_colors(&op, colors) && pnp_op_get_gradient(&op) == NULL &&
           (colors[0]->alpha <= 0 || colors[1]->alpha <= 0) && colors[0]->space != PNP_SPOT &&
           colors[1]->space != PNP_SPOT;
}

static gboolean can_fade_apart(const PnpList *list);

/* Runs of text are taken not to lie on each other. */
static gboolean can_fade(const PnpOp *op, gboolean alone)
{
    switch (op->kind) {
    case PNP_OP_PATH:
        return alone && has_one_plain_color(*op);
    case PNP_OP_GLYPHS:
        return has_one_plain_color(*op);
    case PNP_OP_IMAGE:
        return FALSE;
    case PNP_OP_GROUP:
        return alone && can_fade_apart(op->group.list);
    }
    return FALSE;
}

/* Whether fading each operation looks like fading them together: they do not lie on each other. */
static gboolean can_fade_apart(const PnpList *list)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        if (!can_fade(op, list->first == list->last))
            return FALSE;
    return TRUE;
}

static void add_faded(PnpList *out, PnpOp op, double opacity)
{
    PnpColor *colors[2];
    if (pnp_op_find_colors(&op, colors)) {
        colors[0]->alpha *= (float)opacity;
        colors[1]->alpha *= (float)opacity;
        pnp_list_add_op(out, &op);
        return;
    }
    g_autoptr(PnpList) faded = pnp_list_new();
    for (const PnpOp *inner = op.group.list->first; inner != NULL; inner = inner->next)
        add_faded(faded, *inner, opacity * op.group.opacity);
    add_opaque(out, op.group, faded);
}

static gboolean is_die_line(PnpColor color)
{
    return color.space == PNP_SPOT && color.overprint && color.alpha > 0;
}

static void sort_color(Sorting *sorting, const PnpOpSite *site, int which, PnpList *out)
{
    PnpOp op = *site->op;
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&op, colors))
        return;
    *colors[!which] = PNP_NO_COLOR;
    if (op.kind == PNP_OP_PATH && which == 1)
        op.shape.fill.gradient = NULL;
    if (!is_die_line(*colors[which])) {
        pnp_list_add_op(out, &op);
        return;
    }
    colors[which]->alpha = 1;
    g_autoptr(PnpList) placed = put_on_page(site, list_of(&op), PNP_NO_RECT);
    pnp_list_place(sorting->die_lines, placed, PNP_IDENTITY);
}

static gboolean sort_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;
    if (op.kind == PNP_OP_GROUP && op.group.opacity < 1 && can_fade_apart(op.group.list)) {
        add_faded(out, op, 1);
        return TRUE;
    }
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&op, colors) ||
        !(is_transparent(&op) || is_die_line(*colors[0]) || is_die_line(*colors[1])))
        return FALSE;
    sort_color((Sorting *)mapper, site, 0, out);
    sort_color((Sorting *)mapper, site, 1, out);
    return TRUE;
}

/* Then they are replaced. */

typedef struct {
    PnpMapper mapper;
    const PnpPdfContext *context;
    PnpRect page;
    int count;      /* of the transparent things still to come */
    PnpList *under; /* on a crowded page, the picture of all up to the last of them */
    GError *error;
} Flattening;

static PnpColor mix(const PnpSeparator *separator, PnpColor ground, PnpColor color)
{
    if (ground.space != PNP_RGB || color.space != PNP_RGB) {
        ground = pnp_separator_convert(separator, ground);
        color = pnp_separator_convert(separator, color);
    }
    for (int i = 0; i < 4; i++)
        ground.value[i] += (color.value[i] - ground.value[i]) * color.alpha;
    return ground;
}

/* Whether the inside of @path holds all of @area. */
static gboolean covers(const PnpPath *path, PnpMatrix matrix, PnpRect area)
{
    g_autoptr(GArray) edges = pnp_press_edge_boxes(path, matrix, 0, TRUE);
    for (guint i = 0; i < edges->len; i++) {
        if (pnp_rect_overlaps(g_array_index(edges, PnpRect, i), area))
            return FALSE;
    }
    return pnp_path_contains(path, pnp_matrix_point(pnp_matrix_invert(matrix), pnp_rect_center(area)));
}

/* Paints @list over @ground, the one colour of @area; it is no colour while there are several. */
static void paint_flat(const PnpSeparator *separator, const PnpList *list, PnpMatrix matrix, PnpRect area,
                       PnpColor *ground);

static void paint_flat_shape(const PnpSeparator *separator, const PnpOp *op, PnpMatrix matrix, PnpRect area,
                             PnpColor *ground)
{
    const PnpFill *fill = &op->shape.fill;
    if (fill->gradient != NULL || fill->color.alpha > 0) {
        if (fill->gradient != NULL || fill->even_odd || fill->color.overprint ||
            fill->color.space == PNP_SPOT || !covers(&op->shape.path, matrix, area))
            *ground = PNP_NO_COLOR;
        else
            *ground = fill->color.alpha >= 1 ? fill->color : mix(separator, *ground, fill->color);
    }
    if (op->shape.stroke.color.alpha <= 0)
        return;
    g_autoptr(GArray) boxes = pnp_press_stroke_boxes(&(PnpOpSite){.op = op, .matrix = matrix});
    for (guint i = 0; i < boxes->len; i++) {
        if (pnp_rect_overlaps(g_array_index(boxes, PnpRect, i), area))
            *ground = PNP_NO_COLOR;
    }
}

static void paint_flat_group(const PnpSeparator *separator, const PnpGroup *group, PnpMatrix matrix,
                             PnpRect area, PnpColor *ground)
{
    const PnpMatrix inner = pnp_matrix_then(group->matrix, matrix);
    if (group->opacity >= 1 && (group->clip == NULL || covers(group->clip, inner, area)))
        paint_flat(separator, group->list, inner, area, ground);
    else
        *ground = PNP_NO_COLOR;
}

static void paint_flat(const PnpSeparator *separator, const PnpList *list, PnpMatrix matrix, PnpRect area,
                       PnpColor *ground)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        if (!pnp_rect_overlaps(pnp_matrix_rect(matrix, op->bounds), area))
            continue;

        switch (op->kind) {
        case PNP_OP_PATH:
            paint_flat_shape(separator, op, matrix, area, ground);
            break;
        case PNP_OP_GLYPHS:
        case PNP_OP_IMAGE:
            *ground = PNP_NO_COLOR;
            break;
        case PNP_OP_GROUP:
            paint_flat_group(separator, &op->group, matrix, area, ground);
            break;
        }
    }
}

static gboolean add_mixed(const Flattening *self, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;
    PnpColor *colors[2];
    if (!has_one_plain_color(op) || !pnp_op_find_colors(&op, colors))
        return FALSE;
    const PnpSeparator *separator = self->context->options.separator;
    g_autoptr(PnpList) beneath = put_on_page(site, pnp_list_new(), site->bounds);
    PnpColor ground = PNP_WHITE;
    paint_flat(separator, beneath, PNP_IDENTITY, site->bounds, &ground);
    if (ground.alpha <= 0)
        return FALSE;
    PnpColor *color = colors[colors[1]->alpha > 0];
    *color = mix(separator, ground, *color);
    pnp_list_add_op(out, &op);
    return TRUE;
}

/* Adds the cells in which a picture shows to @shape. Returns whether it is opaque all over. */
static gboolean trace_picture(const PnpPdfSurvey *survey, PnpMatrix matrix, PnpPath *shape)
{
    enum { SIDE = PNP_PDF_SURVEY_SIDE };
    gboolean opaque = TRUE;
    for (int y = 0; y < SIDE; y++) {
        const PnpPdfCell *row = &survey->cells[y * SIDE];
        for (int x = 0, start = 0; x <= SIDE; x++) {
            opaque = opaque && (x == SIDE || row[x].least_alpha == 255);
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
        return list_of(op);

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
    return is_transparent(op) || (census.transparent > CROWDED_GROUP && census.runs == 0);
}

static gboolean flatten_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    Flattening *self = (Flattening *)mapper;
    const PnpOp *op = site->op;
    if (self->error != NULL || !needs_flattening(op))
        return FALSE;
    if (add_mixed(self, site, out))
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
    g_autoptr(PnpList) scene = put_on_page(site, g_steal_pointer(&top), area);
    g_autoptr(PnpList) patch = pnp_list_new();
    pnp_press_add_patch(self->context, scene, area, patch);
    pnp_list_place_within(out, patch, pnp_matrix_invert(site->matrix), &shape);
    return TRUE;
}

static gboolean count_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out G_GNUC_UNUSED)
{
    const gboolean counts = needs_flattening(site->op);
    ((Flattening *)mapper)->count += counts;
    return counts;
}

static gboolean merge_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out G_GNUC_UNUSED)
{
    Flattening *self = (Flattening *)mapper;
    if (self->count == 0)
        return FALSE;
    if (!needs_flattening(site->op))
        return site->op->kind != PNP_OP_GROUP;
    if (--self->count == 0) {
        g_autoptr(PnpList) scene = put_on_page(site, list_of(site->op), self->page);
        pnp_press_add_patch(self->context, scene, pnp_rect_intersect(scene->bounds, self->page), self->under);
    }
    return TRUE;
}

PnpList *pnp_press_flatten(const PnpPdfContext *context, PnpList *list, PnpSize page, GError **error)
{
    Census census = {0};
    take_census(list, &census);
    if (census.transparent == 0)
        return pnp_list_ref(list);
    const PnpRect whole = pnp_rect_of_size(page);
    g_autoptr(PnpList) die_lines = pnp_list_new();
    Sorting sorting = {{.replace = sort_op}, die_lines};
    g_autoptr(PnpList) sorted = pnp_list_map(&sorting.mapper, list, whole);

    g_autoptr(PnpList) result = pnp_list_new();
    Flattening flattening = {{.replace = count_op, .drop_hidden = TRUE}, context, whole, .under = result};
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
