/* The form in which played rounds go into an archive, and the batching of the writes. With no
 * archive, nothing is recalled or kept. */
#pragma once

#include "measure/archive.h"
#include "measure/ledger.h"
#include "sim/job.h"

typedef struct CgMemory CgMemory;

/* Borrows @archive, which may be NULL. */
CgMemory *cg_memory_new(CgArchive *archive);
void cg_memory_free(CgMemory *memory);

/* The caller frees the key. */
char *cg_memory_table_key(const CgRules *rules, const char *first_digest,
                          const char *second_digest);

/* Fills in what the archive knows. */
void cg_memory_recall_table(CgMemory *memory, const char *key, CgLedger *ledger);
gboolean cg_memory_recall_job(CgMemory *memory, const CgJob *job);

/* Marks for the next write. A table and its key are borrowed until then; a job is copied, and only
 * if it was played to the end. */
void cg_memory_keep_table(CgMemory *memory, const char *key, const CgLedger *ledger);
void cg_memory_keep_job(CgMemory *memory, const CgJob *job);

/* Writes now, or only if some time has passed since the last write. */
void cg_memory_write(CgMemory *memory);
void cg_memory_write_if_due(CgMemory *memory);
