/* A soft shadow is a bitmap of the drawing's blurred alpha. Its shape is the drawing without colours and
 * without its place on the piece, so that as many shadows as possible are equal. */
#include "element/shadow.h"

#include "art/bitmap/blur.h"
#include "render/raster.h"

#define PIXELS_PER_BLUR 8
#define LEAST_DPI 100
#define MOST_DPI 600
#define MOST_PIXELS 4e6
#define LONGEST_SIDE 8000

/* A shape's numbers are rounded to these steps, or the last bits of arithmetic would tell equal ones apart.
 */
#define LENGTH_STEP (1.0 / 256)
#define FACTOR_STEP (1.0 / (1 << 24))

static double round_to(double value, double step)
{
    return round(value / step) * step + 0.0; /* never -0, whose bytes differ */
}

static PnpPoint move_point(PnpPoint point, PnpPoint by)
{
    return (PnpPoint){round_to(point.x + by.x, LENGTH_STEP), round_to(point.y + by.y, LENGTH_STEP)};
}

static PnpMatrix move_matrix(PnpMatrix matrix, PnpPoint by)
{
    PnpPoint origin = move_point((PnpPoint){matrix.x0, matrix.y0}, by);
    return (PnpMatrix){round_to(matrix.xx, FACTOR_STEP),
                       round_to(matrix.yx, FACTOR_STEP),
                       round_to(matrix.xy, FACTOR_STEP),
                       round_to(matrix.yy, FACTOR_STEP),
                       origin.x,
                       origin.y};
}

static void move_path(const PnpPath *path, PnpPoint by, PnpPath *moved)
{
    pnp_path_append(moved, path, PNP_IDENTITY);
    for (int i = 0; i < moved->point_count; i++)
        moved->points[i] = move_point(moved->points[i], by);
}

static PnpColor without_color(PnpColor color)
{
    return (PnpColor){.alpha = color.alpha};
}

static void copy_shape(const PnpOp *op, PnpPoint by, PnpList *out)
{
    const PnpGradient *own = op->shape.fill.gradient;
    PnpFill fill = {own != NULL ? PNP_BLACK : without_color(op->shape.fill.color), NULL,
                    op->shape.fill.even_odd};
    PnpGradient gradient;
    if (own != NULL && !pnp_gradient_is_opaque(own)) {
        gradient = *own;
        gradient.matrix = move_matrix(own->matrix, by);
        fill.gradient = &gradient;
    }

    PnpStroke stroke = op->shape.stroke;
    stroke.color = without_color(stroke.color);
    g_auto(PnpPath) path = {0};
    move_path(&op->shape.path, by, &path);
    pnp_list_add_path(out, &path, &fill, &stroke);
}

static void copy_run(const PnpOp *op, PnpPoint by, PnpList *out)
{
    PnpGlyphRun run = op->run;
    run.color = without_color(run.color);
    run.outline_color = without_color(run.outline_color);
    run.origin = move_point(run.origin, by);

    PnpPoint corner = move_point((PnpPoint){op->bounds.x, op->bounds.y}, by);
    PnpPoint size = move_point((PnpPoint){op->bounds.width, op->bounds.height}, (PnpPoint){0, 0});
    pnp_list_add_glyphs(out, &run, (PnpRect){corner.x, corner.y, size.x, size.y});
}

/* An opaque one need not be decoded. */
static void copy_picture(const PnpOp *op, PnpPoint by, PnpList *out)
{
    PnpMatrix matrix = move_matrix(op->picture.matrix, by);
    if (op->picture.image->has_alpha)
        pnp_list_add_image(out, op->picture.image, matrix);
    else
        pnp_list_fill_picture(out, matrix, PNP_BLACK);
}

static void copy_list(const PnpList *list, PnpPoint by, PnpList *out);

/* An SVG is shared already, and may be large. */
static void keep_svg(const PnpGroup *group, PnpPoint by, PnpList *out)
{
    PnpGroup kept = *group;
    kept.matrix = move_matrix(group->matrix, by);
    pnp_list_add_group(out, &kept);
}

/* What is in the group moves, and the group only keeps its turn and scale. */
static void copy_group(const PnpGroup *group, PnpPoint by, PnpList *out)
{
    PnpMatrix matrix = group->matrix;
    by = (PnpPoint){by.x + matrix.x0, by.y + matrix.y0};
    matrix.x0 = matrix.y0 = 0;
    gboolean only_moves = matrix.xx == 1 && matrix.yy == 1 && matrix.xy == 0 && matrix.yx == 0;
    if (only_moves && group->clip == NULL && group->opacity == 1) {
        copy_list(group->list, by, out);
        return;
    }

    by = pnp_matrix_point(pnp_matrix_invert(matrix), by);
    g_autoptr(PnpList) inner = pnp_list_new();
    copy_list(group->list, by, inner);

    g_auto(PnpPath) clip = {0};
    PnpGroup copy = pnp_group(inner, move_matrix(matrix, (PnpPoint){0, 0}));
    copy.opacity = group->opacity;
    if (group->clip != NULL) {
        move_path(group->clip, by, &clip);
        copy.clip = &clip;
    }
    pnp_list_add_group(out, &copy);
}

static void copy_list(const PnpList *list, PnpPoint by, PnpList *out)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        if (!pnp_op_casts_shadow(op))
            continue;

        switch (op->kind) {
        case PNP_OP_PATH:
            copy_shape(op, by, out);
            break;
        case PNP_OP_GLYPHS:
            copy_run(op, by, out);
            break;
        case PNP_OP_IMAGE:
            copy_picture(op, by, out);
            break;
        case PNP_OP_GROUP:
            if (op->group.is_svg)
                keep_svg(&op->group, by, out);
            else
                copy_group(&op->group, by, out);
            break;
        }
    }
}

static void fill_with_color(PnpPixels *pixels, PnpColor color)
{
    gsize channels = pixels->channels, count = (gsize)pixels->width * pixels->height;
    for (gsize c = 0; c < channels; c++)
        pixels->color[c] = (guint8)lroundf(color.value[c] * 255);
    for (gsize i = channels; i < count * channels; i++)
        pixels->color[i] = pixels->color[i - channels];
}

static gboolean draw_stencil(gconstpointer data, int width, int height, PnpPixels *pixels, GError **error)
{
    const PnpStencil *stencil = data;
    g_autofree guint8 *rgba =
        pnp_raster_paint_rows(stencil->shape, stencil->area, (PnpRasterShape){width, height, TRUE}, error);
    if (rgba == NULL)
        return FALSE;

    *pixels = pnp_pixels_alloc(width, height, stencil->color.space == PNP_RGB ? 3 : 4, TRUE);
    fill_with_color(pixels, stencil->color);
    for (gsize i = 0; i < (gsize)width * height; i++)
        pixels->alpha[i] = rgba[4 * i + 3];

    pnp_blur(pixels->alpha, width, height,
             (PnpSize){stencil->deviation * width / stencil->area.width,
                       stencil->deviation * height / stencil->area.height});
    return TRUE;
}

/* Pixels for each unit of @size, which are fewer than @wanted where the bitmap would pass the limits. */
static double limit_scale(double wanted, PnpSize size)
{
    double most =
        MIN(sqrt(MOST_PIXELS / (size.width * size.height)), LONGEST_SIDE / MAX(size.width, size.height));
    return MIN(wanted, most);
}

/* Its outermost pixels are clear, so that no edge shows. */
static void fit_round_shape(PnpStencil *stencil, double blur)
{
    PnpRect bounds = stencil->shape->bounds, blurred = pnp_rect_grow(bounds, 3 * stencil->deviation);
    double wanted = CLAMP(PIXELS_PER_BLUR / blur, LEAST_DPI / 72.0, MOST_DPI / 72.0);
    double scale = limit_scale(wanted, (PnpSize){blurred.width, blurred.height});

    int margin = pnp_blur_reach(stencil->deviation * scale) + 1;
    stencil->width = (int)ceil(bounds.width * scale) + 2 * margin;
    stencil->height = (int)ceil(bounds.height * scale) + 2 * margin;

    PnpPoint center = pnp_rect_center(bounds);
    PnpSize size = {stencil->width / scale, stencil->height / scale};
    stencil->area = (PnpRect){center.x - size.width / 2, center.y - size.height / 2, size.width, size.height};
}

void pnp_shadow_add_soft(PnpStencils *stencils, const PnpList *drawing, PnpColor ink, double blur,
                         PnpList *out)
{
    PnpPoint corner = {drawing->bounds.x, drawing->bounds.y};
    g_autoptr(PnpList) shape = pnp_list_new();
    copy_list(drawing, (PnpPoint){-corner.x, -corner.y}, shape);
    if (shape->first == NULL || !isfinite(shape->bounds.width * shape->bounds.height))
        return;

    PnpStencil stencil = {.shape = shape, .deviation = blur / 2, .color = ink, .draw = draw_stencil};
    fit_round_shape(&stencil, blur);

    PnpRect area = stencil.area;
    pnp_list_add_image(out, pnp_stencils_find_image(stencils, &stencil),
                       (PnpMatrix){area.width, 0, 0, area.height, corner.x + area.x, corner.y + area.y});
}

void pnp_shadow_add_picture(PnpStencils *stencils, const PnpOp *picture, PnpColor ink, PnpList *out)
{
    const PnpImage *image = picture->picture.image;
    g_autoptr(PnpList) shape = pnp_list_new();
    pnp_list_add_image(shape, image, PNP_IDENTITY);

    double scale = limit_scale(1, (PnpSize){image->width, image->height});
    PnpStencil stencil = {.shape = shape,
                          .area = {0, 0, 1, 1},
                          .width = (int)MAX(1, image->width * scale),
                          .height = (int)MAX(1, image->height * scale),
                          .color = ink,
                          .draw = draw_stencil};
    pnp_list_add_image(out, pnp_stencils_find_image(stencils, &stencil), picture->picture.matrix);
}
