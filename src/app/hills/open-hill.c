#include "app/hills/open-hill.h"

#include "app/hills/hill-jobs.h"
#include "app/widgets/background.h"
#include "app/widgets/widgets.h"
#include "store/hill-changes.h"
#include "store/hill-experiments.h"

#include <glib/gi18n.h>

struct _CgOpenHill {
    GObject parent;
    CgWorkspace *workspace;
    GPtrArray *entries;
    CgStoredHill *hill;
    CgStoredHill *overfull; /* not saved: its newcomers are playing for their places */
    CgSource challenger;    /* without a text if there is none */
    CgRun *run;
    gboolean has_ended; /* the run, and that has been dealt with */
    GCancellable *loading;

    gboolean changing;   /* a job that changes the hill is under way */
    CgValue *news;       /* on that change */
    GPtrArray *to_add;   /* paths */
    CgStoredHill *grown; /* by those that have been added so far */
};

G_DEFINE_FINAL_TYPE(CgOpenHill, cg_open_hill, G_TYPE_OBJECT)

static void changed(CgOpenHill *self)
{
    g_signal_emit_by_name(self, "changed");
}

static CgHillJob *new_job(CgOpenHill *self, const CgStoredHill *hill)
{
    return cg_hill_job_new(cg_workspace_get_store(self->workspace),
                           hill ? cg_stored_hill_copy(hill) : NULL);
}

static gboolean succeeded(CgOpenHill *self, const CgHillJob *job)
{
    if (job->error)
        cg_workspace_show_message(self->workspace, "%s", job->error->message);
    return !job->error;
}

/* Takes @sentence. */
static void tell(CgOpenHill *self, CgValue *sentence)
{
    g_autofree char *text = cg_value_render(sentence);
    cg_workspace_show_message(self->workspace, "%s", text);
    cg_value_unref(sentence);
}

static void drop_run(CgOpenHill *self)
{
    if (!self->run)
        return;
    g_signal_handlers_disconnect_by_data(self->run, self);
    cg_workspace_abandon(self->workspace, cg_run_abandon(self->run));
    g_clear_object(&self->run);
    cg_workspace_set_hill_in_play(self->workspace, NULL);
}

static void drop_challenger(CgOpenHill *self)
{
    cg_source_clear(&self->challenger);
    self->challenger = (CgSource){0};
}

static void on_run_changed(CgOpenHill *self);

/* With 0 @rounds, the hill's own. */
void cg_open_hill_play(CgOpenHill *self, guint32 rounds)
{
    const CgStoredHill *hill = cg_open_hill_get(self);
    g_autoptr(CgExperiment) experiment =
        cg_stored_hill_experiment(hill, self->challenger.text ? &self->challenger : NULL);
    experiment->rounds = MAX(experiment->rounds, rounds);
    drop_run(self);
    cg_workspace_set_hill_in_play(self->workspace, hill->name);
    /* The history gives the notebook of versions its places. */
    self->run = self->challenger.text ? cg_run_new(self->workspace, experiment)
                                      : cg_run_new_unrecorded(self->workspace, experiment);
    self->has_ended = FALSE;
    cg_connect(self->run, "changed", on_run_changed, self);
    changed(self);
}

static gboolean is_same_hill(const CgStoredHill *a, const CgStoredHill *b)
{
    return a && b && a->id == b->id && a->revision == b->revision;
}

/* The field follows a change to its hill, also one that another program has made. */
static void renew_field(CgOpenHill *self)
{
    const CgStoredHill *field = cg_workspace_get_hill(self->workspace);
    if (field && self->hill && g_str_equal(field->name, self->hill->name) &&
        !is_same_hill(field, self->hill))
        cg_workspace_choose_hill(self->workspace, self->hill->name);
}

static void take_hill(CgOpenHill *self, CgHillJob *job, gboolean replays)
{
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    self->entries = job->entries ? g_steal_pointer(&job->entries) : g_ptr_array_new();
    replays |= !is_same_hill(self->hill, job->hill) || !self->run;
    g_clear_pointer(&self->hill, cg_stored_hill_free);
    self->hill = g_steal_pointer(&job->hill);
    renew_field(self);
    if (!self->hill) {
        drop_challenger(self);
        drop_run(self);
    } else if (replays) {
        cg_open_hill_play(self, 0);
    }
    changed(self);
}

static void on_loaded(gpointer owner, gpointer data)
{
    CgOpenHill *self = owner;
    CgHillJob *job = data;
    succeeded(self, job);
    take_hill(self, job, FALSE);
}

void cg_open_hill_load(CgOpenHill *self, const char *name, CgDocument *challenger)
{
    if (self->changing || self->overfull)
        return;
    if (challenger || !self->hill || g_strcmp0(name, self->hill->name) != 0) {
        drop_challenger(self);
        drop_run(self);
    }
    if (challenger)
        self->challenger = (CgSource){cg_document_dup_path(challenger),
                                      .text = cg_document_dup_source(challenger)};
    CgHillJob *job = new_job(self, NULL);
    job->name = g_strdup(name);
    cg_in_background_cancellable(self, &self->loading, cg_hill_job_load, on_loaded, job,
                                 cg_hill_job_free);
    changed(self);
}

gboolean cg_open_hill_is_loading(CgOpenHill *self)
{
    return self->loading != NULL;
}

static void on_changed_in_store(gpointer owner, gpointer data)
{
    CgOpenHill *self = owner;
    CgHillJob *job = data;
    g_autoptr(CgValue) news = g_steal_pointer(&self->news);
    gboolean done = succeeded(self, job);
    gboolean is_there = job->hill && g_str_equal(job->hill->name, job->name);
    const CgStoredHill *field = cg_workspace_get_hill(self->workspace);
    if (done && is_there && job->hill->revision == 1)
        cg_workspace_choose_hill(self->workspace, job->name);
    else if (done && !is_there && field && g_str_equal(field->name, job->name))
        cg_workspace_choose_field(self->workspace, NULL);
    self->changing = FALSE;
    g_clear_pointer(&self->overfull, cg_stored_hill_free);
    take_hill(self, job, TRUE);
    if (done && news && is_there && self->hill->n_changes > 0) {
        g_autofree char *text = cg_value_render(news);
        g_signal_emit_by_name(self, "edited", text);
    } else if (done && news) {
        tell(self, g_steal_pointer(&news));
    }
}

/* Takes @news, which may be NULL. */
static void change(CgOpenHill *self, CgWork work, const CgStoredHill *hill, CgValue *news)
{
    g_cancellable_cancel(self->loading);
    self->changing = TRUE;
    self->news = news;
    cg_in_background(self, work, on_changed_in_store, new_job(self, hill), cg_hill_job_free);
    drop_challenger(self);
    drop_run(self);
    changed(self);
}

static void on_standings_kept(gpointer owner, gpointer data)
{
    CgOpenHill *self = owner;
    CgHillJob *job = data;
    if (is_same_hill(self->hill, job->hill)) {
        cg_stored_hill_free(self->hill);
        self->hill = g_steal_pointer(&job->hill);
    }
    if (!self->run || self->has_ended)
        cg_workspace_set_hill_in_play(self->workspace, NULL);
}

static void end_run(CgOpenHill *self)
{
    const CgResult *result = cg_run_get_result(self->run);
    gboolean finished = result && result->state == CG_RESULT_FINISHED;
    self->has_ended = TRUE;
    if (self->overfull && finished) {
        g_autoptr(GPtrArray) pushed_off = g_ptr_array_new_with_free_func(g_free);
        cg_stored_hill_trim(self->overfull, result, pushed_off);
        change(self, cg_hill_job_save, self->overfull,
               pushed_off->len > 0 ? cg_describe_pushed_off(pushed_off) : NULL);
    } else if (self->overfull) {
        g_clear_pointer(&self->overfull, cg_stored_hill_free);
        tell(self,
             cg_phrase("It was stopped before the standings were known, and the hill is as it "
                       "was."));
        drop_run(self);
        cg_open_hill_load(self, self->hill ? self->hill->name : NULL, NULL);
    } else if (finished && !self->challenger.text) {
        CgHillJob *job = new_job(self, self->hill);
        job->standings = cg_result_ref(result);
        cg_in_background(self, cg_hill_job_keep_standings, on_standings_kept, job,
                         cg_hill_job_free);
    } else {
        cg_workspace_set_hill_in_play(self->workspace, NULL);
    }
}

static void on_run_changed(CgOpenHill *self)
{
    if (!cg_run_is_running(self->run) && !self->has_ended)
        end_run(self);
    changed(self);
}

/* Takes @hill and @news. */
static void admit(CgOpenHill *self, CgStoredHill *hill, CgValue *news)
{
    if (!cg_stored_hill_is_overfull(hill)) {
        change(self, cg_hill_job_save, hill, news);
        cg_stored_hill_free(hill);
        return;
    }
    cg_value_unref(news);
    g_cancellable_cancel(self->loading);
    drop_challenger(self);
    g_clear_pointer(&hill->standings, cg_result_unref);
    self->overfull = hill;
    cg_open_hill_play(self, 0);
}

static void tell_remarks(CgOpenHill *self, const GPtrArray *remarks)
{
    if (remarks->len > 0)
        tell(self, remarks->len == 1
                       ? cg_text(g_ptr_array_index(remarks, 0))
                       : cg_plural("{n} file was left out, such as this: {remark}",
                                   "{n} files were left out, such as this: {remark}", remarks->len,
                                   "remark", cg_text(g_ptr_array_index(remarks, 0))));
}

void cg_open_hill_found(CgOpenHill *self, CgStoredHill *hill, const GPtrArray *remarks)
{
    tell_remarks(self, remarks);
    admit(self, hill, NULL);
}

static void add_next(CgOpenHill *self);

static void on_added(gpointer owner, gpointer data)
{
    CgOpenHill *self = owner;
    CgHillJob *job = data;
    if (succeeded(self, job)) {
        tell_remarks(self, job->remarks);
        g_clear_pointer(&self->grown, cg_stored_hill_free);
        self->grown = g_steal_pointer(&job->hill);
    }
    add_next(self);
}

/* All that were chosen together make one change. */
static void add_next(CgOpenHill *self)
{
    self->changing = self->to_add->len > 0;
    if (self->changing) {
        CgHillJob *job = new_job(self, self->grown ? self->grown : self->hill);
        job->path = g_ptr_array_steal_index(self->to_add, 0);
        cg_in_background_cancellable(self, NULL, cg_hill_job_add, on_added, job, cg_hill_job_free);
    } else if (self->grown) {
        guint n_added = self->grown->warriors.items->len - self->hill->warriors.items->len;
        admit(self, g_steal_pointer(&self->grown),
              cg_plural("{n} warrior has joined the hill.", "{n} warriors have joined the hill.",
                        n_added));
    }
    changed(self);
}

void cg_open_hill_add(CgOpenHill *self, const char *path)
{
    if (!self->hill)
        return;
    g_cancellable_cancel(self->loading);
    g_ptr_array_add(self->to_add, g_strdup(path));
    if (cg_open_hill_is_settled(self))
        add_next(self);
}

void cg_open_hill_remove(CgOpenHill *self, const char *file, const char *name)
{
    g_autoptr(CgStoredHill) rest = cg_stored_hill_copy(self->hill);
    cg_stored_hill_remove(rest, file);
    change(self, cg_hill_job_save, rest,
           cg_phrase("{name} has left the hill.", "name", cg_text(name)));
}

void cg_open_hill_submit(CgOpenHill *self)
{
    const CgResult *challenge = cg_run_get_result(self->run);
    g_autoptr(CgStoredHill) joined = cg_stored_hill_copy(self->hill);
    g_autoptr(GPtrArray) pushed_off = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    if (!cg_stored_hill_submit(joined, &self->challenger, challenge, pushed_off, &error)) {
        cg_workspace_show_message(self->workspace, "%s", error->message);
        return;
    }
    guint place = cg_challenge_place(challenge).place;
    CgValue *news = cg_phrase("{name} is on the hill.", "name",
                              cg_text(cg_standings_at(challenge, place - 1).name));
    if (pushed_off->len > 0)
        news = cg_sentences(news, cg_describe_pushed_off(pushed_off));
    change(self, cg_hill_job_save, joined, news);
}

void cg_open_hill_withdraw(CgOpenHill *self)
{
    drop_challenger(self);
    cg_open_hill_play(self, 0);
}

void cg_open_hill_undo(CgOpenHill *self)
{
    change(self, cg_hill_job_undo, self->hill, NULL);
}

void cg_open_hill_delete(CgOpenHill *self)
{
    change(self, cg_hill_job_delete, self->hill,
           cg_phrase("The hill {hill} is deleted.", "hill", cg_text(self->hill->name)));
}

static void on_exported(gpointer self, gpointer data)
{
    const CgHillJob *job = data;
    if (succeeded(self, job))
        tell(self, cg_describe_export(job->hill, job->path));
}

void cg_open_hill_export(CgOpenHill *self, const char *folder)
{
    CgHillJob *job = new_job(self, self->hill);
    job->path = g_strdup(folder);
    cg_in_background(self, cg_hill_job_export, on_exported, job, cg_hill_job_free);
}

void cg_open_hill_stop(CgOpenHill *self)
{
    if (self->run)
        cg_run_stop(self->run);
}

const GPtrArray *cg_open_hill_get_entries(CgOpenHill *self)
{
    return self->entries;
}

const CgStoredHill *cg_open_hill_get(CgOpenHill *self)
{
    return self->overfull ? self->overfull : self->hill;
}

CgRun *cg_open_hill_get_run(CgOpenHill *self)
{
    return self->run;
}

/* Standings from the store are shown until the run has caught up with them. */
const CgResult *cg_open_hill_get_result(CgOpenHill *self)
{
    const CgResult *fresh = self->run ? cg_run_get_result(self->run) : NULL;
    const CgStoredHill *hill = cg_open_hill_get(self);
    const CgResult *kept = hill && !(fresh && self->challenger.text) ? hill->standings : NULL;
    return kept && (!fresh || fresh->rounds < kept->rounds) ? kept : fresh;
}

gboolean cg_open_hill_is_settled(CgOpenHill *self)
{
    return self->hill && !self->changing && !self->overfull;
}

gboolean cg_open_hill_is_challenged(CgOpenHill *self)
{
    return self->challenger.text != NULL;
}

gboolean cg_open_hill_can_submit(CgOpenHill *self)
{
    const CgResult *result = self->run ? cg_run_get_result(self->run) : NULL;
    return cg_open_hill_is_settled(self) && self->challenger.text && result &&
           result->state == CG_RESULT_FINISHED && !cg_challenge_twin(result) &&
           cg_stored_hill_has_room(self->hill, result);
}

static void dispose(GObject *object)
{
    drop_run(CG_OPEN_HILL(object));
    G_OBJECT_CLASS(cg_open_hill_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    CgOpenHill *self = CG_OPEN_HILL(object);
    drop_challenger(self);
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    g_clear_pointer(&self->hill, cg_stored_hill_free);
    g_clear_pointer(&self->overfull, cg_stored_hill_free);
    g_clear_pointer(&self->grown, cg_stored_hill_free);
    g_ptr_array_unref(self->to_add);
    cg_value_unref(self->news);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(cg_open_hill_parent_class)->finalize(object);
}

static void cg_open_hill_class_init(CgOpenHillClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", CG_TYPE_OPEN_HILL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("edited", CG_TYPE_OPEN_HILL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
}

static void cg_open_hill_init(CgOpenHill *self)
{
    self->to_add = g_ptr_array_new_with_free_func(g_free);
}

CgOpenHill *cg_open_hill_new(CgWorkspace *workspace)
{
    CgOpenHill *self = g_object_new(CG_TYPE_OPEN_HILL, NULL);
    self->workspace = g_object_ref(workspace);
    return self;
}
