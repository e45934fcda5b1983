#include "store/history.h"

#include "base/error.h"
#include "base/gzip.h"
#include "experiment/json.h"
#include "result/codec.h"
#include "result/sources.h"
#include "store/transaction.h"

#include <glib/gi18n.h>

/* A measurement's stored forms, and the sources that they name. */
typedef struct {
    GBytes *experiment;
    GBytes *result;
    GHashTable *sources;
} StoredMeasurement;

static void clear_stored(StoredMeasurement *stored)
{
    g_clear_pointer(&stored->experiment, g_bytes_unref);
    g_clear_pointer(&stored->result, g_bytes_unref);
    g_clear_pointer(&stored->sources, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StoredMeasurement, clear_stored)

static CgStore *store_of(CgHistoryWriter *history)
{
    return (CgStore *)((char *)history - offsetof(CgStore, history));
}

static void keep_sources(CgStore *store, gint64 id, GHashTable *sources)
{
    GHashTableIter all;
    gpointer source = NULL;
    g_hash_table_iter_init(&all, sources);
    while (g_hash_table_iter_next(&all, NULL, &source))
        cg_sql(store, "INSERT OR IGNORE INTO uses (measurement, source) VALUES (?, ?)", {id},
               {cg_versions_keep_source(store, source)});
}

static void note_begun(CgStore *store, gint64 id)
{
    g_hash_table_add(store->begun, g_memdup2(&id, sizeof id));
    store->highest_id = MAX(store->highest_id, id);
}

/* In a file that replaces another, it passes over the ids that running measurements may have. */
gint64 cg_history_begin(CgHistoryWriter *history, const CgExperiment *experiment)
{
    CgStore *store = store_of(history);
    g_auto(StoredMeasurement) stored = {.sources = cg_sources_new()};
    g_autofree char *json = cg_experiment_to_json(experiment, stored.sources);
    stored.experiment = cg_gzip(json, strlen(json));

    cg_store_begin(store, CG_TO_WRITE);
    sqlite3_stmt *row = cg_sql(store,
                               "INSERT INTO measurements (id, kind, time, state)"
                               " SELECT max(?, coalesce(max(seq), 0)) + 1, ?, ?, ?"
                               " FROM sqlite_sequence WHERE name = 'measurements' RETURNING id",
                               {store->highest_id}, {.text = experiment->kind},
                               {g_get_real_time() / G_USEC_PER_SEC}, {CG_RESULT_RUNNING});
    gint64 id = cg_row_integer(row, 0);
    cg_sql(store, "INSERT INTO records (id, experiment) VALUES (?, ?)", {id},
           {.blob = stored.experiment});
    keep_sources(store, id, stored.sources);
    for (guint i = 0; i < experiment->warriors.items->len; i++)
        cg_versions_record_measured(store, g_ptr_array_index(experiment->warriors.items, i));
    note_begun(store, id);
    if (!cg_store_commit_or_note(store))
        return 0;
    cg_store_forget_failure(store);
    return id;
}

static gboolean exists(CgStore *store, gint64 id)
{
    return cg_sql(store, "SELECT 1 FROM measurements WHERE id = ?", {id}) != NULL;
}

gboolean cg_history_resume(CgHistoryWriter *history, gint64 id)
{
    CgStore *store = store_of(history);
    cg_store_begin(store, CG_TO_READ);
    gboolean found = exists(store, id);
    if (found)
        note_begun(store, id);
    return cg_store_commit_or_note(store) && found;
}

gboolean cg_history_update(CgHistoryWriter *history, gint64 id, const CgResult *result)
{
    CgStore *store = store_of(history);
    g_auto(StoredMeasurement) stored = {.sources = cg_sources_new()};
    stored.result = cg_result_encode(result, stored.sources);
    g_autoptr(GBytes) summary = cg_result_encode_summary(result);

    cg_store_begin(store, CG_TO_WRITE);
    cg_cache_record_use(store);
    /* In a file that replaces the one it began in, the id may be another measurement's. */
    gboolean same_file = g_hash_table_contains(store->begun, &id);
    if (same_file && exists(store, id)) {
        cg_sql(store, "UPDATE measurements SET state = ?, summary = ? WHERE id = ?",
               {result->state}, {.blob = summary}, {id});
        cg_sql(store, "UPDATE records SET result = ? WHERE id = ?", {.blob = stored.result}, {id});
        keep_sources(store, id, stored.sources);
    }
    cg_store_commit_or_note(store);
    return same_file;
}

static void free_entry(gpointer data)
{
    CgHistoryEntry *entry = data;
    g_free(entry->kind);
    cg_value_unref(entry->title);
    cg_value_unref(entry->finding);
    g_free(entry);
}

static CgHistoryEntry *read_entry(sqlite3_stmt *row)
{
    CgHistoryEntry *entry = g_new0(CgHistoryEntry, 1);
    entry->id = cg_row_integer(row, 0);
    entry->kind = g_utf8_make_valid(cg_row_text(row, 1), -1);
    entry->time = cg_row_time(row, 2);
    gint64 state = cg_row_integer(row, 3);
    if (state == CG_RESULT_STOPPED || state == CG_RESULT_FINISHED)
        entry->state = (CgResultState)state;
    g_autoptr(GBytes) summary = cg_row_blob(row, 4);
    cg_result_decode_summary(summary, &entry->title, &entry->finding);
    return entry;
}

GPtrArray *cg_store_list_measurements(CgStore *store, gint64 before, guint limit, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(free_entry);
    cg_store_begin(store, CG_TO_READ);
    sqlite3_stmt *row = cg_sql(store,
                               "SELECT id, kind, time, state, summary FROM measurements"
                               " WHERE id < ? ORDER BY id DESC LIMIT ?",
                               {before > 0 ? before : G_MAXINT64}, {limit > 0 ? limit : G_MAXUINT});
    for (; row; row = cg_sql_next(store, row))
        g_ptr_array_add(entries, read_entry(row));
    return cg_store_commit(store, error) ? g_steal_pointer(&entries) : NULL;
}

gboolean cg_history_entry_matches(const CgHistoryEntry *entry, const char *words)
{
    g_autoptr(GDateTime) begun = g_date_time_new_from_unix_local(entry->time);
    g_autofree char *date = begun ? g_date_time_format(begun, "%F") : NULL;
    g_autofree char *title = cg_value_render(entry->title);
    g_autofree char *finding = cg_value_render(entry->finding);
    g_autofree char *text =
        g_strjoin(" ", entry->kind ? entry->kind : "", title, finding, date, NULL);
    return g_str_match_string(words, text, TRUE);
}

/* xgettext cannot read GLib's macros for 64-bit formats. */
static gboolean fail_missing(gint64 id, GError **error)
{
    return cg_fail(error, CG_ERROR_INPUT, _("There is no measurement %lld"), (long long)id);
}

/* Each source goes under the hash of the text that is read, so a damaged one is not found. */
static gboolean read_stored(CgStore *store, gint64 id, StoredMeasurement *stored, GError **error)
{
    cg_store_begin(store, CG_TO_READ);
    gboolean found = exists(store, id);
    sqlite3_stmt *row = cg_sql(store, "SELECT experiment, result FROM records WHERE id = ?", {id});
    *stored = (StoredMeasurement){cg_row_blob(row, 0), cg_row_blob(row, 1), cg_sources_new()};
    row = cg_sql(store, "SELECT text FROM uses JOIN sources ON id = source WHERE measurement = ?",
                 {id});
    for (; row; row = cg_sql_next(store, row))
        cg_sources_add(stored->sources, cg_row_text(row, 0));
    return cg_store_commit(store, error) && (found || fail_missing(id, error));
}

CgExperiment *cg_store_load_experiment(CgStore *store, gint64 id, GError **error)
{
    g_auto(StoredMeasurement) stored = {0};
    if (!read_stored(store, id, &stored, error))
        return NULL;
    g_autoptr(GBytes) json = cg_gunzip(stored.experiment);
    g_autoptr(GError) fault = NULL;
    CgExperiment *experiment =
        json ? cg_experiment_from_json(g_bytes_get_data(json, NULL), g_bytes_get_size(json),
                                       stored.sources, &fault)
             : NULL;
    if (!experiment)
        cg_fail(error, CG_ERROR_FAILED, _("Measurement %lld cannot be run again: %s"),
                (long long)id, fault ? fault->message : _("its record is damaged"));
    return experiment;
}

/* Format 1 did not count the rounds played, named its hill only in a sentence, and knew one
 * version of pMARS. */
static void complete_format_1(CgResult *result)
{
    cg_result_figure(result, "rounds_played", NULL);
    const CgValue *rules = cg_named_values_find(result->method, "rules");
    const CgValue *hill =
        rules && rules->arguments ? cg_named_values_find(rules->arguments, "hill") : NULL;
    cg_result_figure(result, "hill", cg_value_ref(hill));
    cg_result_figure(result, "pmars", cg_text(cg_pmars_name(CG_PMARS_0_9_2)));
}

CgResult *cg_store_load_result(CgStore *store, gint64 id, GError **error)
{
    g_auto(StoredMeasurement) stored = {0};
    if (!read_stored(store, id, &stored, error))
        return NULL;
    CgResult *result = cg_result_decode(stored.result, stored.sources);
    if (!result)
        cg_fail(error, CG_ERROR_FAILED,
                stored.result ? _("The result of measurement %lld is damaged. Run it again.")
                              : _("Measurement %lld has no result. Run it again."),
                (long long)id);
    else if (!cg_named_values_find(result->figures, "rounds_played"))
        complete_format_1(result);
    return result;
}

gboolean cg_store_delete_measurement(CgStore *store, gint64 id, GError **error)
{
    cg_store_begin(store, CG_TO_WRITE);
    gboolean found = exists(store, id);
    cg_sql(store,
           "DELETE FROM sources WHERE id IN (SELECT source FROM uses WHERE measurement = ?1)"
           " AND NOT EXISTS (SELECT 1 FROM uses WHERE source = sources.id AND measurement != ?1)"
           " AND NOT EXISTS (SELECT 1 FROM versions WHERE source = sources.id)",
           {id});
    cg_sql(store, "DELETE FROM uses WHERE measurement = ?", {id});
    cg_sql(store, "DELETE FROM records WHERE id = ?", {id});
    cg_sql(store, "DELETE FROM measurements WHERE id = ?", {id});
    return cg_store_commit(store, error) && (found || fail_missing(id, error));
}
