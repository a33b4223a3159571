#include "engine/partial.h"

// One file that is missing from a folder is a mistake like any other, unless a chat sent it so.
static bool lacks_files(const pl_game *game, const pl_json *root) {
    int missing = 0;
    for (int i = 0; i < game->problems.list.count; i++) {
        missing += pl_text_is(game->problems.list.items[i].code, "missing-file");
    }
    return missing >= (root->span.source->is_reply ? 1 : 2) &&
           !pl_files_find_data(&game->files, "game.jsonc");
}

// A whole game with a misspelt or forgotten field still has most of those that are required.
static bool lacks_fields(const pl_game *game, const pl_json *root) {
    if (!game->kit || !game->kit->single_file || root->count == 0) return false;
    int required = 0, present = 0;
    for (const pl_field *row = game->kit->kinds->root->table->fields; row->key; row++) {
        required += row->required;
        present += row->required && pl_json_get_any_case(root, row->key);
    }
    const pl_source *source = root->span.source;
    if (source->is_split) return present < required;
    if (pl_json_get_any_case(root, "title") && !source->is_named_file) return false;
    return source->is_reply ? present * 2 <= required : present == 0;
}

static const char *describe_part(const pl_game *game, const pl_json *root) {
    if (game->packed_files) return lacks_files(game, root) ? "some of its files" : NULL;
    if (root->span.source->is_named_file) return "one of its files";
    if (root->type == PL_JSON_ARRAY) {
        return pl_json_is(pl_json_item(root, 0), PL_JSON_OBJECT) ? "one list" : NULL;
    }
    if (root->type != PL_JSON_OBJECT) return NULL;
    if (root->span.source->is_reply && pl_problems_find(&game->problems, "wrong-layout"))
        return "one of its files";
    return lacks_fields(game, root) ? "some of its entries" : NULL;
}

void pl_explain_partial_game(pl_game *game) {
    const pl_json *root = game->outer_json;
    if (game->content || !root) return;
    const char *part = describe_part(game, root);
    if (!part) return;
    pl_problems *problems = &game->problems;
    *problems = (pl_problems){.arena = problems->arena, .game_name = problems->game_name};
    pl_place place = pl_at(root);
    place.span.end = place.span.start + 1;
    if (root->span.source->is_split) {
        pl_error(problems, "split-reply", place,
                 "the game is split over several code blocks, and this one holds only %s", part);
        pl_fix(problems, "ask the chat for the whole game as one JSON object in one code block; a "
                         "game of several files goes in \"files\": { path: content }");
    } else {
        pl_error(problems, "partial-reply", place, "this is only a part of a game: %s", part);
        pl_fix(problems, "put it in its place in your game, or ask the chat for the whole game in "
                         "one code block");
    }
}
