/* Paints a part of a page as a picture in inks that match the vector art round it. */
#include "write/press/patch.h"

#include "base/limits.h"
#include "render/raster.h"
#include "write/pdf/spots.h"
#include "write/press/edges.h"
#include "write/press/plates.h"

#include <math.h>

#define PATCH_DPI 400
/* In pixels. It bounds the memory of each thread. */
#define TILE_SIDE 2048

typedef struct {
    PnpImage image;
    const PnpSeparator *separator;
    PnpList *scene; /* in RGB, unless it is painted in plates */
    GArray *spots;
    PnpRect area;
    GHashTable *inks; /* the RGB that stands for a flat colour given in inks, to those four bytes */
    gboolean has_photo;
} Patch;

static void patch_free(gpointer data)
{
    Patch *patch = data;
    pnp_list_unref(patch->scene);
    g_array_unref(patch->spots);
    g_hash_table_unref(patch->inks);
    g_free(patch);
}

static guint32 pack(const float *values, int count)
{
    guint32 packed = 0;
    for (int i = 0; i < count; i++)
        packed = packed << 8 | (guint32)lroundf(values[i] * 255);
    return packed;
}

static gboolean stand_in(PnpColor *color, gpointer data)
{
    Patch *patch = data;
    if (color->space == PNP_RGB)
        return FALSE;

    color->space = PNP_CMYK;
    const PnpColor inks = pnp_separator_convert(patch->separator, *color);
    *color = pnp_separator_proof(patch->separator, inks);
    if (color->alpha >= 1)
        g_hash_table_insert(patch->inks, GUINT_TO_POINTER(pack(color->value, 3)),
                            GUINT_TO_POINTER(pack(inks.value, 4)));
    return TRUE;
}

typedef struct {
    PnpMapper mapper;
    Patch *patch;
    PnpBlending blending;
} Proofing;

static gboolean replace_inks(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    const Proofing *proofing = (Proofing *)mapper;
    Patch *patch = proofing->patch;
    const PnpOp *op = site->op;

    patch->has_photo |= op->kind == PNP_OP_IMAGE && op->picture.image->format == PNP_IMAGE_JPEG;
    return proofing->blending == PNP_BLEND_LIGHT && pnp_list_add_recolored(out, op, stand_in, patch);
}

/* Where a colour that was given in inks shows unmixed, it gets those very inks back. */
static void restore_inks(const Patch *patch, const guint8 *rgb, guint8 *cmyk, gsize count)
{
    guint32 last = G_MAXUINT32;
    gboolean known = FALSE;
    gpointer inks = NULL;
    for (gsize i = 0; i < count; i++, rgb += 3, cmyk += 4) {
        const guint32 color = (guint32)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
        if (color != last)
            known = g_hash_table_lookup_extended(patch->inks, GUINT_TO_POINTER(color), NULL, &inks);
        last = color;
        if (!known)
            continue;

        for (int ink = 0; ink < 4; ink++)
            cmyk[ink] = (guint8)(GPOINTER_TO_UINT(inks) >> (24 - 8 * ink));
    }
}

static gboolean draw_in_light(gconstpointer data, int width, int height, PnpPixels *pixels, GError **error)
{
    const Patch *patch = data;
    g_auto(PnpPixels) painted = {0};
    if (!pnp_raster_paint(patch->scene, patch->area, width, height, &painted, error))
        return FALSE;

    const gsize count = (gsize)width * height;
    *pixels = pnp_pixels_alloc(width, height, 4, FALSE);
    pnp_separator_convert_pixels(patch->separator, painted.color, pixels->color, count);
    if (g_hash_table_size(patch->inks) > 0)
        restore_inks(patch, painted.color, pixels->color, count);
    return TRUE;
}

static gboolean draw_in_plates(gconstpointer data, int width, int height, PnpPixels *pixels, GError **error)
{
    const Patch *patch = data;
    if (patch->spots->len > PNP_PDF_MOST_SPOTS) {
        g_set_error(error, PNP_FAILURE, 0,
                    "PDF/X-1a cannot flatten more than %d spot colours in one place; use PDF/X-4",
                    PNP_PDF_MOST_SPOTS);
        return FALSE;
    }

    *pixels = pnp_pixels_alloc(width, height, patch->image.channels, FALSE);
    return pnp_press_paint_plates(patch->separator, patch->scene, patch->area, patch->spots, pixels, error);
}

/* Copies of a card give one form, and so share one picture. The ground tells the ways of blending apart. */
static gconstpointer find_key(const PnpPdfContext *context, PnpList *scene, PnpRect area,
                              PnpBlending blending)
{
    g_autoptr(PnpList) shown = pnp_list_new();
    g_auto(PnpPath) window = {0};
    pnp_path_rect(&window, area, 0);
    pnp_list_fill(shown, &window, blending == PNP_BLEND_LIGHT ? PNP_WHITE : PNP_BLACK);
    pnp_list_place_within(shown, scene, PNP_IDENTITY, &window);
    return pnp_pdf_encode_form(context, shown);
}

static const PnpImage *make_tile(const PnpPdfContext *context, PnpList *scene, PnpRect area,
                                 PnpBlending blending, int width, int height)
{
    Patch *patch = g_new0(Patch, 1);
    patch->spots = pnp_press_list_spots(scene, area);
    patch->image = (PnpImage){.format = PNP_IMAGE_DRAWN,
                              .path = "flattened transparency",
                              .width = width,
                              .height = height,
                              .channels = 4 + (int)patch->spots->len,
                              .orientation = 1,
                              .draw = blending == PNP_BLEND_LIGHT ? draw_in_light : draw_in_plates,
                              .draw_data = patch};
    patch->separator = context->options.separator;
    patch->area = area;
    patch->inks = g_hash_table_new(NULL, NULL);

    Proofing proofing = {{.replace = replace_inks}, patch, blending};
    patch->scene = pnp_list_map(&proofing.mapper, scene, area);

    return pnp_pdf_pictures_adopt(context->pictures, find_key(context, scene, area, blending), &patch->image,
                                  patch_free, patch->has_photo, patch->spots);
}

void pnp_press_add_patch(const PnpPdfContext *context, PnpList *scene, PnpRect area, PnpBlending blending,
                         PnpList *out)
{
    const double scale = fmin(PATCH_DPI / 72.0, sqrt(PNP_MAX_PIXELS / (area.width * area.height)));
    const int width = MAX((int)ceil(area.width * scale - PNP_EPSILON), 1);
    const int height = MAX((int)ceil(area.height * scale - PNP_EPSILON), 1);
    const PnpMatrix to_page = pnp_matrix_between((PnpRect){0, 0, width, height}, area);

    /* Tiles overlap by a pixel, so that no seam opens between them. */
    for (int y = 0; y < height; y += TILE_SIDE) {
        for (int x = 0; x < width; x += TILE_SIDE) {
            const PnpRect tile = {x, y, MIN(TILE_SIDE + 1, width - x), MIN(TILE_SIDE + 1, height - y)};
            const PnpRect place = pnp_matrix_rect(to_page, tile);
            pnp_list_add_image(out,
                               make_tile(context, scene, place, blending, (int)tile.width, (int)tile.height),
                               pnp_matrix_between((PnpRect){0, 0, 1, 1}, place));
        }
    }
}
