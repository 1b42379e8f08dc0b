/* Reads a rulebook's keys, and chooses the sizes and margins that they leave open. */
#include "kinds/rulebook/keys.h"

#include "base/length.h"
#include "base/words.h"
#include "part/fonts.h"

/* In font sizes. */
#define MEASURE 39 /* about 75 letters */
#define GUTTER 2.2
#define SMALLEST_COLUMN 8
#define SPACE_OVER_FOOTER 1.0

#define KEY(...) PNP_KEY(PnpBookKeys, __VA_ARGS__)

static const char *const align_names[] = {"left", "justify", NULL};
static const char *const figure_names[] = {"stay", "float", NULL};
static const char *const reference_names[] = {"pages", "plain", NULL};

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
    KEY(justify, "align", PNP_KEY_CHOICE,
        "The lines of paragraphs, lists and call-outs: left, the default, or justify",
        .choices = align_names),
    KEY(hyphenate, "hyphenate", PNP_KEY_FLAG,
        "Break words between syllables, by the rulebook's language; not in headings or code. Default: no"),
    KEY(floats, "figures", PNP_KEY_CHOICE,
        "A figure that does not fit its column takes its text along, the default, or floats to the next "
        "while text fills the gap",
        .choices = figure_names),
    KEY(plain_references, "references", PNP_KEY_CHOICE,
        "A link such as `[Stocks](#stocks)` prints its page, the default, or only its text",
        .choices = reference_names),
    KEY(accent, "accent", PNP_KEY_COLOR, "The colour of headings, rules and call-outs. Default: dark blue"),
    KEY(cover, "cover", PNP_KEY_ELEMENTS,
        "Elements that make a first page of their own; like the others below, they can print {{$title}}, "
        "{{$subtitle}}, {{$page}}, {{$pages}}, {{$section}} and {{$side}}"),
    KEY(header, "header", PNP_KEY_ELEMENTS,
        "Elements across the top of the first page of text, in place of the typeset title"),
    KEY(header_height, "header-height", PNP_KEY_LENGTH,
        "The height of the header. Default: a fifth of the page"),
    KEY(footer, "footer", PNP_KEY_ELEMENTS,
        "Elements across the bottom of each page of text, in place of the typeset foot; they can print "
        "{{$page}}, {{$pages}} and {{$section}}, and {{$side}} is left or right"),
    KEY(footer_height, "footer-height", PNP_KEY_LENGTH,
        "The height of the footer, from the bottom of the page. Default: the room of the typeset foot"),
    KEY(background, "background", PNP_KEY_ELEMENTS, "A colour, or elements, under each page of text"),
    KEY(back_cover, "back-cover", PNP_KEY_ELEMENTS,
        "Elements that make a last page of their own, which falls on the back of a sheet"),
    KEY(as_booklet, "as-booklet", PNP_KEY_ANY,
        "A map of keys that replace the others in a booklet, or no for pages that are never folded"),
};

const PnpKeyTable pnp_book_keys = PNP_KEY_TABLE("a rulebook", keys, &pnp_common_keys);

/* A colour, as a board and a box take, stands for a rectangle of it. */
static const PnpNode *with_background_drawn(PnpArena *arena, const PnpNode *root)
{
    const PnpNode *color = pnp_node_get(root, "background");
    if (color == NULL || !pnp_has_text(color->text) || pnp_text_says_no(color->text))
        return root;

    static const char *const shape[][2] = {{"shape", "rect"}, {"box", "bleed"}};
    const PnpNode *element = pnp_node_new_entry(arena, color->span, "fill", color);
    for (gsize i = 0; i < G_N_ELEMENTS(shape); i++) {
        const PnpNode *value = pnp_node_new_scalar(arena, color->span, shape[i][1]);
        element = pnp_node_merge(arena, pnp_node_new_entry(arena, color->span, shape[i][0], value), element);
    }

    PnpNode *list = pnp_node_new_collection(arena, color->span, PNP_LIST, 1);
    pnp_node_append(list, NULL, element);
    return pnp_node_merge(arena, root, pnp_node_new_entry(arena, root->span, "background", list));
}

gboolean pnp_book_read_keys(const PnpDefinition *definition, gboolean folded, PnpBookKeys *given)
{
    PnpSize paper = definition->load.paper;
    *given = (PnpBookKeys){.font = "serif",
                           .heading_font = "display",
                           .size = folded ? (PnpSize){paper.height / 2, paper.width} : paper,
                           .margin = {.top = -1},
                           .accent = pnp_color_hex(PNP_BOOK_ACCENT),
                           .columns = 1,
                           .folded = folded};
    return pnp_keys_read(&definition->reader,
                         with_background_drawn(definition->reader.arena, definition->root), &pnp_book_keys,
                         given);
}

/* Returns: (nullable): the definition's root under @over, or NULL after an error. */
static const PnpNode *lay_over(PnpDefinition *definition, const PnpNode *over)
{
    for (int i = 0; i < over->count; i++) {
        const char *key = over->keys[i]->text;
        if (pnp_keys_find(&pnp_common_keys, key) != NULL || g_str_equal(key, "as-booklet")) {
            pnp_error(pnp_reader_place(&definition->reader, over->keys[i]), "conflicting-keys",
                      "move it to the top level", "'%s' holds for the whole file, not only for a booklet",
                      key);
            return NULL;
        }
    }
    return pnp_node_merge(&definition->arena, definition->root, over);
}

static gboolean choose_whether_to_fold(const PnpDefinition *definition, PnpBookKeys *given)
{
    gboolean may_fold = TRUE;
    if (!pnp_read_flag(&definition->reader, given->as_booklet, &may_fold))
        return FALSE;
    if (!pnp_book_read_keys(definition, may_fold && definition->load.booklet, given))
        return FALSE;

    given->stays_flat = !may_fold;
    return TRUE;
}

gboolean pnp_book_choose_keys(PnpDefinition *definition, PnpBookKeys *given)
{
    if (!pnp_book_read_keys(definition, definition->load.booklet, given))
        return FALSE;
    if (given->as_booklet == NULL)
        return TRUE;

    /* A print record holds only the keys that are in force. */
    definition->root = pnp_node_without(&definition->arena, definition->root, "as-booklet");
    if (given->as_booklet->kind != PNP_MAP)
        return choose_whether_to_fold(definition, given);

    /* A booklet's keys are checked however the book is printed. */
    const PnpNode *root = lay_over(definition, given->as_booklet);
    PnpBookKeys folded = *given;
    if (root == NULL || !pnp_keys_read(&definition->reader, with_background_drawn(&definition->arena, root),
                                       &pnp_book_keys, &folded))
        return FALSE;

    if (definition->load.booklet) {
        definition->root = root;
        *given = folded;
    }
    return TRUE;
}

static double choose_font_size(const PnpBookKeys *given)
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

static PnpEdges choose_margin(const PnpBookKeys *given)
{
    double shorter = MIN(given->size.width, given->size.height);
    double share = given->columns > 1 ? 0.11 : 0.125;
    double least = MAX(share * shorter - 6 * PNP_MM, PNP_BOOK_LEAST_MARGIN);

    double measure = (given->columns * (MEASURE + GUTTER) - GUTTER) * given->font_size;
    double side = MAX((given->size.width - measure) / 2, least);
    return (PnpEdges){
        .top = 1.1 * least, .right = side, .bottom = MAX(0.7 * least, PNP_BOOK_LEAST_MARGIN), .left = side};
}

/* The bottom margin lies below the typeset foot, but a footer reaches the edge of the page. */
static void make_room_for_foot(PnpBookKeys *given)
{
    double em = given->font_size;
    if (given->footer != NULL && given->footer_height > 0) {
        given->margin.bottom = MAX(given->margin.bottom, given->footer_height + SPACE_OVER_FOOTER * em);
        return;
    }

    given->margin.bottom += (PNP_FOOT_HEIGHT + 0.2) * em;
    given->footer_height = given->margin.bottom - SPACE_OVER_FOOTER * em;
}

static void report_no_room(const PnpDefinition *definition, const PnpBookKeys *given, gboolean too_low)
{
    const PnpNode *footer =
        too_low && given->footer != NULL ? pnp_node_get(definition->root, "footer-height") : NULL;
    const PnpNode *cause = footer != NULL ? footer : pnp_node_get(definition->root, "margin");
    pnp_error(pnp_reader_place(&definition->reader, cause != NULL ? cause : definition->root),
              "page-too-small",
              footer != NULL ? "use a larger page, or a smaller footer-height or margin"
                             : "use a larger page, or a smaller margin or font-size",
              "a page of %s x %s mm leaves too little room for text of %s pt", pnp_mm(given->size.width).text,
              pnp_mm(given->size.height).text, pnp_number_text(given->font_size, 1).text);
}

gboolean pnp_book_plan_layout(const PnpDefinition *definition, PnpBookKeys *given, PnpBookLayout *layout)
{
    if (given->font_size <= 0)
        given->font_size = choose_font_size(given);
    if (given->margin.top < 0)
        given->margin = choose_margin(given);
    if (given->header_height <= 0)
        given->header_height = given->size.height / 5;
    make_room_for_foot(given);

    double em = given->font_size;
    *layout = (PnpBookLayout){pnp_rect_inset(pnp_rect_of_size(given->size), given->margin), given->columns,
                              GUTTER * em};
    PnpSize column = pnp_book_get_column(layout);
    if (MIN(column.width, column.height) >= SMALLEST_COLUMN * em)
        return TRUE;

    report_no_room(definition, given, column.height < SMALLEST_COLUMN * em);
    return FALSE;
}

PnpBookLook pnp_book_read_look(const PnpDefinition *definition, const PnpBookKeys *given)
{
    PnpBookLook look = {.language = definition->language,
                        .size = given->font_size,
                        .accent = given->accent,
                        .justify = given->justify,
                        .hyphenate = given->hyphenate,
                        .floats = given->floats,
                        .plain_references = given->plain_references};
    /* Its kit's language, or the Markdown's own where that has no translation. */
    if (given->hyphenate)
        look.language = given->untranslated ? definition->load.written_in : definition->load.language;
    look.font = pnp_definition_read_font(definition, "font", given->font);
    look.heading_font = pnp_definition_read_font(definition, "heading-font", given->heading_font);
    return look;
}
