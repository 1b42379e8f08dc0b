/* Opens font files through HarfBuzz, hands them to Pango's shaper, and reads their outlines. */
#include "text/font/face.h"

#include "platform/threads.h"
#include "text/font/checksums.h"
#include "text/font/pictures.h"

#include <hb-ot.h>
#include <math.h>

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape
#endif

#define HAN_CAP_HEIGHT 0.76 /* centres a face without Latin letters as its hanzi need */
#define FIRST_PICTOGRAPH 0x1f300
#define LAST_PICTOGRAPH 0x1faff

/* A PangoFont that is exactly one face at its own units. A font map would choose faces by the system's
 * settings, and round their metrics. */
typedef struct {
    PangoFont parent;
    hb_font_t *font;
} Shaper;

static GType shaper_type;
static hb_draw_funcs_t *pen_functions;

typedef struct {
    PnpPath *path;
    PnpPoint at;
    double scale;
} Pen;

static PnpPoint pen_point(const Pen *pen, float x, float y)
{
    return (PnpPoint){pen->at.x + x * pen->scale, pen->at.y - y * pen->scale};
}

static void pen_move(hb_draw_funcs_t *functions G_GNUC_UNUSED, void *pen,
                     hb_draw_state_t *state G_GNUC_UNUSED, float x, float y, void *data G_GNUC_UNUSED)
{
    PnpPoint to = pen_point(pen, x, y);
    pnp_path_move(((Pen *)pen)->path, to.x, to.y);
}

static void pen_line(hb_draw_funcs_t *functions G_GNUC_UNUSED, void *pen,
                     hb_draw_state_t *state G_GNUC_UNUSED, float x, float y, void *data G_GNUC_UNUSED)
{
    PnpPoint to = pen_point(pen, x, y);
    pnp_path_line(((Pen *)pen)->path, to.x, to.y);
}

static void pen_curve(hb_draw_funcs_t *functions G_GNUC_UNUSED, void *pen,
                      hb_draw_state_t *state G_GNUC_UNUSED, float x1, float y1, float x2, float y2, float x,
                      float y, void *data G_GNUC_UNUSED)
{
    pnp_path_curve(((Pen *)pen)->path, pen_point(pen, x1, y1), pen_point(pen, x2, y2), pen_point(pen, x, y));
}

static void pen_close(hb_draw_funcs_t *functions G_GNUC_UNUSED, void *pen,
                      hb_draw_state_t *state G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    pnp_path_close(((Pen *)pen)->path);
}

static hb_font_t *shaper_create_hb_font(PangoFont *font)
{
    return hb_font_reference(((Shaper *)font)->font);
}

static PangoFontDescription *shaper_describe(PangoFont *font G_GNUC_UNUSED)
{
    return pango_font_description_new();
}

/* Pango asks only about glyphs that the face lacks. */
static void shaper_get_glyph_extents(PangoFont *font G_GNUC_UNUSED, PangoGlyph glyph G_GNUC_UNUSED,
                                     PangoRectangle *ink, PangoRectangle *logical)
{
    if (ink != NULL)
        *ink = (PangoRectangle){0};
    if (logical != NULL)
        *logical = (PangoRectangle){0};
}

static void shaper_class_init(gpointer class, gpointer data G_GNUC_UNUSED)
{
    PangoFontClass *font_class = class;
    font_class->create_hb_font = shaper_create_hb_font;
    font_class->describe = shaper_describe;
    font_class->describe_absolute = shaper_describe;
    font_class->get_glyph_extents = shaper_get_glyph_extents;
}

static void set_up(void)
{
    shaper_type = g_type_register_static_simple(PANGO_TYPE_FONT, "PnpShaper", sizeof(PangoFontClass),
                                                shaper_class_init, sizeof(Shaper), NULL, 0);

    pen_functions = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(pen_functions, pen_move, NULL, NULL);
    hb_draw_funcs_set_line_to_func(pen_functions, pen_line, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(pen_functions, pen_curve, NULL, NULL);
    hb_draw_funcs_set_close_path_func(pen_functions, pen_close, NULL, NULL);
    hb_draw_funcs_make_immutable(pen_functions);
}

void pnp_font_append_glyph(const PnpFont *font, guint32 glyph, double size, PnpPoint at, PnpPath *path)
{
    Pen pen = {path, at, size / font->units_per_em};
    hb_font_draw_glyph(font->font, glyph, pen_functions, &pen);
}

static hb_face_t *load_face(const PnpFontFile *file)
{
    hb_blob_t *blob = file->source == NULL ? hb_blob_create_from_file(file->path)
                                           : hb_blob_create(file->source->text, file->source->length,
                                                            HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, file->index);
    hb_blob_destroy(blob);
    return face;
}

static gboolean has_table(hb_face_t *face, const char *tag)
{
    hb_blob_t *table = hb_face_reference_table(face, hb_tag_from_string(tag, 4));
    gboolean present = hb_blob_get_length(table) > 0;
    hb_blob_destroy(table);
    return present;
}

static gboolean has_outlines(hb_face_t *face)
{
    return (has_table(face, "glyf") && has_table(face, "loca")) || has_table(face, "CFF ") ||
           has_table(face, "CFF2");
}

static gboolean has_shapes(hb_face_t *face)
{
    return has_outlines(face) || hb_ot_color_has_png(face) || hb_ot_color_has_svg(face);
}

static gboolean has_needed_tables(hb_face_t *face)
{
    return has_table(face, "cmap") && has_table(face, "head") && has_table(face, "hmtx");
}

static gboolean has_characters(hb_face_t *face)
{
    hb_set_t *characters = hb_set_create();
    hb_face_collect_unicodes(face, characters);
    gboolean any = !hb_set_is_empty(characters);
    hb_set_destroy(characters);
    return any;
}

static gboolean has_colors(hb_face_t *face)
{
    return has_table(face, "COLR") || has_table(face, "SVG ") || has_table(face, "sbix") ||
           has_table(face, "CBDT");
}

/* From fsType in the OS/2 table. Where an old font sets several of the first bits, the freest counts. */
static const char *read_restriction(hb_face_t *face)
{
    enum { TYPE_AT = 8, PERMISSIONS = 0xe, RESTRICTED = 0x2, NO_SUBSETS = 0x100, ONLY_BITMAPS = 0x200 };
    hb_blob_t *table = hb_face_reference_table(face, HB_TAG('O', 'S', '/', '2'));
    unsigned size = 0;
    const guint8 *bytes = (const guint8 *)hb_blob_get_data(table, &size);
    int type = size >= TYPE_AT + 2 ? bytes[TYPE_AT] << 8 | bytes[TYPE_AT + 1] : 0;
    hb_blob_destroy(table);

    if ((type & PERMISSIONS) == RESTRICTED)
        return "embedding";
    if (type & ONLY_BITMAPS)
        return "the embedding of outlines";
    return type & NO_SUBSETS ? "the embedding of a part" : NULL;
}

static int count_fonts_in_file(hb_face_t *face)
{
    hb_blob_t *file = hb_face_reference_blob(face);
    int count = (int)hb_face_count(file);
    hb_blob_destroy(file);
    return count;
}

/* Where CFF2 outlines come without a table of varied widths, HarfBuzz 6 gives each instance widths of 0. */
static gboolean find_weight_axis(hb_face_t *face, hb_ot_var_axis_info_t *axis)
{
    return (has_table(face, "HVAR") || has_table(face, "glyf")) &&
           hb_ot_var_find_axis_info(face, HB_OT_TAG_VAR_AXIS_WEIGHT, axis);
}

static void read_style(hb_face_t *face, PnpFontFile *file)
{
    hb_font_t *font = hb_font_create(face);
    hb_ot_var_axis_info_t axis;
    gboolean variable = find_weight_axis(face, &axis);
    float weight = hb_style_get_value(font, HB_STYLE_TAG_WEIGHT);

    file->min_weight = (int)CLAMP(variable ? axis.min_value : weight, 1, 1000);
    file->max_weight = (int)CLAMP(variable ? axis.max_value : weight, file->min_weight, 1000);
    file->italic = hb_style_get_value(font, HB_STYLE_TAG_ITALIC) > 0 ||
                   hb_style_get_value(font, HB_STYLE_TAG_SLANT_ANGLE) != 0;
    hb_font_destroy(font);
}

PnpFontHealth pnp_font_file_examine(PnpFontFile *file)
{
    hb_face_t *face = load_face(file);
    PnpFontHealth health = PNP_FONT_USABLE;
    if (!pnp_font_is_whole(file->source) || hb_face_get_glyph_count(face) == 0 || !has_needed_tables(face))
        health = PNP_FONT_CORRUPT;
    else if (!has_shapes(face))
        health = PNP_FONT_WITHOUT_OUTLINES;
    else if (!has_characters(face))
        health = PNP_FONT_WITHOUT_CHARACTERS;
    else
        read_style(face, file);

    hb_face_destroy(face);
    return health;
}

static char *read_name(hb_face_t *face, hb_ot_name_id_t id)
{
    char name[128];
    unsigned size = sizeof name;
    hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, name);
    return g_strdup(size > 0 ? name : "Unnamed");
}

static double measure_cap_height(const PnpFont *font)
{
    hb_codepoint_t glyph = 0;
    hb_glyph_extents_t extents;
    if (!hb_font_get_nominal_glyph(font->font, 'H', &glyph) ||
        !hb_font_get_glyph_extents(font->font, glyph, &extents) || extents.y_bearing <= 0)
        return HAN_CAP_HEIGHT;
    return (double)extents.y_bearing / font->units_per_em;
}

static PnpFont make_font(hb_face_t *face, int weight)
{
    PnpFont font = {.font = hb_font_create(face),
                    .units_per_em = (int)hb_face_get_upem(face),
                    .family = read_name(face, HB_OT_NAME_ID_FONT_FAMILY)};
    g_autofree char *name = read_name(face, HB_OT_NAME_ID_POSTSCRIPT_NAME);
    g_strcanon(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_", '-');

    hb_ot_var_axis_info_t axis;
    font.varied = find_weight_axis(face, &axis) && axis.default_value != (float)weight;
    if (font.varied)
        hb_font_set_variations(font.font, &(hb_variation_t){HB_OT_TAG_VAR_AXIS_WEIGHT, (float)weight}, 1);
    font.name = font.varied ? g_strdup_printf("%s_%dwght", name, weight) : g_steal_pointer(&name);

    hb_font_make_immutable(font.font);
    return font;
}

static gboolean is_for_emoji(const PnpFace *face)
{
    if (face->font.pictures == NULL || pnp_face_maps(face, 'A'))
        return FALSE;

    for (gunichar character = FIRST_PICTOGRAPH; character <= LAST_PICTOGRAPH; character++)
        if (pnp_face_maps(face, character))
            return TRUE;
    return FALSE;
}

PnpFace *pnp_face_open(const PnpFontFile *file, int weight)
{
    static PnpOnce once = PNP_ONCE_INIT;
    pnp_once(&once, set_up);

    hb_face_t *tables = load_face(file);
    PnpFace *face = NULL;
    if (has_shapes(tables)) {
        face = g_new0(PnpFace, 1);
        face->font = make_font(tables, weight);
        face->origin = file->origin;
        face->bundled_name = file->family;
        face->cap_height = measure_cap_height(&face->font);
        face->colored = has_colors(tables);
        if (face->colored && pnp_tables_have_pictures(tables))
            face->font.pictures = pnp_glyph_pictures_new(&face->font);
        face->is_for_emoji = is_for_emoji(face);
        face->restriction = read_restriction(tables);
        face->fonts_in_file = count_fonts_in_file(tables);
        face->shaper = g_object_new(shaper_type, NULL);
        ((Shaper *)face->shaper)->font = face->font.font;
    }
    hb_face_destroy(tables);
    return face;
}

void pnp_face_free(PnpFace *face)
{
    if (face == NULL)
        return;

    g_object_unref(face->shaper);
    pnp_glyph_pictures_free(face->font.pictures);
    hb_font_destroy(face->font.font);
    g_free((char *)face->font.name);
    g_free((char *)face->font.family);
    g_free(face);
}

/* Free fonts often have empty glyphs for accented letters. Those of ASCII may be the parts of ligatures. */
static gboolean may_be_blank(const PnpFace *face, gunichar character)
{
    gboolean has_case = g_unichar_isupper(character) || g_unichar_islower(character);
    return face->colored || (face->origin != PNP_FONT_BUNDLED && character >= 0x80 && has_case);
}

gboolean pnp_face_maps(const PnpFace *face, gunichar character)
{
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face->font.font, character, &glyph) && glyph != 0;
}

gboolean pnp_face_has_picture(const PnpFace *face, gunichar character)
{
    hb_codepoint_t glyph = 0;
    return face->font.pictures != NULL && hb_font_get_nominal_glyph(face->font.font, character, &glyph) &&
           glyph != 0 && pnp_font_find_picture(&face->font, glyph) != NULL;
}

gboolean pnp_face_covers(const PnpFace *face, gunichar character)
{
    /* HarfBuzz makes every kind of space from the plain one. */
    gboolean space = g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR;
    if (face->is_for_emoji && (space || character < 0x80))
        return FALSE;

    hb_codepoint_t glyph = 0;
    if (!hb_font_get_nominal_glyph(face->font.font, space ? ' ' : character, &glyph) || glyph == 0)
        return FALSE;
    if (space || !may_be_blank(face, character) || pnp_face_has_picture(face, character))
        return TRUE;

    g_auto(PnpPath) outline = {0};
    pnp_font_append_glyph(&face->font, glyph, 1, (PnpPoint){0, 0}, &outline);
    return outline.verb_count > 2;
}
