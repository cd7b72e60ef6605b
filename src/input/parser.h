/*
 * Bytes from the terminal to events, in fixed memory, however the bytes are cut into reads. Unknown
 * sequences and control strings are dropped. A bracketed paste is one event, whatever it holds.
 *
 * Some bytes mean something only once nothing has followed them, a lone Esc above all. So: wait for input
 * no later than parser_deadline, feed whatever came, and then call parser_expire.
 */
#ifndef INPUT_PARSER_H
#define INPUT_PARSER_H

#include "input/event.h"
#include "input/keys_down.h"
#include "input/paste.h"

#include <stddef.h>

#define ESCAPE_WAIT_LOCAL MILLISECONDS(50)
#define ESCAPE_WAIT_REMOTE MILLISECONDS(150)
/* For the rest of a sequence, string or paste that has clearly begun. */
#define SEQUENCE_WAIT MILLISECONDS(1000)

typedef void input_handler(void *context, const struct input_event *event);

enum parser_state {
    PARSER_GROUND,
    PARSER_UTF8,
    PARSER_ESCAPE,
    PARSER_CSI,
    PARSER_SS3,
    PARSER_CONSOLE_KEY,
    PARSER_OLD_MOUSE,
    PARSER_STRING,
    PARSER_STRING_ESCAPE
};

enum { MAX_SEQUENCE = 128 };

struct parser {
    input_handler *handler;
    void *context;
    int64_t escape_wait;

    enum parser_state state;
    char pending[MAX_SEQUENCE];
    size_t length; /* MAX_SEQUENCE: too long to be of use */
    bool prefixed; /* an Esc came before what is pending: Alt, or the key itself */
    bool pasting;
    struct paste_buffer pasted;
    struct keys_down keys_down;
    bool left_down;
    uint32_t keyboard_flags;
    int64_t last_byte, last_pasted;
};

/* The handler is called from within parser_feed and parser_expire. */
void parser_init(struct parser *parser, int64_t escape_wait, input_handler *handler, void *context);
void parser_feed(struct parser *parser, const void *bytes, size_t count, int64_t now);
/* When parser_expire will next have something to do, or NEVER. */
int64_t parser_deadline(const struct parser *parser);
/* Harmless before the deadline. */
void parser_expire(struct parser *parser, int64_t now);

#endif
