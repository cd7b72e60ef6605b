/* The box in which a name is typed. */
#ifndef UI_WIDGETS_NAME_BOX_H
#define UI_WIDGETS_NAME_BOX_H

#include "input/event.h"
#include "ui/widgets/widgets.h"
#include "util/name.h"

/* In cells. */
enum { NAME_BOX_WIDTH = 30, NAME_BOX_ROWS = 3 };

struct name_box {
    struct name name;
    bool offered; /* the name is only a suggestion: the first letter replaces it, and Backspace edits it */
    bool refused; /* until the name changes */
};

/* True if the name changes. */
bool name_box_key(struct name_box *box, const struct key_event *key);
/* Types as much of it as fits. True if the name changes. */
bool name_box_paste(struct name_box *box, const struct paste *paste);
void name_box_draw(const struct name_box *box, struct canvas *canvas, struct rect cells, const char *title,
                   const char *label);

#endif
