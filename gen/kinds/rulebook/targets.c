/* Follows the targets of links from one setting of a book to the next. */
#include "kinds/rulebook/targets.h"

#include "draw/links.h"
#include "kinds/rulebook/galley.h"

typedef struct {
    const PnpBlock *block;
    int strip; /* 0 for one that is not set, such as the title under a header */
    int page;
    gboolean is_cited;
} Target;

struct PnpTargets {
    GPtrArray *all;
    GHashTable *by_block;
};

PnpTargets *pnp_targets_new(void)
{
    PnpTargets *targets = g_new(PnpTargets, 1);
    *targets = (PnpTargets){g_ptr_array_new_with_free_func(g_free), g_hash_table_new(NULL, NULL)};
    return targets;
}

void pnp_targets_free(PnpTargets *targets)
{
    g_ptr_array_unref(targets->all);
    g_hash_table_unref(targets->by_block);
    g_free(targets);
}

static Target *get_target(PnpTargets *targets, const PnpBlock *block)
{
    Target *target = g_hash_table_lookup(targets->by_block, block);
    if (target != NULL)
        return target;

    target = g_new(Target, 1);
    *target = (Target){.block = block, .page = 1};
    g_ptr_array_add(targets->all, target);
    g_hash_table_insert(targets->by_block, (gpointer)block, target);
    return target;
}

int pnp_targets_cite(PnpTargets *targets, const PnpBlock *block)
{
    Target *target = get_target(targets, block);
    target->is_cited = TRUE;
    return target->page;
}

void pnp_galley_note_target(PnpGalley *galley, const PnpBlock *block)
{
    if (block->target_number > 0 || block->kind == PNP_BLOCK_HEADING)
        get_target(galley->targets, block)->strip = (int)galley->strips->len;
}

/* Returns: (nullable): NULL in a book without text. */
static PnpStrip *find_strip(const PnpGalley *galley, const Target *target)
{
    if (target->strip < (int)galley->strips->len)
        return pnp_galley_strip(galley, target->strip);
    return pnp_galley_last_strip(galley);
}

void pnp_galley_hold_targets(PnpGalley *galley)
{
    for (guint i = 0; i < galley->targets->all->len; i++) {
        const Target *target = galley->targets->all->pdata[i];
        PnpStrip *strip = find_strip(galley, target);
        if (target->is_cited && strip != NULL)
            strip->least_page = MAX(strip->least_page, target->page);
    }
}

gboolean pnp_galley_check_targets(PnpGalley *galley)
{
    gboolean right = TRUE;
    for (guint i = 0; i < galley->targets->all->len; i++) {
        Target *target = galley->targets->all->pdata[i];
        const PnpStrip *strip = find_strip(galley, target);
        if (target->is_cited && strip != NULL && strip->page != target->page) {
            target->page = strip->page;
            right = FALSE;
        }
    }
    return right;
}

void pnp_galley_draw_anchors(PnpGalley *galley)
{
    for (guint i = 0; i < galley->targets->all->len; i++) {
        const Target *target = galley->targets->all->pdata[i];
        const PnpStrip *strip = find_strip(galley, target);
        if (strip == NULL)
            continue;

        /* A line's height higher, so that a viewer does not show it against the top of its window. */
        double above = galley->look.size;
        PnpLink anchor = {.kind = PNP_LINK_ANCHOR,
                          .box = {0, -above, galley->column.width, above + strip->height},
                          .anchor = target->block};
        pnp_list_add_link(strip->list, &anchor);
    }
}
