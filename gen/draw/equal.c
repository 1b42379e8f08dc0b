/* Compares two display lists, operation by operation. */
#include "draw/list.h"

#include <string.h>

static gboolean same_bytes(const void *a, const void *b, gsize size)
{
    return size == 0 || memcmp(a, b, size) == 0;
}

static gboolean same_path(const PnpPath *a, const PnpPath *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    return a->verb_count == b->verb_count && same_bytes(a->verbs, b->verbs, (gsize)a->verb_count) &&
           same_bytes(a->points, b->points, sizeof *a->points * (gsize)a->point_count);
}

static gboolean same_gradient(const PnpGradient *a, const PnpGradient *b)
{
    if (a == NULL || b == NULL)
        return a == b;

    gboolean same = a->radial == b->radial && same_bytes(&a->from, &b->from, sizeof a->from) &&
                    same_bytes(&a->to, &b->to, sizeof a->to) && a->from_radius == b->from_radius &&
                    a->to_radius == b->to_radius && same_bytes(&a->matrix, &b->matrix, sizeof a->matrix) &&
                    a->stop_count == b->stop_count;
    if (!same)
        return FALSE;

    for (int i = 0; i < a->stop_count; i++) {
        if (a->stops[i].offset != b->stops[i].offset ||
            !pnp_color_equal(a->stops[i].color, b->stops[i].color))
            return FALSE;
    }
    return TRUE;
}

static gboolean same_shape(const PnpOp *a, const PnpOp *b)
{
    const PnpFill *fill = &a->shape.fill, *other_fill = &b->shape.fill;
    const PnpStroke *line = &a->shape.stroke, *other = &b->shape.stroke;
    return same_path(&a->shape.path, &b->shape.path) && pnp_color_equal(fill->color, other_fill->color) &&
           fill->even_odd == other_fill->even_odd && same_gradient(fill->gradient, other_fill->gradient) &&
           pnp_color_equal(line->color, other->color) && line->width == other->width &&
           line->cap == other->cap && line->join == other->join && line->dash_count == other->dash_count &&
           same_bytes(line->dashes, other->dashes, sizeof line->dashes);
}

static gboolean same_run(const PnpGlyphRun *a, const PnpGlyphRun *b)
{
    return a->font == b->font && a->size == b->size && pnp_color_equal(a->color, b->color) &&
           pnp_color_equal(a->outline_color, b->outline_color) && a->outline_width == b->outline_width &&
           same_bytes(&a->origin, &b->origin, sizeof a->origin) && a->glyph_count == b->glyph_count &&
           same_bytes(a->glyphs, b->glyphs, sizeof *a->glyphs * (gsize)a->glyph_count);
}

static gboolean same_group(const PnpGroup *a, const PnpGroup *b)
{
    return a->opacity == b->opacity && same_path(a->clip, b->clip) &&
           same_bytes(&a->matrix, &b->matrix, sizeof(PnpMatrix)) && pnp_list_equal(a->list, b->list);
}

static gboolean same_op(const PnpOp *a, const PnpOp *b)
{
    if (a->kind != b->kind)
        return FALSE;

    switch (a->kind) {
    case PNP_OP_PATH:
        return same_shape(a, b);
    case PNP_OP_GLYPHS:
        return same_run(&a->run, &b->run);
    case PNP_OP_IMAGE:
        return a->picture.image == b->picture.image &&
               same_bytes(&a->picture.matrix, &b->picture.matrix, sizeof(PnpMatrix));
    case PNP_OP_GROUP:
        return same_group(&a->group, &b->group);
    }
    return FALSE;
}

gboolean pnp_list_equal(const PnpList *a, const PnpList *b)
{
    const PnpOp *op = a->first, *other = b->first;
    while (op != other && op != NULL && other != NULL && same_op(op, other)) {
        op = op->next;
        other = other->next;
    }
    return op == other;
}
