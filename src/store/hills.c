/* A warrior's row says with which change of the hill it joined, and with which it left. Undoing a
 * change therefore needs no other record. */
#include "store/hills.h"

#include "base/error.h"
#include "base/text.h"
#include "redcode/rules-binary.h"
#include "result/codec.h"
#include "result/sources.h"
#include "store/hill-experiments.h"
#include "store/transaction.h"
#include "studies/hill/hill.h"

#include <glib/gi18n.h>

/* Hills with the same warriors then share their rounds. */
#define DEFAULT_SEED 1

static CgStoredHill *blank_hill(const char *name)
{
    CgStoredHill *hill = g_new0(CgStoredHill, 1);
    hill->name = g_strdup(name);
    hill->seed = DEFAULT_SEED;
    cg_source_list_init(&hill->warriors);
    return hill;
}

CgStoredHill *cg_stored_hill_copy(const CgStoredHill *hill)
{
    CgStoredHill *copy = g_memdup2(hill, sizeof *hill);
    copy->name = g_strdup(hill->name);
    copy->standings = hill->standings ? cg_result_ref(hill->standings) : NULL;
    cg_source_list_init(&copy->warriors);
    cg_source_list_add_all(&copy->warriors, &hill->warriors);
    return copy;
}

void cg_stored_hill_free(CgStoredHill *hill)
{
    g_free(hill->name);
    cg_source_list_clear(&hill->warriors);
    g_clear_pointer(&hill->standings, cg_result_unref);
    g_free(hill);
}

static gint64 find_hill(CgStore *store, const char *name)
{
    return cg_row_integer(cg_sql(store, "SELECT id FROM hills WHERE name = ?", {.text = name}), 0);
}

static gboolean fail_missing(const char *name, GError **error)
{
    return cg_fail(error, CG_ERROR_INPUT,
                   _("There is no stored hill “%s”. “coregauge-cli hill list” names them."), name);
}

static gboolean fail_taken(const char *name, GError **error)
{
    return cg_fail(error, CG_ERROR_INPUT,
                   _("There is already a hill called “%s”. Choose another name, or delete that "
                     "hill first."),
                   name);
}

static gboolean is_fit_name(const char *name)
{
    g_autofree char *printable = g_strstrip(cg_text_printable(name));
    return g_str_equal(printable, name) && *name && *name != '-' && !strpbrk(name, ":/\t\n") &&
           g_utf8_strlen(name, -1) <= CG_MAX_HILL_NAME;
}

CgStoredHill *cg_store_new_hill(CgStore *store, const char *name, GError **error)
{
    if (!is_fit_name(name)) {
        cg_fail(error, CG_ERROR_USAGE,
                _("“%s” cannot name a hill. A name has 1 to %d characters, holds no “:” or “/”, "
                  "and does not begin with “-” or a space."),
                name, CG_MAX_HILL_NAME);
        return NULL;
    }
    cg_store_begin(store, CG_TO_READ);
    gboolean taken = find_hill(store, name) != 0;
    if (!cg_store_commit(store, error) || (taken && !fail_taken(name, error)))
        return NULL;
    return blank_hill(name);
}

static gboolean read_rules(sqlite3_stmt *row, int column, CgRules *rules)
{
    g_autoptr(GBytes) bytes = cg_row_blob(row, column);
    if (!bytes)
        return FALSE;
    CgBinaryReader in = cg_binary_reader(bytes);
    *rules = cg_get_rules(&in);
    return !in.failed;
}

static void free_entry(gpointer entry)
{
    g_free(((CgHillEntry *)entry)->name);
    g_free(entry);
}

GPtrArray *cg_store_list_hills(CgStore *store, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(free_entry);
    cg_store_begin(store, CG_TO_READ);
    sqlite3_stmt *row =
        cg_sql(store, "SELECT name, rules, size, (SELECT count(*) FROM hill_warriors"
                      " WHERE hill = hills.id AND parted IS NULL)"
                      " FROM hills ORDER BY name COLLATE NOCASE");
    for (; row; row = cg_sql_next(store, row)) {
        CgHillEntry entry = {g_utf8_make_valid(cg_row_text(row, 0), -1),
                             .size = (guint32)cg_row_integer(row, 2),
                             .n_warriors = (guint)cg_row_integer(row, 3)};
        read_rules(row, 1, &entry.rules);
        g_ptr_array_add(entries, g_memdup2(&entry, sizeof entry));
    }
    return cg_store_commit(store, error) ? g_steal_pointer(&entries) : NULL;
}

static void read_warriors(CgStore *store, CgStoredHill *hill)
{
    sqlite3_stmt *row = cg_sql(store,
                               "SELECT file, folder, text FROM hill_warriors"
                               " WHERE hill = ? AND parted IS NULL ORDER BY id",
                               {hill->id});
    for (; row; row = cg_sql_next(store, row)) {
        g_autofree char *text = g_utf8_make_valid(cg_row_text(row, 2), -1);
        cg_source_list_add(&hill->warriors, &(CgSource){.file = (char *)cg_row_text(row, 0),
                                                        .group = (char *)cg_row_text(row, 1),
                                                        .text = text,
                                                        .found_in_folder = TRUE});
    }
}

static gboolean read_hill(CgStore *store, CgStoredHill *hill)
{
    sqlite3_stmt *row = cg_sql(store,
                               "SELECT rules, size, rounds, seed, revision, changes,"
                               " CASE behaviour WHEN ? THEN standings END FROM hills WHERE id = ?",
                               {CG_BEHAVIOUR_VERSION}, {hill->id});
    hill->size = (guint32)cg_row_integer(row, 1);
    hill->rounds = (guint32)cg_row_integer(row, 2);
    hill->seed = (guint32)cg_row_integer(row, 3);
    hill->revision = cg_row_integer(row, 4);
    hill->n_changes = (guint)cg_row_integer(row, 5);
    g_autoptr(GBytes) standings = cg_row_blob(row, 6);
    g_autoptr(GHashTable) no_sources = cg_sources_new();
    hill->standings = cg_result_decode(standings, no_sources);
    read_warriors(store, hill);
    return read_rules(row, 0, &hill->rules);
}

CgStoredHill *cg_store_load_hill(CgStore *store, const char *name, GError **error)
{
    g_autoptr(CgStoredHill) hill = blank_hill(name);
    cg_store_begin(store, CG_TO_READ);
    hill->id = find_hill(store, name);
    gboolean understood = hill->id != 0 && read_hill(store, hill);
    if (!cg_store_commit(store, error))
        return NULL;
    if (hill->id == 0)
        fail_missing(name, error);
    else if (!understood)
        cg_fail(error, CG_ERROR_FAILED,
                _("The rules of the hill “%s” are damaged, or from a newer version of Coregauge"),
                name);
    return understood ? g_steal_pointer(&hill) : NULL;
}

static gint64 insert_hill(CgStore *store, const CgStoredHill *hill)
{
    GByteArray *out = g_byte_array_new();
    cg_put_rules(out, &hill->rules);
    g_autoptr(GBytes) rules = g_byte_array_free_to_bytes(out);
    sqlite3_stmt *row =
        cg_sql(store,
               "INSERT INTO hills (name, rules, size, rounds, seed, revision)"
               " VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO NOTHING RETURNING id",
               {.text = hill->name}, {.blob = rules}, {hill->size}, {hill->rounds}, {hill->seed});
    return cg_row_integer(row, 0);
}

/* Makes @n_changes the hill's count, unless it has changed since it was loaded. */
static gboolean begin_change(CgStore *store, const CgStoredHill *hill, guint n_changes)
{
    return cg_sql(store,
                  "UPDATE hills SET revision = revision + 1, changes = ?, standings = NULL"
                  " WHERE id = ? AND revision = ? RETURNING id",
                  {n_changes}, {hill->id}, {hill->revision}) != NULL;
}

static gboolean fail_changed(const CgStoredHill *hill, GError **error)
{
    return cg_fail(error, CG_ERROR_FAILED,
                   _("The hill “%s” was changed elsewhere meanwhile, and is left as it is. Try "
                     "again."),
                   hill->name);
}

/* All leave, and those that @hill still has come back. */
static void write_warriors(CgStore *store, gint64 id, const CgStoredHill *hill, guint change)
{
    cg_sql(store, "UPDATE hill_warriors SET parted = ? WHERE hill = ? AND parted IS NULL", {change},
           {id});
    for (guint i = 0; i < hill->warriors.items->len; i++) {
        const CgSource *source = g_ptr_array_index(hill->warriors.items, i);
        if (!cg_sql(store,
                    "UPDATE hill_warriors SET parted = NULL"
                    " WHERE hill = ? AND file = ? AND text = ? AND parted = ? RETURNING id",
                    {id}, {.text = source->file}, {.text = source->text}, {change}))
            cg_sql(store,
                   "INSERT INTO hill_warriors (hill, file, folder, text, joined)"
                   " VALUES (?, ?, ?, ?, ?)",
                   {id}, {.text = source->file}, {.text = source->group}, {.text = source->text},
                   {change});
    }
}

gboolean cg_store_save_hill(CgStore *store, CgStoredHill *hill, GError **error)
{
    gboolean is_new = hill->id == 0;
    guint change = is_new ? 0 : hill->n_changes + 1;
    cg_store_begin(store, CG_TO_WRITE);
    gint64 id = is_new ? insert_hill(store, hill) : hill->id;
    gboolean may = is_new ? id != 0 : begin_change(store, hill, change);
    if (may)
        write_warriors(store, id, hill, change);
    if (!cg_store_commit(store, error))
        return FALSE;
    if (!may)
        return is_new ? fail_taken(hill->name, error) : fail_changed(hill, error);
    hill->id = id;
    hill->revision++;
    hill->n_changes = change;
    g_clear_pointer(&hill->standings, cg_result_unref);
    return TRUE;
}

gboolean cg_store_undo_hill(CgStore *store, const CgStoredHill *hill, GError **error)
{
    if (hill->n_changes == 0)
        return cg_fail(error, CG_ERROR_INPUT, _("The hill “%s” has no change to undo"), hill->name);
    cg_store_begin(store, CG_TO_WRITE);
    gboolean may = begin_change(store, hill, hill->n_changes - 1);
    if (may) {
        cg_sql(store, "DELETE FROM hill_warriors WHERE hill = ? AND joined = ?", {hill->id},
               {hill->n_changes});
        cg_sql(store, "UPDATE hill_warriors SET parted = NULL WHERE hill = ? AND parted = ?",
               {hill->id}, {hill->n_changes});
    }
    return cg_store_commit(store, error) && (may || fail_changed(hill, error));
}

void cg_store_keep_standings(CgStore *store, CgStoredHill *hill, const CgResult *standings)
{
    guint32 rounds = cg_standings_rounds(standings);
    guint32 own = cg_stored_hill_rounds(hill);
    if (standings->state != CG_RESULT_FINISHED || standings->seed != hill->seed || rounds < own)
        return;
    hill->rounds = rounds > own ? rounds : hill->rounds;
    CgResult *kept = cg_result_ref(standings);
    g_clear_pointer(&hill->standings, cg_result_unref);
    hill->standings = kept;

    g_autoptr(GHashTable) no_sources = cg_sources_new();
    g_autoptr(GBytes) encoded = cg_result_encode(standings, no_sources);
    cg_store_begin(store, CG_TO_WRITE);
    cg_sql(store,
           "UPDATE hills SET rounds = ?1, standings = ?2, behaviour = ?3"
           " WHERE id = ?4 AND revision = ?5 AND rounds <= ?1",
           {hill->rounds}, {.blob = encoded}, {CG_BEHAVIOUR_VERSION}, {hill->id}, {hill->revision});
    cg_store_commit_or_note(store);
}

gboolean cg_store_delete_hill(CgStore *store, const char *name, GError **error)
{
    cg_store_begin(store, CG_TO_WRITE);
    gint64 id = find_hill(store, name);
    if (id != 0) {
        cg_sql(store, "DELETE FROM hill_warriors WHERE hill = ?", {id});
        cg_sql(store, "DELETE FROM hills WHERE id = ?", {id});
    }
    return cg_store_commit(store, error) && (id != 0 || fail_missing(name, error));
}
