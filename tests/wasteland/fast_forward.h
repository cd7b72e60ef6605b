/* Room 1 through the UI's own pages, keys and files, in a process that does not wait for the clock. */
#ifndef TESTS_WASTELAND_FAST_FORWARD_H
#define TESTS_WASTELAND_FAST_FORWARD_H

#include "modes/registry.h"
#include "modes/wasteland/views.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "ui/state.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FAST_COLUMNS = 80, FAST_ROWS = 24, FAST_TICK = 16667 };

struct last_screen {
    int32_t saved_row, saved_column;
    int32_t room, life, ammo;
};

static inline void fast_key(struct ui *ui, keycode key, enum stroke stroke, int64_t now)
{
    ui_input(ui, &(struct input_event){INPUT_KEY, .key = {.key = key, .stroke = stroke}}, now);
}

static inline int32_t number_after(const char *screen, const char *label)
{
    const char *at = strstr(screen, label);
    return at ? (int32_t)strtol(at + strlen(label), NULL, 10) : -1;
}

/* False until the screen says "Saved". */
static inline bool read_screen(struct ui *ui, struct last_screen *last)
{
    static struct canvas canvas;
    char screen[FAST_COLUMNS * FAST_ROWS + 1] = "";
    if (!canvas_resize(&canvas, FAST_COLUMNS, FAST_ROWS))
        return false;
    canvas_clear(&canvas);
    ui_draw(ui, &canvas);
    for (size_t i = 0; i + 1 < sizeof screen; i++)
        screen[i] =
            (char)(canvas.cells[i].glyph > ' ' && canvas.cells[i].glyph <= '~' ? canvas.cells[i].glyph : ' ');
    const char *saved = strstr(screen, "Saved");
    if (saved)
        *last = (struct last_screen){(int32_t)(saved - screen) / FAST_COLUMNS,
                                     (int32_t)(saved - screen) % FAST_COLUMNS, number_after(screen, "ROOM"),
                                     number_after(screen, "LIFE"), number_after(screen, "AMMO")};
    return saved != NULL;
}

/* The keys are those that the autopilot would hold, and none once room 2 is reached. */
static inline bool play_until_saved(const struct sandbox *sandbox, struct last_screen *last)
{
    struct launch launch = {.modes = all_modes,
                            .mode = &wasteland_mode,
                            .setup = {.seed = 1, .difficulty = DIFFICULTY_EASY},
                            .has_seed = true,
                            .login = name_from_text("player")};
    struct problems problems = {.count = 0};
    if (setenv("HOME", sandbox->home, 1) || unsetenv("XDG_CONFIG_HOME") || unsetenv("XDG_DATA_HOME") ||
        !paths_find(&launch.paths, &problems))
        return false;
    struct ui *ui = ui_create(&launch);
    ui->profile.today = (struct date){"2000-01-31"};
    ui_open(ui, false, 0);
    ui_set_size(ui, FAST_COLUMNS, FAST_ROWS);
    controller_set_releases(&ui->controller, true);
    fast_key(ui, K_ENTER, STROKE_PRESS, 0);
    const struct run *run = &ui->session.play.run;
    struct command held = {.aiming = false};
    for (int64_t now = 0; now < MILLISECONDS(300000); now += FAST_TICK) {
        const bool is_through = run->state.game.level > 1;
        if (is_through && read_screen(ui, last))
            return true;
        const struct command wanted =
            is_through ? (struct command){.aiming = false} : wasteland_autopilot(&run->state, 0);
        for (size_t i = 0; i < wasteland_mode.controls.count; i++) {
            const struct control *control = &wasteland_mode.controls.list[i];
            if (control->action <= ACTION_FIRE && wanted.held[control->action] != held.held[control->action])
                fast_key(ui, control->keys[0], wanted.held[control->action] ? STROKE_PRESS : STROKE_RELEASE,
                         now);
        }
        held = wanted;
        ui_wake(ui, now);
        ui_tick(ui, now);
        ui_take_cues(ui);
        /* The disk does not keep up with simulated time. */
        profile_flush(&ui->profile);
    }
    return false;
}

static inline struct last_screen play_until_saved_and_kill(const struct sandbox *sandbox)
{
    struct last_screen last = {0};
    int channel[2];
    int status = 0;
    assert_int_equal(pipe(channel), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        if (play_until_saved(sandbox, &last) && write(channel[1], &last, sizeof last) > 0)
            raise(SIGKILL);
        _exit(EXIT_FAILURE);
    }
    close(channel[1]);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_int_equal(read(channel[0], &last, sizeof last), sizeof last);
    close(channel[0]);
    return last;
}

#endif
