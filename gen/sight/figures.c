/* Judges an icon, a picture or a QR code from a grid of points over it. */
#include "sight/marks.h"

#include <math.h>

#define GRID 7
#define MOST_INKS 16
/* A drawing of more operations has shades of its own, whatever its ground. */
#define MOST_OPERATIONS 64
/* A lone emblem is often tone on tone, and scanners need more than eyes do. */
#define WEAK_EMBLEM 0.08
#define WEAK_QR 0.35
/* Shares of a mark that may be covered. A QR code corrects errors, and often has a logo in its middle. */
#define QR_MAY_LOSE 0.2
#define ICON_MAY_LOSE 0.5

typedef struct {
    PnpColor all[MOST_INKS];
    int count;
    gboolean are_known;
    double opacity; /* the most that any has */
    PnpThumbnails *thumbnails;
} Inks;

static void add_ink(Inks *inks, PnpColor color, double opacity)
{
    if (color.alpha <= 0)
        return;

    inks->opacity = MAX(inks->opacity, color.alpha * opacity);
    color.alpha = 1;
    if (inks->count > 0 && pnp_color_equal(inks->all[inks->count - 1], color))
        return;

    /* Foil and varnish show by their gloss. */
    if (inks->count == MOST_INKS || color.space == PNP_SPOT)
        inks->are_known = FALSE;
    else
        inks->all[inks->count++] = color;
}

static void add_inks_of(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Inks *inks = data;
    const PnpGradient *gradient = pnp_op_get_gradient(op);
    PnpColor pair[2] = {PNP_NO_COLOR, PNP_NO_COLOR};

    switch (op->kind) {
    case PNP_OP_PATH:
        pair[0] = op->shape.fill.color;
        pair[1] = op->shape.stroke.color;
        break;
    case PNP_OP_GLYPHS:
        pair[0] = op->run.color;
        break;
    case PNP_OP_IMAGE:
        inks->are_known &= inks->thumbnails != NULL && pnp_thumbnail_is_cheap(op->picture.image) &&
                           pnp_thumbnails_find_extremes(inks->thumbnails, op->picture.image, pair);
        break;
    case PNP_OP_GROUP:
        break;
    }

    for (int i = 0; gradient != NULL && i < gradient->stop_count; i++)
        add_ink(inks, gradient->stops[i].color, state->opacity);
    add_ink(inks, pair[0], state->opacity);
    add_ink(inks, pair[1], state->opacity);
}

/* As against the letters and codes, of which every part is needed. */
static gboolean is_picture(const PnpMark *mark)
{
    return mark->kind == PNP_MARK_PICTURE || mark->kind == PNP_MARK_PIP;
}

static gboolean is_small(const PnpMark *mark)
{
    return !is_picture(mark) || MAX(mark->bounds.width, mark->bounds.height) <= PNP_LARGEST_ICON;
}

static void find_inks(const PnpMark *mark, const PnpFaceView *view, Inks *inks)
{
    const PnpOp *op = mark->op;
    inks->count = 0;
    inks->opacity = 0;
    inks->thumbnails = is_small(mark) ? view->thumbnails : NULL;
    inks->are_known = op->kind != PNP_OP_GROUP || op->group.list->operations <= MOST_OPERATIONS;

    if (inks->are_known)
        pnp_op_walk(op, add_inks_of, inks);
    inks->opacity *= mark->opacity;
    inks->are_known &= inks->count > 0;

    /* It sets an icon off for the eye, but not a code for a scanner. */
    if (mark->kind != PNP_MARK_QR)
        add_ink(inks, view->layers->shadow, 0);
}

static double find_least_good_contrast(const PnpMark *mark, const Inks *inks)
{
    if (mark->kind == PNP_MARK_QR)
        return WEAK_QR;
    /* An emoji is known by its hue too, as a yellow star is on white. */
    gboolean is_emoji = mark->op->kind == PNP_OP_GROUP && mark->op->group.is_glyph;
    if (is_emoji || !is_small(mark) || inks->opacity <= PNP_WATERMARK_OPACITY)
        return PNP_NO_CONTRAST;
    return mark->kind == PNP_MARK_ICON ? PNP_WEAK_CONTRAST : WEAK_EMBLEM;
}

/* Counts of the grid's points. */
typedef struct {
    int covered, corners_covered, faint, unseen;
    PnpVerdict cover, faintest;
} Tally;

static double find_contrast(const PnpMark *mark, const Inks *inks, const PnpSample *sample)
{
    if (!inks->are_known || !sample->is_known)
        return 1;

    double contrast = 0;
    for (int i = 0; i < inks->count; i++) {
        PnpColor ink = inks->all[i];
        if (mark->kind == PNP_MARK_QR)
            ink.alpha = (float)inks->opacity;
        contrast = MAX(contrast, pnp_sample_contrast(sample, ink));
    }
    return contrast;
}

/* Letters over a QR code are as bad as a patch, whatever their size. */
static const PnpLayer *find_letters_over(const PnpLayers *layers, PnpPoint on_face)
{
    for (const PnpLayer *layer = layers->all; layer < layers->all + layers->above; layer++) {
        PnpPoint point = pnp_matrix_point(layer->from_face, on_face);
        if (layer->op->kind == PNP_OP_GLYPHS &&
            layer->opacity * layer->op->run.color.alpha > PNP_WATERMARK_OPACITY &&
            pnp_rect_contains(layer->op->bounds, (PnpRect){point.x, point.y, 0, 0}))
            return layer;
    }
    return NULL;
}

static Tally count_points(const PnpMark *mark, const PnpFaceView *view, const Inks *inks,
                          const PnpSpan *meant)
{
    Tally tally = {0};
    PnpRect box = mark->op->bounds;
    double weak = find_least_good_contrast(mark, inks);

    for (int i = 0; i < GRID * GRID; i++) {
        int column = i % GRID, row = i / GRID;
        PnpPoint point = pnp_matrix_point(mark->matrix, (PnpPoint){box.x + (column + 0.5) / GRID * box.width,
                                                                   box.y + (row + 0.5) / GRID * box.height});
        PnpSample sample = pnp_view_sample(view, point);
        if (sample.cover == NULL && mark->kind == PNP_MARK_QR)
            sample.cover = find_letters_over(view->layers, point);

        if (sample.cover != NULL && sample.cover->origin != meant) {
            tally.cover.culprit = sample.cover;
            tally.covered++;
            /* Scanners find a code by three of its corners. */
            tally.corners_covered += i == 0 || i == GRID - 1 || i == GRID * (GRID - 1);
        }

        double contrast = sample.cover == NULL ? find_contrast(mark, inks, &sample) : 1;
        if (contrast < weak) {
            tally.faintest = (PnpVerdict){.ink = inks->all[0], .ground = sample.ground};
            tally.faint++;
        }
        tally.unseen += contrast < PNP_NO_CONTRAST;
    }
    return tally;
}

static gboolean is_background(const PnpMark *mark, const PnpLayer *layer)
{
    PnpRect core = pnp_rect_grow(mark->trim, -PNP_MM);
    return pnp_rect_contains(layer->op->bounds, pnp_matrix_rect(layer->from_face, core)) &&
           !pnp_rect_contains(mark->bounds, core);
}

/* Pictures are stacked on purpose: a full heart on an empty one, an icon on its shadow, art on a stand-in. */
static gboolean is_stacked(const PnpMark *mark, const PnpLayers *layers)
{
    for (const PnpLayer *layer = layers->all; layer < layers->all + layers->above; layer++) {
        gboolean is_of_a_kind = mark->kind == PNP_MARK_PIP ? layer->is_counted : layer->role != PNP_NO_ROLE;
        if (is_of_a_kind && !is_background(mark, layer))
            return TRUE;
    }
    return FALSE;
}

static PnpSeen weigh_cover(const PnpMark *mark, const Tally *tally)
{
    double share = (double)tally->covered / (GRID * GRID);
    if (is_picture(mark))
        return share == 1 ? PNP_SEEN_REPLACED : PNP_SEEN_WELL;
    if (mark->kind == PNP_MARK_ICON && share == 1)
        return tally->cover.culprit->role != PNP_NO_ROLE ? PNP_SEEN_REPLACED : PNP_SEEN_COVERED;
    if (mark->kind == PNP_MARK_ICON)
        return share > ICON_MAY_LOSE ? PNP_SEEN_IN_PART : PNP_SEEN_WELL;

    if (share > 2 * QR_MAY_LOSE)
        return PNP_SEEN_COVERED;
    return share > QR_MAY_LOSE || tally->corners_covered > 0 ? PNP_SEEN_IN_PART : PNP_SEEN_WELL;
}

static PnpSeen weigh_contrast(const PnpMark *mark, const Inks *inks, const Tally *tally)
{
    /* A lone picture in its ground's colour may be one of a set that serves many grounds. */
    if (tally->unseen == GRID * GRID && !is_picture(mark) && inks->opacity > PNP_WATERMARK_OPACITY)
        return PNP_SEEN_AS_GROUND;

    double share = (double)tally->faint / (GRID * GRID);
    gboolean is_faint = mark->kind == PNP_MARK_QR ? share > QR_MAY_LOSE : share == 1;
    return is_faint ? PNP_SEEN_FAINTLY : PNP_SEEN_WELL;
}

static gboolean stands_out(const PnpMark *mark, const PnpLayers *layers, const Inks *inks)
{
    double strength = mark->kind == PNP_MARK_QR ? inks->opacity : 1;
    for (int i = 0; inks->are_known && i < inks->count; i++)
        if (strength * pnp_layers_least_contrast(layers, inks->all[i]) >=
            find_least_good_contrast(mark, inks))
            return TRUE;

    /* A figure of two shades shows on any ground. */
    for (int i = 1; inks->are_known && i < inks->count; i++)
        if (pnp_colors_contrast(inks->all[0], inks->all[i]) >= 2 * PNP_WEAK_CONTRAST)
            return TRUE;
    return !inks->are_known;
}

/* A picture is reported only where all of it is hidden, so most need no points at all. */
static gboolean may_be_hidden(const PnpMark *mark, const PnpLayers *layers)
{
    if (!is_picture(mark))
        return layers->above > 0;

    for (const PnpLayer *layer = layers->all; layer < layers->all + layers->above; layer++) {
        const PnpOp *op = layer->op;
        gboolean is_filled =
            op->kind == PNP_OP_PATH && (op->shape.fill.color.alpha > 0 || op->shape.fill.gradient != NULL);
        if ((is_filled || op->kind == PNP_OP_IMAGE) &&
            pnp_rect_contains(op->bounds, pnp_matrix_rect(layer->from_face, layers->area)))
            return TRUE;
    }
    return FALSE;
}

PnpVerdict pnp_figure_judge(const PnpMark *mark, PnpFaceView view, const PnpSpan *meant)
{
    if (mark->is_ornament || (is_picture(mark) && is_stacked(mark, view.layers)))
        return (PnpVerdict){0};

    Inks inks;
    find_inks(mark, &view, &inks);
    if (stands_out(mark, view.layers, &inks))
        inks.are_known = FALSE; /* so only its cover is looked at */
    if (!inks.are_known && !may_be_hidden(mark, view.layers))
        return (PnpVerdict){0};

    view.least_letter = MAX(mark->bounds.width, mark->bounds.height);
    Tally tally = count_points(mark, &view, &inks, meant);
    tally.cover.seen = weigh_cover(mark, &tally);
    tally.faintest.seen = weigh_contrast(mark, &inks, &tally);
    return tally.cover.seen > tally.faintest.seen ? tally.cover : tally.faintest;
}
