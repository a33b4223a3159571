#include "kits/zoo/saves/fields.h"

const char *const zoo_gene_names[] = {"size", "speed", "strength", "charm", NULL};
const char *const zoo_hazard_names[] = {"scorches", "fires", "acid", NULL};

const char *zoo_gene_name(int gene) {
    return gene < ZOO_FIRST_TRAIT ? zoo_gene_names[gene] : zoo_trait_names[gene - ZOO_FIRST_TRAIT];
}

#define MANY (1 << 30)
#define FIELD(key, type, member, ...)                                                              \
    { key, type, offsetof(OWNER, member), __VA_ARGS__ }
#define FLAG(key, member) FIELD(key, ZOO_FLAG, member, 0, 1)
#define COUNT(key, member) FIELD(key, ZOO_WHOLE, member, 0, MANY)
#define SHARE(key, member) FIELD(key, ZOO_REAL, member, 0, 1)
#define POINT(key, member) FIELD(key, ZOO_POINT, member, 0, 0)
#define WAY(key, member) FIELD(key, ZOO_WAY, member, -1000, 1000)
#define CELL(key, member) FIELD(key, ZOO_CELL, member, 0, 0)
#define BODY                                                                                       \
    POINT("at", body.at), FIELD("rise", ZOO_REAL, body.rise, -50, 50),                             \
        FLAG("grounded", body.grounded), FLAG("climbing", body.climbing)

#define OWNER zoo_state
const zoo_field zoo_state_fields[] = {COUNT("tick", tick),
                                      COUNT("ended", ended),
                                      FIELD("status", ZOO_WHOLE, status, 0, PL_LOST),
                                      FLAG("sandboxed", sandboxed),
                                      COUNT("nextId", next_id),
                                      FIELD("ticket", ZOO_WHOLE, ticket, -1, MANY),
                                      SHARE("arriving", arriving),
                                      {0}};
#undef OWNER

#define OWNER zoo_keeper
const zoo_field zoo_keeper_fields[] = {BODY,
                                       FIELD("yaw", ZOO_REAL, yaw, 0, 360),
                                       FIELD("pitch", ZOO_REAL, pitch, -90, 90),
                                       FIELD("forward", ZOO_REAL, forward, -1, 1),
                                       FIELD("right", ZOO_REAL, right, -1, 1),
                                       FLAG("braced", braced),
                                       FLAG("trigger", trigger),
                                       FIELD("health", ZOO_REAL, health, 0, 100),
                                       FIELD("down", ZOO_WHOLE, down, 0, 300),
                                       FIELD("slimed", ZOO_WHOLE, slimed, 0, 3000),
                                       COUNT("unbraced", unbraced),
                                       WAY("shove", shove),
                                       {0}};
#undef OWNER

#define OWNER zoo_gun
const zoo_field zoo_gun_fields[] = {FIELD("frequency", ZOO_WHOLE, frequency, 1, 999),
                                    FIELD("tank", ZOO_REAL, tank, 0, 999),
                                    SHARE("heat", heat),
                                    FLAG("overheated", overheated),
                                    FLAG("firing", firing),
                                    FIELD("recoil", ZOO_WHOLE, recoil, 0, 300),
                                    WAY("end", end),
                                    COUNT("glancing", glancing),
                                    COUNT("goo", goo),
                                    WAY("lure", lure),
                                    WAY("dash", dash),
                                    SHARE("tension", tension),
                                    SHARE("stamina", stamina),
                                    FIELD("prising", ZOO_REAL, prising, 0, 2),
                                    FIELD("phase", ZOO_WHOLE, phase, 0, ZOO_SURGING),
                                    COUNT("phaseLeft", phase_left),
                                    COUNT("surges", surges),
                                    {0}};
#undef OWNER

#define OWNER zoo_records
const zoo_field zoo_record_fields[] = {COUNT("captured", captured),
                                       COUNT("bred", bred),
                                       COUNT("arrivals", arrivals),
                                       COUNT("paying", visitors),
                                       COUNT("rescued", rescued),
                                       COUNT("escapes", escapes),
                                       COUNT("lawsuits", lawsuits),
                                       COUNT("knockdowns", knockdowns),
                                       COUNT("knockouts", knockouts),
                                       COUNT("snaps", snaps),
                                       {0}};
#undef OWNER

#define OWNER zoo_goo
const zoo_field zoo_goo_fields[] = {COUNT("id", id),
                                    FIELD("where", ZOO_WHOLE, where, 0, ZOO_CARRIED),
                                    FLAG("kept", kept),
                                    BODY,
                                    POINT("home", home),
                                    WAY("goal", goal),
                                    WAY("heading", heading),
                                    FIELD("doing", ZOO_WHOLE, doing, 0, ZOO_DOINGS - 1),
                                    COUNT("doingLeft", doing_left),
                                    COUNT("cooldown", cooldown),
                                    COUNT("stuckTo", stuck_to),
                                    COUNT("prey", prey),
                                    FLAG("engulfing", engulfing),
                                    SHARE("fed", fed),
                                    SHARE("happiness", happiness),
                                    SHARE("health", health),
                                    COUNT("mate", mate),
                                    COUNT("breedLeft", breed_left),
                                    FLAG("onShow", on_show),
                                    {0}};
#undef OWNER

#define OWNER zoo_visitor
const zoo_field zoo_visitor_fields[] = {COUNT("id", id),
                                        FIELD("errand", ZOO_WHOLE, errand, 0, ZOO_ENGULFED),
                                        CELL("cell", cell),
                                        CELL("from", from),
                                        SHARE("stride", stride),
                                        CELL("target", target),
                                        COUNT("wait", wait),
                                        COUNT("age", age),
                                        COUNT("misses", misses),
                                        COUNT("bladder", bladder),
                                        COUNT("appetite", appetite),
                                        COUNT("energy", energy),
                                        POINT("at", at),
                                        {0}};
#undef OWNER

#define OWNER zoo_critter
const zoo_field zoo_critter_fields[] = {
    COUNT("id", id), BODY, WAY("heading", heading), COUNT("moving", moving), {0}};
#undef OWNER

#define OWNER zoo_pod
const zoo_field zoo_pod_fields[] = {
    CELL("cell", cell), FLAG("open", open), COUNT("goo", goo), COUNT("drawn", drawn), {0}};
#undef OWNER

#define OWNER zoo_hazard
const zoo_field zoo_hazard_fields[] = {CELL("cell", cell),
                                       FIELD("left", ZOO_WHOLE, left, 1, 3000),
                                       FIELD("harm", ZOO_REAL, harm, 0, 2000),
                                       {0}};
#undef OWNER

#define OWNER zoo_portal
const zoo_field zoo_portal_fields[] = {
    CELL("corner", corner), FLAG("alongX", along_x), FLAG("on", on), {0}};
#undef OWNER

static void write_triple(pl_writer *out, const char *key, zoo_vec triple) {
    pl_begin_array(out, key);
    // Adding zero turns a negative zero, which would not read back, into a plain one.
    pl_write_number(out, NULL, triple.x + 0.0);
    pl_write_number(out, NULL, triple.y + 0.0);
    pl_write_number(out, NULL, triple.z + 0.0);
    pl_end_array(out);
}

void zoo_write_cell(pl_writer *out, const char *key, zoo_cell cell) {
    write_triple(out, key, (zoo_vec){cell.x, cell.y, cell.z});
}

void zoo_write_set(pl_writer *out, const char *key, zoo_things things, zoo_set set) {
    pl_begin_array(out, key);
    for (int i = 0; i < things.count; i++) {
        if (ZOO_HAS(set, i)) pl_write_text(out, NULL, zoo_thing_at(things, i)->id);
    }
    pl_end_array(out);
}

void zoo_write_fields(pl_writer *out, const zoo_field *fields, const void *from) {
    for (const zoo_field *field = fields; field->key; field++) {
        const void *value = (const char *)from + field->offset;
        switch (field->type) {
        case ZOO_FLAG:
            if (*(const bool *)value) pl_write_bool(out, field->key, true);
            break;
        case ZOO_WHOLE:
            if (*(const int *)value) pl_write_int(out, field->key, *(const int *)value);
            break;
        case ZOO_REAL:
            if (*(const double *)value != 0)
                pl_write_number(out, field->key, *(const double *)value);
            break;
        case ZOO_CELL: zoo_write_cell(out, field->key, *(const zoo_cell *)value); break;
        default: write_triple(out, field->key, *(const zoo_vec *)value);
        }
    }
}

static zoo_vec read_triple(pl_restore *restore, const pl_json *list, double low, zoo_vec high) {
    double x = pl_restore_number(restore, pl_json_item(list, 0), NULL, low, high.x, 0);
    double y = pl_restore_number(restore, pl_json_item(list, 1), NULL, low, high.y, 0);
    return (zoo_vec){x, y, pl_restore_number(restore, pl_json_item(list, 2), NULL, low, high.z, 0)};
}

void zoo_read_fields(pl_restore *restore, const zoo_world *world, const pl_json *object,
                     const zoo_field *fields, void *into) {
    const pl_voxels *land = &world->voxels;
    for (const zoo_field *field = fields; field->key; field++) {
        void *value = (char *)into + field->offset;
        const char *key = field->key;
        double low = field->low, high = field->high, absent = PL_MAX(low, 0);
        const pl_json *list =
            field->type >= ZOO_WAY ? pl_restore_array(restore, object, key) : NULL;
        zoo_vec far = {land->width - 0.01, land->height + 16, land->depth - 0.01};
        switch (field->type) {
        case ZOO_FLAG: *(bool *)value = pl_restore_bool(restore, object, key, false); break;
        case ZOO_WHOLE:
            *(int *)value = (int)pl_restore_number(restore, object, key, low, high, absent);
            break;
        case ZOO_REAL:
            *(double *)value = pl_restore_number(restore, object, key, low, high, absent);
            break;
        case ZOO_WAY:
            *(zoo_vec *)value = read_triple(restore, list, low, (zoo_vec){high, high, high});
            break;
        case ZOO_POINT: *(zoo_vec *)value = read_triple(restore, list, 0, far); break;
        case ZOO_CELL:
            far.y = land->height;
            *(zoo_cell *)value = zoo_cell_of(read_triple(restore, list, 0, far));
        }
    }
}
