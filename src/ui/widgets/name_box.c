#include "ui/widgets/name_box.h"

#include "base/text.h"

bool name_box_key(struct name_box *box, const struct key_event *key)
{
    const bool deletes = key->key == K_BACKSPACE;
    struct name name = box->offered && !deletes ? (struct name){""} : box->name;
    if (key->stroke == STROKE_RELEASE)
        return false;
    const bool changed = deletes ? name_delete(&name) : key->text != 0 && name_append(&name, key->text);
    if (changed)
        *box = (struct name_box){.name = name};
    return changed;
}

bool name_box_paste(struct name_box *box, const struct paste *paste)
{
    bool changed = false;
    for (const char *text = paste->text; *text != '\0';) {
        const bool typed = name_box_key(box, &(struct key_event){.key = K_NONE, .text = utf8_next(&text)});
        /* Spaces at the start are skipped. After that, it ends with the first letter that has no room. */
        if (!typed && !box->offered && box->name.text[0] != '\0')
            break;
        changed |= typed;
    }
    return changed;
}

void name_box_draw(const struct name_box *box, struct canvas *canvas, struct rect cells, const char *title,
                   const char *label)
{
    const enum ink paper = box->offered && look_is_rich(canvas->look) ? INK_INDIGO : INK_BLACK;
    panel_draw(canvas, cells, box->refused ? INK_SALMON : INK_YELLOW, title);
    const int32_t start = text_draw(canvas, cells.x + 3, cells.y + 1, INK_SILVER, INK_BLACK, label);
    const int32_t end = text_draw(canvas, start, cells.y + 1, INK_WHITE, paper, box->name.text);
    canvas_glyph(canvas, end, cells.y + 1, '_', INK_YELLOW, INK_BLACK);
}
