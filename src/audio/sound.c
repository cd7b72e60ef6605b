#include "audio/sound.h"

#include "audio/player.h"
#include "base/clock.h"
#include "base/numbers.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A killed process goes at once unless it is stuck in a driver, and then it is not worth waiting for. */
enum { REAP_PATIENCE_MS = 500 };
/* The wait before a new child doubles. Where there has never been sound, there is soon no more trying. */
enum { FIRST_RETRY_MS = 500, MOST_DOUBLINGS = 3, TRIES_WITHOUT_HOPE = 5 };

void sound_kill(const struct sound_link *link)
{
    const pid_t child = (pid_t)link->child;
    if (child > 0) {
        kill(child, SIGKILL);
        kill(-child, SIGKILL); /* whatever a sound library started */
    }
}

static void end_child(struct sound_link *link, enum sound_state state)
{
    const pid_t child = (pid_t)link->child;
    link->state = state;
    if (!child)
        return;
    sound_kill(link);
    link->child = 0;
    close(link->socket);
    for (int32_t waited = 0; waited < REAP_PATIENCE_MS && waitpid(child, NULL, WNOHANG) == 0; waited++)
        poll(NULL, 0, 1);
}

/* With the socket full, the effect is lost and the controls go with the next request or poll. */
static void send_request(struct sound_link *link, enum sound_id effect, int32_t pan)
{
    if (!link->child)
        return;
    const struct sound_request request = {link->controls, effect, pan};
    const ssize_t sent = send(link->socket, &request, sizeof request, MSG_NOSIGNAL);
    link->controls_unsent = sent < 0;
    if (sent >= 0 && sent != (ssize_t)sizeof request)
        shutdown(link->socket, SHUT_RDWR); /* out of step for good: sound_poll finds it dead */
}

static void note_failure(struct sound_link *link)
{
    end_child(link, link->state == SOUND_STATE_NO_DEVICE ? SOUND_STATE_NO_DEVICE : SOUND_STATE_FAILED);
    link->failures = min_of(link->failures + 1, TRIES_WITHOUT_HOPE);
    link->failed_at = clock_now();
}

static void start_child(struct sound_link *link, enum sound_state state)
{
    end_child(link, state);
    link->arrived_bytes = 0;
    const struct sound_options options = {link->replacements[0] ? link->replacements : NULL, link->forwarded,
                                          link->program};
    const pid_t child = player_start(options, &link->socket);
    if (child < 0)
        note_failure(link);
    else
        link->child = child;
    send_request(link, SOUND_NONE, 0);
}

static bool is_wanted(const struct sound_link *link)
{
    return link->started && (link->controls.levels.music.on || link->controls.levels.effects.on);
}

void sound_start(struct sound_link *link, struct sound_options options)
{
    link->started = true;
    link->forwarded = options.forwarded;
    link->program = options.program;
    snprintf(link->replacements, sizeof link->replacements, "%s",
             options.replacements ? options.replacements : "");
    if (is_wanted(link))
        start_child(link, SOUND_STATE_STARTING);
}

void sound_stop(struct sound_link *link)
{
    link->started = false;
    end_child(link, SOUND_STATE_OFF);
}

int sound_descriptor(const struct sound_link *link)
{
    return link->child ? link->socket : -1;
}

/* A new child finds the same faults again. The last place is kept for saying that there are more. */
static void add_report(struct sound_link *link, const char *text)
{
    for (size_t i = 0; i < link->report_count; i++)
        if (strcmp(link->reports[i], text) == 0)
            return;
    if (link->report_count == SOUND_MAX_REPORTS - 1)
        text = "more replacement sounds were refused";
    if (link->report_count < SOUND_MAX_REPORTS)
        snprintf(link->reports[link->report_count++], SOUND_REPORT_SIZE, "%s", text);
}

/* False when there is nothing more to read. */
static bool receive(struct sound_link *link)
{
    struct sound_notice *notice = &link->arriving;
    const ssize_t count =
        read(link->socket, (char *)notice + link->arrived_bytes, sizeof *notice - link->arrived_bytes);
    if (count <= 0) {
        if (count == 0 || (errno != EAGAIN && errno != EINTR))
            note_failure(link);
        return false;
    }
    link->arrived_bytes = (link->arrived_bytes + (size_t)count) % sizeof *notice;
    if (link->arrived_bytes == 0 && notice->text[0])
        add_report(link, notice->text);
    else if (link->arrived_bytes == 0)
        link->state = notice->state;
    if (link->state == SOUND_STATE_PLAYING) {
        link->has_played = true;
        link->failures = 0;
    }
    return true;
}

bool sound_poll(struct sound_link *link)
{
    const enum sound_state state = link->state;
    const size_t report_count = link->report_count;
    while (link->child && receive(link))
        continue;
    if (link->controls_unsent)
        send_request(link, SOUND_NONE, 0);
    return link->state != state || link->report_count != report_count;
}

int64_t sound_deadline(const struct sound_link *link)
{
    if (link->child || !is_wanted(link) || (!link->has_played && link->failures >= TRIES_WITHOUT_HOPE))
        return INT64_MAX;
    return link->failed_at + (1000 * (int64_t)FIRST_RETRY_MS << clamp(link->failures - 1, 0, MOST_DOUBLINGS));
}

/* The state stays, so that the reason on screen does not blink with each try. */
void sound_revive(struct sound_link *link, int64_t now)
{
    if (now >= sound_deadline(link))
        start_child(link, link->state);
}

const char *sound_problem(const struct sound_link *link)
{
    switch (link->state) {
    case SOUND_STATE_NO_DEVICE:
        return link->forwarded ? "No sound: cannot reach PULSE_SERVER"
                               : "No sound: no audio device was found";
    case SOUND_STATE_NO_ANSWER:
        return "No sound: the device does not answer";
    case SOUND_STATE_FAILED:
        return "No sound: the audio system failed";
    default:
        return NULL;
    }
}

const char *sound_report(const struct sound_link *link, size_t index)
{
    return index < link->report_count ? link->reports[index] : NULL;
}

void sound_effect(struct sound_link *link, enum sound_id effect, int32_t pan)
{
    if (effect != SOUND_NONE && link->controls.levels.effects.on && link->state == SOUND_STATE_PLAYING)
        send_request(link, effect, pan);
}

void sound_music(struct sound_link *link, enum sound_id tune)
{
    if (tune == link->controls.tune)
        return;
    link->controls.tune = tune;
    link->controls.tune_changes++;
    send_request(link, SOUND_NONE, 0);
}

void sound_lift(struct sound_link *link, bool lifted)
{
    if (lifted == link->controls.lifted)
        return;
    link->controls.lifted = lifted;
    send_request(link, SOUND_NONE, 0);
}

static bool same_level(struct sound_level a, struct sound_level b)
{
    return a.on == b.on && a.volume == b.volume;
}

void sound_levels(struct sound_link *link, struct sound_levels levels)
{
    const struct sound_levels before = link->controls.levels;
    if (same_level(levels.music, before.music) && same_level(levels.effects, before.effects))
        return;
    const bool switched_on =
        (levels.music.on && !before.music.on) || (levels.effects.on && !before.effects.on);
    link->controls.levels = levels;
    if (!is_wanted(link))
        end_child(link, SOUND_STATE_OFF);
    else if (switched_on && link->state != SOUND_STATE_PLAYING && link->state != SOUND_STATE_STARTING)
        start_child(link, SOUND_STATE_STARTING);
    else
        send_request(link, SOUND_NONE, 0);
}

void sound_silence(struct sound_link *link, bool silent)
{
    link->controls.silent = silent;
    send_request(link, SOUND_NONE, 0);
}

static bool is_set(const char *variable)
{
    return variable && variable[0];
}

struct sound_decision sound_decide(enum sound_choice choice, const char *ssh_connection,
                                   const char *pulse_server)
{
    const bool remote = is_set(ssh_connection);
    if (choice == SOUND_CHOICE_OFF)
        return (struct sound_decision){.reason = "No sound: it is switched off"};
    if (choice == SOUND_CHOICE_AUTO && remote && !is_set(pulse_server))
        return (struct sound_decision){.reason = "No sound over SSH (see: man megamania)"};
    return (struct sound_decision){.play = true, .forwarded = remote && is_set(pulse_server)};
}
