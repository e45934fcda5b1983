#include "gpu/shared-device.h"

#include "gpu/check.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef enum {
    UNOPENED,
    FREE,
    BORROWED,
    GONE,
} State;

static struct {
    _Atomic State state;
    _Atomic pid_t owner; /* the process that has loaded the drivers, or 0 */
    const CgDevice *device;
    CgKernel *kernel;
    _Atomic(char *) message;
} shared;

/* Drivers do not survive a fork, so a child of the process that has loaded them does without. */
static gboolean is_inherited(void)
{
    return shared.owner != 0 && shared.owner != getpid();
}

const CgDevice *cg_shared_device_find(void)
{
    if (is_inherited())
        return NULL;
    shared.owner = getpid();
    const GArray *devices = cg_devices();
    const CgDevice *best = devices->len > 0 ? &g_array_index(devices, CgDevice, 0) : NULL;
    return best && (best->is_gpu || cg_opencl_is_forced()) ? best : NULL;
}

static gpointer open_once(gpointer unused)
{
    g_autoptr(GError) fault = NULL;
    shared.device = cg_shared_device_find();
    if (!shared.device) {
        shared.state = GONE;
        return NULL;
    }
    shared.kernel = cg_kernel_new(shared.device, &fault);
    if (shared.kernel)
        cg_gpu_check_kernel(shared.kernel, &fault);
    cg_shared_device_give_back(fault);
    return NULL;
}

void cg_shared_device_open(void)
{
    static GOnce once = G_ONCE_INIT;
    if (!is_inherited())
        (void)g_once(&once, open_once, NULL);
}

gboolean cg_shared_device_was_tried(void)
{
    return shared.state != UNOPENED || is_inherited();
}

gboolean cg_shared_device_is_dropped(void)
{
    return shared.state == GONE;
}

const CgDevice *cg_shared_device_peek(void)
{
    return shared.state == FREE && !is_inherited() ? shared.device : NULL;
}

CgKernel *cg_shared_device_borrow(void)
{
    return cg_shared_device_peek() &&
                   atomic_compare_exchange_strong(&shared.state, &(State){FREE}, BORROWED)
               ? shared.kernel
               : NULL;
}

void cg_shared_device_give_back(const GError *fault)
{
    if (fault && shared.kernel)
        cg_kernel_release_memory(shared.kernel);
    if (fault)
        shared.message = g_strdup_printf(
            /* Translators: the first %s is a graphics card, and the second a sentence. */
            _("%s is not used any more, and the processor plays its rounds. %s"),
            shared.device->name, fault->message);
    shared.state = fault ? GONE : FREE;
}

char *cg_shared_device_take_message(void)
{
    return atomic_exchange(&shared.message, NULL);
}
