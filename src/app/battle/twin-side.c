#include "app/battle/twin-side.h"

#include "app/battle/disassembly.h"
#include "app/battle/round-status.h"
#include "app/battle/warrior-card.h"
#include "app/widgets/widgets.h"

struct _CgTwinSide {
    GtkBox parent_instance;
    CgMatchup *matchup;
    CgReplay *replay;
    CgTwinSide *other; /* lives as long as this one */

    GtkLabel *title;
    CgWarriorCard *warrior_card;
    CgWarriorCard *opponent_card;
    CgRoundStatus *status;
    CgCoreView *core;
    CgDisassembly *disassembly;
};

G_DEFINE_FINAL_TYPE(CgTwinSide, cg_twin_side, GTK_TYPE_BOX)

enum {
    PROP_TITLE = 1
};

static void show_cell(CgTwinSide *self)
{
    if (!self->replay || !self->other)
        return;
    int cell = cg_core_view_get_cell(self->core);
    cg_disassembly_show(self->disassembly,
                        cell >= 0 ? (guint32)cell : cg_replay_head(self->replay, 0),
                        &(CgPreview){0});
}

static void choose_cell(CgTwinSide *self, int address)
{
    cg_core_view_select(self->core, address);
}

static void on_cell_changed(CgTwinSide *self)
{
    show_cell(self);
    if (self->other)
        cg_core_view_point_like(self->other->core, self->core);
}

static void show_round(CgTwinSide *self, CgPlayback *playback)
{
    const char *const *names = (const char *const *)self->matchup->names->pdata;
    cg_warrior_card_show(self->warrior_card, self->replay, 0, names[0]);
    cg_warrior_card_show(self->opponent_card, self->replay, 1, names[1]);
    cg_round_status_show(self->status, self->replay, names);
    cg_core_view_set_afterglow(self->core, cg_playback_get_afterglow(playback));
    show_cell(self);
}

CgReplay *cg_twin_side_load(CgTwinSide *self, CgMatchup *matchup, CgCase round,
                            CgPlayback *playback)
{
    const guint32 positions[] = {0, cg_case_position(&matchup->rules, round)};
    self->matchup = matchup;
    self->replay = cg_replay_new(&matchup->rules, (CgWarrior **)matchup->warriors->pdata, 2,
                                 positions, cg_case_starter(round));
    cg_core_view_set_replay(self->core, self->replay);
    cg_disassembly_load(self->disassembly, self->replay, matchup);
    cg_connect(playback, "changed", show_round, self);
    return self->replay;
}

void cg_twin_side_link(CgTwinSide *self, CgTwinSide *other)
{
    self->other = other;
    other->other = self;
}

CgCoreView *cg_twin_side_get_core(CgTwinSide *self)
{
    return self->core;
}

static void cg_twin_side_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec)
{
    gtk_label_set_text(CG_TWIN_SIDE(object)->title, g_value_get_string(value));
}

static void cg_twin_side_dispose(GObject *object)
{
    CgTwinSide *self = CG_TWIN_SIDE(object);
    if (self->other)
        self->other = self->other->other = NULL;
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_TWIN_SIDE);
    g_clear_pointer(&self->matchup, cg_matchup_free);
    g_clear_pointer(&self->replay, cg_replay_unref);
    G_OBJECT_CLASS(cg_twin_side_parent_class)->dispose(object);
}

static void cg_twin_side_class_init(CgTwinSideClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->set_property = cg_twin_side_set_property;
    object_class->dispose = cg_twin_side_dispose;
    g_object_class_install_property(
        object_class, PROP_TITLE,
        g_param_spec_string("title", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    g_type_ensure(CG_TYPE_CORE_VIEW);
    g_type_ensure(CG_TYPE_DISASSEMBLY);
    g_type_ensure(CG_TYPE_ROUND_STATUS);
    g_type_ensure(CG_TYPE_WARRIOR_CARD);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-twin-side.ui");
    gtk_widget_class_bind_template_child(widget_class, CgTwinSide, title);
    gtk_widget_class_bind_template_child(widget_class, CgTwinSide, warrior_card);
    gtk_widget_class_bind_template_child(widget_class, CgTwinSide, opponent_card);
    gtk_widget_class_bind_template_child(widget_class, CgTwinSide, status);
    gtk_widget_class_bind_template_child(widget_class, CgTwinSide, core);
    gtk_widget_class_bind_template_child(widget_class, CgTwinSide, disassembly);
    gtk_widget_class_bind_template_callback(widget_class, on_cell_changed);
    gtk_widget_class_bind_template_callback(widget_class, choose_cell);
}

static void cg_twin_side_init(CgTwinSide *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
