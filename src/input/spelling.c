#include "input/spelling.h"

#include "base/numbers.h"
#include "base/text.h"

enum { SHIFT = 1, ALT = 2, CTRL = 4, CAPS_LOCK = 64 };

static uint32_t printable_or_none(uint32_t character)
{
    return character_is_printable(character) ? character : 0;
}

struct key_event spelling_character(uint32_t character)
{
    switch (character) {
    case 0:
        return (struct key_event){.key = K_SPACE, .ctrl = true};
    case '\b':
    case K_BACKSPACE:
        return (struct key_event){.key = K_BACKSPACE};
    case '\n':
    case K_ENTER:
        return (struct key_event){.key = K_ENTER};
    case K_TAB:
    case K_ESC:
        return (struct key_event){.key = character};
    default:
        break;
    }
    if (character < ' ')
        return (struct key_event){.key = character_to_lower(character + '@'), .ctrl = true};
    const keycode key = character_to_lower(character);
    return (struct key_event){.key = key, .shift = key != character, .text = printable_or_none(character)};
}

static uint32_t modifiers_in(uint32_t parameter)
{
    return parameter > 0 ? parameter - 1 : 0;
}

/* `parameter` is "modifiers + 1 : stroke". */
static bool modified_key(keycode key, const uint32_t *parameter, uint32_t implied, struct key_event *out)
{
    static const enum stroke strokes[] = {STROKE_PRESS, STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE};
    if (key == K_NONE || parameter[1] >= COUNT_OF(strokes))
        return false;
    const uint32_t modifiers = modifiers_in(parameter[0]) | implied;
    *out = (struct key_event){.key = key,
                              .stroke = strokes[parameter[1]],
                              .ctrl = modifiers & CTRL,
                              .alt = modifiers & ALT,
                              .shift = modifiers & SHIFT};
    return true;
}

static keycode lettered_key(char final)
{
    static const keycode keys[] = {K_UP, K_DOWN, K_RIGHT, K_LEFT, K_NONE, K_END, K_NONE, K_HOME};
    return final >= 'A' && final <= 'H' ? keys[final - 'A'] : K_NONE;
}

/* rxvt's arrows with a modifier. */
static keycode lower_case_arrow(char final)
{
    return final >= 'a' && final <= 'd' ? lettered_key((char)(final - 'a' + 'A')) : K_NONE;
}

static keycode numbered_key(uint32_t number)
{
    static const keycode keys[] = {K_NONE,    K_HOME,      K_INSERT, K_DELETE, K_END,
                                   K_PAGE_UP, K_PAGE_DOWN, K_HOME,   K_END};
    return number < COUNT_OF(keys) ? keys[number] : K_NONE;
}

/* The kitty protocol numbers keys that type nothing, and the keypad's, in the private use area. */
static keycode coded_key(uint32_t code)
{
    enum { FIRST_PRIVATE = 57344, LAST_PRIVATE = 63743, FIRST_KEYPAD = 57399, FIRST_MODIFIER = 57441 };
    static const keycode keypad[] = {'0',    '1',       '2',         '3',    '4',    '5',      '6',
                                     '7',    '8',       '9',         '.',    '/',    '*',      '-',
                                     '+',    K_ENTER,   '=',         ',',    K_LEFT, K_RIGHT,  K_UP,
                                     K_DOWN, K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END,  K_INSERT, K_DELETE};
    static const keycode modifiers[] = {K_LEFT_SHIFT, K_LEFT_CTRL,   K_LEFT_ALT,   K_NONE,     K_NONE,
                                        K_NONE,       K_RIGHT_SHIFT, K_RIGHT_CTRL, K_RIGHT_ALT};
    if (code < FIRST_PRIVATE || code > LAST_PRIVATE)
        return character_to_lower(code);
    if (code - FIRST_KEYPAD < COUNT_OF(keypad))
        return keypad[code - FIRST_KEYPAD];
    return code - FIRST_MODIFIER < COUNT_OF(modifiers) ? modifiers[code - FIRST_MODIFIER] : K_NONE;
}

/* Not for ASCII, whose own letter is the one that hints name, and where Konsole sends a wrong base key. */
static keycode place_of(keycode key, uint32_t base)
{
    return key > 0x7f && key < K_LEFT && base > ' ' && base < 0x7f && (base < '0' || base > '9')
               ? character_to_lower(base)
               : K_NONE;
}

static uint32_t likely_text(uint32_t code, uint32_t shifted, uint32_t modifiers)
{
    if ((modifiers & SHIFT) && shifted != 0)
        return shifted;
    const keycode key = coded_key(code);
    const bool capital = modifiers & (SHIFT | CAPS_LOCK);
    return capital && key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key;
}

/* CSI code:shifted:base ; modifiers:stroke ; text u */
static bool kitty_key(const struct sequence *sequence, bool reports_text, struct key_event *out)
{
    const uint32_t *codes = sequence->numbers[0];
    const uint32_t modifiers = modifiers_in(sequence->numbers[1][0]);
    const uint32_t text = printable_or_none(sequence->numbers[2][0]);
    const keycode key = coded_key(codes[0]);
    if (!modified_key(key, sequence->numbers[1], 0, out)) {
        *out = (struct key_event){.key = K_NONE, .text = text};
        return key == K_NONE && text != 0;
    }
    out->place = place_of(key, codes[2]);
    if (out->stroke == STROKE_RELEASE)
        return true;
    out->text = text;
    if (text == 0 && !reports_text && !out->ctrl && !out->alt)
        out->text = printable_or_none(likely_text(codes[0], codes[1], modifiers));
    return true;
}

bool spelling_csi_key(const struct sequence *sequence, bool reports_text, struct key_event *out)
{
    enum { OTHER_KEY = 27 }; /* xterm's modifyOtherKeys: CSI 27 ; modifiers ; code ~ */
    const uint32_t number = sequence->numbers[0][0];
    const uint32_t *modifiers = sequence->numbers[1];
    if (sequence->marker != 0)
        return false;
    switch (sequence->final) {
    case 'u':
        return kitty_key(sequence, reports_text, out);
    case '~':
        return modified_key(number == OTHER_KEY ? coded_key(sequence->numbers[2][0]) : numbered_key(number),
                            modifiers, 0, out);
    case '$':
        return modified_key(numbered_key(number), modifiers, SHIFT, out);
    case '^':
        return modified_key(numbered_key(number), modifiers, CTRL, out);
    case '@':
        return modified_key(numbered_key(number), modifiers, CTRL | SHIFT, out);
    case 'Z':
        return modified_key(K_TAB, modifiers, SHIFT, out);
    default:
        return modified_key(lettered_key(sequence->final), modifiers, 0, out) ||
               (sequence->count == 0 &&
                modified_key(lower_case_arrow(sequence->final), modifiers, SHIFT, out));
    }
}

bool spelling_ss3_key(const struct sequence *sequence, struct key_event *out)
{
    /* The keypad in application mode sends its own characters, 64 higher. */
    if (sequence->final == 'M' || (sequence->final >= 'j' && sequence->final <= 'y')) {
        *out = spelling_character((uint32_t)sequence->final - 64);
        return true;
    }
    const uint32_t *modifiers = sequence->numbers[sequence->count > 1];
    return modified_key(lettered_key(sequence->final), modifiers, 0, out) ||
           modified_key(lower_case_arrow(sequence->final), modifiers, CTRL, out);
}

struct mouse_event spelling_mouse(uint32_t code, int32_t column, int32_t row, bool released, bool left_down)
{
    enum {
        LEFT = 0,
        RIGHT = 2,
        NO_BUTTON = 3,
        MODIFIERS = 4 | 8 | 16,
        MOTION = 32,
        WHEEL_UP = 64,
        WHEEL_DOWN = 65
    };
    struct mouse_event event = {MOUSE_MOVE, max_of(0, column - 1), max_of(0, row - 1), left_down};
    switch (code & ~(uint32_t)MODIFIERS) {
    case LEFT:
        event.change = released ? MOUSE_RELEASE : MOUSE_PRESS;
        event.left_down = !released;
        break;
    case RIGHT:
        event.change = released ? MOUSE_MOVE : MOUSE_RIGHT_PRESS;
        break;
    case NO_BUTTON: /* the old reports' release of any button, and urxvt's hover */
        event.change = left_down ? MOUSE_RELEASE : MOUSE_MOVE;
        event.left_down = false;
        break;
    case MOTION | LEFT:
        event.left_down = true;
        break;
    case MOTION | NO_BUTTON:
        event.left_down = false;
        break;
    case WHEEL_UP:
        event.change = released ? MOUSE_MOVE : MOUSE_WHEEL_UP;
        break;
    case WHEEL_DOWN:
        event.change = released ? MOUSE_MOVE : MOUSE_WHEEL_DOWN;
        break;
    default:
        break;
    }
    return event;
}
