/* Decides what a reprint prints, says what to take out of the deck, and writes the next record. */
#include "job/record/reprint.h"

#include "job/inputs/selection.h"
#include "job/record/unprinted.h"
#include "kinds/input.h"

#include <string.h>

#define MOST_NAMED 200

/* Names with their copies, as a line of the summary. */
typedef struct {
    GString *text;
    int count;
} Listing;

static void list_name(Listing *listing, const char *name, int copies)
{
    listing->count++;
    if (listing->count > MOST_NAMED)
        return;

    if (listing->text == NULL)
        listing->text = g_string_new(name);
    else
        g_string_append_printf(listing->text, ", %s", name);
    if (copies > 1)
        g_string_append_printf(listing->text, " (%d copies)", copies);
}

static void say(PnpRun *run, const PnpPart *part, const char *what, Listing *listing)
{
    if (listing->text == NULL)
        return;
    if (listing->count > MOST_NAMED)
        g_string_append_printf(listing->text, " and %d more", listing->count - MOST_NAMED);

    g_autofree char *names = g_string_free(listing->text, FALSE);
    g_ptr_array_add(run->summary->changes,
                    pnp_part_has_cards(part)
                        ? g_strdup_printf("%s: %s: %s.", part->name, what, names)
                        : g_strdup_printf("The %s: %s: %s.", part->kind->name, what, names));
}

/* What holds of any item with a certain name. */
enum { IS_SELECTED = 1, IS_REPRINTED = 2, IS_WAITING = 4 };

/* Returns: (transfer full): from a name to those bits. */
static GHashTable *find_states(const PnpPartComparison *comparison)
{
    GHashTable *states = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < comparison->items->len; i++) {
        const PnpWanted *item = pnp_wanted_at(comparison, i);
        int state = GPOINTER_TO_INT(g_hash_table_lookup(states, item->name));
        if (item->selected)
            state |= IS_SELECTED;
        if (item->on_paper < item->wanted)
            state |= item->selected ? IS_REPRINTED : IS_WAITING;
        g_hash_table_insert(states, (gpointer)item->name, GINT_TO_POINTER(state));
    }
    return states;
}

/* Under --only, an old card stays in the deck, and so in the record, until its successor is printed. */
static void take_out(PnpRun *run, const PnpPartComparison *comparison, PnpPrintedPart *next)
{
    g_autoptr(GHashTable) states = find_states(comparison);
    g_autoptr(GHashTable) looks = pnp_part_comparison_list_looks(comparison);
    Listing changed = {0}, surplus = {0}, removed = {0};

    for (guint i = 0; i < comparison->earlier->pieces->len; i++) {
        const PnpPrinted *printed = pnp_printed_at(comparison->earlier, i);
        int state = GPOINTER_TO_INT(g_hash_table_lookup(states, printed->name));
        if (printed->copies == 0)
            continue;

        if (run->job->only != NULL && (!(state & IS_SELECTED) || state & IS_WAITING))
            g_array_append_val(next->pieces, *printed);
        else if (g_hash_table_contains(looks, printed->fingerprint.text))
            list_name(&surplus, printed->name, printed->copies);
        else
            list_name(state & IS_REPRINTED ? &changed : &removed, printed->name, printed->copies);
    }

    if (changed.count > 1 && pnp_part_find_input_type(comparison->part) == PNP_INPUT_TABLE)
        pnp_note(pnp_run_place(run), "guessed-columns", "'pnpgen new deck DIR --from TABLE' settles the look",
                 "a bare table's colours and picture height follow from all its rows, so an edit to one card "
                 "can change others");

    say(run, comparison->part, "take out, as changed", &changed);
    say(run, comparison->part, "take out, as removed", &removed);
    say(run, comparison->part, "take out, as surplus", &surplus);
}

/* Returns whether the reprint has anything of this part. */
static gboolean settle(PnpRun *run, const PnpPartComparison *comparison, GPtrArray *record)
{
    PnpPart *part = comparison->part;
    PnpPrintedPart *next = pnp_record_add_part(record, part->name, part->kind->name);
    Listing printing = {0};

    for (guint i = 0; i < comparison->items->len; i++) {
        const PnpWanted *item = pnp_wanted_at(comparison, i);
        PnpPrinted printed = {.name = item->name,
                              .fingerprint = item->fingerprint,
                              .version = PNP_RECORD_VERSION,
                              .copies = item->selected ? item->wanted : item->on_paper};
        g_array_append_val(next->pieces, printed);
        if (run->job->since != NULL && printed.copies > item->on_paper)
            list_name(&printing, item->name, printed.copies - item->on_paper);
    }

    for (int i = 0; i < part->piece_count; i++) {
        const PnpWanted *item = pnp_wanted_at(comparison, pnp_part_has_cards(part) ? i : 0);
        pnp_piece_limit(&part->pieces[i], item->wanted - item->on_paper);
    }

    say(run, part, "print", &printing);
    if (comparison->earlier != NULL)
        take_out(run, comparison, next);
    return printing.count > 0;
}

static void carry_over(PnpRun *run, const PnpPrintedPart *part, GPtrArray *record)
{
    PnpPrintedPart *kept = pnp_record_add_part(record, part->name, part->kind);
    g_array_append_vals(kept->pieces, part->pieces->data, part->pieces->len);
    kept->seams = part->seams;
    kept->first_page = part->first_page;

    g_ptr_array_add(run->summary->changes,
                    g_strdup_printf("The record also holds the %s '%s', which is not in this build.",
                                    part->kind, part->name));
}

static GPtrArray *load_earlier(PnpRun *run)
{
    const PnpJob *job = run->job;
    if (job->since == NULL)
        return pnp_record_new();

    /* What the run's own loader reads is never written over, and a record may be brought up to date. */
    g_autoptr(PnpLoader) apart = pnp_loader_new();
    return pnp_record_load(job->record != NULL ? apart : run->context->loader, job->since, &run->arena,
                           pnp_run_place(run));
}

static void note_one_side(PnpRun *run)
{
    const char *pages = pnp_node_get_text(run->job->sheet, "pages");
    if (pages != NULL && g_ascii_strcasecmp(pages, "all") != 0)
        pnp_note(pnp_run_place(run), "one-side-recorded",
                 "give --record only with the side that you print last",
                 "the record counts these cards as printed, though this run has only their %s", pages);
}

static gboolean holds_part(const GPtrArray *record, const PnpPrintedPart *sought)
{
    for (guint i = 0; i < record->len; i++) {
        const PnpPrintedPart *part = record->pdata[i];
        if (g_str_equal(part->name, sought->name) && g_str_equal(part->kind, sought->kind))
            return TRUE;
    }
    return FALSE;
}

/* Without --since on the same file, a record starts anew, and what it held of other parts is lost. */
static void note_forgotten(PnpRun *run, const GPtrArray *record)
{
    const PnpJob *job = run->job;
    g_autoptr(PnpLoader) apart = pnp_loader_new();
    g_autoptr(GPtrArray) replaced = pnp_record_load(apart, job->record, &run->arena, (PnpPlace){0});

    for (guint i = 0; replaced != NULL && i < replaced->len; i++) {
        const PnpPrintedPart *part = replaced->pdata[i];
        const char *hint = "to add to a record, give it to --since too";
        if (!holds_part(record, part))
            pnp_note(pnp_run_place(run), "replaced-file", hint,
                     "the record '%s' starts anew, without the %s '%s'", job->record, part->kind, part->name);
        else if (job->only != NULL && job->since == NULL)
            pnp_note(pnp_run_place(run), "replaced-file", hint,
                     "the record '%s' starts anew, with only the chosen pieces", job->record);
    }
}

char *pnp_run_reprint(PnpRun *run)
{
    const PnpJob *job = run->job;
    g_autoptr(GPtrArray) earlier = load_earlier(run);
    if (earlier == NULL)
        return NULL;

    g_autoptr(GPtrArray) unpaired = g_ptr_array_new();
    g_ptr_array_extend(unpaired, earlier, NULL, NULL);
    g_autoptr(GArray) comparisons = pnp_run_compare(run, unpaired);
    if (comparisons == NULL)
        return NULL;

    g_autoptr(GPtrArray) record = pnp_record_new();
    gboolean reprints = FALSE;
    for (guint i = 0; i < comparisons->len; i++)
        reprints |= settle(run, &g_array_index(comparisons, PnpPartComparison, i), record);
    pnp_run_compare_unprinted(run, comparisons, record);

    if (reprints && job->record != NULL && !job->dry)
        pnp_run_advise(run, "Print this before the next reprint: %s now counts it as printed.", job->record);
    if (job->since != NULL && run->summary->changes->len == 0)
        g_ptr_array_add(run->summary->changes,
                        g_strdup_printf("Nothing has changed since %s%s, so there is nothing to print.",
                                        job->since, job->only != NULL ? " among these cards" : ""));
    for (guint i = 0; i < unpaired->len; i++)
        carry_over(run, unpaired->pdata[i], record);

    if (job->record == NULL)
        return NULL;
    note_one_side(run);
    if (g_strcmp0(job->since, job->record) != 0 && strcmp(job->record, "-") != 0)
        note_forgotten(run, record);
    return pnp_record_to_json(record);
}
