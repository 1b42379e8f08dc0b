/* Lets Cairo paint the ground: red is the sum of the three coloured inks, and blue marks unread pictures,
 * which count as full ink. */
#include "write/press/ground.h"

#include "render/painter.h"

#include <math.h>

#define PIXELS_PER_POINT (2 / PNP_MM)
#define MAX_SIDE 2000.0
/* Of 255: room for rounding, and for what JPEG adds to a picture. */
#define ROOM 2
#define PICTURE_ROOM 6
/* In pixels. A dark edge is widened, so that a thin line does not fade into its pixels. */
#define WIDENING 2

struct PnpPressGround {
    const PnpPdfContext *context;
    cairo_surface_t *surface;
    cairo_t *cairo;
    PnpMatrix to_pixels;
    int most; /* the highest red that takes black */
    PnpPressReading reading;
    gboolean missed_pictures;
};

PnpPressGround *pnp_press_ground_new(const PnpPdfContext *context, PnpSize page, PnpPressReading reading)
{
    const double scale = fmin(PIXELS_PER_POINT, MAX_SIDE / fmax(page.width, page.height));
    const double spare_ink = pnp_separator_get_ink_limit(context->options.separator) - 100;

    PnpPressGround *ground = g_new0(PnpPressGround, 1);
    ground->context = context;
    ground->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(page.width * scale) + 1,
                                                 (int)(page.height * scale) + 1);
    ground->cairo = cairo_create(ground->surface);
    ground->to_pixels = pnp_matrix_scale(scale, scale);
    ground->most = spare_ink >= 300 ? 255 : MAX((int)(spare_ink * 255 / 300) - ROOM, 0);
    ground->reading = reading;

    cairo_set_tolerance(ground->cairo, 0.25);
    cairo_set_line_join(ground->cairo, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_cap(ground->cairo, CAIRO_LINE_CAP_SQUARE);
    return ground;
}

void pnp_press_ground_free(PnpPressGround *ground)
{
    cairo_destroy(ground->cairo);
    cairo_surface_destroy(ground->surface);
    g_free(ground);
}

void pnp_press_ground_enter(PnpPressGround *ground, const PnpOpSite *group)
{
    const PnpOp *op = group->op;
    cairo_save(ground->cairo);

    if (op->group.clip != NULL) {
        const PnpMatrix matrix = pnp_matrix_then(op->group.matrix, group->matrix);
        pnp_cairo_add_path(ground->cairo, op->group.clip, pnp_matrix_then(matrix, ground->to_pixels));
        cairo_set_fill_rule(ground->cairo, CAIRO_FILL_RULE_WINDING);
        cairo_clip(ground->cairo);
    }

    if (op->group.opacity < 1) {
        const PnpRect box = pnp_rect_grow(pnp_matrix_rect(ground->to_pixels, group->bounds), 2);
        cairo_rectangle(ground->cairo, floor(box.x), floor(box.y), ceil(box.width), ceil(box.height));
        cairo_clip(ground->cairo);
        cairo_push_group(ground->cairo);
    }
}

void pnp_press_ground_leave(PnpPressGround *ground, const PnpOpSite *group)
{
    if (group->op->group.opacity < 1) {
        cairo_pop_group_to_source(ground->cairo);
        cairo_set_operator(ground->cairo, CAIRO_OPERATOR_OVER);
        cairo_paint_with_alpha(ground->cairo, group->op->group.opacity);
    }
    cairo_restore(ground->cairo);
}

/* 0 to 1. */
static double level_of(const PnpPressGround *ground, PnpColor color)
{
    color = pnp_separator_convert(ground->context->options.separator, color);
    return color.space == PNP_SPOT ? 0 : (color.value[0] + color.value[1] + color.value[2]) / 3;
}

static double gradient_level(const PnpPressGround *ground, const PnpGradient *gradient)
{
    double level = 0;
    for (int i = 1; i < gradient->stop_count; i++) {
        for (int step = 0; step <= PNP_PDF_GRADIENT_STEPS; step++) {
            const double share = (double)step / PNP_PDF_GRADIENT_STEPS;
            PnpColor color = pnp_pdf_stop_between(gradient->stops[i - 1], gradient->stops[i], share).color;
            if (color.space == PNP_SPOT)
                color.space = PNP_CMYK;
            level = fmax(level, level_of(ground, color));
        }
    }
    return level;
}

static void fill_box(PnpPressGround *ground, PnpRect area)
{
    const PnpRect box = pnp_rect_grow(pnp_matrix_rect(ground->to_pixels, area), 1);
    cairo_rectangle(ground->cairo, box.x, box.y, box.width, box.height);
    cairo_fill(ground->cairo);
}

static void paint_shape(PnpPressGround *ground, const PnpOpSite *site, gboolean filled, gboolean widened)
{
    cairo_t *cairo = ground->cairo;
    const PnpOp *op = site->op;
    const PnpMatrix matrix = pnp_matrix_then(site->matrix, ground->to_pixels);
    pnp_cairo_add_path(cairo, &op->shape.path, matrix);

    if (filled) {
        cairo_set_fill_rule(cairo,
                            op->shape.fill.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        cairo_fill_preserve(cairo);
    }
    if (!filled || widened) {
        const double own_width = filled ? 0 : op->shape.stroke.width * pnp_matrix_zoom(matrix);
        cairo_set_line_width(cairo, WIDENING + own_width);
        cairo_stroke(cairo);
    }
    cairo_new_path(cairo);
}

void pnp_press_ground_paint(PnpPressGround *ground, const PnpOpSite *site, int which, PnpColor color)
{
    cairo_t *cairo = ground->cairo;
    const PnpOp *op = site->op;
    const gboolean filled = op->kind == PNP_OP_PATH && which == PNP_LOWER_COLOR;
    const PnpGradient *gradient = filled ? op->shape.fill.gradient : NULL;
    if (gradient == NULL && color.alpha <= 0)
        return;

    const double level = gradient != NULL ? gradient_level(ground, gradient) : level_of(ground, color);
    const gboolean adds = gradient == NULL && color.overprint;
    const gboolean covers = filled && !adds && (gradient == NULL || pnp_gradient_is_opaque(gradient));
    const gboolean dark = level * 255 > ground->most;
    if (!covers && !dark && !(adds && level > 0))
        return;

    cairo_set_source_rgba(cairo, level, 0, 0, gradient == NULL ? color.alpha : 1);
    if (adds)
        cairo_set_operator(cairo, CAIRO_OPERATOR_ADD);
    else
        cairo_set_operator(cairo, covers ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_LIGHTEN);

    switch (op->kind) {
    case PNP_OP_PATH:
        paint_shape(ground, site, filled, dark && (gradient != NULL || color.alpha >= 1));
        break;
    case PNP_OP_GLYPHS:
        fill_box(ground, site->bounds);
        break;
    case PNP_OP_IMAGE:
    case PNP_OP_GROUP:
        break;
    }
}

static void paint_cells(PnpPressGround *ground, const PnpPdfSurvey *survey, PnpMatrix matrix)
{
    enum { SIDE = PNP_PDF_SURVEY_SIDE };
    guint32 pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        const PnpPdfCell *cell = &survey->cells[i];
        const int level = cell->ink == 0 ? 0 : MIN(cell->ink + PICTURE_ROOM, 255);
        pixels[i] = (guint32)cell->least_alpha << 24 | (guint32)level << 16;
    }

    cairo_t *cairo = ground->cairo;
    cairo_surface_t *cells =
        cairo_image_surface_create_for_data((guint8 *)pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * 4);

    cairo_save(cairo);
    cairo_transform(cairo,
                    &(cairo_matrix_t){matrix.xx, matrix.yx, matrix.xy, matrix.yy, matrix.x0, matrix.y0});
    cairo_set_source_surface(cairo, cells, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(cells);
}

static gboolean is_read(const PnpPressGround *ground, const PnpImage *image)
{
    gboolean is_frame = image->has_alpha && image->file_bytes < (gsize)image->width * image->height / 2;
    return ground->reading == PNP_READ_ALL || (ground->reading == PNP_READ_FRAMES && is_frame);
}

gboolean pnp_press_ground_paint_picture(PnpPressGround *ground, const PnpOpSite *site, GError **error)
{
    cairo_set_operator(ground->cairo, CAIRO_OPERATOR_LIGHTEN);
    if (!is_read(ground, site->op->picture.image)) {
        cairo_set_source_rgb(ground->cairo, 1, 0, 1);
        fill_box(ground, site->bounds);
        return TRUE;
    }

    const PnpPdfSurvey *survey =
        pnp_pdf_pictures_survey(ground->context->pictures, site->op->picture.image, error);
    if (survey == NULL)
        return FALSE;

    const PnpMatrix cells = pnp_matrix_then(pnp_pdf_survey_matrix(site->op->picture.matrix),
                                            pnp_matrix_then(site->matrix, ground->to_pixels));
    if (fmin(hypot(cells.xx, cells.yx), hypot(cells.xy, cells.yy)) >= 1) {
        paint_cells(ground, survey, cells);
        return TRUE;
    }

    /* Cells smaller than a pixel could be missed, so the darkest stands for all. */
    int ink = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(survey->cells); i++)
        ink = MAX(ink, survey->cells[i].ink);
    cairo_set_source_rgb(ground->cairo, (ink + PICTURE_ROOM) / 255.0, 0, 0);
    fill_box(ground, site->bounds);
    return TRUE;
}

gboolean pnp_press_ground_takes_black(PnpPressGround *ground, PnpRect area)
{
    if (ground->most == 255)
        return TRUE;

    cairo_surface_flush(ground->surface);
    if (cairo_status(ground->cairo) != CAIRO_STATUS_SUCCESS)
        return FALSE;

    const PnpRect whole = {0, 0, cairo_image_surface_get_width(ground->surface),
                           cairo_image_surface_get_height(ground->surface)};
    const PnpRect box =
        pnp_rect_intersect(pnp_rect_grow(pnp_matrix_rect(ground->to_pixels, area), 0.5), whole);
    const guint8 *data = cairo_image_surface_get_data(ground->surface);
    const gsize stride = cairo_image_surface_get_stride(ground->surface);

    for (int y = (int)box.y; y < box.y + box.height && y < whole.height; y++) {
        const guint32 *row = (const guint32 *)(data + stride * y);
        for (int x = (int)box.x; x < box.x + box.width && x < whole.width; x++) {
            if ((int)(row[x] >> 16 & 255) <= ground->most)
                continue;
            ground->missed_pictures |= (row[x] & 255) != 0;
            return FALSE;
        }
    }
    return TRUE;
}

gboolean pnp_press_ground_missed_pictures(const PnpPressGround *ground)
{
    return ground->missed_pictures;
}
