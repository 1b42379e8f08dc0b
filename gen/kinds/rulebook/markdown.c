/* Reads CommonMark with tables into blocks, through md4c. */
#include "kinds/rulebook/markdown.h"

#include "base/limits.h"
#include "base/words.h"
#include "platform/paths.h"
#include "text/emphasis.h"

#include <md4c.h>

#define TAB_SPACES "    "
#define FIRST_EMOJI 0x1f000
#define FIRST_CJK_BYTE 0xe3 /* of U+3000 in UTF-8 */

typedef struct {
    const PnpSource *source;
    const PnpIconFinder *icons;
    PnpArtStore *art;
    PnpDiags *diags;
    const GString *text; /* the source, line for line, as md4c is given it */
    const char *cursor;  /* the end of what has been read */
    int line, column;    /* of the cursor */
    GPtrArray *open;     /* the blocks round the cursor, outermost first */
    PnpBlock *figures;   /* that wait for the end of their paragraph or table */
    PnpBlock *figure;    /* whose caption is being read */
    PnpOpenEmphasis emphasis;
    int images; /* that are open */
    int block_count;
    gboolean refused;
} Parser;

static PnpBlock *new_block(Parser *parser, PnpBlockKind kind)
{
    PnpBlock *block = g_new0(PnpBlock, 1);
    block->kind = kind;
    block->span = (PnpSpan){parser->source, parser->line, parser->column};
    block->rich = pnp_rich_empty();
    block->children = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_block_free);
    parser->block_count++;
    return block;
}

void pnp_block_free(PnpBlock *block)
{
    pnp_rich_clear(&block->rich);
    g_ptr_array_unref(block->children);
    g_free(block->target);
    g_free(block->title);
    g_free(block);
}

char *pnp_block_plain_text(const PnpBlock *block)
{
    g_auto(GStrv) parts = g_strsplit(block->rich.text->str, PNP_ICON_CHARACTER, -1);
    return g_strstrip(g_strdelimit(g_strjoinv("", parts), "\n", ' '));
}

static PnpPlace get_place(const Parser *parser)
{
    return (PnpPlace){parser->diags, {parser->source, parser->line, parser->column}, NULL};
}

/* md4c gives no positions, but most of its text points into the source. Returns whether @to does. */
static gboolean advance(Parser *parser, const char *to)
{
    if ((guintptr)to < (guintptr)parser->cursor ||
        (guintptr)to > (guintptr)(parser->text->str + parser->text->len))
        return FALSE;

    for (; parser->cursor < to; parser->cursor++) {
        if (*parser->cursor == '\n') {
            parser->line++;
            parser->column = 1;
        } else if (!pnp_continues_character(*parser->cursor)) {
            parser->column++;
        }
    }
    return TRUE;
}

static PnpBlock *get_innermost(const Parser *parser)
{
    return parser->open->pdata[parser->open->len - 1];
}

static PnpBlock *open_block(Parser *parser, PnpBlockKind kind)
{
    PnpBlock *block = new_block(parser, kind);
    g_ptr_array_add(get_innermost(parser)->children, block);
    g_ptr_array_add(parser->open, block);
    return block;
}

static gboolean is_blank(const char *text)
{
    return text[strspn(text, " \n")] == '\0';
}

static void close_block(Parser *parser)
{
    const PnpBlock *block = g_ptr_array_steal_index(parser->open, parser->open->len - 1);
    if (parser->figures == NULL || block->kind == PNP_BLOCK_CELL || block->kind == PNP_BLOCK_ROW)
        return;

    /* Its figures follow it, or replace a paragraph that held nothing else. */
    GPtrArray *siblings = get_innermost(parser)->children;
    if (block->kind == PNP_BLOCK_PARAGRAPH && is_blank(block->rich.text->str))
        g_ptr_array_remove_index(siblings, siblings->len - 1);
    g_ptr_array_add(siblings, g_steal_pointer(&parser->figures));
}

/* md4c gives the items of a tight list no paragraphs, so text opens one and any block closes it. */
static PnpBlock *get_text_block(Parser *parser)
{
    if (get_innermost(parser)->kind == PNP_BLOCK_ITEM)
        open_block(parser, PNP_BLOCK_PARAGRAPH);
    return parser->figure != NULL ? parser->figure : get_innermost(parser);
}

static void close_paragraph(Parser *parser)
{
    if (get_innermost(parser)->kind == PNP_BLOCK_PARAGRAPH)
        close_block(parser);
}

/* Returns what md4c expects of a callback: 0 to go on. */
static int check_limits(Parser *parser)
{
    if (parser->open->len <= PNP_MAX_DEPTH && parser->block_count <= PNP_MAX_NODES)
        return 0;

    if (parser->open->len > PNP_MAX_DEPTH)
        pnp_error(get_place(parser), "limit", NULL, "lists and quotes are nested past the limit of %d deep",
                  PNP_MAX_DEPTH);
    else
        pnp_error(get_place(parser), "limit", "split the book",
                  "there are more paragraphs and cells than the limit of %d", PNP_MAX_NODES);
    parser->refused = TRUE;
    return -1;
}

static void open_cell(Parser *parser, const MD_BLOCK_TD_DETAIL *detail)
{
    static const PnpAlign aligns[] = {[MD_ALIGN_DEFAULT] = PNP_ALIGN_START,
                                      [MD_ALIGN_LEFT] = PNP_ALIGN_LEFT,
                                      [MD_ALIGN_CENTER] = PNP_ALIGN_CENTER,
                                      [MD_ALIGN_RIGHT] = PNP_ALIGN_RIGHT};
    open_block(parser, PNP_BLOCK_CELL)->align = aligns[detail->align];
}

static void open_heading(Parser *parser, const MD_BLOCK_H_DETAIL *detail)
{
    open_block(parser, PNP_BLOCK_HEADING)->number = (int)detail->level;
}

static void open_bullets(Parser *parser, const MD_BLOCK_UL_DETAIL *detail)
{
    open_block(parser, PNP_BLOCK_BULLETS)->loose = !detail->is_tight;
}

static void open_numbers(Parser *parser, const MD_BLOCK_OL_DETAIL *detail)
{
    PnpBlock *list = open_block(parser, PNP_BLOCK_NUMBERS);
    list->loose = !detail->is_tight;
    list->number = (int)detail->start;
}

static gboolean opens_block(MD_BLOCKTYPE type)
{
    return type != MD_BLOCK_DOC && type != MD_BLOCK_THEAD && type != MD_BLOCK_TBODY;
}

static int on_enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    static const PnpBlockKind plain_kinds[] = {
        [MD_BLOCK_QUOTE] = PNP_BLOCK_QUOTE, [MD_BLOCK_LI] = PNP_BLOCK_ITEM,
        [MD_BLOCK_HR] = PNP_BLOCK_RULE,     [MD_BLOCK_CODE] = PNP_BLOCK_CODE,
        [MD_BLOCK_P] = PNP_BLOCK_PARAGRAPH, [MD_BLOCK_TABLE] = PNP_BLOCK_TABLE,
        [MD_BLOCK_TR] = PNP_BLOCK_ROW};

    Parser *parser = data;
    close_paragraph(parser);

    if (type == MD_BLOCK_H)
        open_heading(parser, detail);
    else if (type == MD_BLOCK_UL)
        open_bullets(parser, detail);
    else if (type == MD_BLOCK_OL)
        open_numbers(parser, detail);
    else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
        open_cell(parser, detail);
    else if (opens_block(type))
        open_block(parser, plain_kinds[type]);

    return check_limits(parser);
}

/* Markdown drops the cells that a row has beyond its header's. */
static void check_rest_of_row(Parser *parser)
{
    const char *rest = parser->cursor + strcspn(parser->cursor, "|\n");
    rest += strspn(rest, "| \t\r");
    if (*rest == '\n' || *rest == '\0')
        return;

    advance(parser, rest);
    pnp_warning(get_place(parser), "extra-cell", "add a column to the header, or write \\| for a bar",
                "this row has more cells than its table's header, and they are not printed");
}

static int on_leave_block(MD_BLOCKTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    Parser *parser = data;
    close_paragraph(parser);

    if (type == MD_BLOCK_TR)
        check_rest_of_row(parser);
    if (type != MD_BLOCK_P && opens_block(type))
        close_block(parser);
    return 0;
}

/* @digits follows the "&#" of an entity. */
static gunichar decode_number(const char *digits)
{
    gboolean hex = g_ascii_tolower(digits[0]) == 'x';
    guint64 number = hex ? g_ascii_strtoull(digits + 1, NULL, 16) : g_ascii_strtoull(digits, NULL, 10);
    return g_unichar_validate((gunichar)number) ? (gunichar)number : 0;
}

/* Returns 0 for an entity that stays as it was typed. */
static gunichar decode_entity(const char *text, gsize length)
{
    static const char *const named[][2] = {
        {"&amp;", "&"},   {"&lt;", "<"},     {"&gt;", ">"},     {"&quot;", "\""},     {"&apos;", "'"},
        {"&copy;", "©"},  {"&reg;", "®"},    {"&trade;", "™"},  {"&nbsp;", "\u00a0"}, {"&shy;", "\u00ad"},
        {"&ndash;", "–"}, {"&mdash;", "—"},  {"&hellip;", "…"}, {"&times;", "×"},     {"&minus;", "−"},
        {"&deg;", "°"},   {"&larr;", "←"},   {"&rarr;", "→"},   {"&le;", "≤"},        {"&ge;", "≥"},
        {"&lsquo;", "‘"}, {"&rsquo;", "’"},  {"&ldquo;", "“"},  {"&rdquo;", "”"},     {"&laquo;", "«"},
        {"&raquo;", "»"}, {"&spades;", "♠"}, {"&hearts;", "♥"}, {"&diams;", "♦"},     {"&clubs;", "♣"}};

    if (text[1] == '#')
        return decode_number(text + 2);

    for (gsize i = 0; i < G_N_ELEMENTS(named); i++)
        if (strncmp(named[i][0], text, length) == 0)
            return g_utf8_get_char(named[i][1]);
    return 0;
}

static void add_code(PnpRich *rich, const char *text, gsize length)
{
    for (gsize i = 0; i < length; i++) {
        if (text[i] == '\t')
            pnp_rich_add(rich, TAB_SPACES, strlen(TAB_SPACES), PNP_CODE);
        else
            pnp_rich_add(rich, text + i, 1, PNP_CODE);
    }
}

/* Chinese and Japanese are typed over several lines, but have no spaces. */
static gboolean ends_without_space(const GString *text)
{
    gunichar last = text->len > 0 ? g_utf8_get_char(g_utf8_prev_char(text->str + text->len)) : ' ';
    return g_unichar_iswide(last) && last < FIRST_EMOJI &&
           g_unichar_get_script(last) != G_UNICODE_SCRIPT_HANGUL;
}

static void add_soft_break(const Parser *parser, PnpRich *rich)
{
    const char *line_end = parser->cursor + strcspn(parser->cursor, "\n");
    const char *next_letter = line_end + strspn(line_end, "\n \t>*_~");

    gboolean joined = ends_without_space(rich->text) && (guint8)*next_letter >= FIRST_CJK_BYTE;
    pnp_rich_add(rich, " ", joined ? 0 : 1, pnp_open_emphasis_get(&parser->emphasis));
}

/* Markdown prints a figure as typed where its path holds a space. */
static void check_stray_figure(Parser *parser, const char *text, gsize length)
{
    const char *start = g_strstr_len(text, (gssize)length, "![");
    if (start == NULL)
        return;

    const char *middle = start + 2 + strcspn(start + 2, "[]\n");
    if (g_str_has_prefix(middle, "]("))
        pnp_warning(get_place(parser), "bad-figure",
                    "put a path that holds a space in angle brackets: ![Dam](<deck.yaml#Beaver Dam>)",
                    "this is not read as a figure, and prints as typed");
}

static void add_text(const Parser *parser, PnpRich *rich, MD_TEXTTYPE type, const char *text, gsize length)
{
    gunichar entity = type == MD_TEXT_ENTITY ? decode_entity(text, length) : 0;
    if (entity != 0) {
        char bytes[6];
        int count = g_unichar_to_utf8(entity, bytes);
        pnp_rich_add(rich, bytes, count, pnp_open_emphasis_get(&parser->emphasis));
    } else if (type == MD_TEXT_SOFTBR) {
        add_soft_break(parser, rich);
    } else if (type == MD_TEXT_CODE) {
        add_code(rich, text, length);
    } else if (type != MD_TEXT_NULLCHAR) {
        pnp_rich_add_with_icons(rich, text, length, pnp_open_emphasis_get(&parser->emphasis), parser->icons,
                                get_place(parser));
    }
}

static int on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE length, void *data)
{
    Parser *parser = data;
    if (parser->images > 0 && parser->figure == NULL)
        return 0;

    gboolean in_source = advance(parser, text);
    PnpBlock *block = get_text_block(parser);
    if (block->rich.text->len == 0 && block->kind != PNP_BLOCK_FIGURE)
        block->span = get_place(parser).span;

    if (in_source && type == MD_TEXT_NORMAL)
        check_stray_figure(parser, text, length);

    add_text(parser, &block->rich, type, text, length);
    if (in_source)
        advance(parser, text + length);
    return 0;
}

static char *read_target(const MD_ATTRIBUTE *attribute)
{
    g_autofree char *typed = g_strndup(attribute->size > 0 ? attribute->text : "", attribute->size);
    g_autofree char *unescaped = g_uri_unescape_string(typed, NULL);
    if (unescaped == NULL || !g_utf8_validate(unescaped, -1, NULL))
        return g_steal_pointer(&typed);
    return g_steal_pointer(&unescaped);
}

static void open_figure(Parser *parser, const char *target, const MD_ATTRIBUTE *title)
{
    if (parser->figures == NULL)
        parser->figures = new_block(parser, PNP_BLOCK_FIGURES);

    parser->figure = new_block(parser, PNP_BLOCK_FIGURE);
    parser->figure->target = g_strdup(target);
    parser->figure->title = read_target(title);
    g_ptr_array_add(parser->figures->children, parser->figure);
}

static void open_image(Parser *parser, const MD_SPAN_IMG_DETAIL *detail)
{
    advance(parser, strstr(parser->cursor, "!["));
    PnpBlock *block = get_text_block(parser);
    g_autofree char *target = read_target(&detail->src);

    if (block->kind != PNP_BLOCK_PARAGRAPH && pnp_art_knows_ending(target)) {
        g_autofree char *path = pnp_path_beside(parser->source->path, target);
        const PnpArt *icon = pnp_art_load(parser->art, path, get_place(parser));
        pnp_rich_add_icon(&block->rich, icon, target, strlen(target), 0);
    } else {
        open_figure(parser, target, &detail->title);
    }

    if (*parser->cursor != '\0')
        advance(parser, parser->cursor + 1);
}

/* Paper cannot be clicked, so a link to the web prints its address. */
static void close_link(Parser *parser, const MD_SPAN_A_DETAIL *detail)
{
    g_autofree char *address = read_target(&detail->href);
    PnpRich *rich = &get_text_block(parser)->rich;
    if (strstr(address, "://") == NULL || g_str_has_suffix(rich->text->str, address))
        return;

    g_autofree char *aside = g_strdup_printf(" (%s)", address);
    pnp_rich_add(rich, aside, strlen(aside), pnp_open_emphasis_get(&parser->emphasis));
}

static void count_span(Parser *parser, MD_SPANTYPE type, int step)
{
    if (type == MD_SPAN_IMG)
        parser->images += step;
    else
        pnp_open_emphasis_count(&parser->emphasis, type, step);
}

static int on_enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    Parser *parser = data;
    if (type == MD_SPAN_IMG && parser->images == 0)
        open_image(parser, detail);
    count_span(parser, type, 1);
    return check_limits(parser);
}

static int on_leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    Parser *parser = data;
    count_span(parser, type, -1);
    if (parser->images == 0)
        parser->figure = NULL;
    if (type == MD_SPAN_A)
        close_link(parser, detail);
    return 0;
}

PnpBlock *pnp_markdown_parse(const PnpSource *source, const PnpIconFinder *icons, PnpArtStore *art,
                             PnpDiags *diags)
{
    static const MD_PARSER callbacks = {.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_NOHTML,
                                        .enter_block = on_enter_block,
                                        .leave_block = on_leave_block,
                                        .enter_span = on_enter_span,
                                        .leave_span = on_leave_span,
                                        .text = on_text};

    g_autoptr(GString) text = pnp_markdown_widen_table_rules(source->text);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    Parser parser = {source, icons, art, diags, text, text->str, .line = 1, .column = 1, .open = open};
    g_autoptr(PnpBlock) document = new_block(&parser, PNP_BLOCK_DOCUMENT);
    g_ptr_array_add(open, document);

    int status = md_parse(text->str, text->len, &callbacks, &parser);
    g_clear_pointer(&parser.figures, pnp_block_free);
    if (status != 0 && !parser.refused)
        pnp_error(get_place(&parser), "bad-markdown", NULL, "cannot read this Markdown");
    return status == 0 ? g_steal_pointer(&document) : NULL;
}
