/* A warrior's processes in the stepper: a ring of addresses that grows on demand, so that a copy
 * costs only as much as the processes that exist. A zeroed queue is empty. */
#pragma once

#include <glib.h>

typedef struct {
    guint32 *addresses;
    guint32 capacity; /* 0 or a power of two */
    guint32 head;
    guint32 length;
} CgQueue;

static inline guint32 cg_queue_at(const CgQueue *queue, guint32 index)
{
    return queue->addresses[(queue->head + index) & (queue->capacity - 1)];
}

/* A copy with room for one more process. The caller frees its addresses. */
static inline CgQueue cg_queue_copy(const CgQueue *queue)
{
    guint32 capacity = 1U << g_bit_storage(queue->length);
    CgQueue copy = {g_new(guint32, capacity), capacity, 0, queue->length};
    for (guint32 i = 0; i < queue->length; i++)
        copy.addresses[i] = cg_queue_at(queue, i);
    return copy;
}

static inline void cg_queue_push(CgQueue *queue, guint32 address)
{
    if (queue->length == queue->capacity) {
        CgQueue larger = cg_queue_copy(queue);
        g_free(queue->addresses);
        *queue = larger;
    }
    queue->addresses[(queue->head + queue->length++) & (queue->capacity - 1)] = address;
}

static inline guint32 cg_queue_pop(CgQueue *queue)
{
    guint32 address = cg_queue_at(queue, 0);
    queue->head++;
    queue->length--;
    return address;
}
