/* Sends a glyph through the reader of SVG art, so that it stays vector wherever such art does. */
#include "text/font/svg_glyphs.h"

#include "art/svg/survey.h"
#include "text/font/svg_excerpt.h"

#include <hb-ot.h>
#include <string.h>

/* Pixels to the em: for a glyph that a display list cannot hold, and for finding where its ink lies. */
#define FINE_PIXELS 512
#define ROUGH_PIXELS 32
#define WIDEST_EMS 16
/* In bytes. Of a longer document, only the glyph's part is read. */
#define LARGEST_PARSED 50000

static char *read_document(const PnpFont *font, guint32 glyph)
{
    hb_blob_t *blob = hb_ot_color_glyph_reference_svg(hb_font_get_face(font->font), glyph);
    unsigned size = 0;
    const char *data = hb_blob_get_data(blob, &size);
    g_autoptr(GBytes) stored = g_bytes_new(data, size);
    hb_blob_destroy(blob);
    if (size == 0)
        return NULL;

    g_autoptr(GBytes) plain = pnp_svg_unpack(stored);
    return g_strndup(g_bytes_get_size(plain) > 0 ? g_bytes_get_data(plain, NULL) : "",
                     g_bytes_get_size(plain));
}

/* Returns "" where the start tag at @tag lacks the attribute. */
static char *copy_attribute(const char *tag, const char *name)
{
    g_autofree char *start = g_strndup(tag, strcspn(tag, ">"));
    g_autofree char *pattern = g_strdup_printf("\\s%s\\s*=\\s*[\"']([^\"']*)", name);
    g_auto(GStrv) parts = g_regex_split_simple(pattern, start, G_REGEX_RAW, 0);
    return g_strdup(g_strv_length(parts) > 1 ? parts[1] : "");
}

/* A document may hold many glyphs. Its viewport is the em square, but does not clip. */
char *pnp_svg_glyph_read(const PnpFont *font, guint32 glyph)
{
    g_autofree char *document = read_document(font, glyph);
    if (document == NULL)
        return NULL;

    const char *root = strstr(document, "<svg");
    if (root == NULL)
        return g_strdup("<"); /* so that it is reported as damaged */

    g_autofree char *wanted = g_strdup_printf("glyph%u", glyph);
    g_autofree char *id = copy_attribute(root, "id"), *view = copy_attribute(root, "viewBox");
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_printf(out, "<svg width='%d' height='%d' overflow='visible'", font->units_per_em,
                    font->units_per_em);

    if (strcmp(id, wanted) == 0) {
        g_string_append_printf(out, "><style>#%s {overflow: visible}</style>%s", wanted, root);
    } else {
        if (*view != '\0')
            g_string_append_printf(out, " viewBox='%s'", view);
        g_autofree char *excerpt = strlen(root) > LARGEST_PARSED ? pnp_svg_excerpt(root, wanted) : NULL;
        g_string_append_printf(out, "><defs>%s</defs><use xlink:href='#%s'/>",
                               excerpt != NULL ? excerpt : root, wanted);
    }
    return g_strconcat(out->str, "</svg>", NULL);
}

/* The part of @content that lies in @frame, whose edges are whole units. */
static gboolean open_frame(PnpSvg *svg, const char *content, PnpRect frame)
{
    char *text =
        g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' "
                        "xmlns:xlink='http://www.w3.org/1999/xlink' width='%.0f' height='%.0f' "
                        "viewBox='%.0f %.0f %.0f %.0f'>%s</svg>",
                        frame.width, frame.height, frame.x, frame.y, frame.width, frame.height, content);
    g_autoptr(GBytes) file = g_bytes_new_take(text, strlen(text));

    /* Without a path, it can link to no file. */
    PnpStamps *links = pnp_stamps_new();
    g_autoptr(GError) error = NULL;
    pnp_svg_clear(svg);
    gboolean opened = pnp_svg_open(svg, NULL, file, links, NULL, &error);
    pnp_stamps_free(links);
    return opened;
}

static gboolean paint(gconstpointer svg, int width, int height, PnpPixels *pixels, GError **error)
{
    return pnp_svg_paint(svg, PNP_BLACK, width, height, pixels, error);
}

static int count_pixels(const PnpFont *font, double units, int to_the_em)
{
    return (int)ceil(units * to_the_em / font->units_per_em);
}

static PnpRect find_ink(const PnpFont *font, const PnpSvg *svg, PnpRect frame)
{
    int width = count_pixels(font, frame.width, ROUGH_PIXELS);
    int height = count_pixels(font, frame.height, ROUGH_PIXELS);
    g_auto(PnpPixels) pixels = {0};
    if (!paint(svg, width, height, &pixels, NULL))
        return frame;

    PnpRect ink = PNP_NO_RECT;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (pixels.alpha[y * width + x] > 0)
                ink = pnp_rect_union(ink, (PnpRect){x, y, 1, 1});
    if (pnp_rect_is_none(ink))
        return ink;

    ink = pnp_matrix_rect(pnp_matrix_between((PnpRect){0, 0, width, height}, frame), ink);
    return (PnpRect){floor(ink.x), floor(ink.y), ceil(ink.width) + 1, ceil(ink.height) + 1};
}

static PnpRect to_picture(const PnpFont *font, PnpRect rect)
{
    double unit = PNP_PICTURE_EM / font->units_per_em;
    return pnp_matrix_rect(pnp_matrix_scale(unit, unit), rect);
}

static void lose(PnpGlyphPicture *picture, const char *what)
{
    if (picture->loss == NULL)
        picture->loss = g_strdup(what);
}

/* For masks, blends and filters. */
static void draw_as_bitmap(const PnpFont *font, const char *content, PnpRect frame, PnpGlyphPicture *picture)
{
    PnpRect ink = find_ink(font, &picture->svg, frame);
    if (pnp_rect_is_none(ink))
        return;
    if (!open_frame(&picture->svg, content, ink) || picture->svg.source == NULL) {
        lose(picture, "its drawing cannot be read");
        return;
    }

    picture->image = (PnpImage){.format = PNP_IMAGE_DRAWN,
                                .path = font->family,
                                .width = count_pixels(font, ink.width, FINE_PIXELS),
                                .height = count_pixels(font, ink.height, FINE_PIXELS),
                                .channels = 3,
                                .has_alpha = TRUE,
                                .orientation = 1,
                                .draw = paint,
                                .draw_data = &picture->svg};
    pnp_list_add_image(picture->list, &picture->image,
                       pnp_matrix_between((PnpRect){0, 0, 1, 1}, to_picture(font, ink)));
    if (strstr(content, "currentColor") != NULL)
        lose(picture, "it has black where it should have the text's colour");
}

/* An em beyond the glyph's own room, on every side. */
static PnpRect find_frame(const PnpFont *font, guint32 glyph)
{
    double em = font->units_per_em;
    double advance = CLAMP(hb_font_get_glyph_h_advance(font->font, glyph), em, WIDEST_EMS * em);
    return (PnpRect){-em, -2 * em, advance + 2 * em, 3 * em};
}

void pnp_svg_glyph_draw(const PnpFont *font, guint32 glyph, const char *content, PnpGlyphPicture *picture)
{
    PnpSvg *svg = &picture->svg;
    PnpRect frame = find_frame(font, glyph);
    if (!open_frame(svg, content, frame)) {
        lose(picture, "its drawing cannot be read");
        return;
    }

    for (guint i = 0; i < svg->findings->len; i++) {
        const PnpSvgFinding *finding = &g_array_index(svg->findings, PnpSvgFinding, i);
        if (finding->kind == PNP_SVG_LOST)
            lose(picture, finding->message);
    }

    if (svg->list != NULL) {
        g_clear_pointer(&svg->source, g_bytes_unref); /* it may hold the whole font's drawings */
        pnp_list_place(picture->list, svg->list, pnp_matrix_between(svg->frame, to_picture(font, frame)));
    } else {
        draw_as_bitmap(font, content, frame, picture);
    }

    svg->path = font->family;
    for (guint i = 0; i < svg->images->len; i++)
        ((PnpImage *)svg->images->pdata[i])->path = font->family;
}
