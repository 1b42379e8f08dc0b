/* The inside of PnpText. Lengths are in ems, so that one shaping serves every size. */
#pragma once

#include "text/rich.h"
#include "text/shape.h"

#define PNP_ICON_HEIGHT 0.88F
#define PNP_ICON_DROP 0.08F /* below the baseline, as far as a round letter and a little more */
#define PNP_ICON_BEARING 0.06F

typedef enum { PNP_ITEM_GLYPHS, PNP_ITEM_SPACE, PNP_ITEM_ICON, PNP_ITEM_HYPHEN, PNP_ITEM_END } PnpItemKind;

/* What a line is made of. A hyphen shows only at the end of a line; an end closes each paragraph. */
typedef struct {
    const PnpSegment *segment; /* NULL for an icon or an end */
    const PnpIcon *icon;       /* in the spill */
    float width;               /* with its letter spacing */
    guint8 kind, emphasis;
    guint8 level; /* odd from right to left; an end has its paragraph's */
    bool break_after : 1;
    bool reluctant : 1; /* that break is against Unicode's rules */
    bool automatic : 1; /* a hyphen that the author did not type */
} PnpItem;

typedef struct {
    int first, end; /* its items, without spaces at the end */
    float indent, width;
    float baseline; /* below the first line's */
    PnpInk ink;     /* from the start of its baseline, as if it ran from left to right */
    bool right_to_left, ends_paragraph;
} PnpLine;

struct PnpText {
    PnpTextStyle style; /* without its strings and icons */
    PnpTextMetrics metrics;
    float cap_height, letter_spacing;
    GArray *items, *lines;
    bool has_reluctant_breaks, takes_reluctant_breaks;
    PnpInk ink; /* of all lines */
    PnpArena spill;
};

/* The emphasis that chooses a typeface. */
#define PNP_FACE_EMPHASIS (PNP_BOLD | PNP_ITALIC | PNP_CODE)

const PnpTypeface *pnp_text_find_typeface(const PnpFonts *fonts, const PnpTextStyle *style, unsigned emphasis,
                                          PnpPlace place);

/* Fills in the items of @text, for a box of @width points, and reports missing fonts and glyphs. */
void pnp_text_itemize(PnpText *text, const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style,
                      double width, PnpPlace place);

static inline PnpInk pnp_item_ink(const PnpText *text, const PnpItem *item)
{
    if (item->kind == PNP_ITEM_ICON)
        return (PnpInk){PNP_ICON_BEARING, PNP_ICON_DROP - PNP_ICON_HEIGHT,
                        item->width - text->letter_spacing - PNP_ICON_BEARING, PNP_ICON_DROP};
    PnpInk ink = item->segment->ink;
    ink.right += text->letter_spacing * (float)MAX(item->segment->letter_count - 1, 0);
    return ink;
}

/* Of the item at @index in a line that ends before @end. */
static inline gboolean pnp_item_shows(const PnpItem *item, int index, int end)
{
    return item->kind != PNP_ITEM_HYPHEN || index == end - 1;
}

/* What the items from @first to before @end take of the line at @index, as it is drawn in @width from (0, 0);
 * PNP_NO_RECT where it has none of them. */
PnpRect pnp_text_find_items(const PnpText *text, int index, double width, int first, int end);
