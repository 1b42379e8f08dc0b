/* The shape element: its figure, its arrowheads and its paint. */
#include "element/element.h"

#include "element/paint.h"

#include <math.h>
#include <string.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
#define POLYGON_SIDES 6
#define STAR_POINTS 5
/* Characters of wrong path data that a message quotes. */
#define QUOTED_DATA 20

/* In lengths of an arrowhead: how far its line stops short of the tip, and half its width. */
#define HEAD_SETBACK 0.8
#define HEAD_HALF_WIDTH 0.42

typedef enum { RECT, ELLIPSE, LINE, POLYGON, STAR, PATH, OUTLINE } Shape;
typedef enum { NO_DIE, CUT, FOLD } Die;
enum { ARROW_END = 1, ARROW_START = 2 };

typedef struct {
    PnpPlacing placing;
    Shape shape;
    Die die;
    const PnpNode *fill, *dash, *hatch, *points, *from, *through, *to;
    const char *path;
    PnpSize view;
    PnpStroke stroke;
    double radius, inner, arrow_size, shorten;
    int sides, arrow;
    gboolean even_odd;
} Keys;

static const char *const shape_names[] = {"rect", "ellipse", "line",    "polygon",
                                          "star", "path",    "outline", NULL};
static const char *const cap_names[] = {"butt", "round", "square", NULL};
static const char *const join_names[] = {"miter", "round", "bevel", NULL};
static const char *const arrow_names[] = {"none", "end", "start", "both", NULL};
static const char *const die_names[] = {"none", "cut", "fold", NULL};
static const char *const rule_names[] = {"nonzero", "evenodd", NULL};

static const PnpKey keys[] = {
    KEY(shape, "shape", PNP_KEY_CHOICE, "The figure in the box; outline is the piece's own cut",
        .choices = shape_names),
    KEY(die, "die", PNP_KEY_CHOICE,
        "Makes it a hole or a slit in its piece, or a fold. It then paints only what it is told to. Default: "
        "none",
        .choices = die_names),
    KEY(fill, "fill", PNP_KEY_ANY, "A colour or a gradient. A shape with no paint at all gets a black stroke",
        .inner = &pnp_gradient_keys),
    KEY(even_odd, "fill-rule", PNP_KEY_CHOICE,
        "With evenodd, a figure inside another is a hole. Default: nonzero", .choices = rule_names),
    KEY(hatch, "hatch", PNP_KEY_ANY, "Parallel lines over the fill: a colour, or a map",
        .inner = &pnp_hatch_keys),
    KEY(stroke.color, "stroke", PNP_KEY_COLOR, "The colour of the line, which is centred on the edge"),
    KEY(stroke.width, "stroke-width", PNP_KEY_LENGTH, "Default: 0.5pt"),
    KEY(dash, "dash", PNP_KEY_ANY, PNP_DASH_HELP),
    KEY(stroke.cap, "cap", PNP_KEY_CHOICE, "The ends of a line. Default: butt", .choices = cap_names),
    KEY(stroke.join, "join", PNP_KEY_CHOICE, "Its corners. Default: miter", .choices = join_names),
    KEY(radius, "radius", PNP_KEY_LENGTH, "Rounds a rect's corners"),
    KEY(sides, "sides", PNP_KEY_INTEGER, "Of a regular polygon (default 6), or a star's points (default 5)",
        .min = 3, .max = 360),
    KEY(inner, "inner", PNP_KEY_NUMBER, "A star's inner radius, as a share of the outer. Default: 0.4",
        .min = 0.01, .max = 1),
    KEY(points, "points", PNP_KEY_LIST,
        "The corners of a polygon or a line, each [x, y] from the box's corner. A line without them is the "
        "box's diagonal"),
    KEY(path, "path", PNP_KEY_TEXT, "SVG path data, in millimetres from the box's corner"),
    KEY(view, "view", PNP_KEY_SIZE,
        "The [width, height] in the path's own units that is stretched over the box"),
    KEY(from, "from", PNP_KEY_ANY, "Where a line starts: a cell on a board, else [x, y]"),
    KEY(through, "through", PNP_KEY_LIST, "The cells or points that it passes"),
    KEY(to, "to", PNP_KEY_ANY, "Where it ends"),
    KEY(shorten, "shorten", PNP_KEY_LENGTH, "Stops a line so far short of both its ends"),
    KEY(arrow, "arrow", PNP_KEY_CHOICE, "Which ends of a line have a head. Default: none",
        .choices = arrow_names),
    KEY(arrow_size, "arrow-size", PNP_KEY_LENGTH, "The length of a head. Default: to suit the stroke"),
};

static const PnpKeyTable table = PNP_KEY_TABLE("a shape element", keys, &pnp_placing_keys);

static const Keys defaults = {.placing = PNP_PLACING_DEFAULTS, .stroke = {.width = 0.5}, .inner = 0.4};

static gboolean add_stop(const PnpFrame *frame, const PnpNode *node, gboolean cell, PnpRect box,
                         PnpPath *path)
{
    if (node == NULL)
        return TRUE;

    PnpPoint point;
    if (cell) {
        PnpRect found;
        if (!pnp_frame_find_cell(frame, node, &found))
            return FALSE;
        point = pnp_rect_center(found);
    } else {
        PnpReader reader = pnp_frame_inside(frame, box).reader;
        if (!pnp_read_point(&reader, node, &point))
            return FALSE;
        point = (PnpPoint){box.x + point.x, box.y + point.y};
    }

    pnp_path_line(path, point.x, point.y);
    return TRUE;
}

static gboolean trace_points(const Keys *shape, const PnpFrame *frame, const PnpNode *where, PnpRect box,
                             PnpPath *path)
{
    gboolean cells = frame->canvas->find_cell != NULL;
    gboolean sound = add_stop(frame, shape->from, cells, box, path);
    for (int i = 0; shape->through != NULL && i < shape->through->count; i++)
        sound &= add_stop(frame, shape->through->items[i], cells, box, path);
    for (int i = 0; shape->points != NULL && i < shape->points->count; i++)
        sound &= add_stop(frame, shape->points->items[i], FALSE, box, path);
    sound &= add_stop(frame, shape->to, cells, box, path);

    int least = shape->shape == LINE ? 2 : 3;
    if (sound && path->point_count < least)
        pnp_error(pnp_reader_place(&frame->reader, where), "bad-value", NULL, "a %s needs %d points at least",
                  shape_names[shape->shape], least);

    if (shape->shape == POLYGON)
        pnp_path_close(path);
    return sound && path->point_count >= least;
}

static gboolean trace_data(const Keys *shape, const PnpFrame *frame, const PnpNode *node, PnpRect box,
                           PnpPath *path)
{
    if (shape->path == NULL) {
        pnp_error(pnp_reader_place(&frame->reader, node), "missing-key",
                  "write path: \"M 0 0 L 10 0 L 5 8 Z\"", "a path shape needs the key 'path'");
        return FALSE;
    }

    int offset = 0;
    if (!pnp_path_parse(path, shape->path, &offset)) {
        g_autofree char *rest = g_utf8_substring(shape->path + offset, 0,
                                                 MIN(QUOTED_DATA, g_utf8_strlen(shape->path + offset, -1)));
        pnp_error(pnp_reader_place(&frame->reader, pnp_node_get(node, "path")), "bad-value",
                  "path data starts with M, and each command needs all its numbers",
                  "the path data is wrong at '%s'", rest);
        return FALSE;
    }

    pnp_path_transform(path, pnp_matrix_scale(PNP_MM, PNP_MM));
    pnp_path_transform(path, shape->view.width > 0 ? pnp_matrix_between(pnp_rect_of_size(shape->view), box)
                                                   : pnp_matrix_translate(box.x, box.y));
    return TRUE;
}

/* The piece's cut, moved in or out as far as the box is: `box: bleed` and `inset` both keep its shape. */
static void trace_outline(const PnpFrame *frame, PnpRect box, PnpPath *path)
{
    const PnpCanvas *canvas = frame->canvas;
    if (frame->reads_outline != NULL)
        *frame->reads_outline = TRUE;
    if (canvas->outline == NULL ||
        (pnp_path_is_rect(canvas->outline) &&
         pnp_rect_contains(pnp_path_bounds(canvas->outline), pnp_rect_of_size(canvas->size)))) {
        pnp_path_rect(path, box, 0);
        return;
    }

    double by = MIN(box.width - canvas->size.width, box.height - canvas->size.height) / 2;
    if (fabs(by) < PNP_EPSILON)
        pnp_path_append(path, canvas->outline, PNP_IDENTITY);
    else
        pnp_path_offset(canvas->outline, by, path);
    pnp_path_transform(path, pnp_matrix_translate(-frame->offset.x, -frame->offset.y));
}

static gboolean trace(const Keys *shape, const PnpFrame *frame, const PnpNode *node, PnpRect box,
                      PnpPath *path)
{
    gboolean has_points =
        shape->points != NULL || shape->from != NULL || shape->through != NULL || shape->to != NULL;
    if (has_points && (shape->shape == LINE || shape->shape == POLYGON))
        return trace_points(shape, frame, node, box, path);

    if (has_points) {
        pnp_error(pnp_reader_place(&frame->reader, node), "bad-value", "use shape: line or polygon",
                  "the shape %s takes no points", shape_names[shape->shape]);
        return FALSE;
    }
    if (shape->path != NULL && shape->shape != PATH) {
        pnp_error(pnp_reader_place(&frame->reader, node), "bad-value", "use shape: path",
                  "the shape %s takes no path data", shape_names[shape->shape]);
        return FALSE;
    }

    switch (shape->shape) {
    case RECT:
        pnp_path_rect(path, box, shape->radius);
        break;
    case ELLIPSE:
        pnp_path_ellipse(path, box);
        break;
    case LINE:
        pnp_path_segment(path, (PnpPoint){box.x, box.y}, (PnpPoint){box.x + box.width, box.y + box.height});
        break;
    case POLYGON:
        pnp_path_regular(path, box, shape->sides > 0 ? shape->sides : POLYGON_SIDES, 0, 0);
        break;
    case STAR:
        pnp_path_regular(path, box, shape->sides > 0 ? shape->sides : STAR_POINTS, shape->inner, 0);
        break;
    case PATH:
        return trace_data(shape, frame, node, box, path);
    case OUTLINE:
        trace_outline(frame, box, path);
        break;
    }
    return TRUE;
}

static gboolean read_named_clip(const PnpFrame *frame, const PnpNode *node, PnpRect box, PnpPath *path)
{
    const char *text = pnp_read_text(&frame->reader, node);
    if (text == NULL)
        return FALSE;
    if (!pnp_value_is_true(pnp_value_of_text(text)))
        return TRUE;

    Keys shape = defaults;
    gboolean plain_yes = FALSE;
    if (!pnp_truth_parse(text, &plain_yes) &&
        !pnp_read_choice(&frame->reader, node, shape_names, (int *)&shape.shape))
        return FALSE;
    return trace(&shape, frame, node, box, path);
}

gboolean pnp_shape_read_figure(const PnpFrame *frame, const PnpNode *map, PnpRect box, PnpPath *path,
                               double *radius)
{
    Keys shape = defaults;
    if (!pnp_keys_read(&frame->reader, map, &table, &shape))
        return FALSE;
    if (shape.placing.box != NULL && !pnp_frame_read_box(frame, shape.placing.box, &box))
        return FALSE;

    *radius = shape.radius;
    return trace(&shape, frame, map, pnp_rect_inset(box, shape.placing.inset), path);
}

gboolean pnp_shape_read_clip(const PnpFrame *frame, const PnpNode *node, PnpRect box, PnpPath *path)
{
    double radius = 0;
    return node->kind == PNP_MAP ? pnp_shape_read_figure(frame, node, box, path, &radius)
                                 : read_named_clip(frame, node, box, path);
}

/* Shortens the end at @tip, and with @head above 0 adds an arrowhead there. @inward steps along the path. */
static void finish_end(PnpPoint *tip, int inward, double shorten, double head, PnpPath *heads)
{
    double length = hypot(tip->x - tip[inward].x, tip->y - tip[inward].y);
    if (length < PNP_EPSILON)
        return;

    PnpPoint along = {(tip->x - tip[inward].x) / length, (tip->y - tip[inward].y) / length};
    PnpPoint end = {tip->x - along.x * shorten, tip->y - along.y * shorten};
    if (head > 0)
        pnp_path_arrowhead(heads, end, along, head, HEAD_HALF_WIDTH * head);

    double pulled = MIN(shorten + HEAD_SETBACK * head, 0.99 * length);
    *tip = (PnpPoint){tip->x - along.x * pulled, tip->y - along.y * pulled};
}

static void finish_ends(const Keys *shape, int arrow, PnpPath *path, PnpPath *heads)
{
    if (path->point_count < 2 || path->verbs[path->verb_count - 1] == PNP_CLOSE)
        return;

    double head = shape->arrow_size > 0 ? shape->arrow_size : 3.5 * shape->stroke.width + PNP_MM;
    finish_end(&path->points[path->point_count - 1], -1, shape->shorten, arrow & ARROW_END ? head : 0, heads);
    finish_end(&path->points[0], 1, shape->shorten, arrow & ARROW_START ? head : 0, heads);
}

/* Whether it gets a stroke although it names no colour for one. */
static gboolean implies_stroke(const Keys *shape, const PnpNode *node)
{
    if (pnp_node_get(node, "stroke") != NULL)
        return FALSE;
    if (pnp_node_get(node, "die") != NULL && (shape->die != NO_DIE || pnp_node_get(node, "die")->templated))
        return pnp_node_get(node, "stroke-width") != NULL;

    /* A blank cell paints nothing, and brings no line instead. */
    gboolean unpainted = pnp_node_get(node, "fill") == NULL && pnp_node_get(node, "hatch") == NULL;
    return unpainted || shape->shape == LINE || pnp_node_get(node, "stroke-width") != NULL;
}

static void add_die_line(const Keys *shape, PnpPath *path, PnpList *list)
{
    if (shape->die == NO_DIE)
        return;

    finish_ends(shape, 0, path, NULL);
    list->role = shape->die == CUT ? PNP_AS_CUT : PNP_AS_FOLD;
    pnp_list_add_path(list, path, &(PnpFill){.color = PNP_BLACK, .even_odd = shape->even_odd}, NULL);
}

static void draw(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame, PnpRect box,
                 PnpList *list)
{
    const Keys *shape = (const Keys *)placing;
    const PnpReader *reader = &frame->reader;
    PnpFill fill = {.even_odd = shape->even_odd};
    PnpStroke stroke = shape->stroke;

    g_auto(PnpPath) path = {0};
    gboolean sound = trace(shape, frame, element->node, box, &path);
    if (shape->fill != NULL)
        sound &= pnp_read_fill(reader, shape->fill, pnp_path_bounds(&path), &fill);
    if (shape->dash != NULL)
        sound &= pnp_read_dashes(reader, shape->dash, &stroke);
    if (!sound)
        return;

    if (implies_stroke(shape, element->node))
        stroke.color = shape->shape == LINE && fill.color.alpha > 0 ? fill.color : PNP_BLACK;

    if (frame->traces_die) {
        add_die_line(shape, &path, list);
        return;
    }

    g_auto(PnpPath) heads = {0};
    finish_ends(shape, shape->arrow, &path, &heads);
    if (shape->hatch != NULL) {
        pnp_list_add_path(list, &path, &fill, NULL);
        pnp_hatch_draw(reader, shape->hatch, &path, list);
    }
    pnp_list_add_path(list, &path, shape->hatch == NULL && shape->shape != LINE ? &fill : NULL, &stroke);
    pnp_list_fill(list, &heads, stroke.color);
}

const PnpElementKind pnp_shape_element = {
    .name = "shape",
    .keys = &table,
    .defaults = &defaults,
    .keys_size = sizeof defaults,
    .draw = draw,
};
