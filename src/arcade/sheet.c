#include "arcade/sheet.h"

#include "base/numbers.h"
#include "util/cell.h"
#include "util/json.h"
#include "util/name.h"

#include <string.h>

static void print_plain(const struct sheet *sheet, size_t index, const char *text)
{
    const struct column *column = &sheet->columns[index];
    const bool last = index + 1 == sheet->column_count;
    if (sheet->layout == SHEET_TAB_SEPARATED) {
        fprintf(sheet->out, "%s%s%c", column->numeric ? "" : cell_guard(text), text, last ? '\n' : '\t');
        return;
    }
    /* Only a name can have wide characters. */
    const struct name name = name_from_text(text);
    const int32_t width = strcmp(name.text, text) == 0 ? name_width(&name) : (int32_t)strlen(text);
    const int32_t blanks = max_of(0, column->width - width);
    fprintf(sheet->out, "%*s%s%*s%s", column->numeric ? blanks : 0, "", text,
            column->numeric || last ? 0 : blanks, "", last ? "\n" : "  ");
}

static void print_member(const struct sheet *sheet, size_t index, const char *text)
{
    const char *opening = sheet->row_count > 0 ? ",\n{" : "\n{";
    fprintf(sheet->out, "%s\"%s\":", index == 0 ? opening : ",", sheet->columns[index].name);
    if (text[0] == '\0' || sheet->columns[index].numeric)
        fputs(text[0] == '\0' ? "null" : text, sheet->out);
    else
        json_print_string(text, sheet->out);
    if (index + 1 == sheet->column_count)
        fputc('}', sheet->out);
}

void sheet_begin(struct sheet *sheet, const struct column *columns, size_t count)
{
    *sheet = (struct sheet){sheet->layout, sheet->out, columns, count, 0};
    if (sheet->layout == SHEET_JSON)
        fputc('[', sheet->out);
    for (size_t i = 0; i < count && sheet->layout != SHEET_JSON; i++)
        print_plain(sheet, i, columns[i].name);
}

void sheet_row(struct sheet *sheet, const char *const *cells)
{
    for (size_t i = 0; i < sheet->column_count; i++)
        (sheet->layout == SHEET_JSON ? print_member : print_plain)(sheet, i, cells[i]);
    sheet->row_count++;
}

void sheet_end(const struct sheet *sheet)
{
    if (sheet->layout == SHEET_JSON)
        fputs(sheet->row_count > 0 ? "\n]\n" : "]\n", sheet->out);
}
