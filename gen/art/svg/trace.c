/* Walks Cairo's SVG. Whatever is not known here fails the whole walk, so nothing is dropped in silence. */
#include "art/svg/trace.h"

#include "art/svg/miters.h"
#include "art/svg/source.h"
#include "art/svg/stand_ins.h"
#include "art/svg/tree.h"
#include "art/svg/winding.h"
#include "base/limits.h"
#include "draw/gradient.h"

#include <math.h>
#include <string.h>

typedef struct {
    PnpSvgTree tree;
    PnpRect canvas;
    PnpSvgImages images;
    GHashTable *image_of_element;
    int elements_left;
} Tracer;

/* The elements round the one in hand, as it is used, from which it inherits. */
typedef struct Scope Scope;
struct Scope {
    const PnpSvgElement *element;
    const Scope *outer;
    int depth;
};

static gboolean add_element(Tracer *tracer, const PnpSvgElement *element, const Scope *outer, PnpList *list);

static const char *inherited(const Scope *scope, const char *name, const char *fallback)
{
    for (; scope != NULL; scope = scope->outer) {
        const char *value = pnp_svg_get(scope->element, name);
        if (value != NULL)
            return value;
    }
    return fallback;
}

static double inherited_number(const Scope *scope, const char *name, const char *fallback)
{
    return g_ascii_strtod(inherited(scope, name, fallback), NULL);
}

static gboolean has_only_known_properties(const PnpSvgElement *element)
{
    static const char *const known[] = {"d",
                                        "fill",
                                        "fill-opacity",
                                        "fill-rule",
                                        "stroke",
                                        "stroke-opacity",
                                        "stroke-width",
                                        "stroke-linecap",
                                        "stroke-linejoin",
                                        "stroke-miterlimit",
                                        "stroke-dasharray",
                                        "transform",
                                        "clip-path",
                                        "clip-rule",
                                        "mask",
                                        "x",
                                        "y",
                                        "width",
                                        "height",
                                        "xlink:href",
                                        "overflow",
                                        NULL};

    for (const PnpSvgProperty *property = element->properties; property != NULL; property = property->next)
        if (!g_strv_contains(known, property->name))
            return FALSE;
    return TRUE;
}

static gboolean read_color(const char *text, double opacity, PnpColor *color)
{
    double percent[3];
    *color = PNP_NO_COLOR;
    if (text == NULL || !g_str_has_prefix(text, "rgb(") || pnp_svg_read_numbers(text, percent, 3) != 3)
        return g_strcmp0(text, "none") == 0;

    guint32 rgb = 0;
    for (int c = 0; c < 3; c++)
        rgb = rgb << 8 | (guint32)lround(percent[c] * 2.55);
    *color = pnp_color_hex(rgb);
    color->alpha = (float)opacity;
    return TRUE;
}

static gboolean read_stops(Tracer *tracer, const PnpSvgElement *element, double opacity,
                           PnpGradient *gradient)
{
    int count = 0;
    for (const PnpSvgElement *stop = element->first; stop != NULL; stop = stop->next)
        count++;
    if (count == 0)
        return FALSE;

    PnpStop *stops = pnp_arena_new(&tracer->tree.arena, PnpStop, count), *next = stops;
    double least = 0;
    for (const PnpSvgElement *stop = element->first; stop != NULL; stop = stop->next, next++) {
        least = next->offset = CLAMP(pnp_svg_get_number(stop, "offset", 0), least, 1);
        if (!read_color(pnp_svg_get(stop, "stop-color"),
                        opacity * pnp_svg_get_number(stop, "stop-opacity", 1), &next->color))
            return FALSE;
    }

    pnp_gradient_set_stops(gradient, stops, count, &tracer->tree.arena);
    return TRUE;
}

static PnpPoint read_point(const PnpSvgElement *element, const char *x, const char *y)
{
    return (PnpPoint){pnp_svg_get_number(element, x, 0), pnp_svg_get_number(element, y, 0)};
}

static gboolean read_gradient(Tracer *tracer, const PnpSvgElement *element, double opacity,
                              PnpGradient *gradient)
{
    gradient->radial = pnp_svg_is(element, "radialGradient");
    if (!gradient->radial && !pnp_svg_is(element, "linearGradient"))
        return FALSE;

    gradient->from = gradient->radial ? read_point(element, "fx", "fy") : read_point(element, "x1", "y1");
    gradient->to = gradient->radial ? read_point(element, "cx", "cy") : read_point(element, "x2", "y2");
    gradient->to_radius = pnp_svg_get_number(element, "r", 0);
    gradient->matrix = pnp_svg_get_matrix(element, "gradientTransform");

    const char *spread = pnp_svg_get(element, "spreadMethod");
    return (spread == NULL || strcmp(spread, "pad") == 0) && read_stops(tracer, element, opacity, gradient);
}

static gboolean read_fill(Tracer *tracer, const Scope *scope, PnpFill *fill, PnpGradient *gradient)
{
    const char *paint = inherited(scope, "fill", "rgb(0%,0%,0%)");
    double opacity = inherited_number(scope, "fill-opacity", "1");
    fill->even_odd = strcmp(inherited(scope, "fill-rule", ""), "evenodd") == 0;
    if (read_color(paint, opacity, &fill->color))
        return TRUE;

    fill->gradient = gradient;
    return read_gradient(tracer, pnp_svg_tree_follow(&tracer->tree, paint), opacity, gradient);
}

static PnpCap read_cap(const char *name)
{
    if (strcmp(name, "round") == 0)
        return PNP_CAP_ROUND;
    return strcmp(name, "square") == 0 ? PNP_CAP_SQUARE : PNP_CAP_BUTT;
}

static PnpJoin read_join(const char *name)
{
    if (strcmp(name, "round") == 0)
        return PNP_JOIN_ROUND;
    return strcmp(name, "bevel") == 0 ? PNP_JOIN_BEVEL : PNP_JOIN_MITER;
}

static gboolean read_stroke(const Scope *scope, const PnpPath *path, PnpStroke *stroke)
{
    if (!read_color(inherited(scope, "stroke", "none"), inherited_number(scope, "stroke-opacity", "1"),
                    &stroke->color))
        return FALSE;
    if (stroke->color.alpha == 0)
        return TRUE;

    stroke->width = inherited_number(scope, "stroke-width", "1");
    stroke->cap = read_cap(inherited(scope, "stroke-linecap", ""));
    stroke->join = read_join(inherited(scope, "stroke-linejoin", ""));

    double dashes[PNP_MAX_DASHES], limit = inherited_number(scope, "stroke-miterlimit", "4");
    stroke->dash_count =
        pnp_svg_read_numbers(inherited(scope, "stroke-dasharray", ""), dashes, PNP_MAX_DASHES);
    for (int i = 0; i < MIN(stroke->dash_count, PNP_MAX_DASHES); i++)
        stroke->dashes[i] = (float)dashes[i];

    return stroke->dash_count <= PNP_MAX_DASHES &&
           (stroke->join != PNP_JOIN_MITER || limit == PNP_MITER_LIMIT ||
            !pnp_miter_limit_matters(path, limit));
}

static PnpRect read_rect(const PnpSvgElement *element)
{
    PnpPoint corner = read_point(element, "x", "y"), size = read_point(element, "width", "height");
    return (PnpRect){corner.x, corner.y, size.x, size.y};
}

static gboolean read_outline(const PnpSvgElement *element, PnpPath *path)
{
    if (pnp_svg_is(element, "rect")) {
        pnp_path_rect(path, read_rect(element), 0);
        return TRUE;
    }

    const char *data = pnp_svg_is(element, "path") ? pnp_svg_get(element, "d") : NULL;
    if (data == NULL || (*data != '\0' && !pnp_path_parse(path, data, &(int){0})))
        return FALSE;

    if (path->verb_count > 0 && path->verbs[path->verb_count - 1] == PNP_MOVE) { /* Cairo ends with a move */
        path->verb_count--;
        path->point_count--;
    }
    return TRUE;
}

/* From the element's coordinates to those round it. */
static PnpMatrix read_placement(const PnpSvgElement *element)
{
    PnpMatrix matrix = pnp_svg_get_matrix(element, "transform");
    if (!pnp_svg_is(element, "use") && !pnp_svg_is(element, "image"))
        return matrix;

    PnpPoint at = read_point(element, "x", "y");
    return pnp_matrix_then(pnp_matrix_translate(at.x, at.y), matrix);
}

/* Cairo writes a coat over the whole canvas as a `rect`, which version 1.18 lets overhang on every side. */
static gboolean read_area(const Tracer *tracer, const Scope *scope, PnpPath *path)
{
    if (!pnp_svg_is(scope->element, "rect") || pnp_svg_get_number(scope->element, "x", 0) >= 0)
        return read_outline(scope->element, path);

    PnpMatrix to_canvas = PNP_IDENTITY;
    for (const Scope *level = scope; level != NULL; level = level->outer)
        to_canvas = pnp_matrix_then(to_canvas, read_placement(level->element));

    PnpRect canvas = pnp_matrix_rect(pnp_matrix_invert(to_canvas), tracer->canvas);
    PnpRect shown = pnp_rect_intersect(read_rect(scope->element), canvas);
    if (!pnp_rect_is_none(shown))
        pnp_path_rect(path, shown, 0);
    return TRUE;
}

static gboolean add_stood_in(const Tracer *tracer, const PnpGradient *gradient, PnpPath *area, PnpList *list)
{
    if (gradient == NULL || tracer->images.stood_in == NULL)
        return FALSE;
    const PnpImage *image = pnp_svg_find_stood_in(gradient, tracer->images.stood_in);
    if (image == NULL)
        return FALSE;

    g_autoptr(PnpList) picture = pnp_list_new();
    pnp_list_add_image(picture, image, pnp_matrix_scale(image->width, image->height));
    pnp_path_transform(area, pnp_matrix_invert(gradient->matrix));
    pnp_list_place_within(list, picture, gradient->matrix, area);
    return TRUE;
}

static gboolean add_shape(Tracer *tracer, const Scope *scope, PnpList *list)
{
    g_auto(PnpPath) path = {0};
    PnpFill fill = {0};
    PnpGradient gradient = {0};
    PnpStroke stroke = {0};
    if (!read_area(tracer, scope, &path) || !read_fill(tracer, scope, &fill, &gradient) ||
        !read_stroke(scope, &path, &stroke))
        return FALSE;

    if (!add_stood_in(tracer, fill.gradient, &path, list))
        pnp_list_add_path(list, &path, &fill, &stroke);
    return TRUE;
}

static const PnpImage *open_image(Tracer *tracer, const PnpSvgElement *element)
{
    PnpImage *image = g_hash_table_lookup(tracer->image_of_element, element), header;
    const char *uri = pnp_svg_get(element, "xlink:href");
    if (image != NULL || uri == NULL || tracer->images.embedded == NULL)
        return image;

    g_autoptr(GBytes) file = pnp_data_uri_decode(uri);
    if (file == NULL || !pnp_image_open(&header, NULL, file, NULL))
        return NULL;

    header.memory = g_steal_pointer(&file);
    image = g_memdup2(&header, sizeof header);
    g_ptr_array_add(tracer->images.embedded, image);
    g_hash_table_insert(tracer->image_of_element, (gpointer)element, image);
    return image;
}

static gboolean add_image(Tracer *tracer, const PnpSvgElement *element, PnpList *list)
{
    const PnpImage *image = open_image(tracer, element);
    PnpPoint size = read_point(element, "width", "height");
    if (image == NULL || image->width != size.x || image->height != size.y)
        return FALSE;
    pnp_list_add_image(list, image, pnp_matrix_scale(size.x, size.y));
    return TRUE;
}

/* Cairo writes a picture whose edge pixels go on outwards as a pattern that fills a clip of its own size. */
static gboolean add_picture_fill(Tracer *tracer, const Scope *scope, const PnpSvgElement *pattern,
                                 PnpList *list)
{
    const PnpSvgElement *use = pattern->first;
    g_auto(PnpPath) area = {0};
    g_autoptr(PnpList) picture = pnp_list_new();
    if (!pnp_svg_is(use, "use") || !read_outline(scope->element, &area))
        return FALSE;

    const PnpSvgElement *image = pnp_svg_tree_follow(&tracer->tree, pnp_svg_get(use, "xlink:href"));
    if (!pnp_svg_is(image, "image") || !add_image(tracer, image, picture))
        return FALSE;

    PnpMatrix matrix = pnp_svg_get_matrix(pattern, "patternTransform");
    pnp_path_transform(&area, pnp_matrix_invert(matrix));
    pnp_list_place_within(list, picture, matrix, &area);
    return TRUE;
}

static gboolean add_children(Tracer *tracer, const Scope *scope, PnpList *list)
{
    for (const PnpSvgElement *child = scope->element->first; child != NULL; child = child->next)
        if (!pnp_svg_is(child, "defs") && !add_element(tracer, child, scope, list))
            return FALSE;
    return TRUE;
}

static gboolean add_content(Tracer *tracer, const Scope *scope, PnpList *list)
{
    const PnpSvgElement *element = scope->element;
    if (pnp_svg_is(element, "g") || pnp_svg_is(element, "symbol"))
        return add_children(tracer, scope, list);
    if (pnp_svg_is(element, "use"))
        return add_element(tracer, pnp_svg_tree_follow(&tracer->tree, pnp_svg_get(element, "xlink:href")),
                           scope, list);
    if (pnp_svg_is(element, "image"))
        return add_image(tracer, element, list);

    const PnpSvgElement *paint = pnp_svg_tree_follow(&tracer->tree, pnp_svg_get(element, "fill"));
    return pnp_svg_is(paint, "pattern") ? add_picture_fill(tracer, scope, paint, list)
                                        : add_shape(tracer, scope, list);
}

/* Cairo writes a group's opacity as a mask of one even rectangle. */
static gboolean read_opacity(const PnpSvgElement *mask, double *opacity)
{
    const PnpSvgElement *content = mask;
    while (content != NULL && content->first != NULL && content->first == content->last &&
           pnp_svg_get(content, "clip-path") == NULL)
        content = content->first;

    PnpColor color;
    if (!pnp_svg_is(content, "rect") || pnp_svg_get_number(content, "x", 0) > 0 ||
        pnp_svg_get_number(content, "y", 0) > 0)
        return FALSE;
    *opacity = pnp_svg_get_number(content, "fill-opacity", 1);
    return read_color(pnp_svg_get(content, "fill"), 1, &color);
}

static gboolean read_clip(const PnpSvgElement *clip, const PnpSvgElement *user, PnpPath *path)
{
    if (clip == NULL || clip->first != clip->last || !read_outline(clip->first, path))
        return FALSE;

    const char *rule = pnp_svg_get(clip->first, "clip-rule");
    return g_strcmp0(rule != NULL ? rule : pnp_svg_get(user, "clip-rule"), "evenodd") != 0 ||
           pnp_fills_alike_by_both_rules(path);
}

static gboolean cuts_nothing(const PnpPath *clip, const PnpList *content)
{
    return pnp_path_is_rect(clip) && pnp_rect_contains(pnp_path_bounds(clip), content->bounds);
}

static gboolean keeps_shapes(PnpMatrix m)
{
    double tolerance = 1e-6 * pnp_matrix_zoom(m);
    return fabs(hypot(m.xx, m.yx) - hypot(m.xy, m.yy)) < tolerance &&
           fabs(m.xx * m.xy + m.yx * m.yy) < tolerance;
}

/* Adds a shape with @matrix worked into it. */
static void add_moved_shape(PnpList *list, const PnpOp *op, PnpMatrix matrix)
{
    g_auto(PnpPath) path = {0};
    pnp_path_append(&path, &op->shape.path, matrix);

    PnpStroke stroke = op->shape.stroke;
    stroke.width *= pnp_matrix_zoom(matrix);
    for (int i = 0; i < stroke.dash_count; i++)
        stroke.dashes[i] *= (float)pnp_matrix_zoom(matrix);
    pnp_list_add_path(list, &path, &op->shape.fill, &stroke);
}

static gboolean is_one_flat_shape(const PnpList *list)
{
    const PnpOp *first = list->first;
    return first != NULL && first->next == NULL && first->kind == PNP_OP_PATH &&
           first->shape.fill.gradient == NULL;
}

/* Cairo wraps nearly everything in groups that do nothing; they would cost at each use of an icon. */
static void add_group(PnpList *list, PnpGroup group)
{
    if (group.clip != NULL && cuts_nothing(group.clip, group.list))
        group.clip = NULL;

    gboolean plain = group.clip == NULL && group.opacity >= 1;
    if (plain && pnp_matrix_is_identity(group.matrix)) {
        for (const PnpOp *op = group.list->first; op != NULL; op = op->next)
            pnp_list_add_op(list, op);
    } else if (plain && is_one_flat_shape(group.list) && keeps_shapes(group.matrix)) {
        add_moved_shape(list, group.list->first, group.matrix);
    } else {
        pnp_list_add_group(list, &group);
    }
}

static gboolean add_element(Tracer *tracer, const PnpSvgElement *element, const Scope *outer, PnpList *list)
{
    const Scope scope = {element, outer, outer->depth + 1};
    tracer->elements_left--;
    if (element == NULL || scope.depth > PNP_MAX_DEPTH || tracer->elements_left < 0 ||
        !has_only_known_properties(element))
        return FALSE;

    const char *clip_link = pnp_svg_get(element, "clip-path"), *mask_link = pnp_svg_get(element, "mask");
    g_auto(PnpPath) clip = {0};
    double opacity = 1;
    if (clip_link != NULL && !read_clip(pnp_svg_tree_follow(&tracer->tree, clip_link), element, &clip))
        return FALSE;
    if (mask_link != NULL && !read_opacity(pnp_svg_tree_follow(&tracer->tree, mask_link), &opacity))
        return FALSE;

    g_autoptr(PnpList) content = pnp_list_new();
    if (!add_content(tracer, &scope, content))
        return FALSE;

    if (clip_link == NULL || clip.verb_count > 0)
        add_group(list, (PnpGroup){.list = content,
                                   .matrix = read_placement(element),
                                   .clip = clip_link != NULL ? &clip : NULL,
                                   .opacity = opacity});
    return TRUE;
}

PnpList *pnp_svg_trace(const GString *plain, PnpRect frame, PnpSvgImages images)
{
    g_autoptr(GHashTable) image_of_element = g_hash_table_new(NULL, NULL);
    Tracer tracer = {.canvas = {0, 0, ceil(frame.width), ceil(frame.height)},
                     .images = images,
                     .image_of_element = image_of_element,
                     .elements_left = PNP_MAX_OPERATIONS};

    g_autoptr(PnpList) content = pnp_list_new();
    gboolean traced = pnp_svg_tree_parse(&tracer.tree, plain) &&
                      add_children(&tracer, &(Scope){tracer.tree.root, NULL, 0}, content);
    pnp_svg_tree_clear(&tracer.tree);
    if (!traced)
        return NULL;

    g_auto(PnpPath) clip = {0};
    pnp_path_rect(&clip, frame, 0);
    PnpList *list = pnp_list_new();
    add_group(list, (PnpGroup){.list = content, .matrix = PNP_IDENTITY, .clip = &clip, .opacity = 1});
    return pnp_list_share(list);
}
