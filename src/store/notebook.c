#include "store/notebook.h"

#include "result/sources.h"
#include "store/history.h"
#include "store/transaction.h"
#include "studies/facts.h"
#include "studies/hill/hill.h"
#include "studies/study.h"

/* A finished measurement that had a version among its sources, under test or as an opponent. */
typedef struct {
    gint64 measurement;
    gboolean places;
    guint number;
    char *hash;
} Use;

static void clear_use(gpointer use)
{
    g_free(((Use *)use)->hash);
}

static void free_marks(gpointer data)
{
    CgVersionMarks *marks = data;
    cg_value_unref(marks->field);
    cg_value_unref(marks->hill);
    g_free(marks);
}

/* The newest first. */
static GArray *list_uses(CgStore *store, const char *file, GError **error)
{
    g_autoptr(GArray) uses = g_array_new(FALSE, FALSE, sizeof(Use));
    g_array_set_clear_func(uses, clear_use);
    g_autofree char *path = cg_versions_path(file);
    cg_store_begin(store, CG_TO_READ);
    sqlite3_stmt *row = cg_sql(
        store,
        "SELECT measurement, kind = 'challenge', number, hash FROM versions"
        " JOIN uses USING (source) JOIN sources ON sources.id = source"
        " JOIN measurements ON measurements.id = measurement WHERE file = ? AND state = ?"
        " AND kind IN ('score', 'compare', 'profile', 'challenge') ORDER BY measurement DESC",
        {.text = path}, {CG_RESULT_FINISHED});
    for (; row; row = cg_sql_next(store, row)) {
        Use use = {cg_row_integer(row, 0), cg_row_integer(row, 1) != 0,
                   (guint)cg_row_integer(row, 2), g_strdup(cg_row_text(row, 3))};
        g_array_append_val(uses, use);
    }
    return cg_store_commit(store, error) ? g_steal_pointer(&uses) : NULL;
}

static const CgSource *find_under_test(const CgExperiment *experiment, const char *hash)
{
    for (guint i = 0; i < experiment->warriors.items->len; i++) {
        const CgSource *source = g_ptr_array_index(experiment->warriors.items, i);
        g_autofree char *own = source->text ? cg_source_hash(source->text) : NULL;
        if (g_strcmp0(own, hash) == 0)
            return source;
    }
    return NULL;
}

static CgValue *name_field(const CgExperiment *experiment, const CgResult *result)
{
    const GPtrArray *paths = experiment->opponents.paths;
    if (paths->len != 1)
        return cg_plural("{n} opponent", "{n} opponents", cg_result_opponent_count(result));
    g_autofree char *name = g_filename_display_basename(g_ptr_array_index(paths, 0));
    return cg_text(name);
}

static void take_marks(GHashTable *all, const Use *use, const CgExperiment *experiment,
                       const CgResult *result)
{
    const CgSource *source = find_under_test(experiment, use->hash);
    CgInterval score;
    if (!source || !cg_result_score_of(result, source->file, &score))
        return;
    CgVersionMarks *marks = g_hash_table_lookup(all, GUINT_TO_POINTER(use->number));
    if (!marks) {
        marks = g_new(CgVersionMarks, 1);
        *marks = (CgVersionMarks){name_field(experiment, result), score};
        g_hash_table_insert(all, GUINT_TO_POINTER(use->number), marks);
    }
    const char *hill = cg_experiment_hill_name(experiment);
    if (use->places && hill && !marks->hill) {
        marks->place = cg_challenge_place(result).place;
        marks->hill = cg_text(hill);
    }
}

/* A measurement that is damaged, or deleted meanwhile, is passed over. */
GHashTable *cg_store_load_marks(CgStore *store, const char *file, GCancellable *cancellable,
                                GError **error)
{
    g_autoptr(GArray) uses = list_uses(store, file, error);
    if (!uses)
        return NULL;
    g_autoptr(GHashTable) all = g_hash_table_new_full(NULL, NULL, NULL, free_marks);
    g_autoptr(CgExperiment) experiment = NULL;
    g_autoptr(CgResult) result = NULL;
    gint64 loaded = 0;
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = &g_array_index(uses, Use, i);
        const CgVersionMarks *marks = g_hash_table_lookup(all, GUINT_TO_POINTER(use->number));
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        if (marks && (marks->hill || !use->places))
            continue;
        if (loaded != use->measurement) {
            g_clear_pointer(&experiment, cg_experiment_free);
            g_clear_pointer(&result, cg_result_unref);
            loaded = use->measurement;
            experiment = cg_store_load_experiment(store, loaded, NULL);
            result = cg_store_load_result(store, loaded, NULL);
        }
        if (experiment && result)
            take_marks(all, use, experiment, result);
    }
    return g_steal_pointer(&all);
}
