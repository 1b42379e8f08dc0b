/* Writes the shapes, colours and gradients of a COLR glyph as SVG. */
#include "art/svg/svg.h"
#include "text/font/colr_reader.h"

#include <hb-ot.h>

#define TEXT_COLOR_INDEX 0xffff
#define FAR_EMS 20

typedef struct {
    double offset;
    PnpColor color;
} Stop;

gboolean pnp_palette_find_color(hb_face_t *tables, unsigned index, PnpColor *color)
{
    hb_color_t entry = 0;
    unsigned count = 1;
    hb_ot_color_palette_get_colors(tables, 0, index, &count, &entry);
    if (index == TEXT_COLOR_INDEX || count == 0) {
        *color = pnp_color_hex(PNP_SVG_INK);
        return index == TEXT_COLOR_INDEX;
    }

    *color = pnp_color_hex(hb_color_get_red(entry) << 16 | hb_color_get_green(entry) << 8 |
                           hb_color_get_blue(entry));
    color->alpha = (float)hb_color_get_alpha(entry) / 255;
    return TRUE;
}

static void append_number(GString *out, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, g_ascii_formatd(text, sizeof text, "%.7g", number));
}

static void append_pair(GString *out, double first, double second)
{
    g_string_append_c(out, ' ');
    append_number(out, first);
    g_string_append_c(out, ' ');
    append_number(out, second);
}

void pnp_colr_write_number(PnpColrReader *reader, const char *attribute, double number)
{
    g_string_append_printf(reader->out, " %s='", attribute);
    append_number(reader->out, number);
    g_string_append_c(reader->out, '\'');
}

void pnp_colr_begin_path(PnpColrReader *reader, const PnpPath *shape)
{
    static const char letters[] = {[PNP_MOVE] = 'M', [PNP_LINE] = 'L', [PNP_CURVE] = 'C', [PNP_CLOSE] = 'Z'};
    g_auto(PnpPath) everything = {0};
    if (shape == NULL) {
        pnp_path_rect(&everything, pnp_rect_grow((PnpRect){0}, FAR_EMS * reader->font->units_per_em), 0);
        shape = &everything;
    }

    g_string_append(reader->out, "<path d='");
    const PnpPoint *point = shape->points;
    for (int i = 0; i < shape->verb_count; i++) {
        g_string_append_c(reader->out, letters[shape->verbs[i]]);
        for (int left = pnp_verb_points(shape->verbs[i]); left > 0; left--, point++)
            append_pair(reader->out, point->x, point->y);
    }
    g_string_append_c(reader->out, '\'');
}

/* An index in the palette, and an alpha. */
static PnpColor read_color(PnpColrReader *reader, gsize at)
{
    PnpColor color;
    if (!pnp_palette_find_color(hb_font_get_face(reader->font->font), pnp_colr_unsigned(reader, at, 2),
                                &color))
        reader->loss = PNP_LOST_COLOR;

    double alpha = pnp_colr_fraction(reader, at + 2);
    color.alpha *= (float)CLAMP(alpha, 0, 1);
    return color;
}

double pnp_colr_read_alpha(PnpColrReader *reader, gsize paint)
{
    return read_color(reader, paint + 1).alpha;
}

static void write_color(PnpColrReader *reader, const char *attribute, PnpColor color,
                        const PnpColrState *state)
{
    guint32 rgb = pnp_color_to_hex(color);
    if (state->stencil != NULL)
        g_string_append_printf(reader->out, " %s='%s'", attribute, state->stencil);
    else if (rgb == PNP_SVG_INK)
        g_string_append_printf(reader->out, " %s='currentColor'", attribute);
    else
        g_string_append_printf(reader->out, " %s='#%06x'", attribute, rgb);
}

static void write_flat(PnpColrReader *reader, PnpColor color, const PnpColrState *state)
{
    pnp_colr_begin_path(reader, state->shape);
    write_color(reader, "fill", color, state);
    pnp_colr_write_number(reader, "fill-opacity", color.alpha);
    g_string_append(reader->out, "/>");
}

static int compare_stops(gconstpointer a, gconstpointer b)
{
    return pnp_compare_numbers(((const Stop *)a)->offset, ((const Stop *)b)->offset);
}

/* In rising order. They may lie before 0 and beyond 1. */
static GArray *read_stops(PnpColrReader *reader, gsize line, gboolean has_deltas)
{
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    guint count = pnp_colr_unsigned(reader, line + 1, 2);
    gsize step = has_deltas ? 10 : 6;

    for (gsize at = line + 3; stops->len < count && at < reader->size; at += step) {
        Stop stop = {pnp_colr_fraction(reader, at), read_color(reader, at + 2)};
        g_array_append_val(stops, stop);
    }
    reader->steps += (int)stops->len;
    g_array_sort(stops, compare_stops);
    return stops;
}

static void write_point(PnpColrReader *reader, const char *x, const char *y, PnpPoint point)
{
    pnp_colr_write_number(reader, x, point.x);
    pnp_colr_write_number(reader, y, point.y);
}

/* These begin a gradient's element, from the offset @first to @last. */

/* The third point gives the direction in which the colour stays the same. */
static void begin_linear(PnpColrReader *reader, gsize paint, double first, double last)
{
    PnpPoint from = pnp_colr_point(reader, paint + 4), to = pnp_colr_point(reader, paint + 8);
    PnpPoint third = pnp_colr_point(reader, paint + 12), along = {third.x - from.x, third.y - from.y};
    double square = along.x * along.x + along.y * along.y;
    if (square > 0) {
        double share = ((to.x - from.x) * along.x + (to.y - from.y) * along.y) / square;
        to = (PnpPoint){to.x - share * along.x, to.y - share * along.y};
    }

    g_string_append(reader->out, "<linearGradient");
    write_point(reader, "x1", "y1", pnp_point_between(from, to, first));
    write_point(reader, "x2", "y2", pnp_point_between(from, to, last));
}

static void begin_radial(PnpColrReader *reader, gsize paint, double first, double last)
{
    PnpPoint from = pnp_colr_point(reader, paint + 4), to = pnp_colr_point(reader, paint + 10);
    double radius = pnp_colr_unsigned(reader, paint + 8, 2);
    double growth = pnp_colr_unsigned(reader, paint + 14, 2) - radius;
    if (radius + growth * first < 0 || radius + growth * last <= 0)
        reader->loss = "a gradient that shrinks to nothing is printed only roughly";

    g_string_append(reader->out, "<radialGradient");
    write_point(reader, "fx", "fy", pnp_point_between(from, to, first));
    write_point(reader, "cx", "cy", pnp_point_between(from, to, last));
    pnp_colr_write_number(reader, "fr", fmax(radius + growth * first, 0));
    pnp_colr_write_number(reader, "r", fmax(radius + growth * last, 1));
}

static void write_placing(PnpColrReader *reader, gsize line, PnpMatrix matrix)
{
    static const char *const spreads[] = {"pad", "repeat", "reflect"};
    guint spread = pnp_colr_unsigned(reader, line, 1);

    g_string_append_printf(reader->out,
                           " spreadMethod='%s' gradientUnits='userSpaceOnUse' gradientTransform='matrix(",
                           spreads[spread < G_N_ELEMENTS(spreads) ? spread : 0]);
    append_pair(reader->out, matrix.xx, matrix.yx);
    append_pair(reader->out, matrix.xy, matrix.yy);
    append_pair(reader->out, matrix.x0, matrix.y0);
    g_string_append(reader->out, ")'");
}

static void write_gradient(PnpColrReader *reader, gsize paint, const GArray *all, const PnpColrState *state)
{
    const Stop *stops = (const Stop *)all->data;
    double first = stops[0].offset, last = stops[all->len - 1].offset;
    if (first == last)
        last += 1e-3; /* a hard edge */

    gboolean is_linear = pnp_colr_unsigned(reader, paint, 1) < PNP_PAINT_RADIAL;
    if (is_linear)
        begin_linear(reader, paint, first, last);
    else
        begin_radial(reader, paint, first, last);
    write_placing(reader, pnp_colr_follow(reader, paint, 1), state->matrix);
    g_string_append_printf(reader->out, " id='p%d'>", ++reader->ids);

    for (guint i = 0; i < all->len; i++) {
        g_string_append(reader->out, "<stop");
        pnp_colr_write_number(reader, "offset", (stops[i].offset - first) / (last - first));
        write_color(reader, "stop-color", stops[i].color, state);
        pnp_colr_write_number(reader, "stop-opacity", stops[i].color.alpha);
        g_string_append(reader->out, "/>");
    }
    g_string_append(reader->out, is_linear ? "</linearGradient>" : "</radialGradient>");

    pnp_colr_begin_path(reader, state->shape);
    g_string_append_printf(reader->out, " fill='url(#p%d)'/>", reader->ids);
}

void pnp_colr_write_fill(PnpColrReader *reader, gsize paint, const PnpColrState *state)
{
    guint format = pnp_colr_unsigned(reader, paint, 1);
    if (format < PNP_PAINT_LINEAR) {
        write_flat(reader, read_color(reader, paint + 1), state);
        return;
    }

    g_autoptr(GArray) stops = read_stops(reader, pnp_colr_follow(reader, paint, 1), format % 2 == 1);
    if (stops->len == 0)
        return;

    if (format < PNP_PAINT_SWEEP) {
        write_gradient(reader, paint, stops, state);
    } else {
        reader->loss = "a gradient that sweeps round a point is printed in one colour";
        write_flat(reader, g_array_index(stops, Stop, stops->len / 2).color, state);
    }
}
