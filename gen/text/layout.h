/* The inside of PnpText. Lengths are in ems, so that one shaping serves every size. */
#pragma once

#include "text/spans.h"

#define PNP_ICON_HEIGHT 0.88F
#define PNP_ICON_DROP 0.08F /* below the baseline, as far as a round letter and a little more */
#define PNP_ICON_BEARING 0.06F
#define PNP_LABELLED_SCALE 1.22F /* so that the label can be read */

typedef enum { PNP_ITEM_GLYPHS, PNP_ITEM_SPACE, PNP_ITEM_ICON, PNP_ITEM_HYPHEN, PNP_ITEM_END } PnpItemKind;

/* What a line is made of. A hyphen shows only at the end of a line; an end closes each paragraph. */
typedef struct {
    const PnpSegment *segment; /* NULL for an icon or an end */
    const PnpIcon *icon;       /* in the spill */
    const PnpSetting *setting; /* NULL for an end */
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
    float baseline; /* below that of a first line without spans */
    float bottom;   /* of its leading, below the text's top */
    PnpInk ink;     /* from the start of its baseline, as if it ran from left to right */
    bool right_to_left, ends_paragraph;
} PnpLine;

struct PnpText {
    PnpTextStyle style; /* without its strings and vocabulary */
    const PnpFonts *fonts;
    PnpSetting plain; /* outside all spans */
    PnpTextMetrics metrics;
    float cap_height, letter_spacing;
    GArray *items, *lines;
    bool has_spans; /* or icons of a size of their own */
    bool has_reluctant_breaks, takes_reluctant_breaks;
    PnpInk ink; /* of all lines */
    PnpArena spill;
};

/* Fills in the items of @text, for a box of @width points, and reports missing fonts and glyphs. */
void pnp_text_itemize(PnpText *text, const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style,
                      double width, PnpPlace place);

static inline float pnp_icon_get_scale(const PnpIcon *icon)
{
    return (icon->scale > 0 ? (float)icon->scale : 1) * (icon->label != NULL ? PNP_LABELLED_SCALE : 1);
}

static inline PnpInk pnp_item_ink(const PnpItem *item)
{
    const PnpSetting *setting = item->setting;
    if (item->kind == PNP_ITEM_ICON) {
        float grown = (pnp_icon_get_scale(item->icon) - 1) * PNP_ICON_HEIGHT / 2;
        return (PnpInk){PNP_ICON_BEARING * setting->scale,
                        (PNP_ICON_DROP - PNP_ICON_HEIGHT - grown) * setting->scale - setting->rise,
                        item->width - setting->letter_spacing - PNP_ICON_BEARING * setting->scale,
                        (PNP_ICON_DROP + grown) * setting->scale - setting->rise};
    }

    PnpInk ink = PNP_NO_INK;
    pnp_ink_add(&ink, item->segment->ink, setting->scale, 0, -setting->rise);
    ink.right += setting->letter_spacing * (float)MAX(item->segment->letter_count - 1, 0);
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
