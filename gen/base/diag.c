/* Collects messages, and folds the same fault on many cards into one. */
#include "base/diag.h"

#include "base/codes.h"
#include "base/excerpt.h"
#include "base/sanitizers.h"
#include "base/words.h"
#include "platform/threads.h"

#include <string.h>

#define ELLIPSIS "..."
#define LONGEST_NAME 60
#define LONGEST_MESSAGE 600
#define NAMED_CARDS 4
/* Past this, more messages of a severity would only cost time: no one reads so many. */
#define MOST_KEPT 2000

typedef struct {
    int order;
    char *label;
} Card;

typedef struct {
    PnpDiag diag;
    char *what;
    GHashTable *orders;
    Card cards[NAMED_CARDS]; /* the first few, in order */
    int card_count;
} Entry;

struct PnpDiags {
    PnpLock lock;
    GHashTable *entries;
    int counts[PNP_ERROR + 1];
};

static _Thread_local guint thread_errors;

static void entry_free(gpointer data)
{
    Entry *entry = data;
    g_free(entry->diag.file);
    g_free(entry->diag.message);
    g_free(entry->diag.hint);
    g_free(entry->diag.excerpt);
    g_free(entry->what);
    g_clear_pointer(&entry->orders, g_hash_table_unref);
    for (int i = 0; i < entry->card_count; i++)
        g_free(entry->cards[i].label);
    g_free(entry);
}

PnpDiags *pnp_diags_new(void)
{
    PnpDiags *diags = g_new0(PnpDiags, 1);
    pnp_lock_init(&diags->lock);
    diags->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, entry_free);
    return diags;
}

void pnp_diags_free(PnpDiags *diags)
{
    if (diags == NULL)
        return;
    g_hash_table_unref(diags->entries);
    pnp_lock_clear(&diags->lock);
    g_free(diags);
}

/* A user's text in a message may be 64 KiB long. Keeps both ends. */
static char *shorten(const char *text, glong most)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    glong length = g_utf8_strlen(valid, -1);
    if (length <= most)
        return g_steal_pointer(&valid);

    g_autofree char *start = g_utf8_substring(valid, 0, most / 2);
    return g_strconcat(start, ELLIPSIS, g_utf8_offset_to_pointer(valid, length - most / 2), NULL);
}

PnpSpan pnp_span_at(const PnpSource *source, gsize offset)
{
    PnpSpan span = {source, 1, 1};
    for (gsize i = 0; i < offset && i < source->length; i++) {
        if (source->text[i] == '\n') {
            span.line++;
            span.column = 1;
        } else if (!pnp_continues_character(source->text[i])) {
            span.column++;
        }
    }
    return span;
}

static PnpSpan follow_stand_ins(PnpSpan span)
{
    while (!pnp_span_is_users(span))
        span = span.source->stand_in;
    return span;
}

static PnpSpan find_users_span(PnpPlace place)
{
    gboolean has_row = place.subject != NULL && place.subject->row.source != NULL;
    return follow_stand_ins(has_row && !pnp_span_is_users(place.span) ? place.subject->row : place.span);
}

static void point_at(PnpDiag *diag, PnpSpan span)
{
    g_free(diag->file);
    g_free(diag->excerpt);
    *diag =
        (PnpDiag){.severity = diag->severity, .code = diag->code, .line = span.line, .column = span.column};

    if (span.source != NULL) {
        diag->file = g_utf8_make_valid(span.source->path, -1);
        pnp_diag_quote_line(diag, span.source);
    }
}

/* Returns: (nullable): the clauses of @hint that ask for no change to the definition of @span. Those who
 * extend a template can still add keys of their own. */
static char *drop_keys(const char *hint, PnpSpan span)
{
    /* All of such a hint is about an element. */
    if (strstr(hint, "'check: no'") != NULL)
        return NULL;

    gboolean has_own_definition = follow_stand_ins(span).line > 0;
    g_autofree char *pattern = g_strdup_printf("(^|, or |; )(?:(?!, or |; ).)*(?:'[a-z-]+: [^']*'%s)[^;]*",
                                               has_own_definition ? "" : "|under '[a-z]+:?'");
    g_autoptr(GRegex) clause = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(clause, hint, -1, 0, "", 0, NULL);
    const char *start = rest + strspn(rest, "; ");
    return *start != '\0' ? g_strdup(start) : NULL;
}

static void take_words(Entry *entry, PnpPlace place, const char *what, const char *hint)
{
    g_free(entry->what);
    entry->what = shorten(what, LONGEST_MESSAGE);

    g_free(entry->diag.hint);
    g_free(entry->diag.message);
    point_at(&entry->diag, find_users_span(place));
    entry->diag.cause = place.span;

    g_autofree char *whole = hint != NULL ? shorten(hint, LONGEST_MESSAGE) : NULL;
    gboolean has_foreign_keys = whole != NULL && !pnp_span_is_users(place.span);
    entry->diag.hint = has_foreign_keys ? drop_keys(whole, place.span) : g_steal_pointer(&whole);
}

static char *describe(const PnpSubject *subject)
{
    g_autofree char *name = subject->name != NULL ? shorten(subject->name, LONGEST_NAME) : NULL;
    const PnpSource *source = subject->row.source;
    if (source == NULL || !pnp_span_is_users(subject->row))
        return g_strdup_printf("'%s'", name != NULL ? name : "");

    g_autofree char *file = g_filename_display_basename(source->path);
    const char *unit = source->text != NULL ? "line" : "row";
    if (subject->row.line == 0)
        return g_strdup_printf("'%s' (%s)", name != NULL ? name : "", file);
    if (name == NULL)
        return g_strdup_printf("in %s %d of %s", unit, subject->row.line, file);
    return g_strdup_printf("'%s' (%s, %s %d)", name, file, unit, subject->row.line);
}

/* Returns whether the card is now the first, whose words the message takes. */
static gboolean add_card(Entry *entry, const PnpSubject *subject, const char *what)
{
    if (entry->orders == NULL)
        entry->orders = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_add(entry->orders, GINT_TO_POINTER(subject->order)))
        return entry->cards[0].order == subject->order && strcmp(what, entry->what) < 0;

    int place = entry->card_count;
    while (place > 0 && entry->cards[place - 1].order > subject->order)
        place--;
    if (place == NAMED_CARDS)
        return FALSE;

    if (entry->card_count == NAMED_CARDS)
        g_free(entry->cards[--entry->card_count].label);
    memmove(&entry->cards[place + 1], &entry->cards[place],
            (gsize)(entry->card_count - place) * sizeof(Card));
    entry->cards[place] = (Card){subject->order, describe(subject)};
    entry->card_count++;
    return place == 0;
}

/* Messages with one key are one. Those on cards are one whatever their words. */
static char *identify(PnpSeverity severity, PnpPlace place, const char *code, const char *what)
{
    PnpSpan span = place.subject != NULL ? place.span : find_users_span(place);
    const char *path = span.source != NULL ? span.source->path : "";
    return g_strdup_printf("%d %s %d:%d %s\n%s", severity, code, span.line, span.column, path,
                           place.subject != NULL ? "" : what);
}

void pnp_report(PnpSeverity severity, PnpPlace place, const char *code, const char *hint, const char *format,
                ...)
{
    PnpDiags *diags = place.diags;
    if (diags == NULL)
        return;
    if (PNP_CHECKS_ITSELF && !pnp_code_allows(code, severity))
        g_error("base/codes.c does not list '%s' with the severity %d", code, severity);

    thread_errors += severity == PNP_ERROR;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *key = identify(severity, place, code, what);

    pnp_lock(&diags->lock);
    Entry *entry = g_hash_table_lookup(diags->entries, key);
    gboolean fresh = entry == NULL && diags->counts[severity] < MOST_KEPT;
    if (fresh) {
        entry = g_new0(Entry, 1);
        entry->diag = (PnpDiag){.severity = severity, .code = code};
        g_hash_table_insert(diags->entries, g_steal_pointer(&key), entry);
        diags->counts[severity]++;
    }

    gboolean takes_words = fresh;
    if (entry != NULL && place.subject != NULL)
        takes_words = add_card(entry, place.subject, what);
    if (takes_words)
        take_words(entry, place, what, hint);
    pnp_unlock(&diags->lock);
}

int pnp_diags_count(PnpDiags *diags, PnpSeverity severity)
{
    pnp_lock(&diags->lock);
    int count = diags->counts[severity];
    pnp_unlock(&diags->lock);
    return count;
}

int pnp_diags_count_from(PnpDiags *diags, PnpSeverity mildest)
{
    int count = 0;
    for (PnpSeverity severity = mildest; severity <= PNP_ERROR; severity++)
        count += pnp_diags_count(diags, severity);
    return count;
}

static char *compose(const Entry *entry)
{
    if (entry->card_count == 0)
        return g_strdup(entry->what);

    GString *message = g_string_new(NULL);
    g_string_printf(message, "card %s: %s", entry->cards[0].label, entry->what);

    guint total = g_hash_table_size(entry->orders);
    if (total > 1)
        g_string_append_printf(message, "; %u cards in all, also", total);
    for (int i = 1; i < entry->card_count; i++)
        g_string_append_printf(message, "%s %s", i > 1 ? "," : "", entry->cards[i].label);
    if (total > NAMED_CARDS)
        g_string_append_printf(message, " and %u more", total - NAMED_CARDS);
    return g_string_free(message, FALSE);
}

static int compare(gconstpointer left, gconstpointer right)
{
    const PnpDiag *a = *(const PnpDiag *const *)left, *b = *(const PnpDiag *const *)right;
    if (a->severity != b->severity)
        return (int)b->severity - (int)a->severity;

    int by_file = g_strcmp0(a->file, b->file);
    if (by_file != 0)
        return by_file;
    if (a->line != b->line)
        return a->line - b->line;
    return a->column != b->column ? a->column - b->column : strcmp(a->message, b->message);
}

GPtrArray *pnp_diags_list(PnpDiags *diags)
{
    GPtrArray *list = g_ptr_array_new();
    GHashTableIter iterator;
    gpointer value = NULL;

    pnp_lock(&diags->lock);
    g_hash_table_iter_init(&iterator, diags->entries);
    while (g_hash_table_iter_next(&iterator, NULL, &value)) {
        Entry *entry = value;
        g_free(entry->diag.message);
        entry->diag.message = compose(entry);
        g_ptr_array_add(list, &entry->diag);
    }
    pnp_unlock(&diags->lock);

    g_ptr_array_sort(list, compare);
    return list;
}

GArray *pnp_diag_list_cards(const PnpDiag *listed)
{
    const Entry *entry = (const Entry *)listed;
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GList) keys = entry->orders != NULL ? g_hash_table_get_keys(entry->orders) : NULL;
    for (const GList *key = keys; key != NULL; key = key->next)
        g_array_append_vals(orders, &(int){GPOINTER_TO_INT(key->data)}, 1);
    return orders;
}

guint pnp_thread_count_errors(void)
{
    return thread_errors;
}

const char *pnp_severity_name(PnpSeverity severity)
{
    static const char *const names[] = {"note", "note", "warning", "error"};
    return names[severity];
}
