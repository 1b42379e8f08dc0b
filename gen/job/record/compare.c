/* Pairs parts by their names and looks, and deals the recorded copies to the cards that look like them. */
#include "job/record/compare.h"

#include "base/words.h"
#include "job/record/fingerprint.h"

#include <string.h>

static void comparison_clear(gpointer comparison)
{
    g_array_unref(((PnpPartComparison *)comparison)->items);
}

static gboolean is_same_kind(const PnpPart *part, const PnpPrintedPart *earlier)
{
    return strcmp(earlier->kind, part->kind->name) == 0;
}

static gboolean may_be_in_version_1(const PnpPart *part, const GPtrArray *record)
{
    for (guint i = 0; i < record->len; i++) {
        const PnpPrintedPart *earlier = record->pdata[i];
        for (guint j = 0; is_same_kind(part, earlier) && j < earlier->pieces->len; j++)
            if (pnp_printed_at(earlier, j)->version == 1)
                return TRUE;
    }
    return FALSE;
}

static gboolean add_comparison(PnpRun *run, PnpPart *part, const GPtrArray *record, GArray *comparisons)
{
    g_autofree PnpFingerprint *fingerprints = pnp_part_fingerprint(run, part, run->job->since != NULL);
    g_autofree PnpDrawnPrint *drawn = NULL;
    if (fingerprints != NULL && may_be_in_version_1(part, record))
        drawn = pnp_part_hash_drawing(run, part);
    if (fingerprints == NULL || pnp_run_has_errors(run))
        return FALSE;

    gboolean cards = pnp_part_has_cards(part);
    int count = pnp_part_count_fingerprints(part);
    PnpPartComparison comparison = {part, g_array_new(FALSE, FALSE, sizeof(PnpWanted)), NULL};
    for (int i = 0; i < count; i++) {
        const PnpPiece *piece = &part->pieces[i];
        PnpWanted item = {.name = cards ? piece->name : part->name,
                          .fingerprint = fingerprints[i],
                          .wanted = piece->copies + piece->skipped,
                          .selected = piece->copies > 0};
        if (drawn != NULL)
            item.drawn = drawn[i];
        g_array_append_val(comparison.items, item);
    }

    g_array_append_val(comparisons, comparison);
    return TRUE;
}

GHashTable *pnp_part_comparison_list_looks(const PnpPartComparison *comparison)
{
    GHashTable *looks = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < comparison->items->len; i++) {
        PnpWanted *item = pnp_wanted_at(comparison, i);
        g_hash_table_add(looks, item->fingerprint.text);
        g_hash_table_add(looks, item->drawn.fingerprint.text);
    }
    return looks;
}

/* How the cards of a part stand to those of a recorded one. */
typedef struct {
    int alike;     /* cards that look like a recorded one */
    int changed;   /* cards that only have the name of one */
    int strangers; /* cards of either side that the other knows neither by look nor by name */
} Likeness;

static Likeness find_likeness(const PnpPartComparison *comparison, const PnpPrintedPart *earlier)
{
    g_autoptr(GHashTable) recorded_looks = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) recorded_names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < earlier->pieces->len; i++) {
        g_hash_table_add(recorded_looks, pnp_printed_at(earlier, i)->fingerprint.text);
        g_hash_table_add(recorded_names, (gpointer)pnp_printed_at(earlier, i)->name);
    }

    Likeness likeness = {0};
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < comparison->items->len; i++) {
        const PnpWanted *item = pnp_wanted_at(comparison, i);
        if (item->wanted == 0)
            continue;

        g_hash_table_add(names, (gpointer)item->name);
        if (g_hash_table_contains(recorded_looks, item->fingerprint.text) ||
            g_hash_table_contains(recorded_looks, item->drawn.fingerprint.text))
            likeness.alike++;
        else if (g_hash_table_contains(recorded_names, item->name))
            likeness.changed++;
        else
            likeness.strangers++;
    }

    g_autoptr(GHashTable) looks = pnp_part_comparison_list_looks(comparison);
    for (guint i = 0; i < earlier->pieces->len; i++) {
        const PnpPrinted *printed = pnp_printed_at(earlier, i);
        if (!g_hash_table_contains(looks, printed->fingerprint.text) &&
            !g_hash_table_contains(names, printed->name))
            likeness.strangers++;
    }
    return likeness;
}

typedef gboolean (*Pairing)(const PnpPartComparison *comparison, const PnpPrintedPart *earlier);

static gboolean has_name(const PnpPartComparison *comparison, const PnpPrintedPart *earlier)
{
    return strcmp(earlier->name, comparison->part->name) == 0;
}

/* Two parts can have one name. */
static gboolean has_name_and_a_look(const PnpPartComparison *comparison, const PnpPrintedPart *earlier)
{
    return has_name(comparison, earlier) && find_likeness(comparison, earlier).alike > 0;
}

/* To take an expansion for its base game would lose cards, and the opposite only costs paper. So a deck is
 * taken for a renamed one only if it has the same cards, most of them unchanged. */
static gboolean is_renamed(const PnpPartComparison *comparison, const PnpPrintedPart *earlier)
{
    Likeness likeness = find_likeness(comparison, earlier);
    return likeness.strangers == 0 && likeness.alike > likeness.changed;
}

static void pair_by(Pairing pairs, PnpPartComparison *comparison, GPtrArray *unpaired)
{
    for (guint i = 0; comparison->earlier == NULL && i < unpaired->len; i++)
        if (is_same_kind(comparison->part, unpaired->pdata[i]) && pairs(comparison, unpaired->pdata[i]))
            comparison->earlier = g_ptr_array_remove_index(unpaired, i);
}

static void pair_parts(GArray *comparisons, GPtrArray *unpaired)
{
    static const Pairing rounds[] = {has_name_and_a_look, has_name, is_renamed};

    for (gsize round = 0; round < G_N_ELEMENTS(rounds); round++)
        for (guint i = 0; i < comparisons->len; i++)
            pair_by(rounds[round], &g_array_index(comparisons, PnpPartComparison, i), unpaired);
}

/* Either way it is a guess, so it says how to overrule it. */
static void note_guess(PnpRun *run, const PnpPartComparison *comparison, const GPtrArray *unpaired)
{
    const PnpPart *part = comparison->part;
    if (comparison->earlier != NULL && !has_name(comparison, comparison->earlier))
        pnp_note(pnp_run_place(run), "renamed-part", "if they are two, give both in one run",
                 "the %s '%s' is taken for the record's '%s' under a new name", part->kind->name, part->name,
                 comparison->earlier->name);

    for (guint i = 0; comparison->earlier == NULL && i < unpaired->len; i++) {
        const PnpPrintedPart *earlier = unpaired->pdata[i];
        int alike = is_same_kind(part, earlier) ? find_likeness(comparison, earlier).alike : 0;
        if (alike > 0)
            pnp_note(pnp_run_place(run), "similar-part",
                     "if it is the same one, give it its new name in the record too",
                     "the %s '%s' shares %d card%s with the record's '%s', but is taken for another and "
                     "printed whole",
                     part->kind->name, part->name, alike, pnp_plural(alike), earlier->name);
    }
}

static char *name_pile(const PnpFingerprint *fingerprint, const char *name)
{
    return g_strconcat(fingerprint->text, name, NULL);
}

/* Returns: (transfer full): from a fingerprint, and with @by_name a name, to a queue of PnpPrinted. */
static GHashTable *sort_into_piles(const PnpPrintedPart *earlier, gboolean by_name)
{
    GHashTable *piles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);

    for (guint i = 0; i < earlier->pieces->len; i++) {
        PnpPrinted *printed = pnp_printed_at(earlier, i);
        g_autofree char *key = name_pile(&printed->fingerprint, by_name ? printed->name : "");
        GQueue *pile = g_hash_table_lookup(piles, key);
        if (pile == NULL) {
            pile = g_queue_new();
            g_hash_table_insert(piles, g_steal_pointer(&key), pile);
        }
        g_queue_push_tail(pile, printed);
    }
    return piles;
}

static void take_from_pile(GHashTable *piles, const PnpFingerprint *fingerprint, const char *name,
                           PnpWanted *item)
{
    g_autofree char *key = name_pile(fingerprint, name);
    GQueue *pile = g_hash_table_lookup(piles, key);

    while (pile != NULL && pile->length > 0 && item->on_paper < item->wanted) {
        PnpPrinted *printed = g_queue_peek_head(pile);
        int taken = MIN(printed->copies, item->wanted - item->on_paper);
        item->on_paper += taken;
        printed->copies -= taken;
        if (printed->copies == 0)
            g_queue_pop_head(pile);
    }
}

/* Gives each item the printed copies that look like it, and with @by_name only those of its name. */
static void deal_copies(const PnpPartComparison *comparison, gboolean by_name)
{
    g_autoptr(GHashTable) piles = sort_into_piles(comparison->earlier, by_name);

    for (guint i = 0; i < comparison->items->len; i++) {
        PnpWanted *item = pnp_wanted_at(comparison, i);
        const char *name = by_name ? item->name : "";
        take_from_pile(piles, &item->fingerprint, name, item);
        if (item->drawn.fingerprint.text[0] != '\0')
            take_from_pile(piles, &item->drawn.fingerprint, name, item);
    }
}

GArray *pnp_run_compare(PnpRun *run, GPtrArray *unpaired)
{
    g_autoptr(GArray) comparisons = g_array_new(FALSE, FALSE, sizeof(PnpPartComparison));
    g_array_set_clear_func(comparisons, comparison_clear);
    for (guint i = 0; i < run->entries->len; i++)
        if (!add_comparison(run, ((PnpEntry *)run->entries->pdata[i])->part, unpaired, comparisons))
            return NULL;

    pair_parts(comparisons, unpaired);
    for (guint i = 0; i < comparisons->len; i++) {
        const PnpPartComparison *comparison = &g_array_index(comparisons, PnpPartComparison, i);
        note_guess(run, comparison, unpaired);
        if (comparison->earlier != NULL) {
            deal_copies(comparison, TRUE);
            deal_copies(comparison, FALSE);
        }
    }

    pnp_note_doubts(run, comparisons, unpaired);
    return g_steal_pointer(&comparisons);
}
