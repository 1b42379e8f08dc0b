/* The table of contents. Its lines are set first and numbered later, so numbering moves nothing. */
#include "kinds/rulebook/passage.h"

/* Third-level headings are listed only while the contents stay this short. */
#define MAX_DETAILED_ENTRIES 20
#define MIN_ENTRIES_FOR_TWO_COLUMNS 8
#define MAX_LENGTH_FOR_TWO_COLUMNS 1.2 /* in the heights of a column of text */
#define LEADER_GREY 0x777777

/* In font sizes. */
#define SPACE_AROUND 1.4
#define INDENT 1.2
#define NUMBER_ROOM 2.2
#define NARROWEST_COLUMN 16
#define GUTTER 2.0
#define LEADER_PITCH 0.42

typedef struct {
    int heading; /* among the galley's */
    double indent;
    const PnpBlock *block;
    PnpPassage *passage;
} Entry;

static PnpTextStyle get_style(const PnpGalley *galley)
{
    PnpTextStyle style = pnp_galley_small_style(galley, 0.88);
    style.line_height = 1.55;
    return style;
}

static void clear_entry(gpointer entry)
{
    pnp_passage_free(((Entry *)entry)->passage);
}

static int count_headings(const PnpGalley *galley, int deepest)
{
    int count = 0;
    for (guint i = galley->first_block; i < galley->document->children->len; i++) {
        const PnpBlock *block = pnp_block_child(galley->document, i);
        if (block->kind == PNP_BLOCK_HEADING && block->number <= deepest)
            count++;
    }
    return count;
}

static Entry set_entry(const PnpGalley *galley, const PnpBlock *block, int deepest, double width)
{
    PnpTextStyle style = get_style(galley);
    style.weight = block->number < deepest ? PNP_BOOK_BOLD : PNP_BOOK_REGULAR;

    Entry entry = {.block = block, .indent = block->number > 2 ? INDENT * style.size : 0};
    entry.passage =
        pnp_galley_set_text(galley, block, &style, width - entry.indent - NUMBER_ROOM * style.size);
    return entry;
}

static GArray *set_entries(const PnpGalley *galley, int deepest, double width)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);

    int heading = 0;
    for (guint i = galley->first_block; i < galley->document->children->len; i++) {
        const PnpBlock *block = pnp_block_child(galley->document, i);
        if (block->kind != PNP_BLOCK_HEADING)
            continue;

        if (block->number <= deepest) {
            Entry entry = set_entry(galley, block, deepest, width);
            entry.heading = heading;
            g_array_append_val(entries, entry);
        }
        heading++;
    }
    return entries;
}

static int count_lines(const Entry *entry)
{
    return MAX(pnp_passage_get_metrics(entry->passage)->line_count, 1);
}

/* Draws on the strips from @strip on, adding those that are not there yet. */
static void draw_entry(PnpGalley *galley, const Entry *entry, int strip, double x, double width)
{
    PnpTextStyle style = get_style(galley);
    PnpContentsLine last = {
        .heading = entry->heading, .to = x + width, .baseline = pnp_book_baseline(&style)};

    for (int i = 0; i < count_lines(entry); i++) {
        last.strip = strip + i;
        if (last.strip == (int)galley->strips->len)
            pnp_galley_add_strip(galley, style.line_height * style.size, last.baseline);
        PnpStrip *line = pnp_galley_strip(galley, last.strip);
        if (i < count_lines(entry) - 1)
            line->keep = TRUE;

        g_autoptr(PnpList) words = pnp_list_new();
        if (i < pnp_passage_get_metrics(entry->passage)->line_count)
            pnp_text_draw_line(entry->passage->text, i, words, (PnpPoint){x + entry->indent, last.baseline},
                               width - entry->indent - NUMBER_ROOM * style.size);
        pnp_list_place(line->list, words, PNP_IDENTITY);
        last.from = MAX(words->bounds.x + words->bounds.width, x);

        PnpRect box = {x + entry->indent, 0, width - entry->indent, line->height};
        pnp_list_add_link(line->list,
                          &(PnpLink){.kind = PNP_LINK_TO_ANCHOR, .box = box, .anchor = entry->block});
    }

    g_array_append_val(galley->contents, last);
}

static int sum_lines(const GArray *entries)
{
    int lines = 0;
    for (guint i = 0; i < entries->len; i++)
        lines += count_lines(&g_array_index(entries, Entry, i));
    return lines;
}

/* The deepest level of heading that is listed. */
static int choose_depth(const PnpGalley *galley)
{
    int sections = count_headings(galley, 2), detailed = count_headings(galley, 3);
    if (detailed == sections)
        return 2;
    return detailed <= MAX_DETAILED_ENTRIES || sections == 0 ? 3 : 2;
}

/* With @split, in two columns of @width. */
static void draw_entries(PnpGalley *galley, const GArray *entries, gboolean split, double width)
{
    const PnpBookFrame *frame = &galley->frame;
    int first = (int)galley->strips->len, line = 0, lines = sum_lines(entries);
    double x = frame->x;
    for (guint i = 0; i < entries->len; i++) {
        if (split && x == frame->x && 2 * line >= lines) {
            x += frame->width - width;
            line = 0;
        }

        const Entry *entry = &g_array_index(entries, Entry, i);
        draw_entry(galley, entry, first + line, x, width);
        line += count_lines(entry);
    }

    int last = (int)galley->strips->len - 1;
    for (int i = first; i < last; i++)
        if (split || i == first || i == last - 1)
            pnp_galley_strip(galley, i)->keep = TRUE;
}

void pnp_galley_add_contents(PnpGalley *galley)
{
    PnpTextStyle style = get_style(galley);
    int deepest = choose_depth(galley), count = count_headings(galley, deepest);

    double half = (galley->frame.width - GUTTER * style.size) / 2;
    double length = count * style.line_height * style.size;
    gboolean split = count >= MIN_ENTRIES_FOR_TWO_COLUMNS && half >= NARROWEST_COLUMN * style.size &&
                     length < MAX_LENGTH_FOR_TWO_COLUMNS * galley->column.height;
    double width = split ? half : galley->frame.width;
    g_autoptr(GArray) entries = set_entries(galley, deepest, width);

    pnp_galley_add_space(galley, SPACE_AROUND);
    draw_entries(galley, entries, split, width);
    pnp_galley_add_space(galley, SPACE_AROUND);
}

/* The dots count from the right, so that they line up down the page. */
static void draw_leader(PnpList *list, const PnpContentsLine *line, double number_width, double size)
{
    double pitch = LEADER_PITCH * size, dot = 0.1 * size, right = line->to;
    while (right > line->to - number_width - pitch)
        right -= pitch;
    if (right < line->from + pitch)
        return;

    g_auto(PnpPath) path = {0};
    pnp_path_segment(&path, (PnpPoint){right, line->baseline - dot / 2},
                     (PnpPoint){line->from + pitch, line->baseline - dot / 2});
    PnpStroke dots = {pnp_color_hex(LEADER_GREY), dot, PNP_CAP_ROUND, .dash_count = 2,
                      .dashes = {0.01F, (float)pitch - 0.01F}};
    pnp_list_add_path(list, &path, &(PnpFill){0}, &dots);
}

void pnp_galley_number_contents(PnpGalley *galley)
{
    PnpTextStyle style = get_style(galley);
    style.align = PNP_ALIGN_RIGHT;
    style.valign = PNP_VALIGN_BOTTOM;
    style.weight = PNP_BOOK_BOLD;
    style.color = galley->look.accent;

    for (guint i = 0; i < galley->contents->len; i++) {
        const PnpContentsLine *line = &g_array_index(galley->contents, PnpContentsLine, i);
        PnpList *list = pnp_galley_strip(galley, line->strip)->list;
        int page = pnp_galley_strip(galley, g_array_index(galley->headings, int, line->heading))->page;

        g_autofree char *number = g_strdup_printf("%d", page);
        double width = pnp_label_draw(galley->definition->fonts, list, number, &style,
                                      (PnpPoint){line->to, line->baseline});
        draw_leader(list, line, width, style.size);
    }
}
