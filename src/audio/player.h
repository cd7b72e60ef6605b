/*
 * The child process that plays. Its main thread only listens to the game and watches the clock, so it sees
 * the game go, and can say that the device is not answering, however long PortAudio blocks the other threads.
 */
#ifndef AUDIO_PLAYER_H
#define AUDIO_PLAYER_H

#include "audio/sound.h"

#include <sys/types.h>

/* What the game sends. The child answers with sound_notice. */
struct sound_request {
    struct sound_controls controls;
    enum sound_id effect;
    int32_t pan;
};

/* Starts `options.program` as the player. Returns its id, or -1. */
pid_t player_start(struct sound_options options, int *socket);
/*
 * For the top of main. Returns only if player_start did not start this process, which otherwise ends at the
 * socket's end of file, or when the device is missing or lost.
 */
void player_run_if_asked(int argc, char **argv);

#endif
