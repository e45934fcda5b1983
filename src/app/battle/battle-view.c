#include "app/battle/battle-view.h"

struct _CgBattleView {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(CgBattleView, cg_battle_view, ADW_TYPE_BIN)

static void cg_battle_view_class_init(CgBattleViewClass *class)
{
}
static void cg_battle_view_init(CgBattleView *self)
{
}
GtkWidget *cg_battle_view_new(CgWorkspace *workspace)
{
    return g_object_new(CG_TYPE_BATTLE_VIEW, NULL);
}
void cg_battle_view_start(CgBattleView *self)
{
}
void cg_battle_view_set_opponent(CgBattleView *self, const CgEntrant *opponent)
{
}
void cg_battle_view_show_round(CgBattleView *self, const CgRules *rules, const CgEntrant *warrior,
                               const CgEntrant *opponent, CgCase round)
{
}
