/* What a rulebook draws from elements: its covers, background, header and footer. */
#pragma once

#include "element/elements.h"
#include "kinds/rulebook/keys.h"

typedef enum {
    PNP_ARTWORK_COVER,
    PNP_ARTWORK_HEADER,
    PNP_ARTWORK_BACKGROUND,
    PNP_ARTWORK_FOOTER,
    PNP_ARTWORK_BACK_COVER,
    PNP_ARTWORK_COUNT
} PnpArtworkKind;

/* What the elements can print of the page that they are on. */
typedef struct {
    int page, pages;
    const char *section; /* may be NULL */
} PnpPageFacts;

typedef struct {
    const PnpPart *part;
    const char *title, *subtitle;
    const PnpScope *defaults;                       /* may be NULL */
    const PnpElements *elements[PNP_ARTWORK_COUNT]; /* NULL where the rulebook has none */
    PnpRect boxes[PNP_ARTWORK_COUNT];               /* on the page */
} PnpArtworks;

gboolean pnp_book_keys_have_artwork(const PnpBookKeys *given);

/* @part has its size and its bleed. The result borrows all its arguments but @given. */
PnpArtworks pnp_artworks_prepare(PnpDefinition *definition, const PnpBookKeys *given, const PnpPart *part,
                                 const char *title);
/* Does nothing where the rulebook has none of that @kind. */
void pnp_artworks_draw(const PnpArtworks *artworks, PnpArtworkKind kind, PnpPageFacts facts, PnpList *page);
/* @sections are the strings that {{$section}} can be. */
void pnp_artworks_describe(const PnpArtworks *artworks, const GPtrArray *sections,
                           PnpDescription *description);
