/* Judges a run of letters one by one, from a few points in each. */
#include "sight/marks.h"

#include <math.h>
#include <string.h>

/* In points. Larger text that is faint or half hidden is decoration. */
#define DISPLAY_SIZE 28
/* A letter that is so many times as large as another is a shape to it. */
#define SHAPE_RATIO 2
/* One that is so much larger, and of another colour, is a ground for it, as a dark spot is for a digit. */
#define GROUND_RATIO 1.25
#define GROUND_CONTRAST 0.3
/* In font sizes: how far a shadow lies from its text at most. */
#define SHADOW_REACH 0.35
#define SAME_PLACE 0.02
/* Likewise: letters can be read through a thinner line. */
#define THIN_LINE 0.15
/* Of the letters: so many must be faint for the text to be. A painting has patches of any colour. */
#define FAINT_SHARE 0.25
#define FAINT_SHARE_ON_PICTURE 0.6

static const PnpPoint spots[] = {{0.5, 0.5}, {0.15, 0.15}, {0.85, 0.15}, {0.15, 0.85}, {0.85, 0.85}};
#define SPOT_COUNT ((int)G_N_ELEMENTS(spots))

typedef struct {
    const PnpMark *mark;
    const PnpGlyphRun *run;
    PnpFaceView view;
    const PnpSpan *meant;
    double size; /* on the face */
    gboolean is_watermark;
    PnpColor inks[4]; /* the letters', their outline's, their twin's and their shadow's */
    int ink_count;
} Text;

/* Counts of letters. */
typedef struct {
    int all, hidden, cut_into, faint, unseen;
    PnpVerdict cover, faintest;
} Tally;

static gboolean is_turned(PnpMatrix matrix)
{
    return fabs(matrix.yx) > PNP_EPSILON && fabs(matrix.xx) > PNP_EPSILON;
}

static gboolean is_see_through(const PnpGlyphRun *run, double opacity)
{
    return MAX(run->color.alpha, run->outline_color.alpha) * opacity <= PNP_WATERMARK_OPACITY;
}

static PnpPoint find_start(const PnpGlyphRun *run)
{
    return (PnpPoint){run->origin.x + run->glyphs[0].x, run->origin.y + run->glyphs[0].y};
}

/* The same words again, as a shadow or an outline is made; or their start, as the full stars of a rating are.
 */
static gboolean is_twin(const Text *text, const PnpLayer *layer)
{
    const PnpGlyphRun *own = text->run, *other = &layer->op->run;
    if (layer->op->kind != PNP_OP_GLYPHS ||
        strncmp(other->text, own->text, (gsize)MIN(other->text_length, own->text_length)) != 0)
        return FALSE;

    gboolean is_whole = other->text_length == own->text_length;
    PnpPoint here = is_whole ? pnp_rect_center(text->mark->op->bounds) : find_start(own);
    PnpPoint there = is_whole ? pnp_rect_center(layer->op->bounds) : find_start(other);
    double distance = pnp_point_distance(pnp_matrix_point(text->mark->matrix, here),
                                         pnp_matrix_point(pnp_matrix_invert(layer->from_face), there));
    return distance <= (is_whole ? SHADOW_REACH : SAME_PLACE) * text->size;
}

static const PnpLayer *find_twin(const Text *text, int first, int end)
{
    for (int i = first; i < end; i++)
        if (is_twin(text, &text->view.layers->all[i]))
            return &text->view.layers->all[i];
    return NULL;
}

/* A watermark is judged at its full strength, and so only by whether it has a colour of its own. */
static void add_ink(Text *text, PnpColor color)
{
    if (color.alpha <= 0)
        return;

    color.alpha = text->is_watermark ? 1 : color.alpha * (float)text->mark->opacity;
    text->inks[text->ink_count++] = color;
}

static PnpPoint find_spot(PnpRect box, int index, PnpMatrix matrix)
{
    return pnp_matrix_point(
        matrix, (PnpPoint){box.x + spots[index].x * box.width, box.y + spots[index].y * box.height});
}

static double find_contrast(const Text *text, const PnpSample *sample)
{
    /* Foil and varnish show by their gloss. */
    if (!sample->is_known || text->inks[0].space == PNP_SPOT)
        return 1;

    double contrast = 0;
    for (int i = 0; i < text->ink_count; i++)
        contrast = MAX(contrast, pnp_sample_contrast(sample, text->inks[i]));
    return contrast;
}

static gboolean spoils(const Text *text, const PnpLayer *cover)
{
    const PnpOp *op = cover->op;
    gboolean is_line =
        op->kind == PNP_OP_PATH && op->shape.fill.color.alpha <= 0 && op->shape.fill.gradient == NULL;
    if (is_line && op->shape.stroke.width / pnp_matrix_zoom(cover->from_face) < THIN_LINE * text->size)
        return FALSE;
    return cover->origin != text->meant && cover->origin != text->mark->origin;
}

static void tally_letter(const Text *text, PnpRect box, Tally *tally)
{
    int covered = 0, faint = 0, unseen = 0;
    for (int i = 0; i < SPOT_COUNT; i++) {
        PnpSample sample = pnp_view_sample(&text->view, find_spot(box, i, text->mark->matrix));
        if (sample.cover != NULL && spoils(text, sample.cover)) {
            covered++;
            tally->cover.culprit = sample.cover;
        }

        double contrast = sample.cover == NULL ? find_contrast(text, &sample) : 1;
        if (contrast < PNP_WEAK_CONTRAST) {
            faint++;
            tally->faintest = (PnpVerdict){.ink = text->inks[0], .ground = sample.ground};
        }
        if (contrast < PNP_NO_CONTRAST)
            unseen++;
    }

    /* A full stop under a line that strikes the text out is no loss. */
    gboolean is_speck =
        MAX(box.width, box.height) < 0.3 * text->run->size || box.height < 0.15 * text->run->size;
    if (is_speck && text->run->glyph_count > 1)
        return;

    tally->all++;
    tally->hidden += covered == SPOT_COUNT;
    tally->cut_into += covered >= 2;
    tally->faint += faint >= SPOT_COUNT - 1;
    tally->unseen += unseen == SPOT_COUNT;
}

static gboolean lies_on_picture(const PnpLayers *layers)
{
    for (int i = layers->above; i < layers->count; i++)
        if (layers->all[i].op->kind == PNP_OP_IMAGE || layers->all[i].role != PNP_NO_ROLE)
            return TRUE;
    return FALSE;
}

/* A picture that is no background, or a patch with something of its own on it. */
static gboolean may_be_replaced(const Text *text, const PnpLayer *cover)
{
    if (cover->role != PNP_NO_ROLE)
        return TRUE;

    for (const PnpLayer *layer = text->view.layers->all; layer < cover; layer++)
        if (layer->op->kind == PNP_OP_GLYPHS || layer->role != PNP_NO_ROLE)
            return TRUE;
    return FALSE;
}

static PnpVerdict with_seen(PnpVerdict verdict, PnpSeen seen)
{
    verdict.seen = seen;
    return verdict;
}

static PnpVerdict judge_letters(const Text *text)
{
    Tally tally = {0};
    for (int i = 0; i < text->run->glyph_count; i++) {
        PnpRect box = pnp_glyph_bounds(text->run, i);
        if (!pnp_rect_is_none(box))
            tally_letter(text, box, &tally);
    }

    if (tally.all == 0)
        return (PnpVerdict){0};
    if (tally.hidden == tally.all)
        return with_seen(tally.cover,
                         may_be_replaced(text, tally.cover.culprit) ? PNP_SEEN_REPLACED : PNP_SEEN_COVERED);
    if (tally.unseen == tally.all && !lies_on_picture(text->view.layers))
        return with_seen(tally.faintest, PNP_SEEN_AS_GROUND);
    if (text->is_watermark)
        return (PnpVerdict){0};

    if (tally.cut_into > 0)
        return with_seen(tally.cover, PNP_SEEN_IN_PART);

    double share = lies_on_picture(text->view.layers) ? FAINT_SHARE_ON_PICTURE : FAINT_SHARE;
    gboolean is_faint = tally.faint >= share * tally.all || (tally.unseen > 0 && share == FAINT_SHARE);
    return is_faint ? with_seen(tally.faintest, PNP_SEEN_FAINTLY) : (PnpVerdict){0};
}

static gboolean is_ground_for(const Text *text, const PnpLayer *layer)
{
    const PnpGlyphRun *other = &layer->op->run;
    double ratio = pnp_layer_letter_size(layer) / text->size;
    if (ratio >= SHAPE_RATIO || is_see_through(other, layer->opacity))
        return TRUE;

    gboolean differs = pnp_colors_contrast(other->color, text->run->color) >= GROUND_CONTRAST;
    gboolean is_pale = pnp_color_lightness(other->color) > 1 - 2 * PNP_WEAK_CONTRAST;
    return differs && (ratio >= GROUND_RATIO || (is_pale && is_turned(layer->from_face)));
}

/* Whether two letters share a good part of the smaller one's box. */
static gboolean collide(PnpRect first, PnpRect second, double least_share)
{
    PnpRect both = pnp_rect_intersect(first, second);
    double smaller = MIN(first.width * first.height, second.width * second.height);
    return !pnp_rect_is_none(both) && both.width * both.height > least_share * smaller;
}

static gboolean runs_into(const Text *text, const PnpLayer *layer)
{
    const PnpGlyphRun *other = &layer->op->run;
    PnpMatrix to_other = pnp_matrix_then(text->mark->matrix, layer->from_face);
    /* The lines of one text may be set tight, and a turned letter's box is larger than the letter. */
    double least_share = layer->origin == text->mark->origin || is_turned(to_other) ? 0.7 : 0.3;

    for (int i = 0; i < text->run->glyph_count; i++) {
        PnpRect own = pnp_glyph_bounds(text->run, i);
        if (pnp_rect_is_none(own))
            continue;

        PnpPoint center = pnp_matrix_point(text->mark->matrix, pnp_rect_center(own));
        own = pnp_matrix_rect(to_other, own);
        if (!pnp_rect_overlaps(own, layer->op->bounds) || !pnp_layer_reaches(layer, center))
            continue;

        for (int j = 0; j < other->glyph_count; j++)
            if (collide(own, pnp_glyph_bounds(other, j), least_share))
                return TRUE;
    }
    return FALSE;
}

/* Each pair is found from its upper text. */
static const PnpLayer *find_text_beneath(const Text *text)
{
    const PnpLayers *layers = text->view.layers;
    if (is_see_through(text->run, text->mark->opacity))
        return NULL;

    for (const PnpLayer *layer = layers->all + layers->above; layer < layers->all + layers->count; layer++) {
        if (layer->op->kind != PNP_OP_GLYPHS || layer->origin == text->meant ||
            layer->role == PNP_AS_ORNAMENT || is_twin(text, layer) || is_ground_for(text, layer))
            continue;
        if (runs_into(text, layer))
            return layer;
    }
    return NULL;
}

static gboolean is_plainly_legible(const Text *text)
{
    if (text->view.layers->above > 0)
        return FALSE;

    for (int i = 0; i < text->ink_count; i++)
        if (pnp_layers_least_contrast(text->view.layers, text->inks[i]) >= PNP_WEAK_CONTRAST)
            return TRUE;
    return FALSE;
}

static gboolean has_telling_outline(const PnpGlyphRun *run)
{
    return run->outline_width > 0 && run->color.alpha > 0 &&
           pnp_colors_contrast(run->color, run->outline_color) >= 2 * PNP_WEAK_CONTRAST;
}

PnpVerdict pnp_text_judge(const PnpMark *mark, PnpFaceView view, const PnpSpan *meant)
{
    const PnpGlyphRun *run = &mark->op->run;
    const PnpLayers *layers = view.layers;
    Text text = {.mark = mark,
                 .run = run,
                 .view = view,
                 .meant = meant,
                 .size = run->size * pnp_matrix_zoom(mark->matrix)};
    text.view.least_letter = SHAPE_RATIO * text.size;
    text.is_watermark =
        text.size >= DISPLAY_SIZE || is_see_through(run, mark->opacity) || is_turned(mark->matrix);
    if (mark->is_ornament || find_twin(&text, 0, layers->above) != NULL)
        return (PnpVerdict){0};

    add_ink(&text, run->color);
    if (run->outline_width > 0)
        add_ink(&text, run->outline_color);
    const PnpLayer *twin = find_twin(&text, layers->above, layers->count);
    if (twin != NULL)
        add_ink(&text, twin->op->run.color);
    if (layers->shadow.alpha > 0)
        text.inks[text.ink_count++] = layers->shadow;

    /* An outline brings its own ground, so no picture beneath it need be looked into. */
    gboolean is_legible = is_plainly_legible(&text) || (layers->above == 0 && has_telling_outline(run));
    PnpVerdict verdict = is_legible ? (PnpVerdict){0} : judge_letters(&text);

    const PnpLayer *other = verdict.seen < PNP_SEEN_OVER_TEXT ? find_text_beneath(&text) : NULL;
    return other != NULL ? (PnpVerdict){.seen = PNP_SEEN_OVER_TEXT, .culprit = other} : verdict;
}
