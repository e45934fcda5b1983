/* Where searches have got to, so that they can carry on. */
#include "store/transaction.h"

/* Those that were saved longest ago make room. */
#define MAX_CHECKPOINTS 100

/* A store in trouble is reported when the search saves. */
GBytes *cg_checkpoints_load(CgRoundStore *rounds, const char *key)
{
    CgStore *store = (CgStore *)rounds;
    cg_store_begin(store, CG_TO_READ);
    g_autoptr(GBytes) state =
        cg_row_blob(cg_sql(store, "SELECT state FROM checkpoints WHERE key = ?", {.text = key}), 0);
    return cg_store_commit(store, NULL) ? g_steal_pointer(&state) : NULL;
}

void cg_checkpoints_save(CgRoundStore *rounds, const char *key, GBytes *state)
{
    CgStore *store = (CgStore *)rounds;
    cg_store_begin(store, CG_TO_WRITE);
    cg_sql(store, "REPLACE INTO checkpoints (key, state) VALUES (?, ?)", {.text = key},
           {.blob = state});
    cg_sql(store,
           "DELETE FROM checkpoints"
           " WHERE id IN (SELECT id FROM checkpoints ORDER BY id DESC LIMIT -1 OFFSET ?)",
           {MAX_CHECKPOINTS});
    cg_store_commit_or_note(store);
}
