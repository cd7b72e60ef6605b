#include "audio/player.h"

#include "audio/bank.h"
#include "audio/device.h"
#include "audio/isolate.h"
#include "base/clock.h"
#include "base/text.h"

#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    FEED_MS = 30, /* between top-ups of the tune */
    FEED_FRAMES = 1024,
    WATCH_MS = 250,     /* between looks at the device */
    STALE_MS = 500,     /* without a sign of life, after which effects are dropped instead of piling up */
    PATIENCE_MS = 3000, /* and after which the game is told */
    LARGEST_BUFFER_MS = 5000,
};

struct player {
    int socket;
    struct sound_options options;
    struct device device;
    struct bank bank;
    struct mixer mixer;
    atomic_bool loading;     /* a delay is ours, not the device's */
    atomic_bool ready;       /* the bank and mixer may be used */
    _Atomic uint64_t wanted; /* the tune, above the count of its changes */
};

static void notify(const struct player *player, const struct sound_notice *notice)
{
    if (write(player->socket, notice, sizeof *notice) != (ssize_t)sizeof *notice)
        _exit(EXIT_SUCCESS);
}

static _Noreturn void give_up(const struct player *player, enum sound_state state)
{
    notify(player, &(struct sound_notice){.state = state});
    _exit(EXIT_FAILURE);
}

static void report_refusal(void *context, const char *file_name, const char *cause)
{
    char name[SOUND_REPORT_SIZE / 2];
    text_copy_printable(name, sizeof name, file_name);
    struct sound_notice notice = {0};
    snprintf(notice.text, sizeof notice.text, "%s: %s", name, cause);
    notify(context, &notice);
}

static _Noreturn void feed_tunes(struct player *player)
{
    struct playback playback = {0};
    uint64_t playing = 0;
    while (device_is_running(&player->device)) {
        const uint64_t wanted = player->wanted;
        if (wanted != playing) {
            playing = wanted;
            mixer_end_tune(&player->mixer);
            playback_close(&playback);
            playback_open(&playback, &player->bank, (enum sound_id)(wanted >> 32));
        }
        float block[2 * FEED_FRAMES];
        size_t count = FEED_FRAMES;
        while (count == FEED_FRAMES && mixer_tune_room(&player->mixer) >= FEED_FRAMES) {
            count = playback_read(&playback, block, FEED_FRAMES);
            mixer_add_tune(&player->mixer, block, count);
        }
        poll(NULL, 0, FEED_MS);
    }
    give_up(player, SOUND_STATE_FAILED);
}

static void *open_and_feed(void *context)
{
    struct player *player = context;
    if (!device_open(&player->device, player->options.forwarded))
        give_up(player, SOUND_STATE_NO_DEVICE);
    player->loading = true;
    bank_load(&player->bank, player->device.rate, player->options.replacements, report_refusal, player);
    mixer_init(&player->mixer, player->device.rate);
    player->loading = false;
    player->ready = true;
    if (!device_start(&player->device, &player->mixer))
        give_up(player, SOUND_STATE_NO_DEVICE);
    feed_tunes(player);
}

static int32_t volume_of(struct sound_level level)
{
    return level.on ? level.volume : 0;
}

static void grant(struct player *player, const struct sound_controls *controls)
{
    mixer_set_volumes(&player->mixer, volume_of(controls->levels.music), volume_of(controls->levels.effects));
    mixer_set_silent(&player->mixer, controls->silent);
    mixer_set_lifted(&player->mixer, controls->lifted);
    player->wanted = (uint64_t)controls->tune << 32 | controls->tune_changes;
}

static int64_t now_ms(void)
{
    return clock_now() / 1000;
}

struct watch {
    enum sound_state state;
    unsigned blocks;
    int64_t started_at, alive_at;
};

/* ALSA's null device takes sound hundreds of times faster than it could be heard, and a whole core with it.
 */
static bool is_racing(const struct player *player, unsigned blocks, int64_t elapsed_ms)
{
    const int64_t played_ms = (int64_t)blocks * DEVICE_BLOCK_FRAMES * 1000 / player->device.rate;
    return played_ms > 2 * elapsed_ms + LARGEST_BUFFER_MS;
}

/* Tells the game of any change. True if the device is taking sound. */
static bool watch_device(const struct player *player, struct watch *watch, unsigned blocks)
{
    const int64_t now = now_ms();
    const bool advanced = blocks != watch->blocks;
    if (advanced && is_racing(player, blocks, now - watch->started_at))
        give_up(player, SOUND_STATE_NO_DEVICE);
    if (advanced || player->loading)
        watch->alive_at = now;
    watch->blocks = blocks;
    const enum sound_state state = advanced                              ? SOUND_STATE_PLAYING
                                   : now - watch->alive_at > PATIENCE_MS ? SOUND_STATE_NO_ANSWER
                                                                         : watch->state;
    if (state != watch->state)
        notify(player, &(struct sound_notice){.state = state});
    watch->state = state;
    return state == SOUND_STATE_PLAYING && now - watch->alive_at < STALE_MS;
}

static _Noreturn void run(int socket, struct sound_options options)
{
    static struct player player;
    player.socket = socket;
    player.options = options;
    pthread_t thread;
    if (pthread_create(&thread, NULL, open_and_feed, &player) != 0)
        give_up(&player, SOUND_STATE_FAILED);

    struct watch watch = {.state = SOUND_STATE_STARTING, .started_at = now_ms(), .alive_at = now_ms()};
    struct sound_request request = {0};
    for (;;) {
        struct pollfd game = {.fd = socket, .events = POLLIN};
        request.effect = SOUND_NONE;
        if (poll(&game, 1, watch.state == SOUND_STATE_STARTING ? FEED_MS : WATCH_MS) > 0 &&
            recv(socket, &request, sizeof request, MSG_WAITALL) != (ssize_t)sizeof request)
            _exit(EXIT_SUCCESS);
        const unsigned blocks = player.device.blocks;
        if (player.ready)
            grant(&player, &request.controls);
        if (watch_device(&player, &watch, blocks))
            mixer_play(&player.mixer, &player.bank.effects[request.effect], request.pan);
    }
}

/* Told by the name that it is run under, which also explains it in a list of processes. */
#define PLAYER_NAME "megamania: sound"
#define FORWARDED "forwarded"

pid_t player_start(struct sound_options options, int *socket)
{
    const char *const words[] = {PLAYER_NAME, options.forwarded ? FORWARDED : "local", options.replacements,
                                 NULL};
    return isolate_start(options.program, words, socket);
}

void player_run_if_asked(int argc, char **argv)
{
    if (argc < 2 || strcmp(argv[0], PLAYER_NAME) != 0)
        return;
    isolate_complete();
    run(ISOLATED_SOCKET,
        (struct sound_options){.replacements = argv[2], .forwarded = strcmp(argv[1], FORWARDED) == 0});
}
