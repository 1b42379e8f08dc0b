/* Reads a deck's outline for each row, and keeps each different one once. */
#include "kinds/deck/shapes.h"

struct PnpCardShapes {
    GHashTable *known;  /* PnpCardShape, a set that owns them */
    GPtrArray *of_rows; /* only the first where all are alike */
};

static guint hash_shape(gconstpointer shape)
{
    const PnpPath *outline = &((const PnpCardShape *)shape)->die.outline;
    guint hash = 0;
    for (int i = 0; i < outline->point_count; i++)
        hash = 31 * hash + g_double_hash(&outline->points[i].x) + 7 * g_double_hash(&outline->points[i].y);
    return hash;
}

static gboolean is_same_shape(gconstpointer a, gconstpointer b)
{
    return pnp_die_equal(&((const PnpCardShape *)a)->die, &((const PnpCardShape *)b)->die);
}

static void free_shape(gpointer data)
{
    PnpCardShape *shape = data;
    pnp_die_clear(&shape->die);
    pnp_path_clear(&shape->sides[PNP_FRONT]);
    pnp_path_clear(&shape->sides[PNP_BACK]);
    g_free(shape);
}

static void add_row(PnpCardShapes *shapes, const PnpReader *reader, const PnpOutlineKeys *keys)
{
    PnpCardShape read = {.die = pnp_outline_read(reader, keys)};
    PnpCardShape *shape = g_hash_table_lookup(shapes->known, &read);
    if (shape != NULL) {
        pnp_die_clear(&read.die);
    } else {
        shape = g_memdup2(&read, sizeof read);
        for (PnpSide side = PNP_FRONT; side <= PNP_BACK; side++)
            pnp_die_append_outline(&shape->die, side, 0, &shape->sides[side]);
        g_hash_table_add(shapes->known, shape);
    }
    g_ptr_array_add(shapes->of_rows, shape);
}

PnpCardShapes *pnp_card_shapes_read(PnpOutlineKeys keys, int rows, PnpFindReader get_reader, gpointer data)
{
    PnpCardShapes *shapes = g_new(PnpCardShapes, 1);
    *shapes = (PnpCardShapes){g_hash_table_new_full(hash_shape, is_same_shape, free_shape, NULL),
                              g_ptr_array_new()};

    /* Cards of one deck have one size, so only an outline that all share can make that smaller. */
    keys.may_shrink = FALSE;
    for (int row = 0; row < rows && keys.node != NULL && keys.node->templated; row++) {
        PnpReader reader = get_reader(data, row);
        add_row(shapes, &reader, &keys);
    }
    if (g_hash_table_size(shapes->known) > 1)
        return shapes;

    g_ptr_array_set_size(shapes->of_rows, 0);
    g_hash_table_remove_all(shapes->known);
    keys.may_shrink = TRUE;
    PnpReader reader = get_reader(data, 0);
    add_row(shapes, &reader, &keys);
    return shapes;
}

void pnp_card_shapes_free(PnpCardShapes *shapes)
{
    if (shapes == NULL)
        return;
    g_hash_table_unref(shapes->known);
    g_ptr_array_unref(shapes->of_rows);
    g_free(shapes);
}

gboolean pnp_card_shapes_differ(const PnpCardShapes *shapes)
{
    return shapes->of_rows->len > 1;
}

const PnpCardShape *pnp_card_shapes_get(const PnpCardShapes *shapes, int row)
{
    return shapes->of_rows->pdata[pnp_card_shapes_differ(shapes) ? row : 0];
}
