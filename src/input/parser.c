#include "input/parser.h"

#include "base/text.h"
#include "input/spelling.h"

#include <string.h>

enum { BELL = 7, CANCEL = 0x18, SUBSTITUTE = 0x1a, ESCAPE = 0x1b, PASTE_BEGINS = 200, PASTE_ENDS = 201 };
enum { CELL_SIZE_REPORT = 6 };

void parser_init(struct parser *parser, int64_t escape_wait, input_handler *handler, void *context)
{
    *parser = (struct parser){.handler = handler, .context = context, .escape_wait = escape_wait};
}

static void enter(struct parser *parser, enum parser_state state)
{
    parser->state = state;
    parser->length = 0;
}

static void keep(struct parser *parser, uint8_t byte)
{
    if (parser->length < MAX_SEQUENCE)
        parser->pending[parser->length++] = (char)byte;
}

static void emit(const struct parser *parser, struct input_event event)
{
    if (!parser->pasting)
        parser->handler(parser->context, &event);
}

/* An Esc before a key is Alt. */
static void emit_key(struct parser *parser, struct key_event key)
{
    if (parser->prefixed) {
        key.alt = true;
        key.text = 0;
    }
    parser->prefixed = false;
    if (parser->pasting)
        paste_add(&parser->pasted, &key);
    else
        emit(parser, (struct input_event){.kind = INPUT_KEY, .key = key});
}

static void end_paste(struct parser *parser)
{
    parser->pasting = false;
    if (parser->pasted.length > 0)
        emit(parser, (struct input_event){.kind = INPUT_PASTE, .paste = &parser->pasted.paste});
    parser->pasted = (struct paste_buffer){.length = 0};
}

static void emit_escape(const struct parser *parser)
{
    emit(parser, (struct input_event){.kind = INPUT_KEY, .key = {.key = K_ESC}});
}

/* An Esc before anything else is the key itself: a terminal's reports may follow it at once. */
static void settle_prefix(struct parser *parser)
{
    if (parser->prefixed)
        emit_escape(parser);
    parser->prefixed = false;
}

static void abandon(struct parser *parser)
{
    parser->prefixed = false;
    enter(parser, PARSER_GROUND);
}

static void emit_mouse(struct parser *parser, uint32_t code, int32_t column, int32_t row, bool released)
{
    const struct mouse_event mouse = spelling_mouse(code, column, row, released, parser->left_down);
    if (!parser->pasting)
        parser->left_down = mouse.left_down;
    emit(parser, (struct input_event){.kind = INPUT_MOUSE, .mouse = mouse});
}

static void finish_report(struct parser *parser, const struct sequence *sequence)
{
    const char marker = sequence->marker, final = sequence->final;
    const uint32_t first = sequence->numbers[0][0];
    const int32_t second = (int32_t)sequence->numbers[1][0];
    if (marker == '<' && (final == 'M' || final == 'm') && sequence->count == 3) {
        emit_mouse(parser, first, second, (int32_t)sequence->numbers[2][0], final == 'm');
    } else if (marker == '?' && final == 'u' && !parser->pasting) {
        parser->keyboard_flags = first;
        parser->keys_down = (struct keys_down){.has_seen_release = false};
        emit(parser, (struct input_event){.kind = INPUT_KEYBOARD_FLAGS, .keyboard_flags = first});
    } else if (marker == '?' && final == 'c') {
        emit(parser, (struct input_event){.kind = INPUT_DEVICE_ATTRIBUTES});
    } else if (marker == '>' && final == 'c' && sequence->count >= 2) {
        emit(parser,
             (struct input_event){.kind = INPUT_TERMINAL_KIND, .terminal = {first, (uint32_t)second}});
    } else if (marker != 0) {
        return;
    } else if (final == 'R' && sequence->count == 2 && first >= 2) {
        emit(parser, (struct input_event){.kind = INPUT_CURSOR_REPORT, .cursor = {(int32_t)first, second}});
    } else if (final == 't' && sequence->count == 3 && first == CELL_SIZE_REPORT) {
        emit(parser, (struct input_event){.kind = INPUT_CELL_SIZE,
                                          .cell_size = {(int32_t)sequence->numbers[2][0], second}});
    } else if ((final == 'I' || final == 'O') && sequence->count == 0) {
        keys_down_clear(&parser->keys_down);
        emit(parser, (struct input_event){.kind = final == 'I' ? INPUT_FOCUS_IN : INPUT_FOCUS_OUT});
    } else if (final == 'M' && sequence->count == 0) {
        enter(parser, PARSER_OLD_MOUSE);
    } else if (final == '~' && first == PASTE_BEGINS) {
        parser->pasting = true;
        parser->last_pasted = parser->last_byte;
    } else if (final == '~' && first == PASTE_ENDS) {
        end_paste(parser);
    }
}

/* An input method may hand over several characters at once. */
static void emit_further_text(struct parser *parser, const struct sequence *sequence)
{
    const uint32_t *text = sequence->numbers[2];
    for (size_t i = 1; i < MAX_SUBPARAMETERS && character_is_printable(text[i]); i++)
        emit_key(parser, (struct key_event){.key = K_NONE, .text = text[i]});
}

static bool is_function_key(const struct sequence *sequence)
{
    return strchr("~$^@", sequence->final) != NULL && sequence->numbers[0][0] < PASTE_BEGINS;
}

static void finish_sequence(struct parser *parser, char final)
{
    struct sequence sequence;
    struct key_event key;
    const bool ss3 = parser->state == PARSER_SS3;
    const bool readable =
        parser->length < MAX_SEQUENCE && sequence_read(&sequence, parser->pending, parser->length, final);
    enter(parser, PARSER_GROUND);
    if (!readable) {
        settle_prefix(parser);
    } else if (ss3 ? spelling_ss3_key(&sequence, &key)
                   : spelling_csi_key(&sequence, parser->keyboard_flags & KEYBOARD_TEXT, &key)) {
        if (keyboard_flags_give_releases(parser->keyboard_flags) && !parser->pasting)
            key.stroke = keys_down_strike(&parser->keys_down, &key, parser->last_byte);
        emit_key(parser, key);
        if (key.text != 0)
            emit_further_text(parser, &sequence);
    } else if (ss3 || is_function_key(&sequence)) {
        abandon(parser);
    } else {
        settle_prefix(parser);
        finish_report(parser, &sequence);
    }
}

/* Each take_ function returns false, having changed the state, for a byte that must be read anew. */
static bool take_ground(struct parser *parser, uint8_t byte)
{
    if (byte == ESCAPE) {
        enter(parser, PARSER_ESCAPE);
    } else if (byte < 0x80) {
        emit_key(parser, spelling_character(byte));
    } else if (byte >= 0xc2 && byte <= 0xf4) {
        enter(parser, PARSER_UTF8);
        keep(parser, byte);
    } else {
        abandon(parser);
    }
    return true;
}

static bool take_utf8(struct parser *parser, uint8_t byte)
{
    if ((byte & 0xc0) != 0x80) {
        abandon(parser);
        return false;
    }
    keep(parser, byte);
    const uint8_t lead = (uint8_t)parser->pending[0];
    if (parser->length < (lead < 0xe0 ? 2U : lead < 0xf0 ? 3U : 4U))
        return true;
    keep(parser, 0);
    const char *text = parser->pending;
    const uint32_t character = utf8_next(&text);
    if (character_is_printable(character))
        emit_key(parser, spelling_character(character));
    abandon(parser);
    return true;
}

static bool take_escape(struct parser *parser, uint8_t byte)
{
    if (byte == '[' || byte == 'O') {
        enter(parser, byte == '[' ? PARSER_CSI : PARSER_SS3);
        return true;
    }
    settle_prefix(parser);
    if (byte != 0 && strchr("]P_^X", byte) != NULL) {
        enter(parser, PARSER_STRING);
        return true;
    }
    parser->prefixed = true;
    if (byte != ESCAPE)
        enter(parser, PARSER_GROUND);
    return byte == ESCAPE;
}

/* rxvt ends shifted keys with '$', which in every other sequence is not the end. */
static bool ends_rxvt_key(const struct parser *parser, uint8_t byte)
{
    return byte == '$' && parser->length >= 1 && parser->length <= 2 && parser->pending[0] >= '1' &&
           parser->pending[0] <= '9';
}

static bool take_sequence(struct parser *parser, uint8_t byte)
{
    if (byte < ' ' || byte > '~') {
        abandon(parser);
        return false;
    }
    if (byte == '[' && parser->state == PARSER_CSI && parser->length == 0)
        enter(parser, PARSER_CONSOLE_KEY);
    else if (byte >= '@' || ends_rxvt_key(parser, byte))
        finish_sequence(parser, (char)byte);
    else
        keep(parser, byte);
    return true;
}

/* CSI M, then the button, column and row as one byte each, 32 higher. */
static bool take_old_mouse(struct parser *parser, uint8_t byte)
{
    if (byte == ESCAPE) {
        abandon(parser);
        return false;
    }
    keep(parser, (uint8_t)(byte - 32));
    if (parser->length == 3) {
        const uint8_t *report = (const uint8_t *)parser->pending;
        emit_mouse(parser, report[0], report[1], report[2], false);
        enter(parser, PARSER_GROUND);
    }
    return true;
}

static bool take_string(struct parser *parser, uint8_t byte)
{
    if (byte == ESCAPE)
        parser->state = PARSER_STRING_ESCAPE;
    else if (byte == BELL || byte == CANCEL || byte == SUBSTITUTE)
        enter(parser, PARSER_GROUND);
    else
        keep(parser, byte);
    return true;
}

/* The strings of use are the terminal's name, and its answer about graphics. */
static void finish_string(const struct parser *parser)
{
    static const char name[] = ">|", graphics[] = "Gi=31;";
    const char *text = parser->pending;
    if (strncmp(text, name, strlen(name)) == 0)
        emit(parser, (struct input_event){.kind = INPUT_TERMINAL_NAME, .name = text + strlen(name)});
    else if (strncmp(text, graphics, strlen(graphics)) == 0)
        emit(parser, (struct input_event){.kind = INPUT_GRAPHICS_ANSWER,
                                          .graphics_granted = strcmp(text + strlen(graphics), "OK") == 0});
}

static bool take_string_end(struct parser *parser, uint8_t byte)
{
    const bool ended = byte == '\\';
    keep(parser, 0);
    if (ended && parser->length < MAX_SEQUENCE)
        finish_string(parser);
    enter(parser, ended ? PARSER_GROUND : PARSER_ESCAPE);
    return ended;
}

static bool take(struct parser *parser, uint8_t byte)
{
    switch (parser->state) {
    case PARSER_GROUND:
        return take_ground(parser, byte);
    case PARSER_UTF8:
        return take_utf8(parser, byte);
    case PARSER_ESCAPE:
        return take_escape(parser, byte);
    case PARSER_CSI:
    case PARSER_SS3:
        return take_sequence(parser, byte);
    case PARSER_CONSOLE_KEY: /* the Linux console's F1 to F5 */
        abandon(parser);
        return byte != ESCAPE;
    case PARSER_OLD_MOUSE:
        return take_old_mouse(parser, byte);
    case PARSER_STRING:
        return take_string(parser, byte);
    case PARSER_STRING_ESCAPE:
        return take_string_end(parser, byte);
    }
    return true;
}

void parser_feed(struct parser *parser, const void *bytes, size_t count, int64_t now)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t byte = ((const uint8_t *)bytes)[i];
        /* Only text prolongs a paste. Were its end lost, the terminal's reports would do so for ever. */
        if (byte != ESCAPE && (parser->state == PARSER_GROUND || parser->state == PARSER_STRING))
            parser->last_pasted = now;
        parser->last_byte = now;
        while (!take(parser, byte))
            continue;
    }
}

static int64_t pending_deadline(const struct parser *parser)
{
    if (parser->state == PARSER_GROUND)
        return NEVER;
    /* A string with nothing in it was most likely Alt and a key. */
    const bool doubtful =
        parser->state == PARSER_ESCAPE || (parser->state == PARSER_STRING && parser->length == 0);
    return parser->last_byte + (doubtful && !parser->pasting ? parser->escape_wait : SEQUENCE_WAIT);
}

static int64_t paste_deadline(const struct parser *parser)
{
    return parser->pasting ? parser->last_pasted + SEQUENCE_WAIT : NEVER;
}

int64_t parser_deadline(const struct parser *parser)
{
    const int64_t pending = pending_deadline(parser), paste = paste_deadline(parser);
    return pending < paste ? pending : paste;
}

void parser_expire(struct parser *parser, int64_t now)
{
    const bool paste_over = parser->pasting && now >= paste_deadline(parser);
    /* An Esc left over from a paste goes with it. */
    if (now >= pending_deadline(parser) || (paste_over && parser->state == PARSER_ESCAPE)) {
        if (parser->state == PARSER_ESCAPE) {
            settle_prefix(parser);
            emit_escape(parser);
        }
        abandon(parser);
    }
    if (paste_over)
        end_paste(parser);
}
