/* Writes an SVG out again with each `image` as a group round a viewport, so that librsvg still places it. */
#include "art/svg/stand_ins.h"

#include "art/svg/source.h"

#include <cairo.h>
#include <expat.h>
#include <string.h>

/* A stand-in's gradient starts with this colour, which nobody would choose, and ends with its index. */
#define MARK 0xfe01fd

/* Undoes what a style sheet may say of all elements. */
#define OWN_STYLE "display:inline;opacity:1;clip-path:none;mix-blend-mode:normal;"

/* CSS that tells a stand-in from a picture: it selects by these names, or sets a size. */
#define TELLING_CSS "(?<![\\w.#/-])(image|g|svg|path|stop|width|height)(?![\\w-])"

typedef struct {
    GString *out;
    GString *css; /* of all sheets, and of the pictures' own styles */
    GPtrArray *images;
    GHashTable *numbers; /* the indices of the images, counted from 1, by address */
    int count;           /* of stand-ins */
    gboolean in_sheet, mentions_overflow, failed;
} Rewriter;

gboolean pnp_svg_needs_stand_ins(void)
{
    return cairo_version() >= CAIRO_VERSION_ENCODE(1, 17, 0);
}

/* Returns: (nullable). */
static const char *find_value(const char **attributes, const char *name)
{
    for (; *attributes != NULL; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return NULL;
}

static void append_escaped(GString *out, const char *text, gssize length)
{
    g_autofree char *escaped = g_markup_escape_text(text, length);
    g_string_append(out, escaped);
}

static void append_attribute(GString *out, const char *name, const char *value)
{
    g_string_append_printf(out, " %s=\"", name);
    append_escaped(out, value, -1);
    g_string_append_c(out, '"');
}

static gboolean is_picture(const char *name)
{
    return strcmp(pnp_svg_local_name(name), "image") == 0;
}

/* A picture becomes a group with the same prefix. */
static void append_name(GString *out, const char *name)
{
    if (is_picture(name)) {
        g_string_append_len(out, name, pnp_svg_local_name(name) - name);
        g_string_append_c(out, 'g');
    } else {
        g_string_append(out, name);
    }
}

/* Returns its index, or -1 if @address holds no picture. */
static int add_image(Rewriter *rewriter, const char *address)
{
    int number = GPOINTER_TO_INT(g_hash_table_lookup(rewriter->numbers, address));
    if (number > 0)
        return number - 1;

    g_autoptr(GBytes) file = pnp_data_uri_decode(address);
    PnpImage image;
    if (file == NULL || !pnp_image_open(&image, NULL, file, NULL))
        return -1;

    image.memory = g_steal_pointer(&file);
    g_ptr_array_add(rewriter->images, g_memdup2(&image, sizeof image));
    g_hash_table_insert(rewriter->numbers, g_strdup(address), GUINT_TO_POINTER(rewriter->images->len));
    return (int)rewriter->images->len - 1;
}

static gboolean is_stated(const char *length)
{
    return length != NULL && strstr(length, "auto") == NULL;
}

/* A viewport takes no size from what it holds, and ours always cuts off what overflows. */
static gboolean fits_viewport(const Rewriter *rewriter, const char **attributes)
{
    const char *fit = find_value(attributes, "preserveAspectRatio");
    if (fit != NULL && strstr(fit, "slice") != NULL && rewriter->mentions_overflow)
        return FALSE;
    return is_stated(find_value(attributes, "width")) && is_stated(find_value(attributes, "height"));
}

static void append_viewport(Rewriter *rewriter, const char **attributes, int index)
{
    static const char *const placing[] = {"x", "y", "width", "height", "preserveAspectRatio", NULL};
    const PnpImage *image = rewriter->images->pdata[index];
    GString *out = rewriter->out;
    rewriter->count++;

    g_string_append(out, "<svg xmlns='http://www.w3.org/2000/svg' style='" OWN_STYLE "overflow:hidden'");
    for (; *attributes != NULL; attributes += 2)
        if (g_strv_contains(placing, attributes[0]))
            append_attribute(out, attributes[0], attributes[1]);
    g_string_append_printf(out, " viewBox='0 0 %d %d'>", image->width, image->height);

    g_string_append_printf(out,
                           "<linearGradient id='pnpgen-stand-in-%d' gradientUnits='userSpaceOnUse' x2='%d'>"
                           "<stop style='stop-color:#%06x'/><stop offset='1' style='stop-color:#%06x'/>"
                           "</linearGradient>",
                           rewriter->count, image->width, MARK, (guint)index);
    g_string_append_printf(out,
                           "<path d='M0 0H%dV%dH0z' style='" OWN_STYLE
                           "fill:url(#pnpgen-stand-in-%d);fill-opacity:1;stroke:none;marker:none'/></svg>",
                           image->width, image->height, rewriter->count);
}

static void add_stand_in(Rewriter *rewriter, const char **attributes, const char **link)
{
    const char *style = find_value(attributes, "style");
    if (style != NULL)
        g_string_append_printf(rewriter->css, " %s ", style);

    /* A link that is still there leads to a picture that does not show. */
    if (link == NULL || !g_str_has_prefix(link[1], "data:"))
        return;

    int index = add_image(rewriter, link[1]);
    if (index >= 0 && fits_viewport(rewriter, attributes))
        append_viewport(rewriter, attributes, index);
    else
        rewriter->failed = TRUE;
}

static void on_start(void *data, const char *name, const char **attributes)
{
    Rewriter *rewriter = data;
    const char **link = is_picture(name) ? pnp_svg_find_link(attributes) : NULL;
    rewriter->in_sheet = strcmp(pnp_svg_local_name(name), "style") == 0;

    g_string_append_c(rewriter->out, '<');
    append_name(rewriter->out, name);
    for (const char **attribute = attributes; *attribute != NULL; attribute += 2)
        if (attribute != link)
            append_attribute(rewriter->out, attribute[0], attribute[1]);
    g_string_append_c(rewriter->out, '>');

    if (is_picture(name))
        add_stand_in(rewriter, attributes, link);
}

static void on_end(void *data, const char *name)
{
    Rewriter *rewriter = data;
    rewriter->in_sheet = FALSE;

    g_string_append(rewriter->out, "</");
    append_name(rewriter->out, name);
    g_string_append_c(rewriter->out, '>');
}

static void on_text(void *data, const char *text, int length)
{
    Rewriter *rewriter = data;
    append_escaped(rewriter->out, text, length);
    if (rewriter->in_sheet)
        g_string_append_len(rewriter->css, text, length);
}

static void on_instruction(void *data, const char *target, const char *text G_GNUC_UNUSED)
{
    Rewriter *rewriter = data;
    if (strcmp(target, "xml-stylesheet") == 0)
        rewriter->failed = TRUE;
}

static gboolean rewrite(Rewriter *rewriter, const char *text, gsize size)
{
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, rewriter);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetProcessingInstructionHandler(parser, on_instruction);

    gboolean parsed = XML_Parse(parser, text, (int)size, TRUE) == XML_STATUS_OK;
    XML_ParserFree(parser);
    return parsed && !rewriter->failed;
}

GBytes *pnp_svg_with_stand_ins(GBytes *source, GPtrArray *images)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(source, &size);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GString) css = g_string_new(NULL);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Rewriter rewriter = {out, css, images, numbers,
                         .mentions_overflow = g_strstr_len(text, (gssize)size, "overflow") != NULL};

    if (!rewrite(&rewriter, text, size) || g_regex_match_simple(TELLING_CSS, css->str, G_REGEX_CASELESS, 0))
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&out));
}

const PnpImage *pnp_svg_find_stood_in(const PnpGradient *gradient, const GPtrArray *images)
{
    if (gradient->stop_count != 2 || pnp_color_to_hex(gradient->stops[0].color) != MARK)
        return NULL;

    guint32 index = pnp_color_to_hex(gradient->stops[1].color);
    return index < images->len ? images->pdata[index] : NULL;
}
