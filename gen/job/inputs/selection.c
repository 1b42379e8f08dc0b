/* Reads --only, and finds the pieces that it names. */
#include "job/inputs/selection.h"

#include "base/words.h"

#include <string.h>

/* A name may hold commas of its own, so so many neighbouring terms are also tried as one. */
#define MOST_JOINED 8
#define MOST_DIGITS 9
#define PART_PREFIX "part:"

typedef struct {
    PnpPart *part;
    int part_number; /* in the run, from 1 */
    int piece;
    int number;       /* as {{$number}} counts; 0 outside a deck */
    const char *name; /* folded */
    gboolean chosen;
} Candidate;

typedef struct {
    GArray *candidates;
    int highest_number;
    char *column; /* of the last term, if it had one: in "suit=hearts,clubs" it serves clubs too */
    gboolean matched_unprinted;
    PnpArena arena;
} Selection;

static Candidate *candidate_at(const Selection *selection, guint index)
{
    return &g_array_index(selection->candidates, Candidate, index);
}

static void add_candidates(Selection *selection, PnpPart *part, int part_number)
{
    gboolean cards = pnp_part_has_cards(part);
    int number = 0;

    for (int i = 0; i < part->piece_count; i++) {
        const char *name = pnp_name_fold_in(&selection->arena, cards ? part->pieces[i].name : part->name);
        Candidate candidate = {.part = part, .part_number = part_number, .piece = i, .name = name};
        if (cards && part->pieces[i].copies > 0) {
            number++;
            candidate.number = number;
        }
        g_array_append_val(selection->candidates, candidate);
    }

    selection->highest_number = MAX(selection->highest_number, number);
}

static gboolean choose(Selection *selection, Candidate *candidate)
{
    gboolean printed = candidate->part->pieces[candidate->piece].copies > 0;
    if (printed)
        candidate->chosen = TRUE;
    else
        selection->matched_unprinted = TRUE;
    return printed;
}

static gboolean take_number(const char **text, int *number)
{
    gsize digits = strspn(*text, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS)
        return FALSE;

    *number = (int)g_ascii_strtoll(*text, NULL, 10);
    *text += digits + strspn(*text + digits, " ");
    return TRUE;
}

static gsize dash_length(const char *text)
{
    if (g_str_has_prefix(text, ".."))
        return 2;
    return text[0] == '-' ? 1 : 0;
}

/* "3", "3-7", "3..7", or "3-" for all from there on. */
static gboolean parse_range(const char *text, int *first, int *last)
{
    if (!take_number(&text, first))
        return FALSE;
    *last = *first;

    gsize dash = dash_length(text);
    text += dash + strspn(text + dash, " ");
    if (dash > 0 && !take_number(&text, last))
        *last = G_MAXINT;
    return text[0] == '\0';
}

static gboolean match_numbers(Selection *selection, const char *term)
{
    int first = 0, last = 0;
    if (!parse_range(term, &first, &last))
        return FALSE;

    gboolean found = FALSE;
    for (guint i = 0; i < selection->candidates->len; i++) {
        Candidate *candidate = candidate_at(selection, i);
        if (candidate->number >= MAX(first, 1) && candidate->number <= last)
            found |= choose(selection, candidate);
    }
    return found;
}

static gboolean match_name(Selection *selection, const char *term)
{
    gboolean found = FALSE;
    for (guint i = 0; i < selection->candidates->len; i++)
        if (strcmp(candidate_at(selection, i)->name, term) == 0)
            found |= choose(selection, candidate_at(selection, i));
    return found;
}

static gboolean is_called(const char *name, const char *term)
{
    g_autofree char *folded = name != NULL ? pnp_name_fold(name) : NULL;
    return g_strcmp0(folded, term) == 0;
}

static gboolean has_name(const PnpPart *part, const char *term)
{
    return is_called(part->name, term);
}

/* These are the same in every language. */
static gboolean has_id_or_stem(const PnpPart *part, const char *term)
{
    return is_called(part->id, term) || is_called(part->stem, term);
}

static gboolean match_part(Selection *selection, const char *term,
                           gboolean (*is_meant)(const PnpPart *, const char *))
{
    gboolean found = FALSE, named = FALSE;
    for (guint i = 0; i < selection->candidates->len; i++) {
        Candidate *candidate = candidate_at(selection, i);
        if (candidate->piece == 0)
            named = is_meant(candidate->part, term);
        if (named)
            found |= choose(selection, candidate);
    }
    return found;
}

/* "part:2", for a part whose name is not its alone. */
static gboolean match_part_number(Selection *selection, const char *term)
{
    int first = 0, last = 0;
    if (!g_str_has_prefix(term, PART_PREFIX) || !parse_range(term + strlen(PART_PREFIX), &first, &last))
        return FALSE;

    gboolean found = FALSE;
    for (guint i = 0; i < selection->candidates->len; i++) {
        Candidate *candidate = candidate_at(selection, i);
        if (candidate->part_number >= first && candidate->part_number <= last)
            found |= choose(selection, candidate);
    }
    return found;
}

static const char *get_value(const Candidate *candidate, const char *column)
{
    const PnpPart *part = candidate->part;
    return part->get_value != NULL ? part->get_value(part, candidate->piece, column) : NULL;
}

static gboolean match_value(Selection *selection, const char *column, const char *wanted)
{
    gboolean found = FALSE;
    for (guint i = 0; i < selection->candidates->len; i++) {
        const char *value = get_value(candidate_at(selection, i), column);
        g_autofree char *folded = value != NULL ? pnp_name_fold(value) : NULL;
        if (g_strcmp0(folded, wanted) == 0)
            found |= choose(selection, candidate_at(selection, i));
    }
    return found;
}

/* Returns the value of "column=value", or NULL. */
static const char *split_column(Selection *selection, const char *term, char **column)
{
    const char *equals = strchr(term, '=');
    if (equals == NULL)
        return NULL;
    *column = g_strchomp(pnp_arena_strndup(&selection->arena, term, (gsize)(equals - term)));
    return equals + 1 + strspn(equals + 1, " ");
}

static gboolean match_term(Selection *selection, const char *typed)
{
    g_autofree char *term = pnp_name_fold(typed);
    if (selection->column != NULL && match_value(selection, selection->column, term))
        return TRUE;

    char *column = NULL;
    const char *value = split_column(selection, term, &column);
    gboolean by_value = value != NULL && match_value(selection, column, value);
    if (!by_value && !match_numbers(selection, term) && !match_name(selection, term) &&
        !match_part(selection, term, has_name) && !match_part_number(selection, term) &&
        !match_part(selection, term, has_id_or_stem))
        return FALSE;

    selection->column = by_value ? column : NULL;
    return TRUE;
}

static void add_once(GPtrArray *names, GHashTable *seen, const char *name)
{
    if (name != NULL && name[0] != '\0' && g_hash_table_add(seen, (gpointer)name))
        g_ptr_array_add(names, (gpointer)name);
}

static char *suggest_among(const char *word, GPtrArray *names)
{
    g_ptr_array_add(names, NULL);
    return pnp_suggest_or_list(word, (const char *const *)names->pdata);
}

static char *suggest_name(const Selection *selection, const char *term)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < selection->candidates->len; i++) {
        const Candidate *candidate = candidate_at(selection, i);
        const PnpPart *part = candidate->part;
        if (pnp_part_has_cards(part))
            add_once(names, seen, part->pieces[candidate->piece].name);
        if (candidate->piece + 1 == part->piece_count)
            add_once(names, seen, part->name);
    }
    return suggest_among(term, names);
}

/* The nearest value of @column, or the nearest column if there is no such one. */
static char *suggest_value(const Selection *selection, const char *column, const char *value)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < selection->candidates->len; i++) {
        const Candidate *candidate = candidate_at(selection, i);
        const PnpPart *part = candidate->part;
        if (candidate->piece == 0 && part->list_columns != NULL)
            part->list_columns(part, columns);
        add_once(values, seen, get_value(candidate, column));
    }
    return values->len > 0 ? suggest_among(value, values) : suggest_among(column, columns);
}

static char *explain_unmatched(Selection *selection, const char *term)
{
    if (selection->matched_unprinted)
        return g_strdup("the card that it names has 0 copies");

    int first = 0, last = 0;
    if (parse_range(term, &first, &last) && selection->highest_number > 0)
        return g_strdup_printf("the cards are numbered 1-%d", selection->highest_number);

    char *column = selection->column;
    const char *value = split_column(selection, term, &column);
    if (column == NULL)
        return suggest_name(selection, term);
    return suggest_value(selection, column, value != NULL ? value : term);
}

static void report_unmatched(Selection *selection, const char *typed, PnpPlace place)
{
    g_autofree char *term = pnp_name_fold(typed);
    g_autofree char *hint = explain_unmatched(selection, term);
    pnp_error(place, "no-match", hint, "--only: '%s' matches no card", typed);
}

/* Returns how many of @terms made the first one that matches, or 0. */
static guint match_longest(Selection *selection, char **terms)
{
    for (guint count = MIN(g_strv_length(terms), MOST_JOINED); count > 0; count--) {
        char *after = g_steal_pointer(&terms[count]);
        g_autofree char *joined = g_strjoinv(",", terms);
        terms[count] = after;
        if (match_term(selection, joined))
            return count;
    }
    return 0;
}

void pnp_piece_limit(PnpPiece *piece, int copies)
{
    int dropped = MAX(piece->copies - copies, 0);
    piece->copies -= dropped;
    piece->skipped += dropped;
}

void pnp_run_select(PnpRun *run)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    Selection selection = {.candidates = candidates};
    for (guint i = 0; i < run->entries->len; i++)
        add_candidates(&selection, ((PnpEntry *)run->entries->pdata[i])->part, (int)i + 1);

    g_auto(GStrv) terms = g_strsplit(run->job->only, ",", -1);
    for (char **term = terms; *term != NULL;) {
        selection.matched_unprinted = FALSE;
        guint taken = match_longest(&selection, term);
        gboolean trailing_comma = term > terms && term[1] == NULL && g_strstrip(*term)[0] == '\0';
        if (taken == 0 && !trailing_comma)
            report_unmatched(&selection, g_strstrip(*term), pnp_run_place(run));
        term += MAX(taken, 1);
    }

    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = candidate_at(&selection, i);
        if (!candidate->chosen)
            pnp_piece_limit(&candidate->part->pieces[candidate->piece], 0);
    }
    pnp_arena_clear(&selection.arena);
}

char *pnp_run_name_part(const PnpRun *run, int index)
{
    const PnpPart *named = ((const PnpEntry *)run->entries->pdata[index])->part;
    g_autofree char *name = pnp_name_fold(named->name);
    gboolean is_own = g_unichar_isalpha(g_utf8_get_char(name)) && strpbrk(name, ",=") == NULL;

    for (guint i = 0; is_own && i < run->entries->len; i++) {
        const PnpPart *part = ((const PnpEntry *)run->entries->pdata[i])->part;
        g_autofree char *other = pnp_name_fold(part->name);
        is_own = part == named || !g_str_equal(name, other);

        for (int j = 0; is_own && pnp_part_has_cards(part) && j < part->piece_count; j++) {
            g_autofree char *card = pnp_name_fold(part->pieces[j].name);
            is_own = !g_str_equal(name, card) || (part == named && part->piece_count == 1);
        }
    }
    return is_own ? g_strdup(named->name) : g_strdup_printf(PART_PREFIX "%d", index + 1);
}

void pnp_run_drop_skipped(PnpRun *run)
{
    run->summary->cards = 0;
    for (guint i = run->entries->len; i > 0; i--) {
        const PnpPart *part = ((PnpEntry *)run->entries->pdata[i - 1])->part;
        int copies = pnp_part_count_copies(part);
        run->summary->cards += pnp_part_count_cards(part);
        if (copies == 0)
            g_ptr_array_remove_index(run->entries, i - 1);
    }
}
