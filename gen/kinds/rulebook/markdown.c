/* Reads CommonMark with tables into blocks, through md4c. */
#include "kinds/rulebook/markdown.h"

#include "base/limits.h"
#include "kinds/rulebook/rulebook.h"
#include "platform/paths.h"

#include <md4c.h>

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
    int bold, italic, code, strike, images;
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

void pnp_markdown_append_plain(GString *markdown, const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (g_ascii_ispunct(*at))
            g_string_append_c(markdown, '\\');
        g_string_append_c(markdown, g_ascii_isspace(*at) ? ' ' : *at);
    }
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
        parser->line += *parser->cursor == '\n';
        parser->column = *parser->cursor == '\n' ? 1 : parser->column + ((*parser->cursor & 0xc0) != 0x80);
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

static void close_block(Parser *parser)
{
    const PnpBlock *block = g_ptr_array_steal_index(parser->open, parser->open->len - 1);
    GPtrArray *siblings = get_innermost(parser)->children;
    if (parser->figures == NULL || block->kind == PNP_BLOCK_CELL || block->kind == PNP_BLOCK_ROW)
        return;
    if (block->kind == PNP_BLOCK_PARAGRAPH &&
        block->rich.text->str[strspn(block->rich.text->str, " \n")] == '\0')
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

static int check_limits(Parser *parser)
{
    if (parser->open->len > PNP_MAX_DEPTH)
        pnp_error(get_place(parser), "limit", NULL, "lists and quotes are nested past the limit of %d deep",
                  PNP_MAX_DEPTH);
    else if (parser->block_count > PNP_MAX_NODES)
        pnp_error(get_place(parser), "limit", "split the book",
                  "there are more paragraphs and cells than the limit of %d", PNP_MAX_NODES);
    else
        return 0;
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

static int on_enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    static const PnpBlockKind plain_kinds[] = {
        [MD_BLOCK_QUOTE] = PNP_BLOCK_QUOTE, [MD_BLOCK_LI] = PNP_BLOCK_ITEM,
        [MD_BLOCK_HR] = PNP_BLOCK_RULE,     [MD_BLOCK_CODE] = PNP_BLOCK_CODE,
        [MD_BLOCK_P] = PNP_BLOCK_PARAGRAPH, [MD_BLOCK_TABLE] = PNP_BLOCK_TABLE,
        [MD_BLOCK_TR] = PNP_BLOCK_ROW};
    Parser *parser = data;
    close_paragraph(parser);
    if (type == MD_BLOCK_H) {
        open_block(parser, PNP_BLOCK_HEADING)->number = (int)((MD_BLOCK_H_DETAIL *)detail)->level;
    } else if (type == MD_BLOCK_UL) {
        open_block(parser, PNP_BLOCK_BULLETS)->loose = !((MD_BLOCK_UL_DETAIL *)detail)->is_tight;
    } else if (type == MD_BLOCK_OL) {
        open_block(parser, PNP_BLOCK_NUMBERS)->loose = !((MD_BLOCK_OL_DETAIL *)detail)->is_tight;
        get_innermost(parser)->number = (int)((MD_BLOCK_OL_DETAIL *)detail)->start;
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        open_cell(parser, detail);
    } else if (type != MD_BLOCK_DOC && type != MD_BLOCK_THEAD && type != MD_BLOCK_TBODY) {
        open_block(parser, plain_kinds[type]);
    }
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
    if (type != MD_BLOCK_P && type != MD_BLOCK_DOC && type != MD_BLOCK_THEAD && type != MD_BLOCK_TBODY)
        close_block(parser);
    return 0;
}

static unsigned get_emphasis(const Parser *parser)
{
    return (parser->bold > 0 ? PNP_BOLD : 0) | (parser->italic > 0 ? PNP_ITALIC : 0) |
           (parser->code > 0 ? PNP_CODE : 0) | (parser->strike > 0 ? PNP_STRIKE : 0);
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
    if (text[1] == '#') {
        gboolean hex = g_ascii_tolower(text[2]) == 'x';
        gunichar character = (gunichar)g_ascii_strtoull(text + 2 + hex, NULL, hex ? 16 : 10);
        return g_unichar_validate(character) ? character : 0;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(named); i++)
        if (strncmp(named[i][0], text, length) == 0)
            return g_utf8_get_char(named[i][1]);
    return 0;
}

static void add_code(PnpRich *rich, const char *text, gsize length)
{
    for (gsize i = 0; i < length; i++)
        pnp_rich_add(rich, text[i] == '\t' ? "    " : text + i, text[i] == '\t' ? 4 : 1, PNP_CODE);
}

/* Chinese and Japanese are typed over several lines, but have no spaces. */
static gboolean ends_without_space(const GString *text)
{
    gunichar last = text->len > 0 ? g_utf8_get_char(g_utf8_prev_char(text->str + text->len)) : ' ';
    return g_unichar_iswide(last) && last < 0x1f000 && g_unichar_get_script(last) != G_UNICODE_SCRIPT_HANGUL;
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

static int on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE length, void *data)
{
    Parser *parser = data;
    if (parser->images > 0 && parser->figure == NULL)
        return 0;
    gboolean in_source = advance(parser, text);
    PnpBlock *block = get_text_block(parser);
    PnpRich *rich = &block->rich;
    unsigned emphasis = get_emphasis(parser);
    if (rich->text->len == 0 && block->kind != PNP_BLOCK_FIGURE)
        block->span = get_place(parser).span;

    if (in_source && type == MD_TEXT_NORMAL)
        check_stray_figure(parser, text, length);

    gunichar entity = type == MD_TEXT_ENTITY ? decode_entity(text, length) : 0;
    char bytes[6];
    if (entity != 0)
        pnp_rich_add(rich, bytes, g_unichar_to_utf8(entity, bytes), emphasis);
    else if (type == MD_TEXT_SOFTBR)
        pnp_rich_add(rich, " ", ends_without_space(rich->text) && (guint8)parser->cursor[1] >= 0xe3 ? 0 : 1,
                     emphasis);
    else if (type == MD_TEXT_CODE)
        add_code(rich, text, length);
    else if (type != MD_TEXT_NULLCHAR)
        pnp_rich_add_with_icons(rich, text, length, emphasis, parser->icons, get_place(parser));
    if (in_source)
        advance(parser, text + length);
    return 0;
}

static char *read_target(const MD_ATTRIBUTE *attribute)
{
    char *typed = g_strndup(attribute->size > 0 ? attribute->text : "", attribute->size);
    char *unescaped = g_uri_unescape_string(typed, NULL);
    if (unescaped == NULL || !g_utf8_validate(unescaped, -1, NULL)) {
        g_free(unescaped);
        return typed;
    }
    g_free(typed);
    return unescaped;
}

static void open_image(Parser *parser, const MD_SPAN_IMG_DETAIL *detail)
{
    advance(parser, strstr(parser->cursor, "!["));
    PnpBlock *block = get_text_block(parser);
    g_autofree char *target = read_target(&detail->src);
    if (block->kind != PNP_BLOCK_PARAGRAPH && pnp_art_knows_ending(target)) {
        g_autofree char *path = pnp_path_beside(parser->source->path, target);
        pnp_rich_add_icon(&block->rich, pnp_art_load(parser->art, path, get_place(parser)), target,
                          strlen(target), 0);
    } else {
        if (parser->figures == NULL)
            parser->figures = new_block(parser, PNP_BLOCK_FIGURES);
        parser->figure = new_block(parser, PNP_BLOCK_FIGURE);
        parser->figure->target = g_steal_pointer(&target);
        parser->figure->title = read_target(&detail->title);
        g_ptr_array_add(parser->figures->children, parser->figure);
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
    pnp_rich_add(rich, aside, strlen(aside), get_emphasis(parser));
}

static void count_span(Parser *parser, MD_SPANTYPE type, int step)
{
    parser->bold += step * (type == MD_SPAN_STRONG);
    parser->italic += step * (type == MD_SPAN_EM);
    parser->code += step * (type == MD_SPAN_CODE);
    parser->strike += step * (type == MD_SPAN_DEL);
    parser->images += step * (type == MD_SPAN_IMG);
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

/* md4c 0.4 wants three dashes under each heading of a table, where other Markdown takes one. */
static GString *widen_table_rules(const char *text)
{
    GString *widened = g_string_new(NULL);
    gboolean fenced = FALSE;
    int row = 0; /* among the lines in a row that have bars */
    while (*text != '\0') {
        gsize length = strcspn(text, "\n"), indent = strspn(text, " >");
        fenced ^= strncmp(text + indent, "```", 3) == 0 || strncmp(text + indent, "~~~", 3) == 0;
        row = memchr(text, '|', length) != NULL ? row + 1 : 0;
        gboolean is_rule = !fenced && row == 2 && indent < 4 && strspn(text, "|-: >\r") == length &&
                           strncmp(text + indent, "- ", 2) != 0;
        for (const char *end = text + length + (text[length] != '\0'); text < end; text++)
            g_string_append_len(widened, is_rule && *text == '-' ? "---" : text,
                                is_rule && *text == '-' ? 3 : 1);
    }
    return widened;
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
    g_autoptr(GString) text = widen_table_rules(source->text);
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
