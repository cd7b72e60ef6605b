#include "support/playing.h"

#include "modes/registry.h"
#include "support/check.h"
#include "ui/hud/hud.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_STALLS = 3 };

struct terminal *menu_open(struct terminal_options options)
{
    const char *const *classic = CLASSIC_WORDS(NULL);
    if (!options.command)
        options.command = classic;
    struct terminal *terminal = terminal_open(options);
    terminal_await(terminal, "New game");
    /* The Enter that started the game is let go. This row goes, and the rest move, once it has heard that. */
    if (options.kitty) {
        terminal_release(terminal, K_ENTER);
        terminal_await_gone(terminal, "Movement");
    }
    return terminal;
}

void playing_start(struct terminal *terminal)
{
    terminal_tap(terminal, K_ENTER);
    PLAYING_AWAIT(terminal, K_NONE,
                  !terminal_shows(terminal, "New game") && terminal_shows(terminal, "SCORE"));
}

struct terminal *playing_open(struct terminal_options options)
{
    struct terminal *terminal = menu_open(options);
    playing_start(terminal);
    return terminal;
}

void playing_pause(struct terminal *terminal)
{
    if (!terminal_shows(terminal, "PAUSED"))
        terminal_tap(terminal, K_ESC);
    terminal_await(terminal, "PAUSED");
}

void playing_wait_step(struct terminal *terminal, struct play_wait *wait, const char *what, const char *file,
                       int line)
{
    if (terminal_has_exited(terminal))
        terminal_fail(terminal, "%s:%d: never true: %s", file, line, what);
    if (terminal_shows(terminal, "PAUSED") && wait->resumed++ < MAX_STALLS) {
        fprintf(stderr, "%s:%d: the game has paused by itself; resuming\n", file, line);
        terminal_tap(terminal, 'p');
        terminal_await_gone(terminal, "PAUSED");
        if (wait->held != K_NONE)
            terminal_press(terminal, wait->held);
    }
    terminal_wait_step(terminal, wait->deadline, what, file, line);
}

struct terminal_area playing_field(const struct terminal *terminal)
{
    const struct terminal_area whole = terminal_whole(terminal);
    const struct rect field =
        pixels_to_cells(hud_layout(mode_find("classic"), whole.right + 1, whole.bottom + 1).viewport.area);
    return (struct terminal_area){field.x, field.y, field.x + field.width - 1, field.y + field.height - 1};
}

bool ship_is_between(const struct terminal *terminal, int32_t low, int32_t high)
{
    const struct terminal_area field = playing_field(terminal);
    const struct sighting ship = terminal_find_sprite(terminal, SPRITE_CLASSIC_SHIP);
    const int32_t place = (ship.column - field.left) * 100 / (field.right - field.left);
    return ship.count > 0 && ship.row > field.bottom * 3 / 4 && place >= low && place <= high;
}

bool laser_is_seen(const struct terminal *terminal)
{
    return terminal_find_sprite(terminal, SPRITE_CLASSIC_LASER).count > 0;
}

void menu_click(struct terminal *terminal, const char *text)
{
    terminal_await(terminal, text);
    const struct sighting item = terminal_find_text(terminal, text);
    terminal_click(terminal, item.column, item.row);
}

bool menu_has_selected(struct terminal *terminal, const char *text)
{
    const struct sighting item = terminal_find_text(terminal, text);
    const uint32_t marker = terminal_cell(terminal, item.area.left - 2, item.row).character;
    return item.count > 0 && (marker == U'►' || marker == '>');
}

void await_stillness(struct terminal *terminal, double seconds)
{
    const double deadline = stopwatch_now() + PATIENCE_SECONDS;
    for (size_t before = SIZE_MAX; terminal_traffic(terminal).length != before; terminals_run(seconds)) {
        if (stopwatch_now() > deadline)
            terminal_fail(terminal, "output never stopped for %.1f s", seconds);
        before = terminal_traffic(terminal).length;
    }
}

void assert_restored(struct terminal *terminal)
{
    const char *left = terminal_left_behind(terminal);
    if (*left != '\0')
        terminal_fail(terminal, "left behind: %s", left);
}

void playing_quit(struct terminal *terminal)
{
    terminal_tap_with_ctrl(terminal, 'c');
    TERMINAL_ASSERT(terminal, terminal_await_exit(terminal) == 0);
    assert_restored(terminal);
    terminal_close(terminal);
}

int32_t session_size(pid_t leader)
{
    glob_t found = {0};
    assert_int_equal(glob("/proc/[0-9]*/stat", 0, NULL, &found), 0);
    int32_t count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (getsid((pid_t)strtol(found.gl_pathv[i] + strlen("/proc/"), NULL, 10)) != leader)
            continue;
        char line[256] = "";
        FILE *status = fopen(found.gl_pathv[i], "r");
        count += status && fgets(line, sizeof line, status) && !strstr(line, ") Z ");
        if (status)
            fclose(status);
    }
    globfree(&found);
    return count;
}

struct terminal *playing_accept_name(struct terminal *terminal)
{
    TERMINAL_AWAIT(terminal, terminal_shows(terminal, "Your name") || terminal_shows(terminal, "WAITING") ||
                                 terminal_score(terminal) >= 0);
    if (terminal_shows(terminal, "Your name"))
        terminal_tap(terminal, K_ENTER);
    return terminal;
}
