/* Obeys the commands. */
#include "support/graphics_model.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_CHUNK = 4096, PNG_FORMAT = 100, PNG_SIZE_AT = 16 };

struct graphics_command {
    int32_t keys[128]; /* a letter's value is its code */
    const char *payload;
    size_t payload_length;
};

static void require(struct graphics_model *model, bool condition, const char *fault, int32_t image)
{
    if (!condition && model->fault[0] == '\0')
        snprintf(model->fault, sizeof model->fault, "%s (image %d)", fault, image);
}

static void say(const struct graphics_model *model, const char *text)
{
    if (model->kind.name && model->answer)
        model->answer(text, strlen(text), model->context);
}

static struct graphics_command read_command(const char *at, const char *end)
{
    struct graphics_command command = {.keys = {['a'] = 't', ['d'] = 'a'}};
    while (at + 2 < end && at[1] == '=') {
        char *rest = NULL;
        const long number = strtol(at + 2, &rest, 10);
        command.keys[at[0] & 127] = rest > at + 2 ? (int32_t)number : at[2];
        at = rest > at + 2 ? rest : at + 3;
        at += *at == ',';
    }
    command.payload = at + (*at == ';');
    command.payload_length = command.payload < end ? (size_t)(end - command.payload) : 0;
    return command;
}

static void add_from_base64(struct buffer *out, const char *text, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    for (size_t i = 0, count = 0; i < length && strchr(digits, text[i]); i++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_add(out, &(char){(char)(bits >> count)}, 1);
        }
    }
}

/* `what` is the protocol's letter: 'a' for all, 'i' for those of the image `which`, and 'z' for those at a z.
 */
static void remove_placements(struct graphics_model *model, int32_t what, int32_t which)
{
    size_t kept = 0;
    for (size_t i = 0; i < model->placement_count && what != 'a'; i++)
        if ((what == 'z' ? model->placements[i].z : model->placements[i].image) != which)
            model->placements[kept++] = model->placements[i];
    model->placement_count = kept;
    model->scrolled &= kept > 0;
}

static void drop_image(struct graphics_model *model, int32_t image)
{
    buffer_free(&model->images[image].png);
    model->images[image].size = (struct extent){0, 0};
}

void graphics_model_drop_all(struct graphics_model *model)
{
    remove_placements(model, 'a', 0);
    for (int32_t image = 0; image < MODEL_IMAGES; image++)
        drop_image(model, image);
}

void graphics_model_free(struct graphics_model *model)
{
    graphics_model_drop_all(model);
}

static int32_t short_number_at(const char *bytes)
{
    return (uint8_t)bytes[2] << 8 | (uint8_t)bytes[3];
}

static void upload(struct graphics_model *model, const struct graphics_command *command)
{
    const int32_t number = model->loading ? model->loading : command->keys['i'];
    struct model_image *image = &model->images[number];
    require(model, command->payload_length <= LONGEST_CHUNK, "a chunk is too long", number);
    if (!model->loading) {
        drop_image(model, number);
        remove_placements(model, 'i', number);
    }
    if (!model->loading && command->keys['f'] != PNG_FORMAT) {
        image->size = (struct extent){command->keys['s'], command->keys['v']};
        return;
    }
    add_from_base64(&image->png, command->payload, command->payload_length);
    model->loading = command->keys['m'] ? number : 0;
    if (model->loading || image->png.length < PNG_SIZE_AT + 8)
        return;
    image->size = (struct extent){short_number_at(image->png.bytes + PNG_SIZE_AT),
                                  short_number_at(image->png.bytes + PNG_SIZE_AT + 4)};
    model->uploads++;
}

static void add_placement(struct graphics_model *model, const struct model_placement *placement)
{
    struct model_placement *at = model->placements + model->placement_count++;
    for (const struct model_placement *other = model->placements; placement->number && other < at; other++)
        require(model, other->image != placement->image || other->number != placement->number,
                "a placement is moved by its number", placement->image);
    for (; at > model->placements && at[-1].z > placement->z; at--)
        *at = at[-1];
    *at = *placement;
    model->placings++;
}

static void place(struct graphics_model *model, VTerm *vterm, const int32_t *keys)
{
    const int32_t number = keys['i'];
    const struct extent size = model->images[number].size, cell = model->kind.cell;
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(vterm), &cursor);
    const struct rect source = {keys['x'], keys['y'], keys['w'] ? keys['w'] : size.width,
                                keys['h'] ? keys['h'] : size.height};
    const struct model_placement placement = {number,
                                              keys['p'],
                                              keys['z'],
                                              source,
                                              {cursor.col * cell.width + keys['X'],
                                               cursor.row * cell.height + keys['Y'],
                                               keys['c'] ? keys['c'] * cell.width : source.width,
                                               keys['r'] ? keys['r'] * cell.height : source.height}};
    require(model, model->images[number].png.length > 0, "a placement names an image that is not there",
            number);
    require(model, keys['p'] > 0 || strncmp(model->kind.name, "kitty", 5) == 0, "a placement has no number",
            number);
    require(model, keys['C'] == 1, "a placement moves the cursor", number);
    require(model,
            source.x >= 0 && source.y >= 0 && source.x + source.width <= size.width &&
                source.y + source.height <= size.height,
            "a placement reaches outside its image", number);
    require(model, !keys['c'] == !keys['r'] && !(keys['c'] && (keys['X'] || keys['Y'])),
            "a stretched placement is not on whole cells", number);
    if (model->fault[0] == '\0' && model->placement_count < MODEL_PLACEMENTS)
        add_placement(model, &placement);
}

/* `d=A` frees only the images that are placed, as in newer kitty. */
static void delete (struct graphics_model *model, const int32_t *keys)
{
    const int32_t what = keys['d'], image = keys['i'];
    require(model, strchr("aAIz", what) != NULL, "an unknown kind of deletion", image);
    for (size_t i = 0; what == 'A' && !model->kind.keeps_images && i < model->placement_count; i++)
        drop_image(model, model->placements[i].image);
    if (what == 'I' && !model->kind.keeps_images)
        drop_image(model, image);
    remove_placements(model, tolower(what), what == 'z' ? keys['z'] : image);
    model->loading = 0;
}

static void obey(struct graphics_model *model, VTerm *vterm, const struct graphics_command *command)
{
    const int32_t action = command->keys['a'], image = command->keys['i'];
    if (action == 'q') {
        say(model, "\033_Gi=31;OK\033\\");
        return;
    }
    require(model, image >= 0 && image < MODEL_IMAGES, "an image's number is too high", image);
    require(model, !model->loading || action != 'p', "a placement comes amid an upload", image);
    if (image < 0 || image >= MODEL_IMAGES)
        return;
    if (action == 't')
        upload(model, command);
    else if (action == 'p')
        place(model, vterm, command->keys);
    else
        delete (model, command->keys);
}

static bool starts_with(const char *at, const char *end, const char *text)
{
    return (size_t)(end - at) >= strlen(text) && memcmp(at, text, strlen(text)) == 0;
}

/* Or sets a region in order to. A terminal moves the images with the lines. */
static bool scrolls(const char *at, const char *end)
{
    if (!starts_with(at, end, "\033["))
        return starts_with(at, end, "\033M");
    for (at += 2; at < end && strchr("0123456789;", *at);)
        at++;
    return at < end && strchr("LMSTr", *at);
}

static void notice_sequence(struct graphics_model *model, const char *at, const char *end)
{
    char answer[64] = "";
    model->scrolled |= model->placement_count > 0 && scrolls(at, end);
    if (starts_with(at, end, "\033[2J") || starts_with(at, end, "\033[?1049l")) {
        remove_placements(model, 'a', 0);
        if (!model->kind.keeps_images)
            graphics_model_drop_all(model);
    } else if (starts_with(at, end, "\033[>q") && model->kind.name) {
        snprintf(answer, sizeof answer, "\033P>|%s\033\\", model->kind.name);
    } else if (starts_with(at, end, "\033[16t")) {
        snprintf(answer, sizeof answer, "\033[6;%d;%dt", model->kind.cell.height, model->kind.cell.width);
    }
    if (answer[0] != '\0')
        say(model, answer);
}

/* The start of the string terminator, or `end`. */
static const char *end_of_command(const char *at, const char *end)
{
    while (at < end && !starts_with(at, end, "\033\\"))
        at++;
    return at;
}

void graphics_model_write(struct graphics_model *model, VTerm *vterm, const char *bytes, size_t length)
{
    const char *const end = bytes + length, *passed = bytes;
    for (const char *at = bytes; at < end && (at = memchr(at, '\033', (size_t)(end - at))) != NULL; at++) {
        if (!starts_with(at, end, "\033_G")) {
            notice_sequence(model, at, end);
            continue;
        }
        vterm_input_write(vterm, passed, (size_t)(at - passed));
        const char *const stop = end_of_command(at, end);
        const struct graphics_command command = read_command(at + 3, stop);
        /* A command that is cut short, on leaving, comes to nothing. */
        if (command.keys['q'] == 2 || command.keys['a'] == 'q')
            obey(model, vterm, &command);
        else
            require(model, starts_with(stop + 2, end, "\033_Ga=d,d=A"), "a command would be answered",
                    command.keys['i']);
        passed = stop < end ? stop + 2 : end;
        at = passed - 1;
    }
    vterm_input_write(vterm, passed, (size_t)(end - passed));
}

int64_t graphics_model_bytes_held(const struct graphics_model *model)
{
    int64_t bytes = 0;
    for (const struct model_image *image = model->images; image < model->images + MODEL_IMAGES; image++)
        if (image->size.width * image->size.height > 1)
            bytes += (int64_t)4 * image->size.width * image->size.height;
    return bytes;
}
