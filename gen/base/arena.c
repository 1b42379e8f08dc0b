/* A bump allocator over blocks that grow. */
#include "base/arena.h"

#include <string.h>

#define ALIGNMENT ((gsize)8)
#define FIRST_BLOCK 500
#define LARGEST_BLOCK ((gsize)256 * 1024)

struct PnpArenaBlock {
    struct PnpArenaBlock *next;
    double data[];
};

static void *add_block(PnpArena *arena, gsize size)
{
    struct PnpArenaBlock *block = g_malloc(sizeof *block + size);
    block->next = arena->blocks;
    arena->blocks = block;
    return block->data;
}

static void *reserve(PnpArena *arena, gsize size)
{
    size = (MAX(size, 1) + ALIGNMENT - 1) & ~(ALIGNMENT - 1);

    if (size > arena->left) {
        arena->grown = arena->grown == 0 ? FIRST_BLOCK : MIN(arena->grown * 4, LARGEST_BLOCK);
        /* A large piece gets a block of its own, so that the open one is not wasted. */
        if (size > arena->grown / 2)
            return add_block(arena, size);

        arena->next = add_block(arena, arena->grown);
        arena->left = arena->grown;
    }

    void *memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

void *pnp_arena_alloc(PnpArena *arena, gsize size)
{
    return memset(reserve(arena, size), 0, size);
}

void *pnp_arena_copy(PnpArena *arena, const void *data, gsize size)
{
    void *copy = reserve(arena, size);
    return size > 0 ? memcpy(copy, data, size) : copy;
}

char *pnp_arena_strndup(PnpArena *arena, const char *text, gsize length)
{
    char *copy = reserve(arena, length + 1);
    if (length > 0)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *pnp_arena_strdup(PnpArena *arena, const char *text)
{
    return text != NULL ? pnp_arena_strndup(arena, text, strlen(text)) : NULL;
}

char *pnp_arena_printf(PnpArena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pnp_arena_strdup(arena, text);
}

void pnp_arena_clear(PnpArena *arena)
{
    while (arena->blocks != NULL) {
        struct PnpArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        g_free(block);
    }
    *arena = (PnpArena){0};
}
