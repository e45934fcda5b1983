#include "redcode/warrior.h"

CgWarrior *cg_warrior_new(const CgInstruction *code, guint32 length, guint32 start)
{
    CgWarrior *warrior = g_atomic_rc_box_new0(CgWarrior);
    warrior->name = g_strdup("Unknown");
    warrior->author = g_strdup("Anonymous");
    warrior->code = g_memdup2(code, length * sizeof *code);
    warrior->length = length;
    warrior->start = start;
    warrior->lines = g_new0(guint32, length);
    return warrior;
}

CgWarrior *cg_warrior_ref(CgWarrior *warrior)
{
    return g_atomic_rc_box_acquire(warrior);
}

static void clear_warrior(gpointer data)
{
    CgWarrior *warrior = data;
    g_free(warrior->name);
    g_free(warrior->author);
    g_free(warrior->code);
    g_free(warrior->lines);
    g_free(warrior->digest);
}

void cg_warrior_unref(CgWarrior *warrior)
{
    g_atomic_rc_box_release_full(warrior, clear_warrior);
}

gboolean cg_warrior_reads_pspace(const CgWarrior *warrior)
{
    for (guint32 i = 0; i < warrior->length; i++)
        if (warrior->code[i].opcode == CG_OP_LDP)
            return TRUE;
    return FALSE;
}

static char *compute_digest(const CgWarrior *warrior)
{
    g_autoptr(GString) image = g_string_new(NULL);
    g_string_append_printf(image, "start %u\n", warrior->start);
    if (warrior->has_pin)
        g_string_append_printf(image, "pin %" G_GINT64_FORMAT "\n", warrior->pin);
    for (guint32 i = 0; i < warrior->length; i++) {
        const CgInstruction *cell = &warrior->code[i];
        g_string_append_printf(image, "%u %u %u %u %u %u\n", cell->opcode, cell->modifier,
                               cell->a_mode, cell->a, cell->b_mode, cell->b);
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, image->str, (gssize)image->len);
}

const char *cg_warrior_digest(const CgWarrior *warrior)
{
    char **digest = &((CgWarrior *)warrior)->digest;
    /* GLib's once takes a global lock, which a fork() on another thread would leave held. */
    if (!g_atomic_pointer_get(digest)) {
        char *computed = compute_digest(warrior);
        if (!g_atomic_pointer_compare_and_exchange(digest, NULL, computed))
            g_free(computed);
    }
    return g_atomic_pointer_get(digest);
}
