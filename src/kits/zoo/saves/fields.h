// The state's plain numbers, listed once for both saving and restoring.
#pragma once

#include "engine/restore.h"
#include "kits/zoo/rules/rules.h"

typedef enum { ZOO_FLAG, ZOO_WHOLE, ZOO_REAL, ZOO_WAY, ZOO_POINT, ZOO_CELL } zoo_field_type;

// A table of them ends with one that has no key. What is zero is left out of a save.
typedef struct {
    const char *key;
    zoo_field_type type;
    size_t offset;
    double low, high;
} zoo_field;

extern const zoo_field zoo_state_fields[], zoo_keeper_fields[], zoo_gun_fields[],
    zoo_record_fields[], zoo_goo_fields[], zoo_visitor_fields[], zoo_critter_fields[],
    zoo_pod_fields[], zoo_hazard_fields[], zoo_portal_fields[];
extern const char *const zoo_gene_names[], *const zoo_hazard_names[];

const char *zoo_gene_name(int gene);
void zoo_write_fields(pl_writer *out, const zoo_field *fields, const void *from);
void zoo_write_cell(pl_writer *out, const char *key, zoo_cell cell);
void zoo_write_set(pl_writer *out, const char *key, zoo_things things, zoo_set set);
// Points and cells are kept inside the world.
void zoo_read_fields(pl_restore *restore, const zoo_world *world, const pl_json *object,
                     const zoo_field *fields, void *into);
