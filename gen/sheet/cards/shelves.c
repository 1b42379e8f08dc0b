/* First-fit shelf packing, tallest pieces first, with the pieces as they are, all lying or all standing. */
#include "sheet/cards/shelves.h"

#include <math.h>

typedef enum { AS_THEY_ARE, LYING, STANDING, POSTURE_COUNT } Posture;

typedef struct {
    const PnpLeftover *leftover;
    PnpSize cell;
    int turn;
} Item;

typedef struct {
    guint sheet;
    double y, height, used;
    const Item *first, *last;
} Shelf;

typedef struct {
    PnpSize room;
    PnpPoint gap;
    GArray *shelves;   /* Shelf */
    GArray *lowest;    /* guint: each sheet's last shelf */
    GPtrArray *sheets; /* PnpPattern, with slots from the top left of the room */
} Packer;

static gboolean fits(PnpSize cell, PnpSize room)
{
    return cell.width <= room.width + PNP_EPSILON && cell.height <= room.height + PNP_EPSILON;
}

static Item make_item(const PnpLeftover *leftover, Posture posture, PnpSize room)
{
    PnpSize size = leftover->size;
    gboolean turned =
        (posture == LYING && size.height > size.width) || (posture == STANDING && size.width > size.height);
    if (!fits(pnp_size_turned(size, turned ? 90 : 0), room))
        turned = !turned;

    int turn = turned ? 90 : 0;
    return (Item){leftover, pnp_size_turned(size, turn), turn};
}

static int taller_first(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(((const Item *)b)->cell.height, ((const Item *)a)->cell.height);
}

/* Like pieces share their cuts; unlike ones need a lane for their marks. */
static double spacing(const Item *before, const Item *item, double gap)
{
    return before == item ? gap : fmax(gap, PNP_LANE);
}

static double next_x(const Packer *packer, const Shelf *shelf, const Item *item)
{
    return shelf->last == NULL ? 0 : shelf->used + spacing(shelf->last, item, packer->gap.x);
}

/* Opens a shelf on the first sheet from @from on that has room for it, or on a new one. */
static void open_shelf(Packer *packer, const Item *item, guint from)
{
    Shelf shelf = {.height = item->cell.height, .first = item};
    for (shelf.sheet = from; shelf.sheet < packer->sheets->len; shelf.sheet++) {
        const Shelf *above =
            &g_array_index(packer->shelves, Shelf, g_array_index(packer->lowest, guint, shelf.sheet));
        shelf.y = above->y + above->height + spacing(above->first, item, packer->gap.y);
        if (shelf.y + shelf.height <= packer->room.height + PNP_EPSILON)
            break;
    }

    if (shelf.sheet == packer->sheets->len) {
        shelf.y = 0;
        g_ptr_array_add(packer->sheets, pnp_pattern_new());
        g_array_set_size(packer->lowest, packer->sheets->len);
    }

    g_array_index(packer->lowest, guint, shelf.sheet) = packer->shelves->len;
    g_array_append_val(packer->shelves, shelf);
}

static void put_on_shelf(Packer *packer, Shelf *shelf, const Item *item, double x, int card)
{
    PnpSlot slot = {.rect = {x, shelf->y, item->cell.width, item->cell.height},
                    .turn = item->turn,
                    .card = card,
                    .batch = item->leftover->batch};
    PnpPattern *sheet = packer->sheets->pdata[shelf->sheet];
    g_array_append_val(sheet->slots, slot);
    sheet->block = pnp_rect_union(sheet->block, slot.rect);
    if (item->turn != 0)
        sheet->packing = PNP_PACKED_MIXED;

    shelf->used = x + item->cell.width;
    shelf->last = item;
}

static void pack_item(Packer *packer, const Item *item)
{
    const PnpLeftover *leftover = item->leftover;
    guint index = leftover->starts_sheet ? packer->shelves->len : 0;
    guint first_sheet = leftover->starts_sheet ? packer->sheets->len : 0;

    int placed = 0;
    while (placed < leftover->count) {
        if (index == packer->shelves->len)
            open_shelf(packer, item, first_sheet);

        Shelf *shelf = &g_array_index(packer->shelves, Shelf, index);
        double x = next_x(packer, shelf, item);
        if (x + item->cell.width > packer->room.width + PNP_EPSILON) {
            index++;
        } else {
            put_on_shelf(packer, shelf, item, x, leftover->first + placed);
            placed++;
        }
    }
}

static GPtrArray *pack(const PnpLeftover *leftovers, int count, Posture posture, PnpSize room, PnpPoint gap)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    for (int i = 0; i < count; i++) {
        Item item = make_item(&leftovers[i], posture, room);
        g_array_append_val(items, item);
    }
    g_array_sort(items, taller_first);

    g_autoptr(GArray) shelves = g_array_new(FALSE, FALSE, sizeof(Shelf));
    g_autoptr(GArray) lowest = g_array_new(FALSE, FALSE, sizeof(guint));
    Packer packer = {room, gap, shelves, lowest,
                     g_ptr_array_new_with_free_func((GDestroyNotify)pnp_pattern_free)};
    for (guint i = 0; i < items->len; i++)
        pack_item(&packer, &g_array_index(items, Item, i));
    return packer.sheets;
}

static void center_on_page(PnpPattern *sheet, const PnpSheetFrame *frame)
{
    PnpPoint from = pnp_rect_center(sheet->block), to = pnp_rect_center(pnp_sheet_frame_layout_area(frame));
    sheet->block = PNP_NO_RECT;
    for (guint i = 0; i < sheet->slots->len; i++) {
        PnpSlot *slot = &g_array_index(sheet->slots, PnpSlot, i);
        slot->rect.x += to.x - from.x;
        slot->rect.y += to.y - from.y;
        *slot = pnp_sheet_frame_place(frame, *slot);
        sheet->block = pnp_rect_union(sheet->block, slot->rect);
    }
}

GPtrArray *pnp_shelves_pack(const PnpLeftover *leftovers, int count, const PnpSheetFrame *frame, PnpPoint gap)
{
    PnpRect area = pnp_sheet_frame_layout_area(frame);
    PnpSize room = {area.width, area.height};
    GPtrArray *best = pack(leftovers, count, AS_THEY_ARE, room, gap);
    for (Posture posture = LYING; posture < POSTURE_COUNT; posture++) {
        g_autoptr(GPtrArray) sheets = pack(leftovers, count, posture, room, gap);
        if (sheets->len < best->len) {
            g_ptr_array_unref(best);
            best = g_steal_pointer(&sheets);
        }
    }

    for (guint i = 0; i < best->len; i++)
        center_on_page(best->pdata[i], frame);
    return best;
}
