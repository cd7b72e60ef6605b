/* What keys, the mouse and the window send. */
#include "support/terminal_parts.h"

#include "base/text.h"

#include <stdarg.h>

#define REPEAT_DELAY 0.5
#define REPEAT_PERIOD (1.0 / 30)
#define TAP_SECONDS 0.03

enum stroke { STROKE_PRESS = 1, STROKE_REPEAT, STROKE_RELEASE };
enum { FLAG_EVENTS = 2, FLAG_ALTERNATES = 4, FLAG_ALL_KEYS = 8, FLAG_TEXT = 16 };
enum { WITH_SHIFT = 1, WITH_CTRL = 4 };

/* CSI number final, by keycode from K_LEFT. */
static const struct {
    int32_t number;
    char final;
} function_keys[] = {
    {1, 'D'}, {1, 'C'}, {1, 'A'},     {1, 'B'},     {1, 'H'},     {1, 'F'},     {5, '~'},     {6, '~'},
    {2, '~'}, {3, '~'}, {57442, 'u'}, {57448, 'u'}, {57441, 'u'}, {57447, 'u'}, {57443, 'u'}, {57449, 'u'},
};

void terminal_sendf(struct terminal *terminal, const char *format, ...)
{
    char bytes[64];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(bytes, sizeof bytes, format, arguments);
    va_end(arguments);
    terminal_send(terminal, bytes, (size_t)length);
}

static void send_kitty(struct terminal *terminal, keycode key, enum stroke stroke)
{
    const int32_t flags = terminal_kitty_flags(terminal);
    if (stroke == STROKE_RELEASE && !(flags & FLAG_EVENTS))
        return;
    const bool capital = key >= 'A' && key <= 'Z', function = key >= K_LEFT;
    const int32_t number = function ? function_keys[key - K_LEFT].number : (int32_t)key + (capital ? 32 : 0);
    const int32_t modifiers = 1 + (capital ? WITH_SHIFT : 0) + (terminal->ctrl_held ? WITH_CTRL : 0);
    char shifted[16] = "", text[16] = "";
    if (capital && (flags & FLAG_ALTERNATES))
        snprintf(shifted, sizeof shifted, ":%u", key);
    if ((flags & FLAG_TEXT) && character_is_printable(key) && !terminal->ctrl_held &&
        stroke != STROKE_RELEASE)
        snprintf(text, sizeof text, ";%u", key);
    terminal_sendf(terminal, "\033[%d%s;%d:%d%s%c", number, shifted, modifiers, (int)stroke, text,
                   function ? function_keys[key - K_LEFT].final : 'u');
}

static void send_legacy(struct terminal *terminal, keycode key)
{
    if (key < K_LEFT) {
        char bytes[UTF8_MAX];
        const bool control = terminal->ctrl_held && key >= 'a' && key <= 'z';
        terminal_send(terminal, bytes, utf8_encode(control ? key - 'a' + 1 : key, bytes));
        return;
    }
    const int32_t number = function_keys[key - K_LEFT].number;
    const char final = function_keys[key - K_LEFT].final;
    if (terminal->ctrl_held)
        terminal_sendf(terminal, "\033[%d;%d%c", number, 1 + WITH_CTRL, final);
    else if (final == '~')
        terminal_sendf(terminal, "\033[%d~", number);
    else
        terminal_sendf(terminal, "\033%c%c", terminal_mode(terminal, 1) ? 'O' : '[', final);
}

static void send_key(struct terminal *terminal, keycode key, enum stroke stroke)
{
    if (key == K_LEFT_CTRL)
        terminal->ctrl_held = stroke != STROKE_RELEASE;
    if (terminal_kitty_flags(terminal) & FLAG_ALL_KEYS)
        send_kitty(terminal, key, stroke);
    else if (stroke != STROKE_RELEASE && key < K_LEFT_CTRL)
        send_legacy(terminal, key);
}

void terminal_press(struct terminal *terminal, keycode key)
{
    send_key(terminal, key, STROKE_PRESS);
    if (key < K_LEFT_CTRL) {
        terminal->repeating = key;
        terminal->next_repeat = stopwatch_now() + REPEAT_DELAY;
    }
}

void terminal_release(struct terminal *terminal, keycode key)
{
    send_key(terminal, key, STROKE_RELEASE);
    if (terminal->repeating == key)
        terminal->repeating = K_NONE;
}

void terminal_repeat_key(struct terminal *terminal)
{
    if (terminal->repeating == K_NONE || stopwatch_now() < terminal->next_repeat)
        return;
    send_key(terminal, terminal->repeating, STROKE_REPEAT);
    terminal->next_repeat = stopwatch_now() + REPEAT_PERIOD;
}

void terminal_tap(struct terminal *terminal, keycode key)
{
    terminal_press(terminal, key);
    if (terminal->repeating == key)
        terminal->repeating = K_NONE; /* however slow the machine, a tap is one press */
    terminals_run(TAP_SECONDS);
    terminal_release(terminal, key);
}

void terminal_tap_with_ctrl(struct terminal *terminal, keycode key)
{
    terminal_press(terminal, K_LEFT_CTRL);
    terminal_tap(terminal, key);
    terminal_release(terminal, K_LEFT_CTRL);
}

void terminal_type(struct terminal *terminal, const char *text)
{
    for (uint32_t character; (character = utf8_next(&text)) != 0;)
        terminal_tap(terminal, character);
}

static void report_mouse(struct terminal *terminal, int32_t button, char final)
{
    if (terminal_mode(terminal, 1006))
        terminal_sendf(terminal, "\033[<%d;%d;%d%c", button, terminal->mouse_column + 1,
                       terminal->mouse_row + 1, final);
}

void terminal_mouse_move(struct terminal *terminal, int32_t column, int32_t row)
{
    terminal->mouse_column = column;
    terminal->mouse_row = row;
    if (terminal_mode(terminal, 1003) || (terminal->button_held && terminal_mode(terminal, 1002)))
        report_mouse(terminal, terminal->button_held ? 32 : 35, 'M');
}

void terminal_mouse_button(struct terminal *terminal, bool down)
{
    terminal->button_held = down;
    if (terminal_mode(terminal, 1000) || terminal_mode(terminal, 1002) || terminal_mode(terminal, 1003))
        report_mouse(terminal, 0, down ? 'M' : 'm');
}

void terminal_click(struct terminal *terminal, int32_t column, int32_t row)
{
    terminal_mouse_move(terminal, column, row);
    terminal_mouse_button(terminal, true);
    terminals_run(TAP_SECONDS);
    terminal_mouse_button(terminal, false);
}

void terminal_focus(struct terminal *terminal, bool focused)
{
    if (terminal_mode(terminal, 1004))
        terminal_sendf(terminal, "\033[%c", focused ? 'I' : 'O');
}
