/* The game's side of sound, in a sandbox, for the tests that start a real child. */
#ifndef TESTS_AUDIO_RIG_H
#define TESTS_AUDIO_RIG_H

#include "audio/sound.h"
#include "support/pulse.h"

extern struct rig {
    struct sandbox sandbox;
    struct pulse pulse;
    struct sound_link link;
} rig;

extern const struct sound_levels ALL_ON;

/* The setup puts this very process in a new sandbox. The teardown fails if the child has printed anything. */
int rig_setup(void **state);
int rig_teardown(void **state);
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

void rig_start_server(void);
/* The levels are ALL_ON until a test sets others. */
void rig_start_sound(struct sound_options options);
/* Waits as the game does, on the descriptor alone. */
void rig_await_state(enum sound_state state);
/* Plays the effect over and over until the recording holds it. */
void rig_play_until_heard(enum sound_id effect, int32_t pan);

#endif
