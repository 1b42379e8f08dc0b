/* The spelling of HTML: tags, their attributes, and entities. */
#pragma once

#include <glib.h>

typedef struct {
    char *name; /* in lower case */
    gboolean closes;
    GHashTable *attributes;  /* from names in lower case to decoded values, for those that have one */
    gboolean has_bare_words; /* attributes without a value that HTML does not know, as in "<a card>" */
} PnpTag;

void pnp_tag_clear(PnpTag *tag);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpTag, pnp_tag_clear)

/* The bytes of the tag, the entity or a span's "{names}" that starts at @at; 0 where there is none. */
gsize pnp_tag_measure(const char *at);
gsize pnp_entity_measure(const char *at);
gsize pnp_span_names_measure(const char *at);

/* Reads one whole tag. A comment or a declaration has an empty name. */
PnpTag pnp_tag_read(const char *text);
/* Returns: (nullable). */
const char *pnp_tag_get(const PnpTag *tag, const char *attribute);
/* Returns: (nullable): in lower case, a value in the tag's style, or else that of its @attribute, which may
 * be NULL. */
char *pnp_tag_get_property(const PnpTag *tag, const char *property, const char *attribute);
/* Whether @text starts with "<" or "</", as @opening says, and then with @name in any case. */
gboolean pnp_tag_starts(const char *text, const char *opening, const char *name);

/* Appends the characters of one entity. One that HTML does not know stays as it was typed. */
void pnp_entity_append(GString *out, const char *entity, gsize length);

/* Both take a length such as "200", "200px" or "50%", or NULL. Returns 0 for one that is not in pixels. */
double pnp_web_pixels(const char *length);
/* As a figure's title gives a width. */
char *pnp_web_width_to_title(const char *width);

/* Finds closing tags in one text, in linear time if it is asked from its start to its end. All zeros is new.
 */
typedef struct {
    GHashTable *next; /* by name */
    const char *paragraph_end;
} PnpClosers;

void pnp_closers_clear(PnpClosers *closers);
/* Returns the first "</name" from @from on, or else the end of the text. @name must be in static storage. */
const char *pnp_closers_find(PnpClosers *closers, const char *from, const char *name);
/* The same for a blank line. */
const char *pnp_closers_find_paragraph_end(PnpClosers *closers, const char *from);
