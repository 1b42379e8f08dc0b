/* Plans pieces that are pages already: a diagram at its own size, a rulebook leaf by leaf or as a booklet. */
#include "sheet/cards/plan.h"

#include "part/preflight.h"
#include "sheet/cards/misfit.h"
#include "sheet/correction.h"
#include "sheet/frame.h"
#include "sheet/leaves/plan.h"

#define NO_PAGE (-1)

#define IDLE_KEYS                                                                                            \
    "orientation", "gap", "grid", "origin", "slots", "marks", "cuts", "registration", "share", "overlap",    \
        "whole", "overview", "tile"
static const char *const idle_for_paper[] = {IDLE_KEYS, NULL};
static const char *const idle_if_never_folded[] = {IDLE_KEYS, "booklet", NULL};

typedef struct {
    PnpPlan plan;
    const PnpPart *part;
    GArray *pages; /* int: the pieces that are printed */
    PnpSheetFrame frame;
    PnpSlot slots[2];
    int slot_count; /* two in a booklet: the left leaf and the right one */
    gboolean has_backs;
} Leaves;

/* The four pages of a booklet's sheet s, of n pages in all: left n-1-2s and behind it n-2-2s, right 2s and
 * behind it 2s+1. */
static int find_piece(const Leaves *leaves, int sheet, int slot, PnpSide side)
{
    gboolean behind = side == PNP_BACK;
    int page = sheet;
    if (leaves->has_backs)
        page = behind ? 2 * sheet + 1 : 2 * sheet;
    if (leaves->slot_count == 2 && slot == 0)
        page = 4 * leaves->plan.sheet_count - 1 - page;

    if (page >= (int)leaves->pages->len || (behind && !leaves->has_backs))
        return NO_PAGE;
    return g_array_index(leaves->pages, int, page);
}

typedef struct {
    const PnpPart *part;
    PnpRect window;
} Leaf;

static void check_reach(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    const Leaf *leaf = data;
    if (op->kind != PNP_OP_GLYPHS || state->origin == &pnp_unchecked_origin)
        return;

    PnpRect ink = pnp_rect_intersect(pnp_matrix_rect(state->matrix, op->bounds), state->clip);
    if (!pnp_rect_is_none(ink) && !pnp_rect_contains(leaf->window, ink))
        pnp_warning((PnpPlace){leaf->part->context->diags, leaf->part->span, NULL}, "text-in-margin",
                    "use a smaller --margin, or give the rulebook a larger 'margin'",
                    "text of '%s' lies in the printer's margin, and is cut off there", leaf->part->name);
}

static void place_leaf(const Leaves *leaves, int piece, PnpSlot slot, PnpPage *page)
{
    g_autoptr(PnpList) face = pnp_part_draw(leaves->part, piece, PNP_FRONT);
    PnpMatrix to_page = pnp_slot_matrix(slot);
    PnpRect window =
        pnp_matrix_rect(pnp_matrix_invert(to_page), pnp_rect_intersect(slot.rect, leaves->frame.printable));
    if (pnp_part_has_pages(leaves->part))
        pnp_list_walk(face, check_reach, &(Leaf){leaves->part, window});

    pnp_list_add_clipped(page->list, face, to_page, window);
    if (page->bookmark == NULL)
        page->bookmark = leaves->part->pieces[piece].bookmark;
}

static void add_text_bounds(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    PnpRect *bounds = data;
    if (op->kind == PNP_OP_GLYPHS)
        *bounds = pnp_rect_union(*bounds,
                                 pnp_rect_intersect(pnp_matrix_rect(state->matrix, op->bounds), state->clip));
}

/* A leaf may fill the paper, so it is its text that has to stay within reach. */
static void correct_back(const Leaves *leaves, PnpPage *page)
{
    const PnpSheetOptions *options = &leaves->plan.options;
    PnpRect text = PNP_NO_RECT;
    if (!pnp_correction_is_none(options->correction))
        pnp_list_walk(page->list, add_text_bounds, &text);
    pnp_correction_apply(options->correction, text, pnp_sheet_frame_reach(&leaves->frame, options),
                         leaves->part->context->diags, page);
}

static PnpPage draw_page(const PnpPlan *plan, int index)
{
    const Leaves *leaves = (const Leaves *)plan;
    PnpPage page = {.size = leaves->frame.page, .list = pnp_list_new()};
    PnpSide side = PNP_FRONT;
    int sheet = pnp_plan_find_page(plan, index, &side);

    for (int i = 0; i < leaves->slot_count; i++) {
        int piece = find_piece(leaves, sheet, i, side);
        PnpSlot slot = side == PNP_FRONT ? leaves->slots[i]
                                         : pnp_sheet_frame_back_slot(&leaves->frame, leaves->slots[i]);
        if (plan->options.read_on_screen)
            slot.turn = leaves->slots[i].turn;
        if (piece != NO_PAGE)
            place_leaf(leaves, piece, slot, &page);
    }

    if (side == PNP_BACK)
        correct_back(leaves, &page);
    return page;
}

static PnpSize trace_sheet(const PnpPlan *plan, int sheet G_GNUC_UNUSED, PnpPath *cuts, PnpPath *folds)
{
    const Leaves *leaves = (const Leaves *)plan;
    PnpRect right = leaves->slots[leaves->slot_count - 1].rect;
    pnp_path_rect(cuts, pnp_rect_union(leaves->slots[0].rect, right), 0);
    if (leaves->slot_count == 2) {
        PnpMatrix to_page = pnp_slot_matrix(leaves->slots[1]);
        pnp_path_segment(folds, pnp_matrix_point(to_page, (PnpPoint){0, 0}),
                         pnp_matrix_point(to_page, (PnpPoint){0, leaves->part->size.height}));
    }
    return leaves->frame.page;
}

static void free_leaves(PnpPlan *plan)
{
    Leaves *leaves = (Leaves *)plan;
    g_array_unref(leaves->pages);
    g_free(leaves);
}

/* Centres the leaves side by side. Their own margins are theirs to keep, so they may fill the paper. */
static gboolean place_on_paper(Leaves *leaves, const PnpSheetOptions *options)
{
    PnpSize leaf = leaves->part->size, spread = {leaf.width * leaves->slot_count, leaf.height};
    gboolean landscape = spread.width > options->paper.width + PNP_EPSILON;
    PnpSize paper = pnp_size_turned(options->paper, landscape ? 90 : 0);
    if (spread.width > paper.width + PNP_EPSILON || spread.height > paper.height + PNP_EPSILON)
        return FALSE;

    leaves->frame = pnp_sheet_frame_plain(options, landscape, leaves->has_backs);
    for (int i = 0; i < leaves->slot_count; i++) {
        PnpRect rect = {(paper.width - spread.width) / 2 + i * leaf.width, (paper.height - leaf.height) / 2,
                        leaf.width, leaf.height};
        leaves->slots[i] = pnp_sheet_frame_place(&leaves->frame, (PnpSlot){.rect = rect});
    }
    return TRUE;
}

static void count_pages(Leaves *leaves, const PnpSheetOptions *options)
{
    PnpPlan *plan = &leaves->plan;
    int pages = (int)leaves->pages->len, per_sheet = leaves->slot_count * (leaves->has_backs ? 2 : 1);
    pnp_plan_set_sheets(plan, (pages + per_sheet - 1) / per_sheet, leaves->has_backs);
    /* Alone, a book needs no blank page at its end. */
    if (plan->two_sided && per_sheet == 2 && pages % 2 == 1 && !options->bound && !options->reverse)
        plan->page_count--;
}

static char *write_advice(const Leaves *leaves, gboolean own_size)
{
    if (own_size)
        return g_strdup("The page is as large as the drawing.");

    GString *advice = pnp_plan_start_advice(&leaves->plan);
    if (leaves->slot_count == 2 && leaves->has_backs && !pnp_sides_are_duplex(leaves->plan.options.sides))
        g_string_append(advice, " Glue each pair of pages back to back.");
    if (leaves->slot_count == 2 && leaves->plan.sheet_count == 1)
        g_string_append(advice, " Fold the sheet in the middle.");
    else if (leaves->slot_count == 2)
        g_string_append(advice, " Stack the sheets, fold them in the middle and staple the fold.");
    return g_string_free(advice, FALSE);
}

PnpPlan *pnp_plan_leaves(const PnpPart *part, const PnpSheetOptions *options)
{
    Leaves *leaves = g_new0(Leaves, 1);
    PnpPlan *plan = &leaves->plan;
    *plan = (PnpPlan){
        .options = *options, .draw_page = draw_page, .trace_sheet = trace_sheet, .free = free_leaves};
    leaves->part = part;
    leaves->pages = g_array_new(FALSE, FALSE, sizeof(int));

    gboolean book = pnp_part_has_pages(part), booklet = book && options->booklet;
    gboolean own_size = !book && !options->bound, duplex = pnp_sides_are_duplex(options->sides);
    for (int i = 0; i < part->piece_count; i++) {
        if (part->pieces[i].copies > 0 && (duplex || booklet || !part->pieces[i].is_filler))
            g_array_append_val(leaves->pages, i);
    }

    leaves->slot_count = booklet ? 2 : 1;
    if (leaves->pages->len > 1)
        leaves->has_backs = booklet || (book && duplex);
    else
        leaves->has_backs = booklet && !options->bound;

    if (own_size) {
        leaves->slots[0].rect = pnp_rect_of_size(part->size);
        leaves->frame = (PnpSheetFrame){.page = part->size, .printable = leaves->slots[0].rect};
    } else if (!place_on_paper(leaves, options) || (!book && !pnp_part_fits_paper(part, options))) {
        PnpSheetOptions flat = {.paper = options->paper, .margin = book ? (PnpEdges){0} : options->margin};
        pnp_report_too_large(part, (PnpSize){part->size.width * leaves->slot_count, part->size.height}, &flat,
                             FALSE);
        free_leaves(plan);
        return NULL;
    }

    count_pages(leaves, options);
    plan->advice = write_advice(leaves, own_size);
    plan->idle_keys = own_size || part->stays_flat ? idle_if_never_folded : idle_for_paper;
    return plan;
}
