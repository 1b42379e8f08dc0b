/* The geometry of a page with two sides: where pieces may lie, and where their backs go. */
#pragma once

#include "part/part.h"
#include "sheet/options.h"

/* How a front maps to its back: on the other side of the paper, or across a fold through the page's centre.
 */
typedef enum { PNP_MIRROR_NONE, PNP_MIRROR_LEFT_RIGHT, PNP_MIRROR_TOP_BOTTOM } PnpMirror;

/* Where one piece lies on a page. */
typedef struct {
    PnpRect rect; /* the bounds of its cut */
    int turn;     /* 0, 90, 180 or 270 degrees clockwise */
    int card;     /* counted from the sheet's first */
    int batch;
} PnpSlot;

/* One way to use the paper. Its rectangles are on the page as it is displayed. */
typedef struct {
    PnpSize page;
    PnpMirror mirror;
    gboolean folded;
    gboolean turned;   /* a landscape layout on an upright page, with its top at the left */
    PnpRect printable; /* for any ink, on either side */
    PnpRect front;     /* for fronts with their bleed and marks: half of the above where it is folded */
    PnpRect area;      /* for the cuts of fronts */
} PnpSheetFrame;

#define PNP_MAX_FRAMES 8
#define PNP_SILHOUETTE_ARM (20 * PNP_MM)

/* Fills @frames with the ways that the options allow, portrait first, and returns how many there are. */
int pnp_sheet_frames_list(const PnpSheetOptions *options, gboolean has_backs,
                          PnpSheetFrame frames[PNP_MAX_FRAMES]);
/* A page that is not folded and has no registration marks. */
PnpSheetFrame pnp_sheet_frame_plain(const PnpSheetOptions *options, gboolean landscape, gboolean has_backs);
/* The rectangle at whose corners a Silhouette's marks lie. */
PnpRect pnp_silhouette_rect(const PnpSheetOptions *options, PnpSize page);

/* The page within its margins: unlike `printable`, not narrowed for a cutter or for the other side. */
PnpRect pnp_sheet_frame_reach(const PnpSheetFrame *frame, const PnpSheetOptions *options);

/* From the layout as it is read to the page. */
PnpMatrix pnp_sheet_frame_to_page(const PnpSheetFrame *frame);
PnpSlot pnp_sheet_frame_place(const PnpSheetFrame *frame, PnpSlot in_layout);
/* The frame's area in the layout as it is read. */
PnpRect pnp_sheet_frame_layout_area(const PnpSheetFrame *frame);

/* From a point on the front to the point behind it. */
PnpMatrix pnp_sheet_frame_mirror(const PnpSheetFrame *frame);
/* The slot behind @front, turned so that both faces have the same top edge. */
PnpSlot pnp_sheet_frame_back_slot(const PnpSheetFrame *frame, PnpSlot front);

/* From a face to the page. */
PnpMatrix pnp_slot_matrix(PnpSlot slot);
PnpSize pnp_size_turned(PnpSize size, int turn);

/* Whether both sides of the paper are printed. */
gboolean pnp_sides_are_duplex(PnpSides sides);
/* How the back of a @page lies behind its front. */
PnpMirror pnp_sides_find_mirror(PnpSides sides, PnpSize page);
