/* A depth-first search with memory. Work is counted, not timed, so every machine refuses the same games. */
#include "kinds/diagram/stones/search.h"

#include "kinds/diagram/stones/rules.h"

#include <string.h>

#define MAX_WORK 8000000 /* positions looked up */
#define MAX_SOLVED 500000
#define MAX_DEPTH 500
#define MAX_HEAPS 31
#define FNV_BASIS 2166136261U
#define FNV_PRIME 16777619U

typedef enum { UNSOLVED, UNSAFE, SAFE } Verdict;

/* Heaps with stones, the largest first. Unused places are zero, so equal positions have equal bytes. */
typedef struct {
    guint16 count;
    guint16 sizes[MAX_HEAPS];
} Position;

struct PnpSearch {
    PnpStoneGame game;
    GHashTable *solved; /* from a Position to its Verdict */
    PnpArena arena;
    int work, depth;
    gboolean spent;
};

static guint hash_position(gconstpointer key)
{
    const Position *position = key;
    guint hash = FNV_BASIS;
    for (int i = 0; i < position->count; i++)
        hash = (hash ^ position->sizes[i]) * FNV_PRIME;
    return hash;
}

static gboolean same_position(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Position)) == 0;
}

PnpSearch *pnp_search_new(PnpStoneGame game)
{
    PnpSearch *search = g_new0(PnpSearch, 1);
    search->game = game;
    search->solved = g_hash_table_new(hash_position, same_position);
    return search;
}

void pnp_search_free(PnpSearch *search)
{
    if (search == NULL)
        return;
    g_hash_table_unref(search->solved);
    pnp_arena_clear(&search->arena);
    g_free(search);
}

static void add_heap(Position *position, int size)
{
    if (size == 0)
        return;
    int at = position->count++;
    for (; at > 0 && position->sizes[at - 1] < size; at--)
        position->sizes[at] = position->sizes[at - 1];
    position->sizes[at] = size;
}

static Position without_heap(const Position *position, int heap)
{
    Position rest = *position;
    rest.count--;
    for (int i = heap; i < rest.count; i++)
        rest.sizes[i] = rest.sizes[i + 1];
    rest.sizes[rest.count] = 0;
    return rest;
}

static gboolean repeats_previous(const Position *position, int heap)
{
    return heap > 0 && position->sizes[heap] == position->sizes[heap - 1];
}

/* The functions from here on try moves, large takings first. They leave the last one tried in @next, and
 * return TRUE to stop: at a safe position, or because the allowance is spent. */
static gboolean try_moves(PnpSearch *search, const Position *position, Position *next);

/* Whether the player who leaves @position wins. */
static gboolean is_safe(PnpSearch *search, const Position *position)
{
    search->work++;
    if (search->work > MAX_WORK || search->depth > MAX_DEPTH || position->count == MAX_HEAPS)
        search->spent = TRUE;
    if (search->spent || position->count == 0)
        return TRUE;

    Verdict known = GPOINTER_TO_INT(g_hash_table_lookup(search->solved, position));
    if (known != UNSOLVED)
        return known == SAFE;

    Position next;
    search->depth++;
    gboolean safe = !try_moves(search, position, &next);
    search->depth--;

    g_hash_table_insert(search->solved, pnp_arena_copy(&search->arena, position, sizeof *position),
                        GINT_TO_POINTER(safe ? SAFE : UNSAFE));
    if (g_hash_table_size(search->solved) > MAX_SOLVED)
        search->spent = TRUE;
    return safe;
}

static gboolean try_taking_from_one(PnpSearch *search, const Position *position, Position *next)
{
    for (int heap = 0; heap < position->count; heap++) {
        if (repeats_previous(position, heap))
            continue;

        Position rest = without_heap(position, heap);
        for (int taken = pnp_most_to_take(position->sizes[heap]); taken > 0; taken--) {
            *next = rest;
            add_heap(next, position->sizes[heap] - taken);
            if (is_safe(search, next))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean try_taking_from_all(PnpSearch *search, const Position *position, Position *next)
{
    for (int taken = pnp_most_to_take(position->sizes[position->count - 1]); taken > 0; taken--) {
        *next = (Position){0};
        for (int heap = 0; heap < position->count; heap++)
            add_heap(next, position->sizes[heap] - taken);
        if (is_safe(search, next))
            return TRUE;
    }
    return FALSE;
}

static gboolean try_joining(PnpSearch *search, const Position *position, Position *next)
{
    for (int first = 0; first < position->count; first++) {
        if (repeats_previous(position, first))
            continue;

        Position rest = without_heap(position, first);
        for (int second = first; second < rest.count; second++) {
            if (second > first && repeats_previous(&rest, second))
                continue;
            Position joined = without_heap(&rest, second);
            add_heap(&joined, position->sizes[first] + rest.sizes[second]);
            if (try_taking_from_one(search, &joined, next))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean try_splitting(PnpSearch *search, const Position *position, Position *next)
{
    for (int heap = 0; heap < position->count; heap++) {
        if (repeats_previous(position, heap))
            continue;

        for (int part = 1; part <= position->sizes[heap] / 2; part++) {
            Position split = without_heap(position, heap);
            add_heap(&split, position->sizes[heap] - part);
            add_heap(&split, part);
            if (try_taking_from_one(search, &split, next))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean try_moves(PnpSearch *search, const Position *position, Position *next)
{
    if (search->game == PNP_TSYANSHIDZI)
        return try_taking_from_all(search, position, next) || try_taking_from_one(search, position, next);
    if (position->count == 1 && position->sizes[0] == 1)
        return try_taking_from_one(search, position, next);
    return try_joining(search, position, next) || try_splitting(search, position, next);
}

gboolean pnp_search_move(PnpSearch *search, PnpHeaps position, PnpArena *arena, PnpHeaps *next)
{
    Position start = {0}, best = {0};
    for (int i = 0; i < position.count; i++) {
        add_heap(&start, position.sizes[i]);
        if (start.count == MAX_HEAPS)
            return FALSE;
    }

    try_moves(search, &start, &best);
    *next = (PnpHeaps){best.count, pnp_arena_new(arena, int, best.count + 1)};
    for (int i = 0; i < best.count; i++)
        next->sizes[i] = best.sizes[i];
    return !search->spent;
}
