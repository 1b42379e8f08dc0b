/* Repaints a face with little ink. Colour carries meaning, so colours that differ stay distinct: small marks
 * keep theirs, cells their order of shades, the rest its hue, and a ground leaves a line along the cut. */
#include "part/low_ink.h"

#include "base/limits.h"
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
/* So many panels of one colour are cells, whose shade carries meaning. */
#define FEWEST_CELLS 4
#define MOST_SHADES 64
/* The darkness, from 0 to 1, that the lightest and the darkest cells keep. */
#define LIGHTEST_CELL 0.015
#define DARKEST_CELL 0.14

/* What light lines and letters turn into, and the edge of a fill that has gone pale. */
#define LINE_GREY 0x999999
#define TEXT_GREY 0x222222
#define EDGE_WIDTH 0.3
#define WIDEST_LINE 1.0 /* points on paper; the lines of a small mark keep their width */
/* A colour whose channels lie closer is a white, a cream or a grey. */
#define LEAST_CHROMA 0.15
/* What a light hue is darkened to. */
#define HUE_LIGHTNESS 0.45

/* The line that stands for a ground is wider the paler that is, so that it differs in greyscale too. */
#define KEYLINE_INSET (1.3 * PNP_MM)
#define THINNEST_KEYLINE (0.4 * PNP_MM)
#define WIDEST_KEYLINE (1.2 * PNP_MM)

typedef struct {
    double darkness;
    int panels;
} Shade;

typedef struct {
    PnpMapper mapper;
    PnpRect trim;
    const PnpPath *keyline; /* may be NULL */
    GArray *texts;          /* PnpRect */
    GArray *darks;          /* PnpRect: the marks that have kept a dark colour so far */
    Shade shades[MOST_SHADES];
    int shade_count;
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

static double darkness_of(PnpColor color)
{
    return 1 - pnp_color_lightness(color);
}

typedef struct {
    float least, most;
} Channels;

static Channels channels_of(PnpColor color)
{
    const PnpColor rgb = pnp_color_to_rgb(color);
    return (Channels){MIN(rgb.value[0], MIN(rgb.value[1], rgb.value[2])),
                      MAX(rgb.value[0], MAX(rgb.value[1], rgb.value[2]))};
}

static gboolean has_hue(PnpColor color)
{
    Channels channels = channels_of(color);
    return channels.most - channels.least > LEAST_CHROMA;
}

/* Returns the count of shades if it is not among them. */
static int find_shade(const Face *face, double darkness)
{
    int index = 0;
    while (index < face->shade_count && face->shades[index].darkness != darkness)
        index++;
    return index;
}

static void note_shade(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Face *face = data;
    if (op->kind != PNP_OP_PATH || op->shape.fill.gradient != NULL || op->shape.fill.color.alpha <= 0)
        return;
    PnpRect box = pnp_matrix_rect(state->matrix, op->bounds);
    if (pnp_rect_contains(box, face->trim) || !is_panel(face, op, box))
        return;

    double darkness = darkness_of(op->shape.fill.color);
    int index = find_shade(face, darkness);
    if (index == MOST_SHADES)
        return;
    face->shade_count = MAX(face->shade_count, index + 1);
    face->shades[index].darkness = darkness;
    face->shades[index].panels++;
}

/* The share of its colour that a panel keeps: a pastel ends as strong as a full hue does. Paled alike, the
 * cells of a chequered board would all be white, so their shades are spread over a range that still shows.
 * Cells of a single shade stand against the paper. */
static double choose_strength(const Face *face, PnpColor color)
{
    double darkness = darkness_of(color);
    int index = find_shade(face, darkness);
    if (index == face->shade_count || face->shades[index].panels < FEWEST_CELLS ||
        !pnp_color_shows_on_paper(color))
        return has_hue(color) ? PALE / (1 - channels_of(color).least) : PALE;

    double least = darkness, most = darkness;
    for (const Shade *shade = face->shades; shade < face->shades + face->shade_count; shade++) {
        if (shade->panels >= FEWEST_CELLS) {
            least = MIN(least, shade->darkness);
            most = MAX(most, shade->darkness);
        }
    }

    double rank = most > least ? (darkness - least) / (most - least) : 1;
    return MIN(1, (LIGHTEST_CELL + rank * (DARKEST_CELL - LIGHTEST_CELL)) / darkness);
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
    double lightness = pnp_color_lightness(color);
    if (color.alpha <= 0 || lightness <= LIGHT)
        return color;
    if (!has_hue(color))
        return pnp_color_hex(instead);

    /* Without its white first, or a pastel would turn grey. */
    float white = channels_of(color).least / 2;
    float share = (float)(HUE_LIGHTNESS / (lightness - white));
    color = pnp_color_to_rgb(color);
    for (int i = 0; i < 3; i++)
        color.value[i] = (color.value[i] - white) * MIN(share, 1);
    color.alpha = 1;
    return color;
}

static PnpColor flat_color(const PnpFill *fill)
{
    return fill->gradient != NULL ? fill->gradient->stops[0].color : fill->color;
}

/* Cards of two sides often differ only in their ground. A veil or a cream one tells nothing. */
static void add_keyline(const Face *face, const PnpOpSite *site, PnpList *out)
{
    PnpColor ground = flat_color(&site->op->shape.fill);
    double darkness = darkness_of(ground);
    if (ground.alpha <= 0.5 || (darkness < DARKEST_CELL && !has_hue(ground)))
        return;

    g_autoptr(PnpList) line = pnp_list_new();
    line->origin = site->op->origin;
    pnp_list_stroke(line, face->keyline, ground,
                    WIDEST_KEYLINE - darkness * (WIDEST_KEYLINE - THINNEST_KEYLINE));

    PnpGroup group = pnp_group(line, pnp_matrix_invert(site->matrix));
    group.checked = TRUE;
    pnp_list_add_group(out, &group);
}

static void thin_shape(const Face *face, PnpOp *op, PnpRect box, double zoom)
{
    PnpFill *fill = &op->shape.fill;
    PnpStroke *stroke = &op->shape.stroke;
    stroke->color = darken(stroke->color, LINE_GREY);
    if (MAX(box.width, box.height) > LARGEST_MARK)
        stroke->width = MIN(stroke->width, WIDEST_LINE / zoom);

    if (fill->gradient != NULL)
        *fill = (PnpFill){.color = flat_color(fill), .even_odd = fill->even_odd};
    if (fill->color.alpha <= 0)
        return;
    if (pnp_rect_contains(box, face->trim)) {
        fill->color = tint(fill->color, 0);
        return;
    }

    gboolean panel = is_panel(face, op, box);
    if (stroke->width <= 0 && (panel || pnp_color_lightness(fill->color) > LIGHT))
        *stroke = (PnpStroke){.color = darken(fill->color, LINE_GREY), .width = EDGE_WIDTH / zoom};
    if (panel)
        fill->color = tint(fill->color, (float)choose_strength(face, fill->color));
    else if (fill->color.alpha > 0.5 && pnp_color_lightness(fill->color) <= LIGHT &&
             face->darks->len < MOST_TEXTS)
        g_array_append_val(face->darks, box);
}

static void add_thinned_shape(const Face *face, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;
    PnpRect box = pnp_matrix_rect(site->matrix, op.bounds);
    thin_shape(face, &op, box, MAX(pnp_matrix_zoom(site->matrix), PNP_EPSILON));
    pnp_list_add_op(out, &op);
    if (face->keyline != NULL && pnp_rect_contains(box, face->trim))
        add_keyline(face, site, out);
}

static void thin_text(PnpGlyphRun *run)
{
    run->color = run->color.alpha > 0 ? darken(run->color, TEXT_GREY) : PNP_BLACK;
    run->outline_width = 0;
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

static gboolean lies_on_dark_mark(const Face *face, PnpRect bounds)
{
    PnpRect core = pnp_rect_grow(bounds, -MIN(bounds.width, bounds.height) / 4);
    for (guint i = 0; i < face->darks->len; i++)
        if (pnp_rect_contains(g_array_index(face->darks, PnpRect, i), core))
            return TRUE;
    return FALSE;
}

/* An icon or a QR code that only its dark ground made visible, where that ground has gone pale. */
static gboolean would_vanish(const Face *face, const PnpOpSite *site)
{
    const PnpOp *op = site->op;
    if ((!op->group.is_svg && op->group.need != PNP_NEEDS_ALL) || lies_on_dark_mark(face, site->bounds))
        return FALSE;

    gboolean has_dark = FALSE;
    pnp_op_walk(op, note_dark_paint, &has_dark);
    return !has_dark;
}

typedef struct {
    PnpMapper mapper;
    guint32 grey;
} Darkener;

/* Only a label can be dark here, and it must stand out from its icon still. */
static gboolean darken_color(PnpColor *color, gpointer data)
{
    if (color->alpha <= 0)
        return FALSE;

    float alpha = color->alpha;
    *color = has_dark_paint(*color) ? PNP_WHITE : pnp_color_hex(((const Darkener *)data)->grey);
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

static void note_dark_picture(const PnpOp *op, const PnpOpState *state, gpointer found)
{
    if (op->kind != PNP_OP_GLYPHS)
        note_dark_paint(op, state, found);
}

/* The icon and its label change together, or not at all. */
static void add_labelled_icon(const Face *face, const PnpOpSite *site, PnpList *out)
{
    gboolean shows = lies_on_dark_mark(face, site->bounds);
    pnp_op_walk(site->op, note_dark_picture, &shows);
    if (shows)
        pnp_list_add_op(out, site->op);
    else
        add_darkened(out, site);
}

static gboolean thin_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;

    switch (op.kind) {
    case PNP_OP_PATH:
        add_thinned_shape((const Face *)mapper, site, out);
        return TRUE;
    case PNP_OP_GLYPHS:
        thin_text(&op.run);
        pnp_list_add_op(out, &op);
        return TRUE;
    case PNP_OP_IMAGE:
        pnp_list_add_faded(out, &op, PICTURE_OPACITY);
        return TRUE;
    case PNP_OP_GROUP:
        break;
    }

    if (op.group.has_label) {
        add_labelled_icon((const Face *)mapper, site, out);
        return TRUE;
    }

    /* An emoji is told by its colours, so one among words keeps them. */
    if (op.group.is_glyph) {
        if (MAX(site->bounds.width, site->bounds.height) > LARGEST_MARK)
            pnp_list_add_faded(out, &op, PICTURE_OPACITY);
        else
            pnp_list_add_op(out, &op);
        return TRUE;
    }

    if (!would_vanish((const Face *)mapper, site))
        return FALSE;
    add_darkened(out, site);
    return TRUE;
}

static PnpList *copy_thinned(PnpList *face, PnpRect trim, const PnpPath *keyline)
{
    g_autoptr(GArray) texts = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    g_autoptr(GArray) darks = g_array_new(FALSE, FALSE, sizeof(PnpRect));
    Face facts = {.mapper = {.replace = thin_op, .unshare = TRUE},
                  .trim = trim,
                  .keyline = keyline,
                  .texts = texts,
                  .darks = darks};

    pnp_list_walk(face, note_text, &facts);
    pnp_list_walk(face, note_shade, &facts);
    return pnp_list_map(&facts.mapper, face, PNP_EVERYWHERE);
}

PnpList *pnp_low_ink_copy(PnpList *face, PnpSize size)
{
    return copy_thinned(face, pnp_rect_of_size(size), NULL);
}

PnpList *pnp_low_ink_copy_piece(PnpList *face, const PnpDie *die, PnpSide side)
{
    g_auto(PnpPath) keyline = {0};
    pnp_die_append_outline(die, side, -KEYLINE_INSET, &keyline);
    return copy_thinned(face, pnp_die_find_bounds(die, side), keyline.verb_count > 0 ? &keyline : NULL);
}

PnpList *pnp_low_ink_draw_piece(const PnpPart *part, int piece, PnpSide side)
{
    g_autoptr(PnpList) face = part->draw(part, piece, side);
    if (!part->context->options->low_ink || face->weight > PNP_MAX_OPERATIONS)
        return g_steal_pointer(&face);
    return pnp_low_ink_copy_piece(face, pnp_part_get_die(part, piece), side);
}
