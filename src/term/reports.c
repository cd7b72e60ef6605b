#include "term/reports.h"

#include "term/display.h"

/* The coarsest mode comes first, so that a terminal keeps the finest that it knows. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1002l\033[?1000l"
/* Each ends with a question, whose answer tells the input side what is now in force. */
#define KEYBOARD_ON "\033[>31u\033[?u"
#define KEYBOARD_OFF "\033[<u\033[?u"

void reports_request(struct display *display, struct reports wanted, int64_t now)
{
    const struct reports before = display->reports;
    if (!display->terminfo.windowed || (wanted.mouse == before.mouse && wanted.keyboard == before.keyboard))
        return;
    if (wanted.mouse != before.mouse)
        buffer_add_text(&display->output, wanted.mouse ? MOUSE_ON : MOUSE_OFF);
    if (wanted.keyboard != before.keyboard) {
        tty_note_keyboard_protocol();
        buffer_add_text(&display->output, wanted.keyboard ? KEYBOARD_ON : KEYBOARD_OFF);
        /* A terminal that does not know these may take them for "restore the cursor". */
        display_invalidate(display);
    }
    display->reports = wanted;
    display->last_progress = now;
    display_flush(display, now);
}
