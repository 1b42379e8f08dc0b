/* Sets headings, paragraphs, lists, call-outs and code as strips. Spaces are in body font sizes. */
#include "kinds/rulebook/galley.h"

#include "base/length.h"

#include <math.h>

#define PARAGRAPH_SPACE 0.6
#define TIGHT_SPACE 0.22
#define BLOCK_SPACE 1.0
#define NARROWEST_FRAME 9     /* deeper nesting indents no further */
#define LONGEST_WHOLE_PANEL 6 /* in lines */
#define LINES_UNDER_HEADING 3

typedef struct {
    char text[16];
    double right;
    PnpTextStyle style;
} Marker;

static const struct {
    double size, before, after;
    gboolean accented, ruled, italic;
} heading_looks[] = {{2.1, 2.6, 0.9, TRUE, TRUE, FALSE},
                     {1.6, 2.0, 0.7, TRUE, TRUE, FALSE},
                     {1.22, 1.2, 0.25, FALSE, FALSE, FALSE},
                     {1.08, 1.0, 0.2, FALSE, FALSE, TRUE}};

static void add_blocks(PnpGalley *galley, const PnpBlock *parent, guint first);

static void clear_strip(gpointer strip)
{
    pnp_list_unref(((PnpStrip *)strip)->list);
}

void pnp_galley_init(PnpGalley *galley, const PnpDefinition *definition, const PnpBookLook *look,
                     PnpSize column)
{
    *galley = (PnpGalley){.definition = definition,
                          .context = definition->context,
                          .look = *look,
                          .column = column,
                          .frame = {.width = column.width,
                                    .style = {.font = look->font,
                                              .size = look->size,
                                              .color = PNP_BLACK,
                                              .line_height = PNP_BOOK_LEADING,
                                              .language = look->language},
                                    .paragraph_space = PARAGRAPH_SPACE},
                          .strips = g_array_new(FALSE, FALSE, sizeof(PnpStrip)),
                          .headings = g_array_new(FALSE, FALSE, sizeof(int)),
                          .contents = g_array_new(FALSE, FALSE, sizeof(PnpContentsLine)),
                          .markers = g_array_new(FALSE, FALSE, sizeof(Marker)),
                          .figures = pnp_figures_new(&definition->load)};
    g_array_set_clear_func(galley->strips, clear_strip);
}

void pnp_galley_clear(PnpGalley *galley)
{
    g_array_unref(galley->strips);
    g_array_unref(galley->headings);
    g_array_unref(galley->contents);
    g_array_unref(galley->markers);
    pnp_figures_free(galley->figures);
    pnp_arena_clear(&galley->arena);
}

double pnp_book_baseline(const PnpTextStyle *style)
{
    return (style->line_height + 0.68) / 2 * style->size;
}

PnpColor pnp_book_tint(const PnpBookLook *look, double share)
{
    PnpColor tint = look->accent;
    float paper = tint.space == PNP_RGB ? 1 : 0;
    for (int i = 0; i < (tint.space == PNP_RGB ? 3 : 4); i++)
        tint.value[i] = paper + (tint.value[i] - paper) * (float)share;
    if (tint.space == PNP_SPOT) {
        tint.space = PNP_CMYK;
        tint.spot = NULL;
    }
    return tint;
}

PnpTextStyle pnp_galley_small_style(const PnpGalley *galley, double scale)
{
    return (PnpTextStyle){.size = galley->look.size * scale,
                          .color = PNP_BLACK,
                          .line_height = 1.36,
                          .language = galley->look.language};
}

void pnp_galley_add_space(PnpGalley *galley, double ems)
{
    galley->space = MAX(galley->space, ems * galley->look.size);
}

static PnpStrip *get_last_strip(const PnpGalley *galley)
{
    return galley->strips->len > 0 ? pnp_galley_strip(galley, (int)galley->strips->len - 1) : NULL;
}

PnpStrip *pnp_galley_add_strip(PnpGalley *galley, double height, double baseline)
{
    PnpStrip strip = {.list = pnp_list_new(),
                      .height = height,
                      .space_before = galley->space,
                      .panel = galley->frame.panel};
    for (guint i = 0; i < galley->markers->len; i++) {
        const Marker *marker = &g_array_index(galley->markers, Marker, i);
        pnp_label_draw(galley->definition->fonts, strip.list, marker->text, &marker->style,
                       (PnpPoint){marker->right, baseline});
    }
    g_array_set_size(galley->markers, 0);
    galley->space = 0;
    g_array_append_val(galley->strips, strip);
    return get_last_strip(galley);
}

PnpText *pnp_galley_set_text(const PnpGalley *galley, const PnpBlock *block, const PnpTextStyle *style,
                             double width)
{
    PnpPlace place = {galley->context->diags, block->span, NULL};
    PnpTextStyle wrapping = *style;
    wrapping.break_words = TRUE;
    PnpText *text = pnp_text_new_rich(galley->definition->fonts, &block->rich, &wrapping,
                                      (PnpSize){width, INFINITY}, place);
    double overflow = pnp_text_get_metrics(text)->overflow.width;
    if (overflow > 0)
        pnp_warning(place, "text-overflow", "use a smaller font-size, a wider page or fewer columns",
                    "this text is %s mm wider than its column", pnp_mm(overflow).text);
    return text;
}

/* A strip a line. Neither the first line nor the last is left alone. Returns the first strip's index. */
static int add_lines(PnpGalley *galley, const PnpBlock *block, const PnpTextStyle *style, gboolean keep_all)
{
    const PnpBookFrame *frame = &galley->frame;
    g_autoptr(PnpText) text = pnp_galley_set_text(galley, block, style, frame->width);
    int first = (int)galley->strips->len, count = pnp_text_get_metrics(text)->line_count;
    double baseline = pnp_book_baseline(style);
    for (int i = 0; i < MAX(count, 1); i++) {
        PnpStrip *strip = pnp_galley_add_strip(galley, style->line_height * style->size, baseline);
        strip->list->origin = &block->span;
        strip->keep = keep_all || (i < count - 1 && (i == 0 || i == count - 2));
        if (i < count)
            pnp_text_draw_line(text, i, strip->list, (PnpPoint){frame->x, baseline}, frame->width);
    }
    return first;
}

/* Under the last strip, as part of it. */
static void add_underline(PnpGalley *galley, double gap, double width, PnpColor color)
{
    PnpStrip *strip = get_last_strip(galley);
    pnp_list_fill_rect(strip->list,
                       (PnpRect){galley->frame.x, strip->height + gap, galley->frame.width, width}, color);
    strip->height += gap + width;
}

static PnpTextStyle get_heading_style(const PnpGalley *galley, double scale, gboolean accented)
{
    const PnpBookLook *look = &galley->look;
    return (PnpTextStyle){.font = look->heading_font,
                          .size = look->size * scale,
                          .weight = 700,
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
    int rank = MIN(block->number, (int)G_N_ELEMENTS(heading_looks)) - 1;
    PnpTextStyle style = get_heading_style(galley, heading_looks[rank].size, heading_looks[rank].accented);
    style.italic = heading_looks[rank].italic;
    const PnpStrip *before = get_last_strip(galley);
    if (before == NULL || before->level == 0)
        pnp_galley_add_space(galley, heading_looks[rank].before);
    int first = add_lines(galley, block, &style, TRUE);
    if (heading_looks[rank].ruled)
        add_underline(galley, 0.15 * galley->look.size, 0.5, pnp_book_tint(&galley->look, 0.45));
    if (outermost) {
        name_strip(galley, first, block);
        g_array_append_val(galley->headings, first);
    }
    pnp_galley_add_space(galley, heading_looks[rank].after);
}

void pnp_galley_add_title(PnpGalley *galley, const PnpBlock *title, const PnpBlock *subtitle)
{
    PnpTextStyle style =
        get_heading_style(galley, CLAMP(galley->frame.width / galley->look.size / 12, 1.7, 3), TRUE);
    style.line_height = 1.1;
    if (title != NULL)
        name_strip(galley, add_lines(galley, title, &style, TRUE), title);
    if (subtitle != NULL) {
        style = galley->frame.style;
        style.size *= 1.2;
        style.italic = TRUE;
        pnp_galley_add_space(galley, 0.2);
        add_lines(galley, subtitle, &style, TRUE);
    }
    add_underline(galley, 0.7 * galley->look.size, 0.18 * galley->look.size, galley->look.accent);
    pnp_galley_add_space(galley, 1.5);
}

static void add_paragraph(PnpGalley *galley, const PnpBlock *block)
{
    const char *words = block->rich.text->str;
    if (strcmp(words, "[contents]") == 0 && !galley->has_contents) {
        galley->has_contents = TRUE;
        pnp_galley_add_contents(galley);
        return;
    }
    add_lines(galley, block, &galley->frame.style, FALSE);
    get_last_strip(galley)->keep = g_str_has_suffix(words, ":");
    pnp_galley_add_space(galley, galley->frame.paragraph_space);
}

static void indent(PnpGalley *galley, double left, double right)
{
    if (galley->frame.width - left - right < NARROWEST_FRAME * galley->look.size)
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

/* A panel inside another is only indented. */
static void add_panel(PnpGalley *galley, const PnpBlock *block)
{
    PnpBookFrame outer = galley->frame, *frame = &galley->frame;
    gboolean code = block->kind == PNP_BLOCK_CODE, tinted = outer.panel.kind == PNP_BOOK_PANEL_NONE;
    double padding = tinted ? PNP_BOOK_PANEL_PADDING * galley->look.size : 0;
    pnp_galley_add_space(galley, tinted ? 0.8 : PARAGRAPH_SPACE);
    galley->space += padding;
    if (tinted)
        frame->panel = (PnpBookPanel){code ? PNP_BOOK_PANEL_CODE : PNP_BOOK_PANEL_CALL_OUT,
                                      (int)galley->strips->len, frame->x, frame->width};
    indent(galley, (code ? 0.8 : 1.1) * galley->look.size, tinted ? 0.8 * galley->look.size : 0);
    frame->style = pnp_galley_small_style(galley, code ? 0.84 : 0.92);
    frame->style.line_height = PNP_BOOK_LEADING;
    frame->paragraph_space = PARAGRAPH_SPACE;
    int first = (int)galley->strips->len;
    if (code)
        add_lines(galley, block, &frame->style, FALSE);
    else
        add_blocks(galley, block, 0);
    if ((int)galley->strips->len - first <= LONGEST_WHOLE_PANEL)
        keep_together(galley, first, LONGEST_WHOLE_PANEL);
    *frame = outer;
    pnp_galley_add_space(galley, tinted ? BLOCK_SPACE : PARAGRAPH_SPACE);
    galley->space += padding;
}

static Marker make_marker(const PnpGalley *galley, const PnpBlock *list, guint index)
{
    Marker marker = {.style = galley->frame.style};
    marker.style.color = galley->look.accent;
    marker.style.weight = 700;
    marker.style.align = PNP_ALIGN_RIGHT;
    marker.style.valign = PNP_VALIGN_BOTTOM;
    if (list->kind == PNP_BLOCK_NUMBERS)
        g_snprintf(marker.text, sizeof marker.text, "%u.", list->number + index);
    else
        g_strlcpy(marker.text, galley->frame.list_depth % 2 ? "–" : "•", sizeof marker.text);
    return marker;
}

static void add_list(PnpGalley *galley, const PnpBlock *list)
{
    PnpBookFrame outer = galley->frame;
    double em = outer.style.size, gap = 0.55 * em;
    Marker widest = make_marker(galley, list, list->children->len - 1);
    double room =
        pnp_label_draw(galley->definition->fonts, NULL, widest.text, &widest.style, (PnpPoint){0, 0});
    if (galley->strips->len > 0 && get_last_strip(galley)->keep)
        galley->space = MIN(galley->space, 0.4 * em);
    indent(galley, MAX(room + gap, 1.45 * em), 0);
    galley->frame.paragraph_space = list->loose ? 0.45 : TIGHT_SPACE;
    for (guint i = 0; i < list->children->len; i++) {
        Marker marker = make_marker(galley, list, i);
        marker.right = galley->frame.x - gap;
        g_array_append_val(galley->markers, marker);
        galley->frame.list_depth++;
        add_blocks(galley, pnp_block_child(list, i), 0);
        galley->frame.list_depth--;
        if (galley->markers->len > 0)
            pnp_galley_add_strip(galley, outer.style.line_height * em, pnp_book_baseline(&outer.style));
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
    pnp_galley_add_space(galley, PARAGRAPH_SPACE);
}

static void add_blocks(PnpGalley *galley, const PnpBlock *parent, guint first)
{
    for (guint i = first; i < parent->children->len; i++) {
        const PnpBlock *block = pnp_block_child(parent, i);
        switch (block->kind) {
        case PNP_BLOCK_HEADING:
            add_heading(galley, block, parent == galley->document);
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
        default:
            add_paragraph(galley, block);
        }
    }
}

void pnp_galley_add_document(PnpGalley *galley, const PnpBlock *document, guint first)
{
    galley->document = document;
    galley->first_block = first;
    add_blocks(galley, document, first);
    for (guint i = 0; i < galley->headings->len; i++)
        keep_together(galley, g_array_index(galley->headings, int, i), 1 + LINES_UNDER_HEADING);
}
