/* What the tool can do. Each ends the program with status 1 when something is wrong. */
#ifndef TOOLS_SOUND_RENDER_H
#define TOOLS_SOUND_RENDER_H

void effect_render(const char *wav_path, const char *effect_path);
void tune_render(const char *ogg_path, const char *instruments_path, const char *tune_path);

#endif
