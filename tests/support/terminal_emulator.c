/*
 * Between the program and libvterm: holds each frame back until it is whole, and keeps the state that
 * libvterm does not know or will not tell.
 */
#include "support/terminal_parts.h"

#include "base/numbers.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ESCAPE = 27, AUTOWRAP = 7, CURSOR_BLINKS = 12, CURSOR_SHOWN = 25 };

static const struct window_title first_title = {"a shell"};

static void answer(const char *bytes, size_t length, void *context)
{
    struct terminal *terminal = context;
    char text[64];
    snprintf(text, sizeof text, "%.*s", (int)length, bytes);
    /* Since 0.3, libvterm tells its name. The test chooses the terminal's name, so that answer is dropped. */
    if (strstr(text, ">|libvterm"))
        return;
    if (terminal->answers)
        terminal->answers(terminal, text);
    else if (!terminal->never_answers)
        terminal_send(terminal, bytes, length);
}

void terminal_emulator_start(struct terminal *terminal)
{
    terminal->vterm = vterm_new(24, 80);
    vterm_set_utf8(terminal->vterm, 1);
    vterm_output_set_callback(terminal->vterm, answer, terminal);
    terminal->graphics.answer = answer;
    terminal->graphics.context = terminal;
    terminal->screen = vterm_obtain_screen(terminal->vterm);
    vterm_screen_enable_altscreen(terminal->screen, 1);
    vterm_screen_reset(terminal->screen, 1);
    terminal->modes[AUTOWRAP] = terminal->modes[CURSOR_SHOWN] = true;
    terminal->title = first_title;
}

static void show_scanned(struct terminal *terminal)
{
    if (terminal->modes[SYNCHRONISED_OUTPUT] || terminal->shown == terminal->scanned)
        return;
    graphics_model_write(&terminal->graphics, terminal->vterm, terminal->output.bytes + terminal->shown,
                         terminal->scanned - terminal->shown);
    terminal->shown = terminal->scanned;
    terminal_forget_text(terminal);
}

static void set_modes(struct terminal *terminal, const char *numbers, bool on)
{
    for (char *end = NULL; *numbers == '?' || *numbers == ';'; numbers = end) {
        const long mode = strtol(numbers + 1, &end, 10);
        if (mode < 0 || mode >= DEC_MODE_COUNT)
            continue;
        if (mode == SYNCHRONISED_OUTPUT && on)
            show_scanned(terminal);
        if (mode == SYNCHRONISED_OUTPUT && !on && terminal->modes[mode])
            byte_log_add(&terminal->frame_times, &(double){stopwatch_now()}, sizeof(double));
        terminal->modes[mode] = on;
    }
}

static void obey_kitty(struct terminal *terminal, const char *request)
{
    const int32_t number = (int32_t)strtol(request + 1, NULL, 10);
    if (*request == '>' && terminal->kitty_depth < STACK_DEPTH)
        terminal->kitty_flags[terminal->kitty_depth++] = number;
    if (*request == '<')
        terminal->kitty_depth = max_of(0, terminal->kitty_depth - max_of(1, number));
    if (*request == '?' && !terminal->never_answers) {
        show_scanned(terminal); /* earlier questions are answered first */
        terminal_sendf(terminal, "\033[?%du", terminal_kitty_flags(terminal));
    }
}

static void obey_window(struct terminal *terminal, long operation)
{
    if (operation == 22 && terminal->title_depth < STACK_DEPTH)
        terminal->titles[terminal->title_depth++] = terminal->title;
    if (operation == 23 && terminal->title_depth > 0)
        terminal->title = terminal->titles[--terminal->title_depth];
}

/* These four return the length of what is at `at`, or 0 if its end has not arrived. */

static size_t scan_control_sequence(struct terminal *terminal, const char *at, size_t available)
{
    size_t last = 2;
    while (last < available && at[last] >= ' ' && at[last] < '@')
        last++;
    if (last == available)
        return 0;
    if (at[last] == 'h' || at[last] == 'l')
        set_modes(terminal, at + 2, at[last] == 'h');
    else if (at[last] == 'u' && terminal->kitty)
        obey_kitty(terminal, at + 2);
    else if (at[last] == 't')
        obey_window(terminal, strtol(at + 2, NULL, 10));
    terminal->repeats += at[last] == 'b';
    terminal->questions += at[last] == 'n';
    return at[last] == ESCAPE ? last : last + 1;
}

static size_t scan_system_command(struct terminal *terminal, const char *at, size_t available)
{
    const size_t end = 2 + strcspn(at + 2, "\a\033");
    if (end >= available)
        return 0;
    if (end >= 4 && (at[2] == '0' || at[2] == '2') && at[3] == ';')
        snprintf(terminal->title.text, sizeof terminal->title.text, "%.*s", (int)end - 4, at + 4);
    return end;
}

static size_t scan_graphics_command(const char *at, size_t available)
{
    const size_t end = 2 + strcspn(at + 2, "\033");
    return end + 2 <= available ? end + 2 : 0;
}

static size_t scan(struct terminal *terminal, const char *at, size_t available)
{
    const uint8_t first = (uint8_t)at[0];
    if (first != ESCAPE) {
        const size_t length = first < 0xc0 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
        return length <= available ? 1 : 0;
    }
    if (available < 2)
        return 0;
    if (at[1] == '[')
        return scan_control_sequence(terminal, at, available);
    if (at[1] == ']')
        return scan_system_command(terminal, at, available);
    if (at[1] == '_')
        return scan_graphics_command(at, available);
    if (at[1] == '=' || at[1] == '>')
        terminal->application_keypad = at[1] == '=';
    return 1;
}

void terminal_emulate(struct terminal *terminal)
{
    for (size_t length = 1; length > 0 && terminal->scanned < terminal->output.length;) {
        length = scan(terminal, terminal->output.bytes + terminal->scanned,
                      terminal->output.length - terminal->scanned);
        terminal->scanned += length;
    }
    show_scanned(terminal);
}

struct terminal_traffic terminal_traffic(const struct terminal *terminal)
{
    return (struct terminal_traffic){
        .bytes = terminal->output.bytes,
        .length = terminal->output.length,
        .frames = terminal->frame_times.length / sizeof(double),
        .frame_times = (const void *)terminal->frame_times.bytes,
        .repeats = terminal->repeats,
        .questions = terminal->questions,
    };
}

struct graphics_model *terminal_graphics(struct terminal *terminal)
{
    return &terminal->graphics;
}

bool terminal_mode(const struct terminal *terminal, int32_t mode)
{
    return terminal->modes[mode];
}

int32_t terminal_kitty_flags(const struct terminal *terminal)
{
    return terminal->kitty_depth > 0 ? terminal->kitty_flags[terminal->kitty_depth - 1] : 0;
}

const char *terminal_title(const struct terminal *terminal)
{
    return terminal->title.text;
}

static bool termios_is_as_before(const struct terminal *terminal)
{
    const struct termios *before = &terminal->termios_before;
    struct termios now;
    return tcgetattr(terminal->slave, &now) == 0 && now.c_iflag == before->c_iflag &&
           now.c_oflag == before->c_oflag && now.c_cflag == before->c_cflag &&
           now.c_lflag == before->c_lflag && memcmp(now.c_cc, before->c_cc, sizeof now.c_cc) == 0;
}

/* An unfinished line can be seen only outside canonical mode. */
static bool has_unread_input(const struct terminal *terminal)
{
    struct termios now;
    tcgetattr(terminal->slave, &now);
    struct termios bytewise = now;
    bytewise.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(terminal->slave, TCSANOW, &bytewise);
    const bool unread = poll(&(struct pollfd){terminal->slave, POLLIN, 0}, 1, 0) > 0;
    tcsetattr(terminal->slave, TCSANOW, &now);
    return unread;
}

static bool pen_is_plain(const struct terminal *terminal)
{
    const VTermState *state = vterm_obtain_state(terminal->vterm);
    VTermValue foreground, background, bold, reverse;
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &foreground);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &background);
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    return VTERM_COLOR_IS_DEFAULT_FG(&foreground.color) && VTERM_COLOR_IS_DEFAULT_BG(&background.color) &&
           !bold.boolean && !reverse.boolean;
}

const char *terminal_left_behind(struct terminal *terminal)
{
    const struct {
        bool left;
        const char *what;
    } checks[] = {
        {terminal->application_keypad, "keypad"},
        {terminal->kitty_depth > 0, "keyboard protocol"},
        {terminal->title_depth > 0 || strcmp(terminal->title.text, first_title.text) != 0, "title"},
        {!pen_is_plain(terminal), "colours"},
        {terminal->graphics.placement_count > 0 || graphics_model_bytes_held(&terminal->graphics) > 0,
         "images"},
        {terminal->graphics.fault[0] != '\0', terminal->graphics.fault},
        {!termios_is_as_before(terminal), "termios"},
        {has_unread_input(terminal), "unread input"},
    };
    terminal->left_behind[0] = '\0';
    FILE *words = fmemopen(terminal->left_behind, sizeof terminal->left_behind, "w");
    /* Whether a normal cursor blinks is for each terminal's own terminfo entry to say. */
    for (int32_t mode = 0; mode < DEC_MODE_COUNT; mode++)
        if (mode != CURSOR_BLINKS && terminal->modes[mode] != (mode == AUTOWRAP || mode == CURSOR_SHOWN))
            fprintf(words, "mode %d; ", mode);
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (checks[i].left)
            fprintf(words, "%s; ", checks[i].what);
    fclose(words);
    return terminal->left_behind;
}
