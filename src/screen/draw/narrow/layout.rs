//! Shares a narrow window's rows between the scene, the log and the menu.

use super::lines::Lines;
use super::menu::{Menu, Room};
use super::stack::{Need, Stack};
use super::{header, toolbar};
use crate::screen::area::Area;
use crate::screen::layout::{Layout, MenuShape};
use crate::screen::model::Model;
use crate::screen::scene::Scene;

/// Beyond this, parts would be too far apart to take in.
const TALLEST: i32 = 64;
/// The most rows that a picture is stretched by.
const SKY_ROWS: i32 = 9;
/// The least of a page that has no menu after it.
const PAGE_ROWS: i32 = 10;

pub struct Narrow<'a> {
    pub layout: Layout,
    pub(super) header: Lines,
    pub(super) scene: Stack<'a>,
    pub(super) menu: Menu,
}

/// The rows that the log has before any picture, and those that it has before any sky.
fn log_rows(model: &Model) -> (i32, i32) {
    match model.shown_scene() {
        _ if model.playback.will_hold() => (PAGE_ROWS, PAGE_ROWS),
        Scene::Title(_) => (0, 0),
        Scene::Arena(_) => (4, 8),
        _ => (1, 5),
    }
}

impl<'a> Narrow<'a> {
    pub fn of(model: &'a Model) -> Self {
        let rows = model.size.1.max(model.fewest_narrow_rows());
        let window = Area::new(0, 0, model.size.0.into(), rows.into());
        let whole = window.centred(window.width, TALLEST);
        let (header, scene) = (header::rows(model, whole.width), super::scene(model, whole.width));
        let (top, rest) = whole.split_top(header.len() as i32);
        let (body, footer) = rest.split_top(rest.height - toolbar::ROWS);
        let (least_log, usual_log) = log_rows(model);
        let vital = scene.height(&[Need::Vital]);
        let facts = scene.height(&[Need::Vital, Need::Fact]);
        let wanted = scene.held_rows.unwrap_or(facts + scene.height(&[Need::Ornament]));
        let kept = match scene.held_rows {
            Some(rows) => rows.min(body.height * 2 / 3),
            None => facts.min((vital + 1).max(body.height / 2)),
        };
        let room = Room {
            ample: body.height - wanted - usual_log,
            fair: body.height - wanted.min(body.height * 2 / 3) - least_log,
            tight: body.height - kept - least_log,
            most: body.height - kept,
        };
        let menu = Menu::new(model, &scene, whole.width, room);
        let [usual_menu, menu_rows] =
            if model.playback.will_hold() { [0; 2] } else { [menu.usual_height(), menu.height()] };
        let above = body.height - usual_menu;
        // The log gives up its last rows before the scene gives up a fact.
        let offered = (above - least_log).max(facts.min(above));
        let (filled, has_sky) = scene.fitted(offered);
        let spare = above - filled - usual_log.max(model.log.unread());
        let scene_rows = filled + if has_sky { spare.clamp(0, SKY_ROWS) } else { 0 };
        let scene_rows = match model.playback.will_hold() {
            _ if model.log.scrolled > 0 => 0,
            true => scene_rows.min(body.height - PAGE_ROWS / 2),
            false => scene_rows.min(body.height - menu_rows),
        };
        let (stage, page) = body.split_top(scene_rows.max(0));
        let (log, options) = page.split_top((page.height - menu_rows).max(0));
        let layout = Layout {
            header: top,
            banner: Area::default(),
            scene: stage,
            log,
            menu: options,
            page,
            footer,
            shape: MenuShape { columns: 1, ..MenuShape::default() },
            is_wide: false,
            is_narrow: true,
            text_columns: whole.width - 3,
        };
        Self { layout, header, scene, menu }
    }
}
