/* Keeps track of the flags that have an effect, and notes the others. */
#include "job/unused.h"

#include "base/words.h"

#include <string.h>

static gboolean is_heeded(const PnpRun *run, const char *name)
{
    return g_ptr_array_find_with_equal_func(run->heeded, name, g_str_equal, NULL);
}

static gboolean is_unused(const PnpRun *run, const char *name)
{
    return pnp_node_get(run->job->flags, name) != NULL && !is_heeded(run, name);
}

void pnp_run_heed(PnpRun *run, const char *name)
{
    if (!is_heeded(run, name))
        g_ptr_array_add(run->heeded, (gpointer)name);
}

static gboolean is_idle(const PnpPlan *plan, const char *name)
{
    if (g_str_equal(name, "back-offset") && !plan->has_back_pages && plan->options.sides == PNP_SIDES_FOLD)
        return TRUE;
    return plan->idle_keys != NULL && g_strv_contains(plan->idle_keys, name);
}

void pnp_run_heed_plan(PnpRun *run, const PnpPlan *plan)
{
    const PnpNode *flags = run->job->sheet;
    for (int i = 0; flags != NULL && i < flags->count; i++)
        if (!is_idle(plan, flags->keys[i]->text))
            pnp_run_heed(run, flags->keys[i]->text);
}

void pnp_run_note_unused(PnpRun *run, const char *name, const char *why)
{
    if (is_unused(run, name))
        pnp_note(pnp_run_place(run), "unused-option", NULL, "--%s has no effect%s", name, why);
}

static const char *explain_sheet_flag(const char *name)
{
    static const char *const for_cards[] = {"gap",          "grid",  "origin", "slots",
                                            "registration", "share", "cuts",   NULL};
    if (g_strv_contains(for_cards, name))
        return ": it is for sheets of cards, and this run has none";
    if (g_str_equal(name, "overlap") || g_str_equal(name, "overview"))
        return ": it is for the tiles of a board, and this run has none";
    if (g_str_equal(name, "whole"))
        return ": it is for a board or a box in a file of its own, and this run has none";
    if (g_str_equal(name, "tile"))
        return ": it is for decks, and this run has none";
    if (g_str_equal(name, "booklet"))
        return ": it is for a rulebook, and this run has none";
    return " on the pages of this run";
}

void pnp_run_note_unused_sheet_flags(PnpRun *run)
{
    const PnpNode *flags = run->job->sheet;
    for (int i = 0; flags != NULL && i < flags->count; i++)
        pnp_run_note_unused(run, flags->keys[i]->text, explain_sheet_flag(flags->keys[i]->text));
}

void pnp_run_note_unused_resolution(PnpRun *run, PnpFormat format)
{
    if (format == PNP_FORMAT_PNG)
        pnp_run_note_unused(run, "max-dpi", " on PNG files, whose resolution --dpi sets");
    else
        pnp_run_note_unused(run, "dpi", " on PDF or SVG files; --max-dpi resamples their pictures");
}

/* The pieces come out in another size than the user may expect. */
void pnp_run_note_unused_size(PnpRun *run)
{
    if (is_unused(run, "size"))
        pnp_flaw(pnp_run_place(run), "unused-option", "write 'size:' in the definition",
                 "--size has no effect: it is for a bare table, a folder of pictures or a picture");
}

void pnp_run_report_unused_values(PnpRun *run)
{
    const PnpOptions *options = &run->job->options;
    if (options->data != NULL && !run->context->replaced.is_heeded)
        pnp_warning(pnp_run_place(run), "unused-option", "to print a table by itself, name it as the input",
                    "--data has no effect: no deck of this run has a definition with a table");

    g_autofree const char **known = pnp_names_sorted(run->context->settable);
    for (int i = 0; options->settings != NULL && i < options->settings->count; i++) {
        const char *typed = options->settings->items[i]->text;
        g_autofree char *name = g_strndup(typed, strcspn(typed, "=")), *folded = pnp_name_fold(name);
        if (g_strv_contains(known, folded))
            continue;

        g_autofree char *hint = pnp_suggest(name, known);
        pnp_flaw(pnp_run_place(run), "unused-option", hint, "--set has no effect: nothing reads '%s'", name);
    }
}
