/* Finds text that is too small or too near the cut, coarse pictures, and what the cut or a clip takes
 * away, and has the bleed and the visibility checked. */
#include "part/preflight.h"

#include "art/art.h"
#include "art/bitmap/image.h"
#include "base/length.h"
#include "base/words.h"
#include "part/bleed.h"
#include "part/visibility.h"
#include "part/zones.h"

#include <math.h>
#include <stdatomic.h>

#define REMEMBERED 64
/* Odd, so that one list on several dies is remembered in several places. */
#define IDS_PER_DIE ((G_GUINT64_CONSTANT(1) << 40) + 7)
/* Of the resolution that is needed. */
#define SOFTEST_INGREDIENT (1.0 / 3)
#define SOFT_EMOJI (2.0 / 3)
#define COARSE_EMOJI 0.5

const PnpSpan pnp_unchecked_origin;

/* Shared lists that were found sound, so that 100,000 backs are not each walked. */
struct PnpPreflight {
    _Atomic guint64 sound[REMEMBERED];
    _Atomic guint64 visible[REMEMBERED]; /* as a whole face */
    PnpThumbnails *thumbnails;
};

typedef struct {
    const PnpPart *part;
    const PnpDie *die;
    const PnpSubject *subject;
    PnpSide side;
    PnpRect trim;
    int faults;
} Check;

struct PnpPreflight *pnp_preflight_new(void)
{
    struct PnpPreflight *preflight = g_new0(struct PnpPreflight, 1);
    preflight->thumbnails = pnp_thumbnails_new();
    return preflight;
}

void pnp_preflight_free(struct PnpPreflight *preflight)
{
    pnp_thumbnails_free(preflight->thumbnails);
    g_free(preflight);
}

static PnpPlace fault(Check *check, const PnpOpState *state)
{
    check->faults++;
    return (PnpPlace){check->part->context->diags, state->origin != NULL ? *state->origin : check->part->span,
                      check->subject};
}

static const char *hint_for_small_text(const PnpPart *part)
{
    if (pnp_part_has_pages(part))
        return "raise 'font-size'; on an element, make it larger or write 'check: no'";
    if (part->is_window)
        return "make it or the 'scale' larger; on an element of 'draw', write 'check: no'";
    return "make it larger, or write 'check: no' on the element";
}

/* Only what shapes ask for: the folds of a box or a standee lie between faces. */
static void check_inner_lines(Check *check, const PnpOp *op, const PnpOpState *state, double inset)
{
    static const char hint[] = "move them apart, or write 'check: no' on the text";
    if (!pnp_die_has_drawn_lines(check->die))
        return;

    switch (pnp_zone_find_nearness(check->die, check->side, op->bounds, state, inset)) {
    case PNP_IS_CUT:
        pnp_warning(fault(check, state), "cut-off", hint, "a hole or a slit takes away part of this text");
        break;
    case PNP_IS_NEAR_CUT:
        pnp_warning(fault(check, state), "safe-zone", hint,
                    "text leaves the safe zone, which ends %s mm from a hole or a slit",
                    pnp_mm(check->part->safe).text);
        break;
    case PNP_IS_FOLDED:
        pnp_warning(fault(check, state), "safe-zone", hint, "text lies on a fold");
        break;
    case PNP_IS_CLEAR:
        break;
    }
}

static void check_text(Check *check, const PnpOp *op, const PnpOpState *state, PnpRect ink)
{
    const PnpPart *part = check->part;
    double size = op->run.size * pnp_matrix_zoom(state->matrix);
    if (size < PNP_SMALLEST_TEXT - 0.01)
        pnp_warning(fault(check, state), "small-text", hint_for_small_text(part),
                    "text of %s pt is too small to read; the least is %d pt",
                    pnp_number_text(floor(size * 10 + 0.01) / 10, 1).text, PNP_SMALLEST_TEXT);

    if (part->is_window)
        return;

    /* Letters such as f and j overhang their line a little by design. */
    double inset = part->safe - MIN(0.1 * size, 0.5 * PNP_MM);
    check_inner_lines(check, op, state, inset);

    gboolean rectangle = pnp_die_is_straight(check->die) && check->die->radius <= part->safe;
    if (rectangle && pnp_rect_contains(pnp_rect_grow(check->trim, -inset), ink))
        return;

    g_auto(PnpPath) zone = {0};
    pnp_die_append_outline(check->die, check->side, -inset, &zone);
    if (!pnp_zone_holds_text(&zone, op, state, ink, 0))
        pnp_warning(
            fault(check, state), "safe-zone",
            part->kind->is_mounted
                ? "move it inwards, widen the 'border' or lower 'safe'; on an element, write 'check: no'"
                : "move it inwards, or write 'check: no' on the element",
            "text leaves the safe zone, which ends %s mm inside the cut", pnp_mm(part->safe).text);
}

static void check_picture(Check *check, const PnpOp *op, const PnpOpState *state)
{
    double dpi = 0, least = check->part->destination->min_dpi;
    PnpMatrix matrix = pnp_matrix_then(op->picture.matrix, state->matrix);
    const PnpImage *image = pnp_picture_find_coarse(op->picture.image, matrix, least * 0.99, &dpi);
    if (image == NULL)
        return;

    g_autofree char *hint =
        g_strdup_printf("at this size it needs %.0f x %.0f pixels", ceil(image->width * least / dpi),
                        ceil(image->height * least / dpi));

    /* Within a drawing, or as a tint's stencil, it is often a texture, and may be soft. */
    gboolean is_ingredient = image->memory != NULL || image != op->picture.image;
    gboolean may_do = is_ingredient && (dpi >= least * SOFTEST_INGREDIENT || pnp_picture_is_plain(image));
    pnp_report(may_do ? PNP_FLAW : PNP_WARNING, fault(check, state), "low-resolution", hint,
               "%s '%s' is too coarse: %.0f dpi, where %.0f are needed",
               image->memory != NULL ? "a bitmap inside" : "the picture", image->path, dpi, least);
}

/* A font's bitmaps have one size, which suits text. They are drawn with soft edges, and bear enlarging. */
static void check_emoji(Check *check, const PnpOp *op, const PnpOpState *state)
{
    const PnpImage *image = op->picture.image;
    double least = check->part->destination->min_dpi;
    double dpi = pnp_image_dpi(image, pnp_matrix_then(op->picture.matrix, state->matrix));
    if (dpi >= least * SOFT_EMOJI)
        return;

    pnp_report(
        dpi >= least * COARSE_EMOJI ? PNP_FLAW : PNP_WARNING, fault(check, state), "low-resolution",
        "make it smaller, or name a font whose emoji are drawings, such as Twemoji",
        "an emoji of the font '%s' is a bitmap, and too coarse at this size: %.0f dpi, where %.0f are needed",
        image->path, dpi, least);
}

static void report_cut_off(PnpPlace place, const PnpOpState *state, const char *by_what)
{
    if (state->need == PNP_NEEDS_ALL)
        pnp_warning(place, "cut-off", "move it inwards, or make it smaller",
                    "%s takes away part of the QR code, so it may not scan", by_what);
    else
        pnp_warning(place, "cut-off",
                    "use a smaller 'step' or a flow that wraps, or write 'check: no' on the element",
                    "%s takes away some of the repetitions, so fewer show than the card asks for", by_what);
}

static void check_need(Check *check, const PnpOp *op, const PnpOpState *state, PnpRect ink)
{
    PnpPoint middle = pnp_rect_center(op->bounds);
    PnpRect needed = state->need == PNP_NEEDS_ALL ? op->bounds : (PnpRect){middle.x, middle.y, 0, 0};
    if (pnp_zone_find_nearness(check->die, check->side, needed, state, 0) == PNP_IS_CUT)
        report_cut_off(fault(check, state), state, "a hole or a slit");

    if (pnp_die_is_straight(check->die) &&
        pnp_rect_contains(pnp_rect_grow(check->trim, -check->die->radius), ink))
        return;

    g_auto(PnpPath) outline = {0};
    pnp_die_append_outline(check->die, check->side, 0, &outline);
    if (!pnp_zone_meets_need(&outline, op, state, ink))
        report_cut_off(fault(check, state), state, "the cut");
}

static void check_icon(Check *check, const PnpOp *op, const PnpOpState *state, PnpRect ink)
{
    static const char hint[] = "move it inwards, or write 'check: no' on the element";
    const PnpPart *part = check->part;
    if (pnp_zone_find_nearness(check->die, check->side, pnp_zone_icon_core(op), state, 0) == PNP_IS_CUT)
        pnp_warning(fault(check, state), "cut-off", hint, "a hole or a slit takes away icons of this text");

    if (pnp_die_is_straight(check->die) &&
        pnp_rect_contains(pnp_rect_grow(check->trim, -MAX(check->die->radius, part->safe)), ink))
        return;

    g_auto(PnpPath) cut = {0}, zone = {0};
    pnp_die_append_outline(check->die, check->side, 0, &cut);
    pnp_die_append_outline(check->die, check->side, -part->safe, &zone);
    if (!pnp_zone_holds_icon(&cut, op, state))
        pnp_warning(fault(check, state), "cut-off", hint, "the cut takes away icons of this text");
    else if (!pnp_zone_holds_icon(&zone, op, state))
        pnp_flaw(fault(check, state), "safe-zone", hint,
                 "an icon leaves the safe zone, which ends %s mm inside the cut", pnp_mm(part->safe).text);
}

/* Returns FALSE for an operation that preflight passes over. */
static gboolean find_ink(const PnpOp *op, const PnpOpState *state, PnpRect *ink)
{
    *ink = pnp_rect_intersect(pnp_matrix_rect(state->matrix, op->bounds), state->clip);
    return state->origin != &pnp_unchecked_origin && !pnp_rect_is_none(*ink);
}

static void check_paint(Check *check, const PnpOpState *state, const PnpOp *op, PnpRect ink)
{
    if (state->need != PNP_NEEDS_NOTHING && state->origin != &pnp_guide_origin && !check->part->is_window)
        check_need(check, op, state, ink);
    if (state->role == PNP_AS_ICON && state->origin != NULL && !check->part->is_window)
        check_icon(check, op, state, ink);
    else if (pnp_part_has_cards(check->part) &&
             pnp_bleed_check_op(check->part, check->subject, check->trim, op, state, ink))
        check->faults++;
}

static void check_op(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Check *check = data;
    PnpRect ink;
    if (state->checked || !find_ink(op, state, &ink))
        return;
    if (check->part->is_window && !pnp_rect_overlaps(ink, check->trim))
        return;

    switch (op->kind) {
    case PNP_OP_PATH:
        check_paint(check, state, op, ink);
        break;
    case PNP_OP_GLYPHS:
        if (state->origin != NULL)
            check_text(check, op, state, ink);
        break;
    case PNP_OP_IMAGE:
        if (state->is_glyph)
            check_emoji(check, op, state);
        else
            check_picture(check, op, state);
        check_paint(check, state, op, ink);
        break;
    case PNP_OP_GROUP:
        break;
    }
}

/* Only the lists that a deck's elements share lie in the same place on every face; these have no origin.
 * On another die they count as other lists. Returns 0 for any other operation. */
static guint64 find_shared_id(const PnpPart *part, int piece, const PnpOp *op)
{
    if (op->kind != PNP_OP_GROUP || op->origin != NULL || !pnp_part_has_cards(part) ||
        op->group.list->shared_id == 0)
        return 0;
    return op->group.list->shared_id + (guint64)pnp_part_get_die(part, piece)->number * IDS_PER_DIE;
}

static void check_visibility(const PnpPart *part, int piece, PnpSide side, const PnpList *face,
                             const PnpList *printed)
{
    guint64 id =
        face->first != NULL && face->first->next == NULL ? find_shared_id(part, piece, face->first) : 0;
    _Atomic guint64 *memory = &part->preflight->visible[id % REMEMBERED];
    if (id != 0 && atomic_load_explicit(memory, memory_order_relaxed) == id)
        return;

    if (pnp_visibility_check(part, piece, side, printed, part->preflight->thumbnails) && id != 0)
        atomic_store_explicit(memory, id, memory_order_relaxed);
}

void pnp_preflight_face(const PnpPart *part, int piece, PnpSide side, const PnpList *face,
                        const PnpList *printed)
{
    check_visibility(part, piece, side, face, printed);

    Check check = {part,
                   pnp_part_get_die(part, piece),
                   pnp_part_get_subject(part, piece),
                   side,
                   pnp_die_find_bounds(pnp_part_get_die(part, piece), side),
                   0};

    for (const PnpOp *op = face->first; op != NULL; op = op->next) {
        guint64 id = find_shared_id(part, piece, op);
        _Atomic guint64 *memory = &part->preflight->sound[id % REMEMBERED];
        if (id != 0 && atomic_load_explicit(memory, memory_order_relaxed) == id)
            continue;

        check.faults = 0;
        pnp_op_walk(op, check_op, &check);
        if (id != 0 && check.faults == 0)
            atomic_store_explicit(memory, id, memory_order_relaxed);
    }
}

typedef struct {
    const PnpPath *path;
    const char *name;
    PnpPlace place;
} Clip;

/* A message that points at a card's row must say which of its texts it means. */
static void report_clipped_text(PnpPlace place, const Clip *clip, const PnpGlyphRun *run)
{
    g_autofree char *start = pnp_shorten(run->text, PNP_QUOTED_LETTERS);
    g_autofree char *which =
        pnp_span_is_users(place.span) ? g_strdup("") : g_strdup_printf(": '%s'", g_strstrip(start));
    pnp_warning(place, "cut-off", "move it inwards, or write 'check: no' on the element",
                "%s takes away part of this text%s", clip->name, which);
}

static void check_clipped_op(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    const Clip *clip = data;
    PnpRect ink;
    if (state->origin == NULL || state->origin == &pnp_guide_origin)
        return;

    PnpPlace place = {clip->place.diags, *state->origin, clip->place.subject};
    switch (op->kind) {
    case PNP_OP_GLYPHS:
        if (find_ink(op, state, &ink) && !pnp_zone_holds_text(clip->path, op, state, ink, PNP_NEAR_CUT))
            report_clipped_text(place, clip, &op->run);
        break;
    case PNP_OP_PATH:
    case PNP_OP_IMAGE:
    case PNP_OP_GROUP:
        if (state->role == PNP_AS_ICON && find_ink(op, state, &ink) &&
            !pnp_zone_holds_icon(clip->path, op, state))
            pnp_warning(place, "cut-off", "move it inwards, or write 'check: no' on the element",
                        "%s takes away part of this text", clip->name);
        if (state->need != PNP_NEEDS_NOTHING && find_ink(op, state, &ink) &&
            !pnp_zone_meets_need(clip->path, op, state, ink))
            report_cut_off(place, state, clip->name);
        break;
    }
}

void pnp_preflight_clip(const PnpList *list, const PnpPath *clip, const char *name, PnpPlace place)
{
    pnp_list_walk(list, check_clipped_op, &(Clip){clip, name, place});
}

void pnp_preflight_group(const PnpGroup *group, const char *name, PnpPlace place)
{
    /* The clip lies in the inner list's coordinates. */
    PnpOp unmoved = {.kind = PNP_OP_GROUP, .group = pnp_group(group->list, PNP_IDENTITY)};
    unmoved.group.need = group->need;
    pnp_op_walk(&unmoved, check_clipped_op, &(Clip){group->clip, name, place});
}

void pnp_preflight_window(const PnpList *list, PnpRect window, const char *name, PnpPlace place)
{
    g_auto(PnpPath) clip = {0};
    pnp_path_rect(&clip, window, 0);
    pnp_preflight_clip(list, &clip, name, place);
}
