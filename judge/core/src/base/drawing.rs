//! Drawing in SVG: shapes, and their layout.
//!
//! The colours are mid-tones and there is no background, so a figure suits a light or a dark page.

use itertools::Itertools;
use std::fmt::Display;

pub type Colour = &'static str;
pub const GREY: Colour = "#768390";
pub const BLUE: Colour = "#3584e4";
pub const ORANGE: Colour = "#d9701e";
pub const GREEN: Colour = "#2a9d4b";
pub const PURPLE: Colour = "#a06be8";
pub const RED: Colour = "#e5534b";

/// Pixels to the right and down.
pub type Point = (i32, i32);
type Attributes<'a> = &'a [(&'a str, &'a dyn Display)];

const MARGIN: i32 = 8;
const LINE_HEIGHT: i32 = 19;

pub struct Drawing {
    width: i32,
    height: i32,
    elements: Vec<String>,
}

impl Drawing {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, elements: Vec::new() }
    }

    /// A drawing of one line of `text`.
    pub fn from_text(text: &str, size: i32, colour: Colour) -> Self {
        let mut line = Self::new(estimate_text_width(text, size), LINE_HEIGHT);
        line.draw_text((line.width / 2, LINE_HEIGHT / 2), text, size, colour);
        line
    }

    /// The values of `attributes` and `content` are markup.
    fn add_element(&mut self, name: &str, attributes: &[Attributes], content: &str) {
        let attributes = attributes.concat().into_iter();
        let attributes = attributes.map(|(key, value)| format!(r#" {key}="{value}""#)).join("");
        self.elements.push(match content {
            "" => format!("<{name}{attributes}/>"),
            _ => format!("<{name}{attributes}>{content}</{name}>"),
        });
    }

    /// Draws a rounded box centred on (`x`, `y`). `fill` and `stroke` are opacities.
    pub fn draw_box(&mut self, (x, y): Point, size: Point, colour: Colour, fill: f32, stroke: f32) {
        let (w, h) = size;
        let (x, y, radius) = (x - w / 2, y - h / 2, (w.min(h) / 5).min(5));
        let bounds: Attributes = &[("x", &x), ("y", &y), ("width", &w), ("height", &h)];
        let style: Attributes = &[("rx", &radius), ("fill", &colour), ("fill-opacity", &fill)];
        let outline: Attributes = &[("stroke", &colour), ("stroke-opacity", &stroke)];
        self.add_element("rect", &[bounds, style, if stroke > 0.0 { outline } else { &[] }], "");
    }

    pub fn draw_line(&mut self, points: &[Point], colour: Colour, width: f32, opacity: f32) {
        let path = format!("M{}", points.iter().map(|(x, y)| format!("{x},{y}")).join(" "));
        let shape: Attributes = &[("d", &path), ("fill", &"none"), ("stroke-width", &width)];
        let style: Attributes = &[("stroke", &colour), ("stroke-opacity", &opacity)];
        self.add_element("path", &[shape, style], "");
    }

    /// Draws `text` centred on (`x`, `y`).
    pub fn draw_text(&mut self, (x, y): Point, text: impl ToString, size: i32, colour: Colour) {
        let y = y + (size * 4 + 5) / 11;
        let style: Attributes = &[("x", &x), ("y", &y), ("font-size", &size), ("fill", &colour)];
        let markup = text.to_string().replace('&', "&amp;").replace('<', "&lt;");
        self.add_element("text", &[style], &markup.replace('>', "&gt;"));
    }

    pub fn add_group(&mut self, (x, y): Point, part: Self, attributes: Attributes) {
        self.width = self.width.max(x + part.width);
        self.height = self.height.max(y + part.height);
        let transform: Attributes = &[("transform", &format!("translate({x} {y})"))];
        self.add_element("g", &[transform, attributes], &part.elements.join("\n"));
    }

    /// Side by side, aligned at the top.
    pub fn arrange_row(parts: impl IntoIterator<Item = Self>, gap: i32) -> Self {
        let mut row = Self::new(-gap, 0);
        parts.into_iter().for_each(|part| row.add_group((row.width + gap, 0), part, &[]));
        row
    }

    /// One below the other, centred.
    pub fn arrange_column(parts: impl IntoIterator<Item = Self>, gap: i32) -> Self {
        let parts = parts.into_iter().collect_vec();
        let mut column = Self::new(parts.iter().map(|part| part.width).max().unwrap_or(0), -gap);
        for part in parts {
            column.add_group(((column.width - part.width) / 2, column.height + gap), part, &[]);
        }
        column
    }

    /// Adds `title` and a line of `detail` above the drawing.
    pub fn add_caption(self, title: &str, detail: &str) -> Self {
        let mut subtitle = Self::new(0, 0);
        subtitle.add_group((0, 0), Self::from_text(detail, 13, GREY), &[("font-weight", &400)]);
        let caption = Self::arrange_column([Self::from_text(title, 15, GREY), subtitle], 0);
        Self::arrange_column([caption, self], 8)
    }

    pub fn format_svg(mut self) -> String {
        let (width, height) = (self.width + 2 * MARGIN, self.height + 2 * MARGIN);
        let attributes: Attributes = &[
            ("xmlns", &"http://www.w3.org/2000/svg"),
            ("width", &width),
            ("height", &height),
            ("viewBox", &format!("-{MARGIN} -{MARGIN} {width} {height}")),
            ("stroke-width", &1.5),
            ("stroke-linecap", &"round"),
            ("stroke-linejoin", &"round"),
            ("font-family", &"Helvetica, Arial, sans-serif"),
            ("font-weight", &700),
            ("text-anchor", &"middle"),
        ];
        let content = format!("\n{}\n", self.elements.drain(..).format("\n"));
        self.add_element("svg", &[attributes], &content);
        self.elements.concat() + "\n"
    }
}

/// Spaces and bars are half as wide as digits.
pub fn estimate_text_width(text: &str, size: i32) -> i32 {
    text.chars().map(|c| if " |".contains(c) { 1 } else { 2 }).sum::<i32>() * size * 7 / 25
}
