#include "app/hills/hill-jobs.h"

#include "store/hill-changes.h"

CgHillJob *cg_hill_job_new(CgStore *store, CgStoredHill *hill)
{
    CgHillJob *job = g_new(CgHillJob, 1);
    *job = (CgHillJob){cg_store_ref(store), hill, hill ? g_strdup(hill->name) : NULL,
                       .remarks = g_ptr_array_new_with_free_func(g_free)};
    return job;
}

void cg_hill_job_free(gpointer data)
{
    CgHillJob *job = data;
    cg_store_unref(job->store);
    g_clear_pointer(&job->hill, cg_stored_hill_free);
    g_free(job->name);
    g_free(job->path);
    g_clear_pointer(&job->standings, cg_result_unref);
    g_ptr_array_unref(job->remarks);
    g_clear_pointer(&job->entries, g_ptr_array_unref);
    g_clear_error(&job->error);
    g_free(job);
}

/* After a failure, the first error is the one to tell. */
void cg_hill_job_load(gpointer data)
{
    CgHillJob *job = data;
    GError **error = job->error ? NULL : &job->error;
    g_clear_pointer(&job->hill, cg_stored_hill_free);
    job->entries = cg_store_list_hills(job->store, error);
    const char *name = NULL;
    for (guint i = 0; job->entries && i < job->entries->len; i++) {
        const CgHillEntry *entry = g_ptr_array_index(job->entries, i);
        name = !name || g_strcmp0(entry->name, job->name) == 0 ? entry->name : name;
    }
    job->hill = name ? cg_store_load_hill(job->store, name, error) : NULL;
}

void cg_hill_job_save(gpointer data)
{
    CgHillJob *job = data;
    cg_store_save_hill(job->store, job->hill, &job->error);
    cg_hill_job_load(job);
}

void cg_hill_job_undo(gpointer data)
{
    CgHillJob *job = data;
    cg_store_undo_hill(job->store, job->hill, &job->error);
    cg_hill_job_load(job);
}

void cg_hill_job_delete(gpointer data)
{
    CgHillJob *job = data;
    cg_store_delete_hill(job->store, job->name, &job->error);
    cg_hill_job_load(job);
}

void cg_hill_job_keep_standings(gpointer data)
{
    CgHillJob *job = data;
    cg_store_keep_standings(job->store, job->hill, job->standings);
}

void cg_hill_job_export(gpointer data)
{
    CgHillJob *job = data;
    cg_stored_hill_export(job->hill, job->path, &job->error);
}

void cg_hill_job_add(gpointer data)
{
    CgHillJob *job = data;
    g_auto(CgSourceList) sources;
    cg_source_list_init(&sources);
    if (cg_source_list_add_path(&sources, job->path, &job->error))
        cg_stored_hill_add(job->hill, &sources, job->remarks, g_cancellable_get_current(),
                           &job->error);
}
