/* Finds the marks of a face, has each judged, and words the verdicts. */
#include "part/visibility.h"

#include "base/words.h"
#include "part/preflight.h"
#include "sight/marks.h"

/* Each mark may have to be held against every operation of a face, so this bounds the time that one takes. */
#define MOST_STEPS 20000000
#define FEW_LAYERS 6
#define QUOTED_LETTERS 24
#define OR_ALLOW ", or write 'check: no' on the element"

/* The runs and icons of one text follow each other, and mostly share their few layers. */
typedef struct {
    const PnpOp *first; /* NULL outside a text */
    gboolean serve_all;
    PnpLayers layers;
} Lines;

typedef struct {
    const PnpPart *part;
    const PnpSubject *subject;
    PnpRect trim;
    PnpLayerSearch *search;
    PnpThumbnails *thumbnails;
    Lines *lines;
    int faults;
} Check;

static char *name_words(const PnpGlyphRun *run)
{
    g_autofree char *start = pnp_shorten(run->text, QUOTED_LETTERS);
    return g_strdup_printf("the text '%s'", g_strstrip(start));
}

static char *name_mark(const PnpMark *mark)
{
    static const char *const names[] = {[PNP_MARK_ICON] = "an icon in the text",
                                        [PNP_MARK_PICTURE] = "the picture",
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

static void report_cover(PnpPlace place, const PnpMark *mark, const PnpVerdict *verdict)
{
    g_autofree char *name = name_mark(mark), *cover = name_cover(mark, verdict->culprit);
    pnp_report(verdict->seen == PNP_SEEN_COVERED ? PNP_WARNING : PNP_FLAW, place, "covered",
               "elements are painted in order, so put this one later or move them apart" OR_ALLOW, "%s %s %s",
               cover, verdict->seen == PNP_SEEN_IN_PART ? "covers part of" : "covers", name);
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

static void report(Check *check, const PnpMark *mark, const PnpVerdict *verdict)
{
    PnpPlace place = {check->part->context->diags, *mark->origin, check->subject};
    check->faults += verdict->seen != PNP_SEEN_WELL;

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
        report_cover(place, mark, verdict);
        break;
    }
}

/* Text, QR codes and counted pictures that leave the piece are found with the safe zone and the cut. */
static void check_stray_picture(Check *check, const PnpMark *mark, PnpNeed need)
{
    const PnpPart *part = check->part;
    if (mark->kind != PNP_MARK_PICTURE || mark->is_ornament || need != PNP_NEEDS_NOTHING || part->is_window ||
        pnp_rect_contains(pnp_rect_grow(check->trim, part->bleed), mark->bounds))
        return;

    check->faults++;
    pnp_warning((PnpPlace){part->context->diags, *mark->origin, check->subject}, "cut-off",
                "move it inwards" OR_ALLOW, "the picture lies wholly beyond the cut");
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

    PnpView view = {.layers = &check->lines->layers, .thumbnails = check->thumbnails};
    PnpVerdict verdict = mark->kind == PNP_MARK_TEXT ? pnp_text_judge(mark, view, &pnp_unchecked_origin)
                                                     : pnp_figure_judge(mark, view, &pnp_unchecked_origin);
    report(check, mark, &verdict);
}

/* Returns FALSE for an operation that is no mark, or only holds some. */
static gboolean find_kind(const PnpOp *op, const PnpOpState *state, PnpMarkKind *kind)
{
    if (op->kind == PNP_OP_GLYPHS)
        *kind = PNP_MARK_TEXT;
    else if (op->kind == PNP_OP_GROUP && op->group.need == PNP_NEEDS_ALL)
        *kind = PNP_MARK_QR;
    else if (op->role == PNP_AS_ICON)
        *kind = PNP_MARK_ICON;
    else if (op->role != PNP_NO_ROLE)
        *kind = PNP_MARK_PICTURE;
    else
        return FALSE;
    return state->origin != NULL;
}

static void check_list(Check *check, const PnpList *list, const PnpOpState *outer,
                       const PnpTrail *outer_trail)
{
    for (const PnpOp *op = list->first; op != NULL && check->search->steps < MOST_STEPS; op = op->next) {
        if (check->lines->first != NULL && !pnp_ops_share_text(check->lines->first, op))
            check->lines->first = NULL;

        gboolean may_matter =
            op->kind == PNP_OP_GLYPHS || op->kind == PNP_OP_GROUP || op->role != PNP_NO_ROLE;
        if (!may_matter || op->origin == &pnp_unchecked_origin ||
            (op->kind == PNP_OP_GROUP && op->group.checked))
            continue;

        PnpOpState state = *outer;
        if (op->origin != NULL)
            state.origin = op->origin;
        PnpTrail trail = {outer_trail, op};
        PnpMark mark = {.op = op, .matrix = state.matrix, .opacity = state.opacity, .origin = state.origin};

        if (find_kind(op, &state, &mark.kind)) {
            mark.bounds = pnp_rect_intersect(pnp_matrix_rect(state.matrix, op->bounds), state.clip);
            mark.is_ornament = op->role == PNP_AS_ORNAMENT && state.need == PNP_NEEDS_NOTHING;
            if (pnp_rect_overlaps(mark.bounds, check->trim))
                check_mark(check, &mark, &trail);
            else if (!pnp_rect_is_none(mark.bounds))
                check_stray_picture(check, &mark, state.need);
        } else if (op->kind == PNP_OP_GROUP && !op->group.is_svg) {
            state = pnp_op_state_enter(state, &op->group);
            check_list(check, op->group.list, &state, &trail);
            check->lines->first = NULL;
        }
    }
}

gboolean pnp_visibility_check(const PnpPart *part, int piece, const PnpList *face, PnpThumbnails *thumbnails)
{
    g_auto(PnpLayerSearch) search = {.face = face};
    Lines lines;
    lines.first = NULL;
    Check check = {
        part, pnp_part_get_subject(part, piece), pnp_rect_of_size(part->size), &search, thumbnails, &lines,
        0};
    check_list(&check, face, &PNP_OUTERMOST_STATE, NULL);

    if (search.steps >= MOST_STEPS)
        pnp_note((PnpPlace){part->context->diags, part->span, check.subject}, "unchecked", NULL,
                 "a face has too many texts and shapes to check that all of them can be seen");
    return check.faults == 0;
}
