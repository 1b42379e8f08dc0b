/* Reads --only, and finds the pieces that it names. */
#include "job/inputs/selection.h"

#include "base/words.h"

#include <string.h>

/* A name may hold commas of its own, so so many neighbouring terms are also tried as one. */
#define MOST_JOINED 8
#define MOST_DIGITS 9

typedef struct {
    PnpPart *part;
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

static void add_candidates(Selection *selection, PnpPart *part)
{
    for (int i = 0, number = 0; i < part->piece_count; i++) {
        gboolean card = pnp_part_has_cards(part);
        const char *name = pnp_name_fold_in(&selection->arena, card ? part->pieces[i].name : part->name);
        Candidate candidate = {part, i, card && part->pieces[i].copies > 0 ? ++number : 0, name, FALSE};
        g_array_append_val(selection->candidates, candidate);
        selection->highest_number = MAX(selection->highest_number, number);
    }
}

static gboolean choose(Selection *selection, Candidate *candidate)
{
    gboolean printed = candidate->part->pieces[candidate->piece].copies > 0;
    selection->matched_unprinted |= !printed;
    candidate->chosen |= printed;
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

/* "3", "3-7", "3..7", or "3-" for all from there on. */
static gboolean parse_range(const char *text, int *first, int *last)
{
    if (!take_number(&text, first))
        return FALSE;
    *last = *first;
    gsize dash = g_str_has_prefix(text, "..") ? 2 : text[0] == '-';
    text += dash + strspn(text + dash, " ");
    if (dash > 0 && !take_number(&text, last))
        *last = G_MAXINT;
    return text[0] == '\0';
}

static gboolean match_numbers(Selection *selection, const char *term)
{
    int first = 0, last = 0;
    gboolean is_range = parse_range(term, &first, &last), found = FALSE;
    for (guint i = 0; is_range && i < selection->candidates->len; i++) {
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

static gboolean match_part(Selection *selection, const char *term)
{
    gboolean found = FALSE, named = FALSE;
    for (guint i = 0; i < selection->candidates->len; i++) {
        Candidate *candidate = candidate_at(selection, i);
        if (candidate->piece == 0) {
            g_autofree char *name = pnp_name_fold(candidate->part->name);
            named = strcmp(name, term) == 0;
        }
        if (named)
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
        !match_part(selection, term))
        return FALSE;
    selection->column = by_value ? column : NULL;
    return TRUE;
}

static void add_once(GPtrArray *names, GHashTable *seen, const char *name)
{
    if (name != NULL && name[0] != '\0' && g_hash_table_add(seen, (gpointer)name))
        g_ptr_array_add(names, (gpointer)name);
}

/* The nearest value of @column, or the nearest column if there is no such one, or else the nearest name. */
static char *suggest(const Selection *selection, const char *term, const char *column, const char *value)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < selection->candidates->len; i++) {
        const Candidate *candidate = candidate_at(selection, i);
        const PnpPart *part = candidate->part;
        if (candidate->piece == 0 && part->list_columns != NULL)
            part->list_columns(part, columns);
        if (column != NULL)
            add_once(names, seen, get_value(candidate, column));
        else
            add_once(names, seen, pnp_part_has_cards(part) ? part->pieces[candidate->piece].name : NULL);
        if (column == NULL && candidate->piece + 1 == part->piece_count)
            add_once(names, seen, part->name);
    }
    gboolean no_column = column != NULL && names->len == 0;
    GPtrArray *known = no_column ? columns : names;
    g_ptr_array_add(known, NULL);
    return pnp_suggest_or_list(no_column        ? column
                               : column != NULL ? value
                                                : term,
                               (const char *const *)known->pdata);
}

static void report_unmatched(Selection *selection, const char *typed, PnpPlace place)
{
    g_autofree char *term = pnp_name_fold(typed);
    char *column = selection->column;
    const char *value = split_column(selection, term, &column);
    int first = 0, last = 0;
    g_autofree char *hint = selection->matched_unprinted ? g_strdup("the card that it names has 0 copies")
                            : parse_range(term, &first, &last) && selection->highest_number > 0
                                ? g_strdup_printf("the cards are numbered 1-%d", selection->highest_number)
                                : suggest(selection, term, column, value != NULL ? value : term);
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
        add_candidates(&selection, ((PnpEntry *)run->entries->pdata[i])->part);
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
