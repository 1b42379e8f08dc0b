/* The XML parts of a zipped workbook, streamed within the limits. */
#pragma once

#include "data/cells.h"

typedef struct PnpZip PnpZip;

/* Errors go to @cells, here and later. @data must outlive the result. Returns: (nullable). */
PnpZip *pnp_zip_open(PnpCells *cells, const char *data, gsize size);
void pnp_zip_free(PnpZip *zip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpZip, pnp_zip_free)

/* Equal for all names of one part: writers differ in slashes, escapes and letter case. */
char *pnp_zip_plain_name(const char *name);
gboolean pnp_zip_has(PnpZip *zip, const char *part);

/* Element names come without their prefix. Only start is required. */
typedef struct {
    void (*start)(gpointer data, const char *name, const char **attributes);
    void (*end)(gpointer data, const char *name);
    void (*text)(gpointer data, const char *text, int length);
    const char *const *skipped; /* NULL-terminated: elements that are passed over with all they hold */
    /* Sees those elements and all within them start, and nothing else of them. */
    void (*start_skipped)(gpointer data, const char *name, const char **attributes);
} PnpXmlHandlers;

/* Ends early when the cells have failed, and then returns FALSE. */
gboolean pnp_zip_read_xml(PnpZip *zip, const char *part, const PnpXmlHandlers *handlers, gpointer data);
/* For a handler that has seen enough. */
void pnp_zip_stop(PnpZip *zip);

/* Reports a workbook that makes no sense. Returns FALSE. */
gboolean pnp_zip_fail(PnpZip *zip, const char *what, const char *detail);

/* A @name without a prefix matches with any. Returns "" for an attribute that is absent. */
const char *pnp_xml_attribute(const char **attributes, const char *name);
/* Whether it is "1" or "true". */
gboolean pnp_xml_flag(const char **attributes, const char *name);
/* A whole number, at most G_MAXINT; @fallback if it is absent or something else. */
int pnp_xml_count(const char **attributes, const char *name, int fallback);
