/* Finds the files of figures, also where their addresses were written for a web site. */
#include "kinds/rulebook/markdown/address.h"

#include "base/words.h"
#include "platform/paths.h"

#include <string.h>

#define LONGEST_LABEL 60
#define BASE64_MARK ";base64,"
#define SAVE_HINT "save it beside the Markdown file, and name that file"

static gboolean exists_in(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* On a site, "/art/map.png" starts from the project's root, which is taken to be the nearest folder that has
 * it. */
static char *find_file(const char *markdown, const char *file)
{
    g_autofree char *path = pnp_path_beside(markdown, file);
    if (file[0] != '/' || g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);

    g_autofree char *real = pnp_real_path(markdown);
    g_autofree char *folder = g_path_get_dirname(real);
    while (!exists_in(folder, file) && !exists_in(folder, ".git")) {
        g_autofree char *inner = folder;
        folder = g_path_get_dirname(inner);
        if (strcmp(folder, inner) == 0)
            return pnp_path_beside(markdown, file + strspn(file, "/"));
    }
    return g_build_filename(folder, file, NULL);
}

/* Those that cannot be read too, since the reader of pictures knows what to say of them. */
static gboolean is_picture(const char *path)
{
    static const char *const other_endings[] = {".gif", ".bmp", ".avif", ".heic", ".pdf", NULL};
    if (pnp_has_any_ending(path, other_endings) || pnp_art_knows_ending(path))
        return TRUE;

    const PnpFileFormat *format = pnp_picture_identify(path);
    return format != NULL && (format->family == PNP_FAMILY_PICTURE || format->family == PNP_FAMILY_ARTWORK ||
                              format->family == PNP_FAMILY_PAGES);
}

PnpAddress pnp_address_find(const char *markdown, const char *address)
{
    if (g_ascii_strncasecmp(address, "data:", strlen("data:")) == 0)
        return (PnpAddress){
            .kind = PNP_ADDRESS_DATA, .label = g_strdup("an embedded picture"), .address = address};

    PnpAddress target = {.label = g_strdup(address), .address = address};
    if (strstr(address, "://") != NULL || g_str_has_prefix(address, "//")) {
        target.kind = PNP_ADDRESS_WEB;
        return target;
    }

    /* A site may add to a picture's name, as in "map.png?raw=true" and "map.png#center". */
    const gsize lengths[] = {strlen(address), strcspn(address, "?#")};
    for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++) {
        g_autofree char *file = g_strndup(address, lengths[i]);
        g_autofree char *path = find_file(markdown, file);
        gboolean names_object = pnp_has_ending(file, ".svg") && address[lengths[i]] == '#' &&
                                !g_str_has_prefix(address + lengths[i], "#gh-");
        if (lengths[i] > 0 && is_picture(path)) {
            target.kind = PNP_ADDRESS_PICTURE;
            target.path = g_strconcat(path, names_object ? address + lengths[i] : "", NULL);
            return target;
        }
    }

    gsize length = strcspn(address, "#");
    g_autofree char *file = g_strndup(address, length);
    target.kind = length > 0 ? PNP_ADDRESS_PART : PNP_ADDRESS_NOTHING;
    target.path = find_file(markdown, file);
    target.fragment = address[length] == '#' ? address + length + 1 : "";
    return target;
}

void pnp_address_clear(PnpAddress *target)
{
    g_clear_pointer(&target->path, g_free);
    g_clear_pointer(&target->label, g_free);
}

/* As Google Docs writes its pictures. */
static const PnpArt *load_embedded(const char *address, PnpArtStore *store, PnpPlace place)
{
    const char *encoded = strstr(address, BASE64_MARK);
    gsize size = 0;
    guchar *bytes = g_base64_decode(encoded != NULL ? encoded + strlen(BASE64_MARK) : "", &size);
    g_autoptr(GBytes) file = g_bytes_new_take(bytes, size);

    const PnpFileFormat *format = pnp_sniff(bytes, size);
    if (pnp_art_reads_format(format) && !pnp_sniffed_is(format, "svg"))
        return pnp_art_load_bytes(store, file, place);

    pnp_warning(place, "missing-picture", SAVE_HINT,
                "a picture that is written into the Markdown itself has to be PNG, JPEG, WebP or TIFF");
    return NULL;
}

const PnpArt *pnp_address_load_picture(const PnpAddress *target, const PnpDefinition *definition,
                                       PnpPlace place)
{
    if (target->kind == PNP_ADDRESS_PICTURE)
        return pnp_definition_load_art(definition, target->path, FALSE, place);
    if (target->kind == PNP_ADDRESS_DATA)
        return load_embedded(target->address, definition->context->art, place);

    g_autofree char *label = pnp_shorten(target->label, LONGEST_LABEL);
    pnp_warning(place, "missing-picture", SAVE_HINT,
                "the picture '%s' is on the web, and nothing is downloaded", label);
    return NULL;
}
