/* The store of pictures: loads each file once, and keeps the recoloured forms of it that cards ask for. */
#include "art/art.h"

#include "art/bitmap/surface.h"
#include "art/svg/svg.h"
#include "base/words.h"
#include "platform/files.h"
#include "platform/threads.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

#define DEFAULT_DPI 300
/* For an SVG that has to be a bitmap. A large one gets fewer dots, as its effects take several copies. */
#define EFFECTS_DPI 600
#define EFFECTS_LEAST_SIDE 256
#define EFFECTS_MOST_PIXELS 50e6

struct PnpArtStore {
    PnpLoader *loader;
    PnpBitmapCache *cache;
    PnpLock lock;
    GHashTable *arts; /* by path */
};

/* What tells the forms of one picture apart. */
typedef struct {
    PnpColor ink;
    gboolean tint;
    int width, height; /* of an SVG as a bitmap */
} Look;

/* A picture in one look, as a list or as an image. */
typedef struct {
    Look look;
    const PnpArt *art;
    const PnpImage *tinted; /* the bitmap whose alpha it shows */
    PnpList *list;
    PnpImage image;
    GPtrArray *parts; /* the Forms of the images in its list */
} Form;

struct PnpArt {
    char *path;
    PnpArtStore *store;
    PnpLock lock; /* held while it is loaded, and for its forms */
    atomic_bool loaded;
    gboolean missing;
    char *fault, *hint;
    gboolean is_svg, uses_ink;
    PnpImage image;
    PnpSvg svg;
    GHashTable *forms;
};

static guint hash_look(gconstpointer key)
{
    const Look *look = key;
    guint hash = (guint)look->width * 31 + (guint)look->height;
    for (int c = 0; c < 4; c++)
        hash = hash * 257 + (guint)lroundf(look->ink.value[c] * 255);
    return hash;
}

static gboolean equal_looks(gconstpointer first, gconstpointer second)
{
    const Look *a = first, *b = second;
    return pnp_color_equal(a->ink, b->ink) && a->tint == b->tint && a->width == b->width &&
           a->height == b->height;
}

static void free_form(gpointer data)
{
    Form *form = data;
    pnp_list_unref(form->list);
    g_clear_pointer(&form->parts, g_ptr_array_unref);
    g_free(form);
}

static void free_art(gpointer data)
{
    PnpArt *art = data;
    g_hash_table_unref(art->forms);
    pnp_svg_clear(&art->svg);
    pnp_lock_clear(&art->lock);
    g_free(art->fault);
    g_free(art->hint);
    g_free(art->path);
    g_free(art);
}

PnpArtStore *pnp_art_store_new(PnpLoader *loader)
{
    PnpArtStore *store = g_new0(PnpArtStore, 1);
    store->loader = loader;
    store->cache = pnp_bitmap_cache_new();
    store->arts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_art);
    pnp_lock_init(&store->lock);
    return store;
}

void pnp_art_store_free(PnpArtStore *store)
{
    if (store == NULL)
        return;
    pnp_bitmap_cache_free(store->cache);
    g_hash_table_unref(store->arts);
    pnp_lock_clear(&store->lock);
    g_free(store);
}

gboolean pnp_art_knows_ending(const char *path)
{
    return pnp_has_ending(path, ".png") || pnp_has_ending(path, ".jpg") || pnp_has_ending(path, ".jpeg") ||
           pnp_has_ending(path, ".svg");
}

static gsize stem_length(const char *name)
{
    return pnp_art_knows_ending(name) ? (gsize)(strrchr(name, '.') - name) : strlen(name);
}

/* Pictures often lie in a folder that the definition forgot to name. */
static char *suggest_subfolder(const char *folder, const GPtrArray *names, const char *wanted)
{
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path =
            strchr(name, '.') == NULL ? g_build_filename(folder, name, wanted, NULL) : NULL;
        if (path != NULL && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_strdup_printf("there is one in '%s/': put that folder before the name", name);
    }
    return NULL;
}

/* The same name in another letter case or with another ending, or else the nearest. */
static char *suggest_picture(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *wanted = g_path_get_basename(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return g_strdup_printf("there is no folder '%s'; paths start from the definition's folder", folder);
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        char *name = names->pdata[i];
        if (!pnp_art_knows_ending(name))
            continue;
        if (stem_length(name) == stem_length(wanted) &&
            g_ascii_strncasecmp(name, wanted, stem_length(name)) == 0)
            return g_strdup_printf("did you mean '%s'?", name);
        g_ptr_array_add(pictures, name);
    }
    g_ptr_array_add(pictures, NULL);
    char *hint = suggest_subfolder(folder, names, wanted);
    return hint != NULL ? hint : pnp_suggest(wanted, (const char *const *)pictures->pdata);
}

static gboolean is_ink(PnpColor color)
{
    color.alpha = 1;
    return pnp_color_equal(color, pnp_color_hex(PNP_SVG_INK));
}

static void find_ink(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer data)
{
    gboolean *found = data;
    if (op->kind != PNP_OP_PATH)
        return;
    const PnpGradient *gradient = op->shape.fill.gradient;
    *found |= is_ink(op->shape.fill.color) || is_ink(op->shape.stroke.color);
    for (int i = 0; gradient != NULL && i < gradient->stop_count; i++)
        *found |= is_ink(gradient->stops[i].color);
}

static gboolean mentions(GBytes *file, const char *word)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(file, &size);
    return size > 0 && g_strstr_len(text, (gssize)size, word) != NULL;
}

static gboolean open_file(PnpArt *art, GBytes *file, GError **error)
{
    if (pnp_image_recognize(file)) {
        gboolean opened = pnp_image_open_verified(&art->image, art->path, file, error);
        art->image.cache = art->store->cache;
        return opened;
    }
    art->is_svg = mentions(file, "<svg") || mentions(file, ":svg");
    if (!art->is_svg) {
        g_set_error_literal(error, PNP_FAILURE, 0,
                            g_bytes_get_size(file) == 0 ? "the file is empty"
                                                        : "it is not a PNG, JPEG or SVG file");
        return FALSE;
    }
    if (!pnp_svg_open(&art->svg, art->path, file, art->store->loader, art->store->cache, error))
        return FALSE;
    if (art->svg.list != NULL)
        pnp_list_walk(art->svg.list, find_ink, &art->uses_ink);
    else
        art->uses_ink = mentions(file, "currentColor") || mentions(file, "currentcolor");
    return TRUE;
}

static void load(PnpArt *art)
{
    g_autoptr(GError) error = NULL;
    pnp_loader_track(art->store->loader, art->path);
    art->missing = !g_file_test(art->path, G_FILE_TEST_EXISTS) || g_file_test(art->path, G_FILE_TEST_IS_DIR);
    if (art->missing) {
        art->hint = suggest_picture(art->path);
        return;
    }
    g_autoptr(GBytes) file = pnp_picture_file_read(art->path, &error);
    if (file != NULL && open_file(art, file, &error))
        return;
    art->fault = g_strstrip(g_strdup(error->message));
    if (file != NULL)
        art->hint = g_strdup(art->is_svg ? "save it again as plain SVG, with its pictures embedded"
                                         : "save it again as PNG or JPEG, at the size that the print needs");
}

static PnpArt *find_art(PnpArtStore *store, const char *path)
{
    pnp_lock(&store->lock);
    PnpArt *art = g_hash_table_lookup(store->arts, path);
    if (art == NULL) {
        art = g_new0(PnpArt, 1);
        art->path = g_strdup(path);
        art->store = store;
        art->forms = g_hash_table_new_full(hash_look, equal_looks, NULL, free_form);
        pnp_lock_init(&art->lock);
        g_hash_table_insert(store->arts, art->path, art);
    }
    pnp_unlock(&store->lock);
    return art;
}

const PnpArt *pnp_art_load(PnpArtStore *store, const char *path, PnpPlace place)
{
    PnpArt *art = find_art(store, path);
    if (!art->loaded) {
        pnp_lock(&art->lock);
        if (!art->loaded)
            load(art);
        art->loaded = TRUE;
        pnp_unlock(&art->lock);
    }
    if (art->missing)
        pnp_warning(place, "missing-picture", art->hint, "the picture '%s' does not exist", path);
    else if (art->fault != NULL)
        pnp_error(place, "bad-picture", art->hint, "cannot read the picture '%s': %s", path, art->fault);
    else
        return art;
    return NULL;
}

PnpSize pnp_art_get_size(const PnpArt *art)
{
    if (art->is_svg)
        return art->svg.size;
    const PnpImage *image = &art->image;
    PnpPoint dpi = image->stated_dpi.x > 0 ? image->stated_dpi : (PnpPoint){DEFAULT_DPI, DEFAULT_DPI};
    PnpSize stored = {image->width * 72.0 / dpi.x, image->height * 72.0 / dpi.y};
    return image->orientation >= 5 ? (PnpSize){stored.height, stored.width} : stored;
}

/* The pixels of a Form: an SVG's effects, or a bitmap's alpha. */
static gboolean draw_form(gconstpointer data, int width, int height, PnpPixels *pixels, GError **error)
{
    const Form *form = data;
    if (form->tinted != NULL ? !pnp_image_decode(form->tinted, width, height, pixels, error)
                             : !pnp_svg_paint(&form->art->svg, form->look.ink, width, height, pixels, error))
        return FALSE;
    if (form->look.tint) {
        guint32 rgb = pnp_color_to_hex(form->look.ink);
        const guint8 bytes[] = {rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff};
        gsize count = (gsize)width * height;
        pixels->channels = 3;
        pixels->color = g_realloc(pixels->color, count * 3);
        for (gsize i = 0; i < count; i++)
            memcpy(pixels->color + i * 3, bytes, 3);
    }
    return TRUE;
}

static Form *new_image_form(const PnpArt *art, Look look, const PnpImage *tinted)
{
    Form *form = g_new(Form, 1);
    *form = (Form){look, art, tinted,
                   .image = {.format = PNP_IMAGE_DRAWN,
                             .path = art->path,
                             .width = tinted != NULL ? tinted->width : look.width,
                             .height = tinted != NULL ? tinted->height : look.height,
                             .channels = 3,
                             .has_alpha = TRUE,
                             .orientation = 1,
                             .draw = draw_form,
                             .draw_data = form,
                             .cache = art->store->cache}};
    return form;
}

static void add_image(PnpList *list, const PnpImage *image, PnpMatrix matrix, double opacity)
{
    if (opacity >= 1) {
        pnp_list_add_image(list, image, matrix);
        return;
    }
    g_autoptr(PnpList) inner = pnp_list_new();
    pnp_list_add_image(inner, image, matrix);
    pnp_list_add_group(list, &(PnpGroup){.list = inner, .matrix = PNP_IDENTITY, .opacity = opacity});
}

static void add_tinted_image(Form *form, PnpList *list, const PnpImage *image, PnpMatrix matrix)
{
    if (image->has_alpha) {
        Form *part = new_image_form(form->art, form->look, image);
        g_ptr_array_add(form->parts, part);
        add_image(list, &part->image, matrix, form->look.ink.alpha);
        return;
    }
    g_auto(PnpPath) outline = {0};
    pnp_path_rect(&outline, (PnpRect){0, 0, 1, 1}, 0);
    pnp_path_transform(&outline, matrix);
    pnp_list_fill(list, &outline, form->look.ink);
}

static void recolor(PnpColor *color, Look look)
{
    if (look.tint || is_ink(*color)) {
        look.ink.alpha *= color->alpha;
        *color = look.ink;
    }
}

static void add_recolored_shape(PnpList *list, const PnpOp *op, Look look)
{
    PnpFill fill = op->shape.fill;
    PnpStroke stroke = op->shape.stroke;
    PnpGradient gradient;
    g_autofree PnpStop *stops = NULL;
    recolor(&fill.color, look);
    recolor(&stroke.color, look);
    if (fill.gradient != NULL) {
        gradient = *fill.gradient;
        gradient.stops = stops = g_memdup2(gradient.stops, sizeof(PnpStop) * gradient.stop_count);
        for (int i = 0; i < gradient.stop_count; i++)
            recolor(&stops[i].color, look);
        fill.gradient = &gradient;
    }
    pnp_list_add_path(list, &op->shape.path, &fill, &stroke);
}

static PnpList *recolor_list(Form *form, const PnpList *original)
{
    PnpList *list = pnp_list_new();
    for (const PnpOp *op = original->first; op != NULL; op = op->next) {
        if (op->kind == PNP_OP_PATH) {
            add_recolored_shape(list, op, form->look);
        } else if (op->kind == PNP_OP_GROUP) {
            g_autoptr(PnpList) inner = recolor_list(form, op->group.list);
            pnp_list_add_group(list, &(PnpGroup){.list = inner,
                                                 .matrix = op->group.matrix,
                                                 .clip = op->group.clip,
                                                 .opacity = op->group.opacity});
        } else if (op->kind == PNP_OP_IMAGE && form->look.tint) {
            add_tinted_image(form, list, op->picture.image, op->picture.matrix);
        } else {
            pnp_list_add_op(list, op);
        }
    }
    return list;
}

static Form *new_form(const PnpArt *art, Look look)
{
    if (art->svg.list == NULL)
        return new_image_form(art, look, art->is_svg ? NULL : &art->image);
    Form *form = g_new(Form, 1);
    *form = (Form){look, art, .parts = g_ptr_array_new_with_free_func(free_form)};
    form->list = pnp_list_share(recolor_list(form, art->svg.list));
    return form;
}

static const Form *find_form(const PnpArt *art, Look look)
{
    PnpLock *lock = (PnpLock *)&art->lock;
    pnp_lock(lock);
    Form *form = g_hash_table_lookup(art->forms, &look);
    if (form == NULL) {
        form = new_form(art, look);
        g_hash_table_insert(art->forms, &form->look, form);
    }
    pnp_unlock(lock);
    return form;
}

static void size_effects(Look *look, PnpRect rect)
{
    double longer = MAX(rect.width, rect.height);
    double scale = MAX(EFFECTS_DPI / 72.0, EFFECTS_LEAST_SIDE / longer);
    scale =
        MIN(scale, MIN(sqrt(EFFECTS_MOST_PIXELS / (rect.width * rect.height)), PNP_MAX_BITMAP_SIDE / longer));
    look->width = (int)MAX(1, ceil(rect.width * scale - 0.01));
    look->height = (int)MAX(1, ceil(rect.height * scale - 0.01));
}

void pnp_art_draw(const PnpArt *art, PnpList *list, PnpRect rect, PnpColor ink, gboolean tint)
{
    /* From the stored unit square to the upright one, by EXIF orientation. */
    static const PnpMatrix upright[] = {
        {1, 0, 0, 1, 0, 0}, {-1, 0, 0, 1, 1, 0}, {-1, 0, 0, -1, 1, 1}, {1, 0, 0, -1, 0, 1},
        {0, 1, 1, 0, 0, 0}, {0, 1, -1, 0, 1, 0}, {0, -1, -1, 0, 1, 1}, {0, -1, 1, 0, 0, 1},
    };
    if (!(rect.width > 0 && rect.height > 0))
        return;
    gboolean inked = tint || art->uses_ink;
    Look look = {inked ? ink : PNP_BLACK, tint, 0, 0};
    PnpMatrix matrix = {rect.width, 0, 0, rect.height, rect.x, rect.y};
    if (art->svg.list != NULL) {
        pnp_list_place(list, inked ? find_form(art, look)->list : art->svg.list,
                       pnp_matrix_between(art->svg.frame, rect));
    } else if (art->is_svg) {
        size_effects(&look, rect);
        add_image(list, &find_form(art, look)->image, matrix, tint ? ink.alpha : 1);
    } else if (tint && !art->image.has_alpha) {
        pnp_list_fill_rect(list, rect, ink);
    } else {
        add_image(list, tint ? &find_form(art, look)->image : &art->image,
                  pnp_matrix_then(upright[art->image.orientation - 1], matrix), tint ? ink.alpha : 1);
    }
}
