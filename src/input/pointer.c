#include "input/pointer.h"

/* A sweep covers this many columns, a row counting as two, in this time. */
enum { SWEEP_COLUMNS = 10 };
#define SWEEP_TIME MILLISECONDS(400)

enum { EARNEST_ROWS = 2 };

static bool completes_sweep(struct pointer *pointer, const struct mouse_event *event, int64_t now)
{
    if (now >= pointer->sweep_until) {
        pointer->sweep_start = *event;
        pointer->sweep_until = now + SWEEP_TIME;
    }
    const struct mouse_event *start = &pointer->sweep_start;
    return magnitude(event->column - start->column) + 2 * magnitude(event->row - start->row) >= SWEEP_COLUMNS;
}

void pointer_update(struct pointer *pointer, enum pointer_use use, const struct mouse_event *event,
                    struct vec at, int64_t now)
{
    if (use == POINTER_UNUSED)
        return;
    pointer->aim = at;
    pointer->down = event->left_down;
    pointer->right_clicked |= event->change == MOUSE_RIGHT_PRESS;
    if (event->change == MOUSE_PRESS)
        pointer->steering = pointer->clicked = true;
    else if (use == POINTER_ON_SWEEP && event->change == MOUSE_MOVE &&
             (!pointer->keys_have_steered || completes_sweep(pointer, event, now)))
        pointer->steering = true;
    if (!pointer->seen)
        pointer->first_row = event->row;
    pointer->seen = true;
    if (pointer->steering && magnitude(event->row - pointer->first_row) >= EARNEST_ROWS)
        pointer->in_earnest = true;
}

void pointer_yield(struct pointer *pointer)
{
    pointer->steering = false;
    pointer->keys_have_steered = true;
    pointer->sweep_until = INT64_MIN;
}

void pointer_tick(struct pointer *pointer, struct command *command)
{
    if (pointer->down || pointer->clicked)
        command->held[ACTION_FIRE] = true;
    command->held[ACTION_SKILL1] |= pointer->right_clicked;
    pointer->clicked = pointer->right_clicked = false;
    if (!pointer->steering)
        return;
    command->aiming = true;
    command->aim = pointer->aim;
    for (int32_t direction = ACTION_LEFT; direction <= ACTION_DOWN; direction++)
        command->held[direction] = false;
}
