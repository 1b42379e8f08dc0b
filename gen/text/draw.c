/* Aligns lines of text and draws them, as few and long glyph runs as their faces allow. */
#include "text/setter.h"

#include "text/glyphs.h"
#include "text/icon.h"

#include <math.h>

/* In ems. */
#define RULE_WIDTH 0.055
#define UNDERLINE_DROP 0.11
#define STRIKE_RISE 0.31
#define MAX_LETTER_STRETCH 0.25F
/* The frame round the name of a missing icon. */
#define BOX_RISE 0.85F
#define BOX_DROP 0.25F

static PnpRect ink_rect(const PnpSetter *setter, PnpInk ink)
{
    return (PnpRect){setter->origin.x + ink.left * setter->size, setter->origin.y + ink.top * setter->size,
                     (ink.right - ink.left) * setter->size, (ink.bottom - ink.top) * setter->size};
}

/* Widens the spaces, or in a line without any, such as Chinese, the places where it could have broken. */
static void justify(PnpSetter *setter, float slack)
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
        PnpLineSlot *slot = &setter->slots[i];
        if (slot->item->kind == PNP_ITEM_SPACE)
            slot->width += slack / (float)spaces;
        else if (spaces == 0 && slot->item->break_after)
            slot->width += MIN(slack / (float)breaks, MAX_LETTER_STRETCH);
    }
}

/* Rule L2 of Unicode's bidirectional algorithm: places the slots of at least @level from @x, and returns
 * where they end. An odd level takes its parts in reverse. */
static float place_slots(PnpLineSlot *slots, int count, int level, float x)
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
static double arrange(PnpSetter *setter, const PnpLine *line, double width)
{
    const PnpText *text = setter->text;
    PnpAlign align = text->style.align;
    float slack = (float)(width / setter->size) - line->indent - line->width;
    if (align == PNP_ALIGN_JUSTIFY && !line->ends_paragraph && slack > 0)
        justify(setter, slack);
    float last_spacing =
        setter->count > 0 ? setter->slots[setter->count - 1].item->setting->letter_spacing : 0;
    double length = (place_slots(setter->slots, setter->count, 0, 0) - last_spacing) * setter->size;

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
        pnp_ink_add(&ink, pnp_item_ink(setter->slots[i].item), 1, setter->slots[i].x, 0);
    return x + shift_inside(x + ink.left * setter->size, x + ink.right * setter->size, width);
}

static void add_run(const PnpSetter *setter, PnpGlyphRun *run, const PnpItem *first, PnpInk ink)
{
    const PnpSetting *setting = first->setting;
    if (setting->outline_width > 0 && setting->outline_color.alpha > 0) {
        run->outline_color = setting->outline_color;
        run->outline_width = 2 * setting->outline_width;
    } else if (first->segment->thicken) {
        run->outline_color = setting->color;
        run->outline_width = PNP_THICKENING * run->size;
    }

    PnpRect bounds = pnp_rect_grow(ink_rect(setter, ink), MAX(setting->outline_width, 0));
    if (!first->segment->slant && setting->rise == 0) {
        pnp_glyphs_draw(setter->list, run, bounds);
        return;
    }

    g_autoptr(PnpList) upright = pnp_list_new();
    upright->origin = setter->list->origin;
    PnpGroup group = pnp_group(upright, PNP_IDENTITY);
    group.checked = setting->rise != 0; /* raised letters are small on purpose */
    if (first->segment->slant) {
        /* The ink was measured slanted, and the group will slant it again. */
        bounds.x += (ink.bottom + setting->rise) * PNP_SLANT * setter->size;
        bounds.width = MAX(bounds.width - bounds.height * PNP_SLANT, 0);
        group.matrix = (PnpMatrix){1, 0, -PNP_SLANT, 1, PNP_SLANT * run->origin.y, 0};
    }
    pnp_glyphs_draw(upright, run, bounds);
    pnp_list_add_group(setter->list, &group);
}

static void copy_glyphs(const PnpSetter *setter, const PnpLineSlot *slot, int text_offset, PnpGlyph *out)
{
    const PnpSegment *segment = slot->item->segment;
    const PnpSetting *setting = slot->item->setting;
    float x = slot->x, size = (float)setter->size;
    for (int i = 0; i < segment->glyph_count; i++) {
        const PnpGlyph *glyph = &segment->glyphs[i];
        if (i > 0 && segment->letter_count > 0 && glyph->cluster != glyph[-1].cluster)
            x += setting->letter_spacing;
        out[i] = (PnpGlyph){glyph->id, glyph->cluster + text_offset, (x + glyph->x * setting->scale) * size,
                            glyph->y * setting->scale * size};
    }
}

static void draw_glyphs(const PnpSetter *setter, const PnpLineSlot *slots, int count)
{
    const PnpSetting *setting = slots->item->setting;
    PnpGlyphRun run = {.font = &slots->item->segment->face->font,
                       .size = setter->size * setting->scale,
                       .color = setting->color,
                       .origin = {setter->origin.x, setter->origin.y - setting->rise * setter->size}};

    PnpInk ink = PNP_NO_INK;
    int room = 0;
    for (int i = 0; i < count; i++) {
        run.glyph_count += slots[i].item->segment->glyph_count;
        room += slots[i].item->segment->text_length;
        pnp_ink_add(&ink, pnp_item_ink(slots[i].item), 1, slots[i].x, 0);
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
    add_run(setter, &run, slots->item, ink);
}

static gboolean share_run(const PnpItem *a, const PnpItem *b)
{
    return b->segment != NULL && a->segment->face == b->segment->face && a->level == b->level &&
           a->setting == b->setting && a->segment->thicken == b->segment->thicken &&
           a->segment->slant == b->segment->slant;
}

static void draw_frame(const PnpSetter *setter, PnpInk ink, PnpColor color)
{
    g_auto(PnpPath) path = {0};
    double width = RULE_WIDTH * setter->size;
    pnp_path_rect(&path, pnp_rect_grow(ink_rect(setter, ink), -width / 2), 0);
    pnp_list_stroke(setter->list, &path, color, width);
}

/* An icon, or the box that stands for a missing glyph. */
static void draw_without_face(const PnpSetter *setter, const PnpLineSlot *slot)
{
    const PnpItem *item = slot->item;
    PnpInk ink = PNP_NO_INK;
    pnp_ink_add(&ink, pnp_item_ink(item), 1, slot->x, 0);
    if (item->icon == NULL) {
        draw_frame(setter, ink, item->setting->color);
        return;
    }

    PnpList *list = setter->list;
    PnpOpRole outer = list->role;
    if (outer == PNP_NO_ROLE && item->icon->drawing == NULL)
        list->role = PNP_AS_ICON;
    pnp_icon_draw(setter->text->fonts, item->icon, list, ink_rect(setter, ink), item->setting->color);
    list->role = outer;
}

static void draw_slots(const PnpSetter *setter)
{
    int first = 0;
    while (first < setter->count) {
        const PnpLineSlot *slot = &setter->slots[first];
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

static unsigned get_decorations(const PnpItem *item)
{
    return item->emphasis | (item->setting->underline ? PNP_UNDERLINE : 0);
}

/* An underline stays on the line below raised letters. */
static PnpInk find_band(const PnpSetting *setting, PnpEmphasis decoration)
{
    if (decoration == PNP_BOXED)
        return (PnpInk){0, -BOX_RISE * setting->scale - setting->rise, 0,
                        BOX_DROP * setting->scale - setting->rise};

    float top = decoration == PNP_STRIKE ? (float)-STRIKE_RISE * setting->scale - setting->rise
                                         : (float)UNDERLINE_DROP;
    return (PnpInk){0, top, 0, top + RULE_WIDTH};
}

/* Decorates each unbroken stretch of one setting that has @decoration. */
static void decorate(const PnpSetter *setter, PnpEmphasis decoration)
{
    for (const PnpLineSlot *slot = setter->slots, *end = slot + setter->count; slot < end;) {
        const PnpLineSlot *first = slot;
        const PnpSetting *setting = first->item->setting;
        PnpInk ink = PNP_NO_INK, band = find_band(setting, decoration);
        for (; slot < end && (get_decorations(slot->item) & decoration) && slot->item->setting == setting;
             slot++) {
            band.right = MAX(slot->width, 0);
            pnp_ink_add(&ink, band, 1, slot->x, 0);
        }

        if (slot == first)
            slot++;
        else if (ink.left < ink.right && decoration == PNP_BOXED)
            draw_frame(setter, ink, setting->color);
        else if (ink.left < ink.right)
            pnp_list_fill_rect(setter->list, ink_rect(setter, ink), setting->color);
    }
}

PnpSetter pnp_setter_start(const PnpText *text, int index, PnpList *list, PnpPoint at, double width)
{
    const PnpLine *line = &g_array_index(text->lines, PnpLine, index);
    PnpSetter setter = {text, list, text->metrics.size, at, g_new(PnpLineSlot, line->end - line->first + 1),
                        0};
    for (int i = line->first; i < line->end; i++) {
        const PnpItem *item = &g_array_index(text->items, PnpItem, i);
        if (pnp_item_shows(item, i, line->end))
            setter.slots[setter.count++] = (PnpLineSlot){item, 0, item->width};
    }

    setter.origin.x += arrange(&setter, line, width);
    return setter;
}

PnpRect pnp_text_find_items(const PnpText *text, int index, double width, int first, int end)
{
    PnpSetter setter = pnp_setter_start(text, index, NULL, (PnpPoint){0, 0}, width);
    PnpInk ink = PNP_NO_INK;
    for (const PnpLineSlot *slot = setter.slots; slot < setter.slots + setter.count; slot++) {
        gssize item = slot->item - (const PnpItem *)text->items->data;
        if (item >= first && item < end)
            pnp_ink_add(&ink, (PnpInk){0, -BOX_RISE, slot->width, BOX_DROP}, 1, slot->x, 0);
    }

    g_free(setter.slots);
    return ink.left < ink.right ? ink_rect(&setter, ink) : PNP_NO_RECT;
}

void pnp_setter_draw(const PnpSetter *setter)
{
    static const PnpEmphasis decorations[] = {PNP_UNDERLINE, PNP_STRIKE, PNP_BOXED};
    draw_slots(setter);

    unsigned present = 0;
    for (int i = 0; i < setter->count; i++)
        present |= get_decorations(setter->slots[i].item);
    for (gsize i = 0; i < G_N_ELEMENTS(decorations); i++)
        if (present & decorations[i])
            decorate(setter, decorations[i]);
}

void pnp_text_draw_line(const PnpText *text, int index, PnpList *list, PnpPoint at, double width)
{
    PnpSetter setter = pnp_setter_start(text, index, list, at, width);
    pnp_setter_draw(&setter);
    g_free(setter.slots);
}

double pnp_text_find_baseline(const PnpText *text, double height)
{
    const PnpTextMetrics *metrics = &text->metrics;

    /* Capitals lie in the middle of their line, so centring the lines centres the capitals. */
    double baseline = (text->style.line_height + text->cap_height) / 2 * metrics->size;
    if (text->style.valign != PNP_VALIGN_TOP)
        baseline += (height - metrics->extent.height) / (text->style.valign == PNP_VALIGN_MIDDLE ? 2 : 1);
    return baseline + shift_inside(baseline + text->ink.top * metrics->size,
                                   baseline + text->ink.bottom * metrics->size, height);
}

void pnp_text_draw(const PnpText *text, PnpList *list, PnpRect box)
{
    const PnpTextMetrics *metrics = &text->metrics;
    double width = isfinite(box.width) ? box.width : metrics->extent.width;
    double baseline =
        pnp_text_find_baseline(text, isfinite(box.height) ? box.height : metrics->extent.height);

    for (int i = 0; i < metrics->line_count; i++) {
        double y = box.y + baseline + g_array_index(text->lines, PnpLine, i).baseline * metrics->size;
        pnp_text_draw_line(text, i, list, (PnpPoint){box.x, y}, width);
    }
}
