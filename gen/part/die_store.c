/* Makes dies from traced shapes, keeps those on the piece, and reports their faults. */
#include "part/die_store.h"

#include "base/limits.h"
#include "draw/path/cross.h"
#include "part/parting.h"
#include "part/preflight.h"
#include "part/zones.h"

/* So wide a slit is in a picture. */
#define SLIT_WIDTH (0.2 * PNP_MM)

typedef enum { LEAVES, MISSES, FOLD_MISSES, IS_POINT, TAKES_ALL, TANGLES, DOUBLES, PARTS, TOO_MANY } Fault;

typedef struct {
    Fault fault;
    const PnpSpan *origin;
} Finding;

typedef struct {
    PnpDie die;
    GArray *findings;
} Entry;

struct PnpDieStore {
    GHashTable *entries; /* by the bytes of the blank and the lines */
};

static void free_entry(gpointer data)
{
    Entry *entry = data;
    pnp_die_clear(&entry->die);
    g_array_unref(entry->findings);
    g_free(entry);
}

PnpDieStore *pnp_die_store_new(void)
{
    PnpDieStore *store = g_new(PnpDieStore, 1);
    store->entries =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, free_entry);
    return store;
}

void pnp_die_store_free(PnpDieStore *store)
{
    if (store == NULL)
        return;
    g_hash_table_unref(store->entries);
    g_free(store);
}

static void add_path_bytes(GByteArray *key, const PnpPath *path)
{
    g_byte_array_append(key, (const guint8 *)&path->verb_count, sizeof path->verb_count);
    g_byte_array_append(key, path->verbs, (guint)path->verb_count);
    g_byte_array_append(key, (const guint8 *)path->points, (guint)path->point_count * sizeof(PnpPoint));
}

static GBytes *make_key(const PnpDie *blank, const GArray *shapes)
{
    GByteArray *key = g_byte_array_new();
    add_path_bytes(key, &blank->outline);
    for (guint i = 0; i < shapes->len; i++) {
        const PnpDieShape *shape = &g_array_index(shapes, PnpDieShape, i);
        const guintptr facts[] = {(guintptr)shape->is_fold, (guintptr)shape->even_odd,
                                  (guintptr)shape->origin};
        g_byte_array_append(key, (const guint8 *)facts, sizeof facts);
        add_path_bytes(key, &shape->path);
    }
    return g_byte_array_free_to_bytes(key);
}

static void find(Entry *entry, Fault fault, const PnpSpan *origin)
{
    if (origin != &pnp_unchecked_origin)
        g_array_append_vals(entry->findings, &(Finding){fault, origin}, 1);
}

/* Both sides may well ask for one hole. Where it stands alike on both, its author forgot the mirror. */
static gboolean is_news(Entry *entry, const PnpDieShape *shape, const PnpDieShape *earlier, guint count)
{
    gboolean is_point = pnp_die_shape_is_point(shape);
    if (is_point || pnp_die_shape_takes_all(shape, &entry->die)) {
        find(entry, is_point ? IS_POINT : TAKES_ALL, shape->origin);
        return FALSE;
    }

    gboolean has_twin = FALSE;
    for (guint i = 0; i < count; i++) {
        if (pnp_die_shapes_coincide(&earlier[i], shape))
            return FALSE;
        has_twin |= pnp_die_shapes_stand_alike(&earlier[i], shape, &entry->die);
    }

    if (has_twin && entry->die.own.folds.verb_count == 0) /* a standee's sides lie side by side */
        find(entry, DOUBLES, shape->origin);
    return TRUE;
}

static void drop_idle(Entry *entry, GArray *shapes)
{
    for (guint i = 0; i < shapes->len;) {
        const PnpDieShape *all = (const PnpDieShape *)(void *)shapes->data;
        if (is_news(entry, &all[i], all, i))
            i++;
        else
            g_array_remove_index(shapes, i);
    }
}

/* Holes run clockwise. */
static void add_hole(PnpDie *die, const PnpPath *figure)
{
    g_auto(PnpPath) hole = {0};
    if (pnp_path_is_closed(figure))
        pnp_path_append(&hole, figure, PNP_IDENTITY);
    else
        pnp_path_widen(figure, SLIT_WIDTH, &hole);

    if (pnp_path_area(&hole) >= 0)
        pnp_path_append(&die->holes, &hole, PNP_IDENTITY);
    else
        pnp_path_append_reversed(&die->holes, &hole);
}

/* A fold that runs on past the edge is plain in its meaning. */
static void add_shape(Entry *entry, const PnpDieShape *shape)
{
    PnpDie *die = &entry->die;
    gboolean leaves = FALSE, stays = FALSE;
    for (PnpPath figure = {0}; pnp_path_next_figure(&shape->path, &figure);) {
        if (figure.point_count < 2)
            continue;

        PnpLie lie = pnp_path_crop_to_area(&figure, &die->outline, PNP_NEAR_CUT / 2,
                                           shape->is_fold ? &die->drawn.folds : &die->drawn.cuts);
        leaves |= lie != PNP_LIES_WITHIN;
        stays |= lie != PNP_LIES_WITHOUT;
        if (!shape->is_fold && lie != PNP_LIES_WITHOUT)
            add_hole(die, &figure);
    }

    if (!stays)
        find(entry, shape->is_fold ? FOLD_MISSES : MISSES, shape->origin);
    else if (leaves && !shape->is_fold)
        find(entry, LEAVES, shape->origin);
    if (stays && pnp_die_shape_is_tangled(shape))
        find(entry, TANGLES, shape->origin);
}

/* Returns: (nullable): the origin of the shape with which they pass the limit. */
static const PnpSpan *find_excess(const GArray *shapes)
{
    int points = 0;
    for (guint i = 0; i < shapes->len; i++) {
        points += g_array_index(shapes, PnpDieShape, i).path.point_count;
        if (points > PNP_MAX_DIE_POINTS)
            return g_array_index(shapes, PnpDieShape, i).origin;
    }
    return NULL;
}

static Entry *make_entry(const PnpDie *blank, GArray *shapes)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){pnp_die_copy(blank), g_array_new(FALSE, FALSE, sizeof(Finding))};

    const PnpSpan *excess = find_excess(shapes);
    if (excess != NULL) {
        g_array_append_vals(entry->findings, &(Finding){TOO_MANY, excess}, 1);
        return entry;
    }

    drop_idle(entry, shapes);
    for (guint i = 0; i < shapes->len; i++)
        add_shape(entry, &g_array_index(shapes, PnpDieShape, i));

    const PnpDieShape *parting =
        pnp_parting_find(blank, (const PnpDieShape *)(void *)shapes->data, (int)shapes->len);
    if (parting != NULL)
        find(entry, PARTS, parting->origin);
    return entry;
}

static void report(Finding finding, PnpPlace place)
{
    if (finding.origin != &pnp_unchecked_origin)
        place.span = *finding.origin;

    switch (finding.fault) {
    case LEAVES:
        pnp_warning(place, "stray-cut", "move it inwards; for a notch in the edge, write 'check: no' on it",
                    "this cut leaves its piece, and is made only as far as the edge");
        break;
    case MISSES:
    case FOLD_MISSES:
        pnp_warning(place, "stray-cut", "move it inwards", "this %s lies outside its piece, and is not made",
                    finding.fault == MISSES ? "cut" : "fold");
        break;
    case IS_POINT:
        pnp_flaw(place, "stray-cut", "give it a size, or leave it out with 'if'",
                 "this cut or fold has no length, and is not made");
        break;
    case TAKES_ALL:
        pnp_warning(place, "stray-cut", "give it a 'box'; for the piece's own shape, write 'outline'",
                    "this cut would take away the whole piece, and is not made");
        break;
    case TANGLES:
        pnp_warning(place, "stray-cut", "give its corners in their order, or make two shapes of it",
                    "this cut crosses itself, so a cutter and a picture may make different holes of it");
        break;
    case DOUBLES:
        pnp_flaw(place, "stray-cut", "a back is the mirror image of its front, so use it on one side only",
                 "this shape stands on both sides, and so is made in two places");
        break;
    case PARTS:
        pnp_warning(place, "parted-piece",
                    "leave a bridge of card; for a line to bend, write 'die: fold'; if it is meant to come "
                    "apart, write 'check: no' on it",
                    "this cut parts its piece in two");
        break;
    case TOO_MANY:
        pnp_error(place, "limit", NULL, "the cuts and folds of a piece pass the limit of 20,000 points");
        break;
    }
}

const PnpDie *pnp_die_store_get(PnpDieStore *store, const PnpDie *blank, const PnpList *lines, PnpPlace place)
{
    g_autoptr(GArray) shapes = pnp_die_shapes_gather(lines);
    g_autoptr(GBytes) key = make_key(blank, shapes);
    Entry *entry = g_hash_table_lookup(store->entries, key);
    if (entry == NULL) {
        entry = make_entry(blank, shapes);
        g_hash_table_insert(store->entries, g_steal_pointer(&key), entry);
        entry->die.number = (int)g_hash_table_size(store->entries);
    }

    for (guint i = 0; i < entry->findings->len; i++)
        report(g_array_index(entry->findings, Finding, i), place);
    return &entry->die;
}
