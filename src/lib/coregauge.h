/* libcoregauge: assembles Redcode, plays it as pMARS does, and measures warriors.
 *
 * Warriors and contexts never change, and any number of threads may use one at once. Both stay
 * usable after fork(). Nothing here prints, handles a signal or sets the locale.
 *
 * Later versions only add: functions, settings, statuses, and members at the end of a
 * CoregaugeMessage. The manual's page on the library has examples. */
#ifndef COREGAUGE_H
#define COREGAUGE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Such as "0.1.0". */
const char *coregauge_version(void);

/* Frees a string that a function hands over as `char *`. Each function that frees takes NULL. */
void coregauge_string_free(char *string);

/* --- How a call ends --- */

typedef enum {
    COREGAUGE_OK = 0,
    COREGAUGE_INVALID = 1,     /* an argument, a setting or a file is wrong */
    COREGAUGE_NOT_REDCODE = 2, /* a source does not assemble */
    COREGAUGE_FAILED = 3,      /* for a reason outside the call, such as hosts that do not answer */
    COREGAUGE_CANCELLED = 4,
    COREGAUGE_WAITING = 5, /* for a Slurm job array */
} CoregaugeStatus;

/* The last argument of each function that returns a status may be NULL. Otherwise it gets a list of
 * messages, which the caller frees: NULL or warnings after COREGAUGE_OK, else at least one error.
 */
typedef struct CoregaugeMessage CoregaugeMessage;
struct CoregaugeMessage {
    const CoregaugeMessage *next;
    const char *text; /* UTF-8 */
    int is_error;
    uint32_t line;   /* from 1, or 0 if it is not about a place in a source */
    uint32_t column; /* likewise, in characters */
};

void coregauge_messages_free(CoregaugeMessage *messages);

/* Called on the caller's thread some twenty times a second, and when all is played. @done and
 * @total count rounds; @total may be 0 at first, and may change. Any answer but 0 cancels. */
typedef struct {
    int (*report)(void *data, uint64_t done, uint64_t total);
    void *data;
} CoregaugeProgress;

/* --- Warriors --- */

typedef struct CoregaugeWarrior CoregaugeWarrior;

/* Assembles @size bytes, in any encoding that a warrior's file may have. The messages are its
 * diagnostics. After a failure, *@warrior is NULL.
 *
 * @rules is NULL, or strings such as "hill=nano" and "cycles=1000" that end in NULL. Without a
 * hill, it is the one that the source's tag and assertions choose, or else "94". */
CoregaugeStatus coregauge_assemble(const char *source, size_t size, const char *const *rules,
                                   CoregaugeWarrior **warrior, CoregaugeMessage **messages);
void coregauge_warrior_free(CoregaugeWarrior *warrior);

/* The warrior owns these. Its source and its rules assemble to the same warrior again. */
const char *coregauge_warrior_name(const CoregaugeWarrior *warrior);
const char *coregauge_warrior_author(const CoregaugeWarrior *warrior);
const char *coregauge_warrior_source(const CoregaugeWarrior *warrior);
const char *const *coregauge_warrior_rules(const CoregaugeWarrior *warrior);

/* The number of its instructions. */
uint32_t coregauge_warrior_length(const CoregaugeWarrior *warrior);

/* All that decides how it plays, as a load file of ICWS'94. The caller frees it. */
char *coregauge_warrior_code(const CoregaugeWarrior *warrior);

/* --- Playing --- */

/* Where rounds are played. It keeps its threads between calls, so make one and keep it. */
typedef struct CoregaugeContext CoregaugeContext;

/* @settings is NULL, or strings that end in NULL. No setting changes a figure.
 *
 *   threads=N       how many to play on; all cores by default
 *   hosts=FILE      plays long calls on these hosts, through GNU parallel and SSH
 *   device=NAME     auto, cpu or gpu, for calls that are long enough to matter
 *   slurm=FOLDER    plays a measurement as Slurm job arrays
 *   worker=PROGRAM  where coregauge-cli is on the other machines
 *   shard_rounds=N  rounds in each shard that goes to another machine
 *   store=FOLDER    measurements use the store there; with "store=", the user's own */
CoregaugeStatus coregauge_context_new(const char *const *settings, CoregaugeContext **context,
                                      CoregaugeMessage **messages);

/* No call may be using it. */
void coregauge_context_free(CoregaugeContext *context);

/* From the first warrior's side. */
typedef struct {
    uint64_t wins;
    uint64_t ties;
    uint64_t losses;
} CoregaugeTally;

/* As a number of rounds: every position with either starter, once. */
#define COREGAUGE_EXACT 0

/* Plays @rounds in the shuffled order that @seed stands for. In this and the following functions,
 * the warriors' rules may differ only in what assembles, @progress may be NULL, and figures are
 * valid only after COREGAUGE_OK. */
CoregaugeStatus coregauge_play(CoregaugeContext *context, const CoregaugeWarrior *warrior,
                               const CoregaugeWarrior *opponent, uint32_t rounds, uint32_t seed,
                               CoregaugeTally *tally, const CoregaugeProgress *progress,
                               CoregaugeMessage **messages);

/* The same for each candidate against each opponent. It fills in @n_candidates rows of @n_opponents
 * tallies. All candidates meet an opponent on the same cases. */
CoregaugeStatus coregauge_scores(CoregaugeContext *context, CoregaugeWarrior *const *candidates,
                                 size_t n_candidates, CoregaugeWarrior *const *field,
                                 size_t n_opponents, uint32_t rounds, uint32_t seed,
                                 CoregaugeTally *tallies, const CoregaugeProgress *progress,
                                 CoregaugeMessage **messages);

/* What one warrior did in a melee. All but the score are means over the rounds. */
typedef struct {
    uint64_t score;  /* pMARS's: (W × W − 1) / S for each round that S of W warriors survive */
    double survived; /* the share of the cycles until a tie; 1 in a round that it survives */
    double spawned;  /* processes that its SPLs made */
    double reached;  /* different addresses that it ran, read or wrote */
} CoregaugeBehaviour;

/* Plays 1 to 36 warriors in one core, and fills in a behaviour for each. A @seed from 1 to 2³¹ − 2
 * gives the positions of `pmars -F`, with the seed plus the least distance as its number. */
CoregaugeStatus coregauge_melee(CoregaugeContext *context, CoregaugeWarrior *const *warriors,
                                size_t n_warriors, uint32_t rounds, uint32_t seed,
                                CoregaugeBehaviour *behaviours, const CoregaugeProgress *progress,
                                CoregaugeMessage **messages);

/* Runs the study that the JSON in @experiment describes. *@result gets what `coregauge-cli --json`
 * prints, or NULL, and the caller frees it. A cancelled one may give its result so far. */
CoregaugeStatus coregauge_measure(CoregaugeContext *context, const char *experiment, char **result,
                                  const CoregaugeProgress *progress, CoregaugeMessage **messages);

#ifdef __cplusplus
}
#endif

#endif
