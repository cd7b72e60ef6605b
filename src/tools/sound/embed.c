/* Writes rendered sounds as C. A string compiles many times faster than a list of numbers. */
#include "tools/source.h"

#include <stdlib.h>
#include <string.h>

enum { BYTES_A_LINE = 1024 };

static void write_bytes(FILE *out, const char *path)
{
    struct source in;
    source_open(&in, path);
    unsigned char bytes[BYTES_A_LINE];
    size_t count = 0;
    while ((count = fread(bytes, 1, sizeof bytes, in.file)) > 0) {
        char line[4 * BYTES_A_LINE];
        char *end = line;
        for (size_t i = 0; i < count; i++) {
            *end++ = '\\';
            for (int shift = 6; shift >= 0; shift -= 3)
                *end++ = (char)('0' + (bytes[i] >> shift & 7));
        }
        fprintf(out, "\n\"%.*s\"", (int)(end - line), line);
    }
    if (ferror(in.file))
        source_fail(&in, "the file cannot be read");
    fclose(in.file);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: embed-sounds OUT.c FILE...   (in the order of their ids)\n", stderr);
        return 2;
    }
    FILE *out = output_open(argv[1]);
    fputs("#include \"audio/embedded.h\"\n\n", out);
    for (int i = 2; i < argc; i++) {
        fprintf(out, "static const char bytes_%d[] =", i);
        write_bytes(out, argv[i]);
        fputs(";\n", out);
    }
    fputs("\nconst struct embedded_sound embedded_sounds[] = {\n    {\"\", false, \"\", 0},\n", out);
    for (int i = 2; i < argc; i++) {
        const char *slash = strrchr(argv[i], '/');
        const char *name = slash ? slash + 1 : argv[i];
        const size_t length = strcspn(name, ".");
        fprintf(out, "    {\"%.*s\", %s, bytes_%d, sizeof bytes_%d - 1},\n", (int)length, name,
                strcmp(name + length, ".ogg") == 0 ? "true" : "false", i, i);
    }
    fputs("};\n", out);
    output_close(out, argv[1]);
    return EXIT_SUCCESS;
}
