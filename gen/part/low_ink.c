/* Repaints a face with little ink. Small marks keep their colour, since they carry meaning. */
#include "part/low_ink.h"

#include "draw/map.h"
#include "sight/layers.h"

#define PALE 0.1
#define PICTURE_OPACITY 0.2
#define LIGHT 0.6
#define LARGEST_MARK (12 * PNP_MM)
/* A lighter icon is lost on white. A larger one turns only as dark as a line. */
#define LIGHTEST_ICON 0.75
/* A QR code or a drawn figure has more corners than any panel. */
#define MOST_PANEL_VERBS 16
#define MOST_TEXTS 200
/* A shape that covers more of the face is a panel, whatever its corners. */
#define PANEL_SHARE 0.4

/* What light lines and letters turn into, and the edge of a fill that has gone pale. */
#define LINE_GREY 0x999999
#define TEXT_GREY 0x222222
#define EDGE_WIDTH 0.3

typedef struct {
    PnpMapper mapper;
    PnpRect trim;
    GArray *texts; /* PnpRect */
    GArray *darks; /* PnpRect: the marks that have kept a dark colour so far */
} Face;

static void note_text(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Face *face = data;
    PnpRect box = pnp_matrix_rect(state->matrix, op->bounds);
    if (op->kind == PNP_OP_GLYPHS && face->texts->len < MOST_TEXTS)
        g_array_append_val(face->texts, box);
}

static gboolean is_panel(const Face *face, const PnpOp *op, PnpRect box)
{
    for (guint i = 0; i < face->texts->len; i++) {
        PnpPoint center = pnp_rect_center(g_array_index(face->texts, PnpRect, i));
        if (pnp_rect_contains(box, (PnpRect){center.x, center.y, 0, 0}))
            return TRUE;
    }

    double area = box.width * box.height;
    return area > PANEL_SHARE * face->trim.width * face->trim.height ||
           (area > LARGEST_MARK * LARGEST_MARK && op->shape.path.verb_count <= MOST_PANEL_VERBS);
}

static PnpColor tint(PnpColor color, float strength)
{
    color = pnp_color_to_rgb(color);
    for (int i = 0; i < 3; i++)
        color.value[i] = 1 - (1 - color.value[i]) * strength;
    return color;
}

static PnpColor darken(PnpColor color, guint32 instead)
{
    return color.alpha > 0 && pnp_color_lightness(color) > LIGHT ? pnp_color_hex(instead) : color;
}

static void thin_shape(const Face *face, PnpOp *op, PnpRect box)
{
    PnpFill *fill = &op->shape.fill;
    PnpStroke *stroke = &op->shape.stroke;
    stroke->color = darken(stroke->color, LINE_GREY);
    stroke->width = MIN(stroke->width, 1);

    if (fill->gradient != NULL)
        *fill = (PnpFill){.color = fill->gradient->stops[0].color, .even_odd = fill->even_odd};
    if (fill->color.alpha <= 0)
        return;
    if (pnp_rect_contains(box, face->trim)) {
        fill->color = tint(fill->color, 0);
        return;
    }

    gboolean panel = is_panel(face, op, box);
    if (stroke->width <= 0 && (panel || pnp_color_lightness(fill->color) > LIGHT))
        *stroke = (PnpStroke){.color = darken(fill->color, LINE_GREY), .width = EDGE_WIDTH};
    if (panel)
        fill->color = tint(fill->color, (float)PALE);
    else if (fill->color.alpha > 0.5 && pnp_color_lightness(fill->color) <= LIGHT &&
             face->darks->len < MOST_TEXTS)
        g_array_append_val(face->darks, box);
}

static void thin_text(PnpGlyphRun *run)
{
    run->color = run->color.alpha > 0 ? darken(run->color, TEXT_GREY) : PNP_BLACK;
    run->outline_width = 0;
}

static void add_pale_picture(PnpList *out, const PnpOp *op)
{
    g_autoptr(PnpList) picture = pnp_list_new();
    pnp_list_add_op(picture, op);

    PnpGroup pale = pnp_group(picture, PNP_IDENTITY);
    pale.opacity = PICTURE_OPACITY;
    pnp_list_add_group(out, &pale);
}

static gboolean has_dark_paint(PnpColor color)
{
    return color.alpha > 0 && pnp_color_lightness(color) <= LIGHTEST_ICON;
}

static void note_dark_paint(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer data)
{
    gboolean *found = data;
    PnpOp copy = *op;
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&copy, colors) || pnp_op_get_gradient(op) != NULL || has_dark_paint(*colors[0]) ||
        has_dark_paint(*colors[1]))
        *found = TRUE;
}

/* An icon or a QR code that only its dark ground made visible, where that ground has gone pale. */
static gboolean would_vanish(const Face *face, const PnpOpSite *site)
{
    const PnpOp *op = site->op;
    if (!op->group.is_svg && op->group.need != PNP_NEEDS_ALL)
        return FALSE;

    PnpRect core = pnp_rect_grow(site->bounds, -MIN(site->bounds.width, site->bounds.height) / 4);
    for (guint i = 0; i < face->darks->len; i++)
        if (pnp_rect_contains(g_array_index(face->darks, PnpRect, i), core))
            return FALSE;

    gboolean has_dark = FALSE;
    pnp_op_walk(op, note_dark_paint, &has_dark);
    return !has_dark;
}

typedef struct {
    PnpMapper mapper;
    guint32 grey;
} Darkener;

static gboolean darken_color(PnpColor *color, gpointer data)
{
    if (color->alpha <= 0)
        return FALSE;

    float alpha = color->alpha;
    *color = pnp_color_hex(((const Darkener *)data)->grey);
    color->alpha = alpha;
    return TRUE;
}

static gboolean darken_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    return pnp_list_add_recolored(out, site->op, darken_color, mapper);
}

static void add_darkened(PnpList *out, const PnpOpSite *site)
{
    PnpOp op = *site->op;
    gboolean is_emblem = op.group.is_svg && MAX(site->bounds.width, site->bounds.height) > PNP_LARGEST_ICON;
    Darkener darkener = {{.replace = darken_op, .unshare = TRUE}, is_emblem ? LINE_GREY : TEXT_GREY};

    g_autoptr(PnpList) dark = pnp_list_map(&darkener.mapper, op.group.list, PNP_EVERYWHERE);
    op.group.list = dark;
    pnp_list_add_op(out, &op);
}

static gboolean thin_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;

    switch (op.kind) {
    case PNP_OP_PATH:
        thin_shape((const Face *)mapper, &op, pnp_matrix_rect(site->matrix, op.bounds));
        pnp_list_add_op(out, &op);
        return TRUE;
    case PNP_OP_GLYPHS:
        thin_text(&op.run);
        pnp_list_add_op(out, &op);
        return TRUE;
    case PNP_OP_IMAGE:
        add_pale_picture(out, &op);
        return TRUE;
    case PNP_OP_GROUP:
        break;
    }

    if (!would_vanish((const Face *)mapper, site))
        return FALSE;
    add_darkened(out, site);
    return TRUE;
}

PnpList *pnp_low_ink_copy(PnpList *face, PnpSize size)
{
    g_autoptr(GArray) texts = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    g_autoptr(GArray) darks = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    Face facts = {{.replace = thin_op, .unshare = TRUE}, pnp_rect_of_size(size), texts, darks};

    pnp_list_walk(face, note_text, &facts);
    return pnp_list_map(&facts.mapper, face, PNP_EVERYWHERE);
}
