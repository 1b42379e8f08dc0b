/* Compares a run's pieces with those of a print record. */
#include "job/record/reprint.h"

#include "job/inputs/selection.h"
#include "job/record/record.h"

#include <string.h>

#define MOST_NAMED 200

/* A card as it is defined now, or the whole of another part. */
typedef struct {
    const char *name;
    PnpFingerprint fingerprint;
    int wanted, on_paper;
    gboolean selected;
} Item;

typedef struct {
    PnpPart *part;
    GArray *items;
    PnpPrintedPart *earlier; /* may be NULL; matching takes copies from it, and leaves those of no use */
} Comparison;

static const char *kind_of(const PnpPart *part)
{
    return part->kind->name;
}

static Item *item_at(const Comparison *comparison, guint index)
{
    return &g_array_index(comparison->items, Item, index);
}

static PnpPrinted *printed_at(const PnpPrintedPart *part, guint index)
{
    return &g_array_index(part->pieces, PnpPrinted, index);
}

static void comparison_clear(gpointer comparison)
{
    g_array_unref(((Comparison *)comparison)->items);
}

static gboolean add_comparison(PnpRun *run, GArray *comparisons, PnpPart *part)
{
    g_autofree PnpFingerprint *fingerprints = pnp_part_fingerprint(run, part, run->job->since != NULL);
    if (fingerprints == NULL)
        return FALSE;
    gboolean deck = pnp_part_has_cards(part);
    Comparison comparison = {part, g_array_new(FALSE, FALSE, sizeof(Item)), NULL};
    for (int i = 0; i < (deck ? part->piece_count : 1); i++) {
        const PnpPiece *piece = &part->pieces[i];
        Item item = {deck ? piece->name : part->name, fingerprints[i], piece->copies + piece->skipped, 0,
                     piece->copies > 0};
        g_array_append_val(comparison.items, item);
    }
    g_array_append_val(comparisons, comparison);
    return TRUE;
}

static gboolean shares_a_look(const Comparison *comparison, const PnpPrintedPart *earlier)
{
    g_autoptr(GHashTable) looks = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < earlier->pieces->len; i++)
        g_hash_table_add(looks, printed_at(earlier, i)->fingerprint.text);
    for (guint i = 0; i < comparison->items->len; i++)
        if (g_hash_table_contains(looks, item_at(comparison, i)->fingerprint.text))
            return TRUE;
    return FALSE;
}

/* Names can change or repeat, so looks count too. Takes each part that it pairs out of @unpaired. */
static void pair_parts(GArray *comparisons, GPtrArray *unpaired)
{
    static const struct {
        gboolean name, look;
    } rounds[] = {{TRUE, TRUE}, {TRUE, FALSE}, {FALSE, TRUE}};
    for (gsize round = 0; round < G_N_ELEMENTS(rounds); round++) {
        for (guint i = 0; i < comparisons->len; i++) {
            Comparison *comparison = &g_array_index(comparisons, Comparison, i);
            for (guint j = 0; comparison->earlier == NULL && j < unpaired->len; j++) {
                const PnpPrintedPart *earlier = unpaired->pdata[j];
                if (strcmp(earlier->kind, kind_of(comparison->part)) == 0 &&
                    (!rounds[round].name || strcmp(earlier->name, comparison->part->name) == 0) &&
                    (!rounds[round].look || shares_a_look(comparison, earlier)))
                    comparison->earlier = g_ptr_array_remove_index(unpaired, j);
            }
        }
    }
}

static char *match_key(const PnpFingerprint *fingerprint, const char *name)
{
    return g_strconcat(fingerprint->text, name, NULL);
}

/* Gives each item the printed copies that look like it, and with @by_name only those of its name. */
static void match_copies(const Comparison *comparison, gboolean by_name)
{
    g_autoptr(GHashTable) piles =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (guint i = 0; i < comparison->earlier->pieces->len; i++) {
        PnpPrinted *printed = printed_at(comparison->earlier, i);
        g_autofree char *key = match_key(&printed->fingerprint, by_name ? printed->name : "");
        GQueue *pile = g_hash_table_lookup(piles, key);
        if (pile == NULL)
            g_hash_table_insert(piles, g_steal_pointer(&key), pile = g_queue_new());
        g_queue_push_tail(pile, printed);
    }
    for (guint i = 0; i < comparison->items->len; i++) {
        Item *item = item_at(comparison, i);
        g_autofree char *key = match_key(&item->fingerprint, by_name ? item->name : "");
        GQueue *pile = g_hash_table_lookup(piles, key);
        while (pile != NULL && pile->length > 0 && item->on_paper < item->wanted) {
            PnpPrinted *printed = g_queue_peek_head(pile);
            int taken = MIN(printed->copies, item->wanted - item->on_paper);
            item->on_paper += taken;
            if ((printed->copies -= taken) == 0)
                g_queue_pop_head(pile);
        }
    }
}

/* Names with their copies, as a line of the summary. */
typedef struct {
    GString *text;
    int count;
} Listing;

static void list_name(Listing *listing, const char *name, int copies)
{
    if (listing->count++ >= MOST_NAMED)
        return;
    if (listing->text == NULL)
        listing->text = g_string_new(NULL);
    g_string_append_printf(listing->text, "%s%s", listing->count > 1 ? ", " : "", name);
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
                        : g_strdup_printf("The %s: %s: %s.", kind_of(part), what, names));
}

/* What holds of any item with a certain name. */
enum { IS_SELECTED = 1, IS_REPRINTED = 2, IS_WAITING = 4 };

/* Under --only, an old card stays in the deck, and so in the record, until its successor is printed. */
static void take_out(PnpRun *run, const Comparison *comparison, PnpPrintedPart *next)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) looks = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < comparison->items->len; i++) {
        Item *item = item_at(comparison, i);
        int state =
            GPOINTER_TO_INT(g_hash_table_lookup(names, item->name)) | (item->selected ? IS_SELECTED : 0);
        if (item->on_paper < item->wanted)
            state |= item->selected ? IS_REPRINTED : IS_WAITING;
        g_hash_table_insert(names, (gpointer)item->name, GINT_TO_POINTER(state));
        g_hash_table_add(looks, item->fingerprint.text);
    }
    Listing changed = {0}, surplus = {0}, removed = {0};
    for (guint i = 0; i < comparison->earlier->pieces->len; i++) {
        const PnpPrinted *printed = printed_at(comparison->earlier, i);
        int state = GPOINTER_TO_INT(g_hash_table_lookup(names, printed->name));
        if (printed->copies == 0)
            continue;
        if (run->job->only != NULL && (!(state & IS_SELECTED) || state & IS_WAITING))
            g_array_append_val(next->pieces, *printed);
        else
            list_name(g_hash_table_contains(looks, printed->fingerprint.text) ? &surplus
                      : state & IS_REPRINTED                                  ? &changed
                                                                              : &removed,
                      printed->name, printed->copies);
    }
    say(run, comparison->part, "take out, as changed", &changed);
    say(run, comparison->part, "take out, as removed", &removed);
    say(run, comparison->part, "take out, as surplus", &surplus);
}

static void settle(PnpRun *run, const Comparison *comparison, GPtrArray *record)
{
    PnpPart *part = comparison->part;
    PnpPrintedPart *next = pnp_record_add_part(record, part->name, kind_of(part));
    Listing printing = {0};
    if (comparison->earlier != NULL) {
        match_copies(comparison, TRUE);
        match_copies(comparison, FALSE);
    }
    for (guint i = 0; i < comparison->items->len; i++) {
        const Item *item = item_at(comparison, i);
        PnpPrinted printed = {item->name, item->fingerprint, item->selected ? item->wanted : item->on_paper};
        g_array_append_val(next->pieces, printed);
        if (run->job->since != NULL && printed.copies > item->on_paper)
            list_name(&printing, item->name, printed.copies - item->on_paper);
    }
    for (int i = 0; i < part->piece_count; i++) {
        const Item *item = item_at(comparison, pnp_part_has_cards(part) ? i : 0);
        pnp_piece_limit(&part->pieces[i], item->wanted - item->on_paper);
    }
    say(run, part, "print", &printing);
    if (comparison->earlier != NULL)
        take_out(run, comparison, next);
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

char *pnp_run_reprint(PnpRun *run)
{
    g_autoptr(GPtrArray) earlier = load_earlier(run);
    if (earlier == NULL)
        return NULL;
    g_autoptr(GArray) comparisons = g_array_new(FALSE, FALSE, sizeof(Comparison));
    g_array_set_clear_func(comparisons, comparison_clear);
    for (guint i = 0; i < run->entries->len; i++)
        if (!add_comparison(run, comparisons, ((PnpEntry *)run->entries->pdata[i])->part))
            return NULL;
    g_autoptr(GPtrArray) unpaired = g_ptr_array_new();
    g_ptr_array_extend(unpaired, earlier, NULL, NULL);
    pair_parts(comparisons, unpaired);
    g_autoptr(GPtrArray) record = pnp_record_new();
    for (guint i = 0; i < comparisons->len; i++)
        settle(run, &g_array_index(comparisons, Comparison, i), record);
    if (run->job->since != NULL && run->summary->changes->len == 0)
        g_ptr_array_add(run->summary->changes,
                        g_strdup_printf("Nothing has changed since %s%s, so there is nothing to print.",
                                        run->job->since, run->job->only != NULL ? " among these cards" : ""));
    for (guint i = 0; i < unpaired->len; i++) {
        const PnpPrintedPart *part = unpaired->pdata[i];
        g_array_append_vals(pnp_record_add_part(record, part->name, part->kind)->pieces, part->pieces->data,
                            part->pieces->len);
        g_ptr_array_add(run->summary->changes,
                        g_strdup_printf("The record also holds the %s '%s', which is not in this build.",
                                        part->kind, part->name));
    }
    if (run->job->record == NULL)
        return NULL;
    note_one_side(run);
    return pnp_record_to_json(record);
}
