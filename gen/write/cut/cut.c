/* Writes a sheet's cuts and folds as SVG and DXF. */
#include "write/cut/cut.h"

#include "base/length.h"

#include <math.h>

/* Laser drivers cut what is a thousandth of an inch wide, and engrave what is wider. */
#define HAIRLINE_MM "0.025"
#define FLATNESS (0.005 * PNP_MM)
#define DXF_GREEN 3

static PnpNumberText millimetres(double length)
{
    return pnp_number_text(length / PNP_MM, 3);
}

static gboolean ends_figure(const PnpPath *path, int verb)
{
    return verb + 1 == path->verb_count || path->verbs[verb + 1] == PNP_MOVE;
}

static void append_svg_group(GString *out, const char *name, const PnpPath *path, PnpColor color)
{
    static const char *const starts[] = {
        [PNP_MOVE] = "<path d=\"M", [PNP_LINE] = " L", [PNP_CURVE] = " C", [PNP_CLOSE] = " Z"};
    if (path->verb_count == 0)
        return;

    g_string_append_printf(out,
                           "<g id=\"%s\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"" HAIRLINE_MM "\">\n",
                           name, pnp_color_to_hex(color));

    const PnpPoint *point = path->points;
    for (int i = 0; i < path->verb_count; i++) {
        g_string_append(out, starts[path->verbs[i]]);
        for (int k = 0; k < pnp_verb_points(path->verbs[i]); k++, point++)
            g_string_append_printf(out, " %s %s", millimetres(point->x).text, millimetres(point->y).text);
        if (ends_figure(path, i))
            g_string_append(out, "\"/>\n");
    }
    g_string_append(out, "</g>\n");
}

char *pnp_cut_to_svg(const PnpCutSheet *sheet, PnpCutColors colors)
{
    PnpNumberText width = millimetres(sheet->size.width), height = millimetres(sheet->size.height);
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- pnpgen -->\n");
    g_string_append_printf(out,
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%smm\" height=\"%smm\" "
                           "viewBox=\"0 0 %s %s\">\n",
                           width.text, height.text, width.text, height.text);

    /* For software that sizes a file by its shapes. With no stroke and no fill, a laser passes over it. */
    g_string_append_printf(
        out, "<g id=\"page\" fill=\"none\" stroke=\"none\">\n<rect width=\"%s\" height=\"%s\"/>\n</g>\n",
        width.text, height.text);

    /* Folds come first: a piece that is cut free may move. */
    append_svg_group(out, "fold", &sheet->folds, colors.fold);
    append_svg_group(out, "cut", &sheet->cuts, colors.cut);
    g_string_append(out, "</svg>\n");
    return g_string_free(out, FALSE);
}

/* The nearest of the numbered colours that every reader knows. The seventh is black on paper. */
static int to_color_number(PnpColor color)
{
    static const guint32 numbered[] = {0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff, 0x000000};
    guint32 hex = pnp_color_to_hex(color);
    int nearest = 0, least = G_MAXINT;
    for (int i = 0; i < (int)G_N_ELEMENTS(numbered); i++) {
        int difference = 0;
        for (int shift = 0; shift < 24; shift += 8)
            difference += ABS((int)(hex >> shift & 0xff) - (int)(numbered[i] >> shift & 0xff));
        if (difference < least) {
            nearest = i;
            least = difference;
        }
    }
    return nearest + 1;
}

/* Software that knows no layers tells lines apart by their colour. */
static int find_page_color(int cut, int fold)
{
    int number = DXF_GREEN;
    while (number == cut || number == fold)
        number++;
    return number;
}

static void append_polyline(GString *out, const char *layer, const PnpPoint *points, int count,
                            gboolean closed, double height)
{
    if (closed && pnp_point_distance(points[count - 1], points[0]) < PNP_EPSILON)
        count--;

    g_string_append_printf(out, "0\nPOLYLINE\n8\n%s\n66\n1\n70\n%d\n10\n0\n20\n0\n30\n0\n", layer, closed);
    for (int i = 0; i < count; i++)
        g_string_append_printf(out, "0\nVERTEX\n8\n%s\n10\n%s\n20\n%s\n", layer,
                               millimetres(points[i].x).text, millimetres(height - points[i].y).text);
    g_string_append_printf(out, "0\nSEQEND\n8\n%s\n", layer);
}

static void append_dxf_layer(GString *out, const char *layer, const PnpPath *path, double height)
{
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(path, FLATNESS, &flat);
    for (int i = 0, first = 0, end = 0; i < flat.verb_count; i++) {
        end += pnp_verb_points(flat.verbs[i]);
        if (!ends_figure(&flat, i))
            continue;
        append_polyline(out, layer, flat.points + first, end - first, flat.verbs[i] == PNP_CLOSE, height);
        first = end;
    }
}

char *pnp_cut_to_dxf(const PnpCutSheet *sheet, PnpCutColors colors)
{
    int cut_color = to_color_number(colors.cut), fold_color = to_color_number(colors.fold);
    GString *out = g_string_new("999\npnpgen\n");
    g_string_append_printf(out,
                           "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n"
                           "9\n$LIMMIN\n10\n0\n20\n0\n9\n$LIMMAX\n10\n%s\n20\n%s\n0\nENDSEC\n",
                           millimetres(sheet->size.width).text, millimetres(sheet->size.height).text);
    g_string_append_printf(out,
                           "0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1\n"
                           "0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid\n72\n65\n73\n0\n40\n0\n0\nENDTAB\n"
                           "0\nTABLE\n2\nLAYER\n70\n3\n"
                           "0\nLAYER\n2\nCUT\n70\n0\n62\n%d\n6\nCONTINUOUS\n"
                           "0\nLAYER\n2\nFOLD\n70\n0\n62\n%d\n6\nCONTINUOUS\n"
                           "0\nLAYER\n2\nPAGE\n70\n0\n62\n%d\n6\nCONTINUOUS\n0\nENDTAB\n0\nENDSEC\n",
                           cut_color, fold_color, find_page_color(cut_color, fold_color));

    /* Some software scales and centres whatever is drawn, so the drawing is as large as the sheet. */
    g_auto(PnpPath) page = {0};
    pnp_path_rect(&page, pnp_rect_of_size(sheet->size), 0);
    g_string_append(out, "0\nSECTION\n2\nENTITIES\n");
    append_dxf_layer(out, "PAGE", &page, sheet->size.height);
    append_dxf_layer(out, "FOLD", &sheet->folds, sheet->size.height);
    append_dxf_layer(out, "CUT", &sheet->cuts, sheet->size.height);
    g_string_append(out, "0\nENDSEC\n0\nEOF\n");
    return g_string_free(out, FALSE);
}
