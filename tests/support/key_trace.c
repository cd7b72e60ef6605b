#include "support/key_trace.h"

#include "base/numbers.h"
#include "base/text.h"
#include "support/check.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "tests/input/traces/"
#define ENDING ".jsonl"

static struct trace_read read_line(const char *line)
{
    struct trace_read read = {.time = (int64_t)(1000 * strtod(line + strlen("{\"t\":"), NULL))};
    const char *hex = strstr(line, "\"hex\": \"");
    assert_non_null(hex);
    for (hex += strlen("\"hex\": \""); hex[0] != '"'; hex += 2) {
        assert_true(read.length < sizeof read.bytes);
        read.bytes[read.length++] = (uint8_t)strtoul((char[]){hex[0], hex[1], '\0'}, NULL, 16);
    }
    return read;
}

void key_trace_load(struct key_trace *trace, const char *name)
{
    char path[128], line[256];
    snprintf(path, sizeof path, FOLDER "%s" ENDING, name);
    FILE *file = fopen(path, "r");
    trace->count = 0;
    if (file == NULL) {
        fail_msg("cannot read %s", path);
        return;
    }
    while (fgets(line, sizeof line, file) != NULL) {
        assert_true(trace->count < COUNT_OF(trace->reads));
        trace->reads[trace->count++] = read_line(line);
    }
    fclose(file);
}

size_t key_trace_each(const char *pattern, void (*check)(const char *name))
{
    char path[128];
    glob_t found;
    snprintf(path, sizeof path, FOLDER "%s" ENDING, pattern);
    assert_int_equal(glob(path, 0, NULL, &found), 0);
    const size_t count = found.gl_pathc;
    for (size_t i = 0; i < count; i++) {
        char *name = found.gl_pathv[i] + strlen(FOLDER);
        name[strlen(name) - strlen(ENDING)] = '\0';
        check(name);
    }
    globfree(&found);
    return count;
}

static void describe_key(char *out, size_t size, const struct key_event *key)
{
    static const char *const strokes[] = {[STROKE_PRESS] = "", [STROKE_REPEAT] = "*", [STROKE_RELEASE] = "^"};
    char text[UTF8_MAX + 2] = "";
    const struct key_text name =
        key->key == K_NONE ? (struct key_text){""} : key_name(key->place != K_NONE ? key->place : key->key);
    if (key->text != 0) {
        text[0] = '=';
        utf8_encode(key->text == ' ' ? '_' : key->text, text + 1);
    }
    snprintf(out, size, "%s%s%s%s%s%s", key->ctrl ? "C-" : "", key->alt ? "A-" : "", key->shift ? "S-" : "",
             name.text, strokes[key->stroke], text);
}

static void describe_mouse(char *out, size_t size, const struct mouse_event *mouse)
{
    static const char *const changes[] = {[MOUSE_MOVE] = "move",
                                          [MOUSE_PRESS] = "press",
                                          [MOUSE_RELEASE] = "release",
                                          [MOUSE_WHEEL_UP] = "wheel-up",
                                          [MOUSE_WHEEL_DOWN] = "wheel-down",
                                          [MOUSE_RIGHT_PRESS] = "right-press"};
    const bool drags = mouse->change == MOUSE_MOVE && mouse->left_down;
    snprintf(out, size, "%s@%d,%d", drags ? "drag" : changes[mouse->change], mouse->column, mouse->row);
}

void transcript_add(void *context, const struct input_event *event)
{
    static const char *const bare[] = {
        [INPUT_FOCUS_IN] = "focus", [INPUT_FOCUS_OUT] = "blur", [INPUT_DEVICE_ATTRIBUTES] = "attributes"};
    struct transcript *transcript = context;
    char word[PASTE_SIZE + 16];
    if (event->kind == INPUT_KEY)
        describe_key(word, sizeof word, &event->key);
    else if (event->kind == INPUT_MOUSE)
        describe_mouse(word, sizeof word, &event->mouse);
    else if (event->kind == INPUT_PASTE)
        snprintf(word, sizeof word, "paste=%s%s", event->paste->text, event->paste->is_cut ? "..." : "");
    else if (event->kind == INPUT_CURSOR_REPORT)
        snprintf(word, sizeof word, "cursor@%d,%d", event->cursor.row, event->cursor.column);
    else if (event->kind == INPUT_TERMINAL_KIND)
        snprintf(word, sizeof word, "kind=%u,%u", event->terminal.kind, event->terminal.version);
    else if (event->kind == INPUT_TERMINAL_NAME)
        snprintf(word, sizeof word, "name=%s", event->name);
    else if (event->kind == INPUT_KEYBOARD_FLAGS)
        snprintf(word, sizeof word, "flags=%u", event->keyboard_flags);
    else
        snprintf(word, sizeof word, "%s", bare[event->kind]);
    const size_t used = strlen(transcript->text), room = sizeof transcript->text - used;
    assert_true((size_t)snprintf(transcript->text + used, room, "%s%s", used > 0 ? " " : "", word) < room);
}
