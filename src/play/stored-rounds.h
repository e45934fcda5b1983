/* The keys and the forms under which played rounds are stored. The caller frees all of them. */
#pragma once

#include "sim/job.h"

/* Of a pairing's table; partial-table.h has its form. */
char *cg_pairing_key(const CgRules *rules, CgWarrior *const warriors[2]);

/* A match, or a job with metrics, is stored as a whole. */
char *cg_job_key(const CgJob *job);
GBytes *cg_job_pack(const CgJob *job);

/* Fills in @job, unless @packed is NULL or not of its size. */
gboolean cg_job_unpack(const CgJob *job, GBytes *packed);
