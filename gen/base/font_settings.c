/* Chooses and reads Fontconfig's settings. */
#include "base/font_settings.h"

#include "base/environment.h"
#include "base/sanitizers.h"
#include "platform/desktop.h"
#include "platform/threads.h"

static gboolean system_has_settings(FcConfig *empty)
{
    FcChar8 *file = FcConfigGetFilename(empty, NULL);
    gboolean found = file != NULL;
    if (found)
        FcStrFree(file);
    return found;
}

static void append_folder(GString *xml, const char *tag, const char *folder)
{
    if (!g_utf8_validate(folder, -1, NULL))
        return;

    g_autofree char *element = g_markup_printf_escaped("<%s>%s</%s>", tag, folder, tag);
    g_string_append(xml, element);
}

static void add_folders(FcConfig *config)
{
    g_autoptr(GString) xml = g_string_new("<fontconfig>");
    g_auto(GStrv) folders = pnp_desktop_font_folders();
    for (char **folder = folders; *folder != NULL; folder++)
        append_folder(xml, "dir", *folder);

    /* Not the system's cache, whose Fontconfig may be of another version. */
    g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), "pnpgen", "fontconfig", NULL);
    append_folder(xml, "cachedir", cache);
    g_string_append(xml, "</fontconfig>");
    FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)xml->str, FcFalse);
}

static FcConfig *load(void)
{
    FcConfig *config = FcConfigCreate();
    if (system_has_settings(config)) {
        FcConfigDestroy(config);
        return FcInitLoadConfigAndFonts();
    }

    g_autofree char *own = pnp_bundled_path("templates/fontconfig/fonts.conf");
    g_autofree char *rules = pnp_bundled_path("templates/fontconfig/conf.d"); /* only the bundle has it */
    add_folders(config);
    FcConfigParseAndLoad(config, (const FcChar8 *)own, FcFalse);
    FcConfigParseAndLoad(config, (const FcChar8 *)rules, FcFalse);
    FcConfigBuildFonts(config);
    return config;
}

FcConfig *pnp_font_settings_load(void)
{
    pnp_expect_library_leak(TRUE);
    FcConfig *config = load();
    pnp_expect_library_leak(FALSE);
    return config;
}

static void set_default(void)
{
    FcConfig *config = pnp_font_settings_load();
    FcConfigSetCurrent(config);
    FcConfigDestroy(config);
}

void pnp_font_settings_prepare_default(void)
{
    static PnpOnce once = PNP_ONCE_INIT;
    pnp_once(&once, set_default);
}
