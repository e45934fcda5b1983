#include "store/classes.h"

#include "store/transaction.h"

/* A class that a later version has added is passed over, and stays in the store. */
CgCorrections *cg_store_load_corrections(CgStore *store, GError **error)
{
    g_autoptr(CgCorrections) corrections = cg_corrections_new();
    cg_store_begin(store, CG_TO_READ);
    for (sqlite3_stmt *row = cg_sql(store, "SELECT digest, class FROM corrections"); row;
         row = cg_sql_next(store, row)) {
        CgClass behaviour = CG_CLASS_UNKNOWN;
        if (cg_class_parse(cg_row_text(row, 1), &behaviour, NULL))
            cg_corrections_add(corrections, cg_row_text(row, 0), behaviour);
    }
    return cg_store_commit(store, error) ? g_steal_pointer(&corrections) : NULL;
}

/* A store in trouble is reported when the measurement goes on to its rounds. */
CgCorrections *cg_classes_load(CgClassStore *classes)
{
    return cg_store_load_corrections((CgStore *)((char *)classes - offsetof(CgStore, classes)),
                                     NULL);
}

gboolean cg_store_correct_class(CgStore *store, const char *digest, const CgClass *behaviour,
                                GError **error)
{
    cg_store_begin(store, CG_TO_WRITE);
    if (behaviour)
        cg_sql(store, "REPLACE INTO corrections (digest, class) VALUES (?, ?)", {.text = digest},
               {.text = cg_class_id(*behaviour)});
    else
        cg_sql(store, "DELETE FROM corrections WHERE digest = ?", {.text = digest});
    return cg_store_commit(store, error);
}
