/* The store of pictures: loads each file once, and lets it go when it changes or is no longer used. */
#include "art/art.h"

#include "art/bitmap/cache.h"
#include "art/bitmap/upright.h"
#include "art/picture.h"
#include "art/svg/families.h"
#include "base/words.h"

#include <string.h>

#define DEFAULT_DPI 300
#define SVG_HEAD_BYTES 8192
/* Of the SVG files and embedded pictures that stay loaded for the next run. */
#define MOST_HELD_BYTES ((gsize)128 << 20)
/* A larger SVG is not kept just so that messages can quote its lines. */
#define LARGEST_QUOTED (256 << 10)

struct PnpArtStore {
    PnpCache *cache;
    PnpLock lock;
    GHashTable *arts; /* by path */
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
    g_free(art->path);
    g_free(art);
}

PnpArtStore *pnp_art_store_new(gsize kept_bytes)
{
    PnpArtStore *store = g_new0(PnpArtStore, 1);
    store->cache = pnp_cache_new(kept_bytes);
    store->arts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_art);
    pnp_lock_init(&store->lock);
    return store;
}

void pnp_art_store_free(PnpArtStore *store)
{
    if (store == NULL)
        return;

    g_hash_table_unref(store->arts);
    pnp_cache_free(store->cache);
    pnp_lock_clear(&store->lock);
    g_free(store);
}

typedef struct {
    int run;
    gsize held_bytes;
} Refresh;

static gboolean is_stale(gpointer path G_GNUC_UNUSED, gpointer value, gpointer data)
{
    const PnpArt *art = value;
    Refresh *refresh = data;

    /* A hint depends on the rest of the folder. */
    if (art->missing || art->fault != NULL || refresh->run - art->last_run >= PNP_MOST_IDLE_RUNS)
        return TRUE;
    if (!pnp_stamps_hold(art->files) ||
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
    g_hash_table_foreach_remove(store->arts, is_stale, &(Refresh){store->run, 0});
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
}

gboolean pnp_art_knows_ending(const char *path)
{
    static const char *const endings[] = {".png",  ".jpg",  ".jpeg", ".svg", ".webp",  ".tif",
                                          ".tiff", ".jfif", ".jpe",  ".jif", ".pjpeg", ".apng"};
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
        if (pnp_has_ending(path, endings[i]))
            return TRUE;
    return FALSE;
}

static gboolean mentions(GBytes *file, const char *word)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(file, &size);
    return size > 0 && g_strstr_len(text, (gssize)size, word) != NULL;
}

static void refuse_format(PnpArt *art, GBytes *file, GError **error)
{
    const PnpFileFormat *format = pnp_picture_identify(art->path);
    art->hint = g_strdup(pnp_picture_remedy(format));

    if (g_bytes_get_size(file) == 0)
        g_set_error_literal(error, PNP_FAILURE, 0, "the file is empty");
    else if (format != NULL)
        g_set_error(error, PNP_FAILURE, 0, "it is %s, not a " PNP_PICTURE_FORMATS " file", format->name);
    else
        g_set_error_literal(error, PNP_FAILURE, 0, "it is not a " PNP_PICTURE_FORMATS " file");
}

/* A web page or a PDF may have SVG inside it, and a comment in an SVG may look like either. */
static gboolean is_svg(GBytes *file)
{
    if (!mentions(file, "<svg") && !mentions(file, ":svg"))
        return FALSE;

    const PnpFileFormat *format = pnp_sniff(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    if (pnp_sniffed_is(format, "html"))
        return !mentions(file, "</html>") || mentions(file, "foreignObject");
    return format == NULL || format->family != PNP_FAMILY_PAGES;
}

static void keep_source(PnpArt *art, GBytes *file)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(file, &size);
    art->source = (PnpSource){.path = art->path};
    if (art->svg.findings->len > 0 && size <= LARGEST_QUOTED)
        art->source = (PnpSource){.path = art->path, .text = g_strndup(text, size), .length = size};
}

/* Points and pixels do not count: editors write those for drawings of any size. */
static gboolean has_print_units(GBytes *svg)
{
    g_autofree char *head =
        g_strndup(g_bytes_get_data(svg, NULL), MIN(g_bytes_get_size(svg), SVG_HEAD_BYTES));
    const char *root = strstr(head, "<svg");
    const char *end = root != NULL ? strchr(root, '>') : NULL;
    const char *width = end != NULL ? g_strstr_len(root, end - root, "width=") : NULL;
    if (width == NULL)
        return FALSE;

    const char *unit = width + strlen("width=");
    unit += strspn(unit, "\"' .0123456789");
    return g_str_has_prefix(unit, "mm") || g_str_has_prefix(unit, "cm") || g_str_has_prefix(unit, "in");
}

static gboolean open_file(PnpArt *art, GBytes *file, GError **error)
{
    if (pnp_image_recognize(file)) {
        gboolean opened = pnp_image_open_verified(&art->image, art->path, file, error);
        art->image.shelf = art->shelf;
        return opened;
    }

    art->is_svg = is_svg(file);
    if (!art->is_svg) {
        refuse_format(art, file, error);
        return FALSE;
    }
    if (!pnp_svg_open(&art->svg, art->path, file, art->files, art->shelf, error))
        return FALSE;

    keep_source(art, file);
    art->has_print_units = has_print_units(file);
    if (art->svg.has_text)
        art->families = pnp_svg_list_families(file);
    if (art->svg.list != NULL)
        art->uses_ink = pnp_list_uses_ink(art->svg.list);
    else
        art->uses_ink = mentions(file, "currentColor") || mentions(file, "currentcolor");
    return TRUE;
}

static void load(PnpArt *art)
{
    pnp_stamps_add(art->files, art->path);
    art->missing = !g_file_test(art->path, G_FILE_TEST_EXISTS) || g_file_test(art->path, G_FILE_TEST_IS_DIR);
    if (art->missing) {
        art->hint = g_file_test(art->path, G_FILE_TEST_IS_SYMLINK)
                        ? g_strdup("it is a link that leads to no file")
                        : pnp_picture_suggest(art->path);
        return;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = pnp_picture_file_read(art->path, &error);
    if (file != NULL && open_file(art, file, &error))
        return;

    art->fault = g_strstrip(g_strdup(error->message));
    if (file != NULL && art->hint == NULL)
        art->hint = g_strdup(art->is_svg ? "save it again as plain SVG, with its pictures embedded"
                                         : pnp_picture_remedy(NULL));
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

static PnpArt *find_art(PnpArtStore *store, const char *path)
{
    pnp_lock(&store->lock);
    PnpArt *art = g_hash_table_lookup(store->arts, path);
    if (art == NULL) {
        art = new_art(store, path);
        g_hash_table_insert(store->arts, art->path, art);
    }
    art->last_run = store->run;
    pnp_unlock(&store->lock);
    return art;
}

/* @embedded is NULL for a file of its own. */
static const PnpArt *load_once(PnpArtStore *store, const char *path, GBytes *embedded, PnpPlace place)
{
    PnpArt *art = find_art(store, path);
    if (!art->loaded) {
        pnp_lock(&art->lock);
        if (!art->loaded && embedded != NULL)
            load_embedded(art, embedded);
        else if (!art->loaded)
            load(art);
        art->loaded = TRUE;
        pnp_unlock(&art->lock);
    }

    if (art->missing) {
        pnp_warning(place, "missing-picture", art->hint, "the picture '%s' does not exist", path);
        return NULL;
    }
    if (art->fault != NULL) {
        pnp_error(place, "bad-picture", art->hint, "cannot read the picture '%s': %s", path, art->fault);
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
    return load_once(store, path, NULL, place);
}

const PnpArt *pnp_art_load_bytes(PnpArtStore *store, GBytes *file, PnpPlace place)
{
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file);
    g_autofree char *name = g_strdup_printf("data:%.16s", sum);
    return load_once(store, name, file, place);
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
