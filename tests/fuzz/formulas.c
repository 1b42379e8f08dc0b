/* The fuzz target for formulas. It goes through YAML, so that their places in the source are looked for too.
 */
#include "fuzz/targets.h"

#include "base/limits.h"
#include "data/yaml/quote.h"
#include "data/yaml/reader.h"
#include "data/yaml/yaml.h"

#include <string.h>

static const char *const names[] = {"name", "cost",  "hit points", "$number",
                                    "имя",  "blank", "price",      "share"};
static const char *const cells[] = {"Fire Drake", "3", "-2,5", "12", "Искра", "", "1,500", "50%"};

static void check_places(PnpDiags *diags, const PnpSource *source)
{
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    for (guint i = 0; i < list->len; i++) {
        const PnpDiag *diag = list->pdata[i];
        fuzz_require(diag->line >= 1 && diag->column >= 1);
        fuzz_require((gsize)(diag->line + diag->column) <= source->length + 2);
    }
}

/* Returns: (nullable): what the scalar gives, or NULL after an error. */
static const char *work_out(PnpArena *arena, const char *yaml)
{
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    PnpPairs row = pnp_pairs(NULL, G_N_ELEMENTS(names), names, cells);
    PnpReader reader = {.diags = diags, .arena = arena, .scope = &row.scope};
    PnpSource source = {.path = "formula.yaml", .text = yaml, .length = strlen(yaml)};

    const PnpNode *node = pnp_yaml_parse(&source, arena, diags);
    if (node == NULL)
        return NULL;

    const char *text = pnp_read_text(&reader, node);
    fuzz_require(text == NULL || (g_utf8_validate(text, -1, NULL) && pnp_check_placeholders(&reader, node)));
    fuzz_require(fuzz_check_messages(diags, text != NULL) == (text != NULL));
    check_places(diags, &source);
    return text;
}

/* Whatever arithmetic gives, a key can read. */
static void check_as_number(PnpArena *arena, const char *formula)
{
    g_autofree char *sum = g_strdup_printf("{{= 0 + (%s)}}", formula);
    g_autofree char *quoted = pnp_yaml_quote(sum);
    const char *text = work_out(arena, quoted);

    PnpTypedNumber number;
    fuzz_require(text == NULL ||
                 (pnp_number_read(text, &number) && !number.ambiguous && strcmp(text, "-0") != 0));
}

gboolean fuzz_formula(const char *data, gsize size G_GNUC_UNUSED)
{
    g_auto(PnpArena) arena = {0};
    work_out(&arena, pnp_arena_printf(&arena, "\"{{=%s}}\"", data));
    work_out(&arena, pnp_arena_printf(&arena, ">\n {{=%s}}", data));

    g_autofree char *quoted = pnp_yaml_quote(pnp_arena_printf(&arena, "{{=%s}}", data));
    const char *text = work_out(&arena, quoted);
    if (text != NULL && strchr(data, '}') == NULL) {
        fuzz_require(strlen(text) <= PNP_MAX_CELL_BYTES);
        check_as_number(&arena, data);
    }
    return text != NULL;
}
