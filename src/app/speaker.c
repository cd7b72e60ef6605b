#include "app/speaker.h"

#include <stdlib.h>

static void decide(struct speaker *speaker, int32_t choice, const struct launch *launch)
{
    static const enum sound_choice choices[] = {
        [SWITCH_AUTO] = SOUND_CHOICE_AUTO, [SWITCH_ON] = SOUND_CHOICE_ON, [SWITCH_OFF] = SOUND_CHOICE_OFF};
    if (speaker->configured && choice == speaker->choice)
        return;
    speaker->configured = true;
    speaker->choice = choice;
    speaker->decision = sound_decide(choices[choice], getenv("SSH_CONNECTION"), getenv("PULSE_SERVER"));
    if (launch->kiosk)
        speaker->decision = (struct sound_decision){.reason = "No sound in a public arcade"};
    sound_stop(&speaker->link);
    const char *folder = launch->paths.sounds;
    if (speaker->decision.play)
        sound_start(&speaker->link, (struct sound_options){folder[0] != '\0' ? folder : NULL,
                                                           speaker->decision.forwarded, launch->program});
}

bool speaker_update(struct speaker *speaker, struct ui *ui, const struct launch *launch)
{
    const int32_t *values = ui_settings(ui)->values;
    const struct cues cues = ui_take_cues(ui);
    struct sound_link *link = &speaker->link;
    decide(speaker, values[SETTING_SOUND], launch);
    sound_levels(link, (struct sound_levels){{values[SETTING_MUSIC] != 0, values[SETTING_MUSIC_VOLUME]},
                                             {values[SETTING_EFFECTS] != 0, values[SETTING_EFFECTS_VOLUME]}});
    sound_music(link, cues.music);
    sound_lift(link, cues.music != SOUND_NONE && cues.music == cues.lifted_music);
    for (size_t i = 0; i < cues.count; i++)
        sound_effect(link, cues.list[i].sound, cues.list[i].pan);

    for (const char *report; (report = sound_report(link, speaker->reports_told)) != NULL;
         speaker->reports_told++)
        ui_tell(ui, report);
    return ui_set_no_sound(ui, speaker->decision.play ? sound_problem(link) : speaker->decision.reason);
}
