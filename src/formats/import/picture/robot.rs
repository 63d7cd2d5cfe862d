//! The YAML file that ROS keeps beside an occupancy map.

use super::{BRIGHTEST, Picture, UNKNOWN};

/// How a robot reads the greys of its map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RobotMap {
    /// Whether white is occupied.
    negate: bool,
    /// Whether a grey is itself the percentage, as with `mode: raw`.
    is_raw: bool,
    occupied_above: f64,
    free_below: f64,
}

impl RobotMap {
    /// None unless the text names an `image` and its `resolution`. Other values default to those of ROS.
    pub fn read(text: &str) -> Option<Self> {
        let value = |key: &str| {
            let value = text.lines().take(50).find_map(|line| {
                line.trim_start_matches('\u{feff}')
                    .strip_prefix(key)?
                    .trim_start()
                    .strip_prefix(':')
            })?;
            value.split('#').next().map(str::trim)
        };
        let number = |key, usual| {
            value(key)
                .and_then(|value| value.parse().ok())
                .unwrap_or(usual)
        };
        value("image").and(value("resolution"))?;
        Some(Self {
            negate: matches!(value("negate"), Some("1" | "true" | "True")),
            is_raw: value("mode").is_some_and(|mode| mode.to_lowercase().contains("raw")),
            occupied_above: number("occupied_thresh", 0.65),
            free_below: number("free_thresh", 0.196),
        })
    }

    /// The picture as the robot sees it: occupied, free or unknown. What is not opaque is unknown, and so is a
    /// cell between the thresholds, which `mode: scale` calls partly occupied.
    pub fn apply_to(&self, picture: &Picture) -> Picture {
        let seen = |(at, &tone): (usize, &u8)| {
            let chance = match f64::from(tone) {
                percent if self.is_raw => percent / 100.0,
                brightness if self.negate => brightness / 255.0,
                brightness => 1.0 - brightness / 255.0,
            };
            match chance {
                _ if chance > 1.0 || picture.see_through.get(at) == Some(&true) => UNKNOWN,
                _ if chance > self.occupied_above => 0,
                _ if chance < self.free_below => BRIGHTEST,
                _ => UNKNOWN,
            }
        };
        let mut map = Picture::new(
            picture.width,
            picture.pixels.iter().enumerate().map(seen).collect(),
        );
        map.set_cell_size(1);
        map.lattice = None;
        map
    }
}
