/* Watching a replay. The viewer opens over the page that asks for it, and Esc goes back there. */
#ifndef UI_PAGES_VIEWER_H
#define UI_PAGES_VIEWER_H

#include "ui/state.h"

/* False, with a notice of the cause, if the file is not a valid replay. */
bool viewer_open_file(struct ui *ui, const char *path);
/* A logged run, as far as it has got. The viewer takes a copy. */
bool viewer_open_play(struct ui *ui, const struct play *play);

#endif
