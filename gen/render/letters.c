/* Makes a faded group of see-through letters that may overlap. */
#include "render/letters.h"

#include "text/font/font.h"

#include <math.h>

static gboolean may_overlap(const PnpGlyphRun *run)
{
    const double unit = run->size / run->font->units_per_em;
    double reached = -INFINITY;

    for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++) {
        hb_glyph_extents_t ink;
        if (!hb_font_get_glyph_extents(run->font->font, glyph->id, &ink) || ink.width == 0)
            continue;

        const double left = glyph->x + ink.x_bearing * unit;
        if (left < reached)
            return TRUE;
        reached = left + ink.width * unit;
    }
    return FALSE;
}

PnpList *pnp_letters_in_one_coat(const PnpOp *op)
{
    const float alpha = op->run.color.alpha;
    if (alpha <= 0 || alpha >= 1 || !may_overlap(&op->run))
        return NULL;

    PnpList *list = pnp_list_new();
    PnpGlyphRun outline = op->run;
    outline.color = PNP_NO_COLOR;
    pnp_list_add_glyphs(list, &outline, op->bounds);

    g_autoptr(PnpList) letters = pnp_list_new();
    PnpGlyphRun solid = op->run;
    solid.color.alpha = 1;
    solid.outline_width = 0;
    pnp_list_add_glyphs(letters, &solid, op->bounds);

    PnpGroup faded = pnp_group(letters, PNP_IDENTITY);
    faded.opacity = alpha;
    pnp_list_add_group(list, &faded);
    return list;
}
