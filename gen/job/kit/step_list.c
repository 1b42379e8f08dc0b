/* Collects a guide's steps. Parts that need the same step share it. */
#include "job/kit/step_list.h"

#include "sheet/tiles/facts.h"

#include <string.h>

static void free_step(gpointer data)
{
    PnpKitStep *step = data;
    g_array_unref(step->pages);
    g_ptr_array_unref(step->names);
    g_free(step);
}

PnpStepList pnp_steps_begin(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding)
{
    return (PnpStepList){look, index, binding, g_ptr_array_new_with_free_func(free_step)};
}

const char *pnp_steps_say(const PnpStepList *guide, const char *phrase)
{
    return pnp_kit_say(guide->look, phrase);
}

const char *pnp_steps_say_with(const PnpStepList *guide, const char *phrase, const char *hole,
                               const char *command)
{
    return pnp_kit_say(guide->look, phrase, hole, pnp_kit_quote_command(guide->look, command));
}

const char *pnp_steps_join(const PnpStepList *guide, const char *first, const char *second)
{
    return pnp_arena_printf(&guide->look->arena, "%s %s", first, second);
}

PnpKitStep *pnp_steps_add(const PnpStepList *guide, const char *text, const char *drawing, unsigned tools)
{
    PnpKitStep *step = g_new(PnpKitStep, 1);
    *step = (PnpKitStep){text, drawing, NULL, tools, pnp_kit_pages_new(), g_ptr_array_new()};
    g_ptr_array_add(guide->steps, step);
    return step;
}

/* The page that shows how tiles meet is only looked at. */
static gboolean is_overview(const PnpKitItem *item, const PnpKitPage *page)
{
    const PnpPlan *plan = item->plan;
    return pnp_plan_get_tile_facts(plan) != NULL && plan->options.overview &&
           page->sheet == plan->sheet_count - 1;
}

void pnp_step_add_pages(PnpKitStep *step, const PnpKitItem *item, PnpStepSides sides)
{
    for (guint i = 0; i < item->pages->len; i++) {
        const PnpKitPage *page = pnp_kit_page(item->pages, i);
        if ((sides & (1 << page->side)) != 0 && !is_overview(item, page))
            g_array_append_vals(step->pages, page, 1);
    }
    g_ptr_array_add(step->names, (gpointer)item->name);
}

static gboolean is_step(const PnpKitStep *step, const char *text, const char *drawing)
{
    return strcmp(step->text, text) == 0 && g_strcmp0(step->drawing, drawing) == 0;
}

void pnp_steps_take(const PnpStepList *guide, const PnpKitItem *item, PnpStepSides sides, const char *text,
                    const char *drawing, unsigned tools)
{
    PnpKitStep *step = NULL;
    for (guint i = 0; i < guide->steps->len && step == NULL; i++)
        if (is_step(guide->steps->pdata[i], text, drawing))
            step = guide->steps->pdata[i];

    if (step == NULL)
        step = pnp_steps_add(guide, text, drawing, tools);
    step->tools |= tools;
    pnp_step_add_pages(step, item, sides);
}
