/* Runs an experiment in the background. Only _wait() and _free() block, so a main loop can poll it
 * on a timer. One thread at a time may watch it; any may stop it. */
#pragma once

#include "behaviour/classify.h"
#include "experiment/experiment.h"
#include "gpu/backend.h"
#include "play/round-store.h"
#include "result/result.h"
#include "stats/verdict.h"

#include <gio/gio.h>

typedef struct CgMeasurement CgMeasurement;

/* Where measurements are recorded. Like a CgRoundStore, it serves any thread and never fails. */
typedef struct CgHistoryWriter CgHistoryWriter;
struct CgHistoryWriter {
    /* Records a measurement and the sources it uses, and returns its id, or 0. */
    gint64 (*begin)(CgHistoryWriter *self, const CgExperiment *experiment);

    /* Takes up a past measurement, to record a later result of it. FALSE if it is gone. */
    gboolean (*resume)(CgHistoryWriter *self, gint64 id);

    /* Records its latest result: the first one, and the last. FALSE if the history that it began
     * in is gone, as against an entry that the player has deleted. */
    gboolean (*update)(CgHistoryWriter *self, gint64 id, const CgResult *result);
};

/* Where the player's corrections of classes are kept. It too serves any thread and never fails. */
typedef struct CgClassStore CgClassStore;
struct CgClassStore {
    CgCorrections *(*load)(CgClassStore *self); /* may give NULL */
};

typedef struct CgResources CgResources;

/* Where the player's hills are kept. It too serves any thread and never fails. */
typedef struct CgHillStore CgHillStore;
struct CgHillStore {
    /* Adds to @result where its winner would place, if the field of @experiment is from a hill. */
    void (*place_winner)(CgHillStore *self, const CgExperiment *experiment,
                         const CgResources *resources, GCancellable *cancellable, CgResult *result);
};

/* The means to play with, which change nothing in a result but its count of rounds played, the
 * classes that the player has corrected, and a winner's place on a hill. The stores and the history
 * must outlive the measurement.
 */
struct CgResources {
    guint n_threads;          /* 0 for all cores */
    CgRoundStore *rounds;     /* NULL to remember none */
    CgHistoryWriter *history; /* NULL to stay out of it */
    gint64 resumed_id;        /* the entry of the history that it carries on, or 0 for a new one */
    CgBackend *backend;       /* NULL for the threads alone; the measurement takes a reference */
    CgClassStore *classes;    /* NULL to go by behaviour alone */
    CgDeviceChoice device;    /* it counts only without a backend */
    gboolean
        shows_stored;   /* for people: a sampled result also gives an exact value that is stored */
    CgHillStore *hills; /* NULL to place no winner */
};

typedef struct {
    guint64 done;        /* rounds */
    guint64 played;      /* of those, the ones that were not recalled */
    guint64 total;       /* 0 until known */
    gboolean open_ended; /* it may reach a verdict well before the total */
    double seconds_left; /* negative until known */
    double seconds;      /* since it began to play */
    CgRoundRange likely; /* of an open-ended one: where it may stop; zeros until known */
    double draws;        /* the resampling that follows the rounds, as in CgStudy */
} CgProgress;

/* Copies @experiment. Any fault in it comes back through cg_measurement_error(). */
CgMeasurement *cg_measurement_start(const CgExperiment *experiment, const CgResources *resources);

/* Cancels it and waits, which takes a moment at most. */
void cg_measurement_free(CgMeasurement *self);

/* It then ends soon, with the result so far. A search first confirms its best, unless it is stopped
 * again. Safe in a signal handler. */
void cg_measurement_stop(CgMeasurement *self);

/* Stops it for a caller that wants no result. If it is still assembling its warriors, it gives that
 * up too, and fails with G_IO_ERROR_CANCELLED. */
void cg_measurement_cancel(CgMeasurement *self);

/* Waits up to @microseconds, which may be 0, and says whether it has ended. */
gboolean cg_measurement_wait(CgMeasurement *self, gint64 microseconds);

CgProgress cg_measurement_progress(CgMeasurement *self);

/* A reference to the latest result, or NULL before the first. The same pointer means no news. */
CgResult *cg_measurement_dup_result(CgMeasurement *self);

/* Its id in the history; 0 until it has begun to play, or if it is not recorded. */
gint64 cg_measurement_id(CgMeasurement *self);

/* Why it failed, once it has ended; else NULL. The message may have several lines. */
const GError *cg_measurement_error(CgMeasurement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgMeasurement, cg_measurement_free)
