/* A hard shadow is the drawing again in one colour, with letters as outlines, so that no text is found twice.
 */
#include "element/shadow.h"

#include "draw/map.h"
#include "text/font/font.h"

typedef struct {
    PnpStencils *stencils;
    PnpColor ink;
} Casting;

static PnpColor in_ink(const Casting *casting, PnpColor color)
{
    PnpColor ink = casting->ink;
    ink.alpha = color.alpha;
    return ink;
}

static gboolean recolor(PnpColor *color, gpointer casting)
{
    *color = in_ink(casting, *color);
    return TRUE;
}

static void add_shape(const Casting *casting, const PnpOp *op, PnpList *out)
{
    PnpOp shape = {.kind = PNP_OP_PATH, .shape = op->shape};
    PnpFill *fill = &shape.shape.fill;
    if (fill->gradient != NULL && pnp_gradient_is_opaque(fill->gradient))
        *fill = (PnpFill){.color = PNP_BLACK, .even_odd = fill->even_odd};
    pnp_list_add_recolored(out, &shape, recolor, (Casting *)casting);
}

/* Fonts differ in which way their outlines run, and opposite ones would cancel where they overlap. */
static gboolean joins(const PnpGlyphRun *run, const PnpOp *next)
{
    return next != NULL && next->kind == PNP_OP_GLYPHS && next->run.font == run->font &&
           next->run.color.alpha == run->color.alpha && next->run.outline_width == run->outline_width &&
           next->run.outline_color.alpha == run->outline_color.alpha;
}

/* As one path, the lines of a see-through shadow can stay vector in PDF/X-1a. Returns the last run. */
static const PnpOp *add_letters(const Casting *casting, const PnpOp *op, PnpList *out)
{
    g_auto(PnpPath) outlines = {0};
    for (;; op = op->next) {
        const PnpGlyphRun *run = &op->run;
        for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++)
            pnp_font_append_glyph(run->font, glyph->id, run->size,
                                  (PnpPoint){run->origin.x + glyph->x, run->origin.y + glyph->y}, &outlines);
        if (!joins(run, op->next))
            break;
    }

    PnpStroke outline = {in_ink(casting, op->run.outline_color), op->run.outline_width,
                         .join = PNP_JOIN_ROUND};
    pnp_list_add_path(out, &outlines, &(PnpFill){.color = in_ink(casting, op->run.color)}, &outline);
    return op;
}

static void add_picture(const Casting *casting, const PnpOp *op, PnpList *out)
{
    if (op->picture.image->has_alpha)
        pnp_shadow_add_picture(casting->stencils, op, casting->ink, out);
    else
        pnp_list_fill_picture(out, op->picture.matrix, casting->ink);
}

static void add_group(const Casting *casting, const PnpGroup *group, PnpList *out)
{
    g_autoptr(PnpList) inner = pnp_list_new();
    pnp_shadow_add_hard(casting->stencils, group->list, casting->ink, inner);

    PnpList *shape = group->is_svg ? pnp_stencils_share_shape(casting->stencils, inner) : inner;
    PnpGroup copy = pnp_group(shape, group->matrix);
    copy.clip = group->clip;
    copy.opacity = group->opacity;
    pnp_list_add_group(out, &copy);
}

void pnp_shadow_add_hard(PnpStencils *stencils, const PnpList *drawing, PnpColor ink, PnpList *out)
{
    const Casting casting = {stencils, ink};
    for (const PnpOp *op = drawing->first; op != NULL; op = op->next) {
        if (!pnp_op_casts_shadow(op))
            continue;

        switch (op->kind) {
        case PNP_OP_PATH:
            add_shape(&casting, op, out);
            break;
        case PNP_OP_GLYPHS:
            op = add_letters(&casting, op, out);
            break;
        case PNP_OP_IMAGE:
            add_picture(&casting, op, out);
            break;
        case PNP_OP_GROUP:
            add_group(&casting, &op->group, out);
            break;
        }
    }
}
