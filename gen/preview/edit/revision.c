/* A value changes where it is typed, if that is the element's alone. One from a style or a bundled file is
 * overruled by a new key. */
#include "preview/edit/revision.h"

#include "preview/edit/move.h"

#include <string.h>

typedef struct {
    PnpRevision *revision;
    PnpSourceFiles *files;
    const PnpSpot *spot;
    const char *id;                    /* may be NULL */
    PnpNode *own_keys, *override_keys; /* that are to be added */
} Reviser;

const PnpNode *pnp_spot_find_override(const PnpSpot *spot)
{
    const char *id = pnp_node_get_text(spot->element->node, "id");
    return id != NULL ? pnp_node_get(pnp_node_get(spot->definition->root, "override"), id) : NULL;
}

static const PnpSourceFile *get_file(const Reviser *reviser, const PnpNode *node)
{
    return pnp_source_files_get(reviser->files, node->span.source);
}

/* Returns: (nullable): where @map is typed, if that is in one of the user's own files. */
static const PnpExtent *find_own(const Reviser *reviser, const PnpNode *map)
{
    const PnpSourceFile *file = get_file(reviser, map);
    return file->standing == PNP_FILE_OWN ? pnp_manuscript_find(file->manuscript, map) : NULL;
}

static gboolean refuse(const Reviser *reviser, const char *why)
{
    reviser->revision->refusal = why;
    return FALSE;
}

static gboolean use_file(const Reviser *reviser, const PnpSourceFile *file)
{
    PnpRevision *revision = reviser->revision;
    if (revision->file == NULL) {
        revision->file = file;
        revision->patch = pnp_patch_new(file->manuscript);
    }
    return revision->file == file ||
           refuse(reviser,
                  pnp_arena_printf(&revision->arena, "Its place is typed partly in %s and partly in %s.",
                                   revision->file->name, file->name));
}

static gboolean replace(const Reviser *reviser, const PnpSourceFile *file, const PnpExtent *extent,
                        const char *key, const PnpNode *value)
{
    PnpRevision *revision = reviser->revision;
    return use_file(reviser, file) &&
           (pnp_patch_replace(revision->patch, extent, pnp_node_get(reviser->spot->element->node, key),
                              value) ||
            refuse(reviser,
                   pnp_arena_printf(&revision->arena,
                                    "Its '%s' has to be typed anew, and would lose a comment or its lines.",
                                    key)));
}

static const char *explain_foreign(const Reviser *reviser)
{
    PnpArena *arena = &reviser->revision->arena;
    const PnpSourceFile *root = get_file(reviser, reviser->spot->definition->root);
    switch (root->standing) {
    case PNP_FILE_BUNDLED:
        return "It is part of a bundled file, and those are never written. 'pnpgen new' makes a game of your "
               "own.";
    case PNP_FILE_MADE_UP:
        return "It has no definition of yours to be written in. 'pnpgen new' makes one, also from a table.";
    case PNP_FILE_READ_ONLY:
        return pnp_arena_printf(arena, "%s is read-only.", root->name);
    case PNP_FILE_OWN:
        break;
    }
    return pnp_arena_printf(arena, "It comes from %s, and has no id by which an 'override' could name it.",
                            get_file(reviser, reviser->spot->element->typed)->name);
}

/* Returns: (nullable): the value of @key, where it is typed under `override` in the user's @file. */
static const PnpExtent *find_in_override(const Reviser *reviser, const PnpSourceFile *file, const char *key)
{
    if (file->standing != PNP_FILE_OWN || reviser->id == NULL)
        return NULL;
    return pnp_extent_get(pnp_extent_get(pnp_extent_get(file->manuscript->root, "override"), reviser->id),
                          key);
}

/* A style of the override counts, unless the element has the same value without it. */
static gboolean is_overridden(const PnpSpot *spot, const char *key)
{
    const PnpNode *override = pnp_spot_find_override(spot), *value = pnp_node_get(spot->element->node, key);
    return pnp_node_get(override, key) != NULL ||
           (pnp_node_get(override, "style") != NULL && value != pnp_node_get(spot->element->typed, key));
}

static gboolean place_value(const Reviser *reviser, const PnpNode *name, const PnpNode *value)
{
    const PnpSpot *spot = reviser->spot;
    const PnpSourceFile *root = get_file(reviser, spot->definition->root);
    const PnpExtent *own = find_own(reviser, spot->element->typed);
    const char *key = name->text;

    if (own != NULL && !is_overridden(spot, key)) {
        const PnpSourceFile *file = get_file(reviser, spot->element->typed);
        reviser->revision->is_shared |= own->is_named;
        if (pnp_extent_get(own, key) != NULL)
            return replace(reviser, file, pnp_extent_get(own, key), key, value);
        pnp_node_append(reviser->own_keys, name, value);
        return use_file(reviser, file);
    }

    if (root->standing != PNP_FILE_OWN || reviser->id == NULL)
        return refuse(reviser, explain_foreign(reviser));

    reviser->revision->overrides = TRUE;
    if (find_in_override(reviser, root, key) != NULL)
        return replace(reviser, root, find_in_override(reviser, root, key), key, value);
    pnp_node_append(reviser->override_keys, name, value);
    return use_file(reviser, root);
}

static gboolean add_keys(const Reviser *reviser)
{
    PnpRevision *revision = reviser->revision;
    const char *const none[] = {NULL}, *const override[] = {"override", reviser->id, NULL};
    if (reviser->own_keys->count > 0)
        pnp_patch_add(revision->patch, find_own(reviser, reviser->spot->element->typed), none,
                      reviser->own_keys);

    return reviser->override_keys->count == 0 ||
           pnp_patch_add(revision->patch, revision->file->manuscript->root, override,
                         reviser->override_keys) ||
           refuse(reviser, "Its 'override' is an alias, which others may share.");
}

gboolean pnp_revision_plan(PnpRevision *revision, PnpSourceFiles *files, const PnpSpot *spot, PnpRect wanted)
{
    PnpArena *arena = &revision->arena;
    Reviser reviser = {revision, files, spot, .id = pnp_node_get_text(spot->element->node, "id")};
    if (get_file(&reviser, spot->definition->root)->standing != PNP_FILE_OWN &&
        find_own(&reviser, spot->element->typed) == NULL)
        return refuse(&reviser, explain_foreign(&reviser));

    PnpMove move = pnp_move_plan(spot, wanted, arena);
    if (move.refusal != NULL && reviser.id != NULL && find_own(&reviser, spot->element->typed) == NULL)
        return refuse(&reviser, pnp_arena_printf(arena, "%s Its keys go under 'override', as '%s'.",
                                                 move.refusal, reviser.id));
    if (move.refusal != NULL)
        return refuse(&reviser, move.refusal);
    if (move.values->count == 0)
        return refuse(&reviser, "That is less than its unit can tell.");

    reviser.own_keys = pnp_node_new_collection(arena, (PnpSpan){0}, PNP_MAP, move.values->count);
    reviser.override_keys = pnp_node_new_collection(arena, (PnpSpan){0}, PNP_MAP, move.values->count);
    for (int i = 0; i < move.values->count; i++)
        if (!place_value(&reviser, move.values->keys[i], move.values->items[i]))
            return FALSE;
    if (!add_keys(&reviser))
        return FALSE;

    revision->is_shared |= pnp_patch_changes_aliases(revision->patch);
    return TRUE;
}

void pnp_revision_clear(PnpRevision *revision)
{
    g_clear_pointer(&revision->patch, pnp_patch_free);
    pnp_arena_clear(&revision->arena);
}
