#include "store/transaction.h"

#include <glib/gi18n.h>

static char *dup_problem(CgRoundStore *cache)
{
    return cg_store_dup_problem((CgStore *)cache);
}

static void finalize_statement(gpointer statement)
{
    sqlite3_finalize(statement);
}

CgStore *cg_store_new(const char *folder)
{
    g_autofree char *usual = g_build_filename(g_get_user_data_dir(), "coregauge", NULL);
    g_autofree char *path = g_build_filename(folder ? folder : usual, "store.sqlite", NULL);
    CgStore *store = g_atomic_rc_box_new0(CgStore);
    store->rounds = (CgRoundStore){cg_cache_load, cg_cache_save, dup_problem, cg_checkpoints_load,
                                   cg_checkpoints_save};
    store->history = (CgHistoryWriter){cg_history_begin, cg_history_resume, cg_history_update};
    store->classes = (CgClassStore){cg_classes_load};
    store->hills = (CgHillStore){cg_hills_place_winner};
    store->path = g_canonicalize_filename(path, NULL);
    store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
    store->recalled = g_array_new(FALSE, FALSE, sizeof(gint64));
    store->begun = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    pthread_mutex_init(&store->turn, NULL);
    pthread_mutex_init(&store->news, NULL);
    return store;
}

CgStore *cg_store_ref(CgStore *store)
{
    return g_atomic_rc_box_acquire(store);
}

static void clear_store(gpointer data)
{
    CgStore *store = data;
    cg_store_close(store);
    g_hash_table_unref(store->statements);
    g_array_unref(store->recalled);
    g_hash_table_unref(store->begun);
    pthread_mutex_destroy(&store->turn);
    pthread_mutex_destroy(&store->news);
    g_free(store->path);
    g_free(store->set_aside);
    g_free(store->failure);
}

void cg_store_unref(CgStore *store)
{
    g_atomic_rc_box_release_full(store, clear_store);
}

const char *cg_store_path(const CgStore *store)
{
    return store->path;
}

CgRoundStore *cg_store_rounds(CgStore *store)
{
    return &store->rounds;
}

CgHistoryWriter *cg_store_history(CgStore *store)
{
    return &store->history;
}

CgHillStore *cg_store_hills(CgStore *store)
{
    return &store->hills;
}

CgClassStore *cg_store_classes(CgStore *store)
{
    return &store->classes;
}

static void replace_news(CgStore *store, char **place, char *news)
{
    pthread_mutex_lock(&store->news);
    g_free(*place);
    *place = news;
    pthread_mutex_unlock(&store->news);
}

void cg_store_note_set_aside(CgStore *store, char *path)
{
    if (!path)
        return;
    g_autofree char *name = g_filename_display_name(path);
    replace_news(store, &store->set_aside,
                 g_strdup_printf(_("The store was damaged, and has been set aside as %s."), name));
    g_free(path);
}

gboolean cg_store_commit_or_note(CgStore *store)
{
    g_autoptr(GError) error = NULL;
    if (cg_store_commit(store, &error))
        return TRUE;
    /* Translators: %s is a sentence on why the store cannot be used. */
    replace_news(
        store, &store->failure,
        g_strdup_printf(_("%s The figures are right, but may not be remembered."), error->message));
    return FALSE;
}

void cg_store_forget_failure(CgStore *store)
{
    replace_news(store, &store->failure, NULL);
}

char *cg_store_dup_problem(CgStore *store)
{
    pthread_mutex_lock(&store->news);
    char *problem = store->set_aside && store->failure
                        ? g_strjoin(" ", store->failure, store->set_aside, NULL)
                        : g_strdup(store->failure ? store->failure : store->set_aside);
    pthread_mutex_unlock(&store->news);
    return problem;
}
