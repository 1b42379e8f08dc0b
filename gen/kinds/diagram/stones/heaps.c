/* Counting, sorting and comparing heaps. */
#include "kinds/diagram/stones/rules.h"

#include <stdlib.h>

int pnp_heaps_total(PnpHeaps heaps)
{
    int total = 0;
    for (int i = 0; i < heaps.count; i++)
        total += heaps.sizes[i];
    return total;
}

int pnp_heaps_total_of_color(PnpHeaps heaps, int color)
{
    int total = 0;
    for (int i = color; i < heaps.count; i += PNP_STONE_COLORS)
        total += heaps.sizes[i];
    return total;
}

static PnpHeaps with_room(PnpArena *arena, int count)
{
    return (PnpHeaps){0, pnp_arena_new(arena, int, count + 1)};
}

PnpHeaps pnp_heaps_copy(PnpArena *arena, PnpHeaps heaps)
{
    PnpHeaps copy = with_room(arena, heaps.count);
    for (int i = 0; i < heaps.count; i++)
        copy.sizes[copy.count++] = heaps.sizes[i];
    return copy;
}

PnpHeaps pnp_heaps_without_empty(PnpArena *arena, PnpHeaps heaps)
{
    PnpHeaps copy = with_room(arena, heaps.count);
    for (int i = 0; i < heaps.count; i++)
        if (heaps.sizes[i] > 0)
            copy.sizes[copy.count++] = heaps.sizes[i];
    return copy;
}

static int compare_sizes(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

PnpHeaps pnp_heaps_sorted(PnpArena *arena, PnpHeaps heaps)
{
    PnpHeaps copy = pnp_heaps_without_empty(arena, heaps);
    qsort(copy.sizes, copy.count, sizeof(int), compare_sizes);
    return copy;
}

PnpHeaps pnp_heaps_subtract(PnpArena *arena, PnpHeaps all, PnpHeaps some)
{
    PnpHeaps rest = with_room(arena, all.count);
    for (int i = 0, partner = 0; i < all.count; i++) {
        while (partner < some.count && some.sizes[partner] < all.sizes[i])
            partner++;
        if (partner < some.count && some.sizes[partner] == all.sizes[i])
            partner++;
        else
            rest.sizes[rest.count++] = all.sizes[i];
    }
    return rest;
}

int pnp_heaps_find(PnpHeaps heaps, int size, int except)
{
    for (int i = 0; i < heaps.count; i++)
        if (heaps.sizes[i] == size && i != except)
            return i;
    return -1;
}

int pnp_most_to_take(int size)
{
    return size > 1 ? size - 1 : size;
}
