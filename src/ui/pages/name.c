/* Asks for a name: on a first visit to a public arcade, from its Settings, and before a first shared game. */
#include "profile/naming.h"
#include "ui/pages/pages.h"
#include "ui/widgets/name_box.h"

enum { ROOMY_ROWS = 22, BODY_ROWS = 10 };

struct naming {
    struct profile *profile;
    struct name_box box;
    const char *refusal;         /* why the name was refused */
    void (*then)(struct ui *ui); /* or NULL */
};

static void finish(struct ui *ui)
{
    struct naming *naming = page_state(ui);
    const bool stays_nameless = !profile_persists(naming->profile) && naming->box.name.text[0] == '\0';
    naming->refusal = stays_nameless ? NULL : naming_choose(naming->profile, naming->box.name);
    naming->box.refused = naming->refusal != NULL;
    ui_cue(ui, naming->refusal ? SOUND_REFUSE : SOUND_MENU_SELECT);
    if (naming->refusal)
        return;
    void (*then)(struct ui *) = naming->then;
    page_pop(ui);
    if (then)
        then(ui);
}

static bool name_key(struct ui *ui, const struct key_event *key)
{
    struct naming *naming = page_state(ui);
    if (key->key == K_ESC)
        return false;
    if (key->key == K_ENTER && key->stroke == STROKE_PRESS)
        finish(ui);
    else
        name_box_key(&naming->box, key);
    return true;
}

static void name_paste(struct ui *ui, const struct paste *paste)
{
    struct naming *naming = page_state(ui);
    name_box_paste(&naming->box, paste);
}

static void leave_name(struct ui *ui)
{
    (page_is_alone(ui) ? ui_ask_exit : page_pop)(ui);
}

static const char *const notes[] = {
    [PROFILE_LOCAL] = "It is shown in the score table, and in both players' replays.",
    [PROFILE_GUEST] = "You are a guest. To keep your medals, log in with an SSH key.",
    [PROFILE_VISITOR] = "This name, your settings and your medals are saved for your SSH key."};

static void draw_name(struct ui *ui, struct canvas *canvas)
{
    const struct naming *naming = page_state(ui);
    const bool guest = !profile_persists(naming->profile), first = page_is_alone(ui);
    const char *heading = first ? "Welcome" : "Your name";
    page_draw_sky(ui, canvas);
    int32_t row = (canvas->rows - BODY_ROWS - canvas->rows / 4) / 2;
    if (canvas->rows >= ROOMY_ROWS)
        row += heading_draw(canvas, row, canvas->rows / 4, INK_ORANGE, heading) + 1;
    else
        caption_draw(canvas, row++, INK_ORANGE, heading);
    row += lines_centre(canvas, row, INK_WHITE, "What name should other players see?") + 1;

    const struct rect box = {(canvas->columns - NAME_BOX_WIDTH) / 2, row, NAME_BOX_WIDTH, NAME_BOX_ROWS};
    name_box_draw(&naming->box, canvas, box, NULL, "Your name: ");
    lines_centre(canvas, row + NAME_BOX_ROWS + 1, naming->box.refused ? INK_SALMON : INK_FROST,
                 naming->box.refused ? naming->refusal : notes[naming->profile->identity.kind]);
    footer_draw(canvas,
                !first  ? "Enter saves it · Esc goes back"
                : guest ? "Type a name, or none · Enter continues · Esc quits"
                        : "Type a name · Enter continues · Esc quits",
                "Enter continues · Esc quits");
}

static const struct page name_page = {
    .state_size = sizeof(struct naming),
    .draw = draw_name,
    .key = name_key,
    .paste = name_paste,
    .escape = leave_name,
};

void page_ask_name(struct ui *ui, struct profile *profile, void (*then)(struct ui *ui))
{
    struct naming *naming = page_push(ui, &name_page);
    if (!naming)
        return;
    *naming = (struct naming){.profile = profile, .box.offered = !profile_is_public(profile), .then = then};
    if (naming->box.offered || !page_is_alone(ui))
        naming->box.name = naming_offered(profile, 0);
}
