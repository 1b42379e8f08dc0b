/* Only stencils that are exactly equal are one, so it does not matter which thread brings its own first. */
#include "art/stencils.h"

#include "platform/threads.h"

typedef struct {
    PnpStencil stencil;
    guint hash;
    PnpImage image; /* unused for a shape alone */
} Entry;

struct PnpStencils {
    PnpLock lock;
    GHashTable *entries; /* a set */
    PnpShelf *shelf;
};

static guint mix(guint hash, guint value)
{
    return (hash ^ value) * 16777619U;
}

static guint mix_point(guint hash, PnpPoint point)
{
    return mix(mix(hash, g_double_hash(&point.x)), g_double_hash(&point.y));
}

static guint mix_list(guint hash, const PnpList *list);

static guint mix_op(guint hash, const PnpOp *op)
{
    switch (op->kind) {
    case PNP_OP_PATH:
        for (int i = 0; i < op->shape.path.point_count; i++)
            hash = mix_point(hash, op->shape.path.points[i]);
        return hash;
    case PNP_OP_GLYPHS:
        for (int i = 0; i < op->run.glyph_count; i++)
            hash = mix(hash, op->run.glyphs[i].id);
        return mix_point(hash, op->run.origin);
    case PNP_OP_IMAGE:
        return mix(hash, g_direct_hash(op->picture.image));
    case PNP_OP_GROUP:
        break;
    }

    const PnpGroup *group = &op->group;
    hash = mix_point(hash, (PnpPoint){group->matrix.x0, group->matrix.y0});
    return group->is_svg ? mix(hash, g_direct_hash(group->list)) : mix_list(hash, group->list);
}

static guint mix_list(guint hash, const PnpList *list)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        hash = mix_op(hash, op);
    return hash;
}

static guint hash_entry(gconstpointer entry)
{
    return ((const Entry *)entry)->hash;
}

static gboolean equal_entries(gconstpointer first, gconstpointer second)
{
    const PnpStencil *a = first, *b = second;
    return a->width == b->width && a->height == b->height && a->deviation == b->deviation &&
           a->area.x == b->area.x && a->area.y == b->area.y && a->area.width == b->area.width &&
           a->area.height == b->area.height && pnp_color_equal(a->color, b->color) &&
           pnp_list_equal(a->shape, b->shape);
}

static void free_entry(gpointer entry)
{
    pnp_list_unref(((Entry *)entry)->stencil.shape);
    g_free(entry);
}

PnpStencils *pnp_stencils_new(PnpCache *cache)
{
    PnpStencils *stencils = g_new(PnpStencils, 1);
    stencils->entries = g_hash_table_new_full(hash_entry, equal_entries, free_entry, NULL);
    stencils->shelf = pnp_shelf_new(cache);
    pnp_lock_init(&stencils->lock);
    return stencils;
}

void pnp_stencils_free(PnpStencils *stencils)
{
    pnp_shelf_free(stencils->shelf);
    g_hash_table_unref(stencils->entries);
    pnp_lock_clear(&stencils->lock);
    g_free(stencils);
}

void pnp_stencils_visit_images(const PnpStencils *stencils, PnpImageVisitor visit, gpointer data)
{
    g_autoptr(GList) entries = g_hash_table_get_keys(stencils->entries);
    for (const GList *link = entries; link != NULL; link = link->next) {
        const Entry *entry = link->data;
        if (entry->stencil.draw != NULL)
            visit(&entry->image, data);
    }
}

static Entry *new_entry(const PnpStencils *stencils, const Entry *key)
{
    Entry *entry = g_memdup2(key, sizeof *key);
    const PnpStencil *stencil = &entry->stencil;
    pnp_list_share(pnp_list_ref(stencil->shape));
    entry->image = (PnpImage){.format = PNP_IMAGE_DRAWN,
                              .path = "a shadow",
                              .width = stencil->width,
                              .height = stencil->height,
                              .channels = stencil->color.space == PNP_RGB ? 3 : 4,
                              .has_alpha = TRUE,
                              .orientation = 1,
                              .draw = stencil->draw,
                              .draw_data = stencil,
                              .shelf = stencils->shelf};
    return entry;
}

static const Entry *find_entry(PnpStencils *stencils, const PnpStencil *stencil)
{
    guint hash = mix(pnp_color_to_hex(stencil->color), g_double_hash(&stencil->deviation));
    Entry key = {.stencil = *stencil, .hash = mix_list(hash, stencil->shape)};

    pnp_lock(&stencils->lock);
    Entry *entry = g_hash_table_lookup(stencils->entries, &key);
    if (entry == NULL) {
        entry = new_entry(stencils, &key);
        g_hash_table_add(stencils->entries, entry);
    }
    pnp_unlock(&stencils->lock);
    return entry;
}

const PnpImage *pnp_stencils_find_image(PnpStencils *stencils, const PnpStencil *stencil)
{
    return &find_entry(stencils, stencil)->image;
}

PnpList *pnp_stencils_share_shape(PnpStencils *stencils, PnpList *shape)
{
    return find_entry(stencils, &(PnpStencil){.shape = shape})->stencil.shape;
}
