// Forms and their changes, for the game last checked. web/studio/engine.ts is the other side.
#include "authoring/forms/changes.h"
#include "authoring/forms/describe.h"
#include "authoring/forms/diagram.h"
#include "authoring/forms/merge.h"
#include "kits/registry.h"
#include "wasm/studio.h"

#include <string.h>

enum { MAX_EDIT_ARGS = 4 };

static const pl_kit_tools *tools_of(const pl_game *game) {
    return game->kit ? pl_tools_named(game->kit->name) : NULL;
}

static pl_writer begin_reply(pl_arena *arena) {
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    return out;
}

static const pl_bytes *end_reply(pl_writer *out) {
    pl_end_object(out);
    return pl_bridge_reply(pl_buf_bytes(&out->buf));
}

static pl_load_options load_options(void) {
    return (pl_load_options){.kits = pl_kits, .no_media = true, .assets = &pl_studio_assets};
}

static pl_editing begin_editing(pl_arena *arena) {
    pl_load_options options = load_options();
    return pl_editing_begin(arena, tools_of(pl_studio_game), pl_studio_game, &options);
}

// The members "written" and "removed". Files go as base64, as some are pictures.
static void write_changed_files(const pl_editing *e, pl_writer *out) {
    const pl_files *before = &pl_studio_game->given, *after = &e->game->given;
    pl_write_bool(out, "single", after->single);
    pl_write_text(out, "focus", e->focus);
    pl_begin_array(out, "written");
    for (int i = 0; i < after->list.count; i++) {
        const pl_file *file = &after->list.items[i], *old = pl_files_find(before, file->path);
        bool is_same = old && old->bytes.size == file->bytes.size &&
                       memcmp(old->bytes.data, file->bytes.data, file->bytes.size) == 0;
        if (is_same) continue;
        pl_buf encoded = {.arena = e->arena};
        pl_buf_base64(&encoded, file->bytes);
        pl_begin_object(out, NULL);
        pl_write_text(out, "path", file->path);
        pl_write_text(out, "base64", pl_buf_string(&encoded));
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_begin_array(out, "removed");
    for (int i = 0; i < before->list.count; i++) {
        const char *path = before->list.items[i].path;
        if (!pl_files_find(after, path)) pl_write_text(out, NULL, path);
    }
    pl_end_array(out);
}

// Takes an address.
PL_EXPORT("form") const pl_bytes *pl_studio_form(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_writer out = begin_reply(arena);
    pl_describe_outline(pl_studio_outline, &out);
    pl_describe_form(pl_studio_outline, tools_of(pl_studio_game), pl_bridge_text(0), "form", &out);
    return end_reply(&out);
}

// Takes a path. Replies with that file, also of a folder that came in one JSON file.
PL_EXPORT("file") const pl_bytes *pl_studio_file(void) {
    pl_bridge_begin();
    const pl_file *file = pl_files_find(&pl_studio_game->files, pl_bridge_text(0));
    return file ? pl_bridge_reply(file->bytes) : NULL;
}

// Takes an operation's name, an address and the operation's arguments.
PL_EXPORT("edit") const pl_bytes *pl_studio_edit(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_writer out = begin_reply(arena);
    pl_bytes args[MAX_EDIT_ARGS];
    int count = 0;
    for (; count < MAX_EDIT_ARGS && pl_bridge_text(2 + count); count++)
        args[count] = pl_bridge_bytes(2 + count);
    pl_editing e = begin_editing(arena);
    const char *failure = pl_editing_do(&e, pl_bridge_text(0), pl_bridge_text(1), args, count);
    failure ? pl_write_text(&out, "failure", failure) : write_changed_files(&e, &out);
    return end_reply(&out);
}

static void write_texts(pl_writer *out, const char *key, pl_texts texts) {
    pl_begin_array(out, key);
    for (int i = 0; i < texts.count; i++) pl_write_text(out, NULL, texts.items[i]);
    pl_end_array(out);
}

// Takes a chat's answer and the name of its file, or "". `omissions` is a pl_omissions.
PL_EXPORT("merge") const pl_bytes *pl_studio_merge(int omissions) {
    pl_arena *arena = pl_bridge_begin();
    pl_writer out = begin_reply(arena);
    pl_files files = {.arena = arena, .name = "game.json", .single = true};
    pl_problems problems = {.arena = arena};
    pl_files_add(&files, files.name, pl_bridge_bytes(0), &problems);
    pl_files_finish(&files);
    pl_load_options options = load_options();
    const pl_game *other = pl_game_load(arena, &files, &problems, &options);
    pl_editing e = begin_editing(arena);
    if (pl_is_whole_game(pl_studio_game, other)) {
        pl_write_bool(&out, "isWhole", true);
        if (pl_merge_keeping_media(&e, other)) write_changed_files(&e, &out);
        return end_reply(&out);
    }
    const char *name = *pl_bridge_text(1) ? pl_bridge_text(1) : NULL;
    pl_merge merge = pl_merge_answer(&e, name, pl_bridge_text(0), (pl_omissions)omissions);
    pl_write_text(&out, "failure", merge.failure);
    write_texts(&out, "recognised", merge.recognised);
    write_texts(&out, "omitted", merge.omitted);
    write_texts(&out, "passedOver", merge.passed_over);
    pl_write_bool(&out, "removesOmitted", merge.removes_omitted);
    write_changed_files(&e, &out);
    return end_reply(&out);
}

// Takes what pl_bridge_load does: a later version.
PL_EXPORT("compare") const pl_bytes *pl_studio_compare(bool single) {
    pl_arena *arena = pl_bridge_begin();
    pl_writer out = {.buf = {.arena = arena}};
    const pl_outline *later = pl_outline_of(arena, pl_bridge_load(arena, single, load_options()));
    pl_differences_write(pl_differences_between(pl_studio_outline, later), NULL, &out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

// Takes a playtest's reply, or "".
PL_EXPORT("diagram") const pl_bytes *pl_studio_diagram(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_writer out = begin_reply(arena);
    pl_describe_diagram(pl_studio_outline, pl_json_parse(arena, pl_bridge_bytes(0)), &out);
    return end_reply(&out);
}

// Takes an address and the bot's script, or "". Replies with where the preview should open: at a
// place of the kit's, or after so many of the bot's commands.
PL_EXPORT("opening") const pl_bytes *pl_studio_opening(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_writer out = begin_reply(arena);
    const pl_game *game = pl_studio_game;
    const pl_kit_tools *tools = tools_of(game);
    const pl_node *node = pl_node_at(arena, game, pl_bridge_text(0));
    if (!node || !node->is_written) return end_reply(&out);
    pl_opening opening = tools->opening ? tools->opening(game, arena, node->json) : (pl_opening){0};
    const pl_thing *thing = pl_outline_thing_at(pl_studio_outline, node);
    pl_write_text(&out, "title", pl_node_title(arena, node));
    if (opening.at) pl_write_text(&out, "at", opening.at);
    if (opening.input) pl_write_text(&out, "input", opening.input);
    if (thing && !opening.at && !opening.input)
        pl_write_int(&out, "commands",
                     pl_first_use_of(arena, pl_bridge_text(1), thing->id).commands);
    return end_reply(&out);
}

// Takes the address of the object that has a floor. No reply if no level has that floor.
PL_EXPORT("try_floor") const pl_bytes *pl_studio_try_floor(int runs) {
    pl_arena *arena = pl_bridge_begin();
    const pl_game *game = pl_studio_game;
    const pl_kit_tools *tools = tools_of(game);
    const pl_node *node = pl_node_at(arena, game, pl_bridge_text(0));
    pl_playtest_options options = {
        .bot = tools->bots->name, .runs = runs, .seed = 1, .workers = {.threads = 1}};
    pl_floor_trial trial = {0};
    if (!node || !tools->try_floor || !tools->try_floor(game, arena, node->json, &options, &trial))
        return NULL;
    pl_writer out = begin_reply(arena);
    pl_write_text(&out, "level", trial.level);
    pl_write_int(&out, "runs", trial.runs);
    pl_write_int(&out, "wins", trial.wins);
    pl_write_number(&out, "bandLow", trial.band_low);
    pl_write_number(&out, "bandHigh", trial.band_high);
    pl_write_int(&out, "columns", trial.columns);
    pl_begin_array(&out, "heat");
    for (int i = 0; i < trial.heat.count; i++) pl_write_rounded(&out, NULL, trial.heat.items[i]);
    pl_end_array(&out);
    return end_reply(&out);
}
