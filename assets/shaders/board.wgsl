// Draws a board of any size in one quad. Each pixel looks its cell up in `cells`, and the cell's
// picture in `tileset`. Animations are functions of the time, so they cost the CPU nothing.
//
// No branch may depend on `look` alone: Mesa 22's software renderer would then compile the shader
// anew for every frame, and leak it.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Look {
    // The cells that look pressed: first column and row, last column and row.
    pressed: vec4<i32>,
    ripple_colour: vec4<f32>,
    // In physical pixels.
    corner: vec2<f32>,
    hovered: vec2<i32>,
    cell_size: f32,
    // In milliseconds.
    now: u32,
    // How far the winner's wave has crossed the board, from 0 to 1.
    cheer: f32,
    hidden: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> look: Look;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tileset: texture_2d_array<f32>;
// Red: the face, above it the chance, and then a bit that hides its figure.
// Green: when the cell's animation starts, or 0.
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var cells: texture_2d<u32>;

// The layers of `art::Face` and `art::Tileset`.
const COVERED = 0u;
const QUESTION = 1u;
const PRESSED = 2u;
const FLAG = 3u;
const MINE = 5u;
const OPEN = 7u;
const GLYPH = 16u;
const BELOW = 10u;
const ABOVE = 11u;

// The codes of `canvas::Chance`. Between the last two, a code is the percentage plus 2.
const SAFE = 1u;
const UNDER_ONE = 2u;
const OVER_NINETY_NINE = 102u;
const MINED = 103u;

const RIPPLE_MS = 220.0;
const BLAST_MS = 500.0;
const SMALLEST_FIGURES = 17.0;

// The art is drawn for the size at which cells come to rest, so it needs no filtering.
fn picture(layer: u32, uv: vec2<f32>) -> vec4<f32> {
    let side = vec2<f32>(textureDimensions(tileset));
    return textureLoad(tileset, vec2<i32>(clamp(uv * side, vec2(0.0), side - 1.0)), layer, 0);
}

fn chance_colour(chance: u32) -> vec3<f32> {
    if chance == SAFE {
        return vec3(0.10, 0.72, 0.45);
    }
    let risk = f32(chance - UNDER_ONE) / 100.0;
    // The usual chance of an untouched cell, about a fifth, is the calmest colour.
    let low = mix(vec3(0.42, 0.84, 0.62), vec3(0.72, 0.76, 0.80), saturate(risk / 0.2));
    let middle = mix(low, vec3(1.0, 0.66, 0.14), smoothstep(0.2, 0.45, risk));
    return mix(middle, vec3(0.95, 0.17, 0.15), saturate((risk - 0.45) / 0.55));
}

// How much ink the chance's figure puts at `uv`.
fn figure(chance: u32, uv: vec2<f32>) -> f32 {
    let percent = chance - UNDER_ONE;
    var glyphs = vec3(percent / 10u, percent % 10u, 0u);
    var count = 2;
    if chance == SAFE {
        glyphs.x = 0u;
        count = 1;
    } else if chance == UNDER_ONE {
        glyphs = vec3(BELOW, 1u, 0u);
    } else if chance >= OVER_NINETY_NINE {
        glyphs = select(vec3(ABOVE, 9u, 9u), vec3(1u, 0u, 0u), chance == MINED);
        count = 3;
    } else if percent < 10u {
        glyphs.x = percent;
        count = 1;
    }
    var ink = 0.0;
    for (var place = 0; place < count; place++) {
        let shift = round((f32(place) - f32(count - 1) / 2.0) * 0.29 * look.cell_size) / look.cell_size;
        ink += picture(GLYPH + glyphs[place], uv - vec2(shift, 0.0)).a;
    }
    return min(ink, 1.0);
}

fn shade(cell: vec2<i32>, uv: vec2<f32>) -> vec3<f32> {
    let texel = select(textureLoad(cells, cell, 0), vec4(COVERED), look.hidden != 0u);
    let chance = (texel.r >> 8u) & 127u;
    let has_figure = (texel.r >> 15u) == 0u;
    var face = texel.r & 255u;
    if face <= QUESTION && all(cell >= look.pressed.xy) && all(cell <= look.pressed.zw) {
        face = PRESSED;
    }
    var colour = picture(face, uv).rgb;

    if chance != 0u && face <= QUESTION {
        // A rounded square, which leaves the tile's edge to be seen.
        let outside = length(max(abs(uv - vec2(0.52, 0.5)) - 0.29, vec2(0.0))) - 0.13;
        colour = mix(colour, chance_colour(chance), saturate(0.5 - outside * look.cell_size));
        colour = mix(colour, vec3(0.008), sqrt(figure(chance, uv)) * step(SMALLEST_FIGURES, look.cell_size) * f32(has_figure));
    }
    if face <= QUESTION && all(cell == look.hovered) {
        // Less where it is bright already, or the gap around the tile would turn white.
        colour += (0.13 * colour + 0.012) * saturate(2.0 - 2.5 * colour.r);
    }
    if texel.g != 0u {
        let age = f32(i32(look.now - texel.g));
        if face >= OPEN {
            colour = mix(colour, look.ripple_colour.rgb, look.ripple_colour.a * saturate(1.0 - age / RIPPLE_MS));
        } else if face >= MINE {
            let heat = saturate(1.0 - age / BLAST_MS);
            colour = mix(colour, mix(vec3(1.0, 0.2, 0.02), vec3(1.0, 0.95, 0.6), heat * heat), heat * heat);
        }
    }
    let size = vec2<f32>(textureDimensions(cells));
    let along = f32(cell.x + cell.y) / (size.x + size.y);
    let wave = saturate(1.0 - abs(along - (look.cheer * 1.5 - 0.25)) / 0.2);
    return colour + vec3(0.42, 0.26, 0.02) * wave * wave;
}

// From afar, a pixel is the mean of the cells under it, by area. Sampling one would shimmer.
@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let is_far = textureDimensions(tileset).x == 1u;
    let place = (in.position.xy - look.corner) / look.cell_size;
    let reach = select(0.0, 0.5 / look.cell_size, is_far);
    let low = place - reach;
    let high = place + reach;
    let uv = select(fract(place), vec2(0.5), is_far);
    let last = vec2<i32>(textureDimensions(cells)) - 1;
    var sum = vec4(0.0);
    for (var y = floor(low.y); y <= high.y; y += 1.0) {
        for (var x = floor(low.x); x <= high.x; x += 1.0) {
            let corner = vec2(x, y);
            let overlap = min(high, corner + 1.0) - max(low, corner);
            let cell = clamp(vec2<i32>(corner), vec2(0), last);
            sum += select(1.0, overlap.x * overlap.y, is_far) * vec4(shade(cell, uv), 1.0);
        }
    }
    return sum / sum.a;
}
