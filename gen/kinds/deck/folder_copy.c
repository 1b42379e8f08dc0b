/* Writes the deck of a folder of pictures for a user to keep and edit: a short definition, and a table with a
 * row for each card. It prints what the folder itself does. */
#include "base/length.h"
#include "data/yaml/quote.h"
#include "formula/template.h"
#include "kinds/deck/deck.h"
#include "kinds/deck/folder.h"

#include <string.h>

/* The keys of a side's element that may differ from picture to picture. */
enum { IMAGE, ROTATE, WIDTH, HEIGHT, EXTEND, KEYS };
static const char *const key_names[] = {"image", "rotate", "width", "height", "extend"};

typedef struct {
    const PnpFolder *folder;
    const char *way;
    GString *yaml;
    GString *header;
    GPtrArray *rows; /* a GString for each front */
} Writer;

static void add_cell(GString *row, const char *text)
{
    if (row->len > 0)
        g_string_append_c(row, ',');
    g_autoptr(GString) quoted = g_string_new(text);
    g_string_replace(quoted, "\"", "\"\"", 0);
    gboolean is_plain = strpbrk(text, "\",;|\t\r\n") == NULL && (row->len > 0 || text[0] != '\0');
    g_string_append_printf(row, is_plain ? "%s" : "\"%s\"", quoted->str);
}

/* Returns: (nullable). */
static const PnpFolderFace *get_face(const Writer *writer, guint row, PnpSide side)
{
    const PnpFolderFace *front = writer->folder->fronts->pdata[row];
    return side == PNP_FRONT ? front : front->back;
}

/* So that it follows the card's size, should the user change that. */
static char *write_side_length(double rim)
{
    return rim > 0 ? g_strdup_printf("100%% + %s", pnp_mm(2 * rim).text) : g_strdup("100%");
}

static char *find_value(const Writer *writer, const PnpFolderFace *face, PnpSide side, int key)
{
    PnpSize size = pnp_folder_get_picture_size(writer->folder, face->fit);
    switch (key) {
    case IMAGE:
        /* A cell loses the spaces that it starts with. */
        return g_strconcat(g_unichar_isspace(g_utf8_get_char_validated(face->file, -1)) ? "./" : "",
                           face->file, NULL);
    case ROTATE:
        return g_strdup_printf("%d", face->fit.turned ? pnp_folder_get_turn(side) : 0);
    case WIDTH:
        return face->fit.turned ? g_strdup(pnp_mm(size.height).text) : write_side_length(face->fit.rim.x);
    case HEIGHT:
        return face->fit.turned ? g_strdup(pnp_mm(size.width).text) : write_side_length(face->fit.rim.y);
    default:
        return g_strdup(pnp_folder_choose_extend(face->fit));
    }
}

/* Returns: (nullable): the value that all of a side's pictures have. */
static char *find_common_value(const Writer *writer, PnpSide side, int key)
{
    g_autofree char *common = NULL;
    for (guint row = 0; row < writer->rows->len; row++) {
        const PnpFolderFace *face = get_face(writer, row, side);
        g_autofree char *value = face != NULL ? find_value(writer, face, side, key) : NULL;
        if (value != NULL && common != NULL && !g_str_equal(value, common))
            return NULL;
        if (common == NULL)
            common = g_steal_pointer(&value);
    }
    return g_steal_pointer(&common);
}

static void add_column(const Writer *writer, const char *name, PnpSide side, int key)
{
    add_cell(writer->header, name);
    for (guint row = 0; row < writer->rows->len; row++) {
        const PnpFolderFace *face = get_face(writer, row, side);
        g_autofree char *value = face != NULL ? find_value(writer, face, side, key) : g_strdup("");
        add_cell(writer->rows->pdata[row], value);
    }
}

static void write_key(const Writer *writer, const char *name, PnpSide side, int key)
{
    g_autofree char *common = find_common_value(writer, side, key);
    if (common == NULL) {
        g_autofree char *column = g_strdup_printf("%s-%s", name, key_names[key]);
        add_column(writer, column, side, key);
        g_string_append_printf(writer->yaml, "    %s: \"{{%s}}\"\n", key_names[key], column);
    } else if (key != ROTATE || !g_str_equal(common, "0")) {
        g_string_append_printf(writer->yaml, "    %s: %s\n", key_names[key], common);
    }
}

static void write_side(const Writer *writer, const char *name, PnpSide side)
{
    guint count = 0;
    for (guint row = 0; row < writer->rows->len; row++)
        count += get_face(writer, row, side) != NULL ? 1 : 0;
    if (count == 0)
        return;

    g_autofree char *way = pnp_template_escape(writer->way);
    g_autofree char *path = g_strdup_printf("%s{{%s}}", way, name);
    g_autofree char *quoted = pnp_yaml_quote(path);
    add_column(writer, name, side, IMAGE);
    g_string_append_printf(writer->yaml, "\n%s:\n  - image: %s\n", name, quoted);
    if (count < writer->rows->len)
        g_string_append_printf(writer->yaml, "    if: {%s: \"!=\"}\n", name);

    g_string_append_printf(writer->yaml, "    fit: %s\n", writer->folder->all_fit ? "cover" : "contain");
    g_autofree char *width = find_common_value(writer, side, WIDTH),
                    *height = find_common_value(writer, side, HEIGHT);
    gboolean ends_at_cut = g_strcmp0(width, "100%") == 0 && g_strcmp0(height, "100%") == 0;
    if (ends_at_cut)
        g_string_append(writer->yaml, "    box: trim\n");
    for (int key = ends_at_cut ? EXTEND : ROTATE; key < KEYS; key++)
        write_key(writer, name, side, key);
}

static void write_head(const Writer *writer)
{
    PnpFolderCard card = writer->folder->card;
    g_autofree char *absolute = g_canonicalize_filename(writer->folder->path, NULL);
    g_autofree char *name = g_filename_display_basename(absolute);
    g_autofree char *escaped = pnp_template_escape(name);
    g_autofree char *quoted = pnp_yaml_quote(escaped);

    g_string_append_printf(writer->yaml, "pnpgen: 1\nkind: deck\nname: %s\nsize: [%s, %s]\nbleed: %s\n",
                           quoted, pnp_mm(card.size.width).text, pnp_mm(card.size.height).text,
                           pnp_number_text(card.bleed / PNP_MM, 3).text);
    if (card.bleed < PNP_LEAST_PRESS_BLEED)
        g_string_append_printf(writer->yaml, "spare-bleed: %s # made by `extend`, with --gap and for shops\n",
                               pnp_mm(PNP_MADE_BLEED).text);
    g_string_append(writer->yaml,
                    "data: " PNP_FOLDER_TABLE " # its count column says how many copies to print\n");
}

/* The deck would report these when it is built. */
static void check_pictures(const PnpFolder *folder, const GPtrArray *faces)
{
    for (guint i = 0; i < faces->len; i++) {
        const PnpFolderFace *face = faces->pdata[i];
        g_autofree char *path = g_build_filename(folder->path, face->file, NULL);
        if (pnp_folder_load_art(folder, face->file) == NULL)
            pnp_art_load(folder->context->art, path, folder->place);
    }
}

static void free_row(gpointer row)
{
    g_string_free(row, TRUE);
}

char *pnp_picture_deck_copy(const PnpLoad *load, const char *path, const char *way, char **table,
                            PnpPlace place)
{
    g_auto(PnpFolder) folder = {0};
    if (!pnp_folder_read(&folder, load, path, place))
        return NULL;

    check_pictures(&folder, folder.fronts);
    check_pictures(&folder, folder.backs);
    if (strchr(way, '\\') != NULL)
        pnp_warning(
            folder.place, "missing-picture", "rename the folder",
            "the deck will not find its pictures: a definition reads the backslash in '%s' as a slash", way);

    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(free_row);
    for (guint i = 0; i < folder.fronts->len; i++) {
        const PnpFolderFace *front = folder.fronts->pdata[i];
        g_ptr_array_add(rows, g_string_new(NULL));
        add_cell(rows->pdata[i], front->name);
        g_string_append_printf(rows->pdata[i], ",%d", front->copies);
    }

    Writer writer = {&folder, way, g_string_new(NULL), g_string_new("name,count"), rows};
    write_head(&writer);
    write_side(&writer, "front", PNP_FRONT);
    write_side(&writer, "back", PNP_BACK);

    for (guint i = 0; i < rows->len; i++)
        g_string_append_printf(writer.header, "\n%s", ((GString *)rows->pdata[i])->str);
    *table = g_string_free(g_string_append_c(writer.header, '\n'), FALSE);
    return g_string_free(writer.yaml, FALSE);
}
