// Stands in for bevy_egui's shader. egui premultiplies and blends in gamma space, and Bevy blends in
// linear light; left alone, that turns translucent colours grey and dark text thin.

struct Placement {
    scale: vec2<f32>,
    translation: vec2<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

fn to_linear(gamma: vec3<f32>) -> vec3<f32> {
    return select(pow((gamma + 0.055) / 1.055, vec3(2.4)), gamma / 12.92, gamma < vec3(0.04045));
}

fn to_gamma(linear: vec3<f32>) -> vec3<f32> {
    return select(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, linear * 12.92, linear < vec3(0.0031308));
}

@vertex
fn vs_main(@location(0) position: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Corner {
    return Corner(vec4(position * placement.scale + placement.translation, 0.0, 1.0), colour, uv);
}

@fragment
fn fs_main(in: Corner) -> @location(0) vec4<f32> {
    let texel = textureSample(picture, picture_sampler, in.uv);
    let source = vec4(to_gamma(texel.rgb), texel.a) * in.colour;
    // The result is exact over black and over this grey, and close over the rest.
    let ground = vec3(0.9);
    let over_black = to_linear(source.rgb);
    let over_ground = to_linear(source.rgb + ground * (1.0 - source.a));
    let through = (over_ground - over_black) / to_linear(ground);
    let kept = min(through.r, min(through.g, through.b));
    return vec4(max(over_ground - kept * to_linear(ground), vec3(0.0)), 1.0 - kept);
}
