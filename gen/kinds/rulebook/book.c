/* Puts a rulebook together: its title, its text cut into pages, its covers and the feet of its pages. */
#include "kinds/rulebook/book.h"

#include "kinds/rulebook/artwork.h"
#include "part/describe.h"

#define COVER_BLEED (3 * PNP_MM)
#define PAGE_SAFE (3 * PNP_MM)
#define PAGES_PER_LEAF 2
#define PAGES_PER_FOLDED_SHEET 4
#define FREE_SETTINGS 4

typedef struct {
    PnpPart part;
    PnpDefinition *definition;
    PnpBookKeys given;
    PnpBookLayout layout;
    PnpGalley galley;
    PnpBlock *document;
    GArray *pages; /* PnpBookPage: the cover, if any, and those of text */
    const char *title;
    PnpArtworks artworks;
    gboolean has_typeset_foot;
    GPtrArray *grounds; /* PnpList: what elements draw on each piece */
} Book;

static void clear_book(PnpPart *part)
{
    Book *book = (Book *)part;
    pnp_galley_clear(&book->galley);
    g_array_unref(book->pages);
    pnp_block_free(book->document);
    g_ptr_array_unref(book->grounds);
}

static gboolean has_artwork(const Book *book, PnpArtworkKind kind)
{
    return book->artworks.elements[kind] != NULL;
}

static int find_first_of_text(const Book *book)
{
    return has_artwork(book, PNP_ARTWORK_COVER) ? 1 : 0;
}

/* Returns: (nullable): NULL for a cover, and for a blank before the back cover. */
static const PnpBookPage *find_page_of_text(const Book *book, int piece)
{
    if (piece < find_first_of_text(book) || piece >= (int)book->pages->len)
        return NULL;
    return &g_array_index(book->pages, PnpBookPage, piece);
}

static void draw_foot(const Book *book, const PnpBookPage *page, int piece, PnpList *list)
{
    if (piece > find_first_of_text(book))
        pnp_book_draw_foot(&book->galley, &book->layout, book->title, page->section, piece + 1, list);
    else if (book->part.piece_count > 1)
        pnp_book_draw_foot(&book->galley, &book->layout, NULL, NULL, piece + 1, list);
}

static PnpList *draw_page(const PnpPart *part, int piece, PnpSide side G_GNUC_UNUSED)
{
    const Book *book = (const Book *)part;
    const PnpBookPage *page = find_page_of_text(book, piece);
    if (page == NULL)
        return pnp_list_ref(book->grounds->pdata[piece]);

    PnpList *list = pnp_list_new();
    pnp_list_place(list, book->grounds->pdata[piece], PNP_IDENTITY);
    pnp_book_draw_page(&book->galley, page, list);
    if (book->has_typeset_foot)
        draw_foot(book, page, piece, list);
    return list;
}

static const PnpBlock *find_title(const PnpBlock *document)
{
    if (document->children->len == 0)
        return NULL;

    const PnpBlock *first = pnp_block_child(document, 0);
    return first->kind == PNP_BLOCK_HEADING && first->number == 1 ? first : NULL;
}

static void describe_artworks(const Book *book, PnpDescription *description)
{
    g_autoptr(GPtrArray) sections = g_ptr_array_new();
    for (guint i = 0; i < book->galley.strips->len; i++) {
        const PnpStrip *strip = pnp_galley_strip(&book->galley, (int)i);
        if (pnp_strip_starts_section(strip))
            g_ptr_array_add(sections, (gpointer)strip->heading);
    }

    pnp_artworks_describe(&book->artworks, sections, description);
    if (!book->has_typeset_foot)
        pnp_describe_word(description, "no typeset foot");
}

static void describe_pages(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED,
                           PnpDescription *description)
{
    static const char *const told_below[] = {"source", "size",   "font",       "heading-font", "cover",
                                             "header", "footer", "background", "back-cover",   NULL};
    const Book *book = (const Book *)part;
    const PnpDefinition *definition = book->galley.definition;

    g_auto(PnpArena) arena = {0};
    PnpReader reader = pnp_describing_reader(definition, &arena);
    pnp_describe_keys(description, &reader, definition->root,
                      &(PnpKeyTelling){.table = &pnp_book_keys, .passed_over = told_below});
    pnp_describe_measure(description, "width", part->size.width);
    pnp_describe_measure(description, "height", part->size.height);

    /* Without a heading, the title is the name, which only the feet of further pages show. */
    if (find_title(book->document) == NULL && part->piece_count > 1)
        pnp_describe_word(description, book->title);

    describe_artworks(book, description);
    pnp_galley_describe(&book->galley, book->document, description);
}

/* The title spans the columns. */
static void set_title(Book *book, const PnpDefinition *definition, const char *subtitle)
{
    PnpBlock *line = NULL;
    if (subtitle != NULL && *subtitle != '\0') {
        line = pnp_arena_new(&book->part.arena, PnpBlock, 1);
        *line =
            (PnpBlock){.span = pnp_node_get(definition->root, "subtitle")->span, .rich = pnp_rich_empty()};
        pnp_rich_add_styled(&line->rich, subtitle, &(PnpTextStyle){0}, (PnpPlace){0});
    }

    const PnpBlock *title = find_title(book->document);
    PnpGalley *galley = &book->galley;
    galley->frame.width = book->layout.area.width;
    if (title != NULL || line != NULL)
        pnp_galley_add_title(galley, title, line);
    galley->frame.width = galley->column.width;

    if (line != NULL)
        pnp_rich_clear(&line->rich);
}

static void set_once(Book *book, const PnpDefinition *definition, const PnpBookKeys *given,
                     gboolean holds_targets)
{
    PnpGalley *galley = &book->galley;
    pnp_galley_restart(galley);
    g_array_set_size(book->pages, 0);
    if (has_artwork(book, PNP_ARTWORK_COVER)) {
        PnpBookPage cover = {.placements = g_array_new(FALSE, FALSE, sizeof(PnpPlacement))};
        g_array_append_val(book->pages, cover);
    }

    double top = book->layout.area.y;
    if (has_artwork(book, PNP_ARTWORK_HEADER))
        top = MAX(top, given->header_height + 2 * given->font_size);
    else
        set_title(book, definition, given->subtitle);

    int first_flowing = (int)galley->strips->len;
    guint first_block = find_title(book->document) != NULL ? 1 : 0;
    pnp_galley_add_document(galley, book->document, first_block);
    if (holds_targets)
        pnp_galley_hold_targets(galley);
    pnp_book_paginate(galley, &book->layout, first_flowing, top, book->pages);
}

/* Page numbers take room in their lines, so the book is set until they are right. Should they keep changing,
 * their targets are from then on only allowed to move to later pages, which has to end. */
static void typeset(Book *book, const PnpDefinition *definition, const PnpBookKeys *given)
{
    int settings = 0;
    do
        set_once(book, definition, given, settings++ >= FREE_SETTINGS);
    while (!pnp_galley_check_targets(&book->galley));

    pnp_galley_number_contents(&book->galley);
    pnp_galley_draw_anchors(&book->galley);
}

/* A page has one bookmark, which names every section that starts on it. */
static const char *name_sections(Book *book, const PnpBookPage *page)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < page->placements->len; i++) {
        const PnpStrip *strip =
            pnp_galley_strip(&book->galley, g_array_index(page->placements, PnpPlacement, i).strip);
        if (pnp_strip_starts_section(strip))
            g_string_append_printf(names, "%s%s", names->len > 0 ? " · " : "", strip->heading);
    }
    return names->len > 0 ? pnp_arena_strdup(&book->part.arena, names->str) : NULL;
}

/* For a shop that binds it. Pages that are never folded are loose sheets. */
static gboolean is_filled(const Book *book)
{
    return book->part.destination->page_multiple > 0 && !book->given.stays_flat;
}

/* A back cover is the back of the last leaf, or the outside of a booklet. */
static int count_pieces(const Book *book, gboolean folded)
{
    int count = (int)book->pages->len, step = folded ? PAGES_PER_FOLDED_SHEET : PAGES_PER_LEAF;
    if (has_artwork(book, PNP_ARTWORK_BACK_COVER))
        count = (count / step + 1) * step;

    int multiple = is_filled(book) ? book->part.destination->page_multiple : 1;
    return (count + multiple - 1) / multiple * multiple;
}

static void add_pieces(Book *book, gboolean folded)
{
    PnpPart *part = &book->part;
    part->piece_count = count_pieces(book, folded);
    part->pieces = pnp_arena_new(&part->arena, PnpPiece, part->piece_count);

    int before_cover = part->piece_count - (has_artwork(book, PNP_ARTWORK_BACK_COVER) ? 1 : 0);
    for (int i = 0; i < part->piece_count; i++) {
        const PnpBookPage *page = find_page_of_text(book, i);
        part->pieces[i] = (PnpPiece){.name = pnp_arena_printf(&part->arena, "page %d", i + 1),
                                     .copies = 1,
                                     .is_filler = i >= (int)book->pages->len && i < before_cover,
                                     .bookmark = page != NULL ? name_sections(book, page) : NULL};
    }
}

static PnpList *draw_ground(const Book *book, int piece)
{
    const PnpArtworks *artworks = &book->artworks;
    const PnpBookPage *page = find_page_of_text(book, piece);
    PnpPageFacts facts = {piece + 1, book->part.piece_count, page != NULL ? page->section : NULL};
    PnpList *list = pnp_list_new();

    if (page != NULL) {
        pnp_artworks_draw(artworks, PNP_ARTWORK_BACKGROUND, facts, list);
        if (piece == find_first_of_text(book))
            pnp_artworks_draw(artworks, PNP_ARTWORK_HEADER, facts, list);
        pnp_artworks_draw(artworks, PNP_ARTWORK_FOOTER, facts, list);
    } else if (!book->part.pieces[piece].is_filler) {
        pnp_artworks_draw(artworks, piece == 0 ? PNP_ARTWORK_COVER : PNP_ARTWORK_BACK_COVER, facts, list);
    } else if (is_filled(book)) {
        pnp_artworks_draw(artworks, PNP_ARTWORK_BACKGROUND, facts, list);
    }
    return list;
}

/* The text keeps to its margins, however narrow, so the safe zone concerns what elements draw. */
static void set_edges(PnpPart *part, const PnpBookKeys *given)
{
    gboolean has_art = pnp_book_keys_have_artwork(given);
    part->bleed = pnp_destination_bleed(part->destination, has_art ? COVER_BLEED : 0);

    PnpEdges margin = given->margin;
    double narrowest = MIN(MIN(margin.top, margin.bottom), MIN(margin.left, margin.right));
    part->safe = MIN(pnp_destination_safe(part->destination, PAGE_SAFE), narrowest);
}

static gboolean shows_figure(const PnpPart *part, const char *path)
{
    return pnp_figures_include(((const Book *)part)->galley.figures, path);
}

static PnpPart *remake_as_release_1(const PnpPart *part)
{
    const Book *book = (const Book *)part;
    PnpBookKeys given = book->given;
    given.floats = TRUE;
    given.plain_references = TRUE;

    PnpDefinition *definition = book->definition;
    PnpMarkdownInput input = {book->document->span.source, definition, part->context->diags};
    PnpBlock *document = pnp_markdown_parse(&input);
    return document != NULL ? pnp_book_new(definition, part->kind, &given, &book->layout, document) : NULL;
}

/* Each of title and name stands in for the other. */
static void name_book(Book *book, const PnpBookKeys *given)
{
    PnpPart *part = &book->part;
    const PnpBlock *heading = find_title(book->document);
    if (heading == NULL) {
        book->title = part->name;
        return;
    }

    g_autofree char *title = pnp_block_plain_text(heading);
    book->title = pnp_arena_strdup(&part->arena, title);
    if (given->common.name == NULL)
        part->name = book->title;
}

static Book *start_book(PnpDefinition *definition, const PnpKind *kind, const PnpBookKeys *given,
                        const PnpBookLayout *layout, PnpBlock *document)
{
    PnpPart *part = pnp_definition_new_part(definition, sizeof(Book), kind);
    part->draw = draw_page;
    part->describe = describe_pages;
    part->shows = shows_figure;
    part->remake_as_release_1 = remake_as_release_1;
    part->clear = clear_book;
    part->size = given->size;
    set_edges(part, given);
    pnp_die_set_rect(&part->die, part->size, 0);

    Book *book = (Book *)part;
    PnpBookLook look = pnp_book_read_look(definition, given);
    pnp_galley_init(&book->galley, definition, &look, pnp_book_get_column(layout));
    book->definition = definition;
    book->given = *given;
    book->layout = *layout;
    book->document = document;
    book->pages = pnp_book_pages_new();
    book->grounds = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_list_unref);
    book->has_typeset_foot = given->footer == NULL;
    name_book(book, given);
    return book;
}

PnpPart *pnp_book_new(PnpDefinition *definition, const PnpKind *kind, const PnpBookKeys *given,
                      const PnpBookLayout *layout, PnpBlock *document)
{
    Book *book = start_book(definition, kind, given, layout, document);
    g_autoptr(PnpPart) part = &book->part;
    pnp_galley_draw_insets(&book->galley, document);
    book->artworks = pnp_artworks_prepare(definition, given, part, book->title);

    typeset(book, definition, given);
    add_pieces(book, given->folded);
    part->stays_flat = given->stays_flat;
    for (int i = 0; i < part->piece_count; i++)
        g_ptr_array_add(book->grounds, draw_ground(book, i));
    return book->galley.failed ? NULL : g_steal_pointer(&part);
}
