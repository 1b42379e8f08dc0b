/* The grid and the tetrahedra are those of lcms2's own transform, so the inks are its inks but for rounding.
 * It branches on each pixel and takes one ink at a time; this takes all four in vector code. */
#include "render/ink_table.h"

#include <string.h>

#define NODES 33
#define INKS 4
#define BATCH 64
/* Of a step between nodes, in a Position's way. */
#define STEP_BITS 16
#define STEP_MASK 0xffff

typedef float Inks __attribute__((vector_size(INKS * sizeof(float))));

/* Of a value along one axis. */
typedef struct {
    int node; /* the one before it, as a distance in the grid */
    /* How far it is on the way to the next, out of 255, above the step to that node. So the axes sort by the
     * one and bring the other with them. */
    int way;
} Position;

struct PnpInkTable {
    Position positions[3][256];
    float shares[256];
    float nodes[NODES * NODES * NODES][INKS]; /* from 0 to 255 */
};

static const int steps[] = {NODES * NODES, NODES, 1};

PnpInkTable *pnp_ink_table_new(cmsHTRANSFORM transform)
{
    PnpInkTable *table = g_new(PnpInkTable, 1);
    for (int value = 0; value <= 255; value++) {
        int cell = MIN(value * (NODES - 1) / 255, NODES - 2), rest = value * (NODES - 1) - cell * 255;
        for (int axis = 0; axis < 3; axis++)
            table->positions[axis][value] = (Position){cell * steps[axis], rest << STEP_BITS | steps[axis]};
        table->shares[value] = (float)value / 255;
    }

    for (int node = 0; node < NODES * NODES * NODES; node++) {
        guint16 rgb[3], inks[INKS];
        for (int axis = 0; axis < 3; axis++)
            rgb[axis] = (guint16)((double)(node / steps[axis] % NODES) * G_MAXUINT16 / (NODES - 1) + 0.5);
        cmsDoTransform(transform, rgb, inks, 1);
        for (int i = 0; i < INKS; i++)
            table->nodes[node][i] = (float)inks[i] * 255 / G_MAXUINT16;
    }
    return table;
}

void pnp_ink_table_free(PnpInkTable *table)
{
    g_free(table);
}

static inline Inks get_node(const PnpInkTable *table, int node)
{
    Inks inks;
    memcpy(&inks, table->nodes[node], sizeof inks);
    return inks;
}

/* Walks from the cell's first corner to its last, along the axis with the longest way first. */
static inline Inks interpolate(const PnpInkTable *table, const guint8 *rgb)
{
    Position r = table->positions[0][rgb[0]], g = table->positions[1][rgb[1]],
             b = table->positions[2][rgb[2]];
    int longest = MAX(MAX(r.way, g.way), b.way), shortest = MIN(MIN(r.way, g.way), b.way);
    int middle = r.way + g.way + b.way - longest - shortest;

    int corner = r.node + g.node + b.node, opposite = corner + steps[0] + steps[1] + steps[2];
    Inks first = get_node(table, corner), second = get_node(table, corner + (longest & STEP_MASK));
    Inks third = get_node(table, opposite - (shortest & STEP_MASK)), last = get_node(table, opposite);

    return first + (second - first) * table->shares[longest >> STEP_BITS] +
           (third - second) * table->shares[middle >> STEP_BITS] +
           (last - third) * table->shares[shortest >> STEP_BITS];
}

void pnp_ink_table_convert(const PnpInkTable *table, const guint8 *rgb, guint8 *cmyk, gsize count)
{
    float exact[BATCH * INKS] = {0};
    guint8 rounded[BATCH * INKS];
    for (gsize first = 0; first < count; first += BATCH) {
        gsize length = MIN(count - first, BATCH);
        for (gsize i = 0; i < length; i++) {
            Inks inks = interpolate(table, rgb + 3 * (first + i));
            memcpy(exact + INKS * i, &inks, sizeof inks);
        }

        for (int i = 0; i < BATCH * INKS; i++) /* a fixed length, which compilers turn into vector code */
            rounded[i] = (guint8)(int)(exact[i] + 0.5F);
        memcpy(cmyk + INKS * first, rounded, INKS * length);
    }
}
