/* Repaints a face with little ink. Small marks keep their colour, since they carry meaning. */
#include "part/low_ink.h"

#include "draw/map.h"

#define PALE 0.1
#define PICTURE_OPACITY 0.2
#define LIGHT 0.6
#define LARGEST_MARK (12 * PNP_MM)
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
    return FALSE;
}

PnpList *pnp_low_ink_copy(PnpList *face, PnpSize size)
{
    g_autoptr(GArray) texts = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    Face facts = {{.replace = thin_op, .unshare = TRUE}, pnp_rect_of_size(size), texts};

    pnp_list_walk(face, note_text, &facts);
    return pnp_list_map(&facts.mapper, face, PNP_EVERYWHERE);
}
