/* Reads gradients and dashes, and draws hatching. */
#include "element/paint.h"

#include "base/limits.h"
#include "data/yaml/lists.h"
#include "draw/gradient.h"

#include <math.h>

#define MOST_STOPS 64

/* A named dash pattern counts in stroke widths, but not in those of a hairline. */
#define LEAST_DASH_UNIT 0.7
#define DASH_UNITS 4
#define GAP_UNITS 2.5F

typedef enum { SOLID, DASHED, DOTTED } Dashes;

typedef struct {
    gboolean radial;
    const PnpNode *colors, *stops;
    double angle;
} GradientKeys;

typedef struct {
    PnpColor color;
    double angle, spacing, width;
    gboolean cross;
} HatchKeys;

static const char *const gradient_names[] = {"linear", "radial", NULL};

static const PnpKey gradient_keys[] = {
    PNP_KEY(GradientKeys, radial, "gradient", PNP_KEY_CHOICE,
            "Along a line, or outwards from the centre of the box", .choices = gradient_names,
            .required = TRUE),
    PNP_KEY(GradientKeys, colors, "colors", PNP_KEY_LIST, "Two or more colours", .required = TRUE),
    PNP_KEY(GradientKeys, stops, "stops", PNP_KEY_LIST,
            "Where each colour lies, rising from 0 to 1. Default: evenly"),
    PNP_KEY(GradientKeys, angle, "angle", PNP_KEY_NUMBER,
            "Degrees clockwise: 0 runs to the right. Default: 90, downwards", .min = -360, .max = 360),
};

static const PnpKey hatch_keys[] = {
    PNP_KEY(HatchKeys, color, "color", PNP_KEY_COLOR, "Of the lines. Default: black"),
    PNP_KEY(HatchKeys, angle, "angle", PNP_KEY_NUMBER, "Degrees clockwise from level. Default: 45",
            .min = -360, .max = 360),
    PNP_KEY(HatchKeys, spacing, "spacing", PNP_KEY_LENGTH, "From line to line. Default: 2",
            .min = 0.1 * PNP_MM),
    PNP_KEY(HatchKeys, width, "width", PNP_KEY_LENGTH, "Of a line. Default: 0.5pt"),
    PNP_KEY(HatchKeys, cross, "cross", PNP_KEY_FLAG,
            "Adds their mirror image, to make a lattice. Default: no"),
};

const PnpKeyTable pnp_gradient_keys = PNP_KEY_TABLE("a gradient", gradient_keys, NULL);
const PnpKeyTable pnp_hatch_keys = PNP_KEY_TABLE("a hatching", hatch_keys, NULL);

static gboolean read_stops(const PnpReader *reader, const PnpNode *node, const GradientKeys *keys,
                           PnpGradient *gradient)
{
    int count = keys->colors != NULL ? keys->colors->count : 0;
    if (count < 2 || count > MOST_STOPS || (keys->stops != NULL && keys->stops->count != count)) {
        pnp_error(pnp_reader_place(reader, node), "bad-value", NULL,
                  "a gradient needs 2 to %d colours, and as many stops if it has any", MOST_STOPS);
        return FALSE;
    }

    PnpStop stops[MOST_STOPS];
    for (int i = 0; i < count; i++) {
        stops[i].offset = i / (count - 1.0);
        if (!pnp_read_color(reader, keys->colors->items[i], &stops[i].color) ||
            (keys->stops != NULL && !pnp_read_number(reader, keys->stops->items[i], &stops[i].offset)))
            return FALSE;

        double least = i > 0 ? stops[i - 1].offset : 0;
        if (stops[i].offset < least || stops[i].offset > 1) {
            pnp_error(pnp_reader_place(reader, keys->stops), "bad-value", NULL,
                      "stops must rise from 0 to 1");
            return FALSE;
        }
    }

    pnp_gradient_set_stops(gradient, stops, count, reader->arena);
    return TRUE;
}

static gboolean read_gradient(const PnpReader *reader, const PnpNode *node, PnpRect box, PnpFill *fill)
{
    GradientKeys keys = {.angle = 90};
    PnpGradient *gradient = pnp_arena_new(reader->arena, PnpGradient, 1);
    if (!pnp_keys_read(reader, node, &pnp_gradient_keys, &keys) || !read_stops(reader, node, &keys, gradient))
        return FALSE;

    box = (PnpRect){box.x, box.y, MAX(box.width, 0.01), MAX(box.height, 0.01)};
    gradient->radial = keys.radial;
    if (keys.radial) {
        gradient->to_radius = 1;
        gradient->matrix = pnp_matrix_between((PnpRect){-1, -1, 2, 2}, box);
    } else {
        PnpPoint center = pnp_rect_center(box);
        gradient->matrix = pnp_matrix_rotate(keys.angle, center);
        double reach = (fabs(gradient->matrix.xx) * box.width + fabs(gradient->matrix.yx) * box.height) / 2;
        gradient->from = (PnpPoint){center.x - reach, center.y};
        gradient->to = (PnpPoint){center.x + reach, center.y};
    }

    fill->gradient = gradient;
    return TRUE;
}

gboolean pnp_read_fill(const PnpReader *reader, const PnpNode *node, PnpRect box, PnpFill *fill)
{
    if (node->kind == PNP_MAP && pnp_node_get(node, "spot") == NULL)
        return read_gradient(reader, node, box, fill);
    return pnp_read_color(reader, node, &fill->color);
}

static gboolean read_named_dashes(const PnpReader *reader, const PnpNode *node, const char *word,
                                  PnpStroke *stroke)
{
    static const char *const names[] = {"solid", "dashed", "dotted", NULL};
    int choice = SOLID;
    gboolean is_dashed = FALSE;
    if (pnp_truth_parse(word, &is_dashed))
        choice = is_dashed ? DASHED : SOLID;
    else if (!pnp_read_choice(reader, node, names, &choice))
        return FALSE;

    float unit = (float)MAX(stroke->width, LEAST_DASH_UNIT);
    stroke->dash_count = choice == SOLID ? 0 : 2;
    stroke->dashes[0] = choice == DASHED ? DASH_UNITS * unit : 0;
    stroke->dashes[1] = GAP_UNITS * unit;
    if (choice == DOTTED)
        stroke->cap = PNP_CAP_ROUND;
    return TRUE;
}

gboolean pnp_read_dashes(const PnpReader *reader, const PnpNode *node, PnpStroke *stroke)
{
    const PnpNode *list = pnp_values_read(reader, node, PNP_MAX_DASHES, "6 lengths in a dash pattern");
    if (list == NULL)
        return FALSE;
    if (list->count == 1 && list->items[0]->text != NULL && g_ascii_isalpha(list->items[0]->text[0]))
        return read_named_dashes(reader, node, list->items[0]->text, stroke);

    double sum = 0, least = 0;
    for (int i = 0; i < list->count; i++) {
        double length = 0;
        if (!pnp_read_length(reader, list->items[i], PNP_MM, 0, &length))
            return FALSE;
        stroke->dashes[i] = (float)length;
        sum += length;
        least = MIN(least, length);
    }

    if (list->count > 0 && (least < 0 || sum < 0.1 * PNP_MM)) {
        pnp_error(pnp_reader_place(reader, node), "bad-value", NULL,
                  "dashes cannot be negative, and must add up to 0.1 mm at least");
        return FALSE;
    }
    stroke->dash_count = list->count;
    return TRUE;
}

static void add_lines(PnpPath *lines, PnpRect box, double angle, double spacing)
{
    PnpPoint center = pnp_rect_center(box);
    PnpMatrix turn = pnp_matrix_rotate(angle, center);
    PnpRect span = pnp_matrix_rect(pnp_matrix_invert(turn), box);

    int half = (int)ceil(span.height / 2 / spacing);
    for (int i = -half; i <= half; i++) {
        double y = center.y + i * spacing;
        pnp_path_segment(lines, pnp_matrix_point(turn, (PnpPoint){span.x, y}),
                         pnp_matrix_point(turn, (PnpPoint){span.x + span.width, y}));
    }
}

static gboolean read_hatch(const PnpReader *reader, const PnpNode *node, HatchKeys *keys)
{
    if (node->kind == PNP_MAP)
        return pnp_keys_read(reader, node, &pnp_hatch_keys, keys);
    return pnp_read_color(reader, node, &keys->color);
}

void pnp_hatch_draw(const PnpReader *reader, const PnpNode *node, const PnpPath *path, PnpList *list)
{
    HatchKeys keys = {.color = PNP_BLACK, .angle = 45, .spacing = 2 * PNP_MM, .width = 0.5};
    if (!read_hatch(reader, node, &keys))
        return;

    PnpRect reach = {-PNP_MAX_LENGTH, -PNP_MAX_LENGTH, 3 * PNP_MAX_LENGTH, 3 * PNP_MAX_LENGTH};
    PnpRect box = pnp_rect_intersect(pnp_path_bounds(path), reach);
    if (pnp_rect_is_none(box))
        return;

    g_auto(PnpPath) lines = {0};
    add_lines(&lines, box, keys.angle, keys.spacing);
    if (keys.cross)
        add_lines(&lines, box, fmod(keys.angle, 90) == 0 ? keys.angle + 90 : -keys.angle, keys.spacing);

    g_autoptr(PnpList) inner = pnp_list_new();
    pnp_list_stroke(inner, &lines, keys.color, keys.width);
    pnp_list_place_within(list, inner, PNP_IDENTITY, path);
}
