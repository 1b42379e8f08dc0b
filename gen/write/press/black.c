/* Black on a press: what takes the black ink alone, and what overprints. */
#include "write/press/ground.h"
#include "write/press/steps.h"

#include <math.h>

/* Lines and shapes up to this wide are fine detail. A larger black keeps its four inks, and their depth. */
#define FINE_WIDTH (2 * PNP_MM)
/* How far the channels of a grey may differ; the eye forgives more in one that is nearly black. */
#define GREY_SPREAD 0.02F
#define NEAR_BLACK 0.2F
#define NEAR_BLACK_SPREAD 0.07F

/* Twice its area over its perimeter: the width of a bar, or the radius of a disc. */
static double mean_width(const PnpPath *path)
{
    g_auto(PnpPath) lines = {0};
    const PnpRect bounds = pnp_path_bounds(path);
    pnp_path_flatten(path, fmax(bounds.width + bounds.height, PNP_EPSILON) / 500, &lines);

    double twice_area = 0;
    double perimeter = 0;
    const PnpPoint *start = lines.points;
    const PnpPoint *at = lines.points;
    for (int i = 0; i < lines.verb_count; i++) {
        if (lines.verbs[i] == PNP_MOVE) {
            start = at++;
        } else if (lines.verbs[i] == PNP_LINE) {
            twice_area +=
                (at[-1].x - start->x) * (at->y - start->y) - (at->x - start->x) * (at[-1].y - start->y);
            perimeter += hypot(at->x - at[-1].x, at->y - at[-1].y);
            at++;
            if (i + 1 == lines.verb_count || lines.verbs[i + 1] != PNP_LINE)
                perimeter += hypot(at[-1].x - start->x, at[-1].y - start->y);
        }
    }
    return perimeter > 0 ? fabs(twice_area) / perimeter : 0;
}

static gboolean is_fine_shape(const PnpOpSite *site, int which)
{
    const PnpOp *op = site->op;
    const double fine = FINE_WIDTH / pnp_matrix_zoom(site->matrix);

    /* A stroke in the colour of its fill is part of that shape. */
    if (which == PNP_UPPER_COLOR && !pnp_color_equal(op->shape.stroke.color, op->shape.fill.color))
        return op->shape.stroke.width <= fine;
    return op->shape.fill.gradient == NULL && mean_width(&op->shape.path) <= fine;
}

/* @which counts as in pnp_op_find_colors(). */
static gboolean is_fine(const PnpOpSite *site, int which)
{
    switch (site->op->kind) {
    case PNP_OP_PATH:
        return is_fine_shape(site, which);
    case PNP_OP_GLYPHS:
        return TRUE;
    case PNP_OP_IMAGE:
    case PNP_OP_GROUP:
        break;
    }
    return FALSE;
}

static gboolean is_grey(PnpColor color, gboolean only_near_black)
{
    const float *rgb = color.value;
    const float lightest = MAX(rgb[0], MAX(rgb[1], rgb[2]));
    const float darkest = MIN(rgb[0], MIN(rgb[1], rgb[2]));
    if (color.alpha <= 0 || color.space != PNP_RGB || darkest >= 1)
        return FALSE;

    if (lightest <= NEAR_BLACK)
        return lightest - darkest <= NEAR_BLACK_SPREAD;
    return !only_near_black && lightest - darkest <= GREY_SPREAD;
}

typedef struct {
    PnpMapper mapper;
    const PnpSeparator *separator;
} Inking;

static gboolean replace_greys(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&op, colors))
        return FALSE;

    gboolean changed = FALSE;
    for (int which = 0; which < 2; which++) {
        /* The small grey shapes of an illustration must match its large ones. */
        const gboolean is_fill = op.kind == PNP_OP_PATH && which == PNP_LOWER_COLOR;
        if (is_grey(*colors[which], is_fill) && is_fine(site, which)) {
            *colors[which] = pnp_separator_convert_to_black(((Inking *)mapper)->separator, *colors[which]);
            changed = TRUE;
        }
    }

    if (changed)
        pnp_list_add_op(out, &op);
    return changed;
}

PnpList *pnp_press_use_black_ink(const PnpPdfContext *context, PnpList *list, PnpSize page)
{
    Inking inking = {{.replace = replace_greys}, context->options.separator};
    return pnp_list_map(&inking.mapper, list, pnp_rect_of_size(page));
}

typedef struct {
    PnpMapper mapper;
    PnpPressGround *ground;
    GError *error;
} Overprinting;

static gboolean is_solid_black(PnpColor color)
{
    return color.space == PNP_CMYK && color.alpha >= 1 && color.value[3] >= 1 &&
           color.value[0] + color.value[1] + color.value[2] == 0;
}

static gboolean ground_takes(PnpPressGround *ground, const PnpOpSite *site, int which)
{
    if (pnp_press_ground_takes_black(ground, site->bounds))
        return TRUE;
    if (site->op->kind != PNP_OP_PATH || which == PNP_LOWER_COLOR)
        return FALSE;

    /* A frame round a dark picture does not lie on it. */
    g_autoptr(GArray) boxes = pnp_press_stroke_boxes(site);
    for (guint i = 0; i < boxes->len; i++) {
        const PnpRect box = pnp_rect_intersect(g_array_index(boxes, PnpRect, i), site->bounds);
        if (!pnp_rect_is_none(box) && !pnp_press_ground_takes_black(ground, box))
            return FALSE;
    }
    return TRUE;
}

static gboolean overprint_colors(Overprinting *self, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&op, colors))
        return FALSE;

    gboolean changed = FALSE;
    for (int which = 0; which < 2; which++) {
        PnpColor *color = colors[which];
        if (is_solid_black(*color) && (color->overprint || is_fine(site, which))) {
            const gboolean overprint = site->opacity >= 1 && ground_takes(self->ground, site, which);
            changed |= overprint != color->overprint;
            color->overprint = overprint;
        }
        pnp_press_ground_paint(self->ground, site, which, *color);
    }

    if (changed)
        pnp_list_add_op(out, &op);
    return changed;
}

static gboolean replace_blacks(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    Overprinting *self = (Overprinting *)mapper;

    switch (site->op->kind) {
    case PNP_OP_PATH:
    case PNP_OP_GLYPHS:
        return overprint_colors(self, site, out);
    case PNP_OP_IMAGE:
        if (self->error == NULL)
            pnp_press_ground_paint_picture(self->ground, site, &self->error);
        break;
    case PNP_OP_GROUP:
        pnp_press_ground_enter(self->ground, site);
        break;
    }
    return FALSE;
}

static void leave_group(PnpMapper *mapper, const PnpOpSite *site)
{
    pnp_press_ground_leave(((Overprinting *)mapper)->ground, site);
}

static PnpList *overprint_on(PnpPressGround *ground, PnpList *list, PnpSize page, GError **error)
{
    Overprinting overprinting = {{.replace = replace_blacks, .leave = leave_group}, ground, NULL};
    g_autoptr(PnpList) result = pnp_list_map(&overprinting.mapper, list, pnp_rect_of_size(page));
    if (overprinting.error != NULL) {
        g_propagate_error(error, overprinting.error);
        return NULL;
    }
    return g_steal_pointer(&result);
}

PnpList *pnp_press_overprint_black(const PnpPdfContext *context, PnpList *list, PnpSize page, GError **error)
{
    for (PnpPressReading reading = PNP_READ_NONE;; reading++) {
        g_autoptr(PnpPressGround) ground = pnp_press_ground_new(context, page, reading);
        PnpList *result = overprint_on(ground, list, page, error);
        if (result == NULL || reading == PNP_READ_ALL || !pnp_press_ground_missed_pictures(ground))
            return result;

        /* Some black depends on a picture, so more of them must be read after all. */
        pnp_list_unref(result);
    }
}
