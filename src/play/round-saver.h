/* The form in which played rounds go into an archive, and the batching of the writes. With no
 * archive, nothing is recalled or kept. */
#pragma once

#include "play/partial-table.h"
#include "play/round-store.h"
#include "sim/job.h"

typedef struct CgRoundSaver CgRoundSaver;

/* Borrows @archive, which may be NULL. */
CgRoundSaver *cg_round_saver_new(CgArchive *archive);
void cg_round_saver_free(CgRoundSaver *saver);

/* The caller frees the key. */
char *cg_round_saver_table_key(const CgRules *rules, const char *first_digest,
                               const char *second_digest);

/* Fills in what the archive knows. */
void cg_round_saver_recall_table(CgRoundSaver *saver, const char *key, CgPartialTable *known);
gboolean cg_round_saver_recall_job(CgRoundSaver *saver, const CgJob *job);

/* Marks for the next write. A table and its key are borrowed until then; a job is copied, and only
 * if it was played to the end. */
void cg_round_saver_keep_table(CgRoundSaver *saver, const char *key, const CgPartialTable *known);
void cg_round_saver_keep_job(CgRoundSaver *saver, const CgJob *job);

/* Writes now, or only if some time has passed since the last write. */
void cg_round_saver_write(CgRoundSaver *saver);
void cg_round_saver_write_if_due(CgRoundSaver *saver);
