// The room that the hero stands in.
#include "engine/stage.h"
#include "kits/estate/screens/parts.h"

#include <math.h>
#include <string.h>

// In CSS pixels. All but the finger follow places.css.
enum { FINGER = 45, MARGINS = 24, WIDEST = 1280, NOTES = 302, BARS = 200, LOWEST = 220 };
enum { MAX_PARTED = 16, PARTING_ROUNDS = 8 };

static const char *room_name(const estate_screen *s, int section) {
    const estate_section *it =
        &s->state->holdings[s->state->home].building->sections.items[section];
    const char *key = it->key.name;
    if (!pl_text_empty(it->value.room.name)) return it->value.room.name;
    if (pl_text_is(key, "mc_bedroom")) return PL_SAY(s->words, SAY_ROOM_BEDROOM);
    if (pl_text_is(key, "entry")) return PL_SAY(s->words, SAY_ROOM_ENTRY);
    return pl_capitalised(
        s->arena,
        pl_thing_name(s->arena, NULL, key + (pl_text_starts(key, "mc_") && key[3] ? 3 : 0)));
}

static const char *link_name(const estate_screen *s, const estate_object *object) {
    switch (object->use) {
    case ESTATE_REPORT: return PL_SAY(s->words, SAY_HOME_REPORT);
    case ESTATE_GAZETTE: return PL_SAY(s->words, SAY_NAV_GAZETTE);
    case ESTATE_EXIT: return PL_SAY(s->words, SAY_HOME_EXIT);
    case ESTATE_DOOR: return room_name(s, object->leads_to);
    case ESTATE_SCENERY: break;
    }
    return object->tooltip;
}

// The number is the object's place among those shown. A name makes for a clearer replay.
static const char *walk_command(const estate_screen *s, const estate_object *object, int number) {
    if (!object->json)
        return object->use == ESTATE_EXIT     ? "@go city"
               : object->use == ESTATE_REPORT ? "@read report"
                                              : "@read gazette";
    const char *word = pl_text_empty(object->name) ? object->location : object->name;
    if (strpbrk(word, "\"\r\n") || estate_find_object(s->state, word) != object)
        return pl_format(s->arena, "walk %d", number);
    return pl_format(s->arena, "walk %s", pl_command_quote(s->arena, word));
}

// The size of a fingertip in the room's own units, or 0 where there is no page.
static float finger_in(const estate_screen *s, const estate_room *room) {
    const pl_screen *screen = &s->ui->screen;
    if (screen->width <= MARGINS) return 0;
    int width = PL_MIN(screen->width - MARGINS, WIDEST) -
                (screen->width > ESTATE_NARROW_PIXELS ? NOTES : 0);
    int height = PL_MAX(LOWEST, screen->height - BARS);
    return FINGER * PL_MAX(room->width / (float)width, room->height / (float)height);
}

static void add_hit(const estate_screen *s, pl_stage *stage, const estate_object *object,
                    int number, float finger) {
    bool is_link = object->use != ESTATE_SCENERY;
    if (!is_link && pl_text_empty(object->tooltip)) return;
    const char *command = is_link ? walk_command(s, object, number) : NULL;
    const char *name = link_name(s, object);
    // Only the part that is inside the picture can be pointed at.
    float left = PL_CLAMP(object->x, 0, stage->width);
    float top = PL_CLAMP(object->y, 0, stage->height);
    float width = PL_CLAMP(object->x + object->width, 0, stage->width) - left;
    float height = PL_CLAMP(object->y + object->height, 0, stage->height) - top;
    if (width <= 0 || height <= 0) return;
    pl_stage_hit(stage,
                 &(pl_hit){.key = is_link ? command : pl_format(s->arena, "object %d", number),
                           .x = left + width / 2,
                           .y = top + height / 2,
                           .width = PL_MAX(width, is_link ? finger : 0),
                           .height = PL_MAX(height, is_link ? finger : 0),
                           .label = name,
                           .tooltip = pl_text_empty(object->tooltip) ? name : object->tooltip,
                           .command = command,
                           .disabled = is_link ? NULL : object->tooltip});
}

// Links that have grown to a finger's size move aside for each other, and stay in the room.
static void part_hits(pl_stage *stage, float finger) {
    for (int i = 0; i < PL_MIN(stage->hits.count, MAX_PARTED); i++) {
        pl_hit *a = &stage->hits.items[i];
        for (int j = 0; j < PL_MIN(stage->hits.count, MAX_PARTED); j++) {
            pl_hit *b = &stage->hits.items[j];
            float overlap = (a->width + b->width) / 2 - (b->x - a->x);
            bool is_level = fabsf(a->y - b->y) < (a->height + b->height) / 2;
            bool has_grown = a->width == finger || b->width == finger;
            if (!a->command || !b->command || a->x >= b->x || overlap <= 0 || !is_level ||
                !has_grown)
                continue;
            a->x -= PL_MIN(overlap, finger) / 2;
            b->x += PL_MIN(overlap, finger) / 2;
        }
    }
    for (int i = 0; i < stage->hits.count; i++) {
        pl_hit *hit = &stage->hits.items[i];
        hit->x = PL_MAX(hit->width / 2, PL_MIN(hit->x, stage->width - hit->width / 2));
        hit->y = PL_MAX(hit->height / 2, PL_MIN(hit->y, stage->height - hit->height / 2));
    }
}

static pl_stage *stage_for(const estate_screen *s, const estate_room *room,
                           const estate_object **objects, int count) {
    pl_stage *stage = pl_stage_new(s->arena, room->width, room->height);
    if (room->view)
        PL_DRAW(stage, PL_IMAGE, .picture = room->view, .cover = true, .x = room->width / 2,
                .y = room->height * room->view_depth / 2, .width = room->width,
                .height = room->height * room->view_depth);
    PL_DRAW(stage, PL_IMAGE, .picture = room->picture, .cover = true, .x = room->width / 2,
            .y = room->height / 2, .width = room->width, .height = room->height);
    float scale = room->width / s->content->lodging.width;
    if (room->desk)
        PL_DRAW(stage, PL_IMAGE, .picture = room->desk, .x = 855 * scale, .y = 505 * scale,
                .width = 230 * scale, .height = 190 * scale);
    float finger = finger_in(s, room);
    for (int i = 0; i < count; i++) {
        const estate_object *object = objects[i];
        PL_DRAW(stage, PL_IMAGE, .picture = object->picture, .x = object->x + object->width / 2,
                .y = object->y + object->height / 2, .width = object->width,
                .height = object->height);
        add_hit(s, stage, object, i + 1, finger);
    }
    for (int round = 0; round < PARTING_ROUNDS; round++) part_hits(stage, finger);
    return stage;
}

static const char *title_of(const estate_screen *s) {
    const estate_state *state = s->state;
    if (state->home < 0) return PL_SAY(s->words, SAY_ROOM_RENTED);
    const char *home = state->holdings[state->home].building->name;
    return state->section < 0 ? home
                              : pl_format(s->arena, "%s · %s", home, room_name(s, state->section));
}

void estate_show_room(const estate_screen *s) {
    const estate_state *state = s->state;
    const estate_room *own = estate_room_now(state);
    const estate_room *room = own ? own : &s->content->lodging;
    const estate_object **shown = PL_NEW(s->arena, const estate_object *, room->objects.count);
    int count = 0;
    for (int i = 0; i < room->objects.count; i++)
        if (!own || estate_object_shows(&state->holdings[state->home], &room->objects.items[i]))
            shown[count++] = &room->objects.items[i];
    const char *title = title_of(s);
    PL_BEGIN(s->ui, PL_PANEL, .key = pl_format(s->arena, "room %d %d", state->section, state->day),
             .style = "room");
    PL_ADD(s->ui, PL_STAGE, .key = "stage", .stage = stage_for(s, room, shown, count),
           .label = title);
    pl_ui_end(s->ui);

    pl_ui_panel(s->ui, "row ways");
    PL_ADD(s->ui, PL_LABEL, .key = "room-name", .style = "grow", .level = 2, .text = title,
           .detail = pl_text_empty(room->desc) ? NULL : room->desc, .live = true);
    for (int i = 0; i < count; i++) {
        estate_use use = shown[i]->use;
        if (use != ESTATE_DOOR && use != ESTATE_EXIT) continue;
        PL_ADD(s->ui, PL_BUTTON, .style = "small", .text = link_name(s, shown[i]),
               .picture =
                   use == ESTATE_EXIT ? s->icons[ESTATE_ICON_CITY] : s->icons[ESTATE_ICON_DOOR],
               .command = walk_command(s, shown[i], i + 1));
    }
    pl_ui_end(s->ui);
}
