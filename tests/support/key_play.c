#include "support/key_play.h"

#include "support/check.h"
#include "support/key_trace.h"

#include <string.h>

static const struct control sideways[] = {
    {ACTION_LEFT, "Left", {K_LEFT, 'a'}, 0},          {ACTION_RIGHT, "Right", {K_RIGHT, 'd'}, 0},
    {ACTION_FIRE, "Fire", {K_SPACE, K_LEFT_CTRL}, 0}, {ACTION_UP, "Jump", {K_UP, 'w'}, 0},
    {ACTION_STOP, "Stop", {K_DOWN, 's'}, 0},
};

static const struct control all_ways[] = {
    {ACTION_UP, "Up", {K_UP}, 0},        {ACTION_DOWN, "Down", {K_DOWN}, 0},
    {ACTION_FIRE, "Fire", {K_SPACE}, 0}, {ACTION_SKILL1, "Skill", {'z', ','}, 0},
    {ACTION_LEFT, "Left", {K_LEFT}, 0},  {ACTION_RIGHT, "Right", {K_RIGHT}, 0},
    {ACTION_UP, "Up", {'w'}, 1},         {ACTION_DOWN, "Down", {'s'}, 1},
    {ACTION_LEFT, "Left", {'a'}, 1},     {ACTION_RIGHT, "Right", {'d'}, 1},
    {ACTION_FIRE, "Fire", {'q'}, 1},     {ACTION_STOP, "Stop", {K_ENTER}, 0},
    {ACTION_STOP, "Stop", {'e'}, 1},
};

const struct controls horizontal_controls = {
    .list = sideways, .count = 3, .steering = STEERING_HORIZONTAL, .pointer = POINTER_ON_CLICK};
const struct controls vertical_controls = {
    .list = all_ways, .count = 3, .steering = STEERING_VERTICAL, .pointer = POINTER_ON_SWEEP};
const struct controls free_controls = {
    .list = all_ways, .count = COUNT_OF(all_ways), .steering = STEERING_FREE, .pointer = POINTER_ON_CLICK};
const struct controls platform_controls = {.list = sideways,
                                           .count = COUNT_OF(sideways),
                                           .steering = STEERING_PLATFORM,
                                           .pointer = POINTER_UNUSED,
                                           .limited_ammunition = true};

static void take_event(void *context, const struct input_event *event)
{
    struct key_play *play = context;
    controller_notice(&play->controller, event);
    if (event->kind == INPUT_KEY)
        play->actions[controller_key(&play->controller, &event->key, play->now)]++;
    else if (event->kind == INPUT_MOUSE)
        controller_mouse(&play->controller, &event->mouse,
                         VEC(10 * event->mouse.column, 10 * event->mouse.row), play->now);
    else if (event->kind == INPUT_FOCUS_OUT)
        controller_release_all(&play->controller);
}

void key_play_begin(struct key_play *play, struct play_setup setup)
{
    const struct controls *controls = setup.controls ? setup.controls : &horizontal_controls;
    const struct keymap keymap = keymap_defaults(&(struct mode){.controls = *controls});
    memset(play, 0, sizeof *play);
    parser_init(&play->parser, ESCAPE_WAIT_LOCAL, take_event, play);
    controller_init(&play->controller);
    controller_set_releases(&play->controller, setup.releases);
    controller_configure(&play->controller, controls, &keymap, setup.players, setup.options);
}

static int64_t time_of_tick(int32_t tick)
{
    return MILLISECONDS(1000) * tick / TICKS_PER_SECOND;
}

static void tick_until(struct key_play *play, int64_t until)
{
    for (; play->ticks < PLAY_TICKS && time_of_tick(play->ticks) < until; play->ticks++) {
        play->now = time_of_tick(play->ticks);
        parser_expire(&play->parser, play->now);
        controller_observe(&play->controller, &(struct status){.airborne = {play->air_ticks > 0}});
        controller_tick(&play->controller, play->now, play->commands[play->ticks]);
        if (play->air_ticks > 0)
            play->air_ticks--;
        else if (play->controller.controls->steering == STEERING_PLATFORM &&
                 play->commands[play->ticks][0].held[ACTION_UP])
            play->air_ticks = JUMP_TIME * TICKS_PER_SECOND / 1000 - 1;
    }
    play->now = until;
}

void key_play_wait(struct key_play *play, int32_t until)
{
    tick_until(play, MILLISECONDS(until));
}

void key_play_send(struct key_play *play, int32_t at, const char *bytes)
{
    key_play_wait(play, at);
    parser_feed(&play->parser, bytes, strlen(bytes), play->now);
}

void key_play_hold(struct key_play *play, int32_t from, int32_t to, int32_t delay, const char *bytes)
{
    key_play_send(play, from, bytes);
    for (int32_t at = from + delay; at <= to; at += 33)
        key_play_send(play, at, bytes);
}

void key_play_trace(struct key_play *play, const char *name)
{
    struct key_trace trace;
    key_trace_load(&trace, name);
    for (size_t i = 0; i < trace.count; i++) {
        tick_until(play, trace.reads[i].time);
        parser_feed(&play->parser, trace.reads[i].bytes, trace.reads[i].length, play->now);
    }
    key_play_wait(play, PLAY_END);
}

struct holding key_play_holding(const struct key_play *play, int32_t player, enum action action)
{
    struct holding holding = {0, 0, 0, 0};
    for (int32_t tick = 0; tick < play->ticks; tick++) {
        const int32_t time = (int32_t)(time_of_tick(tick) / 1000);
        if (!play->commands[tick][player].held[action])
            continue;
        if (holding.ticks++ == 0)
            holding.first = time;
        else
            holding.longest_gap = max_of(holding.longest_gap, time - holding.end);
        holding.end = (int32_t)(time_of_tick(tick + 1) / 1000);
    }
    return holding;
}

void key_play_assert_held(const struct key_play *play, int32_t player, enum action action, int32_t from,
                          int32_t to)
{
    enum { TICK = 17 };
    const struct holding holding = key_play_holding(play, player, action);
    if (holding.longest_gap > 0 || holding.first < from || holding.first > from + TICK || holding.end < to ||
        holding.end > to + TICK)
        fail_msg("%s was held from %d to %d with a gap of %d, not from %d to %d", action_name(action),
                 holding.first, holding.end, holding.longest_gap, from, to);
}
