/* How terminals spell keys and the mouse: xterm, rxvt, the Linux console, and the kitty keyboard protocol. */
#ifndef INPUT_SPELLING_H
#define INPUT_SPELLING_H

#include "input/event.h"
#include "input/sequence.h"

/* A character that came by itself, a control character included. */
struct key_event spelling_character(uint32_t character);

/* These are false for what is no key of ours. `reports_text`: the terminal says what each key types. */
bool spelling_csi_key(const struct sequence *sequence, bool reports_text, struct key_event *out);
bool spelling_ss3_key(const struct sequence *sequence, struct key_event *out);

/* From a report's button code and its place, counted from 1. `left_down` is the state before it. */
struct mouse_event spelling_mouse(uint32_t code, int32_t column, int32_t row, bool released, bool left_down);

#endif
