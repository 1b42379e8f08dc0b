/* Tells a definition's keys through their table, so that a new key counts for print records by itself.
 * Placeholders are filled in, and the order of the keys, units and the names of colours leave no trace. */
#pragma once

#include "base/description.h"
#include "part/definition.h"

typedef struct {
    const PnpKeyTable *table;
    const char *const
        *passed_over; /* NULL-terminated: keys that do not show, or that the caller tells. May be NULL */
    const void
        *defaults; /* the struct that the table fills; a key that only repeats it is left out. May be NULL */
    gboolean
        free_keys_are_lengths; /* those that their owner reads hold no words, so that 5 and 5mm are one */
} PnpKeyTelling;

/* Passes over the keys that all definitions have: they show only through what uses them. */
void pnp_describe_keys(PnpDescription *description, const PnpReader *reader, const PnpNode *map,
                       const PnpKeyTelling *telling);
/* A node of words, as they are printed. */
void pnp_describe_words(PnpDescription *description, const PnpReader *reader, const PnpNode *node);

/* A reader that reports nothing: a fault is reported when the piece is drawn. */
PnpReader pnp_describing_reader(const PnpDefinition *definition, PnpArena *arena);
