/* Bytes through the parser and the controller. The first byte picks the set-up; 0xfe lets 40 ms pass. */
#include "base/text.h"
#include "input/controller.h"
#include "input/parser.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

struct keyboard {
    struct controller controller;
    int64_t now;
};

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void take_event(void *context, const struct input_event *event)
{
    struct keyboard *keyboard = context;
    controller_notice(&keyboard->controller, event);
    if (event->kind == INPUT_KEY) {
        require(event->key.text == 0 || character_is_printable(event->key.text));
        require(event->key.key <= K_RIGHT_ALT);
        require(!action_is_button(controller_key(&keyboard->controller, &event->key, keyboard->now)));
    } else if (event->kind == INPUT_MOUSE) {
        require(event->mouse.column >= 0 && event->mouse.row >= 0);
        controller_mouse(&keyboard->controller, &event->mouse, VEC(0, 0), keyboard->now);
    } else if (event->kind == INPUT_PASTE) {
        require(event->paste->text[0] != '\0');
        for (const char *text = event->paste->text; *text != '\0';)
            require(character_is_printable(utf8_next(&text)));
    } else if (event->kind == INPUT_CURSOR_REPORT) {
        require(event->cursor.row >= 2);
    }
}

static void pass_time(struct keyboard *keyboard, struct parser *parser, int64_t time)
{
    struct command commands[MAX_PLAYERS];
    keyboard->now += time;
    parser_expire(parser, keyboard->now);
    require(parser_deadline(parser) > keyboard->now);
    controller_tick(&keyboard->controller, keyboard->now, commands);
    if (steering_moves_by(keyboard->controller.controls->steering, ACTION_LEFT))
        require(!commands[0].held[ACTION_LEFT] || !commands[0].held[ACTION_RIGHT]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct control list[] = {{ACTION_LEFT, "Left", {K_LEFT, 'j'}, 0},
                                          {ACTION_RIGHT, "Right", {K_RIGHT, 'l'}, 0},
                                          {ACTION_UP, "Up", {K_UP, 'i'}, 0},
                                          {ACTION_FIRE, "Fire", {K_SPACE}, 0},
                                          {ACTION_LEFT, "Left", {'a'}, 1}};
    if (size == 0)
        return 0;
    const struct mode mode = {.controls = {.list = list,
                                           .count = COUNT_OF(list),
                                           .steering = (enum steering)(data[0] & 3),
                                           .pointer = POINTER_ON_SWEEP}};
    const struct keymap keymap = keymap_defaults(&mode);
    struct keyboard keyboard = {.now = 0};
    struct parser parser;
    parser_init(&parser, ESCAPE_WAIT_LOCAL, take_event, &keyboard);
    controller_init(&keyboard.controller);
    controller_set_releases(&keyboard.controller, data[0] & 4);
    controller_configure(&keyboard.controller, &mode.controls, &keymap, data[0] & 8 ? 2 : 1,
                         (struct controller_options){(enum key_scheme)(data[0] / 16 % 3), FIRING_OFF, true});
    for (size_t i = 1; i < size; i++) {
        if (data[i] == 0xfe)
            pass_time(&keyboard, &parser, MILLISECONDS(40));
        else
            parser_feed(&parser, &data[i], 1, keyboard.now);
    }
    pass_time(&keyboard, &parser, SEQUENCE_WAIT);
    require(parser_deadline(&parser) == NEVER);
    return 0;
}
