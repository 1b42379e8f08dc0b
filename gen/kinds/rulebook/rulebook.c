/* Rulebooks: their keys, their page, and Markdown typeset as a part whose pieces are pages. */
#include "kinds/rulebook/rulebook.h"

#include "base/length.h"
#include "element/elements.h"
#include "kinds/rulebook/pages.h"
#include "kinds/rulebook/source.h"
#include "part/describe.h"
#include "part/preflight.h"

#define DEFAULT_ACCENT 0x1f4e6b
#define COVER_BLEED (3 * PNP_MM)
#define PAGE_SAFE (3 * PNP_MM)
#define LEAST_MARGIN (6 * PNP_MM)

/* In font sizes. */
#define MEASURE 39 /* about 75 letters */
#define GUTTER 2.2
#define SMALLEST_COLUMN 8

typedef struct {
    PnpCommonKeys common;
    const char *source, *subtitle, *font, *heading_font;
    PnpSize size;
    PnpEdges margin;
    double font_size, header_height;
    PnpColor accent;
    int columns;
    const PnpNode *cover, *header;
} Keys;

#define KEY(...) PNP_KEY(Keys, __VA_ARGS__)

static const PnpKey keys[] = {
    KEY(source, "source", PNP_KEY_PATH,
        "The Markdown file. With --lang ru, rules.ru.md beside rules.md is printed instead",
        .required = TRUE),
    KEY(subtitle, "subtitle", PNP_KEY_PROSE, "A line under the title"),
    KEY(size, "size", PNP_KEY_PAPER, "The page. Default: the paper, or half of it in a booklet"),
    KEY(margin, "margin", PNP_KEY_EDGES,
        "Round the text and its foot: one, two or four lengths. Default: a line holds about 75 letters"),
    KEY(columns, "columns", PNP_KEY_INTEGER, "Columns of text on a page: 1, the default, or 2", .min = 1,
        .max = 2),
    KEY(font, "font", PNP_KEY_TEXT, "The font of the text. Default: serif"),
    KEY(heading_font, "heading-font", PNP_KEY_TEXT, "The font of the title and headings. Default: display"),
    KEY(font_size, "font-size", PNP_KEY_POINTS,
        "The size of the text, which all other sizes follow. Default: 10.5 on A4 and less on smaller pages",
        .min = 4, .max = 72),
    KEY(accent, "accent", PNP_KEY_COLOR, "The colour of headings, rules and call-outs. Default: dark blue"),
    KEY(cover, "cover", PNP_KEY_ELEMENTS,
        "Elements that make a first page of their own; they can print {{$title}} and {{$subtitle}}"),
    KEY(header, "header", PNP_KEY_ELEMENTS,
        "Elements across the top of the first page of text, in place of the typeset title"),
    KEY(header_height, "header-height", PNP_KEY_LENGTH,
        "The height of the header. Default: a fifth of the page"),
};

static const PnpKeyTable key_table = PNP_KEY_TABLE("a rulebook", keys, &pnp_common_keys);

/* A cover or a header. */
typedef struct {
    const PnpElements *elements;
    PnpCanvas canvas;
    PnpList *list; /* NULL where the rulebook has none */
} Artwork;

typedef struct {
    PnpPart part;
    PnpBookLayout layout;
    PnpGalley galley;
    PnpBlock *document;
    GArray *pages;
    const char *title;
    const char *values[2];
    PnpPairs pairs; /* {{$title}} and {{$subtitle}} */
    Artwork cover, header;
} Rulebook;

static void clear_rulebook(PnpPart *part)
{
    Rulebook *book = (Rulebook *)part;
    pnp_galley_clear(&book->galley);
    g_array_unref(book->pages);
    pnp_block_free(book->document);
    pnp_list_unref(book->cover.list);
    pnp_list_unref(book->header.list);
}

static PnpList *draw_page(const PnpPart *part, int piece, PnpSide side G_GNUC_UNUSED)
{
    const Rulebook *book = (const Rulebook *)part;
    int first_of_text = book->cover.list != NULL ? 1 : 0;
    if (piece < first_of_text)
        return pnp_list_ref(book->cover.list);

    const PnpBookPage *page = &g_array_index(book->pages, PnpBookPage, piece);
    PnpList *list = pnp_list_new();
    if (piece == first_of_text && book->header.list != NULL)
        pnp_list_place(list, book->header.list, PNP_IDENTITY);

    pnp_book_draw_page(&book->galley, page, list);

    if (piece > first_of_text)
        pnp_book_draw_foot(&book->galley, &book->layout, book->title, page->section, piece + 1, list);
    else if (part->piece_count > 1)
        pnp_book_draw_foot(&book->galley, &book->layout, NULL, NULL, piece + 1, list);
    return list;
}

static const PnpBlock *find_title(const PnpBlock *document)
{
    if (document->children->len == 0)
        return NULL;

    const PnpBlock *first = pnp_block_child(document, 0);
    return first->kind == PNP_BLOCK_HEADING && first->number == 1 ? first : NULL;
}

static void describe_artwork(const Artwork *artwork, const char *name, PnpDescription *description)
{
    if (artwork->elements == NULL)
        return;

    pnp_describe_word(description, name);
    pnp_elements_describe(artwork->elements, &artwork->canvas, description);
}

static void describe_pages(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED,
                           PnpDescription *description)
{
    static const char *const told_below[] = {"source", "size",   "font", "heading-font",
                                             "cover",  "header", NULL};
    const Rulebook *book = (const Rulebook *)part;
    const PnpDefinition *definition = book->galley.definition;

    g_auto(PnpArena) arena = {0};
    PnpReader reader = pnp_describing_reader(definition, &arena);
    pnp_describe_keys(description, &reader, definition->root,
                      &(PnpKeyTelling){.table = &key_table, .passed_over = told_below});
    pnp_describe_measure(description, "width", part->size.width);
    pnp_describe_measure(description, "height", part->size.height);

    /* Without a heading, the title is the name, which only the feet of further pages show. */
    if (find_title(book->document) == NULL && part->piece_count > 1)
        pnp_describe_word(description, book->title);

    describe_artwork(&book->cover, "cover", description);
    describe_artwork(&book->header, "header", description);
    pnp_galley_describe(&book->galley, book->document, description);
}

static double choose_font_size(const Keys *given)
{
    double width = given->size.width / given->columns / PNP_MM;
    if (width >= 180)
        return 10.5;
    if (width >= 100)
        return 9.5;
    if (width >= 80)
        return 8.5;
    return 7.5;
}

static PnpEdges choose_margin(const Keys *given)
{
    double shorter = MIN(given->size.width, given->size.height);
    double share = given->columns > 1 ? 0.11 : 0.125;
    double least = MAX(share * shorter - 6 * PNP_MM, LEAST_MARGIN);

    double measure = (given->columns * (MEASURE + GUTTER) - GUTTER) * given->font_size;
    double side = MAX((given->size.width - measure) / 2, least);
    return (PnpEdges){
        .top = 1.1 * least, .right = side, .bottom = MAX(0.7 * least, LEAST_MARGIN), .left = side};
}

/* Fills in the keys that follow from the page. */
static gboolean plan_layout(const PnpDefinition *definition, Keys *given, PnpBookLayout *layout,
                            PnpSize *column)
{
    if (given->font_size <= 0)
        given->font_size = choose_font_size(given);
    if (given->margin.top < 0)
        given->margin = choose_margin(given);
    if (given->header_height <= 0)
        given->header_height = given->size.height / 5;

    double em = given->font_size;
    given->margin.bottom += (PNP_FOOT_HEIGHT + 0.2) * em;
    *layout = (PnpBookLayout){given->size, pnp_rect_inset(pnp_rect_of_size(given->size), given->margin),
                              given->columns, GUTTER * em};
    *column = (PnpSize){(layout->area.width + layout->gutter) / given->columns - layout->gutter,
                        layout->area.height};
    if (MIN(column->width, column->height) >= SMALLEST_COLUMN * em)
        return TRUE;

    const PnpNode *cause = pnp_node_get(definition->root, "margin");
    pnp_error(pnp_reader_place(&definition->reader, cause != NULL ? cause : definition->root),
              "page-too-small", "use a larger page, or a smaller margin or font-size",
              "a page of %s x %s mm leaves too little room for text of %s pt", pnp_mm(given->size.width).text,
              pnp_mm(given->size.height).text, pnp_number_text(em, 1).text);
    return FALSE;
}

static Artwork draw_artwork(Rulebook *book, PnpDefinition *definition, const PnpNode *list, PnpSize size)
{
    Artwork artwork = {
        .canvas = {
            .size = size, .bleed = book->part.bleed, .safe = LEAST_MARGIN, .scope = &book->pairs.scope}};
    artwork.elements = pnp_elements_prepare(definition, list, &artwork.canvas);
    if (artwork.elements == NULL)
        return artwork;

    g_autoptr(PnpList) drawing = pnp_list_new();
    pnp_elements_draw(artwork.elements, &artwork.canvas, drawing);

    /* A header has no bleed below it, where the text starts. */
    PnpRect window = pnp_rect_grow(pnp_rect_of_size(size), book->part.bleed);
    if (size.height < book->part.size.height)
        window.height -= book->part.bleed;
    pnp_preflight_window(drawing, window, "the edge of the header or cover",
                         (PnpPlace){.diags = definition->reader.diags});

    artwork.list = pnp_list_new();
    pnp_list_add_clipped(artwork.list, drawing, PNP_IDENTITY, window);
    return artwork;
}

static void draw_artworks(Rulebook *book, PnpDefinition *definition, const Keys *given)
{
    static const char *const names[] = {"$title", "$subtitle"};
    book->values[0] = book->title;
    book->values[1] = given->subtitle != NULL ? given->subtitle : "";
    book->pairs = pnp_pairs(NULL, G_N_ELEMENTS(names), names, book->values);

    book->cover = draw_artwork(book, definition, given->cover, given->size);
    book->header =
        draw_artwork(book, definition, given->header, (PnpSize){given->size.width, given->header_height});
}

/* The title spans the columns. */
static void set_title(Rulebook *book, const PnpDefinition *definition, const char *subtitle)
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

static void typeset(Rulebook *book, PnpDefinition *definition, const Keys *given)
{
    PnpGalley *galley = &book->galley;
    pnp_galley_draw_insets(galley, book->document);
    draw_artworks(book, definition, given);

    if (book->cover.list != NULL) {
        PnpBookPage cover = {.placements = g_array_new(FALSE, FALSE, sizeof(PnpPlacement))};
        g_array_append_val(book->pages, cover);
    }

    double top = book->layout.area.y;
    if (book->header.list != NULL)
        top = MAX(top, given->header_height + 2 * given->font_size);
    else
        set_title(book, definition, given->subtitle);

    int first_flowing = (int)galley->strips->len;
    guint first_block = find_title(book->document) != NULL ? 1 : 0;
    pnp_galley_add_document(galley, book->document, first_block);
    pnp_book_paginate(galley, &book->layout, first_flowing, top, book->pages);
    pnp_galley_number_contents(galley);
}

/* A page has one bookmark, which names every section that starts on it. */
static const char *name_sections(Rulebook *book, const PnpBookPage *page)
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

static void add_pieces(Rulebook *book)
{
    PnpPart *part = &book->part;
    part->piece_count = (int)book->pages->len;
    part->pieces = pnp_arena_new(&part->arena, PnpPiece, part->piece_count);

    for (int i = 0; i < part->piece_count; i++)
        part->pieces[i] =
            (PnpPiece){.name = pnp_arena_printf(&part->arena, "page %d", i + 1),
                       .copies = 1,
                       .bookmark = name_sections(book, &g_array_index(book->pages, PnpBookPage, i))};
}

static const char *read_font(const PnpDefinition *definition, const char *key, const char *name)
{
    const PnpNode *node = pnp_node_get(definition->root, key);
    return node != NULL ? pnp_read_font(&definition->reader, node) : name;
}

/* The text keeps to its margins, however narrow, so the safe zone concerns the cover and the header. */
static void set_edges(PnpPart *part, const Keys *given)
{
    gboolean has_art = given->cover != NULL || given->header != NULL;
    part->bleed = pnp_destination_bleed(part->destination, has_art ? COVER_BLEED : 0);

    PnpEdges margin = given->margin;
    double narrowest = MIN(MIN(margin.top, margin.bottom), MIN(margin.left, margin.right));
    part->safe = MIN(pnp_destination_safe(part->destination, PAGE_SAFE), narrowest);
}

static gboolean shows_figure(const PnpPart *part, const char *path)
{
    return pnp_figures_include(((const Rulebook *)part)->galley.figures, path);
}

/* Each of title and name stands in for the other. */
static void name_book(Rulebook *book, const Keys *given)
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

/* Takes @document. */
static PnpPart *new_rulebook(PnpDefinition *definition, const Keys *given, const PnpBookLayout *layout,
                             PnpSize column, PnpBlock *document)
{
    PnpPart *part = pnp_definition_new_part(definition, sizeof(Rulebook), &pnp_rulebook_kind);
    part->draw = draw_page;
    part->describe = describe_pages;
    part->shows = shows_figure;
    part->clear = clear_rulebook;

    PnpBookLook look = {.language = definition->language, .size = given->font_size, .accent = given->accent};
    look.font = read_font(definition, "font", given->font);
    look.heading_font = read_font(definition, "heading-font", given->heading_font);

    Rulebook *book = (Rulebook *)part;
    pnp_galley_init(&book->galley, definition, &look, column);
    book->layout = *layout;
    book->document = document;
    book->pages = pnp_book_pages_new();
    name_book(book, given);

    part->size = given->size;
    set_edges(part, given);
    pnp_path_rect(&part->outline, pnp_rect_of_size(part->size), 0);
    return part;
}

static PnpPart *make_rulebook(PnpDefinition *definition, Keys *given, const PnpSource *source)
{
    if (source == NULL)
        return NULL;

    PnpContext *context = definition->context;
    int errors = pnp_diags_count(context->diags, PNP_ERROR);
    PnpPlace place = {context->diags, {source, 0, 0}, NULL};
    if (definition->load.as_figure) {
        pnp_error(place, "bad-figure", "a figure is a card, a board, a box, a diagram or a picture",
                  "a rulebook cannot be a figure in a rulebook");
        return NULL;
    }

    PnpBookLayout layout;
    PnpSize column;
    if (!plan_layout(definition, given, &layout, &column))
        return NULL;

    PnpMarkdownInput input = {source, &definition->icons, context->art, context->diags};
    PnpBlock *document = pnp_markdown_parse(&input);
    if (document == NULL)
        return NULL;
    if (document->children->len == 0)
        pnp_error(place, "empty-rulebook", "start it with a title, such as '# Rules'",
                  "there is no text to print");

    g_autoptr(PnpPart) part = new_rulebook(definition, given, &layout, column, document);
    Rulebook *book = (Rulebook *)part;
    typeset(book, definition, given);
    add_pieces(book);

    gboolean failed = book->galley.failed || pnp_diags_count(context->diags, PNP_ERROR) > errors;
    return failed ? NULL : g_steal_pointer(&part);
}

static gboolean read_keys(const PnpDefinition *definition, gboolean folded, Keys *given)
{
    PnpSize paper = definition->load.paper;
    *given = (Keys){.font = "serif",
                    .heading_font = "display",
                    .size = folded ? (PnpSize){paper.height / 2, paper.width} : paper,
                    .margin = {.top = -1},
                    .accent = pnp_color_hex(DEFAULT_ACCENT),
                    .columns = 1};
    return pnp_keys_read(&definition->reader, definition->root, &key_table, given);
}

static PnpPart *load_rulebook(PnpDefinition *definition)
{
    Keys given;
    if (!read_keys(definition, definition->load.booklet, &given))
        return NULL;

    PnpPlace place = pnp_reader_place(&definition->reader, pnp_node_get(definition->root, "source"));
    return make_rulebook(definition, &given, pnp_rulebook_read_source(definition, given.source, place));
}

static gboolean load_parts(PnpDefinition *definition, GPtrArray *parts)
{
    return pnp_parts_add(parts, load_rulebook(definition));
}

const PnpKind pnp_rulebook_kind = {
    .name = "rulebook",
    .keys = &key_table,
    .load = load_parts,
    .pieces = PNP_PIECES_PAGES,
    .planner = PNP_PLANNER_LEAVES,
    .stock = PNP_STOCK_PAPER,
};

/* A definition for Markdown that has none; its `source` is not read. */
static PnpDefinition *define(const PnpLoad *load, const char *path, const char *look)
{
    g_autofree char *text = g_strconcat("pnpgen: 1\nkind: rulebook\nsource: .\n", look, NULL);
    return pnp_definition_from_text(load, path, path, text);
}

PnpPart *pnp_rulebook_load_markdown(const PnpLoad *load, const char *path, PnpPlace place)
{
    PnpDefinition *definition = define(load, path, "");
    Keys given;
    if (definition == NULL || !read_keys(definition, load->booklet, &given))
        return NULL;

    const PnpSource *source = pnp_rulebook_read_source(definition, path, place);
    PnpPart *part = make_rulebook(definition, &given, source);
    if (part != NULL)
        part->span = (PnpSpan){source, 0, 0};
    return part;
}

PnpPart *pnp_rulebook_from_definition(PnpDefinition *definition, const char *markdown)
{
    Keys given;
    if (definition == NULL || !read_keys(definition, FALSE, &given))
        return NULL;

    PnpArena *arena = definition->reader.arena;
    g_autofree char *valid = g_utf8_make_valid(markdown, -1);
    PnpSource *source = pnp_arena_new(arena, PnpSource, 1);
    *source = (PnpSource){.path = definition->root->span.source->path,
                          .text = pnp_arena_strdup(arena, valid),
                          .length = strlen(valid),
                          .stand_in = definition->root->span};
    return make_rulebook(definition, &given, source);
}

PnpPart *pnp_rulebook_from_text(const PnpLoad *load, const char *path, const char *look, const char *markdown)
{
    return pnp_rulebook_from_definition(define(load, path, look), markdown);
}
