/* Pairs fronts with backs: by their whole names, then by their words, then by groups, and last all alike. */
#include "kinds/deck/folder.h"

#include "base/words.h"
#include "kinds/deck/folder_names.h"

#include <string.h>

typedef struct {
    PnpFolderFace *face;
    PnpPictureName name;
    gboolean is_back;
    gboolean is_wanted;            /* as a back, by a front that has another already */
    const PnpFolderFace *namesake; /* a front that its words point to; may be NULL */
    int fronts;                    /* that it is behind */
    gboolean has_marked_front;
} Side;

typedef struct {
    PnpFolder *folder;
    Side *sides;
    int count;
    int backs_in_folders;
    gboolean all_marked; /* every name tells a side, so a doubtful word is meant as one too */
} Pairing;

/* In back/ or backs/, as against double_sided/. */
static gboolean lies_with_backs(const Side *side)
{
    return side->face->in_backs && g_ascii_tolower(side->face->file[0]) == 'b';
}

static gboolean is_sure_back(const Side *side)
{
    return side->face->in_backs ||
           (side->name.ends_in_back && (!side->name.is_phrase || side->name.exact[0] == '\0'));
}

static gboolean may_be_back(const Side *side)
{
    return is_sure_back(side) || side->name.mark == PNP_MARK_BACK;
}

/* "Back Alley" is not the back of "Alley". */
static gboolean is_plainly_back(const Side *side)
{
    return is_sure_back(side) || (may_be_back(side) && (!side->name.is_phrase || side->name.is_general));
}

static GHashTable *new_index(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
}

static void add_to_index(GHashTable *index, const char *key, Side *front)
{
    GPtrArray *fronts = g_hash_table_lookup(index, key);
    if (fronts == NULL) {
        fronts = g_ptr_array_new();
        g_hash_table_insert(index, g_strdup(key), fronts);
    }
    g_ptr_array_add(fronts, front);
}

static void put_behind(Side *back, const Side *front)
{
    front->face->back = back->face;
    back->is_back = TRUE;
    back->namesake = front->face;
    back->fronts++;
    back->has_marked_front |= front->name.mark == PNP_MARK_FRONT;
}

static void give_back(Side *back, const GPtrArray *fronts)
{
    for (guint i = 0; fronts != NULL && i < fronts->len; i++) {
        Side *front = fronts->pdata[i];
        if (front == back || front->is_back)
            continue;

        back->is_wanted = TRUE;
        if (front->face->back == NULL)
            put_behind(back, front);
    }
}

static void pair_by_name(Pairing *pairing)
{
    g_autoptr(GHashTable) fronts = new_index();
    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++)
        if (!side->face->in_backs && !side->name.ends_in_back)
            add_to_index(fronts, side->name.exact, side);

    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++)
        if (side->face->in_backs || side->name.ends_in_back)
            give_back(side, g_hash_table_lookup(fronts, side->name.exact));
}

static gboolean is_unpaired(const Side *side)
{
    return !side->is_back && !side->is_wanted && side->face->back == NULL;
}

static void pair_by_words(Pairing *pairing)
{
    g_autoptr(GHashTable) fronts = new_index();
    g_autoptr(GHashTable) marked_fronts = new_index();
    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++) {
        if (may_be_back(side))
            continue;

        add_to_index(fronts, side->name.loose, side);
        if (side->name.mark == PNP_MARK_FRONT)
            add_to_index(marked_fronts, side->name.loose, side);
    }

    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++)
        if (may_be_back(side) && is_unpaired(side) && side->name.loose[0] != '\0')
            give_back(side,
                      g_hash_table_lookup(is_plainly_back(side) ? fronts : marked_fronts, side->name.loose));
}

/* Returns: (nullable): the back that is named after the most words at the start of @words, or else their end.
 */
static Side *find_group(GHashTable *backs, const char *words)
{
    g_autofree char *start = g_strdup(words);
    for (char *space = strrchr(start, ' '); space != NULL; space = strrchr(start, ' ')) {
        *space = '\0';
        if (g_hash_table_contains(backs, start))
            return g_hash_table_lookup(backs, start);
    }

    for (const char *space = strchr(words, ' '); space != NULL; space = strchr(space + 1, ' '))
        if (g_hash_table_contains(backs, space + 1))
            return g_hash_table_lookup(backs, space + 1);
    return NULL;
}

/* "back-blue" goes behind "blue-1" and "blue-2". */
static void pair_by_group(Pairing *pairing)
{
    g_autoptr(GHashTable) backs = g_hash_table_new(g_str_hash, g_str_equal);
    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++) {
        const char *words = side->name.loose;
        if (is_plainly_back(side) && is_unpaired(side) && !g_hash_table_contains(backs, words) &&
            words[strspn(words, "0123456789 x")] != '\0')
            g_hash_table_insert(backs, side->name.loose, side);
    }

    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++) {
        if (may_be_back(side) || side->face->back != NULL)
            continue;

        Side *back = find_group(backs, side->name.loose);
        if (back != NULL)
            put_behind(back, side);
    }
}

/* How the folder's cards have come by backs of their own. */
typedef struct {
    int fronts, paired;
    int backs_by[PNP_EVERYDAY_WORDS], fronts_by[PNP_EVERYDAY_WORDS];
    gboolean has_shared_back;
} Pattern;

static gboolean is_loosely_named(const Side *side)
{
    return side->name.everyday != PNP_EVERYDAY_NONE && !side->name.ends_in_back && !side->face->in_backs;
}

static Pattern find_pattern(const Pairing *pairing)
{
    Pattern pattern = {0};
    for (const Side *side = pairing->sides; side < pairing->sides + pairing->count; side++) {
        pattern.fronts += !may_be_back(side);
        pattern.paired += side->fronts;
        pattern.has_shared_back |= is_sure_back(side) && side->name.exact[0] == '\0';
        if (side->is_back && is_loosely_named(side)) {
            pattern.backs_by[side->name.everyday]++;
            pattern.fronts_by[side->name.everyday] += side->fronts;
        }
    }
    return pattern;
}

static gboolean is_supported(const Side *back, const Pattern *pattern)
{
    if (!is_loosely_named(back) || back->name.is_general || back->has_marked_front)
        return TRUE;

    PnpEverydayWord word = back->name.everyday;
    if (pattern->backs_by[word] > 1 && 2 * pattern->fronts_by[word] > pattern->fronts)
        return TRUE;
    return back->name.is_suffixed && !pattern->has_shared_back && 2 * pattern->paired > pattern->fronts;
}

/* "rear_guard" beside "guard" is a card, unless the rest of the folder is paired in that way. */
static void part_chance_pairs(Pairing *pairing)
{
    Pattern pattern = find_pattern(pairing);
    g_autoptr(GHashTable) parted = g_hash_table_new(NULL, NULL);
    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++) {
        if (side->is_back && !is_supported(side, &pattern)) {
            side->is_back = FALSE;
            g_hash_table_add(parted, side->face);
        }
    }

    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++)
        if (g_hash_table_contains(parted, side->face->back))
            side->face->back = NULL;
}

/* "back-2" may be a move, or one of several backs. */
static gboolean is_numbered(const Side *side)
{
    gsize length = strlen(side->name.loose);
    return length > 0 && g_ascii_isdigit(side->name.loose[length - 1]);
}

/* Higher is surer; 0 is no shared back. "back-7" among numbered pairs is a back whose front is missing. */
static int rank_as_shared(const Pairing *pairing, const Side *side, gboolean numbers_count)
{
    if (!is_unpaired(side) || !is_plainly_back(side))
        return 0;
    if (side->name.exact[0] == '\0')
        return 3;
    if (side->name.loose[0] == '\0')
        return 2;

    if (side->name.mark == PNP_MARK_BACK && side->name.is_general && !(is_numbered(side) && numbers_count))
        return 1;

    return lies_with_backs(side) && pairing->backs_in_folders == 1 ? 1 : 0;
}

static Side *find_shared_back(const Pairing *pairing)
{
    gboolean has_pairs = FALSE;
    int numbered = 0;
    for (const Side *side = pairing->sides; side < pairing->sides + pairing->count; side++) {
        has_pairs |= side->is_back;
        numbered += is_loosely_named(side) && is_numbered(side);
    }

    Side *shared = NULL;
    int best = 0;
    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++) {
        int rank = rank_as_shared(pairing, side, has_pairs || numbered > 1);
        if (rank > best) {
            shared = side;
            best = rank;
        }
    }
    return shared;
}

/* Whether a name leaves no room for a card of its own. */
static gboolean can_only_be_back(const Pairing *pairing, const Side *side)
{
    if (!is_loosely_named(side))
        return TRUE;
    return side->name.is_general && (pairing->all_marked || !is_numbered(side));
}

static void report_kept_card(const PnpFolder *folder, const Side *side)
{
    static const char hint[] = "call a shared back 'back', and one card's back like its front, with '-back'; "
                               "end a front's name in '-front'";
    if (side->namesake != NULL)
        pnp_flaw(
            folder->place, "unused-back", hint,
            "'%s' may be the back of '%s', but no pattern in the folder says so; it is printed as a card",
            side->face->file, side->namesake->file);
    else
        pnp_flaw(folder->place, "unused-back", hint,
                 "'%s' is named like a back, but has no front, so it is printed as a card of its own",
                 side->face->file);
}

/* Returns whether a picture that is behind no front is a card of its own. */
static gboolean judge_unpaired(const Pairing *pairing, const Side *side, const Side *shared)
{
    const PnpFolder *folder = pairing->folder;
    const char *file = side->face->file;
    if (!is_plainly_back(side) && !(side->is_wanted && side->name.ends_in_back))
        return TRUE;

    gboolean is_back = can_only_be_back(pairing, side);
    if (is_back && (side->is_wanted || (shared != NULL && side->name.is_general && !side->face->in_backs))) {
        pnp_warning(
            folder->place, "unused-back",
            "a card has one back: take the other out, or start some fronts' names with the words of this one",
            "the back '%s' is not printed, as its cards have another", file);
        return FALSE;
    }
    if (is_back && (is_sure_back(side) || pairing->all_marked)) {
        pnp_warning(folder->place, "missing-picture", "name the front the same, without 'back'",
                    "the back '%s' in '%s' has no front", file, folder->path);
        return FALSE;
    }

    report_kept_card(folder, side);
    return TRUE;
}

static int compare_sides(gconstpointer a, gconstpointer b)
{
    return strcmp(((const Side *)a)->name.sort_key, ((const Side *)b)->name.sort_key);
}

static void add_front(PnpFolder *folder, const Side *side)
{
    PnpFolderFace *face = side->face;
    face->name = g_strdup(side->name.ends_in_back ? face->stem : side->name.name);
    face->copies = side->name.copies;
    g_ptr_array_add(folder->fronts, face);

    PnpSubject subject;
    if (pnp_picture_name_suggests_copies(face->stem))
        pnp_flaw(pnp_folder_place_of(folder, face, &subject), "count-in-name",
                 "for three copies, end the name in '[face,3]'",
                 "its name may give a number of copies, but it is printed once");
}

static void list_faces(const Pairing *pairing, Side *shared)
{
    PnpFolder *folder = pairing->folder;
    gboolean is_shared = FALSE;

    for (const Side *side = pairing->sides; side < pairing->sides + pairing->count; side++) {
        if (side->is_back || side == shared) {
            g_ptr_array_add(folder->backs, side->face);
        } else if (side->face->back != NULL || judge_unpaired(pairing, side, shared)) {
            add_front(folder, side);
            is_shared |= side->face->back == NULL;
            if (side->face->back == NULL && shared != NULL)
                side->face->back = shared->face;
        }
    }

    if (shared == NULL || folder->fronts->len == 0)
        return;
    if (!is_shared)
        pnp_note(folder->place, "unused-back", NULL, "the back '%s' is not needed, as each card has its own",
                 shared->face->file);
    else if (shared->name.exact[0] != '\0')
        pnp_note(folder->place, "guessed-back", "if it is a card, end its name in '-front'",
                 "took '%s' as the back of every card that has none of its own", shared->face->file);
}

static void read_names(Pairing *pairing)
{
    int fronts = 0, unmarked = 0;
    for (int i = 0; i < pairing->count; i++) {
        Side *side = &pairing->sides[i];
        side->face = pairing->folder->faces->pdata[i];
        pnp_picture_name_read(&side->name, side->face->stem, side->face->in_backs, TRUE);

        fronts += side->name.mark == PNP_MARK_FRONT;
        unmarked += side->name.mark == PNP_MARK_NONE;
        pairing->backs_in_folders += lies_with_backs(side);
    }

    pairing->all_marked = fronts > 0 && unmarked == 0;
    for (Side *side = pairing->sides; side < pairing->sides + pairing->count; side++) {
        if (side->name.is_doubtful && !pairing->all_marked) {
            pnp_picture_name_clear(&side->name);
            pnp_picture_name_read(&side->name, side->face->stem, side->face->in_backs, FALSE);
        }
    }
}

void pnp_folder_pair_sides(PnpFolder *folder)
{
    g_autoptr(GArray) sides = g_array_new(TRUE, TRUE, sizeof(Side));
    g_array_set_size(sides, folder->faces->len);
    Pairing pairing = {folder, &g_array_index(sides, Side, 0), .count = (int)sides->len};
    read_names(&pairing);
    g_array_sort(sides, compare_sides);

    pair_by_name(&pairing);
    pair_by_words(&pairing);
    pair_by_group(&pairing);
    part_chance_pairs(&pairing);
    list_faces(&pairing, find_shared_back(&pairing));

    for (int i = 0; i < pairing.count; i++)
        pnp_picture_name_clear(&pairing.sides[i].name);
}
