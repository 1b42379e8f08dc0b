/* Sets headings, paragraphs, lists, call-outs and code as strips. Spaces are in body font sizes. */
#include "kinds/rulebook/aside.h"
#include "kinds/rulebook/passage.h"

#define BLOCK_SPACE 1.0
#define NARROWEST_FRAME 9      /* deeper nesting indents no further */
#define NARROWEST_JUSTIFIED 13 /* beside a figure; shorter lines would gape */
#define LINES_UNDER_HEADING 3
#define MOST_KEPT_HYPHENS 3 /* in a row; more would leave a gap at the foot of a column */

#define TITLE_MEASURE 12 /* the frame's width, in the title's font sizes */
#define SMALLEST_TITLE 1.7
#define LARGEST_TITLE 3

#define TIGHT_SPACE 0.22
#define LOOSE_SPACE 0.45
#define SPACE_AFTER_LEAD_IN 0.4
#define MARKER_GAP 0.55
#define LEAST_LIST_INDENT 1.45

#define SPACE_BEFORE_PANEL 0.8
#define PANEL_RIGHT_INDENT 0.8
#define CALL_OUT_INDENT 1.1
#define CALL_OUT_SCALE 0.92
#define CODE_INDENT 0.8
#define CODE_SCALE 0.84
#define LONGEST_WHOLE_PANEL 6 /* in lines */

typedef struct {
    double size, before, after;
    gboolean accented, ruled, italic;
} HeadingLook;

static const HeadingLook heading_looks[] = {{2.1, 2.6, 0.9, TRUE, TRUE, FALSE},
                                            {1.6, 2.0, 0.7, TRUE, TRUE, FALSE},
                                            {1.22, 1.2, 0.25, FALSE, FALSE, FALSE},
                                            {1.08, 1.0, 0.2, FALSE, FALSE, TRUE}};

static void add_blocks(PnpGalley *galley, const PnpBlock *parent, guint first);

/* The first @count lines of @passage, a strip each. No column ends inside a word. */
static void draw_lines(PnpGalley *galley, const PnpBlock *block, const PnpPassage *passage, int count,
                       double x, double width)
{
    const PnpTextStyle *style = &passage->style;
    double baseline = pnp_book_baseline(style);
    for (int i = 0, hyphens = 0; i < count; i++) {
        PnpStrip *strip = pnp_galley_add_strip(galley, style->line_height * style->size, baseline);
        strip->list->origin = &block->span;
        strip->is_heading = block->kind == PNP_BLOCK_HEADING;
        if (i >= pnp_passage_get_metrics(passage)->line_count)
            continue;

        pnp_passage_draw_line(passage, i, strip->list, (PnpPoint){x, baseline}, width);
        strip->keep = hyphens < MOST_KEPT_HYPHENS && pnp_text_line_is_hyphenated(passage->text, i);
        hyphens = strip->keep ? hyphens + 1 : 0;
    }
}

static int count_lines(const PnpPassage *passage)
{
    return MAX(pnp_passage_get_metrics(passage)->line_count, 1);
}

/* Sets up to @most lines beside a figure. Returns: (transfer full) (nullable): what is left of @passage. */
static PnpPassage *add_narrow_lines(PnpGalley *galley, const PnpBlock *block, PnpPassage *passage,
                                    const PnpTextStyle *style, int most)
{
    const PnpAside *aside = &galley->aside;
    double width = galley->frame.width - aside->width;
    PnpTextStyle narrow = *style;
    if (style->align == PNP_ALIGN_JUSTIFY && width < NARROWEST_JUSTIFIED * style->size)
        narrow.align = PNP_ALIGN_START;
    pnp_passage_set(passage, galley, &narrow, width);

    /* The marker of the item that holds the figure stays outside it. */
    guint outer = aside->strip + 1 == (int)galley->strips->len ? aside->marker_count : 0;
    for (guint i = outer; i < galley->markers->len; i++) {
        PnpListMarker *marker = &g_array_index(galley->markers, PnpListMarker, i);
        marker->x += marker->style.align == PNP_ALIGN_LEFT ? aside->shift - aside->width : aside->shift;
    }

    /* One line alone does not pass under the figure. */
    int count = count_lines(passage) <= most + 1 ? count_lines(passage) : most;
    draw_lines(galley, block, passage, count, galley->frame.x + aside->shift, width);
    return count < count_lines(passage) ? pnp_passage_new_rest(passage, count) : NULL;
}

/* A strip a line. Neither the first line nor the last is left alone. Returns the first strip's index. */
static int add_lines(PnpGalley *galley, const PnpBlock *block, const PnpTextStyle *style, gboolean keep_all)
{
    PnpTextStyle aligned = *style;
    if (block->align != PNP_ALIGN_START)
        aligned.align = block->align;
    aligned.hyphenate &= block->align != PNP_ALIGN_CENTER;

    int first = (int)galley->strips->len;
    int narrow = pnp_galley_count_narrow_lines(galley, style->line_height * style->size);
    g_autoptr(PnpPassage) whole = pnp_passage_new(galley, block);
    g_autoptr(PnpPassage) rest =
        narrow > 0 ? add_narrow_lines(galley, block, whole, &aligned, narrow) : g_steal_pointer(&whole);
    if (rest != NULL) {
        pnp_passage_set(rest, galley, &aligned, galley->frame.width);
        draw_lines(galley, block, rest, count_lines(rest), galley->frame.x, galley->frame.width);
    }

    int count = (int)galley->strips->len - first;
    for (int i = 0; i < count; i++)
        pnp_galley_strip(galley, first + i)->keep |=
            keep_all || (i < count - 1 && (i == 0 || i == count - 2));
    return first;
}

/* Under the last strip, as part of it. */
static void add_underline(PnpGalley *galley, double gap, double width, PnpColor color)
{
    PnpStrip *strip = pnp_galley_last_strip(galley);
    pnp_list_fill_rect(strip->list,
                       (PnpRect){galley->frame.x, strip->height + gap, galley->frame.width, width}, color);
    strip->height += gap + width;
}

static PnpTextStyle get_heading_style(const PnpGalley *galley, double scale, gboolean accented)
{
    const PnpBookLook *look = &galley->look;
    return (PnpTextStyle){.font = look->heading_font,
                          .size = look->size * scale,
                          .weight = PNP_BOOK_BOLD,
                          .color = accented ? look->accent : PNP_BLACK,
                          .line_height = 1.18,
                          .language = look->language};
}

static void name_strip(PnpGalley *galley, int index, const PnpBlock *heading)
{
    g_autofree char *words = pnp_block_plain_text(heading);
    pnp_galley_strip(galley, index)->level = heading->number;
    pnp_galley_strip(galley, index)->heading = pnp_arena_strdup(&galley->arena, words);
}

static void add_heading(PnpGalley *galley, const PnpBlock *block, gboolean outermost)
{
    const HeadingLook *look = &heading_looks[MIN(block->number, (int)G_N_ELEMENTS(heading_looks)) - 1];
    PnpTextStyle style = get_heading_style(galley, look->size, look->accented);
    style.italic = look->italic;

    const PnpStrip *before = pnp_galley_last_strip(galley);
    if (before == NULL || before->level == 0)
        pnp_galley_add_space(galley, look->before);

    int first = add_lines(galley, block, &style, TRUE);
    if (look->ruled)
        add_underline(galley, 0.15 * galley->look.size, 0.5, pnp_book_tint(&galley->look, 0.45));
    pnp_galley_add_space(galley, look->after);

    if (outermost) {
        name_strip(galley, first, block);
        g_array_append_val(galley->headings, first);
    }
}

void pnp_galley_add_title(PnpGalley *galley, const PnpBlock *title, const PnpBlock *subtitle)
{
    double em = galley->look.size;
    if (title != NULL) {
        double scale = CLAMP(galley->frame.width / em / TITLE_MEASURE, SMALLEST_TITLE, LARGEST_TITLE);
        PnpTextStyle style = get_heading_style(galley, scale, TRUE);
        style.line_height = 1.1;
        int first = add_lines(galley, title, &style, TRUE);
        name_strip(galley, first, title);
    }

    if (subtitle != NULL) {
        PnpTextStyle style = galley->frame.style;
        style.size *= 1.2;
        style.italic = TRUE;
        style.align = PNP_ALIGN_START;
        style.hyphenate = FALSE;
        pnp_galley_add_space(galley, 0.2);
        add_lines(galley, subtitle, &style, TRUE);
    }

    add_underline(galley, 0.7 * em, 0.18 * em, galley->look.accent);
    pnp_galley_add_space(galley, 1.5);
}

static gboolean asks_for_contents(const PnpGalley *galley, const PnpBlock *block)
{
    if (block->kind != PNP_BLOCK_PARAGRAPH || galley->has_contents)
        return FALSE;

    /* Other programs write [TOC], or [[_TOC_]], whose underscores are emphasis. */
    static const char *const spellings[] = {"[contents]", "[toc]", "[[toc]]"};
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (g_ascii_strcasecmp(block->rich.text->str, spellings[i]) == 0)
            return TRUE;
    return FALSE;
}

static gboolean asks_for_page(const PnpBlock *block)
{
    const char *words = block->rich.text->str;
    return strcmp(words, "\\newpage") == 0 || strcmp(words, "\\pagebreak") == 0;
}

static void add_paragraph(PnpGalley *galley, const PnpBlock *block)
{
    const char *words = block->rich.text->str;
    if (asks_for_contents(galley, block)) {
        galley->has_contents = TRUE;
        pnp_galley_add_contents(galley);
        return;
    }

    if (asks_for_page(block)) {
        galley->ends_page = TRUE;
        return;
    }

    add_lines(galley, block, &galley->frame.style, FALSE);
    pnp_galley_last_strip(galley)->keep = g_str_has_suffix(words, ":");
    pnp_galley_add_space(galley, galley->frame.paragraph_space);
}

static void indent(PnpGalley *galley, double left, double right)
{
    double beside = pnp_galley_count_narrow_lines(galley, galley->look.size) > 0 ? galley->aside.width : 0;
    if (galley->frame.width - beside - left - right < NARROWEST_FRAME * galley->look.size)
        return;
    galley->frame.x += left;
    galley->frame.width -= left + right;
}

/* Allows no break among @count strips from @first, or as many as come before a figure or the end of the
 * section that @first heads. */
static void keep_together(PnpGalley *galley, int first, int count)
{
    for (int i = first; i < MIN(first + count, (int)galley->strips->len) - 1; i++) {
        PnpStrip *strip = pnp_galley_strip(galley, i);
        const PnpStrip *next = pnp_galley_strip(galley, i + 1);
        gboolean ends_section = next->level > 0 && next->level <= pnp_galley_strip(galley, first)->level;
        if (strip->is_figure || next->is_figure || ends_section)
            return;
        strip->keep = TRUE;
    }
}

/* Sets a call-out or code, and leaves the frame as that has changed it. */
static void fill_panel(PnpGalley *galley, const PnpBlock *block, double right_indent)
{
    PnpBookFrame *frame = &galley->frame;
    gboolean code = block->kind == PNP_BLOCK_CODE;
    indent(galley, (code ? CODE_INDENT : CALL_OUT_INDENT) * galley->look.size, right_indent);
    frame->style = pnp_galley_small_style(galley, code ? CODE_SCALE : CALL_OUT_SCALE);
    frame->style.line_height = PNP_BOOK_LEADING;
    frame->style.align = galley->look.justify && !code ? PNP_ALIGN_JUSTIFY : PNP_ALIGN_START;
    frame->style.hyphenate = galley->look.hyphenate && !code;
    frame->paragraph_space = PNP_BOOK_PARAGRAPH_SPACE;

    int first = (int)galley->strips->len;
    if (code)
        add_lines(galley, block, &frame->style, FALSE);
    else
        add_blocks(galley, block, 0);

    if ((int)galley->strips->len - first <= LONGEST_WHOLE_PANEL)
        keep_together(galley, first, LONGEST_WHOLE_PANEL);
}

static void add_tinted_panel(PnpGalley *galley, const PnpBlock *block)
{
    PnpBookFrame outer = galley->frame;
    double padding = PNP_BOOK_PANEL_PADDING * galley->look.size;
    pnp_galley_add_space(galley, SPACE_BEFORE_PANEL);
    galley->space += padding;

    PnpBookPanelKind kind = block->kind == PNP_BLOCK_CODE ? PNP_BOOK_PANEL_CODE : PNP_BOOK_PANEL_CALL_OUT;
    galley->frame.panel = (PnpBookPanel){kind, (int)galley->strips->len, outer.x, outer.width};
    fill_panel(galley, block, PANEL_RIGHT_INDENT * galley->look.size);
    galley->frame = outer;

    pnp_galley_add_space(galley, BLOCK_SPACE);
    galley->space += padding;
}

/* A panel inside another is only indented. */
static void add_panel(PnpGalley *galley, const PnpBlock *block)
{
    if (galley->frame.panel.kind == PNP_BOOK_PANEL_NONE) {
        add_tinted_panel(galley, block);
        return;
    }

    PnpBookFrame outer = galley->frame;
    pnp_galley_add_space(galley, PNP_BOOK_PARAGRAPH_SPACE);
    fill_panel(galley, block, 0);
    galley->frame = outer;
    pnp_galley_add_space(galley, PNP_BOOK_PARAGRAPH_SPACE);
}

static PnpListMarker make_marker(const PnpGalley *galley, const PnpBlock *list, guint index)
{
    PnpListMarker marker = {.style = galley->frame.style};
    marker.style.color = galley->look.accent;
    marker.style.weight = PNP_BOOK_BOLD;
    marker.style.align = PNP_ALIGN_RIGHT;
    marker.style.valign = PNP_VALIGN_BOTTOM;

    int task = pnp_block_child(list, index)->number;
    const char *label = pnp_block_child(list, index)->label;
    if (label != NULL)
        g_snprintf(marker.text, sizeof marker.text, "%s.", label);
    else if (list->kind == PNP_BLOCK_NUMBERS && task != PNP_TASK_NONE)
        g_snprintf(marker.text, sizeof marker.text, "%d. %s", list->number + (int)index, pnp_task_sign(task));
    else if (list->kind == PNP_BLOCK_NUMBERS)
        g_snprintf(marker.text, sizeof marker.text, "%d.", list->number + (int)index);
    else if (task != PNP_TASK_NONE)
        g_strlcpy(marker.text, pnp_task_sign(task), sizeof marker.text);
    else
        g_strlcpy(marker.text, galley->frame.list_depth % 2 == 1 ? "–" : "•", sizeof marker.text);
    return marker;
}

static void add_item(PnpGalley *galley, const PnpBlock *item, PnpListMarker marker)
{
    g_array_append_val(galley->markers, marker);
    galley->frame.list_depth++;
    add_blocks(galley, item, 0);
    galley->frame.list_depth--;

    /* An empty item still shows its marker. */
    const PnpTextStyle *style = &galley->frame.style;
    if (galley->markers->len > 0)
        pnp_galley_add_strip(galley, style->line_height * style->size, pnp_book_baseline(style));
}

/* The last number is the widest, unless an earlier one has a task's box or a label, or is below zero. */
static double measure_markers(const PnpGalley *galley, const PnpBlock *list)
{
    double width = 0;
    for (guint i = 0; i < list->children->len; i++) {
        const PnpBlock *item = pnp_block_child(list, i);
        if (item->number == PNP_TASK_NONE && item->label == NULL && list->number >= 0 &&
            i + 1 < list->children->len)
            continue;

        PnpListMarker marker = make_marker(galley, list, i);
        double own =
            pnp_label_draw(galley->definition->fonts, NULL, marker.text, &marker.style, (PnpPoint){0, 0});
        width = MAX(width, own);
    }
    return width;
}

/* By the first letter of its first paragraph, as that takes its own direction. */
static gboolean runs_right_to_left(const PnpBlock *block)
{
    while (block->rich.text->len == 0 && block->children->len > 0)
        block = pnp_block_child(block, 0);
    return pnp_rich_runs_right_to_left(&block->rich);
}

/* The mark of direction puts a number's full stop on its left. */
static void mirror_marker(PnpListMarker *marker, double x)
{
    g_autofree char *text = g_strconcat("\u200f", marker->text, NULL);
    g_strlcpy(marker->text, text, sizeof marker->text);
    marker->style.align = PNP_ALIGN_LEFT;
    marker->x = x;
}

static void add_list(PnpGalley *galley, const PnpBlock *list)
{
    PnpBookFrame outer = galley->frame;
    double em = outer.style.size, gap = MARKER_GAP * em;
    if (pnp_galley_keeps_next(galley))
        galley->space = MIN(galley->space, SPACE_AFTER_LEAD_IN * em);

    gboolean mirrored = runs_right_to_left(list);
    double room = MAX(measure_markers(galley, list) + gap, LEAST_LIST_INDENT * em);
    indent(galley, mirrored ? 0 : room, mirrored ? room : 0);
    galley->frame.paragraph_space = list->loose ? LOOSE_SPACE : TIGHT_SPACE;

    for (guint i = 0; i < list->children->len; i++) {
        PnpListMarker marker = make_marker(galley, list, i);
        marker.x = galley->frame.x - gap;
        if (mirrored)
            mirror_marker(&marker, galley->frame.x + galley->frame.width + gap);
        add_item(galley, pnp_block_child(list, i), marker);
    }

    galley->frame = outer;
    pnp_galley_add_space(galley, outer.paragraph_space);
}

static void add_rule(PnpGalley *galley)
{
    const PnpBookFrame *frame = &galley->frame;
    double em = galley->look.size;
    PnpStrip *strip = pnp_galley_add_strip(galley, em, em);
    pnp_list_fill_rect(strip->list,
                       (PnpRect){frame->x + frame->width * 0.35, em / 2, frame->width * 0.3, 0.6},
                       pnp_book_tint(&galley->look, 0.6));
    pnp_galley_add_space(galley, PNP_BOOK_PARAGRAPH_SPACE);
}

/* Only running text stands beside a figure. */
static gboolean may_pass_figure(const PnpGalley *galley, const PnpBlock *block)
{
    if (block->kind == PNP_BLOCK_PARAGRAPH)
        return !asks_for_contents(galley, block) && !asks_for_page(block);
    return block->kind == PNP_BLOCK_BULLETS || block->kind == PNP_BLOCK_NUMBERS;
}

static void add_block(PnpGalley *galley, const PnpBlock *block, gboolean outermost)
{
    if (!may_pass_figure(galley, block))
        pnp_galley_end_aside(galley);
    pnp_galley_note_target(galley, block);

    switch (block->kind) {
    case PNP_BLOCK_HEADING:
        add_heading(galley, block, outermost);
        break;
    case PNP_BLOCK_QUOTE:
    case PNP_BLOCK_CODE:
        add_panel(galley, block);
        break;
    case PNP_BLOCK_BULLETS:
    case PNP_BLOCK_NUMBERS:
        add_list(galley, block);
        break;
    case PNP_BLOCK_RULE:
        add_rule(galley);
        break;
    case PNP_BLOCK_TABLE:
        pnp_galley_add_table(galley, block);
        break;
    case PNP_BLOCK_FIGURES:
        pnp_galley_add_figures(galley, block);
        break;
    case PNP_BLOCK_PAGE_BREAK:
        galley->ends_page = TRUE;
        break;
    default:
        add_paragraph(galley, block);
    }
}

/* Returns whether @figures now stand at the side of @text, which is set next. */
static gboolean set_aside(PnpGalley *galley, const PnpBlock *figures, const PnpBlock *text)
{
    if (pnp_figures_get_side(figures) == PNP_ALIGN_START || !may_pass_figure(galley, text))
        return FALSE;

    pnp_galley_end_aside(galley);
    return pnp_galley_start_aside(galley, figures);
}

static void add_blocks(PnpGalley *galley, const PnpBlock *parent, guint first)
{
    gboolean has_aside = FALSE;
    for (guint i = first; i < parent->children->len; i++) {
        const PnpBlock *block = pnp_block_child(parent, i);
        const PnpBlock *next = i + 1 < parent->children->len ? pnp_block_child(parent, i + 1) : NULL;

        if (next != NULL && next->shares_paragraph && set_aside(galley, next, block)) {
            has_aside = TRUE;
            add_block(galley, block, FALSE);
            i++;
        } else if (next != NULL && block->kind == PNP_BLOCK_FIGURES && !block->shares_paragraph &&
                   set_aside(galley, block, next)) {
            has_aside = TRUE;
        } else {
            add_block(galley, block, parent == galley->document);
        }
    }

    if (has_aside)
        pnp_galley_end_aside(galley);
}

void pnp_galley_add_document(PnpGalley *galley, const PnpBlock *document, guint first)
{
    galley->document = document;
    galley->first_block = first;
    add_blocks(galley, document, first);
    pnp_galley_note_target(galley, document); /* an id at its very end */

    for (guint i = 0; i < galley->headings->len; i++)
        keep_together(galley, g_array_index(galley->headings, int, i), 1 + LINES_UNDER_HEADING);
}
