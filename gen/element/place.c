/* What all elements do alike: their box, and turning, fading and clipping. */
#include "element/element.h"

#include "data/yaml/blanks.h"
#include "draw/links.h"
#include "element/shadow.h"
#include "element/spot.h"
#include "formula/template.h"
#include "part/preflight.h"
#include "rows/source.h"

#include <math.h>
#include <string.h>

#define KEY(member, name, type, ...) PNP_KEY(PnpPlacing, member, name, type, __VA_ARGS__)
#define GUIDE_COLOR 0x009fe3
#define GUIDE_WIDTH 0.3

static const PnpKey placing_keys[] = {
    KEY(id, "id", PNP_KEY_TEXT, "A name by which `override` finds the element"),
    KEY(style, "style", PNP_KEY_ANY, "A name from `styles`, or a list of them; the element's own keys win"),
    KEY(when, "if", PNP_KEY_ANY,
        "Draws it only where a column is filled in and not 0 or no, or where columns match: `{suit: [hearts, "
        "clubs], cost: \">= 3\"}`"),
    KEY(unless, "unless", PNP_KEY_ANY, "The opposite of `if`"),
    KEY(box, "box", PNP_KEY_ANY,
        "[x, y, width, height], bleed, trim or safe. Default: safe for text, trim for the rest; in a group "
        "with a box, that box"),
    KEY(cell, "cell", PNP_KEY_ANY, "On a board: the cell, or range of cells, that `box` counts from"),
    KEY(inset, "inset", PNP_KEY_EDGES, "Shrinks the box by one, two or four lengths"),
    KEY(width_node, "width", PNP_KEY_ANY, "Its width, centred in the box or on `at`, or in a flow"),
    KEY(height_node, "height", PNP_KEY_ANY, "Its height, likewise"),
    KEY(at, "at", PNP_KEY_POINT, "Moves the centre of the box to [x, y]"),
    KEY(offset, "offset", PNP_KEY_POINT,
        "Moves it right and down from its place; in a flow, the others stay"),
    KEY(bleed, "bleed", PNP_KEY_FLAG,
        "Carries each side of the box that reaches the cut out to the bleed. Default: no"),
    KEY(grow, "grow", PNP_KEY_NUMBER, "In a flow: its share of the room that the others leave", .min = 0,
        .max = 1000),
    KEY(rotate, "rotate", PNP_KEY_NUMBER, "Degrees clockwise about the centre of its box", .min = -3600,
        .max = 3600),
    KEY(opacity, "opacity", PNP_KEY_NUMBER, "From 0 to 1. Default: 1", .min = 0, .max = 1),
    KEY(clip, "clip", PNP_KEY_ANY,
        "Shows only what lies in a shape: rect, ellipse, outline, or a map with a shape's keys"),
    KEY(shadow, "shadow", PNP_KEY_ANY,
        "A shadow of what it paints: soft (or yes), hard, a colour, or a map with a shadow's keys. Default: "
        "no",
        .inner = &pnp_shadow_keys),
    KEY(repeat, "repeat", PNP_KEY_ANY, "Draws it so many times, with {{$index}} from 1; a blank cell is 0"),
    KEY(each, "each", PNP_KEY_ANY,
        "Draws it for each item of a list, range or cell, as {{$item}}; an item that is a map gives its own "
        "placeholders. Or for each row of another table: `{data: tools.csv}`",
        .inner = &pnp_other_table_keys),
    KEY(step, "step", PNP_KEY_POINT,
        "[x, y] from one repetition to the next. Default: the box's width, unless they turn or a placeholder "
        "places them"),
    KEY(turn, "turn", PNP_KEY_NUMBER,
        "Degrees from one repetition to the next, about the centre of the piece or group", .min = -360,
        .max = 360),
    KEY(with, "with", PNP_KEY_ANY,
        "Further placeholders for this element and those in it: a map, or a column whose looked-up row gives "
        "them"),
    KEY(check, "check", PNP_KEY_FLAG,
        "With no, preflight lets its size, resolution, place and contrast pass, and what it covers. Default: "
        "yes"),
};

const PnpKeyTable pnp_placing_keys = PNP_KEY_TABLE("an element", placing_keys, NULL);

PnpFrame pnp_frame_inside(const PnpFrame *frame, PnpRect box)
{
    PnpFrame inside = *frame;
    inside.nested = TRUE;
    inside.offset = (PnpPoint){frame->offset.x + box.x, frame->offset.y + box.y};
    inside.reader.whole = (PnpSize){MAX(box.width, PNP_EPSILON), MAX(box.height, PNP_EPSILON)};
    return inside;
}

static PnpRect piece_box(const PnpFrame *frame, double beyond_cut)
{
    PnpSize size = frame->canvas->size;
    return pnp_rect_grow((PnpRect){-frame->offset.x, -frame->offset.y, size.width, size.height}, beyond_cut);
}

static gboolean read_named_box(const PnpFrame *frame, const PnpNode *node, PnpRect *box)
{
    static const char *const names[] = {"bleed", "trim", "safe", NULL};
    const double beyond_cut[] = {frame->canvas->bleed, 0, -frame->canvas->safe};

    int choice = 0;
    if (!pnp_read_choice(&frame->reader, node, names, &choice))
        return FALSE;

    *box = piece_box(frame, beyond_cut[choice]);
    return TRUE;
}

gboolean pnp_frame_read_box(const PnpFrame *frame, const PnpNode *node, PnpRect *box)
{
    if (node->kind == PNP_SCALAR) {
        const char *text = pnp_read_text(&frame->reader, node);
        if (text == NULL)
            return FALSE;
        if (g_ascii_isalpha(text[0]))
            return read_named_box(frame, node, box);
    }
    return pnp_read_rect(&frame->reader, node, box);
}

gboolean pnp_frame_find_cell(const PnpFrame *frame, const PnpNode *name, PnpRect *box)
{
    const PnpCanvas *canvas = frame->canvas;
    if (canvas->find_cell == NULL) {
        pnp_error((PnpPlace){.diags = frame->reader.diags, .span = name->span}, "bad-value",
                  "use 'box' or 'points'", "there are no cells here: only a board with a grid has them");
        return FALSE;
    }
    if (!canvas->find_cell(canvas->board, &frame->reader, name, box))
        return FALSE;

    box->x -= frame->offset.x;
    box->y -= frame->offset.y;
    return TRUE;
}

static PnpRect carry_to_bleed(const PnpFrame *frame, PnpRect box)
{
    PnpRect inside = piece_box(frame, -0.1 * PNP_MM), bleed = piece_box(frame, frame->canvas->bleed);
    double left = box.x, top = box.y, right = box.x + box.width, bottom = box.y + box.height;

    if (left < inside.x)
        left = MIN(left, bleed.x);
    if (top < inside.y)
        top = MIN(top, bleed.y);
    if (right > inside.x + inside.width)
        right = MAX(right, bleed.x + bleed.width);
    if (bottom > inside.y + inside.height)
        bottom = MAX(bottom, bleed.y + bleed.height);
    return (PnpRect){left, top, right - left, bottom - top};
}

static gboolean find_box(const PnpInstance *instance, PnpSpot *spot)
{
    const PnpPlacing *keys = instance->keys;
    PnpFrame frame = instance->frame;
    PnpRect cell = {0}, box = pnp_rect_of_size(frame.reader.whole);
    gboolean counts_from_bleed = !frame.nested && instance->element->origin_beyond_cut > 0;
    if (counts_from_bleed)
        cell = piece_box(&frame, instance->element->origin_beyond_cut);
    if (keys->cell != NULL && !pnp_frame_find_cell(&frame, keys->cell, &cell))
        return FALSE;
    if (keys->cell != NULL || counts_from_bleed) {
        frame = pnp_frame_inside(&frame, cell);
        box = pnp_rect_of_size(frame.reader.whole);
    }

    if (keys->box != NULL && !pnp_frame_read_box(&frame, keys->box, &box))
        return FALSE;
    if (keys->box == NULL && !frame.nested)
        box = piece_box(&frame, instance->element->kind == &pnp_text_element ? -frame.canvas->safe : 0);
    box = pnp_rect_inset(box, keys->inset);

    PnpPoint center = isnan(keys->at.x) ? pnp_rect_center(box) : keys->at;
    if (!isnan(keys->at.x) && counts_from_bleed && keys->cell == NULL) /* per cent is of another whole here */
        pnp_read_point(&frame.reader, pnp_node_get(instance->element->node, "at"), &center);

    double width = MAX(0, isnan(keys->width) ? box.width : keys->width);
    double height = MAX(0, isnan(keys->height) ? box.height : keys->height);
    spot->box = (PnpRect){cell.x + center.x - width / 2, cell.y + center.y - height / 2, width, height};
    spot->room = (PnpRect){cell.x, cell.y, frame.reader.whole.width, frame.reader.whole.height};
    return TRUE;
}

gboolean pnp_element_places_itself(const PnpElement *element)
{
    static const char *const keys[] = {"box",     "at",     "cell",  "from",   "to",
                                       "through", "points", "inset", "offset", "rotate"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        const PnpNode *node = pnp_node_get(element->node, keys[i]);
        if (node != NULL && node->templated)
            return TRUE;
    }
    return pnp_node_get(element->node, "box") == NULL && pnp_node_get(element->node, "width") == NULL;
}

/* Adds the way from the first repetition to this one to @motion. */
static PnpMatrix repeat_motion(const PnpInstance *instance, PnpRect box, PnpMatrix motion)
{
    const PnpPlacing *keys = instance->keys;
    if (instance->index == 0)
        return motion;

    PnpPoint step = keys->step;
    if (isnan(step.x))
        step = (PnpPoint){keys->turn != 0 || pnp_element_places_itself(instance->element) ? 0 : box.width, 0};

    motion =
        pnp_matrix_then(motion, pnp_matrix_translate(step.x * instance->index, step.y * instance->index));
    return pnp_matrix_then(
        motion, pnp_matrix_rotate(keys->turn * instance->index,
                                  pnp_rect_center(pnp_rect_of_size(instance->frame.reader.whole))));
}

static gboolean is_offset(const PnpPlacing *keys)
{
    return keys->offset.x != 0 || keys->offset.y != 0;
}

static PnpMatrix find_motion(const PnpInstance *instance, PnpRect box)
{
    const PnpPlacing *keys = instance->keys;
    PnpMatrix motion =
        keys->rotate != 0 ? pnp_matrix_rotate(keys->rotate, pnp_rect_center(box)) : PNP_IDENTITY;
    if (is_offset(keys))
        motion = pnp_matrix_then(motion, pnp_matrix_translate(keys->offset.x, keys->offset.y));
    return repeat_motion(instance, box, motion);
}

static void draw_guide(PnpRect box, PnpList *list)
{
    g_auto(PnpPath) path = {0};
    pnp_path_rect(&path, box, 0);
    list->origin = &pnp_guide_origin;
    pnp_list_stroke(list, &path, pnp_color_hex(GUIDE_COLOR), GUIDE_WIDTH);
}

static void draw_content(const PnpInstance *instance, PnpRect box, PnpList *list)
{
    const PnpElement *element = instance->element;
    const PnpSpan *outer = list->origin;
    list->origin = instance->frame.unchecked ? &pnp_unchecked_origin : &element->content->span;

    int *budget = instance->frame.budget;
    int budget_before = *budget;
    gint64 weight_before = list->weight;
    PnpFrame frame = instance->frame;
    frame.group = element->lasting;
    list->role = pnp_instance_find_role(instance);
    element->kind->draw(element, instance->keys, &frame, box, list);
    list->role = PNP_NO_ROLE;
    /* One was spent on the element itself, and the elements of a group have paid their own way. */
    if (*budget > 0)
        *budget = (int)CLAMP(budget_before + 1 - (list->weight - weight_before), 0, *budget);

    gboolean guided = instance->frame.definition->context->options->guides && !instance->frame.unguided;
    if (guided && element->kind != &pnp_shape_element)
        draw_guide(box, list);
    list->origin = outer;
}

/* Repetitions that a cell counts out tell the players a number. */
static gboolean is_counted(const PnpElement *element)
{
    const PnpNode *count = element->repeat != NULL ? element->repeat : element->each;
    return count != NULL && count->kind == PNP_SCALAR && count->templated;
}

/* A cut is no paint, so nothing fades or clips it. */
static void trace_die(const PnpInstance *instance, PnpRect box, PnpList *list)
{
    g_autoptr(PnpList) inner = pnp_list_new();
    if (instance->element->has_die)
        draw_content(instance, box, inner);
    pnp_list_place(list, inner, find_motion(instance, box));
}

static void paint(const PnpInstance *instance, PnpRect box, PnpList *list)
{
    const PnpPlacing *keys = instance->keys;
    pnp_instance_check_room(instance, box);

    gboolean counted = is_counted(instance->element);
    gboolean is_plain = keys->opacity == 1 && keys->clip == NULL && keys->shadow == NULL;
    if (keys->rotate == 0 && !is_offset(keys) && instance->index == 0 && is_plain && !counted) {
        draw_content(instance, box, list);
        return;
    }

    g_auto(PnpPath) clip = {0};
    if (keys->clip != NULL && !pnp_shape_read_clip(&instance->frame, keys->clip, box, &clip))
        return;

    g_autoptr(PnpList) inner = pnp_list_new();
    draw_content(instance, box, inner);

    PnpMatrix motion = find_motion(instance, box);
    g_autoptr(PnpList) turned = pnp_shadows_keep_direction(inner, motion);
    PnpGroup group = pnp_group(turned, motion);
    group.opacity = keys->opacity;
    group.need = counted ? PNP_NEEDS_CENTER : PNP_NEEDS_NOTHING;
    if (clip.verb_count > 0) {
        group.clip = &clip;
        pnp_preflight_group(&group, "a clip", pnp_reader_place(&instance->frame.reader, keys->clip));
    }

    if (keys->shadow != NULL)
        pnp_shadow_draw(instance, &group, list);
    pnp_list_add_group(list, &group);
}

void pnp_instance_draw(const PnpInstance *instance, PnpList *list)
{
    PnpSpot spot = {0};
    if (!find_box(instance, &spot))
        return;

    PnpRect box = instance->keys->bleed ? carry_to_bleed(&instance->frame, spot.box) : spot.box;
    if (instance->frame.traces_die) {
        trace_die(instance, box, list);
        return;
    }

    const PnpOp *before = list->last;
    paint(instance, box, list);
    if (instance->frame.definition->context->options->marks_elements) {
        spot.matrix = repeat_motion(instance, box, PNP_IDENTITY);
        pnp_list_add_spot(list, instance, spot, before);
    }
}

static gsize typed_length(const PnpExpression *template, int piece)
{
    const char *typed = pnp_template_get_typed(template, piece);
    return typed != NULL ? strlen(typed) : 0;
}

gboolean pnp_element_is_blank(const PnpElement *element, const char *value)
{
    if (value == NULL || value[0] == '\0')
        return TRUE;

    const PnpExpression *template = element->content->template;
    if (element->kind != &pnp_image_element || template == NULL)
        return FALSE;
    if (pnp_text_is_blank(value) || pnp_path_is_blank(element->content, value))
        return TRUE;

    int last = pnp_template_count_pieces(template) - 1;
    gboolean has_placeholder = FALSE;
    for (int i = 0; i <= last; i++)
        has_placeholder |= pnp_template_get_typed(template, i) == NULL;
    return has_placeholder && strlen(value) == typed_length(template, 0) + typed_length(template, last);
}

static gboolean read_side(const PnpReader *reader, const PnpNode *node, double whole, double *length)
{
    return node == NULL || pnp_read_length(reader, node, PNP_MM, whole, length);
}

typedef struct {
    PnpInstanceVisitor visit;
    gpointer data;
} Expansion;

static gboolean read_instance(const PnpElement *element, const PnpFrame *frame, int index, gpointer data)
{
    const Expansion *expansion = data;
    const PnpReader *reader = &frame->reader;
    PnpPlacing *keys = pnp_arena_copy(reader->arena, element->kind->defaults, element->kind->keys_size);
    if (!pnp_keys_read(reader, element->node, element->kind->keys, keys) ||
        !read_side(reader, keys->width_node, reader->whole.width, &keys->width) ||
        !read_side(reader, keys->height_node, reader->whole.height, &keys->height))
        return FALSE;

    PnpInstance instance = {element, keys, *frame, index, .whole = reader->whole};
    if (!keys->check)
        instance.frame.unchecked = TRUE;
    expansion->visit(&instance, expansion->data);
    return TRUE;
}

void pnp_element_expand(const PnpElement *element, const PnpFrame *frame, PnpInstanceVisitor visit,
                        gpointer data)
{
    pnp_element_repeat(element, frame, FALSE, read_instance, &(Expansion){visit, data});
}

static void draw_instance(const PnpInstance *instance, gpointer list)
{
    pnp_instance_draw(instance, list);
}

void pnp_element_draw(const PnpElement *element, const PnpFrame *frame, PnpList *list)
{
    pnp_element_repeat(element, frame, TRUE, read_instance, &(Expansion){draw_instance, list});
}

static void place_shared(const PnpElement *element, const PnpFrame *frame, PnpList *list)
{
    /* The condition of an element with placeholders of its own was settled when it was drawn. */
    if (!pnp_element_has_own_scope(element) && !pnp_element_applies(element, &frame->reader))
        return;

    const PnpSpan *outer = list->origin;
    list->origin = NULL;
    pnp_list_place(list, element->shared, PNP_IDENTITY);
    list->origin = outer;
    if (element->shared->first == NULL)
        pnp_list_copy_links(list, element->shared);
}

void pnp_sequence_draw(const PnpSequence *sequence, const PnpFrame *frame, PnpList *list)
{
    int i = 0;
    while (i < sequence->count && *frame->budget >= 0) {
        const PnpElement *element = &sequence->elements[i];
        if (element->shared == NULL || frame->nested || frame->unchecked || frame->traces_die) {
            if (element->has_die || !frame->traces_die)
                pnp_element_draw(element, frame, list);
            i++;
        } else {
            place_shared(element, frame, list);
            i += element->shared_count;
        }
    }
}
