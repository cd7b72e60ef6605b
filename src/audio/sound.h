/*
 * The game's side of sound. PortAudio may print, block for a minute or abort, so it runs in a child process,
 * and nothing here waits for that child or suffers when it dies.
 *
 * A zeroed link is valid and silent: every call works on it, and the levels, tune and silence that it is
 * given apply whenever a child runs. One runs between sound_start and sound_stop while music or effects are
 * on, which they are not until sound_levels says so. A child that has failed is replaced when either is
 * switched on, and by sound_revive.
 */
#ifndef AUDIO_SOUND_H
#define AUDIO_SOUND_H

#include "gen/sound_ids.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SOUND_PATH_SIZE = 4096, SOUND_REPORT_SIZE = 160, SOUND_MAX_REPORTS = 16 };

struct sound_options {
    const char *replacements; /* the folder of the player's own sounds, which is copied; or NULL */
    bool forwarded;           /* the sound server is at the far end of an SSH connection */
    const char *program;      /* one that calls player_run_if_asked; the text must last */
};

struct sound_level {
    bool on;
    int32_t volume; /* 0 to 100 */
};

struct sound_levels {
    struct sound_level music, effects;
};

enum sound_state {
    SOUND_STATE_OFF,
    SOUND_STATE_STARTING,
    SOUND_STATE_PLAYING,
    SOUND_STATE_NO_ANSWER, /* becomes PLAYING if the device answers after all */
    SOUND_STATE_NO_DEVICE,
    SOUND_STATE_FAILED,
};

/* What the game wants, sent whole with every request so that none depends on an earlier one. */
struct sound_controls {
    struct sound_levels levels;
    enum sound_id tune;
    uint32_t tune_changes; /* tells a tune begun afresh from one that never stopped */
    bool silent, lifted;
};

/* From the child: a report if there is text, or else its new state. */
struct sound_notice {
    enum sound_state state;
    char text[SOUND_REPORT_SIZE];
};

/* Callers may read `state`; the rest is private. */
struct sound_link {
    enum sound_state state;
    volatile sig_atomic_t child; /* its process id, or 0 */
    int socket;
    bool started, forwarded, controls_unsent;
    const char *program;
    bool has_played;
    int32_t failures; /* in a row */
    int64_t failed_at;
    char replacements[SOUND_PATH_SIZE];
    struct sound_controls controls;
    struct sound_notice arriving;
    size_t arrived_bytes;
    char reports[SOUND_MAX_REPORTS][SOUND_REPORT_SIZE];
    size_t report_count;
};

/* Returns at once. */
void sound_start(struct sound_link *link, struct sound_options options);
/* Kills and reaps the child. */
void sound_stop(struct sound_link *link);
/* Only kills it, and is safe in a signal handler. */
void sound_kill(const struct sound_link *link);

/* Readable when sound_poll has news; -1, which poll() skips, with no child. Ask before each wait. */
int sound_descriptor(const struct sound_link *link);
/* Takes the child's news without blocking. True if the state or the reports changed. */
bool sound_poll(struct sound_link *link);
/* When sound_revive will next try a new child, by clock_now; INT64_MAX for never. */
int64_t sound_deadline(const struct sound_link *link);
void sound_revive(struct sound_link *link, int64_t now);
/* A short line on why there is no sound although it is wanted, or NULL. */
const char *sound_problem(const struct sound_link *link);
/* Why a replacement file was refused, as printable "name: cause". NULL past the last; they only grow. */
const char *sound_report(const struct sound_link *link, size_t index);

/* `pan` runs from -100, left, to 100. SOUND_NONE is ignored. */
void sound_effect(struct sound_link *link, enum sound_id effect, int32_t pan);
/* Cheap enough for every frame: the same tune does not restart. SOUND_NONE fades out. */
void sound_music(struct sound_link *link, enum sound_id tune);
/* As cheap. While lifted, the tune plays on a tone higher, faster and brighter. */
void sound_lift(struct sound_link *link, bool lifted);
void sound_levels(struct sound_link *link, struct sound_levels levels);
/* For a suspended game: drops the effects and holds the tune where it is. */
void sound_silence(struct sound_link *link, bool silent);

enum sound_choice { SOUND_CHOICE_AUTO, SOUND_CHOICE_ON, SOUND_CHOICE_OFF };

struct sound_decision {
    bool play, forwarded;
    const char *reason; /* a short line on why not, or NULL */
};

/* Settles --sound from the values of SSH_CONNECTION and PULSE_SERVER, each NULL if unset. */
struct sound_decision sound_decide(enum sound_choice choice, const char *ssh_connection,
                                   const char *pulse_server);

#endif
