/* Errors, warnings and notes, each with its place. Adding one is safe from any thread. */
#pragma once

#include <glib.h>

typedef struct PnpSource PnpSource;

/* Lines and columns count from 1; 0 means the whole file. No source means the run itself. */
typedef struct {
    const PnpSource *source;
    int line, column;
} PnpSpan;

struct PnpSource {
    const char *path;
    const char *text; /* NUL-terminated; NULL where there are no lines to quote, as in a table */
    gsize length;
    /* Of a definition that the user did not write: what they gave that led to it. Messages point there, or
     * at their card's row, and their hints lose each clause that quotes a 'key: value'. */
    PnpSpan stand_in;
};

/* @span may have no source. */
static inline gboolean pnp_span_is_users(PnpSpan span)
{
    return span.source == NULL || span.source->stand_in.source == NULL;
}

/* The place of a byte in a source's text. */
PnpSpan pnp_span_at(const PnpSource *source, gsize offset);

/* The card that a message is about. */
typedef struct {
    const char *name; /* NULL for a card known by its row alone */
    PnpSpan row;      /* in its table or definition */
    int order;        /* unique in the run */
} PnpSubject;

typedef struct PnpDiags PnpDiags;

/* Where a message goes, and what it points at. A place without diags drops its messages. */
typedef struct {
    PnpDiags *diags;
    PnpSpan span;
    const PnpSubject *subject; /* may be NULL */
} PnpPlace;

typedef enum {
    PNP_NOTE,    /* what was guessed or taken */
    PNP_FLAW,    /* a judgement that the print may be poor; users see a note, and --pedantic fails */
    PNP_WARNING, /* content, a card or a size is lost or changed; --strict fails */
    PNP_ERROR
} PnpSeverity;

/* A finished message. It owns its strings, so it outlives the sources. */
typedef struct {
    PnpSeverity severity;
    const char *code;
    char *file, *message, *hint, *excerpt; /* all but message may be NULL */
    int line, column;
    int caret;     /* display column in the excerpt, from 0 */
    PnpSpan cause; /* as it was reported, perhaps in a template. Its source lasts only as long as the run */
} PnpDiag;

PnpDiags *pnp_diags_new(void);
void pnp_diags_free(PnpDiags *diags);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpDiags, pnp_diags_free)

/* @code is a name from base/codes.c, in static storage. @hint may be NULL. Messages start in
 * lower case and have no full stop. A repeat is dropped. With a subject, "card 'X' (cards.csv, row 3): " is
 * put before the message, and all of one code and span become one message with a count of the cards. */
void pnp_report(PnpSeverity severity, PnpPlace place, const char *code, const char *hint, const char *format,
                ...) G_GNUC_PRINTF(5, 6);
#define pnp_error(...) pnp_report(PNP_ERROR, __VA_ARGS__)
#define pnp_warning(...) pnp_report(PNP_WARNING, __VA_ARGS__)
#define pnp_flaw(...) pnp_report(PNP_FLAW, __VA_ARGS__)
#define pnp_note(...) pnp_report(PNP_NOTE, __VA_ARGS__)

/* How many distinct messages have exactly @severity. */
int pnp_diags_count(PnpDiags *diags, PnpSeverity severity);
/* How many have @mildest or a graver one. */
int pnp_diags_count_from(PnpDiags *diags, PnpSeverity mildest);

/* Returns: (transfer container): PnpDiag pointers, in an order that does not depend on the threads. */
GPtrArray *pnp_diags_list(PnpDiags *diags);

/* Returns: (transfer full): the orders of the cards that one of those is about, as ints, in no fixed order.
 */
GArray *pnp_diag_list_cards(const PnpDiag *listed);

/* How often this thread has reported an error, counting repeats. */
guint pnp_thread_count_errors(void);

const char *pnp_severity_name(PnpSeverity severity);

/* The domain of the GErrors that are ours: failed writes and library faults. Their code is 0. */
#define PNP_FAILURE g_quark_from_static_string("pnpgen")
