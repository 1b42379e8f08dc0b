/* Walks the paints of a COLR glyph, and writes them as SVG, which can say nearly all of it. */
#include "text/font/colr_reader.h"

/* Paints refer to each other, and so can go round in circles or multiply. */
#define MOST_DEPTH 64
#define MOST_STEPS 20000
#define MOST_BYTES (16 << 20)

/* The places of the header's offsets. */
enum { GLYPHS_AT = 14, LAYERS_AT = 18, CLIPS_AT = 22 };

typedef enum {
    CLEAR,
    SOURCE,
    BACKDROP,
    SOURCE_OVER,
    BACKDROP_OVER,
    SOURCE_IN,
    BACKDROP_IN,
    SOURCE_OUT,
    BACKDROP_OUT,
    SOURCE_ATOP,
    BACKDROP_ATOP,
    EITHER,
    PLUS,
    FIRST_BLEND
} Mode;

static const char *const blends[] = {"screen",     "overlay",    "darken",     "lighten",    "color-dodge",
                                     "color-burn", "hard-light", "soft-light", "difference", "exclusion",
                                     "multiply",   "hue",        "saturation", "color",      "luminosity"};

static void write_paint(PnpColrReader *reader, gsize paint, PnpColrState state);

/* Returns 0 where the table has no such list. */
static gsize find_list(PnpColrReader *reader, gsize field)
{
    if (reader->size < CLIPS_AT + 4 || pnp_colr_unsigned(reader, 0, 2) != 1)
        return 0;
    return pnp_colr_unsigned(reader, field, 4);
}

/* Returns 0 for a glyph without paints. */
static gsize find_first_paint(PnpColrReader *reader, guint32 glyph)
{
    gsize list = find_list(reader, GLYPHS_AT);
    gsize low = 0, high = list != 0 ? pnp_colr_unsigned(reader, list, 4) : 0;
    while (low < high) {
        gsize middle = (low + high) / 2, record = list + 4 + middle * 6;
        guint32 found = pnp_colr_unsigned(reader, record, 2);
        if (found == glyph)
            return list + pnp_colr_unsigned(reader, record + 2, 4);
        if (found < glyph && record < reader->size)
            low = middle + 1;
        else
            high = middle;
    }
    return 0;
}

/* Leaves @box empty for a glyph without one. */
static void find_clip_box(PnpColrReader *reader, guint32 glyph, PnpPath *box)
{
    gsize list = find_list(reader, CLIPS_AT);
    gsize count = list != 0 ? pnp_colr_unsigned(reader, list + 1, 4) : 0;
    for (gsize i = 0, record = list + 5; i < count && record < reader->size; i++, record += 7) {
        if (glyph < pnp_colr_unsigned(reader, record, 2) || glyph > pnp_colr_unsigned(reader, record + 2, 2))
            continue;

        gsize at = list + pnp_colr_unsigned(reader, record + 4, 3);
        PnpPoint least = pnp_colr_point(reader, at + 1), most = pnp_colr_point(reader, at + 5);
        pnp_path_rect(box, (PnpRect){least.x, least.y, most.x - least.x, most.y - least.y}, 0);
        return;
    }
}

/* @shape is in the paint's coordinates. */
static void write_within(PnpColrReader *reader, gsize paint, PnpPath *shape, PnpColrState state)
{
    const PnpPath *outer = state.shape;
    if (outer != NULL) {
        g_string_append_printf(reader->out, "<clipPath id='p%d'>", ++reader->ids);
        pnp_colr_begin_path(reader, outer);
        g_string_append_printf(reader->out, "/></clipPath><g clip-path='url(#p%d)'>", reader->ids);
    }

    pnp_path_transform(shape, state.matrix);
    state.shape = shape;
    write_paint(reader, paint, state);
    if (outer != NULL)
        g_string_append(reader->out, "</g>");
}

static void write_outline(PnpColrReader *reader, gsize paint, PnpColrState state)
{
    g_auto(PnpPath) outline = {0};
    pnp_font_append_glyph(reader->font, pnp_colr_unsigned(reader, paint + 4, 2), reader->font->units_per_em,
                          (PnpPoint){0, 0}, &outline);
    pnp_path_transform(&outline, pnp_matrix_scale(1, -1));
    if (outline.verb_count > 0)
        write_within(reader, pnp_colr_follow(reader, paint, 1), &outline, state);
}

static void write_glyph(PnpColrReader *reader, guint32 glyph, PnpColrState state)
{
    gsize paint = find_first_paint(reader, glyph);
    g_auto(PnpPath) box = {0};
    find_clip_box(reader, glyph, &box);

    if (paint == 0)
        reader->loss = PNP_COLR_DAMAGED;
    else if (box.verb_count > 0)
        write_within(reader, paint, &box, state);
    else
        write_paint(reader, paint, state);
}

static void write_layers(PnpColrReader *reader, gsize paint, PnpColrState state)
{
    gsize list = find_list(reader, LAYERS_AT);
    gsize count = pnp_colr_unsigned(reader, paint + 1, 1), first = pnp_colr_unsigned(reader, paint + 2, 4);
    if (list == 0 || first + count > pnp_colr_unsigned(reader, list, 4)) {
        reader->loss = PNP_COLR_DAMAGED;
        return;
    }

    for (gsize i = first; i < first + count; i++)
        write_paint(reader, list + pnp_colr_unsigned(reader, list + 4 + 4 * i, 4), state);
}

static PnpMatrix read_matrix(PnpColrReader *reader, gsize at)
{
    double values[6];
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
        values[i] = (gint32)pnp_colr_unsigned(reader, at + 4 * i, 4) / 65536.0;
    return (PnpMatrix){values[0], values[1], values[2], values[3], values[4], values[5]};
}

/* Scaling, turning and skewing. Angles count in half turns. */
static PnpMatrix read_distortion(PnpColrReader *reader, gsize paint, guint format)
{
    guint sort = format & ~3U;
    gboolean has_two = sort == PNP_PAINT_SCALE || sort == PNP_PAINT_SKEW;
    double x = pnp_colr_fraction(reader, paint + 4), y = has_two ? pnp_colr_fraction(reader, paint + 6) : x;

    PnpMatrix matrix = pnp_matrix_scale(x, y);
    if (sort == PNP_PAINT_ROTATE)
        matrix = pnp_matrix_rotate(x * 180, (PnpPoint){0, 0});
    else if (sort == PNP_PAINT_SKEW)
        matrix = (PnpMatrix){1, tan(y * G_PI), -tan(x * G_PI), 1, 0, 0};
    if (format - sort < 2)
        return matrix;

    PnpPoint center = pnp_colr_point(reader, paint + (has_two ? 8 : 6));
    matrix = pnp_matrix_then(pnp_matrix_translate(-center.x, -center.y), matrix);
    return pnp_matrix_then(matrix, pnp_matrix_translate(center.x, center.y));
}

static PnpMatrix read_transform(PnpColrReader *reader, gsize paint, guint format)
{
    if (format < PNP_PAINT_TRANSLATE)
        return read_matrix(reader, pnp_colr_follow(reader, paint, 4));
    if (format >= PNP_PAINT_SCALE)
        return read_distortion(reader, paint, format);

    PnpPoint by = pnp_colr_point(reader, paint + 4);
    return pnp_matrix_translate(by.x, by.y);
}

/* Writes @paint where @mask paints, or where it does not. */
static void write_masked(PnpColrReader *reader, gsize paint, gsize mask, gboolean inside, PnpColrState state)
{
    if (inside && (pnp_colr_unsigned(reader, mask, 1) & ~1U) == PNP_PAINT_SOLID) {
        /* This is how a group gets an opacity, and needs no bitmap. */
        g_string_append(reader->out, "<g");
        pnp_colr_write_number(reader, "opacity", pnp_colr_read_alpha(reader, mask));
        g_string_append(reader->out, ">");
    } else {
        int id = ++reader->ids;
        g_string_append_printf(reader->out, "<mask id='p%d'>", id);
        if (!inside) {
            pnp_colr_begin_path(reader, NULL);
            g_string_append(reader->out, " fill='white'/>");
        }

        PnpColrState stencil = state;
        stencil.stencil = inside ? "white" : "black";
        write_paint(reader, mask, stencil);
        g_string_append_printf(reader->out, "</mask><g mask='url(#p%d)'>", id);
    }

    write_paint(reader, paint, state);
    g_string_append(reader->out, "</g>");
}

static void write_blended(PnpColrReader *reader, gsize source, gsize backdrop, guint mode, PnpColrState state)
{
    const char *blend = "normal";
    if (mode < FIRST_BLEND || mode >= FIRST_BLEND + G_N_ELEMENTS(blends))
        reader->loss = "two of its layers are stacked, where they should be mixed";
    else if (state.stencil == NULL)
        blend = blends[mode - FIRST_BLEND];

    g_string_append(reader->out, "<g style='isolation:isolate'>");
    write_paint(reader, backdrop, state);
    g_string_append_printf(reader->out, "<g style='mix-blend-mode:%s'>", blend);
    write_paint(reader, source, state);
    g_string_append(reader->out, "</g></g>");
}

static void write_composite(PnpColrReader *reader, gsize paint, PnpColrState state)
{
    gsize source = pnp_colr_follow(reader, paint, 1), backdrop = pnp_colr_follow(reader, paint, 5);
    guint mode = pnp_colr_unsigned(reader, paint + 4, 1);

    /* Each mode of the backdrop is the one before it, with the roles changed. */
    if (mode >= BACKDROP && mode <= BACKDROP_ATOP && mode % 2 == 0) {
        gsize other = source;
        source = backdrop;
        backdrop = other;
        mode--;
    }

    if (mode == SOURCE_OVER || mode == SOURCE_ATOP)
        write_paint(reader, backdrop, state);
    if (mode == EITHER)
        write_masked(reader, backdrop, source, FALSE, state);

    if (mode == SOURCE || mode == SOURCE_OVER)
        write_paint(reader, source, state);
    else if (mode >= PLUS)
        write_blended(reader, source, backdrop, mode, state);
    else if (mode != CLEAR)
        write_masked(reader, source, backdrop, mode == SOURCE_IN || mode == SOURCE_ATOP, state);
}

static void write_paint(PnpColrReader *reader, gsize paint, PnpColrState state)
{
    state.depth++;
    reader->steps++;
    if (state.depth > MOST_DEPTH || reader->steps > MOST_STEPS || reader->out->len > MOST_BYTES) {
        reader->loss = "its drawing is too intricate";
        return;
    }

    guint format = pnp_colr_unsigned(reader, paint, 1);
    if (format < PNP_PAINT_LAYERS || format > PNP_PAINT_COMPOSITE) {
        reader->loss = PNP_COLR_DAMAGED;
    } else if (format == PNP_PAINT_LAYERS) {
        write_layers(reader, paint, state);
    } else if (format < PNP_PAINT_OUTLINE) {
        pnp_colr_write_fill(reader, paint, &state);
    } else if (format == PNP_PAINT_OUTLINE) {
        write_outline(reader, paint, state);
    } else if (format == PNP_PAINT_OTHER_GLYPH) {
        write_glyph(reader, pnp_colr_unsigned(reader, paint + 1, 2), state);
    } else if (format < PNP_PAINT_COMPOSITE) {
        state.matrix = pnp_matrix_then(read_transform(reader, paint, format), state.matrix);
        write_paint(reader, pnp_colr_follow(reader, paint, 1), state);
    } else {
        write_composite(reader, paint, state);
    }
}

static hb_blob_t *open_table(hb_face_t *tables, PnpColrReader *reader)
{
    hb_blob_t *blob = hb_face_reference_table(tables, HB_TAG('C', 'O', 'L', 'R'));
    unsigned size = 0;
    reader->table = (const guint8 *)hb_blob_get_data(blob, &size);
    reader->size = size;
    return blob;
}

gboolean pnp_colr_has_paints(hb_face_t *tables)
{
    PnpColrReader reader = {0};
    hb_blob_t *blob = open_table(tables, &reader);
    gboolean has_paints = find_list(&reader, GLYPHS_AT) != 0;
    hb_blob_destroy(blob);
    return has_paints;
}

char *pnp_colr_to_svg(const PnpFont *font, guint32 glyph, const char **loss)
{
    PnpColrReader reader = {.font = font};
    hb_blob_t *blob = open_table(hb_font_get_face(font->font), &reader);
    if (find_first_paint(&reader, glyph) != 0) {
        reader.out = g_string_new(NULL);
        write_glyph(&reader, glyph, (PnpColrState){.matrix = pnp_matrix_scale(1, -1)});
    }
    hb_blob_destroy(blob);

    *loss = reader.loss;
    return reader.out != NULL ? g_string_free(reader.out, FALSE) : NULL;
}
