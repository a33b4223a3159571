// The page's "@" lines: choosing tools and menus, and turning a click into a command.
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/screens/screens.h"

#include <string.h>

const char *zoo_open_menu(const pl_session *session) {
    const zoo_view *view = session->view.kit;
    const zoo_state *zoo = session->state;
    bool is_news = !view->ending_seen && !zoo->was_won_on_loading;
    if (zoo->status == PL_LOST || (zoo->status == PL_WON && (is_news || view->ending_wanted)))
        return "ending";
    if (view->begun && zoo->story.waiting < 0 && pl_view_is(&session->view, "menu", "event"))
        return NULL;
    return view->begun ? pl_view_get(&session->view, "menu", NULL) : "title";
}

static void report(pl_session *session, const char *refusal) {
    if (refusal) pl_event_toast(session->events, "bad", NULL, refusal);
}

static int number_in(const char *word) {
    int64_t number = 0;
    return word && pl_parse_int(word, &number) ? (int)PL_CLAMP(number, -INT32_MAX, INT32_MAX) : 0;
}

static void stop_firing(pl_session *session) {
    const zoo_state *zoo = session->state;
    if (zoo->player.trigger) pl_session_apply(session, "fire off");
}

static void take_tool(pl_session *session, int tool) {
    zoo_view *view = session->view.kit;
    stop_firing(session);
    view->tool = (tool % ZOO_TOOLS + ZOO_TOOLS) % ZOO_TOOLS;
    view->suitor = 0;
}

static void act(pl_session *session, pl_arena *arena, bool with_pod) {
    zoo_view *view = session->view.kit;
    zoo_pointing pointing;
    zoo_point(session->state, view, pl_words_of(session->game, arena), &pointing);
    const zoo_action *action = with_pod ? &pointing.pod : &pointing.use;
    if (action->refusal || !action->command) {
        report(session, action->refusal);
    } else if (pl_text_starts(action->command, "@suitor ")) {
        view->suitor = number_in(action->command + strlen("@suitor "));
    } else {
        const char *refusal = pl_session_apply(session, action->command);
        report(session, refusal);
        if (refusal) return;
        if (pl_text_starts(action->command, "pair ")) view->suitor = 0;
        if (pl_text_starts(action->command, "build ")) view->blocks[ZOO_TOOL_PEN] = 0;
    }
}

static void turn_dial(pl_session *session, pl_arena *arena, int step) {
    const zoo_state *zoo = session->state;
    const zoo_goo_kind *goos = zoo->content->goos.items;
    int kinds[ZOO_MAX_KINDS], count = zoo_dial(zoo, kinds), below = 0, above = 0;
    if (!count) return;
    for (int i = 0; i < count; i++) {
        below += goos[kinds[i]].frequency < zoo->gun.frequency;
        above += goos[kinds[i]].frequency > zoo->gun.frequency;
    }
    int next = step > 0 ? (count - above) % count : (below + count - 1) % count;
    report(session,
           pl_session_apply(session, pl_format(arena, "tune %d", goos[kinds[next]].frequency)));
}

// The next of whatever the tool in hand has several of.
static void cycle(pl_session *session, pl_arena *arena, int step) {
    const zoo_state *zoo = session->state;
    zoo_view *view = session->view.kit;
    const zoo_goo *chosen = zoo_chosen_goo(zoo, view);
    if (view->tool == ZOO_TOOL_GUN) turn_dial(session, arena, step);
    for (int i = 1; view->tool == ZOO_TOOL_PODS && chosen && i < zoo->goos.count; i++) {
        int index =
            ((int)(chosen - zoo->goos.items) + step * i + zoo->goos.count) % zoo->goos.count;
        if (zoo->goos.items[index].where != ZOO_CARRIED) continue;
        view->carried = zoo->goos.items[index].id;
        return;
    }
    if (view->tool < ZOO_TOOL_PEN) return;
    int count = zoo->content->blocks.count, now = PL_MAX(zoo_tool_block(zoo, view, view->tool), 0);
    for (int i = 1; i < count; i++) {
        int index = (now + step * i + count) % count;
        const zoo_block *block = &zoo->content->blocks.items[index];
        if (zoo_tool_for(block) != view->tool || !zoo_is_unlocked(zoo, block->unlocked_by))
            continue;
        view->blocks[view->tool] = index + 1;
        return;
    }
}

static void hold_block(pl_session *session, int index) {
    const zoo_state *zoo = session->state;
    zoo_view *view = session->view.kit;
    if (index < 0 || index >= zoo->content->blocks.count) return;
    take_tool(session, zoo_tool_for(&zoo->content->blocks.items[index]));
    view->blocks[view->tool] = index + 1;
    pl_view_set(&session->view, "menu", NULL);
}

// A save may have been made with keys held, which are not held now.
static void begin(pl_session *session) {
    const zoo_state *zoo = session->state;
    zoo_view *view = session->view.kit;
    view->begun = true;
    view->ending_seen = zoo->status != PL_PLAYING;
    view->ending_wanted = false;
    stop_firing(session);
    if (zoo->player.braced) pl_session_apply(session, "brace off");
    if (zoo->player.forward != 0 || zoo->player.right != 0) pl_session_apply(session, "move 0");
    pl_view_set(&session->view, "menu", NULL);
}

void zoo_input(pl_session *session, const pl_command *command) {
    zoo_view *view = session->view.kit;
    pl_arena arena = {0};
    int number = number_in(command->args[0]);
    const char *verb = pl_text_copy(&arena, command->verb);
    if (pl_text_is(verb, "begin")) begin(session);
    if (pl_text_is(verb, "use") || pl_text_is(verb, "pod")) act(session, &arena, verb[0] == 'p');
    if (pl_text_is(verb, "result")) view->ending_wanted = true;
    if (pl_text_is(verb, "unuse")) stop_firing(session);
    if (pl_text_is(verb, "jump")) pl_session_apply(session, "jump");
    if (pl_text_is(verb, "tool")) take_tool(session, number);
    if (pl_text_is(verb, "scroll")) take_tool(session, (int)view->tool + number % ZOO_TOOLS);
    if (pl_text_is(verb, "cycle")) cycle(session, &arena, number < 0 ? -1 : 1);
    if (pl_text_is(verb, "hold")) hold_block(session, number);
    if (pl_text_is(verb, "carry")) view->carried = number;
    if (pl_text_is(verb, "shape") && view->tool == ZOO_TOOL_PEN) {
        view->pen_size = (view->pen_size + 1) % PL_COUNT(zoo_pen_sizes);
    } else if (pl_text_is(verb, "shape") && view->tool > ZOO_TOOL_VISIT) {
        view->loose_gates = !view->loose_gates;
    }
    pl_arena_free(&arena);
}
