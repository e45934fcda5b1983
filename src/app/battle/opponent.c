#include "app/battle/opponent.h"

#include "app/document/source-name.h"

#include <glib/gi18n.h>

struct _CgOpponent {
    GObject parent_instance;
    CgDocument *document;
    CgSourceList sources; /* of one source, if there is no document */
};

G_DEFINE_FINAL_TYPE(CgOpponent, cg_opponent, G_TYPE_OBJECT)

enum {
    PROP_TITLE = 1,
    PROP_ORIGIN
};

static const CgSource *source_of(const CgOpponent *self)
{
    return g_ptr_array_index(self->sources.items, 0);
}

static void on_title_changed(GObject *self)
{
    g_object_notify(self, "title");
}

CgOpponent *cg_opponent_new_for_document(CgDocument *document)
{
    CgOpponent *self = g_object_new(CG_TYPE_OPPONENT, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "notify::title", G_CALLBACK(on_title_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

CgOpponent *cg_opponent_new_for_source(const CgSource *source)
{
    CgOpponent *self = g_object_new(CG_TYPE_OPPONENT, NULL);
    cg_source_list_add(&self->sources, source);
    return self;
}

gboolean cg_opponent_equal(gconstpointer a, gconstpointer b)
{
    const CgOpponent *x = a, *y = b;
    if (x->document || y->document)
        return x->document == y->document;
    return g_str_equal(source_of(x)->file, source_of(y)->file) &&
           g_strcmp0(source_of(x)->text, source_of(y)->text) == 0;
}

gboolean cg_opponent_is_open(CgOpponent *self)
{
    return self->document != NULL;
}

void cg_opponent_enter(CgOpponent *self, CgSourceList *sources)
{
    if (!self->document) {
        cg_source_list_add_all(sources, &self->sources);
        return;
    }
    g_autofree char *path = cg_document_dup_path(self->document);
    g_autofree char *source = cg_document_dup_source(self->document);
    cg_source_list_add_text(sources, path, source);
}

/* Versions of a warrior share its name, so the file is named too. */
static char *describe_origin(const CgSource *source)
{
    g_autofree char *file = g_filename_display_basename(source->file);
    return source->group ? g_strconcat(source->group, "/", file, NULL) : g_steal_pointer(&file);
}

static void cg_opponent_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    CgOpponent *self = CG_OPPONENT(object);
    if (self->document)
        g_value_set_string(value, id == PROP_ORIGIN ? _("in the editor")
                                                    : cg_document_get_title(self->document));
    else
        g_value_take_string(value, id == PROP_ORIGIN ? describe_origin(source_of(self))
                                                     : cg_source_dup_name(source_of(self)));
}

static void cg_opponent_finalize(GObject *object)
{
    CgOpponent *self = CG_OPPONENT(object);
    g_clear_object(&self->document);
    cg_source_list_clear(&self->sources);
    G_OBJECT_CLASS(cg_opponent_parent_class)->finalize(object);
}

static void cg_opponent_class_init(CgOpponentClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    object_class->get_property = cg_opponent_get_property;
    object_class->finalize = cg_opponent_finalize;
    g_object_class_install_property(object_class, PROP_TITLE,
                                    g_param_spec_string("title", NULL, NULL, NULL, flags));
    g_object_class_install_property(object_class, PROP_ORIGIN,
                                    g_param_spec_string("origin", NULL, NULL, NULL, flags));
}

static void cg_opponent_init(CgOpponent *self)
{
    cg_source_list_init(&self->sources);
}
