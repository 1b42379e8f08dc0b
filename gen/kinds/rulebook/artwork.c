/* Draws and describes the elements of a rulebook's pages, with the placeholders of each page. */
#include "kinds/rulebook/artwork.h"

#include "kinds/rulebook/bleed.h"
#include "part/low_ink.h"
#include "part/preflight.h"

/* A print record is told of a book of this length, since the true one depends on the typesetting. */
#define TOLD_PAGES 64

static const char *const keys[] = {[PNP_ARTWORK_COVER] = "cover",
                                   [PNP_ARTWORK_HEADER] = "header",
                                   [PNP_ARTWORK_BACKGROUND] = "background",
                                   [PNP_ARTWORK_FOOTER] = "footer",
                                   [PNP_ARTWORK_BACK_COVER] = "back-cover"};

static const char *const placeholders[] = {"$title", "$subtitle", "$page", "$pages", "$section", "$side"};

/* A canvas with its scope, which points into it. */
typedef struct {
    PnpCanvas canvas;
    PnpPairs pairs;
    const char *values[G_N_ELEMENTS(placeholders)];
    char page[16], pages[16];
} Easel;

static void set_up(Easel *easel, const PnpArtworks *artworks, PnpArtworkKind kind, PnpPageFacts facts)
{
    PnpRect box = artworks->boxes[kind];
    *easel = (Easel){.canvas = {.size = {box.width, box.height},
                                .bleed = artworks->part->bleed,
                                .safe = PNP_BOOK_LEAST_MARGIN,
                                .scope = &easel->pairs.scope},
                     .values = {artworks->title, artworks->subtitle, easel->page, easel->pages,
                                facts.section != NULL ? facts.section : "",
                                facts.page % 2 == 1 ? "right" : "left"}};

    g_snprintf(easel->page, sizeof easel->page, "%d", facts.page);
    g_snprintf(easel->pages, sizeof easel->pages, "%d", facts.pages);
    easel->pairs = pnp_pairs(artworks->defaults, G_N_ELEMENTS(placeholders), placeholders, easel->values);
}

gboolean pnp_book_keys_have_artwork(const PnpBookKeys *given)
{
    return given->cover != NULL || given->header != NULL || given->background != NULL ||
           given->footer != NULL || given->back_cover != NULL;
}

PnpArtworks pnp_artworks_prepare(PnpDefinition *definition, const PnpBookKeys *given, const PnpPart *part,
                                 const char *title)
{
    PnpRect page = pnp_rect_of_size(part->size);
    PnpRect head = {0, 0, page.width, given->header_height};
    PnpRect foot = {0, page.height - given->footer_height, page.width, given->footer_height};
    PnpArtworks artworks = {.part = part,
                            .title = title,
                            .defaults = definition->reader.scope,
                            .subtitle = given->subtitle != NULL ? given->subtitle : "",
                            .boxes = {page, head, page, foot, page}};

    const PnpNode *const lists[] = {given->cover, given->header, given->background, given->footer,
                                    given->back_cover};
    for (PnpArtworkKind kind = 0; kind < PNP_ARTWORK_COUNT; kind++) {
        Easel easel;
        set_up(&easel, &artworks, kind, (PnpPageFacts){1, 1, NULL});
        artworks.elements[kind] = pnp_elements_prepare(definition, lists[kind], &easel.canvas);
    }
    return artworks;
}

/* A header and a footer have no bleed on the side of the text. */
static PnpRect find_window(const PnpArtworks *artworks, PnpArtworkKind kind, PnpSize size)
{
    const PnpPart *part = artworks->part;
    PnpRect window = pnp_rect_grow(pnp_rect_of_size(size), part->bleed);
    if (size.height < part->size.height)
        window.height -= part->bleed;
    if (kind == PNP_ARTWORK_FOOTER)
        window.y = 0;
    return window;
}

void pnp_artworks_draw(const PnpArtworks *artworks, PnpArtworkKind kind, PnpPageFacts facts, PnpList *page)
{
    if (artworks->elements[kind] == NULL)
        return;

    Easel easel;
    set_up(&easel, artworks, kind, facts);
    g_autoptr(PnpList) drawing = pnp_list_new();
    pnp_elements_draw(artworks->elements[kind], &easel.canvas, drawing);

    const PnpContext *context = artworks->part->context;
    PnpRect window = find_window(artworks, kind, easel.canvas.size);
    g_autofree char *edge = g_strconcat("the edge of the ", keys[kind], NULL);
    pnp_preflight_window(drawing, window, g_strdelimit(edge, "-", ' '), (PnpPlace){.diags = context->diags});

    g_autoptr(PnpList) printed =
        context->options->low_ink ? pnp_low_ink_copy(drawing, easel.canvas.size) : pnp_list_ref(drawing);

    const PnpPart *part = artworks->part;
    PnpRect trim = {0, -artworks->boxes[kind].y, part->size.width, part->size.height};
    gboolean is_cut = part->destination != &pnp_home_printer && !part->destination->is_virtual;
    g_autoptr(PnpList) bled =
        is_cut ? pnp_book_art_bleed(printed, trim, pnp_rect_grow(trim, part->bleed)) : pnp_list_ref(printed);
    pnp_list_add_clipped(page, bled, pnp_matrix_translate(0, artworks->boxes[kind].y), window);
}

static void tell(const PnpArtworks *artworks, PnpArtworkKind kind, PnpPageFacts facts,
                 PnpDescription *description)
{
    Easel easel;
    set_up(&easel, artworks, kind, facts);
    pnp_elements_describe(artworks->elements[kind], &easel.canvas, description);
}

static void tell_every_page(const PnpArtworks *artworks, PnpArtworkKind kind, const GPtrArray *sections,
                            PnpDescription *description)
{
    for (int page = 1; page <= TOLD_PAGES; page++) {
        pnp_describe_measure(description, "page", page);
        tell(artworks, kind, (PnpPageFacts){page, TOLD_PAGES, NULL}, description);
    }

    for (guint i = 0; i < sections->len; i++) {
        for (int page = 2; page <= 3; page++) {
            pnp_describe_measure(description, "section's page", page);
            tell(artworks, kind, (PnpPageFacts){page, TOLD_PAGES, sections->pdata[i]}, description);
        }
    }
}

void pnp_artworks_describe(const PnpArtworks *artworks, const GPtrArray *sections,
                           PnpDescription *description)
{
    int first_of_text = artworks->elements[PNP_ARTWORK_COVER] != NULL ? 2 : 1;
    const int only_page[PNP_ARTWORK_COUNT] = {
        [PNP_ARTWORK_COVER] = 1, [PNP_ARTWORK_HEADER] = first_of_text, [PNP_ARTWORK_BACK_COVER] = TOLD_PAGES};

    for (PnpArtworkKind kind = 0; kind < PNP_ARTWORK_COUNT; kind++) {
        if (artworks->elements[kind] == NULL)
            continue;

        pnp_describe_word(description, keys[kind]);
        if (only_page[kind] > 0)
            tell(artworks, kind, (PnpPageFacts){only_page[kind], TOLD_PAGES, NULL}, description);
        else
            tell_every_page(artworks, kind, sections, description);
    }
}
