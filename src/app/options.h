/* The command line. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "play/challenge.h"
#include "store/settings.h"
#include "term/tty.h"
#include "ui/ui.h"

#include <stdio.h>

enum { EXIT_USAGE = 2 };

enum task {
    TASK_PLAY,
    TASK_DEMO,
    TASK_HEADLESS,
    TASK_REPLAY,
    TASK_VERIFY,
    TASK_SHARE,
    TASK_SCORES,
    TASK_SERVE,
    TASK_PRINT_CONFIG,
    TASK_ADMIN,
    TASK_HELP,
    TASK_VERSION
};

struct options {
    enum task task;
    const struct mode *mode; /* NULL: all of them */
    struct setup setup;      /* level 0 unless practising */
    bool has_seed;
    bool has_ship, has_heat; /* the second also by --difficulty */
    bool has_day;            /* --daily named one */
    bool kiosk, json;
    int32_t player_limit; /* in a kiosk at once */
    enum lobby_request lobby_request;
    const char *lobby;                  /* NULL: the account's own */
    const char *via;                    /* NULL: as the setting says; empty: none */
    const char *config;                 /* NULL: the usual file */
    const char *record, *replay, *cast; /* files, or NULL */
    const char *race;                   /* the same */
    struct challenge challenge;         /* with no mode if none was given */
    struct tty_size size;               /* of the cast */
    char *const *files;                 /* to verify; or the arguments of `admin` */
    size_t file_count;
    const struct admin_command *admin;
    bool overridden[SETTING_COUNT];
    int32_t overrides[SETTING_COUNT];
};

enum flag_id {
    FLAG_DIFFICULTY,
    FLAG_PLAYERS,
    FLAG_SHIP,
    FLAG_HEAT,
    FLAG_RULES,
    FLAG_LEVEL,
    FLAG_SEED,
    FLAG_DAILY,
    FLAG_DEMO,
    FLAG_HOST,
    FLAG_JOIN,
    FLAG_WATCH,
    FLAG_LOBBY,
    FLAG_VIA,
    FLAG_SERVE,
    FLAG_RECORD,
    FLAG_REPLAY,
    FLAG_CAST,
    FLAG_SIZE,
    FLAG_VERIFY,
    FLAG_RACE,
    FLAG_CHALLENGE,
    FLAG_SHARE,
    FLAG_SPEED,
    FLAG_COLOR,
    FLAG_GLYPHS,
    FLAG_FPS,
    FLAG_MAX_KBPS,
    FLAG_SOUND,
    FLAG_CONFIG,
    FLAG_PRINT_CONFIG,
    FLAG_SCORES,
    FLAG_JSON,
    FLAG_KIOSK,
    FLAG_MAX_PLAYERS,
    FLAG_ADMIN,
    FLAG_HEADLESS,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
};

struct flag {
    const char *name;
    const char *argument; /* NULL if it takes none; in brackets if it is optional */
    const char *help;
};

extern const struct flag all_flags[FLAG_COUNT];

static inline bool flag_argument_is_optional(const struct flag *flag)
{
    return flag->argument && flag->argument[0] == '[';
}

/* On a usage error, false, and `why` names the bad word and the valid ones. It reorders `argv`. */
bool options_parse(struct options *options, int argc, char **argv, struct problem *why);
/* Flags beat the settings file. */
void options_override(const struct options *options, struct settings *settings);
void options_print_help(FILE *out);

#endif
