/* virtualtabletop.io: pictures that are small enough for every server, named by their checksums. */
#include "job/export/vtt.h"

#include "art/bitmap/png_write.h"
#include "render/raster.h"

#include <libdeflate.h>
#include <math.h>

/* Older servers drop a larger one in silence. */
#define MOST_BYTES (2 * 1024 * 1024 - 1)
/* A PNG above this is likely a painting, for which JPEG is tried. */
#define LIGHT_BYTES (150 * 1024)
#define QUALITY 88
#define SHRINKING 0.8

typedef struct {
    PnpWriter writer;
    PnpArchive *archive;
    gboolean is_opaque;
    GPtrArray *addresses;
} Assets;

static GBytes *encode_png(const PnpPage *page, PnpRasterShape shape, GError **error)
{
    g_auto(PnpRows) rows = {pnp_raster_paint_rows(page->list, pnp_rect_of_size(page->size), shape, error),
                            shape.width, shape.height, shape.transparent ? 4 : 3};
    return rows.bytes != NULL ? pnp_png_from_page(&rows, 72) : NULL;
}

static GBytes *encode_jpeg(const PnpPage *page, PnpRasterShape shape, GError **error)
{
    g_auto(PnpPixels) pixels = {0};
    if (!pnp_raster_paint(page->list, pnp_rect_of_size(page->size), shape.width, shape.height, &pixels,
                          error))
        return NULL;
    return pnp_pixels_to_jpeg(&pixels, QUALITY, error);
}

static GBytes *encode_at(const PnpPage *page, PnpRasterShape shape, GError **error)
{
    g_autoptr(GBytes) png = encode_png(page, shape, error);
    if (png == NULL || shape.transparent || g_bytes_get_size(png) <= LIGHT_BYTES)
        return g_steal_pointer(&png);

    g_autoptr(GBytes) jpeg = encode_jpeg(page, shape, error);
    if (jpeg == NULL || g_bytes_get_size(png) > MIN(2 * g_bytes_get_size(jpeg), MOST_BYTES))
        return g_steal_pointer(&jpeg);
    return g_steal_pointer(&png);
}

static gpointer encode(PnpWriter *writer, const PnpPage *page, GError **error)
{
    PnpRasterShape shape = {(int)page->size.width, (int)page->size.height, !((Assets *)writer)->is_opaque};
    GBytes *file = encode_at(page, shape, error);
    while (file != NULL && g_bytes_get_size(file) > MOST_BYTES) {
        g_bytes_unref(file);
        shape.width = (int)ceil(shape.width * SHRINKING);
        shape.height = (int)ceil(shape.height * SHRINKING);
        file = encode_at(page, shape, error);
    }
    return file;
}

static gboolean add(PnpWriter *writer, gpointer encoded, GError **error G_GNUC_UNUSED)
{
    Assets *assets = (Assets *)writer;
    g_autoptr(GBytes) file = encoded;
    gsize size = g_bytes_get_size(file);
    gint32 sum = (gint32)libdeflate_crc32(0, g_bytes_get_data(file, NULL), size);

    char *address = g_strdup_printf("/assets/%" G_GINT32_FORMAT "_%" G_GSIZE_FORMAT, sum, size);
    pnp_archive_add(assets->archive, address + 1, file, FALSE);
    g_ptr_array_add(assets->addresses, address);
    return TRUE;
}

/* Returns: (transfer container): the addresses, which the caller frees; none in a dry run. */
static GPtrArray *add_pages(PnpRun *run, PnpPages pages, gboolean is_opaque, PnpArchive *archive)
{
    Assets assets = {
        {.encode = encode, .add = add, .discard = (GDestroyNotify)g_bytes_unref, .holds_pictures = TRUE},
        archive,
        is_opaque,
        g_ptr_array_new()};
    pnp_run_add_pages(run, pages, &assets.writer);
    return assets.addresses;
}

gboolean pnp_vtt_is_opaque(const PnpPart *part)
{
    return pnp_die_is_straight(&part->die) && !pnp_part_has_die(part, pnp_die_has_drawn_cuts);
}

/* About twice what the largest view of it takes on a usual screen. */
static double find_most_pixels(PnpPlay play, PnpSize size)
{
    if (play == PNP_PLAYS_AS_DECK)
        return 900;
    if (play == PNP_PLAYS_AS_BOOK)
        return 1800;
    return play == PNP_PLAYS_AS_BOARD || fmax(size.width, size.height) > 150 * PNP_MM ? 2600 : 900;
}

GPtrArray *pnp_vtt_add_faces(PnpRun *run, const PnpEntry *entry, PnpArchive *archive)
{
    const PnpPart *part = entry->part;
    PnpPlay play = pnp_entry_find_play(entry);

    /* A card without a back is blank behind, and any other piece is not turned over. */
    g_autoptr(GArray) listed = pnp_play_list_faces(part, play == PNP_PLAYS_AS_DECK);
    double most = find_most_pixels(play, part->size) / fmax(part->size.width, part->size.height);
    PnpPlayFaces faces = {part, listed, part->size, fmin(run->job->dpi / 72, most), !pnp_vtt_is_opaque(part),
                          FALSE};

    g_autoptr(GPtrArray) added = add_pages(run, pnp_play_faces_get_pages(&faces), !faces.is_cut, archive);
    run->summary->pages += (int)listed->len;
    return pnp_play_faces_index(&faces, added);
}

char *pnp_vtt_add_thumbnail(const PnpExport *export, PnpArchive *archive)
{
    g_autoptr(GPtrArray) added = add_pages(
        export->run, pnp_thumbnail_get_pages(&(PnpThumbnail){export->fits, export->count}), TRUE, archive);
    return added->len > 0 ? added->pdata[0] : NULL;
}
