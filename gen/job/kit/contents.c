/* Lists a kit's parts: what there is, on which pages, on what, and on how many sides. */
#include "job/kit/contents.h"

#include "job/kit/bands.h"
#include "job/kit/picture.h"

enum { PART, CONTENTS, PAGES, STOCK, SIDES, COLUMNS };

/* In ems. */
#define TEXT_SIZE 0.92
#define THUMBNAIL 2.3
#define GUTTER 1.1
#define PADDING 0.25

typedef struct {
    const char *cells[COLUMNS];
} Row;

static const char *say_part(PnpKitLook *look, const PnpKitItem *item)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "**%s**", pnp_kit_escape(look, item->name));
    if (item->entry != NULL && item->entry->optional)
        g_string_append_printf(text, " *(%s)*", pnp_kit_say(look, "guide.optional"));
    if (item->entry != NULL && item->entry->note != NULL)
        g_string_append_printf(text, " – %s", pnp_kit_escape(look, item->entry->note));
    return pnp_kit_keep(look, g_string_free(text, FALSE));
}

static const char *say_contents(PnpKitLook *look, const PnpPart *part)
{
    if (pnp_part_has_pages(part))
        return pnp_arena_printf(&look->arena, "%d %s", part->piece_count,
                                pnp_kit_say(look, part->piece_count == 1 ? "guide.page" : "guide.pages"));

    const PnpWording *wording = look->definition->wording;
    const char *size = pnp_arena_printf(
        &look->arena, "%s\u00a0×\u00a0%s\u00a0%s", pnp_say_number(wording, part->size.width / PNP_MM, 1).text,
        pnp_say_number(wording, part->size.height / PNP_MM, 1).text, pnp_kit_say(look, "guide.mm"));

    int copies = pnp_part_count_copies(part);
    if (!pnp_part_has_cards(part) && copies == 1)
        return size;
    return pnp_arena_printf(&look->arena, "%d %s %s", copies, pnp_kit_say(look, "guide.of"), size);
}

static const char *choose_stock(const PnpKitItem *item)
{
    if (item->entry == NULL || item->entry->stock != PNP_STOCK_CARD)
        return "guide.paper";
    return pnp_kit_item_is_glued(item) && item->plan->backs ? "guide.card-and-paper" : "guide.card";
}

static const char *choose_sides(const PnpKitItem *item)
{
    if (pnp_kit_item_is_folded(item))
        return "guide.sides-folded";
    if (!item->plan->has_back_pages || !(pnp_kit_item_is_book(item) || pnp_part_has_backs(item->entry->part)))
        return "guide.one-sided";
    if (!item->plan->backs)
        return "guide.sides-fronts";
    return pnp_kit_item_is_glued(item) ? "guide.sides-glued" : "guide.two-sided";
}

static Row write_row(PnpKitLook *look, const PnpKitItem *item)
{
    g_autoptr(GArray) pages = g_array_copy(item->pages);
    g_autofree char *numbers = pnp_kit_pages_name(pages);
    return (Row){{[PART] = say_part(look, item),
                  [CONTENTS] = item->entry != NULL ? say_contents(look, item->entry->part) : "",
                  [PAGES] = pnp_kit_escape(look, numbers),
                  [STOCK] = pnp_kit_say(look, choose_stock(item)),
                  [SIDES] = pnp_kit_say(look, choose_sides(item))}};
}

/* Narrow columns get what they ask for, and the others share the rest. What is then left is spread. */
static void share_width(const PnpKitLook *look, const GArray *rows, double room, double widths[COLUMNS])
{
    PnpTextStyle style = pnp_kit_style(look, TEXT_SIZE);
    double wanted[COLUMNS] = {0};
    for (guint i = 0; i < rows->len; i++) {
        style.weight = i == 0 ? PNP_BOOK_BOLD : PNP_BOOK_REGULAR;
        for (int column = 0; column < COLUMNS; column++) {
            const char *cell = g_array_index(rows, Row, i).cells[column];
            PnpSize extent = pnp_kit_write(look, NULL, cell, &style, (PnpRect){.width = INFINITY});
            wanted[column] = MAX(wanted[column], extent.width + 1);
        }
    }

    for (int open = COLUMNS; open > 0; open--) {
        int narrowest = -1;
        for (int column = 0; column < COLUMNS; column++)
            if (widths[column] == 0 && (narrowest < 0 || wanted[column] < wanted[narrowest]))
                narrowest = column;
        widths[narrowest] = MAX(MIN(wanted[narrowest], room / open), 1);
        room -= widths[narrowest];
    }

    for (int column = 0; column < COLUMNS && room > 0; column++)
        widths[column] += room / COLUMNS;
}

/* @item is NULL for the heads. */
static PnpKitBand draw_row(PnpKitLook *look, const Row *row, const PnpKitItem *item,
                           const double widths[COLUMNS])
{
    double em = look->book.size;
    PnpTextStyle style = pnp_kit_style(look, TEXT_SIZE);
    if (item == NULL) {
        style.weight = PNP_BOOK_BOLD;
        style.color = look->book.accent;
    }

    double heights[COLUMNS], height = item != NULL ? THUMBNAIL * em : 0;
    for (int column = 0; column < COLUMNS; column++) {
        heights[column] =
            pnp_kit_write(look, NULL, row->cells[column], &style, (PnpRect){.width = widths[column]}).height;
        height = MAX(height, heights[column]);
    }
    height += 2 * PADDING * em;

    PnpKitBand band = {pnp_list_new(), height, .space = item == NULL ? 0.3 * em : 0, .keep = item == NULL};
    double x = THUMBNAIL * em;
    if (item != NULL)
        pnp_kit_draw_thumbnail(look, item, band.list, (PnpRect){0, (height - x) / 2, x, x});
    for (int column = 0; column < COLUMNS; column++) {
        x += GUTTER * em;
        pnp_kit_write(look, band.list, row->cells[column], &style,
                      (PnpRect){x, (height - heights[column]) / 2, widths[column], 0});
        x += widths[column];
    }

    pnp_kit_draw_rule(band.list, height, look->area.width, pnp_book_tint(&look->book, item == NULL ? 1 : 0.3),
                      item == NULL ? 0.8 : 0.4);
    return band;
}

void pnp_kit_add_contents(PnpKitLook *look, const PnpKitIndex *index, GArray *bands)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    Row heads = {{pnp_kit_say(look, "guide.head-part"), pnp_kit_say(look, "guide.head-contents"),
                  pnp_kit_say(look, "guide.head-pages"), pnp_kit_say(look, "guide.head-stock"),
                  pnp_kit_say(look, "guide.head-sides")}};
    g_array_append_val(rows, heads);
    for (guint i = 0; i < index->items->len; i++) {
        Row row = write_row(look, pnp_kit_index_item(index, i));
        g_array_append_val(rows, row);
    }

    double widths[COLUMNS] = {0};
    share_width(look, rows, look->area.width - (THUMBNAIL + COLUMNS * GUTTER) * look->book.size, widths);

    pnp_kit_bands_add_heading(look, bands, pnp_kit_say(look, "guide.contents-title"), 1.6);
    for (guint i = 0; i < rows->len; i++) {
        const PnpKitItem *item = i > 0 ? pnp_kit_index_item(index, i - 1) : NULL;
        pnp_kit_bands_add(bands, draw_row(look, &g_array_index(rows, Row, i), item, widths));
    }
}
