/* Finds the marks of a face, has each judged, and words the verdicts. */
#include "part/visibility.h"

#include "base/words.h"
#include "draw/path/meet.h"
#include "part/preflight.h"
#include "sight/marks.h"

/* Each mark may have to be held against every operation of a face, so this bounds the time that one takes. */
#define MOST_STEPS 20000000
#define FEW_LAYERS 6
#define OR_ALLOW ", or write 'check: no' on the element"

/* The runs and icons of one text follow each other, and mostly share their few layers. */
typedef struct {
    const PnpOp *first; /* NULL outside a text */
    gboolean serve_all;
    PnpLayers layers;
} Lines;

typedef struct {
    const PnpPart *part;
    const PnpDie *die;
    const PnpSubject *subject;
    PnpSide side;
    PnpRect trim;
    PnpLayerSearch *search;
    PnpThumbnails *thumbnails;
    Lines *lines;
    GHashTable *reported; /* from an origin to a bit for each PnpSeen; NULL while all is well */
} Check;

static char *name_words(const PnpGlyphRun *run)
{
    g_autofree char *start = pnp_shorten(run->text, PNP_QUOTED_LETTERS);
    return g_strdup_printf("the text '%s'", g_strstrip(start));
}

static char *name_mark(const PnpMark *mark)
{
    static const char *const names[] = {[PNP_MARK_ICON] = "an icon in the text",
                                        [PNP_MARK_PICTURE] = "the picture",
                                        [PNP_MARK_PIP] = "one of the repetitions",
                                        [PNP_MARK_QR] = "the QR code"};
    return mark->kind == PNP_MARK_TEXT ? name_words(&mark->op->run) : g_strdup(names[mark->kind]);
}

static char *name_cover(const PnpMark *mark, const PnpLayer *cover)
{
    const char *what = "shape";
    if (cover->role != PNP_NO_ROLE || cover->op->kind == PNP_OP_IMAGE)
        what = "picture";
    else if (cover->op->kind == PNP_OP_GLYPHS)
        what = "text";

    const PnpSpan *origin = cover->origin;
    if (origin == NULL || origin->line == 0 || origin->source != mark->origin->source ||
        !pnp_span_is_users(*origin))
        return g_strdup_printf("a later %s", what);
    return g_strdup_printf("the %s on line %d", what, origin->line);
}

/* A board is drawn in layers, and a snake or an island may well lie on a cell's number. */
static gboolean is_drawn_over(const Check *check, const PnpLayer *cover)
{
    PnpRect core = pnp_matrix_rect(cover->from_face, pnp_rect_grow(check->trim, -check->part->safe));
    return check->part->kind->planner == PNP_PLANNER_TILES &&
           !(cover->is_even && pnp_rect_contains(cover->op->bounds, core));
}

static void report_cover(const Check *check, PnpPlace place, const PnpMark *mark, const PnpVerdict *verdict)
{
    g_autofree char *name = name_mark(mark), *cover = name_cover(mark, verdict->culprit);
    gboolean is_lost = verdict->seen == PNP_SEEN_COVERED && !is_drawn_over(check, verdict->culprit);
    pnp_report(is_lost ? PNP_WARNING : PNP_FLAW, place, "covered",
               "draw what covers it earlier or elsewhere, or write 'check: no' on either", "%s %s %s", cover,
               verdict->seen == PNP_SEEN_IN_PART ? "covers part of" : "covers", name);
}

static void report_contrast(const Check *check, PnpPlace place, const PnpMark *mark,
                            const PnpVerdict *verdict)
{
    g_autofree char *name = name_mark(mark);
    const char *when = check->part->context->options->low_ink ? "with --ink low, " : "";
    gboolean unseen = verdict->seen == PNP_SEEN_AS_GROUND;

    const char *outcome = mark->kind == PNP_MARK_QR ? "may not scan" : "is hard to see";
    pnp_report(unseen ? PNP_WARNING : PNP_FLAW, place, "weak-contrast",
               "give it a colour that differs more in lightness from its ground" OR_ALLOW,
               "%s%s %s: it is #%06x on #%06x", when, name, unseen ? "cannot be seen" : outcome,
               pnp_color_to_hex(verdict->ink), pnp_color_to_hex(verdict->ground));
}

/* One message for an element says enough, although it may have hundreds of lines or labels. */
static gboolean is_news(Check *check, const PnpMark *mark, PnpSeen seen)
{
    if (check->reported == NULL)
        check->reported = g_hash_table_new(NULL, NULL);

    guint known = GPOINTER_TO_UINT(g_hash_table_lookup(check->reported, mark->origin));
    g_hash_table_insert(check->reported, (gpointer)mark->origin, GUINT_TO_POINTER(known | 1U << seen));
    return (known & 1U << seen) == 0;
}

static void report(Check *check, const PnpMark *mark, const PnpVerdict *verdict)
{
    PnpPlace place = {check->part->context->diags, *mark->origin, check->subject};
    if (verdict->seen == PNP_SEEN_WELL || !is_news(check, mark, verdict->seen))
        return;

    switch (verdict->seen) {
    case PNP_SEEN_WELL:
        break;
    case PNP_SEEN_FAINTLY:
    case PNP_SEEN_AS_GROUND:
        report_contrast(check, place, mark, verdict);
        break;
    case PNP_SEEN_OVER_TEXT: {
        g_autofree char *upper = name_mark(mark), *lower = name_words(&verdict->culprit->op->run);
        pnp_flaw(place, "overlap", "give each a box of its own, or put both in a flow" OR_ALLOW,
                 "%s lies over %s", upper, lower);
        break;
    }
    case PNP_SEEN_IN_PART:
    case PNP_SEEN_REPLACED:
    case PNP_SEEN_COVERED:
        report_cover(check, place, mark, verdict);
        break;
    }
}

static gboolean misses_outline(const Check *check, PnpRect bounds)
{
    g_auto(PnpPath) outline = {0};
    pnp_die_append_outline(check->die, check->side, 0, &outline);

    PnpRect core = pnp_rect_grow(bounds, -0.2 * MIN(bounds.width, bounds.height));
    return !pnp_path_may_cross(&outline, core) && !pnp_path_fills(&outline, FALSE, pnp_rect_center(core));
}

/* A peg hole in the middle of a painting is no fault. */
static gboolean lies_in_hole(const Check *check, PnpRect bounds)
{
    bounds = pnp_matrix_rect(pnp_die_mirror(check->die, check->side), bounds);
    for (PnpPath hole = {0}; pnp_path_next_figure(&check->die->holes, &hole);) {
        PnpRect gone = pnp_rect_intersect(pnp_path_bounds(&hole), bounds);
        if (!pnp_rect_is_none(gone) && gone.width * gone.height > 0.75 * bounds.width * bounds.height &&
            pnp_path_fills(&hole, FALSE, pnp_rect_center(bounds)))
            return TRUE;
    }
    return FALSE;
}

/* Text, QR codes and counted pictures that leave the piece are found with the safe zone and the cut. */
static void check_stray_picture(Check *check, const PnpMark *mark)
{
    const PnpPart *part = check->part;
    if (mark->op->role != PNP_AS_PICTURE || part->is_window || pnp_rect_is_none(mark->bounds))
        return;

    if (lies_in_hole(check, mark->bounds) && is_news(check, mark, PNP_SEEN_COVERED))
        pnp_warning((PnpPlace){part->context->diags, *mark->origin, check->subject}, "cut-off",
                    "move them apart" OR_ALLOW, "a hole takes away most of the picture");

    /* A layout for any outline may have ornaments in corners that this one lacks. */
    gboolean is_far_off = !pnp_rect_overlaps(mark->bounds, check->trim) &&
                          !pnp_rect_contains(pnp_rect_grow(check->trim, part->bleed), mark->bounds);
    gboolean is_cut_away = !pnp_die_is_straight(check->die) && misses_outline(check, mark->bounds);
    if ((is_far_off || is_cut_away) && is_news(check, mark, PNP_SEEN_COVERED))
        pnp_report(is_far_off ? PNP_WARNING : PNP_FLAW,
                   (PnpPlace){part->context->diags, *mark->origin, check->subject}, "cut-off",
                   "move it inwards" OR_ALLOW, "the picture lies %sbeyond the cut",
                   is_far_off ? "wholly " : "");
}

static void find_layers(Check *check, const PnpMark *mark, const PnpTrail *trail, Lines *lines)
{
    const PnpOp *op = mark->op;
    if (lines->first == NULL) {
        PnpRect bounds = op->bounds;
        const PnpOp *end = op->next;
        for (; end != NULL && pnp_ops_share_text(op, end); end = end->next)
            bounds = pnp_rect_union(bounds, end->bounds);

        lines->first = op;
        lines->serve_all = FALSE;
        if (end != op->next) {
            bounds = pnp_rect_intersect(pnp_matrix_rect(mark->matrix, bounds), check->trim);
            pnp_layers_find(check->search, trail, bounds, &lines->layers);
            lines->serve_all = lines->layers.above == 0 && lines->layers.count <= FEW_LAYERS;
        }
    }

    if (!lines->serve_all)
        pnp_layers_find(check->search, trail, pnp_rect_intersect(mark->bounds, check->trim), &lines->layers);
}

static void check_mark(Check *check, const PnpMark *mark, const PnpTrail *trail)
{
    find_layers(check, mark, trail, check->lines);

    PnpFaceView view = {.layers = &check->lines->layers, .thumbnails = check->thumbnails};
    PnpVerdict verdict = mark->kind == PNP_MARK_TEXT ? pnp_text_judge(mark, view, &pnp_unchecked_origin)
                                                     : pnp_figure_judge(mark, view, &pnp_unchecked_origin);
    report(check, mark, &verdict);
}

/* Returns FALSE for an operation that is no mark. */
static gboolean find_kind(const PnpOp *op, const PnpOpState *state, PnpMarkKind *kind)
{
    PnpNeed need = op->kind == PNP_OP_GROUP ? op->group.need : PNP_NEEDS_NOTHING;
    if (op->kind == PNP_OP_GLYPHS)
        *kind = PNP_MARK_TEXT;
    else if (need != PNP_NEEDS_NOTHING)
        *kind = need == PNP_NEEDS_ALL ? PNP_MARK_QR : PNP_MARK_PIP;
    else if (op->role == PNP_AS_ICON)
        *kind = PNP_MARK_ICON;
    else if (op->role != PNP_NO_ROLE && state->need == PNP_NEEDS_NOTHING)
        *kind = PNP_MARK_PICTURE;
    else
        return FALSE;
    return TRUE;
}

/* The group of a repetition lies round the operations that have the element's origin. */
static const PnpSpan *find_origin(const PnpOp *op, const PnpSpan *outer, PnpMarkKind kind)
{
    while (kind == PNP_MARK_PIP && op->kind == PNP_OP_GROUP && op->origin == NULL) {
        op = op->group.list->first;
        if (pnp_op_is_shadow(op) && op->next != NULL)
            op = op->next;
    }
    return op->origin != NULL ? op->origin : outer;
}

static void check_op(Check *check, const PnpTrail *trail, const PnpOpState *state, PnpMarkKind kind)
{
    const PnpOp *op = trail->op;
    PnpMark mark = {.kind = kind,
                    .op = op,
                    .matrix = state->matrix,
                    .opacity = state->opacity,
                    .bounds = pnp_rect_intersect(pnp_matrix_rect(state->matrix, op->bounds), state->clip),
                    .trim = check->trim,
                    .origin = find_origin(op, state->origin, kind),
                    .is_ornament = op->role == PNP_AS_ORNAMENT && state->need == PNP_NEEDS_NOTHING};
    if (mark.origin == NULL || mark.origin == &pnp_unchecked_origin)
        return;

    check_stray_picture(check, &mark);
    if (pnp_rect_overlaps(mark.bounds, check->trim))
        check_mark(check, &mark, trail);
}

static gboolean may_hold_marks(const PnpOp *op)
{
    return op->kind == PNP_OP_GROUP && !op->group.is_svg && op->role == PNP_NO_ROLE &&
           op->group.need != PNP_NEEDS_ALL;
}

static void check_list(Check *check, const PnpList *list, const PnpOpState *state, const PnpTrail *outer)
{
    for (const PnpOp *op = list->first; op != NULL && check->search->steps < MOST_STEPS; op = op->next) {
        if (check->lines->first != NULL && !pnp_ops_share_text(check->lines->first, op))
            check->lines->first = NULL;
        if (op->origin == &pnp_unchecked_origin || (op->kind == PNP_OP_GROUP && op->group.checked))
            continue;

        PnpTrail trail = {outer, op};
        PnpMarkKind kind = PNP_MARK_TEXT;
        if (find_kind(op, state, &kind))
            check_op(check, &trail, state, kind);

        if (may_hold_marks(op)) {
            PnpOpState inside = pnp_op_state_enter(*state, &op->group);
            inside.origin = op->origin != NULL ? op->origin : state->origin;
            check->lines->first = NULL;
            check_list(check, op->group.list, &inside, &trail);
            check->lines->first = NULL;
        }
    }
}

gboolean pnp_visibility_check(const PnpPart *part, int piece, PnpSide side, const PnpList *face,
                              PnpThumbnails *thumbnails)
{
    g_auto(PnpLayerSearch) search = {.face = face};
    Lines lines;
    lines.first = NULL;
    Check check = {.part = part,
                   .die = pnp_part_get_die(part, piece),
                   .subject = pnp_part_get_subject(part, piece),
                   .side = side,
                   .trim = pnp_rect_of_size(part->size),
                   .search = &search,
                   .thumbnails = thumbnails,
                   .lines = &lines};
    check_list(&check, face, &PNP_OUTERMOST_STATE, NULL);

    if (search.steps >= MOST_STEPS)
        pnp_note((PnpPlace){part->context->diags, part->span, check.subject}, "unchecked", NULL,
                 "a face has too many texts and shapes to check that all of them can be seen");

    g_autoptr(GHashTable) reported = check.reported;
    return reported == NULL;
}
