/* Cairo font faces from HarfBuzz's, and Cairo's clusters from ours. */
#include "write/pages/fonts.h"

#include "render/painter.h"

#include <cairo-ft.h>

static const cairo_user_data_key_t font_key;

/* Cairo may keep a face after the page is done, and frees this with it. */
typedef struct {
    hb_blob_t *blob;
    FT_Library library;
} FontFile;

static void free_font_file(void *data)
{
    FontFile *file = data;
    FT_Done_FreeType(file->library);
    hb_blob_destroy(file->blob);
    g_free(file);
}

static cairo_font_face_t *new_file_face(const PnpFont *font)
{
    hb_face_t *source = hb_font_get_face(font->font);
    FontFile *file = g_new0(FontFile, 1);
    file->blob = hb_face_reference_blob(source);
    unsigned int size = 0;
    const FT_Byte *data = (const FT_Byte *)hb_blob_get_data(file->blob, &size);

    FT_Face loaded = NULL;
    cairo_font_face_t *face = NULL;
    if (FT_Init_FreeType(&file->library) == 0 &&
        FT_New_Memory_Face(file->library, data, size, hb_face_get_index(source), &loaded) == 0 &&
        FT_IS_SCALABLE(loaded))
        face = cairo_ft_font_face_create_for_ft_face(loaded, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);

    if (face == NULL ||
        cairo_font_face_set_user_data(face, &font_key, file, free_font_file) != CAIRO_STATUS_SUCCESS) {
        g_clear_pointer(&face, cairo_font_face_destroy);
        free_font_file(file);
    }
    return face;
}

static cairo_status_t draw_glyph(cairo_scaled_font_t *scaled, unsigned long glyph, cairo_t *cairo,
                                 cairo_text_extents_t *extents)
{
    const PnpFont *font = cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(scaled), &font_key);
    g_auto(PnpPath) path = {0};
    pnp_font_append_glyph(font, glyph, 1, (PnpPoint){0, 0}, &path);
    pnp_cairo_add_path(cairo, &path, PNP_IDENTITY);
    cairo_fill(cairo);

    extents->x_advance = (double)hb_font_get_glyph_h_advance(font->font, glyph) / font->units_per_em;
    return CAIRO_STATUS_SUCCESS;
}

cairo_font_face_t *pnp_cairo_face_new(const PnpFont *font, gboolean embed)
{
    cairo_font_face_t *face = embed && !font->varied ? new_file_face(font) : NULL;
    if (face == NULL) {
        face = cairo_user_font_face_create();
        cairo_user_font_face_set_render_glyph_func(face, draw_glyph);
        cairo_font_face_set_user_data(face, &font_key, (void *)font, NULL);
    }
    return face;
}

/* Where the text of the glyph at @index in reading order starts; past the last glyph, where the text ends. */
static guint32 cluster_at(const PnpGlyphRun *run, gboolean backward, int index)
{
    if (index == run->glyph_count)
        return (guint32)run->text_length;
    return run->glyphs[backward ? run->glyph_count - 1 - index : index].cluster;
}

/* In reading order. Returns their number, or 0 where the run's clusters do not divide its text. */
static int find_clusters(const PnpGlyphRun *run, gboolean backward, cairo_text_cluster_t *clusters)
{
    int count = 0, start = 0, last = run->glyph_count - 1;
    for (int i = 0, first = 0; i <= last; i++) {
        guint32 cluster = cluster_at(run, backward, i), next = cluster_at(run, backward, i + 1);
        if (next == cluster && i < last)
            continue;
        if (next < cluster || next > (guint32)run->text_length ||
            !g_utf8_validate_len(run->text + start, next - start, NULL))
            return 0;

        clusters[count++] = (cairo_text_cluster_t){(int)next - start, i + 1 - first};
        start = (int)next;
        first = i + 1;
    }
    return count;
}

void pnp_cairo_show_run(cairo_t *cairo, cairo_font_face_t *face, const PnpGlyphRun *run)
{
    int count = run->glyph_count;
    if (count == 0 || run->size <= 0)
        return;

    cairo_glyph_t *glyphs = g_new(cairo_glyph_t, count);
    cairo_text_cluster_t *clusters = g_new(cairo_text_cluster_t, count);
    for (int i = 0; i < count; i++)
        glyphs[i] = (cairo_glyph_t){run->glyphs[i].id, run->origin.x + run->glyphs[i].x,
                                    run->origin.y + run->glyphs[i].y};

    gboolean backward = run->glyphs[0].cluster > run->glyphs[count - 1].cluster;
    int cluster_count = run->text_length > 0 ? find_clusters(run, backward, clusters) : 0;

    cairo_set_font_face(cairo, face);
    cairo_set_font_size(cairo, run->size);
    if (cluster_count == 0)
        cairo_show_glyphs(cairo, glyphs, count);
    else
        cairo_show_text_glyphs(cairo, run->text, run->text_length, glyphs, count, clusters, cluster_count,
                               backward ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);

    g_free(clusters);
    g_free(glyphs);
}
