/*
 * The child process that plays. Its main thread only listens to the game and watches the clock, so it sees
 * the game go, and can say that the device is not answering, however long PortAudio blocks the other threads.
 */
#ifndef AUDIO_PLAYER_H
#define AUDIO_PLAYER_H

#include "audio/sound.h"

/* What the game sends. The child answers with sound_notice. */
struct sound_request {
    struct sound_wishes wishes;
    enum sound_id effect;
    int32_t pan;
};

/* Ends the process at the socket's end of file, or when the device is missing or lost. */
_Noreturn void player_run(int socket, struct sound_options options);

#endif
