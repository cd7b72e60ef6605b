#include "tools/art/catalogue.h"

#include <ctype.h>
#include <inttypes.h>

static const char notice[] = "/* Made by compile-art from art/. Do not edit. */\n";

static void write_id(FILE *out, const char *prefix, const char *name)
{
    fprintf(out, "    %s", prefix);
    for (; *name != '\0'; name++)
        fputc(toupper((unsigned char)*name), out);
    fputs(",\n", out);
}

void write_ids(const struct catalogue *catalogue, const char *path)
{
    FILE *out = output_open(path);
    fprintf(out, "%s#ifndef GEN_ART_IDS_H\n#define GEN_ART_IDS_H\n\nenum ink {\n", notice);
    for (int32_t i = 0; i < catalogue->ink_count; i++)
        write_id(out, "INK_", catalogue->inks[i].name);
    fputs("    INK_COUNT\n};\n\nenum sprite_id {\n", out);
    for (int32_t i = 0; i < catalogue->sprite_count; i++)
        write_id(out, "SPRITE_", catalogue->sprites[i].name);
    fputs("    SPRITE_COUNT\n};\n\n#endif\n", out);
    output_close(out, path);
}

static void write_drawings(FILE *out, const struct drawing drawings[TIER_COUNT])
{
    fputs("     {\n", out);
    for (const struct drawing *drawing = drawings; drawing < drawings + TIER_COUNT; drawing++) {
        fprintf(out, "      {%d, %d, %d, (const uint8_t *)\"", drawing->width, drawing->height,
                drawing->frames);
        for (int32_t i = 0; i < drawing->width * drawing->height * drawing->frames; i++)
            fprintf(out, "\\%o", drawing->cells[i]);
        fputs("\"},\n", out);
    }
    fputs("     },\n", out);
}

void write_data(const struct catalogue *catalogue, const char *path)
{
    FILE *out = output_open(path);
    fprintf(out, "%s#include \"gfx/art.h\"\n\nconst struct ink_colours art_palette[INK_COUNT] = {\n", notice);
    for (int32_t i = 0; i < catalogue->ink_count; i++) {
        const struct ink_colours *colours = &catalogue->inks[i].colours;
        fprintf(out, "    {%d, %d, %d, %d, {%d, %d, %d}, %d, %d, %d},\n", colours->of_256, colours->of_16,
                colours->of_8, colours->lit_in_mono, colours->rgb.red, colours->rgb.green, colours->rgb.blue,
                colours->exact, colours->starry, colours->glows);
    }
    fputs("};\n\nconst struct sprite art_sprites[SPRITE_COUNT] = {\n", out);
    for (int32_t i = 0; i < catalogue->sprite_count; i++) {
        const struct named_sprite *named = &catalogue->sprites[i];
        fprintf(out, "    /* %s */\n    {%d, %d,\n", named->name, named->sprite.ticks_per_frame,
                named->sprite.ink);
        write_drawings(out, named->sprite.pixels);
        write_drawings(out, named->sprite.ascii);
        fputs("     {{", out);
        for (size_t word = 0; word < MAX_INKS / 64; word++)
            fprintf(out, "0x%" PRIx64 "u, ", named->sprite.glowing.words[word]);
        fprintf(out, "}}, %d, %d},\n", named->sprite.fireball, named->sprite.cloud);
    }
    fputs("};\n", out);
    output_close(out, path);
}
