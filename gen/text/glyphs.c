/* Adds a run of glyphs to a list. Those that a font has in colour become ordinary drawings. */
#include "text/glyphs.h"

#include "draw/map.h"
#include "text/font/pictures.h"

static PnpPoint find_origin(const PnpGlyphRun *run, const PnpGlyph *glyph)
{
    return (PnpPoint){run->origin.x + glyph->x, run->origin.y + glyph->y};
}

/* Text that is only outlined has no colour of its own. */
static PnpColor find_text_color(const PnpGlyphRun *run)
{
    return run->color.alpha > 0 ? run->color : run->outline_color;
}

typedef struct {
    PnpMapper mapper;
    PnpColor ink;
} Inking;

static gboolean ink_color(PnpColor *color, gpointer data)
{
    float alpha = color->alpha;
    if (alpha <= 0 || !pnp_color_is_svg_ink(*color))
        return FALSE;

    *color = ((const Inking *)data)->ink;
    color->alpha = alpha;
    return TRUE;
}

static gboolean ink_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    return pnp_list_add_recolored(out, site->op, ink_color, mapper);
}

/* Preflight judges it as it does an icon among the letters. Returns its bounds. */
static PnpRect add_picture(PnpList *list, const PnpGlyphRun *run, const PnpGlyphPicture *picture, PnpPoint at)
{
    Inking inking = {{.replace = ink_op, .unshare = TRUE}, find_text_color(run)};
    g_autoptr(PnpList) drawing = picture->uses_ink
                                     ? pnp_list_map(&inking.mapper, picture->list, PNP_EVERYWHERE)
                                     : pnp_list_ref(picture->list);

    double scale = run->size / PNP_PICTURE_EM;
    PnpGroup group = pnp_group(drawing, (PnpMatrix){scale, 0, 0, scale, at.x, at.y});
    group.opacity = inking.ink.alpha;
    group.is_glyph = TRUE;

    PnpOpRole outer = list->role;
    if (outer == PNP_NO_ROLE)
        list->role = PNP_AS_ICON;
    pnp_list_add_group(list, &group);
    list->role = outer;
    return pnp_matrix_rect(group.matrix, drawing->bounds);
}

/* A plain glyph here is a mark on a coloured one. */
static PnpRect add_glyph(PnpList *list, const PnpGlyphRun *run, const PnpGlyph *glyph)
{
    const PnpGlyphPicture *picture = pnp_font_find_picture(run->font, glyph->id);
    if (picture != NULL)
        return add_picture(list, run, picture, find_origin(run, glyph));

    g_auto(PnpPath) outline = {0};
    pnp_font_append_glyph(run->font, glyph->id, run->size, find_origin(run, glyph), &outline);
    pnp_list_fill(list, &outline, find_text_color(run));
    return pnp_path_bounds(&outline);
}

static void add_colored(PnpList *list, const PnpGlyphRun *run)
{
    PnpRect ink = PNP_NO_RECT;
    for (int i = 0; i < run->glyph_count; i++)
        ink = pnp_rect_union(ink, add_glyph(list, run, &run->glyphs[i]));

    /* Opaque, so that flattening for a press leaves it as text. */
    PnpGlyphRun text = *run;
    text.font = pnp_font_get_inkless(run->font);
    text.color = PNP_BLACK;
    text.outline_color = PNP_NO_COLOR;
    text.outline_width = 0;
    pnp_list_add_glyphs(list, &text, ink);
}

static void add_plain(PnpList *list, const PnpGlyphRun *run)
{
    g_auto(PnpPath) outlines = {0};
    for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++)
        pnp_font_append_glyph(run->font, glyph->id, run->size, find_origin(run, glyph), &outlines);
    if (outlines.verb_count > 0)
        pnp_list_add_glyphs(list, run, pnp_rect_grow(pnp_path_bounds(&outlines), run->outline_width / 2));
}

/* Adds the glyphs from @first to before @end, which are whole clusters, with their part of the text. */
static void add_stretch(PnpList *list, const PnpGlyphRun *run, int first, int end, gboolean colored)
{
    guint32 start = MIN(run->glyphs[first].cluster, run->glyphs[end - 1].cluster);
    guint32 stop = pnp_glyphs_find_text_end(run->glyphs, run->glyph_count, first, end, run->text_length);

    g_autofree PnpGlyph *glyphs = g_memdup2(run->glyphs + first, (gsize)(end - first) * sizeof(PnpGlyph));
    for (int i = 0; i < end - first; i++)
        glyphs[i].cluster = CLAMP(glyphs[i].cluster, start, stop) - start;

    PnpGlyphRun stretch = *run;
    stretch.glyphs = glyphs;
    stretch.glyph_count = end - first;
    stretch.text += start;
    stretch.text_length = (int)(stop - start);
    if (colored)
        add_colored(list, &stretch);
    else
        add_plain(list, &stretch);
}

/* Returns where the cluster that starts at @first ends. */
static int read_cluster(const PnpGlyphRun *run, int first, gboolean *colored)
{
    int end = first;
    *colored = FALSE;
    for (; end < run->glyph_count && run->glyphs[end].cluster == run->glyphs[first].cluster; end++)
        *colored |= pnp_font_find_picture(run->font, run->glyphs[end].id) != NULL;
    return end;
}

/* Returns where the clusters end that are all coloured, or all plain, from @first on. */
static int read_stretch(const PnpGlyphRun *run, int first, gboolean *colored)
{
    int end = read_cluster(run, first, colored);
    while (end < run->glyph_count) {
        gboolean next_is_colored = FALSE;
        int next_end = read_cluster(run, end, &next_is_colored);
        if (next_is_colored != *colored)
            break;
        end = next_end;
    }
    return end;
}

void pnp_glyphs_draw(PnpList *list, const PnpGlyphRun *run, PnpRect ink)
{
    gboolean colored = FALSE;
    if (run->font->pictures == NULL || (read_stretch(run, 0, &colored) == run->glyph_count && !colored)) {
        pnp_list_add_glyphs(list, run, ink);
        return;
    }
    if (find_text_color(run).alpha <= 0)
        return;

    for (int first = 0; first < run->glyph_count;) {
        int end = read_stretch(run, first, &colored);
        add_stretch(list, run, first, end, colored);
        first = end;
    }
}
