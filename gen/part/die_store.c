/* Makes dies from traced shapes: sorts their figures into holes, slits and folds, and keeps them on the
 * piece.
 */
#include "part/die_store.h"

#include "base/limits.h"
#include "draw/path/cross.h"
#include "draw/path/meet.h"
#include "part/parting.h"
#include "part/preflight.h"
#include "part/zones.h"

/* Figures that differ by less are one. */
#define SAME_LINE (0.05 * PNP_MM)
/* So wide a slit is in a picture. */
#define SLIT_WIDTH (0.2 * PNP_MM)

typedef enum { LEAVES, MISSES, FOLD_MISSES, DOUBLES, PARTS, TOO_MANY } Fault;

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

static void clear_shape(gpointer shape)
{
    pnp_path_clear(&((PnpDieShape *)shape)->path);
}

static void take_shape(const PnpOp *op, const PnpOpState *state, gpointer shapes)
{
    if (op->role != PNP_AS_CUT && op->role != PNP_AS_FOLD)
        return;

    PnpMatrix matrix = state->matrix;
    PnpDieShape shape = {.is_fold = op->role == PNP_AS_FOLD,
                         .even_odd = op->shape.fill.even_odd,
                         .is_from_back = matrix.xx * matrix.yy < matrix.xy * matrix.yx,
                         .origin = state->origin};

    /* A line that ends where it starts cuts out what it runs round. */
    for (PnpPath figure = {0}; pnp_path_next_figure(&op->shape.path, &figure);) {
        pnp_path_append(&shape.path, &figure, matrix);
        if (!pnp_path_is_closed(&figure) && figure.point_count > 3 &&
            pnp_point_distance(figure.points[0], figure.points[figure.point_count - 1]) < SAME_LINE)
            pnp_path_close(&shape.path);
    }
    g_array_append_val(shapes, shape);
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

static gboolean lies_on(const PnpPath *figure, const PnpPath *other)
{
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(figure, SAME_LINE / 2, &flat);
    for (int i = 0; i < flat.point_count; i++)
        if (!pnp_path_passes(other, flat.points[i], SAME_LINE))
            return FALSE;
    return TRUE;
}

static gboolean is_same_shape(const PnpDieShape *a, const PnpDieShape *b)
{
    return a->is_fold == b->is_fold && a->path.verb_count == b->path.verb_count &&
           pnp_rect_contains(pnp_rect_grow(a->bounds, SAME_LINE), b->bounds) && lies_on(&a->path, &b->path) &&
           lies_on(&b->path, &a->path);
}

/* Both sides may well ask for one hole. Where one element gives two, its author forgot the mirror. */
static void drop_repeats(Entry *entry, GArray *shapes, gboolean has_two_sides)
{
    guint kept = 0;
    for (guint i = 0; i < shapes->len; i++) {
        PnpDieShape shape = g_array_index(shapes, PnpDieShape, i);
        gboolean is_repeat = FALSE, has_twin = FALSE;
        shape.bounds = pnp_path_bounds(&shape.path);
        for (guint j = 0; j < kept && !is_repeat; j++) {
            const PnpDieShape *earlier = &g_array_index(shapes, PnpDieShape, j);
            is_repeat = is_same_shape(earlier, &shape);
            has_twin |= earlier->origin == shape.origin && earlier->is_from_back != shape.is_from_back;
        }

        g_array_index(shapes, PnpDieShape, i).path = (PnpPath){0};
        if (is_repeat)
            pnp_path_clear(&shape.path);
        else
            g_array_index(shapes, PnpDieShape, kept++) = shape;
        if (has_twin && !is_repeat && has_two_sides)
            find(entry, DOUBLES, shape.origin);
    }
    g_array_set_size(shapes, kept);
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

    drop_repeats(entry, shapes, blank->own.folds.verb_count == 0);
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
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(PnpDieShape));
    g_array_set_clear_func(shapes, clear_shape);
    pnp_list_walk(lines, take_shape, shapes);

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
