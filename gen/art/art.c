/* The store of pictures: loads each file once, and lets it go when it changes or is no longer used. */
#include "art/art.h"

#include "art/bitmap/cache.h"
#include "art/bitmap/upright.h"
#include "art/objects.h"
#include "art/picture.h"
#include "art/stencils.h"
#include "base/words.h"

#include <string.h>

#define DEFAULT_DPI 300
/* Of the SVG files and embedded pictures that stay loaded for the next run. */
#define MOST_HELD_BYTES ((gsize)128 << 20)

struct PnpArtStore {
    PnpCache *cache;
    PnpLock lock;
    GHashTable *arts; /* a set, by path and by what was wished of them */
    PnpSpriteFiles *sprite_files;
    PnpStencils *stencils;
    int run;
};

static void free_art(gpointer data)
{
    PnpArt *art = data;
    pnp_shelf_free(art->shelf);
    g_hash_table_unref(art->forms);
    pnp_svg_clear(&art->svg);
    g_clear_pointer(&art->families, g_ptr_array_unref);
    pnp_stamps_free(art->files);
    pnp_lock_clear(&art->lock);
    g_free((char *)art->source.text);
    g_clear_pointer(&art->memory, g_bytes_unref);
    g_free(art->fault);
    g_free(art->hint);
    g_free(art->object.file);
    g_free(art->object.absence);
    g_free(art->font_paths);
    g_free(art->path);
    g_free(art);
}

static guint hash_art(gconstpointer art)
{
    return g_str_hash(((const PnpArt *)art)->path);
}

static gboolean equal_arts(gconstpointer first, gconstpointer second)
{
    const PnpArt *a = first, *b = second;
    return strcmp(a->path, b->path) == 0 && a->object.keeps_page == b->object.keeps_page &&
           g_strcmp0(a->font_paths, b->font_paths) == 0;
}

PnpArtStore *pnp_art_store_new(gsize kept_bytes)
{
    PnpArtStore *store = g_new0(PnpArtStore, 1);
    store->cache = pnp_cache_new(kept_bytes);
    store->arts = g_hash_table_new_full(hash_art, equal_arts, NULL, free_art);
    store->sprite_files = pnp_sprite_files_new();
    store->stencils = pnp_stencils_new(store->cache);
    pnp_lock_init(&store->lock);
    return store;
}

void pnp_art_store_free(PnpArtStore *store)
{
    if (store == NULL)
        return;

    pnp_stencils_free(store->stencils);
    g_hash_table_unref(store->arts);
    pnp_sprite_files_free(store->sprite_files);
    pnp_cache_free(store->cache);
    pnp_lock_clear(&store->lock);
    g_free(store);
}

typedef struct {
    int run;
    gsize held_bytes;
} Refresh;

static gboolean is_stale(gpointer key G_GNUC_UNUSED, gpointer value, gpointer data)
{
    const PnpArt *art = value;
    Refresh *refresh = data;

    /* A hint depends on the rest of the folder. */
    if (art->missing || art->fault != NULL || refresh->run - art->last_run >= PNP_MOST_IDLE_RUNS)
        return TRUE;
    if (art->object.may_be_stale || !pnp_stamps_hold(art->files) ||
        (art->svg.font_folders != NULL && !pnp_stamps_hold(art->svg.font_folders)))
        return TRUE;

    gsize bytes = art->memory != NULL ? g_bytes_get_size(art->memory) : art->svg.source_bytes;
    if (refresh->held_bytes + bytes > MOST_HELD_BYTES)
        return TRUE;
    refresh->held_bytes += bytes;
    return FALSE;
}

void pnp_art_store_refresh(PnpArtStore *store)
{
    /* Stencils point at pictures and fonts, which may be about to go. */
    pnp_stencils_free(store->stencils);
    store->stencils = pnp_stencils_new(store->cache);

    g_hash_table_foreach_remove(store->arts, is_stale, &(Refresh){store->run, 0});
    pnp_sprite_files_free(store->sprite_files);
    store->sprite_files = pnp_sprite_files_new();
    pnp_cache_start_run(store->cache);
    store->run++;
}

void pnp_art_store_list_paths(const PnpArtStore *store, GPtrArray *paths)
{
    g_autoptr(GList) arts = g_hash_table_get_values(store->arts);
    for (const GList *link = arts; link != NULL; link = link->next) {
        const PnpArt *art = link->data;
        if (art->last_run == store->run)
            pnp_stamps_list_paths(art->files, paths);
    }
}

void pnp_art_store_visit_images(const PnpArtStore *store, PnpImageVisitor visit, gpointer data)
{
    g_autoptr(GList) arts = g_hash_table_get_values(store->arts);
    for (const GList *link = arts; link != NULL; link = link->next) {
        const PnpArt *art = link->data;
        if (art->last_run != store->run || art->missing || art->fault != NULL)
            continue;

        if (!art->is_svg)
            visit(&art->image, data);
        for (guint i = 0; art->is_svg && i < art->svg.images->len; i++)
            visit(art->svg.images->pdata[i], data);
        pnp_art_forms_visit_images(art->forms, visit, data);
    }
    pnp_stencils_visit_images(store->stencils, visit, data);
}

PnpStencils *pnp_art_store_get_stencils(PnpArtStore *store)
{
    return store->stencils;
}

gboolean pnp_art_knows_ending(const char *path)
{
    static const char *const endings[] = {".png",  ".jpg", ".jpeg", ".svg",   ".webp", ".tif", ".tiff",
                                          ".jfif", ".jpe", ".jif",  ".pjpeg", ".apng", NULL};
    return pnp_has_any_ending(path, endings);
}

static void load(PnpArtStore *store, PnpArt *art)
{
    pnp_stamps_add(art->files, art->path);
    if (g_file_test(art->path, G_FILE_TEST_EXISTS) && !g_file_test(art->path, G_FILE_TEST_IS_DIR)) {
        pnp_art_open(art);
    } else if (!pnp_art_load_object(art, store->sprite_files)) {
        art->missing = TRUE;
        art->hint = g_file_test(art->path, G_FILE_TEST_IS_SYMLINK)
                        ? g_strdup("it is a link that leads to no file")
                        : pnp_picture_suggest(art->path);
    }
}

static void load_embedded(PnpArt *art, GBytes *file)
{
    g_autoptr(GError) error = NULL;
    art->memory = g_bytes_ref(file);
    if (!pnp_image_open_verified(&art->image, art->path, file, &error))
        art->fault = g_strdup(error->message);

    art->image.shelf = art->shelf;
    art->image.memory = file;
}

static PnpArt *new_art(const PnpArtStore *store, const char *path)
{
    PnpArt *art = g_new0(PnpArt, 1);
    art->path = g_strdup(path);
    art->shelf = pnp_shelf_new(store->cache);
    art->files = pnp_stamps_new();
    art->forms = pnp_art_forms_new();
    pnp_lock_init(&art->lock);
    return art;
}

static PnpArt *find_art(PnpArtStore *store, const char *path, PnpArtWish wish)
{
    pnp_lock(&store->lock);
    PnpArt *art = g_hash_table_lookup(store->arts, &(PnpArt){.path = (char *)path,
                                                             .object.keeps_page = wish.keeps_page,
                                                             .font_paths = (char *)wish.font_paths});
    if (art == NULL) {
        art = new_art(store, path);
        art->object.keeps_page = wish.keeps_page;
        art->svg.font_paths = art->font_paths = g_strdup(wish.font_paths);
        g_hash_table_add(store->arts, art);
    }
    art->last_run = store->run;
    pnp_unlock(&store->lock);
    return art;
}

/* @embedded is NULL for a file of its own. */
static const PnpArt *load_once(PnpArtStore *store, PnpArt *art, GBytes *embedded)
{
    if (!art->loaded) {
        pnp_lock(&art->lock);
        if (!art->loaded && embedded != NULL)
            load_embedded(art, embedded);
        else if (!art->loaded)
            load(store, art);
        art->loaded = TRUE;
        pnp_unlock(&art->lock);
    }
    return art;
}

static const PnpArt *report(const PnpArt *art, PnpPlace place)
{
    if (art->object.absence != NULL) {
        pnp_warning(place, "missing-picture", art->hint, "%s", art->object.absence);
        return NULL;
    }
    if (art->missing) {
        pnp_warning(place, "missing-picture", art->hint, "the picture '%s' does not exist", art->path);
        return NULL;
    }
    if (art->fault != NULL) {
        pnp_error(place, "bad-picture", art->hint, "cannot read the picture '%s': %s", art->path, art->fault);
        return NULL;
    }

    if (art->is_svg)
        pnp_svg_findings_report(art->svg.findings, &art->source, place.diags);
    else
        pnp_image_report(&art->image, place);
    return art;
}

const PnpArt *pnp_art_load(PnpArtStore *store, const char *path, PnpPlace place)
{
    return pnp_art_load_as(store, path, (PnpArtWish){0}, place);
}

/* Only an SVG that lacks a font is loaded again, so definitions share all other pictures. */
const PnpArt *pnp_art_load_as(PnpArtStore *store, const char *path, PnpArtWish wish, PnpPlace place)
{
    wish.keeps_page = wish.keeps_page && strchr(path, '#') != NULL;
    const PnpArt *art =
        load_once(store, find_art(store, path, (PnpArtWish){.keeps_page = wish.keeps_page}), NULL);
    if (wish.font_paths != NULL && art->svg.lacks_font)
        art = load_once(store, find_art(store, path, wish), NULL);
    return report(art, place);
}

const PnpArt *pnp_art_load_bytes(PnpArtStore *store, GBytes *file, PnpPlace place)
{
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file);
    g_autofree char *name = g_strdup_printf("data:%.16s", sum);
    return report(load_once(store, find_art(store, name, (PnpArtWish){0}), file), place);
}

const char *pnp_art_get_path(const PnpArt *art)
{
    return art->path;
}

PnpSize pnp_art_get_size(const PnpArt *art)
{
    if (art->is_svg)
        return art->svg.size;

    const PnpImage *image = &art->image;
    PnpPoint dpi = image->stated_dpi;
    if (dpi.x == 0)
        dpi =
            (PnpPoint){DEFAULT_DPI, image->pixel_shape > 0 ? DEFAULT_DPI / image->pixel_shape : DEFAULT_DPI};

    PnpSize stored = {image->width * 72.0 / dpi.x, image->height * 72.0 / dpi.y};
    return image->orientation >= PNP_FIRST_SIDEWAYS_ORIENTATION ? (PnpSize){stored.height, stored.width}
                                                                : stored;
}

double pnp_art_get_stated_dpi(const PnpArt *art)
{
    return MIN(art->image.stated_dpi.x, art->image.stated_dpi.y);
}

gboolean pnp_art_has_print_units(const PnpArt *art)
{
    return art->has_print_units;
}

gboolean pnp_art_takes_ink(const PnpArt *art)
{
    return art->uses_ink;
}

gboolean pnp_art_names_inks(const PnpArt *art)
{
    return !art->is_svg && art->image.channels != 3;
}

gboolean pnp_art_may_be_clear(const PnpArt *art)
{
    return art->is_svg || art->image.has_alpha;
}

const GPtrArray *pnp_art_get_families(const PnpArt *art)
{
    return art->families;
}
