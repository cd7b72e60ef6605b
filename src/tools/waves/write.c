#include "tools/waves/book.h"

void book_write(const struct book *book, FILE *out)
{
    fputs("/* Made by compile-waves. */\nstatic const struct vec compiled_points[] = {\n", out);
    for (const struct vec *point = book->points; point < book->points + book->point_count; point++)
        fprintf(out, "    {%d, %d},\n", point->x, point->y);
    fputs("};\nstatic const struct path compiled_paths[] = {\n", out);
    for (const struct path *path = book->paths; path < book->paths + book->path_count; path++)
        fprintf(out, "    {%d, %d, %d, %d},\n", path->first_point, path->point_count, path->speed,
                path->joins);
    fputs("};\nstatic const struct squad_plan compiled_squads[] = {\n", out);
    for (const struct squad_plan *squad = book->squads; squad < book->squads + book->squad_count; squad++)
        fprintf(out, "    {%d, %d, %d, %d, %d, %d, {%d, %d}, %d},\n", squad->tick, squad->species,
                squad->count, squad->formation, squad->path, squad->mirrored, squad->anchor.x,
                squad->anchor.y, squad->salvo);
    fputs("};\nstatic const struct wave_plan compiled_plans[] = {\n", out);
    for (int32_t i = 0; i < book->wave_count; i++) {
        const struct wave_plan *wave = &book->waves[i];
        fprintf(out, "    {\"%s\", \"%s\", \"%s\", %d, %d, %d, %d},\n", book->wave_names[i],
                book->wave_titles[i], book->wave_hints[i], wave->sector, wave->stage, wave->first_squad,
                wave->squad_count);
    }
    fprintf(out,
            "};\nstatic const struct wave_book compiled_waves = {\n"
            "    compiled_points, compiled_paths, compiled_squads, compiled_plans, %d};\n",
            book->wave_count);
}
