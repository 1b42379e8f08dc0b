/* Saves, finds and loads printer profiles, and adds them to a sheet's options. */
#include "sheet/printer.h"

#include "base/environment.h"
#include "base/length.h"
#include "base/words.h"
#include "data/yaml/yaml.h"
#include "platform/files.h"

#include <string.h>

#define ENDING ".yaml"
#define MAX_NAME_BYTES 64

typedef struct {
    PnpPrinter printer;
    const char *format;
    int kind;
} PrinterKeys;

static const char *const kinds[] = {"printer", NULL};
static const char *const flips[] = {"long-edge", "short-edge", NULL};
static const PnpKey printer_keys[] = {
    PNP_KEY(PrinterKeys, format, "pnpgen", PNP_KEY_TEXT, "The version of the format: 1", .required = TRUE),
    PNP_KEY(PrinterKeys, kind, "kind", PNP_KEY_CHOICE, "What the file is", .choices = kinds,
            .required = TRUE),
    PNP_KEY(PrinterKeys, printer.paper, "paper", PNP_KEY_PAPER, "The paper of the test sheet",
            .required = TRUE),
    PNP_KEY(PrinterKeys, printer.sides, "sides", PNP_KEY_CHOICE,
            "The edge that the test sheet was turned over", .choices = flips, .required = TRUE),
    PNP_KEY(PrinterKeys, printer.correction.offset, "back-offset", PNP_KEY_POINT,
            "Moves upright back pages right and down. Default: 0"),
    PNP_KEY(PrinterKeys, printer.correction.skew, "skew", PNP_KEY_NUMBER,
            "Turns back pages clockwise about their centre, in degrees. Default: 0", .min = -10, .max = 10),
};
const PnpKeyTable pnp_printer_keys = PNP_KEY_TABLE("a printer profile", printer_keys, NULL);

gboolean pnp_printer_name_is_valid(const char *name)
{
    if (*name == '\0' || strlen(name) > MAX_NAME_BYTES || !g_utf8_validate(name, -1, NULL))
        return FALSE;

    for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && (at == name || strchr("-_.", *at) == NULL))
            return FALSE;
    }
    return TRUE;
}

char *pnp_printer_path(const char *name)
{
    g_autofree char *folder = pnp_config_path("printers");
    g_autofree char *file = g_strconcat(name, ENDING, NULL);
    return g_build_filename(folder, file, NULL);
}

char **pnp_printer_list(void)
{
    g_autofree char *folder = pnp_config_path("printers");
    GPtrArray *names = pnp_folder_list_stems(folder, ENDING);
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}

gboolean pnp_printer_load(PnpLoader *loader, const char *name, PnpPlace place, PnpPrinter *printer)
{
    g_autofree char *path = pnp_printer_name_is_valid(name) ? pnp_printer_path(name) : NULL;
    if (path == NULL || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_auto(GStrv) names = pnp_printer_list();
        g_autofree char *hint = names[0] != NULL ? pnp_suggest_or_list(name, (const char *const *)names)
                                                 : g_strdup("make one with `pnpgen calibrate`");
        pnp_error(place, "unknown-printer", hint, "there is no printer profile '%s'", name);
        return FALSE;
    }

    const PnpNode *root = pnp_yaml_load(loader, path, place);
    g_auto(PnpArena) arena = {0};
    PnpReader reader = {.diags = place.diags, .arena = &arena};
    PrinterKeys keys = {0};
    if (root == NULL || !pnp_yaml_check_format(root, place.diags) ||
        !pnp_keys_read(&reader, root, &pnp_printer_keys, &keys))
        return FALSE;

    *printer = keys.printer;
    printer->correction.printer = g_intern_string(name);
    return TRUE;
}

char *pnp_paper_name(PnpSize paper)
{
    const char *name = pnp_named_size_find(pnp_papers, paper);
    if (name != NULL)
        return g_strdup(name);
    return g_strdup_printf("%sx%smm", pnp_mm(paper.width).text, pnp_mm(paper.height).text);
}

gboolean pnp_printer_save(PnpOutputs *outputs, const PnpPrinter *printer, GError **error)
{
    const PnpCorrection *correction = &printer->correction;
    g_autofree char *path = pnp_printer_path(correction->printer);
    g_autofree char *paper = pnp_paper_name(printer->paper);
    g_autofree char *text = g_strdup_printf(
        "pnpgen: 1\nkind: printer\npaper: %s\nsides: %s\n"
        "back-offset: [%s, %s] # millimetres right and down, on an upright back page\n"
        "skew: %s # degrees clockwise about the centre of that page\n",
        paper, pnp_sides_names[printer->sides], pnp_number_text(correction->offset.x / PNP_MM, 3).text,
        pnp_number_text(correction->offset.y / PNP_MM, 3).text, pnp_number_text(correction->skew, 4).text);
    return pnp_outputs_write(outputs, path, text, strlen(text), error);
}

void pnp_printer_apply(const PnpPrinter *printer, PnpPlace place, PnpSheetOptions *options)
{
    const char *name = printer->correction.printer, *sides = pnp_sides_names[options->sides];
    if (options->sides == PNP_SIDES_GLUE || options->sides == PNP_SIDES_FOLD) {
        pnp_note(place, "printer-unused", NULL,
                 "the printer profile '%s' is not used, since '%s' prints on one side of the paper", name,
                 sides);
        return;
    }

    g_autofree char *measured = pnp_paper_name(printer->paper);
    g_autofree char *paper = pnp_paper_name(options->paper);
    if (printer->sides != options->sides || strcmp(measured, paper) != 0) {
        g_autofree char *hint = g_strdup_printf(
            "check it with `pnpgen calibrate --paper %s --sides %s --printer %s`", paper, sides, name);
        pnp_flaw(place, "printer-mismatch", hint,
                 "the printer profile '%s' was measured for %s, %s, not for %s, %s", name, measured,
                 pnp_sides_names[printer->sides], paper, sides);
    }

    if (options->correction.offset.x == 0 && options->correction.offset.y == 0)
        options->correction.span = place.span;

    /* For the other flip a duplexer moves the paper as before, and prints the back upside down. */
    double sign = printer->sides == options->sides ? 1 : -1;
    options->correction.offset.x += sign * printer->correction.offset.x;
    options->correction.offset.y += sign * printer->correction.offset.y;
    options->correction.skew = printer->correction.skew;
    options->correction.printer = name;
}
