/* pnpgen schema. An editor's YAML reader makes numbers and booleans of what we keep as typed, and any value
 * may be a placeholder, so the schema is strict about keys, shapes and choices, and lenient about the rest.
 */
#include "cli/schema.h"

#include "base/length.h"
#include "base/sizes.h"
#include "cli/catalog.h"
#include "cli/command.h"
#include "element/elements.h"
#include "kinds/board/cells.h"
#include "part/definition.h"
#include "part/icons.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

static json_t *refer(const char *name)
{
    return json_pack("{ss+}", "$ref", "#/definitions/", name);
}

static json_t *refer_to_table(const PnpKeyTable *table)
{
    g_autofree char *id = pnp_key_table_id(table);
    return refer(id);
}

/* These take their arguments. */

static json_t *either(json_t *first, json_t *second)
{
    return json_pack("{s[oo]}", "anyOf", first, second);
}

static json_t *list_of(json_t *item)
{
    return json_pack("{s[ss] so}", "type", "array", "null", "items", item);
}

static json_t *map_of(json_t *value)
{
    return json_pack("{s[ss] so}", "type", "object", "null", "additionalProperties", value);
}

static json_t *when(json_t *condition, json_t *then)
{
    return json_pack("{so so}", "if", condition, "then", then);
}

static json_t *of_type(const char *type)
{
    return json_pack("{ss}", "type", type);
}

static json_t *having(const char *key)
{
    return json_pack("{s[s]}", "required", key);
}

static json_t *describe_choices(const char *const *choices)
{
    json_t *values = json_array();
    for (int number = 0; *choices != NULL; choices++) {
        json_array_append_new(values, json_string(*choices));
        if (pnp_integer_parse(*choices, &number))
            json_array_append_new(values, json_integer(number));
        if (strcmp(*choices, "yes") == 0 || strcmp(*choices, "no") == 0)
            json_array_append_new(values, json_boolean(strcmp(*choices, "yes") == 0));
        if (strcmp(*choices, "none") == 0) {
            json_array_append_new(values, json_false());
            json_array_append_new(values, json_string("no"));
        }
    }
    return either(json_pack("{so}", "enum", values), refer("placeholder"));
}

static json_t *describe_size(const PnpNamedSize *sizes)
{
    json_t *names = json_array();
    for (; sizes->name != NULL; sizes++)
        json_array_append_new(names, json_string(sizes->name));
    return either(json_pack("{so}", "enum", names), refer("lengths"));
}

static json_t *describe_icon(void)
{
    return when(of_type("object"), refer_to_table(&pnp_icon_keys));
}

/* Keys whose owners read more from them than their type tells. Returns: (nullable). */
static json_t *describe_library(const PnpKey *key)
{
    if (key->type == PNP_KEY_ANY && (strcmp(key->name, "front") == 0 || strcmp(key->name, "back") == 0))
        return json_pack("{s[ssss] so}", "type", "array", "string", "number", "null", "items",
                         refer("any-element"));

    if (key->type == PNP_KEY_ELEMENTS && strcmp(key->name, "background") == 0)
        return either(refer("color"), list_of(refer("any-element")));
    if (key == pnp_keys_find(&pnp_common_keys, "icons"))
        return json_pack("{so so}", "additionalProperties", describe_icon(), "items",
                         json_pack("{so}", "additionalProperties", describe_icon()));
    if (key == pnp_keys_find(&pnp_common_keys, "layouts"))
        return map_of(list_of(refer("any-element")));
    if (key == pnp_keys_find(&pnp_common_keys, "styles"))
        return map_of(refer("style"));
    if (key == pnp_keys_find(&pnp_common_keys, "override"))
        return map_of(either(json_pack("{ss}", "const", "none"), refer("style")));
    return NULL;
}

static json_t *describe_collection(const PnpKey *key)
{
    const PnpKeyTable *inner = pnp_key_get_inner(key);
    json_t *maps = inner != NULL ? when(of_type("object"), refer_to_table(inner)) : json_object();
    if (key->type == PNP_KEY_LIST)
        return list_of(maps);
    if (key->type == PNP_KEY_MAP)
        json_object_set_new(maps, "type", json_pack("[ss]", "object", "null"));
    return maps;
}

static json_t *describe_type(const PnpKey *key)
{
    switch (key->type) {
    case PNP_KEY_FLAG:
        return refer("flag");
    case PNP_KEY_INTEGER:
    case PNP_KEY_NUMBER:
    case PNP_KEY_LENGTH:
    case PNP_KEY_POINTS:
        return refer("measure");
    case PNP_KEY_POINT:
    case PNP_KEY_EDGES:
        return refer("lengths");
    case PNP_KEY_SIZE:
        return refer("card-size");
    case PNP_KEY_PAPER:
        return refer("paper");
    case PNP_KEY_COLOR:
        return refer("color");
    case PNP_KEY_CHOICE:
        return describe_choices(key->choices);
    case PNP_KEY_ELEMENTS:
        return json_pack("{so so so}", "if", json_pack("{ss}", "const", "none"), "then", json_true(), "else",
                         list_of(refer("any-element")));
    case PNP_KEY_LIST:
    case PNP_KEY_MAP:
    case PNP_KEY_ANY:
        return describe_collection(key);
    default:
        return refer("scalar");
    }
}

static json_t *describe_key(const PnpKey *key)
{
    json_t *schema = describe_library(key);
    if (schema == NULL)
        schema = describe_type(key);

    /* Draft 7 ignores whatever stands beside a reference. */
    if (json_object_get(schema, "$ref") != NULL)
        schema = json_pack("{s[o]}", "allOf", schema);
    json_object_set_new(schema, "description", json_string(key->help));
    return schema;
}

static json_t *closed_map(json_t *properties)
{
    return json_pack("{ss so sb}", "type", "object", "properties", properties, "additionalProperties", FALSE);
}

static json_t *refer_to_key(const PnpKeyTable *table, const PnpKey *key)
{
    g_autofree char *id = pnp_key_table_id(table);
    g_autofree char *path = g_strdup_printf("%s/properties/%s", id, key->name);
    return refer(path);
}

static json_t *describe_table(const PnpKeyTable *table)
{
    json_t *properties = json_object(), *required = json_array();
    for (const PnpKeyTable *part = table; part != NULL; part = part->base) {
        for (const PnpKey *key = part->keys; key < part->keys + part->count; key++) {
            if (pnp_keys_find(table, key->name) != key)
                continue;
            json_object_set_new(properties, key->name,
                                part == table ? describe_key(key) : refer_to_key(part, key));
            if (key->required)
                json_array_append_new(required, json_string(key->name));
        }
    }

    json_t *schema = closed_map(properties);
    /* A cell's further keys are values for each-cell. */
    if (table == &pnp_cell_keys)
        json_object_del(schema, "additionalProperties");

    /* Another file or a style may bring the required keys. */
    if (json_array_size(required) > 0)
        json_object_update_new(schema, json_pack("{s{s[oo]} s{sO}}", "if", "anyOf", having("extends"),
                                                 having("style"), "else", "required", required));
    json_decref(required);
    return schema;
}

/* Any key of any element. Where the kinds differ about a key, it is left open. */
static json_t *describe_style(void)
{
    json_t *properties = json_object();
    for (int i = 0; pnp_element_table(i) != NULL; i++) {
        for (const PnpKeyTable *part = pnp_element_table(i); part != NULL; part = part->base) {
            for (const PnpKey *key = part->keys; key < part->keys + part->count; key++) {
                json_t *known = json_object_get(properties, key->name), *own = refer_to_key(part, key);
                if (known != NULL && !json_equal(known, own))
                    json_object_clear(own);
                json_object_set_new(properties, key->name, own);
            }
        }
    }
    return closed_map(properties);
}

/* The first key of each table says which kind of element it is; without any, a style does. */
static json_t *describe_element(void)
{
    json_t *rules = json_pack("[o]", refer("style")), *kinds = json_pack("[o]", having("style"));
    for (int i = 0; pnp_element_table(i) != NULL; i++) {
        const PnpKeyTable *table = pnp_element_table(i);
        json_array_append_new(rules, when(having(table->keys[0].name), refer_to_table(table)));
        json_array_append_new(kinds, having(table->keys[0].name));
    }
    return json_pack("{so so}", "allOf", rules, "anyOf", kinds);
}

static json_t *describe_values(void)
{
    static const char *const switches[] = {"yes", "no", "true", "false", "on", "off", "0", "1", NULL};
    json_t *values = json_object();

    json_object_set_new(values, "scalar",
                        json_pack("{s[ssss]}", "type", "string", "number", "boolean", "null"));
    json_object_set_new(values, "placeholder", json_pack("{ss ss}", "type", "string", "pattern", "\\{\\{"));
    json_object_set_new(values, "flag", describe_choices(switches));

    json_object_set_new(values, "measure",
                        json_pack("{s[ss] ss}", "type", "number", "string", "pattern", "[0-9]|\\{\\{"));
    json_object_set_new(values, "lengths",
                        json_pack("{s[sss] so si}", "type", "number", "string", "array", "items",
                                  refer("measure"), "maxItems", 4));
    json_object_set_new(values, "color", json_pack("{s[sss]}", "type", "string", "number", "object"));
    json_object_set_new(values, "card-size", describe_size(pnp_card_sizes));
    json_object_set_new(values, "paper", describe_size(pnp_papers));
    return values;
}

static json_t *describe_files(void)
{
    g_autoptr(GArray) kinds = pnp_file_kinds_list();
    json_t *names = json_array(), *rules = json_array(), *any_key = json_object();

    for (guint i = 0; i < kinds->len; i++) {
        const PnpFileKind *kind = &g_array_index(kinds, PnpFileKind, i);
        json_t *is_kind = having("kind");
        json_object_set_new(is_kind, "properties", json_pack("{s{ss}}", "kind", "const", kind->name));
        json_array_append_new(rules, when(is_kind, refer_to_table(kind->keys)));
        json_array_append_new(names, json_string(kind->name));

        for (const PnpKeyTable *part = kind->keys; part != NULL; part = part->base)
            for (const PnpKey *key = part->keys; key < part->keys + part->count; key++)
                json_object_set_new(any_key, key->name,
                                    part == &pnp_common_keys ? refer_to_key(part, key) : json_true());
    }

    /* A file may leave its kind to one that it extends, or that extends it. */
    json_array_append_new(rules, json_pack("{so so}", "if", having("kind"), "else", closed_map(any_key)));
    return json_pack("{ss ss ss s[s] s{s{so} s{s[is]}} so}", "$schema",
                     "http://json-schema.org/draft-07/schema#", "title", "A pnpgen definition", "type",
                     "object", "required", "pnpgen", "properties", "kind", "enum", names, "pnpgen", "enum", 1,
                     "1", "allOf", rules);
}

char *pnp_schema_write(void)
{
    json_t *schema = describe_files(), *definitions = describe_values();
    g_autoptr(GPtrArray) tables = pnp_key_tables_list();
    for (guint i = 0; i < tables->len; i++) {
        g_autofree char *id = pnp_key_table_id(tables->pdata[i]);
        json_object_set_new(definitions, id, describe_table(tables->pdata[i]));
    }
    json_object_set_new(definitions, "style", describe_style());
    json_object_set_new(definitions, "any-element", describe_element());
    json_object_set_new(schema, "definitions", definitions);

    char *dumped = json_dumps(schema, JSON_INDENT(1));
    char *text = g_strconcat(dumped, "\n", NULL);
    free(dumped);
    json_decref(schema);
    return text;
}

static int run(PnpArguments *arguments G_GNUC_UNUSED)
{
    g_autofree char *text = pnp_schema_write();
    fputs(text, stdout);
    return PNP_EXIT_DONE;
}

const PnpCommand pnp_schema_command = {
    .name = "schema",
    .operands = "",
    .summary = "Print the JSON Schema of definitions, with which editors check and complete keys",
    .example = "pnpgen schema > pnpgen.schema.json",
    .flags = pnp_no_flags,
    .run = run,
};
