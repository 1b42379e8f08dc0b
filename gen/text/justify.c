/* Finds the breaks of least cost, much as Knuth and Plass do: a line costs by how far its spaces have to
 * give, and a hyphen has a price. */
#include "text/justify.h"

#include <math.h>

/* Of a space's width: what it gives at a badness of 100, which for narrowing is the limit. */
#define STRETCH 0.6
#define SHRINK 0.2
#define LEAST_STRETCH 0.1 /* in ems, for a line without spaces */

#define LINE_BADNESS 10
#define HYPHEN_COST 2500
#define SECOND_HYPHEN_COST 15000 /* at the end of the next line too */
#define LAST_HYPHEN_COST 8000    /* where the last line starts inside a word */
#define OVERFLOW_COST 1e24

/* The best way to a line that starts at some item. */
typedef struct {
    double cost;
    int from;     /* where the line before it starts */
    float shrink; /* of that line's spaces, as a share */
} Start;

typedef struct {
    const PnpText *text;
    PnpItem *items; /* from the paragraph's first */
    int last;
    Start *starts;
} Paragraph;

/* A line so far, up to its last ink. */
typedef struct {
    double width, spaces;
} Measure;

static double get_shrink(Measure line, double room)
{
    if (line.width <= room)
        return 0;
    return line.spaces > 0 ? (line.width - room) / line.spaces : INFINITY;
}

static double rate_spaces(Measure line, double room, gboolean is_last)
{
    double ratio = get_shrink(line, room) / SHRINK;
    if (line.width < room && !is_last)
        ratio = (room - line.width) / MAX(STRETCH * line.spaces, LEAST_STRETCH);

    double badness = LINE_BADNESS + 100 * ratio * ratio * ratio;
    return badness * badness;
}

static double rate_hyphens(const Paragraph *paragraph, int start, int end)
{
    gboolean follows_hyphen = start > 0 && paragraph->items[start - 1].kind == PNP_ITEM_HYPHEN;
    if (end == paragraph->last)
        return follows_hyphen ? LAST_HYPHEN_COST : 0;
    if (paragraph->items[end - 1].kind != PNP_ITEM_HYPHEN)
        return 0;
    return follows_hyphen ? HYPHEN_COST + SECOND_HYPHEN_COST : HYPHEN_COST;
}

static void offer(const Paragraph *paragraph, int start, int end, Measure line, double room)
{
    double shrink = get_shrink(line, room), cost = paragraph->starts[start].cost;
    if (shrink > SHRINK) {
        cost += OVERFLOW_COST * (line.width - room);
        shrink = 0;
    } else {
        cost += rate_spaces(line, room, end == paragraph->last) + rate_hyphens(paragraph, start, end);
    }

    if (cost < paragraph->starts[end].cost)
        paragraph->starts[end] = (Start){cost, start, (float)shrink};
}

static gboolean may_break_after(const Paragraph *paragraph, int index)
{
    const PnpItem *item = &paragraph->items[index];
    if (item->kind == PNP_ITEM_HYPHEN || index + 1 == paragraph->last)
        return TRUE;
    return item->break_after && (!item->reluctant || paragraph->text->takes_reluctant_breaks) &&
           item[1].kind != PNP_ITEM_SPACE;
}

/* Offers each line from @start that fits, or else the shortest. */
static void offer_lines(const Paragraph *paragraph, int start, double room)
{
    Measure line = {0};
    double trailing = 0;
    gboolean has_ink = FALSE, offered = FALSE;

    for (int i = start; i < paragraph->last; i++) {
        const PnpItem *item = &paragraph->items[i];
        if (item->kind == PNP_ITEM_SPACE) {
            trailing += item->width;
        } else if (item->kind != PNP_ITEM_HYPHEN) {
            line.width += trailing + item->width;
            line.spaces += has_ink ? trailing : 0;
            trailing = 0;
            has_ink = TRUE;
            if (offered && get_shrink(line, room) > SHRINK)
                return;
        }

        gboolean is_last = i + 1 == paragraph->last;
        if (!may_break_after(paragraph, i) || (!has_ink && !is_last))
            continue;

        Measure ended = {line.width + (item->kind == PNP_ITEM_HYPHEN && !is_last ? item->width : 0),
                         line.spaces};
        if (!offered || get_shrink(ended, room) <= SHRINK)
            offer(paragraph, start, i + 1, ended, room);
        offered = TRUE;
    }
}

/* From their natural width, since an earlier breaking may have narrowed them. */
static void narrow_spaces(const Paragraph *paragraph, int start, int end, float shrink)
{
    for (PnpItem *item = paragraph->items + start; item < paragraph->items + end; item++) {
        if (item->kind != PNP_ITEM_SPACE)
            continue;

        float spacing = item->setting->letter_spacing * (float)item->segment->letter_count;
        item->width = (item->segment->width * item->setting->scale + spacing) * (1 - shrink);
    }
}

GArray *pnp_text_break_evenly(PnpText *text, int first, int last, float room, float hang)
{
    Start *starts = g_new0(Start, last - first + 1);
    const Paragraph paragraph = {text, &g_array_index(text->items, PnpItem, first), last - first, starts};
    for (int i = 1; i <= paragraph.last; i++)
        starts[i].cost = INFINITY;

    narrow_spaces(&paragraph, 0, paragraph.last, 0);
    for (int i = 0; i < paragraph.last; i++)
        if (isfinite(starts[i].cost))
            offer_lines(&paragraph, i, i > 0 ? room - hang : room);

    GArray *ends = g_array_new(FALSE, FALSE, sizeof(int));
    int end = paragraph.last;
    do {
        g_array_append_vals(ends, &(int){first + end}, 1);
        narrow_spaces(&paragraph, starts[end].from, end, starts[end].shrink);
        end = starts[end].from;
    } while (end > 0);

    g_free(starts);
    return ends;
}
