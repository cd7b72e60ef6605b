#include "app/loop.h"

#include "app/cpu_limit.h"
#include "app/kiosk.h"
#include "app/scheduler.h"
#include "app/signals.h"
#include "app/speaker.h"
#include "app/waiting.h"
#include "base/clock.h"
#include "input/layout.h"
#include "input/parser.h"
#include "term/clipboard.h"
#include "term/display.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { CRASH_PATIENCE_MS = 300, FRESH_KEY_GAP = 150000, LIMITED_READ = 64 };

/* One of each, which the crash handler must reach too. */
static struct loop {
    const struct launch *launch;
    struct ui *ui;
    struct display display;
    struct parser parser;
    struct scheduler scheduler;
    struct speaker speaker;
    struct kiosk kiosk;
    struct cpu_limit cpu_limit; /* of a kiosk */
    int64_t now, last_key;
    time_t date_told_at;
    bool dirty;      /* the picture may have changed */
    bool unfinished; /* part of the last picture needs another frame */
    bool eager;      /* a fresh key is waiting for a tick */
    bool called;     /* another game has something to say */
    bool in_debt;    /* to the CPU limit: this turn reads no keys and draws nothing */
    bool suspend_asked;
} the_loop;

static void restore_after_crash(void)
{
    sound_kill(&the_loop.speaker.link);
    tty_leave(CRASH_PATIENCE_MS);
}

struct display_options loop_display_options(const int32_t *values)
{
    static const enum depth depths[] = {[CHOICE_COLOR_24BIT] = DEPTH_256,
                                        [CHOICE_COLOR_256] = DEPTH_256,
                                        [CHOICE_COLOR_16] = DEPTH_16,
                                        [CHOICE_COLOR_8] = DEPTH_8,
                                        [CHOICE_COLOR_MONO] = DEPTH_MONO};
    static const enum glyphs glyphs[] = {[CHOICE_GLYPHS_AUTO] = GLYPHS_AUTO,
                                         [CHOICE_GLYPHS_BLOCKS] = GLYPHS_BLOCKS,
                                         [CHOICE_GLYPHS_ASCII] = GLYPHS_ASCII,
                                         [CHOICE_GLYPHS_OCTANTS] = GLYPHS_OCTANTS,
                                         [CHOICE_GLYPHS_PIXELS] = GLYPHS_PIXELS};
    return (struct display_options){
        .has_depth = values[SETTING_COLOR] != CHOICE_COLOR_AUTO,
        .depth = depths[values[SETTING_COLOR]],
        .exact_colours = values[SETTING_COLOR] == CHOICE_COLOR_24BIT,
        .glyphs = glyphs[values[SETTING_GLYPHS]],
        .see_through = values[SETTING_BACKGROUND] == CHOICE_BACKGROUND_TERMINAL,
        .calm = values[SETTING_REDUCE_MOTION] != 0,
        .fps = values[SETTING_FPS],
        .max_kbps = values[SETTING_MAX_KBPS],
    };
}

/* Ctrl-C, Ctrl-Z and Ctrl-L work everywhere. A release goes on to the game, which may hold that key. */
static bool take_control_key(struct loop *loop, const struct key_event *key)
{
    const keycode letter = key->ctrl && key->stroke != STROKE_RELEASE ? layout_latin(key) : K_NONE;
    if (letter == 'c')
        ui_ask_exit(loop->ui);
    loop->suspend_asked |= letter == 'z' && key->stroke == STROKE_PRESS && !loop->launch->kiosk;
    if (letter == 'l' && key->stroke == STROKE_PRESS)
        display_invalidate(&loop->display);
    /* L also steers, and Ctrl may be down to fire. */
    return letter == 'c' || letter == 'z' || (letter == 'l' && !ui_may_fire_by_ctrl(loop->ui));
}

/* False if the event is no answer to the display's questions. */
static bool take_reply(struct loop *loop, const struct input_event *event)
{
    struct display *display = &loop->display;
    if (event->kind == INPUT_CURSOR_REPORT) {
        loop->dirty |=
            display_cursor_reply(display, event->cursor.row - 1, event->cursor.column - 1, loop->now);
        return true;
    }
    if (event->kind == INPUT_TERMINAL_KIND)
        inquiry_attributes(&display->inquiry, event->terminal.kind, event->terminal.version);
    else if (event->kind == INPUT_TERMINAL_NAME)
        inquiry_name(&display->inquiry, event->name);
    else if (event->kind == INPUT_GRAPHICS_ANSWER)
        inquiry_graphics(&display->inquiry, event->graphics_granted);
    else if (event->kind == INPUT_CELL_SIZE)
        display->inquiry.cell = (struct extent){event->cell_size.width, event->cell_size.height};
    else
        return false;
    loop->dirty = true;
    return true;
}

static void on_input(void *context, const struct input_event *event)
{
    struct loop *loop = context;
    if (take_reply(loop, event))
        return;
    /* A running game is drawn after its next tick, which is the first that can show the input. */
    loop->dirty |= !loop->scheduler.running;
    if (event->kind == INPUT_KEY) {
        pacer_key_heard(&loop->display.pacer, loop->now);
        /* Not for repeats, which would make the frames uneven. */
        loop->eager |= event->key.stroke == STROKE_PRESS && loop->now - loop->last_key > FRESH_KEY_GAP;
        if (event->key.stroke != STROKE_RELEASE)
            loop->last_key = loop->now;
        if (take_control_key(loop, &event->key))
            return;
    }
    ui_input(loop->ui, event, loop->now);
}

static void take_terminal(struct loop *loop)
{
    while (!signals_ending() && !display_enter(&loop->display)) {
        if (errno != EINTR) {
            snprintf(loop->display.failure, sizeof loop->display.failure, "cannot set up the terminal: %s",
                     strerror(errno));
            return;
        }
    }
    /* The `fg` that led here is dealt with. */
    (void)signals_take();
    loop->now = clock_now();
    loop->dirty = true;
}

static void suspend(struct loop *loop, bool whole_job)
{
    loop->suspend_asked = false;
    ui_interrupt(loop->ui);
    sound_silence(&loop->speaker.link, true);
    display_leave(&loop->display, false);
    signals_stop(whole_job);
    take_terminal(loop);
    sound_silence(&loop->speaker.link, false);
}

static void follow_signals(struct loop *loop)
{
    const struct signal_news news = signals_take();
    if (news.resized) {
        display_invalidate(&loop->display);
        loop->dirty = true;
    }
    if (news.suspend && !loop->launch->kiosk) {
        suspend(loop, false);
    } else if (news.continued) {
        ui_interrupt(loop->ui);
        take_terminal(loop);
    }
}

static int64_t next_deadline(const struct loop *loop)
{
    int64_t deadline = sooner(scheduler_next(&loop->scheduler), parser_deadline(&loop->parser));
    if (loop->dirty)
        deadline = sooner(deadline, pacer_retry_time(&loop->display.pacer, loop->now));
    deadline = sooner(deadline, display_notice_time(&loop->display));
    deadline = sooner(deadline, sound_deadline(&loop->speaker.link));
    if (loop->launch->kiosk)
        deadline = sooner(deadline, loop->kiosk.due);
    return sooner(deadline, ui_deadline(loop->ui));
}

static void tell_date(struct loop *loop)
{
    const time_t second = time(NULL);
    if (second == loop->date_told_at)
        return;
    ui_set_clock(loop->ui, second);
    loop->date_told_at = second;
}

/* One read a turn, so that no flood of input holds up the ticks. */
static void read_terminal(struct loop *loop)
{
    char bytes[4096];
    const ssize_t count = tty_read(bytes, loop->launch->kiosk ? LIMITED_READ : sizeof bytes);
    if (count < 0)
        snprintf(loop->display.failure, sizeof loop->display.failure, "the terminal has gone");
    else
        parser_feed(&loop->parser, bytes, (size_t)count, loop->now);
    scheduler_excuse(&loop->scheduler, clock_now() - loop->now);
}

static void wait_for_news(struct loop *loop)
{
    enum { SIGNALS, KEYS, SCREEN, SOUND, OTHER_GAMES };
    loop->in_debt =
        loop->launch->kiosk &&
        !cpu_limit_rest(&loop->cpu_limit, sooner(scheduler_next(&loop->scheduler), ui_deadline(loop->ui)));
    struct pollfd watched[OTHER_GAMES + TOGETHER_DESCRIPTORS] = {
        [SIGNALS] = {signals_descriptor(), POLLIN, 0},
        [KEYS] = {loop->in_debt ? -1 : tty_input_descriptor(), POLLIN, 0},
        [SCREEN] = {display_is_writing(&loop->display) ? tty_output_descriptor() : -1, POLLOUT, 0},
        [SOUND] = {sound_descriptor(&loop->speaker.link), POLLIN, 0},
    };
    const size_t count = OTHER_GAMES + ui_descriptors(loop->ui, watched + OTHER_GAMES);
    const int64_t deadline = loop->in_debt ? loop->now : next_deadline(loop);
    const int ready = wait_for_descriptors(watched, count, deadline);
    loop->now = clock_now();
    tell_date(loop);
    if (ready < 0 || watched[SIGNALS].revents) {
        follow_signals(loop);
        return;
    }
    for (size_t i = OTHER_GAMES; i < count; i++)
        loop->called |= watched[i].revents != 0;
    if (watched[KEYS].revents)
        read_terminal(loop);
    if (!loop->in_debt)
        parser_expire(&loop->parser, loop->now);
    if (watched[SCREEN].revents)
        display_flush(&loop->display, loop->now);
    if (watched[SOUND].revents)
        loop->dirty |= sound_poll(&loop->speaker.link);
    sound_revive(&loop->speaker.link, loop->now);
}

static void advance(struct loop *loop)
{
    struct ui *ui = loop->ui;
    const bool away = display_is_stalled(&loop->display, loop->now);
    ui_set_away(ui, away);
    if (scheduler_stalled(&loop->scheduler, loop->now) || away)
        ui_interrupt(ui);
    loop->dirty |= loop->launch->kiosk && kiosk_attend(&loop->kiosk, ui, loop->now);
    const char *notice = display_take_notice(&loop->display, loop->now);
    if (notice)
        ui_tell(ui, notice);
    loop->dirty |= ui_wake(ui, loop->now);
    loop->dirty |= ui_serve_lobby(ui, loop->called, loop->now);
    loop->called = false;
    const bool was_running = loop->scheduler.running;
    scheduler_run(&loop->scheduler, ui_is_moving(ui), ui_speed(ui), loop->now);
    loop->dirty |= was_running != loop->scheduler.running;
    for (; scheduler_take(&loop->scheduler, loop->eager, loop->now); loop->eager = false) {
        loop->dirty |= ui_tick(ui, loop->now) || loop->unfinished;
        /* A joiner gets the tick before this process spends time on its own picture. */
        loop->dirty |= ui_serve_lobby(ui, false, loop->now);
    }
    loop->eager = false;
}

static void show(struct loop *loop)
{
    const bool plain_keys = ui_settings(loop->ui)->values[SETTING_KEYBOARD] == CHOICE_KEYBOARD_PLAIN;
    reports_request(&loop->display,
                    (struct reports){.mouse = ui_wants_mouse(loop->ui), .keyboard = !plain_keys}, loop->now);
    char copied[CLIPBOARD_SIZE];
    if (ui_take_clipboard(loop->ui, copied))
        clipboard_copy(&loop->display, copied, loop->now);
    if (!loop->dirty || loop->in_debt)
        return;
    display_configure(&loop->display, loop_display_options(ui_settings(loop->ui)->values));
    const bool allowed = display_begin(&loop->display, loop->now);
    ui_set_size(loop->ui, loop->display.canvas.columns, loop->display.canvas.rows);
    if (!allowed)
        return;
    ui_draw(loop->ui, &loop->display.canvas);
    loop->unfinished = !display_present(&loop->display, loop->now);
    /* While there are ticks, the rest waits for the next. A frame between two would send more, not less. */
    loop->dirty = loop->unfinished && !loop->scheduler.running;
}

static bool goes_on(const struct loop *loop)
{
    return !ui_wants_exit(loop->ui) && !signals_ending() && loop->display.failure[0] == '\0';
}

static void play(struct loop *loop)
{
    parser_init(&loop->parser, getenv("SSH_CONNECTION") ? ESCAPE_WAIT_REMOTE : ESCAPE_WAIT_LOCAL, on_input,
                loop);
    take_terminal(loop);
    tell_date(loop);
    ui_open(loop->ui, loop->display.terminfo.windowed, loop->now);
    while (goes_on(loop)) {
        advance(loop);
        /* The picture first: starting the sound takes a fork. */
        show(loop);
        if (speaker_update(&loop->speaker, loop->ui, loop->launch) ||
            (!loop->scheduler.running && ui_is_moving(loop->ui)))
            loop->dirty = true;
        else if (goes_on(loop))
            wait_for_news(loop);
        if (loop->suspend_asked && goes_on(loop))
            suspend(loop, true);
    }
    sound_stop(&loop->speaker.link);
    display_leave(&loop->display, signals_ending() != 0);
    if (loop->launch->kiosk)
        kiosk_leave(&loop->kiosk, loop->ui);
    ui_close(loop->ui);
    display_close(&loop->display);
}

int loop_run(const struct launch *launch)
{
    struct loop *loop = &the_loop;
    if (!signals_install(restore_after_crash)) {
        perror("megamania: cannot make a pipe");
        return EXIT_FAILURE;
    }
    loop->launch = launch;
    loop->display.limited = launch->kiosk;
    loop->ui = ui_create(launch);
    if (!loop->ui) {
        perror("megamania: cannot start");
        return EXIT_FAILURE;
    }
    if (display_open(&loop->display, "Megamania: " GAME_SUBTITLE)) {
        play(loop);
        signals_hurry();
        ui_print_parting(loop->ui, stderr);
        const char *farewell = launch->kiosk ? kiosk_farewell(&loop->kiosk.last, signals_ending()) : NULL;
        if (farewell)
            fprintf(stderr, "%s\n", farewell);
    }
    if (launch->via)
        via_close(launch->via);
    const bool recorded = !ui_failed_to_record(loop->ui);
    const bool left_cleanly = ui_wants_exit(loop->ui);
    ui_destroy(loop->ui);
    /* Once the terminal is restored, a second Ctrl-C is a signal again. It must not undo a clean exit. */
    if (signals_ending() && !left_cleanly)
        signals_die_of(signals_ending());
    if (loop->display.failure[0] == '\0')
        return recorded ? EXIT_SUCCESS : EXIT_FAILURE;
    fprintf(stderr, "megamania: %s\n", loop->display.failure);
    return EXIT_FAILURE;
}
