// Checking, building and completing, for the studio.
#include "wasm/studio.h"

#include "authoring/authoring.h"
#include "authoring/completion.h"
#include "authoring/forms/describe.h"
#include "engine/site.h"
#include "kits/registry.h"

static pl_arena game_arena;
pl_game *pl_studio_game;
const pl_outline *pl_studio_outline;

PL_EXPORT("kits") const pl_bytes *pl_studio_kits(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_array(&out, NULL);
    for (const pl_kit_tools *const *tools = pl_all_tools; *tools; tools++) {
        pl_begin_object(&out, NULL);
        pl_write_text(&out, "name", (*tools)->kit->name);
        pl_write_text(&out, "summary", (*tools)->kit->summary);
        pl_begin_array(&out, "bots");
        for (const pl_bot *bot = (*tools)->bots; bot && bot->name; bot++) {
            pl_begin_object(&out, NULL);
            pl_write_text(&out, "name", bot->name);
            pl_write_text(&out, "help", bot->help);
            pl_end_object(&out);
        }
        pl_end_array(&out);
        pl_write_bool(&out, "generates", (*tools)->generate != NULL);
        pl_begin_array(&out, "targets");
        for (const pl_target *target = (*tools)->targets; target && target->name; target++) {
            pl_begin_object(&out, NULL);
            pl_write_text(&out, "name", target->name);
            pl_write_text(&out, "usage", target->usage);
            pl_write_text(&out, "help", target->help);
            pl_end_object(&out);
        }
        pl_end_array(&out);
        pl_end_object(&out);
    }
    pl_end_array(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

// Takes a kit's name.
PL_EXPORT("guide") const pl_bytes *pl_studio_guide(void) {
    pl_buf out = {.arena = pl_bridge_begin()};
    const pl_kit_tools *tools = pl_tools_named(pl_bridge_text(0));
    if (tools) pl_guide(tools, &pl_studio_assets, &out);
    return pl_bridge_reply(pl_buf_bytes(&out));
}

// Takes a file's bytes, in any encoding, and replies with its text.
PL_EXPORT("decode") const pl_bytes *pl_studio_decode(void) {
    pl_arena *arena = pl_bridge_begin();
    const pl_source *source = pl_source_decode(arena, "", pl_bridge_bytes(0));
    return pl_bridge_reply((pl_bytes){source->text, source->size});
}

// Takes a folder's paths. Replies with those that belong to the game, without a wrapping folder,
// or with why they are refused.
PL_EXPORT("tidy") const pl_bytes *pl_studio_tidy(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_writer out = {.buf = {.arena = arena}};
    pl_files files = {.arena = arena, .name = "game"};
    pl_problems problems = {.arena = arena};
    for (int i = 0; pl_bridge_text(i); i++) {
        // Each file's content is the path that it came by.
        if (!pl_files_add(&files, pl_bridge_text(i), pl_bridge_bytes(i), &problems)) break;
    }
    pl_files_finish(&files);
    pl_begin_object(&out, NULL);
    if (problems.errors) pl_write_text(&out, "refusal", problems.list.items[0].message);
    pl_begin_array(&out, "files");
    for (int i = 0; i < files.list.count; i++) {
        pl_begin_object(&out, NULL);
        pl_write_text(&out, "path", files.list.items[i].path);
        pl_write_bytes(&out, "given", files.list.items[i].bytes);
        pl_end_object(&out);
    }
    pl_end_array(&out);
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

static void write_position(pl_writer *out, const char *key, const pl_source *source, uint32_t at) {
    pl_begin_object(out, key);
    pl_write_int(out, "line", pl_source_line(source, at));
    pl_write_int(out, "column", pl_source_column(source, at));
    pl_end_object(out);
}

static void write_problem(pl_writer *out, const pl_problem *problem) {
    static const char *const severities[] = {"error", "warning", "note"};
    pl_span span = problem->place.span;
    while (span.source && span.source->holder) span = span.source->holder->span;
    pl_begin_object(out, NULL);
    pl_write_text(out, "severity", severities[problem->severity]);
    pl_write_text(out, "message", problem->message);
    pl_write_text(out, "fix", problem->fix);
    pl_write_text(out, "path", span.source ? span.source->path : problem->place.file);
    if (span.source) {
        write_position(out, "from", span.source, span.start);
        write_position(out, "to", span.source, span.end);
    }
    pl_describe_place(pl_studio_outline, problem, out);
    pl_end_object(out);
}

// Takes what pl_bridge_load does.
PL_EXPORT("check") const pl_bytes *pl_studio_check(bool single) {
    pl_arena *arena = pl_bridge_begin();
    pl_arena_reset(&game_arena);
    pl_game *game = pl_bridge_load(&game_arena, single,
                                   (pl_load_options){.kits = pl_kits, .assets = &pl_studio_assets});
    pl_game_advise_id(game);
    pl_studio_game = game;
    pl_studio_outline = pl_outline_of(&game_arena, game);
    pl_buf fixes = {.arena = arena};
    pl_problems_print(&game->problems, &fixes, false);
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    pl_write_bool(&out, "ok", game->content != NULL);
    pl_write_text(&out, "kit", game->kit ? game->kit->name : NULL);
    pl_write_text(&out, "id", game->info.id);
    pl_write_text(&out, "title", game->info.title);
    pl_write_bool(&out, "stats", game->info.stats);
    pl_write_text(&out, "tagline", game->info.tagline);
    pl_write_text(&out, "picture", game->info.picture);
    pl_write_text(&out, "fixList", pl_buf_string(&fixes));
    pl_write_int(&out, "errors", game->problems.errors);
    pl_write_int(&out, "warnings", game->problems.warnings);
    pl_begin_array(&out, "problems");
    for (int i = 0; i < game->problems.list.count; i++) {
        write_problem(&out, &game->problems.list.items[i]);
    }
    pl_end_array(&out);
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

static const char *staged_or_null(int index) {
    return pl_text_empty(pl_bridge_text(index)) ? NULL : pl_bridge_text(index);
}

// Takes a save prefix, a replay and a level, each perhaps empty.  No reply if there is no page.
PL_EXPORT("page") const pl_bytes *pl_studio_page(bool unsaved, bool without_comments) {
    pl_buf out = {.arena = pl_bridge_begin()};
    pl_page_options options = {.save_prefix = staged_or_null(0),
                               .replay = staged_or_null(1),
                               .at = staged_or_null(2),
                               .unsaved = unsaved,
                               .without_comments = without_comments};
    if (pl_page_build(pl_studio_game, &pl_studio_assets, &options, &out)) return NULL;
    return pl_bridge_reply(pl_buf_bytes(&out));
}

// Replies with each file in base64, by its path.
PL_EXPORT("site") const pl_bytes *pl_studio_site(bool without_comments) {
    pl_files site = {.arena = pl_bridge_begin()};
    pl_page_options options = {.without_comments = without_comments};
    if (pl_site_build(pl_studio_game, &pl_studio_assets, options, &site)) return NULL;
    pl_writer out = {.buf = {.arena = site.arena}};
    pl_begin_object(&out, NULL);
    for (int i = 0; i < site.list.count; i++) {
        pl_buf encoded = {.arena = site.arena};
        pl_buf_base64(&encoded, site.list.items[i].bytes);
        pl_write_bytes(&out, site.list.items[i].path, pl_buf_bytes(&encoded));
    }
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}

void pl_studio_write_rewrites(pl_writer *out, pl_rewrites rewrites) {
    pl_begin_array(out, "rewrites");
    for (int i = 0; i < rewrites.count; i++) {
        pl_begin_object(out, NULL);
        pl_write_text(out, "path", rewrites.items[i].path);
        pl_write_bytes(out, "text", rewrites.items[i].bytes);
        pl_write_text(out, "diff", rewrites.items[i].diff);
        pl_end_object(out);
    }
    pl_end_array(out);
}

// Takes a file's path, and its text before and after a word.
PL_EXPORT("complete") const pl_bytes *pl_studio_complete(void) {
    pl_arena *arena = pl_bridge_begin();
    pl_completions found = {0};
    if (pl_studio_game) {
        found = pl_complete(arena, pl_studio_game, pl_bridge_text(0), pl_bridge_text(1),
                            pl_bridge_text(2));
    }
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    pl_write_bool(&out, "takesPicture", found.takes_picture);
    pl_begin_array(&out, "list");
    for (int i = 0; i < found.list.count; i++) {
        const pl_completion *completion = &found.list.items[i];
        pl_begin_object(&out, NULL);
        pl_write_text(&out, "json", completion->json);
        pl_write_text(&out, "detail", completion->detail);
        pl_write_text(&out, "help", completion->help);
        pl_write_text(&out, "value", completion->value);
        pl_write_bool(&out, "required", completion->required);
        pl_end_object(&out);
    }
    pl_end_array(&out);
    pl_end_object(&out);
    return pl_bridge_reply(pl_buf_bytes(&out.buf));
}
