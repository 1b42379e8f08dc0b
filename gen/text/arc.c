/* Sets each letter of a line by itself, turned to follow a circle. */
#include "text/arc.h"

#include "text/setter.h"

#include <math.h>
#include <string.h>

/* Letters keep their distance at this height, in ems: low where they fan out, higher where they close in. */
#define SPACED_OUTSIDE 0.1
#define SPACED_INSIDE 0.35
#define LEAST_RADIUS 0.25 /* ems */
#define ASCENT 0.8
#define DESCENT 0.24

typedef struct {
    PnpPoint center;
    int side; /* 1 along the top, -1 along the bottom */
    PnpList *list;
} Circle;

/* For what stands at @x on the straight @baseline. */
static PnpMatrix find_turn(const Circle *circle, double x, double baseline, double size)
{
    double radius = circle->side * (circle->center.y - baseline);
    double spaced = radius + (circle->side > 0 ? SPACED_OUTSIDE : -SPACED_INSIDE) * size;
    double radians = circle->side * (x - circle->center.x) / MAX(spaced, LEAST_RADIUS * size);
    return pnp_matrix_then(pnp_matrix_translate(circle->center.x - x, 0),
                           pnp_matrix_rotate(radians * 180 / G_PI, circle->center));
}

static void draw_piece(const Circle *circle, const PnpSetter *line, PnpLineSlot slot)
{
    g_autoptr(PnpList) piece = pnp_list_new();
    piece->origin = circle->list->origin;
    piece->role = circle->list->role;
    double middle = line->origin.x + (slot.x + slot.width / 2) * line->size;

    /* Along the bottom an underline lies outside the letters, and so has further to go. */
    double radius = fabs(circle->center.y - line->origin.y) / line->size;
    if (circle->side < 0 && radius > 1)
        slot.width *= (float)((radius + DESCENT) / (radius - SPACED_INSIDE));
    pnp_setter_draw(&(PnpSetter){line->text, piece, line->size, line->origin, &slot, 1});
    pnp_list_place(circle->list, piece, find_turn(circle, middle, line->origin.y, line->size));
}

/* The glyphs from @first to before @end, which are one letter. */
static PnpSegment cut_letter(const PnpSegment *segment, int first, int end, PnpArena *arena)
{
    PnpGlyph from = segment->glyphs[first];
    PnpGlyph *glyphs = pnp_arena_copy(arena, segment->glyphs + first, (end - first) * sizeof *glyphs);
    for (int i = 0; i < end - first; i++)
        from.x = MIN(from.x, glyphs[i].x);
    for (int i = 0; i < end - first; i++)
        glyphs[i] = (PnpGlyph){glyphs[i].id, 0, glyphs[i].x - from.x, glyphs[i].y};

    PnpSegment letter = *segment;
    letter.text += from.cluster;
    letter.text_length = (int)(pnp_glyphs_find_text_end(segment->glyphs, segment->glyph_count, first, end,
                                                        segment->text_length) -
                               from.cluster);
    letter.glyphs = glyphs;
    letter.glyph_count = end - first;
    letter.letter_count = MIN(segment->letter_count, 1);
    letter.width = (end < segment->glyph_count ? segment->glyphs[end].x : segment->width) - from.x;
    letter.ink.left = 0;
    letter.ink.right = MAX(letter.width, (float)PNP_EPSILON);
    return letter;
}

static void draw_letters(const Circle *circle, const PnpSetter *line, const PnpLineSlot *slot)
{
    const PnpSegment *segment = slot->item->segment;
    const PnpSetting *setting = slot->item->setting;
    float spacing = segment->letter_count > 0 ? setting->letter_spacing : 0;
    g_auto(PnpArena) arena = {0};

    for (int first = 0, end = 0, count = 0; first < segment->glyph_count; first = end, count++) {
        while (end < segment->glyph_count && segment->glyphs[end].cluster == segment->glyphs[first].cluster)
            end++;

        PnpSegment letter = cut_letter(segment, first, end, &arena);
        PnpItem item = *slot->item;
        item.segment = &letter;
        float x = (segment->glyphs[first].x - letter.glyphs[0].x) * setting->scale + spacing * (float)count;
        draw_piece(circle, line, (PnpLineSlot){&item, slot->x + x, letter.width * setting->scale + spacing});
    }
}

static void spell(GString *words, const PnpItem *item)
{
    if (item->segment != NULL)
        g_string_append_len(words, item->segment->text, item->segment->text_length);
    else if (item->icon->label != NULL)
        g_string_append(words, item->icon->label);
}

/* Nothing finds a word among turned letters, so their group says what they spell. */
static void draw_line(Circle circle, const PnpText *text, int index, PnpPoint at, double width)
{
    PnpList *outer = circle.list;
    g_autoptr(PnpList) letters = pnp_list_new();
    g_autoptr(GString) words = g_string_new(NULL);
    letters->origin = outer->origin;
    letters->role = outer->role;
    circle.list = letters;

    PnpSetter line = pnp_setter_start(text, index, NULL, at, width);
    for (const PnpLineSlot *slot = line.slots; slot < line.slots + line.count; slot++) {
        if (slot->item->kind == PNP_ITEM_GLYPHS && slot->item->segment->face != NULL &&
            slot->item->segment->ink.left <= slot->item->segment->ink.right)
            draw_letters(&circle, &line, slot);
        else
            draw_piece(&circle, &line, *slot);
        spell(words, slot->item);
    }
    g_free(line.slots);

    PnpGroup group = pnp_group(letters, PNP_IDENTITY);
    group.words = words->str;
    pnp_list_add_group(outer, &group);
}

/* @at is the start of the first baseline, before it is bent. */
static void draw_lines(Circle circle, const PnpText *text, PnpPoint at, double width)
{
    for (int i = 0; i < text->metrics.line_count; i++) {
        double below = g_array_index(text->lines, PnpLine, i).baseline * text->metrics.size;
        draw_line(circle, text, i, (PnpPoint){at.x, at.y + below}, width);
    }
}

void pnp_text_draw_in_circle(const PnpText *text, PnpList *list, PnpRect box, gboolean along_top,
                             double length)
{
    PnpPoint center = pnp_rect_center(box);
    double radius = MIN(box.width, box.height) / 2, size = text->metrics.size;
    if (text->ink.left > text->ink.right)
        return;

    /* Room for tails and capitals whether it has any or not, so that all cards agree. */
    double last = g_array_index(text->lines, PnpLine, text->metrics.line_count - 1).baseline;
    double baseline = along_top ? center.y - radius - MIN(text->ink.top, -ASCENT) * size
                                : center.y + radius - MAX(text->ink.bottom, last + DESCENT) * size;
    draw_lines((Circle){center, along_top ? 1 : -1, list}, text, (PnpPoint){center.x - length / 2, baseline},
               length);
}

void pnp_text_draw_bent(const PnpText *text, PnpList *list, PnpRect box)
{
    static const double shares_above[] = {
        [PNP_VALIGN_TOP] = 0, [PNP_VALIGN_MIDDLE] = 0.5, [PNP_VALIGN_BOTTOM] = 1};
    double radius = text->style.bend, sag = text->metrics.sag;
    double baseline = box.y + pnp_text_find_baseline(text, box.height) + (radius < 0 ? sag : 0) -
                      sag * shares_above[text->style.valign];

    Circle circle = {{box.x + box.width / 2, baseline + radius}, radius > 0 ? 1 : -1, list};
    draw_lines(circle, text, (PnpPoint){box.x, baseline}, box.width);
}
