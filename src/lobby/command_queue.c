#include "lobby/command_queue.h"

#include <string.h>

static void drop_first(struct command_queue *queue)
{
    memmove(queue->list, queue->list + 1, --queue->count * sizeof queue->list[0]);
}

void command_queue_add(struct command_queue *queue, struct timed_command command)
{
    if (queue->count == COUNT_OF(queue->list))
        drop_first(queue);
    queue->list[queue->count++] = command;
}

static bool is_due(const struct command_queue *queue, size_t index, uint32_t tick)
{
    return index < queue->count && (uint32_t)queue->list[index].tick <= tick;
}

/* Of aims that come late, the newest wins. Each change of the buttons lasts a tick, so that none is lost. */
bool command_queue_take(struct command_queue *queue, uint32_t tick, struct command *out)
{
    while (is_due(queue, 1, tick) && command_holds_same(&queue->list[1].command, &queue->list[0].command))
        drop_first(queue);
    if (!is_due(queue, 0, tick))
        return false;
    *out = queue->list[0].command;
    drop_first(queue);
    return true;
}
