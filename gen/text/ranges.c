/* Matches a text's items with its source. Few texts need that, so items do not carry their place. */
#include "text/ranges.h"

#include "text/layout.h"

#include <string.h>

typedef struct {
    int from, to;
} Bytes;

struct PnpTextRanges {
    const PnpText *text;
    Bytes items[];
};

/* The next @length bytes at or after @at that equal @sought; none, at @at, where the source has no such. */
static Bytes find_next(const GString *source, int at, const char *sought, int length)
{
    for (int from = at; from + length <= (int)source->len; from++)
        if (memcmp(source->str + from, sought, length) == 0)
            return (Bytes){from, from + length};
    return (Bytes){at, at};
}

static Bytes find_item(const GString *source, int at, const PnpItem *item)
{
    switch ((PnpItemKind)item->kind) {
    case PNP_ITEM_GLYPHS:
        return find_next(source, at, item->segment->text, item->segment->text_length);
    case PNP_ITEM_ICON:
        return find_next(source, at, PNP_ICON_CHARACTER, strlen(PNP_ICON_CHARACTER));
    case PNP_ITEM_END:
        return find_next(source, at, "\n", 1);
    case PNP_ITEM_SPACE:
        return (Bytes){at, g_ascii_isspace(source->str[at]) ? at + 1 : at};
    case PNP_ITEM_HYPHEN:
        break;
    }
    return (Bytes){at, at};
}

PnpTextRanges *pnp_text_ranges_new(const PnpText *text, const PnpRich *rich)
{
    PnpTextRanges *ranges = g_malloc(sizeof *ranges + text->items->len * sizeof(Bytes));
    ranges->text = text;

    int at = 0;
    for (guint i = 0; i < text->items->len; i++) {
        ranges->items[i] = find_item(rich->text, at, &g_array_index(text->items, PnpItem, i));
        at = ranges->items[i].to;
    }
    return ranges;
}

void pnp_text_ranges_free(PnpTextRanges *ranges)
{
    g_free(ranges);
}

int pnp_text_ranges_find_line(const PnpTextRanges *ranges, int index)
{
    return ranges->items[g_array_index(ranges->text->lines, PnpLine, index).first].from;
}

PnpRect pnp_text_ranges_find_box(const PnpTextRanges *ranges, int index, double width, int from, int to)
{
    const PnpLine *line = &g_array_index(ranges->text->lines, PnpLine, index);
    int first = line->first, end = line->end;
    if (first == end || ranges->items[first].from >= to || ranges->items[end - 1].to <= from)
        return PNP_NO_RECT;

    while (first < end && ranges->items[first].to <= from)
        first++;
    while (end > first && ranges->items[end - 1].from >= to)
        end--;
    return pnp_text_find_items(ranges->text, index, width, first, end);
}
