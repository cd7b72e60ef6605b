/* --serve: the far end of another machine's --via, on standard input and output. */
#ifndef APP_SERVE_H
#define APP_SERVE_H

#include "ui/ui.h"

/* Until the player has gone. Returns the exit status. In a kiosk, admit the visitor first. */
int serve_run(const struct launch *launch);

#endif
