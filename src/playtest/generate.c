#include "playtest/generate.h"

#include <string.h>

pl_generate_result *pl_generate(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                                const pl_generate_options *options) {
    pl_generate_result *result = PL_NEW(arena, pl_generate_result, 1);
    pl_generation *generation = &result->generation;
    generation->arena = arena;
    if (!tools->generate) {
        result->mistake = pl_format(arena, "the %s kit has no stops to generate", tools->kit->name);
    } else if (options->count < 1 || options->count > PL_MAX_GENERATED) {
        result->mistake = pl_format(arena, "ask for 1 to %d stops", PL_MAX_GENERATED);
    }
    if (result->mistake) return result;
    pl_generate_options filled = *options;
    filled.workers.threads = PL_MAX(filled.workers.threads, 1);
    tools->generate(game, &filled, generation);
    if (generation->failure) return result;
    pl_new_files files = {0};
    for (int i = 0; i < generation->levels.count; i++) {
        *PL_PUSH(arena, files) = generation->levels.items[i].file;
    }
    result->rewrites = pl_add_files(arena, game, files);
    return result;
}

void pl_generate_print(const pl_generate_result *result, pl_buf *out) {
    const pl_generation *generation = &result->generation;
    if (generation->failure) {
        pl_buf_format(out, "Nothing is added. %s\n", generation->failure);
        return;
    }
    int width = 0;
    for (int i = 0; i < generation->levels.count; i++) {
        width = PL_MAX(width, (int)strlen(generation->levels.items[i].file.path));
    }
    for (int i = 0; i < generation->levels.count; i++) {
        const pl_new_level *level = &generation->levels.items[i];
        pl_buf_format(out, "%-*s  %3.0f%% won  %s\n", width, level->file.path,
                      100.0 * level->wins / level->runs, level->summary);
    }
    pl_buf_char(out, '\n');
    for (int i = 0; i < generation->notes.count; i++)
        pl_buf_format(out, "%s\n", generation->notes.items[i]);
}

void pl_generate_write(const pl_generate_result *result, const pl_game *game, pl_writer *out) {
    const pl_generation *generation = &result->generation;
    pl_write_bool(out, "ok", !generation->failure);
    pl_write_text(out, "kit", game->kit->name);
    pl_write_text(out, "reason", generation->failure);
    pl_begin_array(out, "levels");
    for (int i = 0; i < generation->levels.count; i++) {
        const pl_new_level *level = &generation->levels.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "id", level->id);
        pl_write_text(out, "name", level->name);
        pl_write_text(out, "file", level->file.path);
        pl_write_text(out, "summary", level->summary);
        pl_write_int(out, "runs", level->runs);
        pl_write_int(out, "wins", level->wins);
        pl_write_rounded(out, "winRate", (double)level->wins / level->runs);
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_begin_array(out, "notes");
    for (int i = 0; i < generation->notes.count; i++)
        pl_write_text(out, NULL, generation->notes.items[i]);
    pl_end_array(out);
}
