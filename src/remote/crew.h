/* The hosts of one measurement while it runs: how each is reached, whether it answers, and how many
 * workers it runs. GNU parallel would hand a login to the shell as it stands, so it knows the hosts
 * only by number, and reaches them through a script in which every word is quoted. */
#pragma once

#include "measure/runner.h"
#include "remote/hosts.h"

typedef struct {
    const CgHost *host;
    guint cores;
    guint n_workers; /* 0 if it is out, or has not been called */
    guint n_threads; /* of each worker */
    guint failures;  /* runs in a row in which it left a shard unanswered */
    char *excuse;    /* why it is out, or NULL */
} CgMember;

typedef struct {
    char *folder;  /* for scratch files; it goes with the crew */
    char *program; /* coregauge-cli, as the hosts know it */
    CgMember *members;
    guint n_members;
} CgCrew;

/* Borrows @hosts. @program may be NULL, for the coregauge-cli on each host's PATH. */
CgCrew *cg_crew_new(const GPtrArray *hosts, const char *program, GError **error);

/* Closes the connections. */
void cg_crew_free(CgCrew *crew);

/* Asks the members that are not out for their greeting, all at once: at first everyone, later those
 * with a failure. Any that gives none is out. It gives up when @runner is stopped. */
void cg_crew_call(CgCrew *crew, const CgRunner *runner);

/* Takes @excuse. */
void cg_member_dismiss(CgMember *member, char *excuse);

/* The last thing that a member's logins have said on standard error, or NULL. The caller frees it.
 */
char *cg_crew_last_words(const CgCrew *crew, guint member);

guint cg_crew_worker_count(const CgCrew *crew);
guint cg_crew_thread_count(const CgCrew *crew);
