/* A joiner's commands, as they wait at the host for their ticks. */
#ifndef LOBBY_COMMAND_QUEUE_H
#define LOBBY_COMMAND_QUEUE_H

#include "lobby/message.h"

/* Starts zeroed. */
struct command_queue {
    struct timed_command list[2 * MAX_LEAD];
    size_t count;
};

/* When it is full, the oldest is lost. */
void command_queue_add(struct command_queue *queue, struct timed_command command);
/* Once before each tick. False if the last command still holds. */
bool command_queue_take(struct command_queue *queue, uint32_t tick, struct command *out);

#endif
