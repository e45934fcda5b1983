#include "app/editor/live-place.h"

#include "app/widgets/background.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "store/hill-experiments.h"

#define START_DELAY_MS 300

/* A first answer comes quickly, and a second one narrows it. Both are over all opponents. */
static const guint32 passes[] = {1000, 16000};

struct _CgLivePlace {
    GObject parent;
    CgWorkspace *workspace;
    CgDocument *document;
    gboolean active;
    guint timer;
    guint pass; /* the next one */
    GCancellable *seeking;
    CgPlaceState state;
    CgPlace place;
    char *failure;
};

G_DEFINE_FINAL_TYPE(CgLivePlace, cg_live_place, G_TYPE_OBJECT)

typedef struct {
    CgStore *store;
    CgResources resources;
    char *hill;
    gboolean may_settle; /* else the Hills view is playing the standings */
    char *text;
    guint32 rounds;
    CgPlace place;
    GError *error;
} Search;

static void free_search(gpointer data)
{
    Search *search = data;
    cg_store_unref(search->store);
    g_free(search->hill);
    g_free(search->text);
    g_clear_error(&search->error);
    g_free(search);
}

static void seek(gpointer data)
{
    Search *search = data;
    g_autoptr(CgStoredHill) hill = cg_store_load_hill(search->store, search->hill, &search->error);
    if (hill && (hill->standings || search->may_settle))
        cg_store_place_on_hill(search->store, hill, search->text, search->rounds,
                               &search->resources, g_cancellable_get_current(), &search->place,
                               &search->error);
}

static void start(gpointer data);

static void on_found(gpointer owner, gpointer data)
{
    CgLivePlace *self = owner;
    const Search *search = data;
    if (!search->error && search->place.place == 0)
        return;
    self->state = search->error ? CG_PLACE_UNFIT : CG_PLACE_FOUND;
    self->failure = search->error ? cg_text_printable(search->error->message) : NULL;
    self->place = search->place;
    self->pass = search->error ? G_N_ELEMENTS(passes) : self->pass + 1;
    if (self->pass < G_N_ELEMENTS(passes))
        start(self);
    g_signal_emit_by_name(self, "changed");
}

static void start(gpointer data)
{
    CgLivePlace *self = data;
    self->timer = 0;
    Search *search = g_new(Search, 1);
    *search = (Search){cg_store_ref(cg_workspace_get_store(self->workspace)),
                       cg_workspace_get_spare_resources(self->workspace),
                       g_strdup(cg_workspace_get_hill(self->workspace)->name),
                       !cg_workspace_is_hill_in_play(self->workspace),
                       cg_document_dup_source(self->document),
                       passes[self->pass]};
    cg_in_background_cancellable(self, &self->seeking, seek, on_found, search, free_search);
}

static void carry_on(CgLivePlace *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_cancellable_cancel(self->seeking);
    if (self->active && self->state != CG_PLACE_NO_HILL && self->pass < G_N_ELEMENTS(passes) &&
        cg_document_is_assembly_fresh(self->document))
        self->timer = g_timeout_add_once(START_DELAY_MS, start, self);
}

static void restart(CgLivePlace *self)
{
    CgPlaceState before = self->state;
    self->state = cg_workspace_get_hill(self->workspace) ? CG_PLACE_SOUGHT : CG_PLACE_NO_HILL;
    self->pass = 0;
    g_clear_pointer(&self->failure, g_free);
    carry_on(self);
    if (self->state != before)
        g_signal_emit_by_name(self, "changed");
}

static void on_field_changed(CgLivePlace *self)
{
    self->place = (CgPlace){0};
    restart(self);
    g_signal_emit_by_name(self, "changed");
}

static void finalize(GObject *object)
{
    CgLivePlace *self = CG_LIVE_PLACE(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_free(self->failure);
    g_object_unref(self->document);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(cg_live_place_parent_class)->finalize(object);
}

static void cg_live_place_class_init(CgLivePlaceClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", CG_TYPE_LIVE_PLACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void cg_live_place_init(CgLivePlace *self)
{
}

CgLivePlace *cg_live_place_new(CgWorkspace *workspace, CgDocument *document)
{
    CgLivePlace *self = g_object_new(CG_TYPE_LIVE_PLACE, NULL);
    self->workspace = g_object_ref(workspace);
    self->document = g_object_ref(document);
    cg_connect(cg_document_get_buffer(document), "changed", restart, self);
    cg_connect(document, "assembled", restart, self);
    cg_connect(workspace, "field-changed", on_field_changed, self);
    cg_connect(workspace, "hill-played", restart, self);
    restart(self);
    return self;
}

void cg_live_place_set_active(CgLivePlace *self, gboolean active)
{
    self->active = active;
    carry_on(self);
}

CgPlaceState cg_live_place_get(CgLivePlace *self, CgPlace *place)
{
    *place = self->place;
    return self->state;
}

const char *cg_live_place_get_failure(CgLivePlace *self)
{
    return self->failure;
}
