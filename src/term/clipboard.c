#include "term/clipboard.h"

#include <string.h>

void clipboard_copy(struct display *display, const char *text, int64_t now)
{
    /* A console has no clipboard, and might print the request. */
    if (!display->terminfo.windowed)
        return;
    buffer_add_text(&display->output, "\033]52;c;");
    buffer_add_base64(&display->output, text, strlen(text));
    buffer_add_text(&display->output, "\a");
    display->last_progress = now;
    display_flush(display, now);
}
