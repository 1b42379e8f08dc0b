/* Fuzz targets for files that are read by their path: pictures and print records. */
#include "fuzz/targets.h"

#include "art/art.h"
#include "art/bitmap/packed.h"
#include "job/record/record.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#define THUMBNAIL_SIDE 16
/* Larger pictures are within the limit, but would take the fuzzer's whole time to decode. */
#define MOST_DECODED_PIXELS 1e6

typedef char ScratchFile;

static void scratch_file_remove(ScratchFile *path)
{
    g_unlink(path);
    g_free(path);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScratchFile, scratch_file_remove)

/* Named for the process, since several fuzzers may share the folder. */
static ScratchFile *scratch_file_new(const char *data, gsize size)
{
    g_autofree char *name = g_strdup_printf("fuzzed-%d", (int)getpid());
    char *path = fuzz_scratch_path(name);
    fuzz_require(g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

/* What goes into an SVG opens again, and has the same pixels. */
static void check_passing(const PnpImage *image)
{
    g_autoptr(GBytes) file = pnp_image_to_png(image, image->width, image->height, NULL);
    PnpImage passed;
    fuzz_require(file != NULL && pnp_image_open(&passed, "passed", file, NULL));
    passed.memory = file;

    g_auto(PnpPixels) before = {0}, after = {0};
    fuzz_require(pnp_image_decode(image, image->width, image->height, &before, NULL) &&
                 pnp_image_decode(&passed, image->width, image->height, &after, NULL));
    gsize count = (gsize)image->width * image->height;
    fuzz_require(before.channels == after.channels &&
                 memcmp(before.color, after.color, count * before.channels) == 0);
    fuzz_require(pnp_pixels_are_opaque(&before)
                     ? pnp_pixels_are_opaque(&after)
                     : after.alpha != NULL && memcmp(before.alpha, after.alpha, count) == 0);
}

static void decode_image(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    if (op->kind != PNP_OP_IMAGE)
        return;
    const PnpImage *image = op->picture.image;
    fuzz_require(image->width > 0 && image->height > 0 && image->orientation >= 1 && image->orientation <= 8);
    if (image->format != PNP_IMAGE_DRAWN && (double)image->width * image->height > MOST_DECODED_PIXELS)
        return;
    g_auto(PnpPixels) pixels = {0};
    g_autoptr(GError) error = NULL;
    if (!pnp_image_decode_for_screen(image, MIN(image->width, THUMBNAIL_SIDE),
                                     MIN(image->height, THUMBNAIL_SIDE), &pixels, &error))
        fuzz_require(strstr(error->message, image->path) != NULL);
    else if (image->format == PNP_IMAGE_PNG)
        check_passing(image);
}

/* The size picks whether it is tinted, and whether an object keeps its page. */
static gboolean draw_picture(const char *path, gsize size)
{
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autoptr(PnpArtStore) store = pnp_art_store_new(0);
    const PnpArt *art =
        pnp_art_load_as(store, path, (PnpArtWish){.keeps_page = size % 3 == 0}, (PnpPlace){.diags = diags});
    if (art == NULL) {
        /* A missing object is only a warning. */
        fuzz_check_messages(diags, strchr(path, '#') != NULL && pnp_diags_count(diags, PNP_WARNING) > 0);
        return FALSE;
    }
    PnpSize natural = pnp_art_get_size(art);
    fuzz_require(natural.width > 0 && natural.height > 0 && isfinite(natural.width + natural.height));
    g_autoptr(PnpList) list = pnp_list_new();
    pnp_art_draw(art, list, (PnpRect){0, 0, 40, 30}, PNP_BLACK, size % 4 == 0);
    fuzz_check_list(list);
    pnp_list_walk(list, decode_image, NULL);
    return fuzz_check_messages(diags, TRUE);
}

gboolean fuzz_picture(const char *data, gsize size)
{
    g_autoptr(ScratchFile) path = scratch_file_new(data, size);
    return draw_picture(path, size);
}

/* A file that may have an object named "it" is asked for that too. */
gboolean fuzz_svg(const char *data, gsize size)
{
    g_autoptr(ScratchFile) path = scratch_file_new(data, size);
    g_autofree char *object = g_strconcat(path, "#it", NULL);
    return draw_picture(path, size) && (strstr(data, "\"it\"") == NULL || draw_picture(object, size));
}

/* Returns: (nullable): the record as it would be saved. */
static char *save_again(const char *data, gsize size, PnpDiags *diags)
{
    g_autoptr(ScratchFile) path = scratch_file_new(data, size);
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    g_auto(PnpArena) arena = {0};
    g_autoptr(GPtrArray) record = pnp_record_load(loader, path, &arena, (PnpPlace){.diags = diags});
    return record != NULL ? pnp_record_to_json(record) : NULL;
}

/* What was saved opens again, with nothing lost. */
gboolean fuzz_record(const char *data, gsize size)
{
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autofree char *once = save_again(data, size, diags);
    g_autofree char *twice = once != NULL ? save_again(once, strlen(once), diags) : NULL;
    fuzz_require(g_strcmp0(once, twice) == 0);
    return fuzz_check_messages(diags, once != NULL);
}
