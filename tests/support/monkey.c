#include "support/monkey.h"

#include "engine/frame.h"
#include "host/host.h"

#include <string.h>

static const char *const extremes[] = {
    "0",   "1",    "2",     "3",          "-1",          "7",      "0.5",  "64",
    "255", "1000", "65536", "2147483647", "-2147483647", "1e-300", "1e18", "1e300"};
#define ANY(random, list) ((list)[pl_random_below(random, PL_COUNT(list))])

const pl_game *test_starter(const pl_kit *kit) {
    return test_open(
        pl_format(test_arena(), "games/%s/starter%s", kit->name, kit->single_file ? ".json" : ""));
}

pl_bytes test_pinned_file(const pl_kit *kit, const char *name) {
    pl_bytes bytes = {0};
    const char *path = pl_format(test_arena(), "tests/fixtures/%s/pinned/%s", kit->name, name);
    assert_null(pl_read_file(test_arena(), path, PL_MAX_FILE_BYTES, &bytes));
    return bytes;
}

const pl_game *test_pinned_game(const pl_kit *kit) {
    pl_load_options options = pl_host_load_options();
    options.no_media = true;
    return pl_host_open_bytes(test_arena(), "game.json", test_pinned_file(kit, "game.json"),
                              &options);
}

static void gather_commands(pl_arena *arena, const pl_widget *widget, pl_texts *commands) {
    for (; widget; widget = widget->next) {
        if (widget->command && !widget->disabled && widget->type != PL_FIELD)
            *PL_PUSH(arena, *commands) = widget->command;
        for (int i = 0; widget->stage && i < widget->stage->hits.count; i++) {
            if (widget->stage->hits.items[i].command)
                *PL_PUSH(arena, *commands) = widget->stage->hits.items[i].command;
        }
        gather_commands(arena, widget->first, commands);
    }
}

pl_texts test_draw(pl_session *session, pl_arena *arena) {
    const pl_ui *ui = pl_ui_build(session, arena);
    pl_writer frame = {.buf = {.arena = arena}};
    pl_buf sprites = {.arena = arena};
    pl_frame_write(ui, session->events, &frame, &sprites);
    pl_texts commands = {0};
    gather_commands(arena, ui->root, &commands);
    for (int i = 0; i < ui->timers.count; i++)
        *PL_PUSH(arena, commands) = ui->timers.items[i].command;
    return commands;
}

void monkey_press(pl_session *session, pl_random *random) {
    pl_arena arena = {0};
    pl_events events = {.arena = &arena};
    session->events = &events;
    pl_texts commands = test_draw(session, &arena);
    const char *command =
        commands.count ? commands.items[pl_random_below(random, commands.count)] : "!";
    if (!strchr(command, '!') && !strstr(command, "@restart")) pl_session_input(session, command);
    if (pl_random_chance(random, 0.3))
        pl_session_elapse(session, pl_random_unit(random) * 3, pl_random_chance(random, 0.1));
    session->events = NULL;
    pl_arena_free(&arena);
}

typedef PL_LIST_OF(const pl_json *) nodes;

static void gather_nodes(pl_arena *arena, const pl_json *value, nodes *all) {
    *PL_PUSH(arena, *all) = value;
    for (int i = 0; i < pl_json_count(value); i++) gather_nodes(arena, &value->items[i], all);
}

static const pl_json *any_node(const nodes *all, pl_random *random) {
    return all->items[pl_random_below(random, all->count)];
}

// Ids, mostly: the short texts of the game's own files.
static const char *any_word(const pl_game *game, pl_arena *arena, pl_random *random) {
    for (int tries = 0; tries < 20; tries++) {
        const pl_json *value =
            game->files.list.items[pl_random_below(random, game->files.list.count)].json;
        while (pl_json_count(value) > 0) {
            const pl_json *id = pl_json_get(value, "id");
            value = id && pl_random_chance(random, 0.5)
                        ? id
                        : &value->items[pl_random_below(random, value->count)];
        }
        if (pl_json_is(value, PL_JSON_STRING) && value->count < 20)
            return pl_command_quote(arena, value->text);
    }
    return "none";
}

const char *monkey_command(const pl_session *session, pl_arena *arena, pl_random *random) {
    const pl_verb *verbs = session->game->kit->verbs;
    int count = 0;
    while (verbs[count].name) count++;
    const pl_verb *verb = &verbs[pl_random_below(random, count)];
    pl_buf line = {.arena = arena};
    pl_buf_text(&line, verb->name);
    for (const char *word = verb->usage; word && *word; word += strspn(word, " ")) {
        if (*word == '[' && pl_random_chance(random, 0.4)) break;
        word += *word == '[';
        int size = (int)strcspn(word, " |]"), choice = pl_random_below(random, 3);
        if (*word >= 'a' && *word <= 'z') {
            pl_buf_format(&line, " %.*s", size, word);
        } else if (choice == 0) {
            pl_buf_format(&line, " %d", pl_random_below(random, 9));
        } else {
            pl_buf_format(&line, " %s",
                          choice == 1 && size <= 7 ? ANY(random, extremes)
                                                   : any_word(session->game, arena, random));
        }
        word += strcspn(word, " ");
    }
    return line.data;
}

pl_bytes monkey_damage(pl_arena *arena, pl_bytes json, pl_random *random) {
    static const char *const oddities[] = {"null", "true", "\"\"",   "\"?\"", "[]",
                                           "{}",   "[[]]", "[null]", "[{}]",  "0"};
    const pl_json *root = pl_json_parse(arena, json);
    if (!root) return json;
    nodes all = {0};
    gather_nodes(arena, root, &all);
    const pl_json *victim = any_node(&all, random), *other = any_node(&all, random);
    for (int tries = 0; tries < 30 && other->type != victim->type; tries++)
        other = any_node(&all, random);
    const pl_source *source = root->span.source;
    int choice = pl_random_below(random, 8);
    pl_buf out = {.arena = arena};
    pl_buf_add(&out, source->text, victim->span.start);
    if (choice == 0) {
        pl_buf_text(&out, ANY(random, oddities));
    } else if (victim->type == PL_JSON_NUMBER && choice < 7) {
        pl_buf_text(&out, ANY(random, extremes));
    } else {
        pl_buf_add(&out, source->text + other->span.start, other->span.end - other->span.start);
    }
    pl_buf_add(&out, source->text + victim->span.end, source->size - victim->span.end);
    return pl_buf_bytes(&out);
}
