// How solids are shaded. Each batch defines the name of its shape, and HELD if it is.

export const VERTEX = `
attribute vec4 place, extent, colour, second, effects, face;
varying vec3 local, facing, away;
flat varying vec4 tint, marks, expression;
flat varying float glow;
mat2 turn(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}
vec3 oriented(vec3 p) {
  p.xy = turn(effects.x) * p.xy;
  p.yz = turn(extent.w) * p.yz;
  p.xz = turn(place.w) * p.xz;
  return p;
}
void main() {
  vec3 p = position;
  local = p * 2.0;
  #ifdef BLOB
    float beat = time * 6.0 + effects.w, wobble = effects.z;
    p.xz *= 1.0 - 0.13 * local.y + wobble * 0.07 * sin(beat + local.y * 3.0);
    p.y = max(p.y, -0.38 + p.y * 0.08) - 0.08;
    p.y += (p.y + 0.5) * wobble * 0.08 * sin(beat * 1.1 + 2.0 + local.x * 1.5);
    p.x += (p.y + 0.5) * wobble * 0.06 * sin(beat * 0.7);
  #endif
  facing = oriented(normal / extent.xyz);
  #ifdef HELD
    vec4 seen = vec4(place.xyz, 1.0);
    vec3 offset = oriented(p * extent.xyz);
  #else
    vec4 seen = viewMatrix * vec4(place.xyz, 1.0);
    vec3 offset = mat3(viewMatrix) * oriented(p * extent.xyz);
  #endif
  #ifdef GLOW
    offset = p * extent.xyz;
  #endif
  #ifdef PICTURE
    vec2 leaning = turn(effects.x) * (p.xy * extent.xy);
    #ifdef HELD
      offset = vec3(leaning, 0.0);
    #else
      offset = vec3(leaning.x, 0.0, 0.0) + viewMatrix[1].xyz * leaning.y;
    #endif
  #endif
  seen.xyz += offset;
  away = seen.xyz * mat3(viewMatrix);
  tint = colour;
  marks = second;
  expression = face;
  glow = effects.y;
  gl_Position = projectionMatrix * seen;
  #ifdef HELD
    gl_Position.z = (-0.99 - seen.z * 0.01) * gl_Position.w;
  #endif
}`;

const MARKS = `
float inside(float distance) {
  return 1.0 - smoothstep(-0.012, 0.012, distance);
}
float marked(vec3 p, int kind) {
  float around = atan(p.x, p.z);
  vec2 grid = vec2(around * 1.43, p.y * 2.2);
  grid.x += floor(grid.y) * 0.5;
  vec2 spot = abs(fract(grid) - 0.5);
  if (kind == 1) return inside((length(spot) - 0.12 - 0.14 * hash(floor(grid))) * 0.5);
  if (kind == 2) return inside(sin(around * 7.0) * 0.1 + 0.03) * step(-0.3, p.y);
  if (kind == 3) return inside((sqrt(spot.x) + sqrt(spot.y) - 0.6) * 0.3);
  if (kind == 4) return inside(sin(around * 2.0 + p.y * 7.0 + time) * 0.1 + 0.05);
  return kind == 5 ? inside(p.y + 0.4 + 0.05 * sin(around * 8.0)) : 0.0;
}`;

const FACE = `
// Paints the face over the colour, and gives how much of it is face.
float paintFace(inout vec3 colour, vec2 p) {
  const vec3 INK = vec3(0.12, 0.07, 0.17);
  float open = expression.x, smile = expression.y, frown = expression.z, gape = expression.w;
  vec2 eye = vec2(abs(p.x) - 0.36, p.y - 0.2);
  float lid = eye.y - 0.24 + abs(frown) * 0.13 - eye.x * frown * 0.6;
  float shape = max(length(eye / vec2(1.0, open * 1.15)) - 0.21, lid);
  float lashes = inside(max(abs(eye.y + 0.05 - eye.x * eye.x * 2.5) - 0.025, abs(eye.x) - 0.18));
  float eyes = open < 0.2 ? lashes : inside(shape - 0.03);
  float curve = p.y + 0.2 + smile * (0.09 - p.x * p.x * 1.7);
  float lips = inside(length(vec2(max(abs(p.x) - 0.23 + gape * 0.2, 0.0), curve)) - 0.028 - gape * 0.13);
  float blush = smoothstep(0.17, 0.05, length(vec2(abs(p.x) - 0.62, (p.y + 0.1) * 1.4)));
  colour = mix(colour, vec3(1.0, 0.45, 0.55), blush * max(smile, 0.0) * 0.6);
  colour = mix(colour, INK, max(eyes, lips));
  colour = mix(colour, vec3(1.0, 0.42, 0.52), lips * step(0.3, gape) * inside(curve + 0.03));
  if (open >= 0.2) {
    float pupil = inside(length(eye + vec2(0.03, 0.01)) - 0.125);
    float gleam = inside(length(vec2(p.x - sign(p.x) * 0.33, eye.y) - vec2(0.045)) - 0.04);
    colour = mix(colour, vec3(1.0), inside(shape) * max(1.0 - pupil, gleam));
  }
  return max(eyes, lips);
}`;

export const FRAGMENT = `
varying vec3 local, facing, away;
flat varying vec4 tint, marks, expression;
flat varying float glow;
uniform sampler2D picture;
#if defined(BLOB) || defined(BALL)
${MARKS}
#endif
#ifdef BLOB
${FACE}
#endif
void main() {
  vec3 normal = normalize(facing), colour = tint.rgb;
  float alpha = tint.a, distance = length(away);
  #if defined(BLOB)
    vec3 view = -away / distance;
    float rim = pow(1.0 - abs(dot(normal, view)), 2.0);
    float bare = local.z < 0.0 ? smoothstep(0.6, 0.85, length(local.xy * vec2(0.9, 1.3))) : 1.0;
    colour = mix(colour, marks.rgb, marked(local, int(marks.a)) * bare * 0.75);
    colour *= 0.78 + 0.26 * dot(normal, SUN) + glow * 0.5;
    colour += (tint.rgb * 0.5 + 0.22) * rim;
    float shine = smoothstep(0.965, 0.985, dot(normal, normalize(SUN + view)));
    float painted = local.z < 0.0 && expression.x > 0.0 ? paintFace(colour, local.xy) : 0.0;
    colour += shine * 0.55 * (1.0 - painted);
    alpha = max(alpha + rim * 0.3, max(painted, shine * 0.9));
  #elif defined(GLASS)
    vec3 edges = step(0.93, abs(local));
    alpha = edges.x + edges.y + edges.z > 1.5 ? min(alpha * 2.0 + 0.35, 1.0) : alpha;
  #elif defined(STAIN)
    alpha *= smoothstep(1.0, 0.55, length(local.xz));
  #elif defined(GLOW)
    float core = max(1.0 - length(local.xy), 0.0);
    colour = mix(colour, vec3(1.0), core * core * glow);
    alpha *= min(core * core * 2.2, 1.0);
  #elif defined(PICTURE)
    vec4 texel = texture(picture, local.xy * 0.5 + 0.5);
    if (texel.a < 0.5) discard;
    colour *= texel.rgb / texel.a * (1.0 + glow * 0.5);
  #else
    #ifdef BALL
      // A body lies along Z, so its stripes go round it, and thin out towards the belly.
      int kind = int(marks.a);
      if (kind == 2) colour = mix(colour, marks.rgb, 0.8 * inside(sin(local.z * 14.0) * 0.1 + 0.07 - local.y * 0.09));
      else if (kind > 0) colour = mix(colour, marks.rgb, 0.8 * marked(local, kind));
    #endif
    colour *= mix(0.76 + 0.3 * dot(normal, SUN), 1.15, glow);
  #endif
  gl_FragColor = vec4(fogged(colour, distance), alpha);
}`;
