// The state as `run` prints it.
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/state.h"
#include "kits/zoo/rules/visitors.h"
#include "kits/zoo/rules/wrangling.h"

static void write_place(pl_writer *out, zoo_vec at) {
    pl_write_rounded(out, "x", at.x);
    pl_write_rounded(out, "y", at.y);
    pl_write_rounded(out, "z", at.z);
}

static void write_cell(pl_writer *out, zoo_cell cell) {
    write_place(out, (zoo_vec){cell.x, cell.y, cell.z});
}

static void write_triple(pl_writer *out, const char *key, zoo_cell cell) {
    pl_begin_array(out, key);
    pl_write_int(out, NULL, cell.x);
    pl_write_int(out, NULL, cell.y);
    pl_write_int(out, NULL, cell.z);
    pl_end_array(out);
}

static const char *goo_state(const zoo_state *zoo, const zoo_goo *goo) {
    if (goo->where != ZOO_LOOSE) return goo->where == ZOO_IN_POD ? "podded" : "carried";
    if (goo->engulfing) return "engulfing";
    if (zoo->gun.goo == goo->id) return "held";
    return goo->pen.closed ? "penned" : goo->kept ? "loose" : "wild";
}

static void describe_goo(const zoo_state *zoo, const zoo_goo *goo, pl_writer *out) {
    pl_begin_object(out, NULL);
    pl_write_int(out, "id", goo->id);
    pl_write_text(out, "kind", zoo_kind(zoo, goo)->id);
    pl_write_text(out, "colour", zoo_colour_code(zoo_kind(zoo, goo)->colour));
    pl_write_text(out, "state", goo_state(zoo, goo));
    pl_write_text(out, "doing", zoo_doing_names[goo->doing]);
    write_place(out, goo->body.at);
    if (goo->stuck_to) pl_write_int(out, "pack", goo->stuck_to);
    if (goo->mate) pl_write_int(out, "mate", goo->mate);
    pl_write_rounded(out, "health", goo->health);
    if (goo->kept) {
        pl_write_bool(out, "onShow", goo->on_show);
        pl_write_rounded(out, "fed", goo->fed);
        pl_write_rounded(out, "happiness", goo->happiness);
        pl_write_rounded(out, "worth", zoo_worth(zoo, goo));
        pl_begin_object(out, "genes");
        for (int i = 0; i < ZOO_GENES; i++) {
            if (goo->genes[i] != 0) pl_write_rounded(out, zoo_gene_names[i], goo->genes[i]);
        }
        pl_end_object(out);
    }
    zoo_cell gap;
    if (goo->kept && goo->where == ZOO_LOOSE && !goo->pen.closed &&
        zoo_find_gap(&zoo->world, zoo_cell_of(goo->body.at), goo->kind, &gap)) {
        write_triple(out, "gap", gap);
    }
    pl_end_object(out);
}

static void describe_player(const zoo_state *zoo, pl_writer *out) {
    const zoo_player *player = &zoo->player;
    const zoo_gun *gun = &zoo->gun;
    pl_begin_object(out, "player");
    write_place(out, player->body.at);
    pl_write_rounded(out, "yaw", player->yaw);
    pl_write_rounded(out, "pitch", player->pitch);
    pl_write_rounded(out, "health", player->health);
    pl_write_bool(out, "braced", player->braced);
    pl_write_bool(out, "down", player->down);
    pl_write_bool(out, "slimed", player->slimed);
    pl_write_int(out, "emptyPods", zoo_empty_pods(zoo));
    pl_write_int(out, "carried", zoo_carried(zoo));
    pl_end_object(out);
    pl_begin_object(out, "gun");
    pl_write_int(out, "frequency", gun->frequency);
    pl_write_bool(out, "firing", gun->firing);
    pl_write_rounded(out, "tank", gun->tank);
    pl_write_rounded(out, "heat", gun->heat);
    pl_write_bool(out, "overheated", gun->overheated);
    pl_write_int(out, "holding", gun->goo);
    pl_write_rounded(out, "tension", gun->tension);
    pl_write_text(out, "fight", gun->goo ? zoo_phase_names[gun->phase] : NULL);
    pl_end_object(out);
}

static void describe_visitors(const zoo_state *zoo, pl_writer *out) {
    pl_begin_array(out, "visitors");
    for (int i = 0; i < zoo->visitors.count; i++) {
        const zoo_visitor *visitor = &zoo->visitors.items[i];
        pl_begin_object(out, NULL);
        pl_write_int(out, "id", visitor->id);
        pl_write_text(out, "kind", zoo->content->visitors.items[visitor->kind].id);
        pl_write_text(out, "state", zoo_errand_names[visitor->errand]);
        write_place(out, visitor->at);
        pl_write_int(out, "seen", visitor->seen_count);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void describe_buildings(const zoo_state *zoo, pl_writer *out) {
    pl_begin_array(out, "portals");
    for (int i = 0; i < zoo->portals.count; i++) {
        const zoo_portal *portal = &zoo->portals.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "kind", portal->role == ZOO_EXIT ? "exit" : "entrance");
        write_cell(out, portal->corner);
        pl_write_bool(out, "on", portal->on);
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_begin_array(out, "fixtures");
    for (int i = 0; i < zoo->fixtures.count; i++) {
        const zoo_fixture *fixture = &zoo->fixtures.items[i];
        if (fixture->role < ZOO_VISIT) continue;
        pl_begin_object(out, NULL);
        pl_write_text(out, "block", zoo->content->blocks.items[fixture->block].id);
        write_cell(out, fixture->cell);
        pl_write_bool(out, "working", fixture->working || fixture->role != ZOO_VISIT);
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_begin_array(out, "pods");
    for (int i = 0; i < zoo->pods.count; i++) {
        const zoo_pod *pod = &zoo->pods.items[i];
        pl_begin_object(out, NULL);
        write_cell(out, pod->cell);
        pl_write_text(out, "state", pod->goo ? "full" : pod->open ? "open" : "closed");
        pl_end_object(out);
    }
    pl_end_array(out);
}

// Achievements are listed in the order of their files.
static void describe_rewards(const zoo_state *zoo, pl_writer *out) {
    const zoo_content *content = zoo->content;
    const pl_story *story = &content->story;
    pl_begin_array(out, "gear");
    for (int i = 0; i < content->gear.count; i++) {
        if (ZOO_HAS(zoo->gear, i)) pl_write_text(out, NULL, content->gear.items[i].id);
    }
    pl_end_array(out);
    pl_begin_array(out, "achievements");
    for (int i = 0; i < story->achievements.count; i++) {
        if (zoo->story.achieved[i]) pl_write_text(out, NULL, story->achievements.items[i].id);
    }
    pl_end_array(out);
    pl_write_text(out, "event",
                  zoo->story.waiting < 0 ? NULL : story->events.items[zoo->story.waiting].id);
}

void zoo_describe(const void *state, pl_writer *out) {
    const zoo_state *zoo = state;
    const zoo_content *content = zoo->content;
    pl_write_rounded(out, "seconds", zoo->tick * ZOO_DT);
    for (int i = 0; i < ZOO_KEPT; i++) {
        pl_write_int(out, i == ZOO_VISITORS ? "paidVisits" : zoo_count_names[i],
                     zoo_count_of(zoo, i));
    }
    pl_write_int(out, "lawsuits", zoo->records.lawsuits);
    pl_write_int(out, "escapes", zoo->records.escapes);
    pl_write_int(out, "knockdowns", zoo->records.knockdowns);
    pl_write_int(out, "knockouts", zoo->records.knockouts);
    pl_write_int(out, "snaps", zoo->records.snaps);
    pl_write_int(out, "ticket", zoo_ticket(zoo));
    pl_write_rounded(out, "visitorsPerMinute", zoo_visitors_a_minute(zoo));
    const zoo_goo_kind *bred = zoo->last_bred < 0 ? NULL : &content->goos.items[zoo->last_bred];
    pl_write_text(out, "lastBred",
                  !bred          ? NULL
                  : bred->colour ? zoo_colour_code(bred->colour)
                                 : bred->id);
    write_triple(out, "base", zoo->world.base);
    describe_player(zoo, out);
    pl_begin_object(out, "foods");
    for (int i = 0; i < content->foods.count; i++) {
        pl_write_int(out, content->foods.items[i].id, zoo->foods[i]);
    }
    pl_end_object(out);
    describe_rewards(zoo, out);
    pl_begin_object(out, "ledger");
    for (int i = 0; i < ZOO_ACCOUNTS; i++)
        pl_write_int(out, zoo_account_names[i], zoo->accounts[i]);
    pl_end_object(out);
    pl_write_int(out, "scorches", zoo->hazards[ZOO_SCORCH].count);
    pl_write_int(out, "fires", zoo->hazards[ZOO_FIRE].count);
    pl_write_int(out, "acid", zoo->hazards[ZOO_ACID].count);
    pl_write_int(out, "critters", zoo->critters.count);
    describe_buildings(zoo, out);
    describe_visitors(zoo, out);
    pl_begin_array(out, "goos");
    for (int i = 0; i < zoo->goos.count; i++) describe_goo(zoo, &zoo->goos.items[i], out);
    pl_end_array(out);
}
