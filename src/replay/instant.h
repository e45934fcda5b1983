/* A round at one instant, as a debugger sees it: the stepper, and beside it what has happened to
 * each cell and each process. Its fields are for reading. */
#pragma once

#include "sim/queue.h"
#include "sim/stepper.h"

/* These stand where a warrior's index would. */
#define CG_NOBODY 255
#define CG_BY_HAND 254

/* This stands where the address that a process ran last would, if the player has put it there. */
#define CG_FROM_HAND G_MAXUINT32

#define CG_MAX_STEP_EVENTS 12

typedef enum {
    CG_MARK_NONE,
    CG_MARK_READ,
    CG_MARK_WRITE, /* loading a warrior counts */
    CG_MARK_EXECUTE,
    CG_MARK_DEATH,
    CG_N_MARKS,
} CgMarkKind;

/* A cell keeps its latest mark, except that a read hides only another read: a scan does not wipe
 * out the picture of what it passes over. */
typedef struct {
    guint8 kind;       /* CgMarkKind */
    guint8 owner;      /* the warrior that left the mark */
    guint8 visitor;    /* the warrior that touched the cell last, in any way */
    guint32 last_step; /* when, from 1; 0 if nobody has */
} CgMark;

/* Loading a warrior is a write at step 0. No round has 2³² steps. */
typedef struct {
    guint32 step;
    guint32 cycle;
    guint32 pc : 24; /* of the instruction that wrote */
    guint32 writer : 8;
} CgWrite;

typedef struct {
    CgWrite written; /* the latest write of any kind */
    CgWrite placed;  /* the latest write of the whole instruction */

    /* The instruction of which this is a copy, however many times removed. */
    guint16 offset;
    guint8 author;

    guint8 executed; /* since it was placed */
} CgTrace;

typedef struct {
    guint32 id;        /* from 1 for each warrior, in the order of birth; SPL keeps the parent's */
    guint32 from;      /* the address that it ran last */
    guint32 from_step; /* when; 0 before the warrior's first instruction */
} CgProcess;

typedef enum {
    CG_DEATH_NONE,
    CG_DEATH_OVERWRITTEN, /* it ran an instruction that the write put there */
    CG_DEATH_DIVIDED,     /* by the zero that the write left */
    CG_DEATH_MISLED,      /* an instruction that another had changed led it to a DAT */
    CG_DEATH_UNAIDED,     /* no write is to blame */
} CgDeathKind;

/* How a warrior's last process died. */
typedef struct {
    CgDeathKind kind;
    guint32 step;
    guint32 cycle;
    guint32 address;
    CgInstruction instruction;
    CgProcess process;
    CgWrite write; /* the one to blame */
    guint32 cell;  /* which it wrote */
} CgDeath;

typedef struct {
    CgWarrior *warrior; /* the stepper holds it */
    guint32 position;   /* where it was loaded */
    CgQueue processes;  /* beside the stepper's queue: the words of a CgProcess for each */
    guint32 head;       /* the address that it runs next, or at which its last process died */
    guint32 births;
    CgDeath death;

    /* The first time that it replaced code of its own with something else; step 0 if never. */
    CgWrite self_hit;
    guint32 self_hit_cell;
} CgLife;

/* What an instruction changes besides the cells that its events name. */
typedef enum {
    CG_CHANGES_STEP = 1, /* always */
    CG_CHANGES_PROCESS_COUNT = 2,
    CG_CHANGES_PSPACE = 4,
    CG_CHANGES_VIEWPOINT = 8, /* always: `here`, or a warrior's `pc` */
} CgChanges;

typedef struct {
    CgStepper *stepper;
    const CgInstruction *core; /* the stepper's */
    guint32 core_size;
    guint n_warriors;
    CgMark *marks;
    CgTrace *traces;
    CgLife lives[CG_MAX_WARRIORS];
    guint32 step;  /* instructions run */
    guint32 cycle; /* that of the latest instruction, from 1 */
    guint n_edits; /* changes made by hand */

    guint next_warrior; /* CG_NOBODY once the round is over */

    /* What the latest instruction did. */
    CgEvent events[CG_MAX_STEP_EVENTS];
    guint n_events;
    guint changes; /* CgChanges */
} CgInstant;

/* Takes @stepper, which plays @warriors under @rules, and starts a round on it. */
CgInstant *cg_instant_new(CgStepper *stepper, const CgRules *rules, CgWarrior *const *warriors,
                          guint n_warriors, const guint32 *positions, guint starter);
CgInstant *cg_instant_copy(const CgInstant *instant);
void cg_instant_free(CgInstant *instant);

/* About how many bytes a copy takes. */
gsize cg_instant_size(const CgInstant *instant);

/* Runs one instruction. The round must not be over. */
void cg_instant_advance(CgInstant *instant);

/* These are for edit.c, which changes a queue by hand. */
void cg_life_push_process(CgLife *life, CgProcess process);
CgProcess cg_life_pop_process(CgLife *life);

/* The process at @index of the warrior's queue. */
CgProcess cg_instant_process(const CgInstant *instant, guint warrior, guint32 index);

/* Where in the queue the process with this id is, or -1 if it is dead or not yet born. */
int cg_instant_find_process(const CgInstant *instant, guint warrior, guint32 id);

/* The line, in the source of the trace's author, that a cell comes from; 0 for none. */
guint32 cg_instant_line(const CgInstant *instant, guint32 address);

/* Whether @write is one of the round, and not the loading or the lack of any. */
static inline gboolean cg_write_happened(const CgWrite *write)
{
    return write->step > 0 || write->writer == CG_BY_HAND;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgInstant, cg_instant_free)
