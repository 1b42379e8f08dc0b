/* Turns paper, margins and flip into the frames that pieces are placed in, and mirrors fronts into backs. */
#include "sheet/frame.h"

#include <math.h>

#define FOLD_TO_CUT (2 * PNP_MM)
#define FOLD_TO_INK (0.5 * PNP_MM)
#define SILHOUETTE_INSET (10 * PNP_MM)
#define SILHOUETTE_CLEARANCE (0.5 * PNP_MM)

gboolean pnp_sides_are_duplex(PnpSides sides)
{
    return sides == PNP_SIDES_LONG_EDGE || sides == PNP_SIDES_SHORT_EDGE;
}

PnpMirror pnp_sides_find_mirror(PnpSides sides, PnpSize page)
{
    if (!pnp_sides_are_duplex(sides))
        return PNP_MIRROR_LEFT_RIGHT;
    gboolean upright = page.width <= page.height;
    return upright == (sides == PNP_SIDES_LONG_EDGE) ? PNP_MIRROR_LEFT_RIGHT : PNP_MIRROR_TOP_BOTTOM;
}

/* A margin of the back lies behind the opposite margin of the front, so the larger of the two rules both. */
static void set_mirror(PnpSheetFrame *frame, PnpEdges margin, PnpMirror mirror)
{
    if (mirror == PNP_MIRROR_LEFT_RIGHT)
        margin.left = margin.right = fmax(margin.left, margin.right);
    if (mirror == PNP_MIRROR_TOP_BOTTOM)
        margin.top = margin.bottom = fmax(margin.top, margin.bottom);

    frame->mirror = mirror;
    frame->printable = pnp_rect_inset(pnp_rect_of_size(frame->page), margin);
    frame->area = frame->front = frame->printable;
}

PnpSheetFrame pnp_sheet_frame_plain(const PnpSheetOptions *options, gboolean landscape, gboolean has_backs)
{
    gboolean stays_upright = options->bound || options->correction.printer != NULL;
    PnpSheetFrame frame = {.turned = landscape && stays_upright};
    frame.page = pnp_size_turned(options->paper, landscape && !stays_upright ? 90 : 0);
    set_mirror(&frame, options->margin,
               has_backs ? pnp_sides_find_mirror(options->sides, frame.page) : PNP_MIRROR_NONE);
    return frame;
}

PnpRect pnp_silhouette_rect(const PnpSheetOptions *options, PnpSize page)
{
    const PnpEdges *margin = &options->margin;
    double widest = fmax(fmax(margin->left, margin->right), fmax(margin->top, margin->bottom));
    return pnp_rect_grow(pnp_rect_of_size(page), -fmax(SILHOUETTE_INSET, widest + SILHOUETTE_CLEARANCE));
}

/* Pieces lie between the marks' corners, in a strip that runs either across the page or down it. */
static void avoid_corners(PnpSheetFrame *frame, const PnpSheetOptions *options, gboolean across)
{
    double corner = PNP_SILHOUETTE_ARM + SILHOUETTE_CLEARANCE;
    PnpEdges edges = across ? (PnpEdges){corner, 0, corner, 0} : (PnpEdges){0, corner, 0, corner};
    frame->printable = pnp_rect_inset(pnp_silhouette_rect(options, frame->page), edges);
    frame->area = frame->front = frame->printable;
}

static PnpRect before_fold(const PnpSheetFrame *frame, double distance)
{
    PnpRect half = frame->printable;
    if (frame->mirror == PNP_MIRROR_LEFT_RIGHT)
        half.width = half.width / 2 - distance;
    else
        half.height = half.height / 2 - distance;
    return half;
}

static PnpSheetFrame make_frame(const PnpSheetOptions *options, gboolean has_backs, gboolean landscape,
                                PnpMirror fold, gboolean across)
{
    PnpSheetFrame frame = pnp_sheet_frame_plain(options, landscape, has_backs);
    if (fold != PNP_MIRROR_NONE)
        set_mirror(&frame, options->margin, fold);
    if (options->registration != PNP_REGISTRATION_NONE)
        avoid_corners(&frame, options, across);
    if (fold != PNP_MIRROR_NONE) {
        frame.folded = TRUE;
        frame.front = before_fold(&frame, FOLD_TO_INK);
        frame.area = before_fold(&frame, FOLD_TO_CUT);
    }
    return frame;
}

int pnp_sheet_frames_list(const PnpSheetOptions *options, gboolean has_backs,
                          PnpSheetFrame frames[PNP_MAX_FRAMES])
{
    static const PnpMirror folds[] = {PNP_MIRROR_LEFT_RIGHT, PNP_MIRROR_TOP_BOTTOM};
    gboolean folded = has_backs && options->sides == PNP_SIDES_FOLD;
    int axes = folded ? 2 : 1;
    int strips = options->registration != PNP_REGISTRATION_NONE ? 2 : 1;

    int count = 0;
    for (int landscape = 0; landscape < 2; landscape++) {
        if (options->orientation == (landscape ? PNP_PORTRAIT : PNP_LANDSCAPE))
            continue;

        for (int axis = 0; axis < axes; axis++) {
            PnpMirror fold = folded ? folds[axis] : PNP_MIRROR_NONE;
            for (int strip = 0; strip < strips; strip++) {
                PnpSheetFrame frame = make_frame(options, has_backs, landscape, fold, strip == 0);
                if (frame.area.width > 0 && frame.area.height > 0)
                    frames[count++] = frame;
            }
        }
    }
    return count;
}

PnpRect pnp_sheet_frame_reach(const PnpSheetFrame *frame, const PnpSheetOptions *options)
{
    return pnp_rect_inset(pnp_rect_of_size(frame->page), options->margin);
}

PnpMatrix pnp_sheet_frame_to_page(const PnpSheetFrame *frame)
{
    return frame->turned ? (PnpMatrix){0, -1, 1, 0, 0, frame->page.height} : PNP_IDENTITY;
}

PnpSlot pnp_sheet_frame_place(const PnpSheetFrame *frame, PnpSlot in_layout)
{
    if (frame->turned) {
        in_layout.rect = pnp_matrix_rect(pnp_sheet_frame_to_page(frame), in_layout.rect);
        in_layout.turn = (in_layout.turn + 270) % 360;
    }
    return in_layout;
}

PnpRect pnp_sheet_frame_layout_area(const PnpSheetFrame *frame)
{
    return pnp_matrix_rect(pnp_matrix_invert(pnp_sheet_frame_to_page(frame)), frame->area);
}

PnpMatrix pnp_sheet_frame_mirror(const PnpSheetFrame *frame)
{
    if (frame->mirror == PNP_MIRROR_TOP_BOTTOM)
        return (PnpMatrix){1, 0, 0, -1, 0, frame->page.height};
    return (PnpMatrix){-1, 0, 0, 1, frame->page.width, 0};
}

PnpSlot pnp_sheet_frame_back_slot(const PnpSheetFrame *frame, PnpSlot front)
{
    PnpSlot back = front;
    back.rect = pnp_matrix_rect(pnp_sheet_frame_mirror(frame), front.rect);
    back.turn = (360 - front.turn) % 360;
    if (frame->mirror == PNP_MIRROR_TOP_BOTTOM)
        back.turn = (back.turn + 180) % 360;
    return back;
}

PnpMatrix pnp_slot_matrix(PnpSlot slot)
{
    double left = slot.rect.x, right = left + slot.rect.width;
    double top = slot.rect.y, bottom = top + slot.rect.height;
    switch (slot.turn) {
    case 90:
        return (PnpMatrix){0, 1, -1, 0, right, top};
    case 180:
        return (PnpMatrix){-1, 0, 0, -1, right, bottom};
    case 270:
        return (PnpMatrix){0, -1, 1, 0, left, bottom};
    default:
        return pnp_matrix_translate(left, top);
    }
}

PnpSize pnp_size_turned(PnpSize size, int turn)
{
    return turn % 180 == 0 ? size : (PnpSize){size.height, size.width};
}
