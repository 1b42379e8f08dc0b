/* Tries plain, staggered, turned and mixed blocks of one piece in a frame, and lays out the best. */
#include "sheet/cards/pattern.h"

#include "base/limits.h"

#include <math.h>

#define SIN_60 0.86602540378443865

typedef enum { STRAIGHT, ROWS_SHIFTED, COLUMNS_SHIFTED } Stagger;

/* Rows and columns of pieces that lie the same way. */
typedef struct {
    PnpSize cell;
    int turn;
    int columns, rows;
    PnpPoint pitch, slant;
    Stagger stagger;
    gboolean shorter; /* the shifted lines hold one piece fewer */
} Block;

/* One block, or two that lie side by side or one above the other. */
typedef struct {
    Block first, second;
    gboolean side_by_side;
    PnpPacking packing;
} Layout;

PnpPattern *pnp_pattern_new(void)
{
    PnpPattern *pattern = g_new0(PnpPattern, 1);
    pattern->slots = g_array_new(FALSE, FALSE, sizeof(PnpSlot));
    pattern->block = PNP_NO_RECT;
    return pattern;
}

void pnp_pattern_free(PnpPattern *pattern)
{
    if (pattern == NULL)
        return;
    g_array_unref(pattern->slots);
    g_free(pattern);
}

static int count_fitting(double room, double length, double pitch)
{
    if (room + PNP_EPSILON < length)
        return 0;
    return (int)fmin(PNP_MAX_CARDS, 1 + floor((room + PNP_EPSILON - length) / pitch));
}

static Block straight_block(PnpSize piece, int turn, PnpSize room, PnpPoint gap)
{
    Block block = {.cell = pnp_size_turned(piece, turn), .turn = turn};
    block.pitch = (PnpPoint){block.cell.width + gap.x, block.cell.height + gap.y};
    block.columns = count_fitting(room.width, block.cell.width, block.pitch.x);
    block.rows = count_fitting(room.height, block.cell.height, block.pitch.y);
    return block;
}

static PnpPoint swapped(PnpPoint point)
{
    return (PnpPoint){point.y, point.x};
}

/* Every other row moves half a pitch and sinks between the ellipses, or the hexagons' points, above it. */
static Block shifted_rows(PnpSize cell, gboolean hexagon, PnpSize room, PnpPoint gap)
{
    Block block = straight_block(cell, 0, room, gap);
    double round_height = hexagon ? cell.height * SIN_60 : cell.height;
    block.stagger = ROWS_SHIFTED;
    block.pitch.y = (round_height + gap.y) * SIN_60;
    block.slant = (PnpPoint){0.5 / cell.width, SIN_60 / round_height};
    block.rows = count_fitting(room.height, cell.height, block.pitch.y);
    block.shorter = count_fitting(room.width - block.pitch.x / 2, cell.width, block.pitch.x) < block.columns;
    return block;
}

/* The same with x and y swapped. */
static Block shifted_columns(PnpSize cell, gboolean hexagon, PnpSize room, PnpPoint gap)
{
    Block across = shifted_rows(pnp_size_turned(cell, 90), hexagon, pnp_size_turned(room, 90), swapped(gap));
    return (Block){.cell = cell,
                   .columns = across.rows,
                   .rows = across.columns,
                   .pitch = swapped(across.pitch),
                   .slant = swapped(across.slant),
                   .stagger = COLUMNS_SHIFTED,
                   .shorter = across.shorter};
}

static Block staggered_block(const PnpBatch *batch, int turn, Stagger stagger, PnpSize room, PnpPoint gap)
{
    PnpOutlineKind nesting =
        (stagger == ROWS_SHIFTED) == (turn == 0) ? PNP_OUTLINE_POINTY_HEX : PNP_OUTLINE_FLAT_HEX;
    gboolean hexagon = batch->outline == nesting;
    if (!hexagon && batch->outline != PNP_OUTLINE_ELLIPSE)
        return (Block){0};

    PnpSize cell = pnp_size_turned(batch->size, turn);
    Block block = stagger == ROWS_SHIFTED ? shifted_rows(cell, hexagon, room, gap)
                                          : shifted_columns(cell, hexagon, room, gap);
    block.turn = turn;
    return block;
}

static gint64 block_capacity(const Block *block)
{
    gint64 full = (gint64)block->columns * block->rows;
    int shifted_lines = (block->stagger == ROWS_SHIFTED ? block->rows : block->columns) / 2;
    return block->shorter ? full - shifted_lines : full;
}

static PnpSize block_size(const Block *block)
{
    if (block_capacity(block) == 0)
        return (PnpSize){0, 0};

    PnpSize size = {block->cell.width + (block->columns - 1) * block->pitch.x,
                    block->cell.height + (block->rows - 1) * block->pitch.y};
    if (block->stagger == ROWS_SHIFTED && block->rows > 1 && !block->shorter)
        size.width += block->pitch.x / 2;
    if (block->stagger == COLUMNS_SHIFTED && block->columns > 1 && !block->shorter)
        size.height += block->pitch.y / 2;
    return size;
}

static gint64 layout_capacity(const Layout *layout)
{
    return block_capacity(&layout->first) + block_capacity(&layout->second);
}

/* Some rows or columns of upright pieces, and turned ones in what is left. */
static Layout mixed_layout(PnpSize piece, gboolean side_by_side, PnpSize room, PnpPoint gap)
{
    Block upright = straight_block(piece, 0, room, gap);
    Layout best = {0};
    for (int lines = side_by_side ? upright.columns : upright.rows; lines > 0; lines--) {
        Layout layout = {.first = upright, .side_by_side = side_by_side, .packing = PNP_PACKED_MIXED};
        PnpSize rest = room;
        if (side_by_side) {
            layout.first.columns = lines;
            rest.width -= lines * upright.pitch.x;
        } else {
            layout.first.rows = lines;
            rest.height -= lines * upright.pitch.y;
        }

        layout.second = straight_block(piece, 90, rest, gap);
        if (layout_capacity(&layout) > layout_capacity(&best))
            best = layout;
    }
    return best;
}

static gint64 count_sheets(const PnpBatch *batch, const Layout *layout)
{
    gint64 capacity = layout_capacity(layout), sheets = 0;
    if (capacity == 0)
        return G_MAXINT64;

    for (int i = 0; i < batch->run_count; i++)
        sheets += (batch->runs[i] + capacity - 1) / capacity;
    return sheets;
}

static Layout best_layout(const PnpBatch *batch, PnpSize room, PnpPoint gap)
{
    const Layout layouts[] = {
        {.first = straight_block(batch->size, 0, room, gap), .packing = PNP_PACKED_PLAIN},
        {.first = staggered_block(batch, 0, ROWS_SHIFTED, room, gap), .packing = PNP_PACKED_STAGGERED},
        {.first = staggered_block(batch, 0, COLUMNS_SHIFTED, room, gap), .packing = PNP_PACKED_STAGGERED},
        {.first = straight_block(batch->size, 90, room, gap), .packing = PNP_PACKED_TURNED},
        {.first = staggered_block(batch, 90, ROWS_SHIFTED, room, gap), .packing = PNP_PACKED_TURNED},
        {.first = staggered_block(batch, 90, COLUMNS_SHIFTED, room, gap), .packing = PNP_PACKED_TURNED},
        mixed_layout(batch->size, FALSE, room, gap),
        mixed_layout(batch->size, TRUE, room, gap),
    };

    const Layout *best = &layouts[0];
    for (gsize i = 1; i < G_N_ELEMENTS(layouts); i++) {
        if (count_sheets(batch, &layouts[i]) < count_sheets(batch, best))
            best = &layouts[i];
    }
    return *best;
}

/* A pattern while its slots are added. */
typedef struct {
    PnpPattern *pattern;
    const PnpSheetFrame *frame;
    guint wanted;
} Builder;

static void add_slot(Builder *builder, PnpRect rect, int turn)
{
    GArray *slots = builder->pattern->slots;
    PnpSlot slot =
        pnp_sheet_frame_place(builder->frame, (PnpSlot){.rect = rect, .turn = turn, .card = (int)slots->len});
    if (slots->len < builder->wanted)
        g_array_append_val(slots, slot);
}

static void cover(Builder *builder, PnpRect rect)
{
    PnpRect on_page = pnp_matrix_rect(pnp_sheet_frame_to_page(builder->frame), rect);
    builder->pattern->block = pnp_rect_union(builder->pattern->block, on_page);
}

static void add_block(Builder *builder, const Block *block, PnpPoint corner)
{
    if (block_capacity(block) == 0)
        return;

    PnpSize size = block_size(block);
    cover(builder, (PnpRect){corner.x, corner.y, size.width, size.height});

    for (int row = 0; row < block->rows && builder->pattern->slots->len < builder->wanted; row++) {
        for (int column = 0; column < block->columns; column++) {
            gboolean right = block->stagger == ROWS_SHIFTED && row % 2 == 1;
            gboolean down = block->stagger == COLUMNS_SHIFTED && column % 2 == 1;
            if (block->shorter &&
                ((right && column == block->columns - 1) || (down && row == block->rows - 1)))
                continue;

            double across = right ? column + 0.5 : column;
            double below = down ? row + 0.5 : row;
            PnpRect rect = {corner.x + across * block->pitch.x, corner.y + below * block->pitch.y,
                            block->cell.width, block->cell.height};
            add_slot(builder, rect, block->turn);
        }
    }
}

/* Two blocks move apart where that leaves room for marks between and round them. */
static double lane_between(double slack, double gap)
{
    return slack >= 1.5 * PNP_LANE ? fmax(gap, PNP_LANE) : gap;
}

static void add_centered(Builder *builder, const Layout *layout, PnpRect area, PnpPoint gap)
{
    PnpPoint center = pnp_rect_center(area);
    PnpSize first = block_size(&layout->first), second = block_size(&layout->second);
    PnpPoint at_first = {center.x - first.width / 2, center.y - first.height / 2};
    PnpPoint at_second = {center.x - second.width / 2, center.y - second.height / 2};

    if (layout->packing == PNP_PACKED_MIXED && layout->side_by_side) {
        double lane = lane_between(area.width - first.width - second.width, gap.x);
        at_first.x -= (second.width + lane) / 2;
        at_second.x += (first.width + lane) / 2;
    } else if (layout->packing == PNP_PACKED_MIXED) {
        double lane = lane_between(area.height - first.height - second.height, gap.y);
        at_first.y -= (second.height + lane) / 2;
        at_second.y += (first.height + lane) / 2;
    }

    add_block(builder, &layout->first, at_first);
    add_block(builder, &layout->second, at_second);
}

static void add_best(Builder *builder, const PnpBatch *batch, PnpRect area, PnpPoint gap)
{
    Layout layout = best_layout(batch, (PnpSize){area.width, area.height}, gap);
    PnpPattern *pattern = builder->pattern;
    pattern->packing = layout.packing;
    add_centered(builder, &layout, area, gap);
    if (layout.first.stagger == STRAIGHT)
        return;

    PnpPoint step = layout.first.pitch;
    if (layout.first.stagger == ROWS_SHIFTED)
        step.x /= 2;
    else
        step.y /= 2;
    pattern->step = builder->frame->turned ? swapped(step) : step;
    pattern->slant = builder->frame->turned ? swapped(layout.first.slant) : layout.first.slant;
}

static void add_grid(Builder *builder, PnpSize piece, PnpRect area, const PnpSheetOptions *options)
{
    PnpPoint corner = options->has_origin ? options->origin : (PnpPoint){area.x, area.y};
    PnpSize room = {area.x + area.width - corner.x, area.y + area.height - corner.y};
    Layout layout = {.first = straight_block(piece, 0, room, options->gap)};
    if (options->columns > 0) {
        layout.first.columns = options->columns;
        layout.first.rows = options->rows;
    }

    if (options->has_origin)
        add_block(builder, &layout.first, corner);
    else
        add_centered(builder, &layout, area, options->gap);
}

static PnpRect free_slot_rect(PnpFreeSlot slot, PnpSize piece)
{
    PnpSize cell = pnp_size_turned(piece, slot.turn);
    return (PnpRect){slot.corner.x, slot.corner.y, cell.width, cell.height};
}

gboolean pnp_free_slots_overlap(const PnpSheetOptions *options, PnpSize piece, int *first, int *second)
{
    for (int later = 1; later < options->slot_count; later++) {
        PnpRect rect = pnp_rect_grow(free_slot_rect(options->slots[later], piece), -PNP_EPSILON);
        for (int earlier = 0; earlier < later; earlier++) {
            if (pnp_rect_overlaps(rect, free_slot_rect(options->slots[earlier], piece))) {
                *first = earlier;
                *second = later;
                return TRUE;
            }
        }
    }
    return FALSE;
}

static void add_free_slots(Builder *builder, PnpSize piece, const PnpSheetOptions *options)
{
    int first = 0, second = 0;
    if (pnp_free_slots_overlap(options, piece, &first, &second))
        return;

    for (int i = 0; i < options->slot_count; i++) {
        PnpRect rect = free_slot_rect(options->slots[i], piece);
        cover(builder, rect);
        add_slot(builder, rect, options->slots[i].turn);
    }
}

gboolean pnp_layout_is_set(const PnpSheetOptions *options)
{
    return options->columns > 0 || options->has_origin || options->slot_count > 0;
}

PnpSheetOptions pnp_layout_unset(const PnpSheetOptions *options)
{
    PnpSheetOptions automatic = *options;
    automatic.columns = automatic.rows = automatic.slot_count = 0;
    automatic.has_origin = FALSE;
    return automatic;
}

PnpPattern *pnp_pattern_fit(const PnpBatch *batch, const PnpSheetFrame *frame, const PnpSheetOptions *options)
{
    PnpPattern *pattern = pnp_pattern_new();
    Builder builder = {pattern, frame, 0};
    for (int i = 0; i < batch->run_count; i++)
        builder.wanted = MAX(builder.wanted, (guint)batch->runs[i]);

    PnpRect area = pnp_sheet_frame_layout_area(frame);
    if (options->slot_count > 0)
        add_free_slots(&builder, batch->size, options);
    else if (pnp_layout_is_set(options))
        add_grid(&builder, batch->size, area, options);
    else
        add_best(&builder, batch, area, options->gap);

    if (pattern->slots->len == 0 ||
        !pnp_rect_contains(pnp_rect_grow(frame->area, 2 * PNP_EPSILON), pattern->block)) {
        pnp_pattern_free(pattern);
        return NULL;
    }
    return pattern;
}
