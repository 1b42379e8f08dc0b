/* Aligns lines of text and draws them, as few and long glyph runs as their faces allow. */
#include "text/layout.h"

#include "text/glyphs.h"

#include <math.h>

/* In ems. */
#define RULE_WIDTH 0.055
#define UNDERLINE_DROP 0.11
#define STRIKE_RISE 0.31
#define MAX_LETTER_STRETCH 0.25F
/* The frame round the name of a missing icon. */
#define BOX_RISE 0.85F
#define BOX_DROP 0.25F

#define GAP_INK_COLOR 0x9c2a2a
#define GAP_GROUND_COLOR 0xf6eeee

/* An item of the line that is being drawn. */
typedef struct {
    const PnpItem *item;
    float x, width; /* in ems from the line's origin */
} Slot;

typedef struct {
    const PnpText *text;
    PnpList *list;
    double size;
    PnpPoint origin;
    Slot *slots; /* in reading order */
    int count;
} Setter;

static PnpRect ink_rect(const Setter *setter, PnpInk ink)
{
    return (PnpRect){setter->origin.x + ink.left * setter->size, setter->origin.y + ink.top * setter->size,
                     (ink.right - ink.left) * setter->size, (ink.bottom - ink.top) * setter->size};
}

/* Widens the spaces, or in a line without any, such as Chinese, the places where it could have broken. */
static void justify(Setter *setter, float slack)
{
    int first = 0;
    while (first < setter->count && (setter->slots[first].item->kind == PNP_ITEM_SPACE ||
                                     setter->slots[first].item->emphasis & PNP_HANGING))
        first++;

    int spaces = 0, breaks = 0;
    for (int i = first; i < setter->count - 1; i++) {
        if (setter->slots[i].item->kind == PNP_ITEM_SPACE)
            spaces++;
        if (setter->slots[i].item->break_after)
            breaks++;
    }

    for (int i = first; i < setter->count - 1; i++) {
        Slot *slot = &setter->slots[i];
        if (slot->item->kind == PNP_ITEM_SPACE)
            slot->width += slack / (float)spaces;
        else if (spaces == 0 && slot->item->break_after)
            slot->width += MIN(slack / (float)breaks, MAX_LETTER_STRETCH);
    }
}

/* Rule L2 of Unicode's bidirectional algorithm: places the slots of at least @level from @x, and returns
 * where they end. An odd level takes its parts in reverse. */
static float place_slots(Slot *slots, int count, int level, float x)
{
    int step = level % 2 ? -1 : 1;
    for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
        if (slots[i].item->level <= level) {
            slots[i].x = x;
            x += slots[i].width;
            continue;
        }

        int from = i;
        while (i + step >= 0 && i + step < count && slots[i + step].item->level > level)
            i += step;
        x = place_slots(slots + MIN(from, i), ABS(i - from) + 1, level + 1, x);
    }
    return x;
}

/* How far to move a stretch so that it lies between 0 and @room, where it can. */
static double shift_inside(double from, double to, double room)
{
    if (to < from || to - from > room + 0.01)
        return 0;
    return from < 0 ? -from : MIN(room - to, 0);
}

/* Returns where the line starts, in a box of @width points. */
static double arrange(Setter *setter, const PnpLine *line, double width)
{
    const PnpText *text = setter->text;
    PnpAlign align = text->style.align;
    float slack = (float)(width / setter->size) - line->indent - line->width;
    if (align == PNP_ALIGN_JUSTIFY && !line->ends_paragraph && slack > 0)
        justify(setter, slack);
    double length = (place_slots(setter->slots, setter->count, 0, 0) - text->letter_spacing) * setter->size;

    double indent = line->indent * setter->size, x = (width - length) / 2;
    if (align == PNP_ALIGN_START || align == PNP_ALIGN_JUSTIFY)
        align = line->right_to_left ? PNP_ALIGN_RIGHT : PNP_ALIGN_LEFT;
    if (align == PNP_ALIGN_LEFT)
        x = line->right_to_left ? 0 : indent;
    else if (align == PNP_ALIGN_RIGHT)
        x = width - length - (line->right_to_left ? indent : 0);

    /* The tail of a J or an italic f would reach out of the box. */
    PnpInk ink = PNP_NO_INK;
    for (int i = 0; i < setter->count; i++)
        pnp_ink_add(&ink, pnp_item_ink(text, setter->slots[i].item), 1, setter->slots[i].x, 0);
    return x + shift_inside(x + ink.left * setter->size, x + ink.right * setter->size, width);
}

static void add_run(const Setter *setter, PnpGlyphRun *run, const PnpSegment *kind, PnpInk ink)
{
    const PnpTextStyle *style = &setter->text->style;
    if (style->outline_width > 0 && style->outline_color.alpha > 0) {
        run->outline_color = style->outline_color;
        run->outline_width = 2 * style->outline_width;
    } else if (kind->thicken) {
        run->outline_color = style->color;
        run->outline_width = PNP_THICKENING * setter->size;
    }

    PnpRect bounds = pnp_rect_grow(ink_rect(setter, ink), MAX(style->outline_width, 0));
    if (!kind->slant) {
        pnp_glyphs_draw(setter->list, run, bounds);
        return;
    }

    /* The ink was measured slanted, and the group will slant it again. */
    bounds.x += ink.bottom * PNP_SLANT * setter->size;
    bounds.width = MAX(bounds.width - bounds.height * PNP_SLANT, 0);

    g_autoptr(PnpList) upright = pnp_list_new();
    upright->origin = setter->list->origin;
    pnp_glyphs_draw(upright, run, bounds);
    pnp_list_place(setter->list, upright, (PnpMatrix){1, 0, -PNP_SLANT, 1, PNP_SLANT * setter->origin.y, 0});
}

static void copy_glyphs(const Setter *setter, const Slot *slot, int text_offset, PnpGlyph *out)
{
    const PnpSegment *segment = slot->item->segment;
    float x = slot->x, size = (float)setter->size;
    for (int i = 0; i < segment->glyph_count; i++) {
        const PnpGlyph *glyph = &segment->glyphs[i];
        if (i > 0 && segment->letter_count > 0 && glyph->cluster != glyph[-1].cluster)
            x += setter->text->letter_spacing;
        out[i] = (PnpGlyph){glyph->id, glyph->cluster + text_offset, (x + glyph->x) * size, glyph->y * size};
    }
}

static void draw_glyphs(const Setter *setter, const Slot *slots, int count)
{
    PnpGlyphRun run = {.font = &slots->item->segment->face->font,
                       .size = setter->size,
                       .color = setter->text->style.color,
                       .origin = setter->origin};

    PnpInk ink = PNP_NO_INK;
    int room = 0;
    for (int i = 0; i < count; i++) {
        run.glyph_count += slots[i].item->segment->glyph_count;
        room += slots[i].item->segment->text_length;
        pnp_ink_add(&ink, pnp_item_ink(setter->text, slots[i].item), 1, slots[i].x, 0);
    }
    if (ink.left > ink.right)
        return;

    g_autofree PnpGlyph *glyphs = g_malloc(run.glyph_count * sizeof(PnpGlyph) + room + 1);
    char *text = (char *)(glyphs + run.glyph_count);
    for (int i = 0, done = 0; i < count; i++) {
        const PnpSegment *segment = slots[i].item->segment;
        int at = slots->item->level % 2 ? run.glyph_count - done - segment->glyph_count : done;
        copy_glyphs(setter, &slots[i], run.text_length, glyphs + at);
        done += segment->glyph_count;

        memcpy(text + run.text_length, segment->text, segment->text_length);
        if (segment->glyph_count > 0)
            run.text_length += segment->text_length;
    }
    text[run.text_length] = '\0';

    run.glyphs = glyphs;
    run.text = text;
    add_run(setter, &run, slots->item->segment, ink);
}

static gboolean share_run(const PnpItem *a, const PnpItem *b)
{
    return b->segment != NULL && a->segment->face == b->segment->face && a->level == b->level &&
           a->segment->thicken == b->segment->thicken && a->segment->slant == b->segment->slant;
}

static void draw_frame(const Setter *setter, PnpInk ink)
{
    g_auto(PnpPath) path = {0};
    double width = RULE_WIDTH * setter->size;
    pnp_path_rect(&path, pnp_rect_grow(ink_rect(setter, ink), -width / 2), 0);
    pnp_list_stroke(setter->list, &path, setter->text->style.color, width);
}

/* Its text is part of the picture, and too small for preflight to judge. */
static void draw_drawing(const PnpDrawing *drawing, PnpList *list, PnpRect rect)
{
    PnpGroup group = pnp_group(drawing->list, pnp_matrix_between(pnp_rect_of_size(drawing->size), rect));
    group.checked = TRUE;
    pnp_list_add_group(list, &group);
}

static void draw_art(const Setter *setter, const PnpArt *art, PnpRect rect)
{
    PnpList *list = setter->list;
    PnpOpRole outer = list->role;
    if (outer == PNP_NO_ROLE)
        list->role = PNP_AS_ICON;

    pnp_art_draw(art, list, rect, setter->text->style.color, FALSE);
    list->role = outer;
}

/* An icon, or the box that stands for a missing glyph. */
static void draw_without_face(const Setter *setter, const Slot *slot)
{
    PnpInk ink = PNP_NO_INK;
    pnp_ink_add(&ink, pnp_item_ink(setter->text, slot->item), 1, slot->x, 0);

    const PnpIcon *icon = slot->item->icon;
    if (icon == NULL)
        draw_frame(setter, ink);
    else if (icon->art != NULL)
        draw_art(setter, icon->art, ink_rect(setter, ink));
    else
        draw_drawing(icon->drawing, setter->list, ink_rect(setter, ink));
}

static void draw_slots(const Setter *setter)
{
    int first = 0;
    while (first < setter->count) {
        const Slot *slot = &setter->slots[first];
        int end = first + 1;

        if (slot->item->icon == NULL && slot->item->segment->face != NULL) {
            while (end < setter->count && share_run(slot->item, setter->slots[end].item))
                end++;
            draw_glyphs(setter, slot, end - first);
        } else {
            draw_without_face(setter, slot);
        }
        first = end;
    }
}

/* Decorates each unbroken stretch that has @emphasis; 0 is the whole line, which is underlined. */
static void decorate(const Setter *setter, unsigned emphasis)
{
    float top = emphasis == PNP_STRIKE ? -STRIKE_RISE : UNDERLINE_DROP;
    PnpInk band =
        emphasis == PNP_BOXED ? (PnpInk){0, -BOX_RISE, 0, BOX_DROP} : (PnpInk){0, top, 0, top + RULE_WIDTH};

    for (int i = 0; i < setter->count; i++) {
        PnpInk ink = PNP_NO_INK;
        for (; i < setter->count && (setter->slots[i].item->emphasis & emphasis) == emphasis; i++) {
            band.right = MAX(setter->slots[i].width, 0);
            pnp_ink_add(&ink, band, 1, setter->slots[i].x, 0);
        }

        if (ink.left < ink.right && emphasis == PNP_BOXED)
            draw_frame(setter, ink);
        else if (ink.left < ink.right)
            pnp_list_fill_rect(setter->list, ink_rect(setter, ink), setter->text->style.color);
    }
}

/* Its slots are the caller's to free. */
static Setter set_line(const PnpText *text, int index, PnpList *list, PnpPoint at, double width)
{
    const PnpLine *line = &g_array_index(text->lines, PnpLine, index);
    Setter setter = {text, list, text->metrics.size, at, g_new(Slot, line->end - line->first + 1), 0};
    for (int i = line->first; i < line->end; i++) {
        const PnpItem *item = &g_array_index(text->items, PnpItem, i);
        if (pnp_item_shows(item, i, line->end))
            setter.slots[setter.count++] = (Slot){item, 0, item->width};
    }

    setter.origin.x += arrange(&setter, line, width);
    return setter;
}

PnpRect pnp_text_find_items(const PnpText *text, int index, double width, int first, int end)
{
    Setter setter = set_line(text, index, NULL, (PnpPoint){0, 0}, width);
    PnpInk ink = PNP_NO_INK;
    for (const Slot *slot = setter.slots; slot < setter.slots + setter.count; slot++) {
        gssize item = slot->item - (const PnpItem *)text->items->data;
        if (item >= first && item < end)
            pnp_ink_add(&ink, (PnpInk){0, -BOX_RISE, slot->width, BOX_DROP}, 1, slot->x, 0);
    }

    g_free(setter.slots);
    return ink.left < ink.right ? ink_rect(&setter, ink) : PNP_NO_RECT;
}

void pnp_text_draw_line(const PnpText *text, int index, PnpList *list, PnpPoint at, double width)
{
    Setter setter = set_line(text, index, list, at, width);
    unsigned emphasis = 0;
    for (int i = 0; i < setter.count; i++)
        emphasis |= setter.slots[i].item->emphasis;

    draw_slots(&setter);

    if (text->style.underline)
        decorate(&setter, 0);
    else if (emphasis & PNP_UNDERLINE)
        decorate(&setter, PNP_UNDERLINE);
    if (emphasis & PNP_STRIKE)
        decorate(&setter, PNP_STRIKE);
    if (emphasis & PNP_BOXED)
        decorate(&setter, PNP_BOXED);
    g_free(setter.slots);
}

void pnp_text_draw(const PnpText *text, PnpList *list, PnpRect box)
{
    const PnpTextMetrics *metrics = &text->metrics;
    double width = isfinite(box.width) ? box.width : metrics->extent.width;
    double height = isfinite(box.height) ? box.height : metrics->extent.height;

    /* Capitals lie in the middle of their line, so centring the lines centres the capitals. */
    double baseline = (text->style.line_height + text->cap_height) / 2 * metrics->size;
    if (text->style.valign != PNP_VALIGN_TOP)
        baseline += (height - metrics->extent.height) / (text->style.valign == PNP_VALIGN_MIDDLE ? 2 : 1);
    baseline += shift_inside(baseline + text->ink.top * metrics->size,
                             baseline + text->ink.bottom * metrics->size, height);

    for (int i = 0; i < metrics->line_count; i++) {
        double y = box.y + baseline + g_array_index(text->lines, PnpLine, i).baseline * metrics->size;
        pnp_text_draw_line(text, i, list, (PnpPoint){box.x, y}, width);
    }
}

double pnp_label_draw(const PnpFonts *fonts, PnpList *list, const char *text, const PnpTextStyle *style,
                      PnpPoint at)
{
    g_autofree char *unified = pnp_unify_line_ends(text);
    g_autofree char *line = g_strdelimit(g_strdup(unified != NULL ? unified : text), "\n", ' ');
    g_autoptr(PnpText) label = pnp_text_new(fonts, line, style, (PnpSize){INFINITY, INFINITY}, (PnpPlace){0});
    double width = label->metrics.extent.width, cap_height = label->cap_height * label->metrics.size;
    if (list == NULL || label->metrics.line_count == 0)
        return width;

    if (style->align == PNP_ALIGN_RIGHT)
        at.x -= width;
    else if (style->align == PNP_ALIGN_CENTER)
        at.x -= width / 2;

    if (style->valign == PNP_VALIGN_TOP)
        at.y += cap_height;
    else if (style->valign == PNP_VALIGN_MIDDLE)
        at.y += cap_height / 2;

    pnp_text_draw_line(label, 0, list, at, width);
    return width;
}

void pnp_gap_draw(const PnpFonts *fonts, PnpList *list, PnpRect box, const char *label)
{
    PnpColor ink = pnp_color_hex(GAP_INK_COLOR);
    g_auto(PnpPath) frame = {0};
    pnp_path_rect(&frame, pnp_rect_grow(box, -MIN(0.25, MIN(box.width, box.height) / 2)), 0);
    pnp_list_add_path(list, &frame, &(PnpFill){.color = pnp_color_hex(GAP_GROUND_COLOR)},
                      &(PnpStroke){.color = ink, .width = 0.5, .dash_count = 2, .dashes = {2, 2}});

    PnpTextStyle style = {
        .size = 8, .min_size = 6, .color = ink, .align = PNP_ALIGN_CENTER, .valign = PNP_VALIGN_MIDDLE};
    PnpSize room = {box.width - 2, box.height - 2};
    g_autoptr(PnpText) text = pnp_text_new(fonts, label, &style, room, (PnpPlace){0});

    g_autoptr(PnpList) words = pnp_list_new();
    pnp_text_draw(text, words, (PnpRect){box.x + 1, box.y + 1, room.width, room.height});
    pnp_list_place_within(list, words, PNP_IDENTITY, &frame);
}
