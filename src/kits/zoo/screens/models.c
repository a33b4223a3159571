// The models of fixtures, the base, pods and guns.
#include "kits/zoo/screens/models.h"

#define WOOD "#c8954c"
#define DARK_WOOD "#7a5230"
#define STEEL "#b4bccb"
#define MODEL(...) ((const zoo_piece[]){__VA_ARGS__, {0}})

const zoo_piece *const zoo_fixture_models[ZOO_ROLES] = {
    [ZOO_VISIT] = MODEL({PL_SOLID_BOX, {0, 0.04F, 0}, {0.96F, 0.08F, 0.96F}, "1"}),
    [ZOO_BENCH] = MODEL({PL_SOLID_BOX, {0, 0.38F, 0.1F}, {1, 0.08F, 0.45F}, "1"},
                        {PL_SOLID_BOX, {0, 0.68F, 0.33F}, {1, 0.3F, 0.06F}, "1"},
                        {PL_SOLID_BOX, {-0.4F, 0.2F, 0.12F}, {0.08F, 0.4F, 0.45F}, "2"},
                        {PL_SOLID_BOX, {0.4F, 0.2F, 0.12F}, {0.08F, 0.4F, 0.45F}, "2"},
                        {PL_SOLID_BOX, {0, 0.5F, 0.37F}, {0.7F, 0.3F, 0.04F}, "2"}),
    [ZOO_STALL] = MODEL({PL_SOLID_BOX, {0, 0.42F, 0.3F}, {1, 0.84F, 0.4F}, "1"},
                        {PL_SOLID_BOX, {0, 0.87F, 0.27F}, {1.08F, 0.06F, 0.52F}, "2"},
                        {PL_SOLID_TUBE, {0, 1.5F, 0.35F}, {0.06F, 1.3F, 0.06F}, "2"},
                        {PL_SOLID_CONE, {0, 2.35F, 0.2F}, {1.8F, 0.55F, 1.8F}, "1"},
                        {PL_SOLID_TUBE, {0, 2.04F, 0.2F}, {1.7F, 0.1F, 1.7F}, "2"},
                        {PL_SOLID_BALL, {-0.3F, 1, 0.25F}, {0.22F, 0.22F, 0.22F}, "#9be06a", 0.5F},
                        {PL_SOLID_BALL, {0.3F, 1, 0.25F}, {0.22F, 0.22F, 0.22F}, "#ffd23f", 0.5F}),
    [ZOO_TOILET] = MODEL({PL_SOLID_BOX, {0, 1, 0}, {0.96F, 2, 0.96F}, "1"},
                         {PL_SOLID_BOX, {0, 2.06F, 0}, {1.1F, 0.14F, 1.1F}, "2"},
                         {PL_SOLID_BOX, {0, 0.92F, -0.48F}, {0.68F, 1.7F, 0.04F}, "2"},
                         {PL_SOLID_BALL, {0, 1.45F, -0.5F}, {0.26F, 0.26F, 0.05F}, "1"},
                         {PL_SOLID_BALL, {0.24F, 0.9F, -0.52F}, {0.08F, 0.08F, 0.08F}, ZOO_METAL}),
    [ZOO_ORNAMENT] = MODEL({PL_SOLID_TUBE, {0, 0.12F, 0}, {0.9F, 0.24F, 0.9F}, "1"},
                           {PL_SOLID_TUBE, {0, 0.8F, 0}, {0.2F, 1.3F, 0.2F}, "1"},
                           {PL_SOLID_BALL, {0, 1.65F, 0}, {0.55F, 0.55F, 0.55F}, "2", 1},
                           {PL_SOLID_GLOW, {0, 1.65F, 0}, {1.6F, 1.6F, 1}, "2"}),
};

const zoo_piece *const zoo_base_models[] = {
    [ZOO_REACTOR] = MODEL({PL_SOLID_TUBE, {0, 0.12F, 0}, {1.9F, 0.24F, 1.9F}, ZOO_METAL},
                          {PL_SOLID_TUBE, {0, 1.2F, 0}, {1, 2, 1}, ZOO_PLASMA, 1},
                          {PL_SOLID_TUBE, {0, 0.45F, 0}, {1.25F, 0.45F, 1.25F}, ZOO_PALE},
                          {PL_SOLID_TUBE, {0, 1.35F, 0}, {1.12F, 0.12F, 1.12F}, "1"},
                          {PL_SOLID_BALL, {0, 2.2F, 0}, {1.3F, 0.9F, 1.3F}, ZOO_PALE},
                          {PL_SOLID_TUBE, {0, 3.8F, 0}, {0.08F, 2.8F, 0.08F}, ZOO_METAL},
                          {PL_SOLID_BOX, {0.5F, 4.75F, 0}, {0.95F, 0.6F, 0.03F}, "1", 0.4F},
                          {PL_SOLID_GLOW, {0, 5.3F, 0}, {1.2F, 1.2F, 1}, ZOO_PLASMA, 1}),
    [ZOO_HUT] =
        MODEL({PL_SOLID_BOX, {0, 0.9F, 0}, {2, 1.8F, 1.8F}, WOOD},
              {PL_SOLID_BOX, {0, 1.8F, 0}, {1.38F, 1.38F, 1.78F}, WOOD, .roll = 45},
              {PL_SOLID_BOX, {-0.6F, 2.26F, 0}, {1.85F, 0.12F, 2.1F}, "#8a3b2c", .roll = 45},
              {PL_SOLID_BOX, {0.6F, 2.26F, 0}, {1.85F, 0.12F, 2.1F}, "#8a3b2c", .roll = -45},
              {PL_SOLID_BOX, {-0.4F, 0.7F, -0.9F}, {0.66F, 1.4F, 0.06F}, DARK_WOOD},
              {PL_SOLID_BOX, {0.5F, 1.1F, -0.9F}, {0.5F, 0.5F, 0.06F}, "#ffe9a8", .glow = 0.7F},
              {PL_SOLID_TUBE, {0, 3.6F, 0}, {0.06F, 2.4F, 0.06F}, ZOO_METAL},
              {PL_SOLID_BOX, {0.42F, 4.5F, 0}, {0.8F, 0.5F, 0.03F}, "1", .glow = 0.4F}),
    [ZOO_TENT] = MODEL({PL_SOLID_TUBE, {0, 0.5F, 0}, {2.3F, 1, 2.3F}, "#efe3c2"},
                       {PL_SOLID_CONE, {0, 1.75F, 0}, {2.7F, 1.5F, 2.7F}, "#efe3c2"},
                       {PL_SOLID_TUBE, {0, 1, 0}, {2.8F, 0.16F, 2.8F}, "1"},
                       {PL_SOLID_BOX, {0, 0.47F, -1.12F}, {0.6F, 0.94F, 0.1F}, "#3a2c22"},
                       {PL_SOLID_TUBE, {0, 3.2F, 0}, {0.06F, 2.4F, 0.06F}, ZOO_METAL},
                       {PL_SOLID_BOX, {0.42F, 4.1F, 0}, {0.8F, 0.5F, 0.03F}, "1", .glow = 0.4F}),
    [ZOO_GARAGE] = MODEL({PL_SOLID_BOX, {0, 1, 0}, {2.4F, 2, 1.8F}, "#8d949e"},
                         {PL_SOLID_BOX, {0, 2.06F, 0}, {2.6F, 0.14F, 2}, ZOO_METAL},
                         {PL_SOLID_BOX, {0, 0.72F, -0.9F}, {1.8F, 1.44F, 0.06F}, "#c9cfd8"},
                         {PL_SOLID_BOX, {0, 0.36F, -0.92F}, {1.8F, 0.04F, 0.06F}, ZOO_METAL},
                         {PL_SOLID_BOX, {0, 0.72F, -0.92F}, {1.8F, 0.04F, 0.06F}, ZOO_METAL},
                         {PL_SOLID_BOX, {0, 1.08F, -0.92F}, {1.8F, 0.04F, 0.06F}, ZOO_METAL},
                         {PL_SOLID_BOX, {0, 1.72F, -0.92F}, {1.5F, 0.3F, 0.06F}, "1", .glow = 0.6F},
                         {PL_SOLID_TUBE, {-0.9F, 3, 0}, {0.06F, 2.4F, 0.06F}, ZOO_METAL},
                         {PL_SOLID_BOX, {-0.48F, 3.9F, 0}, {0.8F, 0.5F, 0.03F}, "1", .glow = 0.4F}),
};

const zoo_pod_model zoo_pod_models[] = {
    [ZOO_SAUCER] = {MODEL({PL_SOLID_TUBE, {0, 0.08F, 0}, {0.8F, 0.16F, 0.8F}, ZOO_METAL},
                          {PL_SOLID_TUBE, {0, 0.17F, 0}, {0.7F, 0.06F, 0.7F}, "#ffd23f"})},
    [ZOO_CRATE] = {MODEL({PL_SOLID_BOX, {0, 0.04F, 0}, {0.8F, 0.08F, 0.8F}, DARK_WOOD},
                         {PL_SOLID_BOX, {-0.37F, 0.38F, -0.37F}, {0.09F, 0.76F, 0.09F}, DARK_WOOD},
                         {PL_SOLID_BOX, {-0.37F, 0.38F, 0.37F}, {0.09F, 0.76F, 0.09F}, DARK_WOOD},
                         {PL_SOLID_BOX, {0.37F, 0.38F, -0.37F}, {0.09F, 0.76F, 0.09F}, DARK_WOOD},
                         {PL_SOLID_BOX, {0.37F, 0.38F, 0.37F}, {0.09F, 0.76F, 0.09F}, DARK_WOOD},
                         {PL_SOLID_BOX, {0, 0.19F, -0.39F}, {0.8F, 0.24F, 0.04F}, WOOD},
                         {PL_SOLID_BOX, {0, 0.7F, -0.39F}, {0.8F, 0.1F, 0.04F}, WOOD},
                         {PL_SOLID_BOX, {0, 0.32F, 0.39F}, {0.8F, 0.56F, 0.04F}, WOOD},
                         {PL_SOLID_BOX, {0, 0.7F, 0.39F}, {0.8F, 0.1F, 0.04F}, WOOD},
                         {PL_SOLID_BOX, {-0.39F, 0.3F, 0}, {0.04F, 0.48F, 0.8F}, WOOD},
                         {PL_SOLID_BOX, {-0.39F, 0.7F, 0}, {0.04F, 0.1F, 0.8F}, WOOD},
                         {PL_SOLID_BOX, {0.39F, 0.3F, 0}, {0.04F, 0.48F, 0.8F}, WOOD},
                         {PL_SOLID_BOX, {0.39F, 0.7F, 0}, {0.04F, 0.1F, 0.8F}, WOOD}),
                   MODEL(
                       {PL_SOLID_BOX, {0.58F, 0.38F, 0}, {0.05F, 0.84F, 0.84F}, WOOD, .roll = 22}),
                   MODEL({PL_SOLID_BOX, {0, 0.78F, 0}, {0.84F, 0.05F, 0.84F}, WOOD})},
    [ZOO_CAGE] = {MODEL({PL_SOLID_TUBE, {0, 0.05F, 0}, {0.86F, 0.1F, 0.86F}, ZOO_METAL},
                        {PL_SOLID_TUBE, {0.15F, 0.42F, 0.35F}, {0.035F, 0.72F, 0.035F}, STEEL},
                        {PL_SOLID_TUBE, {0.35F, 0.42F, 0.15F}, {0.035F, 0.72F, 0.035F}, STEEL},
                        {PL_SOLID_TUBE, {0.35F, 0.42F, -0.15F}, {0.035F, 0.72F, 0.035F}, STEEL},
                        {PL_SOLID_TUBE, {0.15F, 0.42F, -0.35F}, {0.035F, 0.72F, 0.035F}, STEEL},
                        {PL_SOLID_TUBE, {-0.15F, 0.42F, -0.35F}, {0.035F, 0.72F, 0.035F}, STEEL},
                        {PL_SOLID_TUBE, {-0.35F, 0.42F, -0.15F}, {0.035F, 0.72F, 0.035F}, STEEL},
                        {PL_SOLID_TUBE, {-0.35F, 0.42F, 0.15F}, {0.035F, 0.72F, 0.035F}, STEEL},
                        {PL_SOLID_TUBE, {-0.15F, 0.42F, 0.35F}, {0.035F, 0.72F, 0.035F}, STEEL}),
                  MODEL(
                      {PL_SOLID_BALL, {0.62F, 0.4F, 0}, {0.14F, 0.86F, 0.86F}, STEEL, .roll = 24}),
                  MODEL({PL_SOLID_BALL, {0, 0.79F, 0}, {0.86F, 0.24F, 0.86F}, STEEL},
                        {PL_SOLID_BALL, {0, 0.94F, 0}, {0.12F, 0.12F, 0.12F}, ZOO_METAL})},
    [ZOO_NET] =
        {MODEL({PL_SOLID_BALL, {0.45F, 0.06F, 0}, {0.13F, 0.13F, 0.13F}, ZOO_METAL},
               {PL_SOLID_BALL, {-0.45F, 0.06F, 0}, {0.13F, 0.13F, 0.13F}, ZOO_METAL},
               {PL_SOLID_BALL, {0, 0.06F, 0.45F}, {0.13F, 0.13F, 0.13F}, ZOO_METAL},
               {PL_SOLID_BALL, {0, 0.06F, -0.45F}, {0.13F, 0.13F, 0.13F}, ZOO_METAL}),
         MODEL({PL_SOLID_BOX, {-0.45F, 0.04F, 0}, {0.03F, 0.03F, 1.3F}, ZOO_ROPE},
               {PL_SOLID_BOX, {-0.15F, 0.04F, 0}, {0.03F, 0.03F, 1.3F}, ZOO_ROPE},
               {PL_SOLID_BOX, {0.15F, 0.04F, 0}, {0.03F, 0.03F, 1.3F}, ZOO_ROPE},
               {PL_SOLID_BOX, {0.45F, 0.04F, 0}, {0.03F, 0.03F, 1.3F}, ZOO_ROPE},
               {PL_SOLID_BOX, {0, 0.04F, -0.45F}, {1.3F, 0.03F, 0.03F}, ZOO_ROPE},
               {PL_SOLID_BOX, {0, 0.04F, -0.15F}, {1.3F, 0.03F, 0.03F}, ZOO_ROPE},
               {PL_SOLID_BOX, {0, 0.04F, 0.15F}, {1.3F, 0.03F, 0.03F}, ZOO_ROPE},
               {PL_SOLID_BOX, {0, 0.04F, 0.45F}, {1.3F, 0.03F, 0.03F}, ZOO_ROPE}),
         MODEL({PL_SOLID_CONE, {0, 0.48F, 0}, {0.95F, 0.9F, 0.95F}, ZOO_ROPE, .fade = 0.7F},
               {PL_SOLID_TUBE, {-0.22F, 0.47F, 0}, {0.035F, 0.98F, 0.035F}, ZOO_ROPE, .roll = -27},
               {PL_SOLID_TUBE, {0.22F, 0.47F, 0}, {0.035F, 0.98F, 0.035F}, ZOO_ROPE, .roll = 27},
               {PL_SOLID_TUBE, {0, 0.47F, -0.22F}, {0.035F, 0.98F, 0.035F}, ZOO_ROPE, .pitch = 27},
               {PL_SOLID_TUBE, {0, 0.47F, 0.22F}, {0.035F, 0.98F, 0.035F}, ZOO_ROPE, .pitch = -27},
               {PL_SOLID_BALL, {0, 0.92F, 0}, {0.14F, 0.14F, 0.14F}, ZOO_ROPE})},
    [ZOO_JAR] = {MODEL(
                     {PL_SOLID_TUBE, {0, 0.04F, 0}, {0.68F, 0.08F, 0.68F}, "#bfe6ee"},
                     {PL_SOLID_TUBE, {0, 0.44F, 0}, {0.7F, 0.76F, 0.7F}, "#d8f6ff", .fade = 0.7F}),
                 MODEL({PL_SOLID_TUBE, {0.62F, 0.05F, 0}, {0.6F, 0.1F, 0.6F}, "#d9a441"}),
                 MODEL({PL_SOLID_TUBE, {0, 0.86F, 0}, {0.64F, 0.12F, 0.64F}, "#d9a441"})},
};

// A gun is held at its middle. "1" is the theme's accent, and "2" the colour that it is tuned to.
const zoo_piece *const zoo_gun_models[] = {
    [ZOO_MAGNET] =
        MODEL({PL_SOLID_BOX, {0, 0, -0.02F}, {0.26F, 0.07F, 0.08F}, "#d8382e"},
              {PL_SOLID_BOX, {-0.095F, 0, -0.15F}, {0.07F, 0.07F, 0.2F}, "#d8382e"},
              {PL_SOLID_BOX, {0.095F, 0, -0.15F}, {0.07F, 0.07F, 0.2F}, "#d8382e"},
              {PL_SOLID_BOX, {-0.095F, 0, -0.3F}, {0.072F, 0.072F, 0.1F}, STEEL, .glow = 0.3F},
              {PL_SOLID_BOX, {0.095F, 0, -0.3F}, {0.072F, 0.072F, 0.1F}, STEEL, .glow = 0.3F},
              {PL_SOLID_TUBE, {0, -0.1F, 0.08F}, {0.055F, 0.26F, 0.055F}, ZOO_METAL, .pitch = -35},
              {PL_SOLID_BALL, {0, 0.04F, -0.02F}, {0.05F, 0.04F, 0.05F}, "2", .glow = 1}),
    [ZOO_VACUUM] = MODEL(
        {PL_SOLID_BALL, {0, 0, 0.06F}, {0.17F, 0.17F, 0.28F}, "1"},
        {PL_SOLID_TUBE, {0, 0, 0.06F}, {0.176F, 0.04F, 0.176F}, "2", .glow = 0.7F, .pitch = 90},
        {PL_SOLID_TUBE, {0, 0, -0.16F}, {0.06F, 0.24F, 0.06F}, STEEL, .pitch = 90},
        {PL_SOLID_CONE, {0, 0, -0.3F}, {0.19F, 0.18F, 0.19F}, STEEL, .pitch = 90},
        {PL_SOLID_BOX, {0, -0.14F, 0.11F}, {0.055F, 0.22F, 0.07F}, ZOO_METAL, .pitch = -15}),
    [ZOO_WAND] =
        MODEL({PL_SOLID_TUBE, {0, -0.1F, -0.12F}, {0.026F, 0.56F, 0.026F}, DARK_WOOD, .pitch = -68},
              {PL_SOLID_TUBE, {0, -0.18F, 0.08F}, {0.045F, 0.2F, 0.045F}, "1", .pitch = -68},
              {PL_SOLID_BALL, {0, 0, -0.38F}, {0.07F, 0.07F, 0.07F}, "2", .glow = 1},
              {PL_SOLID_GLOW, {0, 0, -0.38F}, {0.2F, 0.2F, 1}, "2"}),
};

void zoo_draw_model(pl_figure *figure, const zoo_piece *model, const char *first,
                    const char *second) {
    for (; model && model->colour; model++) {
        const char *colour = model->colour;
        if (*colour == '1')
            colour = first;
        else if (*colour == '2')
            colour = second;
        PL_PART(figure, model->shape, .at = model->at, .size = model->size, .colour = colour,
                .glow = model->glow, .fade = model->fade, .pitch = model->pitch,
                .roll = model->roll);
    }
}

const char *zoo_trim_colour(const zoo_screen *screen) {
    const pl_theme *theme = &screen->ui->game->info.theme;
    return theme->has_colours ? pl_rgb_text(screen->arena, theme->colours[PL_COLOUR_ACCENT])
                              : "#ff8a3d";
}
