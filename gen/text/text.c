/* Breaks shaped text into lines, and finds the size at which it fits. */
#include "text/justify.h"

#include <math.h>

#define DEFAULT_LINE_HEIGHT 1.25
/* Of a line's width: so much may stay empty before a word is hyphenated. */
#define HYPHENATION_ZONE 0.08F
#define SHRINK_STEP 0.1 /* points */
#define TOLERANCE 0.01  /* points: more than sums of floats stray, and less than a printer shows */

/* Returns the end of the line that starts at @first: its last break that fits, or else its first. */
static int find_line_end(const PnpText *text, int first, float room)
{
    const PnpItem *items = (const PnpItem *)text->items->data;
    int end = -1;
    float width = 0, unhyphenated = 0; /* the second up to the last break between words */
    gboolean has_ink = FALSE;

    for (int i = first;; i++) {
        const PnpItem *item = &items[i];
        if (item->kind == PNP_ITEM_END)
            return i;
        if (item->kind == PNP_ITEM_HYPHEN) {
            gboolean is_needless = item->automatic && unhyphenated > room * (1 - HYPHENATION_ZONE);
            if (end < 0 || (width + item->width <= room && !is_needless))
                end = i + 1;
            continue;
        }

        width += item->width;
        if (item->kind != PNP_ITEM_SPACE) {
            if (width > room && end >= 0)
                return end;
            has_ink = TRUE;
        }

        gboolean may_break = item->break_after && (!item->reluctant || text->takes_reluctant_breaks);
        if (may_break && has_ink && items[i + 1].kind != PNP_ITEM_SPACE) {
            end = i + 1;
            unhyphenated = width;
        }
    }
}

static void measure_line(const PnpText *text, PnpLine *line)
{
    const PnpItem *items = (const PnpItem *)text->items->data;
    while (line->end > line->first &&
           (items[line->end - 1].kind == PNP_ITEM_SPACE ||
            (line->ends_paragraph && items[line->end - 1].kind == PNP_ITEM_HYPHEN)))
        line->end--;

    line->ink = PNP_NO_INK;
    for (int i = line->first; i < line->end; i++) {
        if (pnp_item_shows(&items[i], i, line->end)) {
            pnp_ink_add(&line->ink, pnp_item_ink(&items[i]), 1, line->width, 0);
            line->width += items[i].width;
        }
    }
    if (line->end > line->first)
        line->width -= items[line->end - 1].setting->letter_spacing;
}

/* A line is as tall as its largest letters on the baseline ask for, and grows with an icon that would not
 * fit. */
static float find_line_scale(const PnpText *text, const PnpLine *line)
{
    const PnpItem *items = (const PnpItem *)text->items->data;
    float scale = 0;
    for (int i = line->first; i < line->end && text->has_spans && !text->style.even_lines; i++) {
        const PnpSetting *setting = items[i].setting;
        scale = MAX(scale, setting->rise == 0 ? setting->scale : MAX(1, setting->scale));
        if (items[i].kind == PNP_ITEM_ICON && items[i].icon->scale > 1) {
            PnpInk ink = pnp_item_ink(&items[i]);
            scale = MAX(scale, (ink.bottom - ink.top) / (float)text->style.line_height);
        }
    }
    return scale > 0 ? scale : 1;
}

/* Moves @top below it. Capitals lie in the middle of their line. */
static void place_line(const PnpText *text, PnpLine *line, float *top)
{
    float scale = find_line_scale(text, line), height = (float)text->style.line_height;
    line->baseline = *top + (height + text->cap_height) / 2 * (scale - 1);
    *top += height * scale;
    line->bottom = *top;
}

/* Returns the item after the paragraph that starts at @first. */
static int break_paragraph(PnpText *text, int first, float room, float *top)
{
    const PnpItem *items = (const PnpItem *)text->items->data;
    int last = first;
    float hang = 0;
    for (; items[last].kind != PNP_ITEM_END; last++)
        if (items[last].emphasis & PNP_HANGING)
            hang += items[last].width;

    /* Without hyphenation, texts keep the breaks that they have always had. */
    g_autoptr(GArray) ends = NULL;
    if (text->style.align == PNP_ALIGN_JUSTIFY && text->style.hyphenate && isfinite(room))
        ends = pnp_text_break_evenly(text, first, last, room + text->letter_spacing, hang);

    PnpLine line = {.first = first, .right_to_left = items[last].level % 2};
    for (guint count = 1;; count++) {
        int next = ends != NULL ? g_array_index(ends, int, ends->len - count)
                                : find_line_end(text, line.first, room + text->letter_spacing - line.indent);
        line.end = next;
        line.ends_paragraph = next == last;
        measure_line(text, &line);
        place_line(text, &line, top);
        g_array_append_val(text->lines, line);

        if (line.ends_paragraph)
            return last + 1;
        line = (PnpLine){.first = next, .indent = hang, .right_to_left = line.right_to_left};
    }
}

static double excess(double length, double room)
{
    return length > room + TOLERANCE ? length - room : 0;
}

static void measure(PnpText *text, double size, PnpSize box)
{
    float width = 0, tight_width = 0, height = 0;
    text->ink = PNP_NO_INK;
    for (guint i = 0; i < text->lines->len; i++) {
        const PnpLine *line = &g_array_index(text->lines, PnpLine, i);
        width = MAX(width, line->indent + line->width);
        tight_width = MAX(tight_width, line->indent + MIN(line->width, line->ink.right - line->ink.left));
        height = line->bottom;
        pnp_ink_add(&text->ink, line->ink, 1, line->indent, line->baseline);
    }

    double radius = fabs(text->style.bend);
    double sag = radius > 0 ? radius * (1 - cos(MIN(width * size / 2 / radius, G_PI))) : 0;
    text->metrics =
        (PnpTextMetrics){.extent = {width * size, height * size},
                         .sag = sag,
                         .overflow = {excess(tight_width * size, box.width),
                                      excess((text->ink.bottom - text->ink.top) * size + sag, box.height)},
                         .size = size,
                         .line_count = (int)text->lines->len};
}

static gboolean fits(const PnpText *text)
{
    return text->metrics.overflow.width == 0 && text->metrics.overflow.height == 0;
}

/* Returns whether the text fits at @size. */
static gboolean break_lines(PnpText *text, double size, PnpSize box)
{
    float room = text->style.no_wrap ? INFINITY : (float)((box.width + TOLERANCE / 2) / size);
    float top = 0;

    g_array_set_size(text->lines, 0);
    for (int first = 0; first < (int)text->items->len;) {
        first = break_paragraph(text, first, room, &top);
        top += (float)(text->style.paragraph_spacing / text->style.size);
    }

    measure(text, size, box);
    return fits(text);
}

static double shrunk_size(const PnpTextStyle *style, int steps)
{
    return MAX(style->size - steps * SHRINK_STEP, style->min_size);
}

static void break_and_shrink(PnpText *text, PnpSize box)
{
    const PnpTextStyle *style = &text->style;
    if (break_lines(text, style->size, box) || style->min_size <= 0 || style->min_size >= style->size)
        return;

    int too_few = 0, enough = (int)ceil((style->size - style->min_size) / SHRINK_STEP);
    while (enough - too_few > 1) {
        int steps = (too_few + enough) / 2;
        if (break_lines(text, shrunk_size(style, steps), box))
            enough = steps;
        else
            too_few = steps;
    }

    if (text->metrics.size != shrunk_size(style, enough))
        break_lines(text, shrunk_size(style, enough), box);
}

/* A poor break is better than an overflow, but is taken only if it prevents one. */
void pnp_text_reflow(PnpText *text, PnpSize box)
{
    break_and_shrink(text, box);
    if (fits(text) || !text->has_reluctant_breaks)
        return;

    text->takes_reluctant_breaks = TRUE;
    break_and_shrink(text, box);
    text->takes_reluctant_breaks = FALSE;
    if (!fits(text))
        break_and_shrink(text, box);
}

PnpText *pnp_text_new_rich(const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style, PnpSize box,
                           PnpPlace place)
{
    PnpText *text = g_new0(PnpText, 1);
    text->style = *style;
    text->style.font = NULL;
    text->style.features = NULL;
    text->style.language = NULL;
    text->style.vocabulary = (PnpVocabulary){0};
    text->fonts = fonts;
    text->style.size = MAX(style->size, TOLERANCE);
    if (style->line_height <= 0)
        text->style.line_height = DEFAULT_LINE_HEIGHT;

    text->letter_spacing = (float)(style->letter_spacing / text->style.size);
    text->plain = pnp_span_find_setting(NULL, &text->style);
    text->lines = g_array_sized_new(FALSE, FALSE, sizeof(PnpLine), 8);
    pnp_text_itemize(text, fonts, rich, style, box.width, place);
    pnp_text_reflow(text, box);
    return text;
}

void pnp_rich_add_styled(PnpRich *rich, const char *text, const PnpTextStyle *style, PnpPlace place)
{
    g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    const char *valid = mended != NULL ? mended : text;
    g_autofree char *unified = pnp_unify_line_ends(valid);
    if (unified != NULL)
        valid = unified;

    if (style->markup != PNP_MARKUP_NONE)
        pnp_rich_add_marked_up(rich, valid, style, place);
    else
        pnp_rich_add(rich, valid, strlen(valid), 0);
    pnp_rich_recase(rich, style->letter_case, style->language, NULL);
}

PnpText *pnp_text_new(const PnpFonts *fonts, const char *text, const PnpTextStyle *style, PnpSize box,
                      PnpPlace place)
{
    g_auto(PnpRich) rich = pnp_rich_empty();
    pnp_rich_add_styled(&rich, text, style, place);
    return pnp_text_new_rich(fonts, &rich, style, box, place);
}

void pnp_text_free(PnpText *text)
{
    if (text == NULL)
        return;

    g_array_unref(text->items);
    g_array_unref(text->lines);
    pnp_arena_clear(&text->spill);
    g_free(text);
}

const PnpTextMetrics *pnp_text_get_metrics(const PnpText *text)
{
    return &text->metrics;
}

gboolean pnp_text_line_is_hyphenated(const PnpText *text, int index)
{
    const PnpLine *line = &g_array_index(text->lines, PnpLine, index);
    return line->end > line->first && g_array_index(text->items, PnpItem, line->end - 1).automatic;
}
