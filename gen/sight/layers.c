/* Goes down through a face from its last operation, entering only the groups that touch the area. */
#include "sight/layers.h"

#include "art/bitmap/image.h"
#include "draw/path/meet.h"

/* In groups. */
#define DEEPEST_MARK 64

typedef struct {
    PnpLayerSearch *search;
    PnpLayers *layers;
    const PnpOp *mark;
    gboolean wants_ground;
    gboolean passed; /* the mark */
    gboolean done;
} Descent;

void pnp_layer_search_clear(PnpLayerSearch *search)
{
    g_clear_pointer(&search->stack, g_ptr_array_unref);
}

gboolean pnp_layer_reaches(const PnpLayer *layer, PnpPoint point)
{
    for (const PnpLayerClip *clip = layer->clip; clip != NULL; clip = clip->outer)
        if (!pnp_path_fills(clip->path, FALSE, pnp_matrix_point(clip->from_face, point)))
            return FALSE;
    return TRUE;
}

/* Returns FALSE for one that paints nothing in @area, which is in its own coordinates. */
static gboolean place_shape(PnpLayer *layer, PnpRect area)
{
    const PnpOp *op = layer->op;
    const PnpFill *fill = &op->shape.fill;
    if (pnp_path_may_cross(&op->shape.path, pnp_rect_grow(area, op->shape.stroke.width / 2)))
        return TRUE;

    layer->is_even = layer->clip == NULL;
    return (fill->gradient != NULL || fill->color.alpha > 0) &&
           pnp_path_fills(&op->shape.path, fill->even_odd, pnp_rect_center(area));
}

static void place_picture(PnpLayer *layer, PnpRect area)
{
    PnpRect in_picture = pnp_matrix_rect(pnp_matrix_invert(layer->op->picture.matrix), area);
    layer->is_even = layer->clip == NULL && pnp_rect_contains((PnpRect){0, 0, 1, 1}, in_picture);
}

static gboolean hides_the_rest(const PnpLayer *layer)
{
    const PnpOp *op = layer->op;
    if (!layer->is_even || layer->opacity < 1)
        return FALSE;
    if (op->kind == PNP_OP_IMAGE)
        return !op->picture.image->has_alpha;

    const PnpFill *fill = &op->shape.fill;
    return fill->gradient != NULL ? pnp_gradient_is_opaque(fill->gradient) : fill->color.alpha >= 1;
}

static void give_up(Descent *descent)
{
    descent->layers->lacks_some = TRUE;
    descent->done = TRUE;
}

static void add_layer(Descent *descent, const PnpLayer *layer)
{
    PnpLayers *layers = descent->layers;
    if (layers->count == PNP_MOST_LAYERS) {
        give_up(descent);
        return;
    }

    layers->all[layers->count++] = *layer;
    if (!descent->passed)
        layers->above++;
    descent->done = hides_the_rest(layer);
}

static void descend(Descent *descent, const PnpList *list, const PnpLayer *outer, PnpRect area,
                    const PnpOp *const *trail);

/* @layer is the group's own; @trail is the way on to the mark, where that lies in it. */
static void enter_group(Descent *descent, PnpLayer layer, const PnpOp *const *trail)
{
    const PnpGroup *group = &layer.op->group;
    PnpLayers *layers = descent->layers;
    layer.from_face = pnp_matrix_then(layer.from_face, pnp_matrix_invert(group->matrix));
    layer.opacity *= group->opacity;
    layer.is_counted |= group->need == PNP_NEEDS_CENTER;
    PnpRect area = pnp_matrix_rect(layer.from_face, layers->area);

    if (group->clip != NULL && pnp_path_may_cross(group->clip, area)) {
        if (layers->clip_count == PNP_MOST_LAYER_CLIPS) {
            give_up(descent);
            return;
        }
        layers->clips[layers->clip_count] = (PnpLayerClip){layer.clip, group->clip, layer.from_face};
        layer.clip = &layers->clips[layers->clip_count++];
    } else if (group->clip != NULL && trail == NULL &&
               !pnp_path_fills(group->clip, FALSE, pnp_rect_center(area))) {
        return;
    }
    descend(descent, group->list, &layer, area, trail);
}

/* A shadow is no layer: it hides nothing, and is no ground. That of a panel does nothing for the text on it.
 */
static void note_shadow(Descent *descent, const PnpLayer *layer)
{
    PnpLayers *layers = descent->layers;
    if (!descent->passed || layers->shadow.alpha > 0)
        return;

    for (const PnpLayer *ground = layers->all + layers->above; ground < layers->all + layers->count; ground++)
        if (ground->op->kind != PNP_OP_GLYPHS && ground->role != PNP_AS_ICON)
            return;

    layers->shadow = layer->op->group.shadow;
    layers->shadow.alpha *= (float)layer->opacity;
}

static void take_op(Descent *descent, const PnpOp *op, const PnpLayer *outer, PnpRect area,
                    const PnpOp *const *trail)
{
    PnpLayer layer = *outer;
    layer.op = op;
    if (op->origin != NULL)
        layer.origin = op->origin;
    if (layer.role == PNP_NO_ROLE)
        layer.role = op->role;

    switch (op->kind) {
    case PNP_OP_PATH:
        descent->search->steps += op->shape.path.verb_count;
        if (place_shape(&layer, area))
            add_layer(descent, &layer);
        break;
    case PNP_OP_IMAGE:
        place_picture(&layer, area);
        add_layer(descent, &layer);
        break;
    case PNP_OP_GLYPHS:
        add_layer(descent, &layer);
        break;
    case PNP_OP_GROUP:
        if (pnp_op_is_shadow(op))
            note_shadow(descent, &layer);
        else
            enter_group(descent, layer, trail);
        break;
    }
}

/* @area is in the list's coordinates. */
static void descend(Descent *descent, const PnpList *list, const PnpLayer *outer, PnpRect area,
                    const PnpOp *const *trail)
{
    GPtrArray *stack = descent->search->stack;
    const PnpOp *on_trail = trail != NULL ? trail[0] : NULL;
    gboolean holds_mark = on_trail == descent->mark;

    guint base = stack->len;
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        descent->search->steps++;
        if (op == on_trail ||
            (pnp_rect_overlaps(op->bounds, area) && !(holds_mark && pnp_ops_share_text(op, on_trail))))
            g_ptr_array_add(stack, (gpointer)op);
    }

    for (guint i = stack->len; i > base && !descent->done; i--) {
        const PnpOp *op = stack->pdata[i - 1];
        if (op == on_trail && holds_mark) {
            descent->passed = TRUE;
            descent->done = !descent->wants_ground;
        } else {
            take_op(descent, op, outer, area, op == on_trail ? trail + 1 : NULL);
        }
    }
    g_ptr_array_set_size(stack, (gint)base);
}

/* Nothing under an opaque picture has a say in whether it shows. */
static gboolean brings_own_ground(const PnpOp *op)
{
    while (op->kind == PNP_OP_GROUP && !op->group.is_svg && op->group.list->first->next == NULL)
        op = op->group.list->first;
    return op->kind == PNP_OP_IMAGE && !op->picture.image->has_alpha &&
           MIN(op->bounds.width, op->bounds.height) > PNP_LARGEST_ICON;
}

void pnp_layers_find(PnpLayerSearch *search, const PnpTrail *mark, PnpRect area, PnpLayers *layers)
{
    layers->area = area;
    layers->count = layers->above = layers->clip_count = 0;
    layers->lacks_some = FALSE;
    layers->shadow = PNP_NO_COLOR;

    const PnpOp *trail[DEEPEST_MARK];
    int first = DEEPEST_MARK - 1;
    trail[first] = mark->op;
    for (const PnpTrail *step = mark->outer; step != NULL; step = step->outer) {
        if (first == 0) {
            layers->lacks_some = TRUE;
            return;
        }
        trail[--first] = step->op;
    }

    if (search->stack == NULL)
        search->stack = g_ptr_array_sized_new(PNP_MOST_LAYERS);
    Descent descent = {
        .search = search, .layers = layers, .mark = mark->op, .wants_ground = !brings_own_ground(mark->op)};
    descend(&descent, search->face, &(PnpLayer){.from_face = PNP_IDENTITY, .opacity = 1}, area,
            trail + first);
}
