/* Keeps the pictures of a font's glyphs, and reads the plain sorts: layers of flat colour, and bitmaps. */
#include "text/font/pictures.h"

#include "art/picture.h"
#include "text/font/colr.h"
#include "text/font/svg_glyphs.h"

#include <hb-ot.h>

/* The box that stands for a picture which cannot be read, in ems. */
#define GAP_BOX ((PnpRect){0.1, -0.7, 0.5, 0.68})
#define GAP_LINE 0.055

struct PnpGlyphPictures {
    PnpFont inkless;
    PnpLock lock;
    GHashTable *by_glyph; /* NULL for a glyph without a picture */
};

gboolean pnp_tables_have_pictures(hb_face_t *tables)
{
    return hb_ot_color_has_layers(tables) || pnp_colr_has_paints(tables) || hb_ot_color_has_svg(tables) ||
           hb_ot_color_has_png(tables);
}

static hb_bool_t get_glyph(hb_font_t *font G_GNUC_UNUSED, void *original, hb_codepoint_t character,
                           hb_codepoint_t *glyph, void *data G_GNUC_UNUSED)
{
    return hb_font_get_nominal_glyph(original, character, glyph);
}

static hb_position_t get_advance(hb_font_t *font G_GNUC_UNUSED, void *original, hb_codepoint_t glyph,
                                 void *data G_GNUC_UNUSED)
{
    return hb_font_get_glyph_h_advance(original, glyph);
}

/* HarfBuzz draws and measures nothing where it has no function for that. */
static PnpFont make_inkless(const PnpFont *font)
{
    hb_font_funcs_t *functions = hb_font_funcs_create();
    hb_font_funcs_set_nominal_glyph_func(functions, get_glyph, NULL, NULL);
    hb_font_funcs_set_glyph_h_advance_func(functions, get_advance, NULL, NULL);

    PnpFont inkless = {.font = hb_font_create(hb_font_get_face(font->font)),
                       .units_per_em = font->units_per_em,
                       .name = font->name,
                       .family = font->family,
                       .varied = TRUE};
    hb_font_set_funcs(inkless.font, functions, font->font, NULL);
    hb_font_make_immutable(inkless.font);
    hb_font_funcs_destroy(functions);
    return inkless;
}

static void free_picture(gpointer data)
{
    PnpGlyphPicture *picture = data;
    if (picture == NULL)
        return;

    pnp_list_unref(picture->list);
    pnp_svg_clear(&picture->svg);
    g_clear_pointer(&picture->image.memory, g_bytes_unref);
    g_free(picture->loss);
    g_free(picture);
}

PnpGlyphPictures *pnp_glyph_pictures_new(const PnpFont *font)
{
    PnpGlyphPictures *pictures = g_new0(PnpGlyphPictures, 1);
    pictures->inkless = make_inkless(font);
    pictures->by_glyph = g_hash_table_new_full(NULL, NULL, NULL, free_picture);
    pnp_lock_init(&pictures->lock);
    return pictures;
}

void pnp_glyph_pictures_free(PnpGlyphPictures *pictures)
{
    if (pictures == NULL)
        return;

    g_hash_table_unref(pictures->by_glyph);
    hb_font_destroy(pictures->inkless.font);
    pnp_lock_clear(&pictures->lock);
    g_free(pictures);
}

const PnpFont *pnp_font_get_inkless(const PnpFont *font)
{
    return &font->pictures->inkless;
}

static void add_outline(const PnpFont *font, guint32 glyph, PnpColor color, PnpList *list)
{
    g_auto(PnpPath) outline = {0};
    pnp_font_append_glyph(font, glyph, PNP_PICTURE_EM, (PnpPoint){0, 0}, &outline);
    pnp_list_fill(list, &outline, color);
}

/* Each of these returns whether the font has the glyph in its form. */

static gboolean read_paints(const PnpFont *font, guint32 glyph, PnpGlyphPicture *picture)
{
    const char *loss = NULL;
    g_autofree char *content = pnp_colr_to_svg(font, glyph, &loss);
    if (content == NULL)
        return FALSE;

    picture->loss = g_strdup(loss);
    pnp_svg_glyph_draw(font, glyph, content, picture);
    return TRUE;
}

static gboolean read_layers(const PnpFont *font, guint32 glyph, PnpGlyphPicture *picture)
{
    hb_face_t *tables = hb_font_get_face(font->font);
    unsigned count = hb_ot_color_glyph_get_layers(tables, glyph, 0, NULL, NULL);
    for (unsigned i = 0; i < count; i++) {
        hb_ot_color_layer_t layer = {0};
        hb_ot_color_glyph_get_layers(tables, glyph, i, &(unsigned){1}, &layer);

        PnpColor color;
        if (!pnp_palette_find_color(tables, layer.color_index, &color) && picture->loss == NULL)
            picture->loss = g_strdup(PNP_LOST_COLOR);
        add_outline(font, layer.glyph, color, picture->list);
    }
    return count > 0;
}

static gboolean read_svg(const PnpFont *font, guint32 glyph, PnpGlyphPicture *picture)
{
    g_autofree char *content = pnp_svg_glyph_read(font, glyph);
    if (content != NULL)
        pnp_svg_glyph_draw(font, glyph, content, picture);
    return content != NULL;
}

/* HarfBuzz takes the largest of the font's sizes. */
static gboolean read_bitmap(const PnpFont *font, guint32 glyph, PnpGlyphPicture *picture)
{
    hb_blob_t *blob = hb_ot_color_glyph_reference_png(font->font, glyph);
    unsigned size = 0;
    const char *data = hb_blob_get_data(blob, &size);
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    hb_blob_destroy(blob);
    if (size == 0)
        return FALSE;

    hb_glyph_extents_t ink;
    if (!pnp_image_open_verified(&picture->image, font->family, file, NULL) ||
        !hb_font_get_glyph_extents(font->font, glyph, &ink)) {
        picture->loss = g_strdup("its bitmap is damaged");
        return TRUE;
    }

    double unit = PNP_PICTURE_EM / font->units_per_em;
    picture->image.memory = g_steal_pointer(&file);
    pnp_list_add_image(
        picture->list, &picture->image,
        (PnpMatrix){ink.width * unit, 0, 0, -ink.height * unit, ink.x_bearing * unit, -ink.y_bearing * unit});
    return TRUE;
}

/* The glyph's plain outline, or else a box. */
static void add_stand_in(const PnpFont *font, guint32 glyph, PnpList *list)
{
    add_outline(font, glyph, pnp_color_hex(PNP_SVG_INK), list);
    if (list->first != NULL)
        return;

    g_auto(PnpPath) box = {0};
    pnp_path_rect(&box, pnp_matrix_rect(pnp_matrix_scale(PNP_PICTURE_EM, PNP_PICTURE_EM), GAP_BOX), 0);
    pnp_list_stroke(list, &box, pnp_color_hex(PNP_SVG_INK), GAP_LINE * PNP_PICTURE_EM);
}

static PnpGlyphPicture *make_picture(const PnpFont *font, guint32 glyph)
{
    PnpGlyphPicture *picture = g_new0(PnpGlyphPicture, 1);
    picture->list = pnp_list_new();

    gboolean exists = read_paints(font, glyph, picture) || read_layers(font, glyph, picture) ||
                      read_svg(font, glyph, picture) || read_bitmap(font, glyph, picture);
    if (picture->list->first == NULL && picture->loss != NULL)
        add_stand_in(font, glyph, picture->list);
    if (!exists || picture->list->first == NULL) {
        free_picture(picture);
        return NULL;
    }

    picture->uses_ink = pnp_list_uses_ink(picture->list);
    pnp_list_share(picture->list);
    return picture;
}

const PnpGlyphPicture *pnp_font_find_picture(const PnpFont *font, guint32 glyph)
{
    PnpGlyphPictures *pictures = font->pictures;
    if (pictures == NULL)
        return NULL;

    gpointer picture = NULL;
    pnp_lock(&pictures->lock);
    if (!g_hash_table_lookup_extended(pictures->by_glyph, GUINT_TO_POINTER(glyph), NULL, &picture)) {
        picture = make_picture(font, glyph);
        g_hash_table_insert(pictures->by_glyph, GUINT_TO_POINTER(glyph), picture);
    }
    pnp_unlock(&pictures->lock);
    return picture;
}
