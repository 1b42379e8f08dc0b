/* Lists a list's pictures by their first row, and fetches them from a queue in that order. */
#include "render/supply.h"

#include "base/parallel.h"

typedef struct {
    const PnpImage *image;
    int width, height;
    double top, bottom; /* of all its uses */
    cairo_surface_t *bitmap;
} Picture;

struct PnpSupply {
    GHashTable *pictures; /* a set, which owns them */
    GPtrArray *order;
    PnpQueue *queue; /* NULL without pictures */
    guint fetched;
};

static guint hash_picture(gconstpointer key)
{
    const Picture *picture = key;
    return g_direct_hash(picture->image) + (guint)picture->width;
}

static gboolean equal_pictures(gconstpointer first, gconstpointer second)
{
    const Picture *a = first, *b = second;
    return a->image == b->image && a->width == b->width && a->height == b->height;
}

static void picture_free(gpointer picture)
{
    cairo_surface_destroy(((Picture *)picture)->bitmap);
    g_free(picture);
}

static Picture *find_picture(PnpSupply *supply, const PnpImage *image, PnpMatrix matrix)
{
    Picture key = {image, .top = G_MAXDOUBLE};
    pnp_image_size_for(image, matrix, &key.width, &key.height);

    Picture *picture = g_hash_table_lookup(supply->pictures, &key);
    if (picture == NULL) {
        picture = g_memdup2(&key, sizeof key);
        g_hash_table_add(supply->pictures, picture);
    }
    return picture;
}

static void add_use(const PnpImage *image, PnpMatrix matrix, PnpRect shown, gpointer data)
{
    PnpSupply *supply = data;
    Picture *picture = find_picture(supply, image, matrix);
    if (picture->top == G_MAXDOUBLE)
        g_ptr_array_add(supply->order, picture);
    picture->top = MIN(picture->top, shown.y);
    picture->bottom = MAX(picture->bottom, shown.y + shown.height);
}

static int compare_tops(gconstpointer first, gconstpointer second)
{
    const Picture *a = *(Picture *const *)first, *b = *(Picture *const *)second;
    return (a->top > b->top) - (a->top < b->top);
}

static gpointer decode(gpointer data, int index, GError **error)
{
    const Picture *picture = ((const PnpSupply *)data)->order->pdata[index];
    return pnp_bitmap_from_image(picture->image, picture->width, picture->height, error);
}

PnpSupply *pnp_supply_new(const PnpList *list, PnpMatrix matrix, PnpRect visible)
{
    PnpSupply *supply = g_new(PnpSupply, 1);
    *supply = (PnpSupply){g_hash_table_new_full(hash_picture, equal_pictures, picture_free, NULL),
                          .order = g_ptr_array_new()};
    pnp_list_find_painted_pictures(list, matrix, visible, add_use, supply);
    g_ptr_array_sort(supply->order, compare_tops);

    if (supply->order->len > 0)
        supply->queue = pnp_queue_start(&(PnpWork){.count = (int)supply->order->len,
                                                   .threads = 1,
                                                   .bulk = PNP_BULK_PICTURE,
                                                   .make = decode,
                                                   .discard = (GDestroyNotify)cairo_surface_destroy,
                                                   .data = supply});
    return supply;
}

void pnp_supply_free(PnpSupply *supply)
{
    g_clear_pointer(&supply->queue, pnp_queue_end);
    g_ptr_array_unref(supply->order);
    g_hash_table_unref(supply->pictures);
    g_free(supply);
}

gboolean pnp_supply_move(PnpSupply *supply, int top, int bottom, GError **error)
{
    for (guint i = 0; i < supply->order->len; i++) {
        Picture *picture = supply->order->pdata[i];
        if (picture->top > bottom)
            break;

        gpointer bitmap = NULL;
        if (picture->bottom < top) {
            g_clear_pointer(&picture->bitmap, cairo_surface_destroy);
        } else if (i == supply->fetched) {
            if (!pnp_queue_next(supply->queue, &bitmap, error))
                return FALSE;
            picture->bitmap = bitmap;
            supply->fetched++;
        }
    }
    return TRUE;
}

cairo_surface_t *pnp_supply_find(PnpSupply *supply, const PnpImage *image, PnpMatrix matrix, GError **error)
{
    /* Rounding may give a size that was not foreseen. */
    Picture *picture = find_picture(supply, image, matrix);
    if (picture->bitmap == NULL)
        picture->bitmap = pnp_bitmap_from_image(image, picture->width, picture->height, error);
    return picture->bitmap;
}
