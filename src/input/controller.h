/*
 * Key and mouse events to one command a player a tick.
 *
 * One controller lasts as long as the program, since it learns the keyboard's repeat delay. Give it every
 * key during play, and also during a countdown (ticking it and dropping the commands), so that a key held
 * then is held when play resumes. Ctrl-C, Ctrl-Z and Ctrl-L are the caller's, to be taken out first.
 *
 * It relies on key releases only once the terminal has both promised them and sent one. In between it plays
 * as without them, and also notes which keys are down, so that the change drops none.
 */
#ifndef INPUT_CONTROLLER_H
#define INPUT_CONTROLLER_H

#include "input/held_keys.h"
#include "input/pointer.h"
#include "input/tapped_keys.h"

/* How autofire starts. Automatic is on where there are no releases, unless ammunition is limited. */
enum firing { FIRING_AUTOMATIC, FIRING_ON, FIRING_OFF };

struct controller_options {
    enum key_scheme scheme; /* where there are no releases */
    enum firing autofire;
    bool mouse;
};

struct controller {
    const struct controls *controls;
    struct keymap keymap;
    int32_t players;
    struct controller_options options;
    int32_t speed;         /* of the game, in percent */
    bool expects_releases; /* the terminal has promised them */
    bool has_releases;     /* and has sent one */
    int64_t repeats_until; /* before that, the keys that are down count while the terminal marks repeats */
    bool in_use;           /* a key or the mouse has played since it was configured */
    enum firing firing;    /* the option, until the autofire key overrides it */

    struct held_keys held;
    struct cadence cadence;
    struct tapped_keys tapped[MAX_PLAYERS];
    struct pointer pointer;
};

/* With no keys bound, for a terminal without releases. */
void controller_init(struct controller *controller);
/*
 * For a new game, or after settings have changed. Lets go of everything. `controls` must outlive its use;
 * the keymap is copied. What the autofire key chose is kept while the controls and that option stay the same.
 */
void controller_configure(struct controller *controller, const struct controls *controls,
                          const struct keymap *keymap, int32_t players, struct controller_options options);
/* In a slowed game a press lasts longer, so that it goes as far. It starts at 100 percent. */
void controller_set_speed(struct controller *controller, int32_t percent);
/* Give it every event, on any page, before anything else: from them it learns whether releases arrive. */
void controller_notice(struct controller *controller, const struct input_event *event);
/* For a keyboard that is known without that, such as a simulated one. */
void controller_set_releases(struct controller *controller, bool has_releases);

/* Returns ACTION_PAUSE, ACTION_MUSIC, ACTION_EFFECTS, ACTION_AUTOFIRE (already toggled) or NO_ACTION. */
enum action controller_key(struct controller *controller, const struct key_event *event, int64_t now);
/* `at` is the event's cell in field units. */
void controller_mouse(struct controller *controller, const struct mouse_event *event, struct vec at,
                      int64_t now);
/* On a pause or a loss of focus. */
void controller_release_all(struct controller *controller);

/* Before each tick, or after the last: what the game shows, so that a jump keeps its way until it lands. */
void controller_observe(struct controller *controller, const struct status *status);
/* Once a tick. */
void controller_tick(struct controller *controller, int64_t now, struct command commands[MAX_PLAYERS]);

bool controller_autofire(const struct controller *controller);
/* Whether every key of play has been let go or has fallen silent. Go on giving it keys while waiting. */
bool controller_is_quiet(const struct controller *controller, int64_t now);

#endif
