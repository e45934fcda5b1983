#include "play/backend.h"

gpointer cg_backend_new(const CgBackendClass *class, gsize size)
{
    CgBackend *backend = g_atomic_rc_box_alloc0(size);
    backend->class = class;
    return backend;
}

CgBackend *cg_backend_ref(CgBackend *backend)
{
    return backend ? g_atomic_rc_box_acquire(backend) : NULL;
}

static void clear_backend(gpointer data)
{
    CgBackend *backend = data;
    if (backend->class->clear)
        backend->class->clear(backend);
    g_free(backend->trouble);
}

void cg_backend_unref(CgBackend *backend)
{
    if (backend)
        g_atomic_rc_box_release_full(backend, clear_backend);
}
