/* Splits style sheets into the rules that hold on paper. */
#include "art/svg/css.h"
#include "art/svg/source.h"
#include "base/words.h"

#include <string.h>

#define DEEPEST_AT_RULE 8
#define MOST_JOINTS 64
#define LONGEST_AT_RULE 2048
#define MOST_IMPORTS 16
#define LARGEST_IMPORT (4 << 20)

typedef struct {
    PnpCssSheets *all;
    const char *file;    /* of an imported one, whose rules all have the spot of the import */
    const char *counted; /* how far into its text @spot is */
    PnpSvgSpot spot;
} Sheet;

static PnpSvgSpot move_to(Sheet *sheet, const char *at)
{
    for (; sheet->file == NULL && sheet->counted < at; sheet->counted++) {
        sheet->spot.column++;
        if (*sheet->counted == '\n')
            sheet->spot = (PnpSvgSpot){sheet->spot.line + 1, 1};
    }
    return sheet->spot;
}

static void read_text(Sheet sheet, const char *text);

static char *read_link(const char *target)
{
    target += strspn(target, PNP_CSS_SPACES);
    target += g_str_has_prefix(target, "url(") ? strlen("url(") : 0;
    target += strspn(target, PNP_CSS_SPACES "\"'");
    return g_strchomp(g_strndup(target, strcspn(target, "\"')")));
}

static void import(Sheet *sheet, const char *target, PnpSvgSpot spot)
{
    PnpCssSheets *all = sheet->all;
    g_autofree char *link = read_link(target);
    g_autofree char *path = pnp_svg_linked_path(sheet->file != NULL ? sheet->file : all->path, link);
    g_autoptr(GBytes) file = path != NULL && pnp_has_ending(path, ".css") && all->imports++ < MOST_IMPORTS
                                 ? pnp_picture_file_read(path, NULL)
                                 : NULL;

    if (file != NULL && g_bytes_get_size(file) <= LARGEST_IMPORT) {
        g_autofree char *text =
            g_utf8_make_valid(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));
        read_text((Sheet){all, pnp_arena_strdup(all->arena, path), .spot = spot},
                  text + (g_str_has_prefix(text, PNP_UTF8_MARK) ? strlen(PNP_UTF8_MARK) : 0));
        return;
    }

    /* A font that is not loaded is reported where a text needs it. No viewer has a sheet that is gone. */
    gboolean is_gone = path != NULL && !g_file_test(path, G_FILE_TEST_EXISTS);
    if (strstr(link, "font") == NULL)
        pnp_svg_find(all->findings, is_gone ? PNP_SVG_DOUBTFUL : PNP_SVG_LOST, spot,
                     "copy its rules into the SVG's own <style>", "the SVG's style sheet '%.100s' %s", link,
                     is_gone ? "does not exist" : "is not read");
}

/* Whether the rules in an at-rule's block count. */
static gboolean enters(Sheet *sheet, const char *head, PnpSvgSpot spot)
{
    gsize length = strcspn(head, PNP_CSS_SPACES "(\"'");
    g_autofree char *name = g_ascii_strdown(head, (gssize)length);
    if (strcmp(name, "@media") == 0)
        return pnp_css_media_holds(head + length);
    if (strcmp(name, "@layer") == 0)
        return TRUE;

    if (strcmp(name, "@import") == 0)
        import(sheet, head + length, spot);
    else if (!pnp_svg_is_among(name, "@font-face @charset @namespace @page @color-profile @property "
                                     "@supports @keyframes") &&
             name[1] != '-')
        pnp_svg_find(sheet->all->findings, PNP_SVG_DOUBTFUL, spot, "write them as plain rules",
                     "the SVG's style rules under '%.40s' are not applied", name);
    return FALSE;
}

/* librsvg goes one call deeper for each bracket and each sibling in a selector, also in a sheet that is
 * imported as "data:". */
static gboolean is_intricate(const char *head)
{
    if (*head == '@')
        return strlen(head) > LONGEST_AT_RULE;

    int joints = 0;
    for (const char *at = head; *at != '\0'; at++)
        joints += *at == '(' || *at == '+' || *at == '~';
    return joints > MOST_JOINTS;
}

/* Reads up to the brace that closes a block, or to the end, and returns what follows. */
static const char *read_rules(Sheet *sheet, const char *at, int depth)
{
    for (at += strspn(at, PNP_CSS_SPACES); *at != '\0'; at += strspn(at, PNP_CSS_SPACES)) {
        if (*at == '}' && depth > 0)
            return at + 1;
        if (g_str_has_prefix(at, "<!--") || g_str_has_prefix(at, "-->")) {
            at += *at == '<' ? strlen("<!--") : strlen("-->");
            continue;
        }

        const char *open = pnp_css_find(at, *at == '@' ? "{;" : "{");
        const char *head = g_strchomp(pnp_arena_strndup(sheet->all->arena, at, open - at));
        PnpSvgSpot spot = move_to(sheet, at);
        sheet->all->is_intricate |= is_intricate(head);
        if (*at == '@' && enters(sheet, head, spot) && *open == '{' && depth < DEEPEST_AT_RULE) {
            at = read_rules(sheet, open + 1, depth + 1);
            continue;
        }

        const char *close = *open == '{' ? pnp_css_find(open + 1, "}") : open;
        if (*at != '@' && *open == '{') {
            g_autofree char *block = g_strndup(open + 1, close - open - 1);
            PnpCssRule rule = {head, pnp_css_read_declarations(sheet->all->arena, block), spot, depth > 0,
                               sheet->file};
            g_array_append_val(sheet->all->rules, rule);
        }
        at = *close != '\0' ? close + 1 : close;
    }
    return at;
}

static void read_text(Sheet sheet, const char *text)
{
    g_autofree char *copy = g_strdup(text);
    pnp_css_blank_comments(copy);
    sheet.counted = copy;
    read_rules(&sheet, copy, 0);
}

void pnp_css_read_sheet(PnpCssSheets *sheets, const char *text, PnpSvgSpot spot)
{
    read_text((Sheet){sheets, .spot = spot}, text);
}
